//! What one player or spectator has heard, and whether each event came in order.

use anyhow::{Context, bail, ensure};

use super::command::Command;
use super::game::{Event, Progress};

#[derive(Default)]
pub struct Seat {
    /// The latest step heard of. None before the snapshot.
    pub seq: Option<u64>,
    /// The move that the game is waiting for.
    pub next_move: Option<Command>,
    pub has_begun: bool,
    pub has_ended: bool,
    unanswered: Option<Unanswered>,
    commands: u32,
}

struct Unanswered {
    id: String,
    /// The step that it must make, where nobody else can be making one.
    step: Option<u64>,
}

impl Seat {
    /// Gives the `id` for a command, and expects its `ack`.
    pub fn ask(&mut self, step: Option<u64>) -> &str {
        self.commands += 1;
        &self.unanswered.insert(Unanswered { id: self.commands.to_string(), step }).id
    }

    pub fn is_answered(&self) -> bool {
        self.unanswered.is_none()
    }

    pub fn hear(&mut self, event: Event) -> anyhow::Result<()> {
        let seq = event.seq.context("an event came with no seq")?;
        match (self.seq, event.is_snapshot) {
            (None, true) => {}
            (None, false) => bail!("an event came before the snapshot"),
            (Some(last), _) if event.name == "ack" => return self.acknowledge(event.id, seq, last),
            (Some(last), _) if seq < last => bail!("seq fell from {last} to {seq}"),
            (Some(last), _) if seq > last + 1 => bail!("no event came from step {}", last + 1),
            (Some(_), true) if self.has_begun => {
                bail!("a new snapshot came in mid-game: the room was restarted, moved or cut off")
            }
            _ => {}
        }
        self.seq = Some(seq);
        match event.progress {
            Some(Progress::Turn(next)) => (self.next_move, self.has_begun) = (next, true),
            Some(Progress::End) => self.has_ended = true,
            None => {}
        }
        Ok(())
    }

    fn acknowledge(&mut self, id: Option<&str>, seq: u64, last: u64) -> anyhow::Result<()> {
        let asked = self.unanswered.take().filter(|asked| Some(asked.id.as_str()) == id);
        let step =
            asked.context("an ack came that no command was waiting for")?.step.unwrap_or(seq);
        ensure!(seq == step, "a move was acknowledged as step {seq}, and not {step}");
        ensure!(seq <= last, "no event came from step {seq} before its ack");
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn event(name: &'static str, seq: Option<u64>, id: Option<&'static str>) -> Event<'static> {
        Event { name, seq, id, is_snapshot: name == "snapshot", progress: None }
    }

    /// What is wrong with `next`, after a game that began at step 2 and a move as step 3.
    fn fault(next: Event) -> Option<String> {
        let mut seat = Seat::default();
        let progress = Some(Progress::Turn(None));
        seat.hear(Event { progress, ..event("snapshot", Some(2), None) }).unwrap();
        assert_eq!(seat.ask(Some(3)), "1");
        seat.hear(next).err().map(|error| error.to_string())
    }

    #[test]
    fn an_event_of_the_same_step_or_the_next_is_in_order() {
        assert_eq!(fault(event("player_status", Some(2), None)), None);
        assert_eq!(fault(event("moved", Some(3), None)), None);
    }

    #[test]
    fn anything_out_of_order_is_a_fault() {
        for (event, cause) in [
            (event("moved", Some(1), None), "seq fell from 2 to 1"),
            (event("moved", Some(4), None), "no event came from step 3"),
            (event("moved", None, None), "no seq"),
            (event("ack", Some(3), Some("1")), "from step 3 before its ack"),
            (event("ack", Some(2), Some("1")), "as step 2, and not 3"),
            (event("ack", Some(3), Some("9")), "no command was waiting"),
            (event("snapshot", Some(2), None), "a new snapshot"),
        ] {
            assert!(fault(event).is_some_and(|fault| fault.contains(cause)), "{cause}");
        }
    }
}
