//! What one player or spectator has heard: it checks each event, and chooses the next move.

use anyhow::{Context, bail, ensure};

use super::wire::{Command, Event, Kind};
use crate::games::baseball::rules::terms::Side;
use crate::games::baseball::rules::wire::Decision;
use crate::games::strategic::rules::Phase;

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
    round: u8,
    first_card: Option<u32>,
    side: Option<Side>,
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
        match (self.seq, event.kind) {
            (None, Kind::Snapshot) => {}
            (None, _) => bail!("an event came before the snapshot"),
            (Some(last), Kind::Ack) => return self.acknowledge(event.id, seq, last),
            (Some(last), _) if seq < last => bail!("seq fell from {last} to {seq}"),
            (Some(last), _) if seq > last + 1 => bail!("no event came from step {}", last + 1),
            (Some(_), Kind::Snapshot) if self.has_begun => {
                bail!("a new snapshot came in mid-game: the room was restarted, moved or cut off")
            }
            _ => {}
        }
        self.seq = Some(seq);
        self.follow(event)
    }

    fn acknowledge(&mut self, id: Option<String>, seq: u64, last: u64) -> anyhow::Result<()> {
        let asked = self.unanswered.take().filter(|asked| Some(&asked.id) == id.as_ref());
        let step =
            asked.context("an ack came that no command was waiting for")?.step.unwrap_or(seq);
        ensure!(seq == step, "a move was acknowledged as step {seq}, and not {step}");
        ensure!(seq <= last, "no event came from step {seq} before its ack");
        Ok(())
    }

    fn follow(&mut self, event: Event) -> anyhow::Result<()> {
        self.round = event.round.unwrap_or(self.round);
        if let Some(hand) = &event.hand {
            self.first_card = hand.first().map(|card| card.card_id);
        }
        let asked = match (event.kind, event.phase) {
            (Kind::EventTimeStart, _) | (Kind::Snapshot, Some(Phase::EventTime)) => {
                self.event_card(event.event_cards.unwrap_or_default())
            }
            (Kind::SelectionStart, _) | (Kind::Snapshot, Some(Phase::GameTime)) => self.pick(),
            (Kind::RoundStart, _) if event.event_phase == Some(false) => self.pick(),
            (Kind::Awaiting, _) if event.side == self.side => Some(manage(&event)?),
            (Kind::Awaiting, _) => None,
            (kind, _) => {
                self.side = self.side.or(event.side.filter(|_| kind == Kind::Snapshot));
                self.has_ended |= kind == Kind::End;
                return Ok(());
            }
        };
        (self.next_move, self.has_begun) = (asked, true);
        Ok(())
    }

    fn pick(&self) -> Option<Command> {
        Some(Command::SelectedCard { card_id: self.first_card?, round: self.round })
    }

    /// Plays one in every other round.
    fn event_card(&self, held: Vec<String>) -> Option<Command> {
        let (r#type, card_id, round) = (held.into_iter().next()?, self.first_card?, self.round);
        Some(match round % 2 {
            0 => Command::EventSkip { round },
            _ => Command::EventCard { r#type, card_id, round },
        })
    }
}

/// Swings, leaves the infield back, sends every other runner, and always throws.
fn manage(awaiting: &Event) -> anyhow::Result<Command> {
    let asked = awaiting.decision.zip(awaiting.play_number);
    let (decision, play_number) = asked.context("an awaiting event came with no decision")?;
    let decide = |choice| Command::Decide { choice, play_number };
    Ok(match decision {
        Decision::Roll => Command::RollDice { play_number },
        Decision::Defense => Command::SetDefense { play_number },
        Decision::Advance if play_number % 2 == 0 => decide("go"),
        Decision::Advance => decide("hold"),
        Decision::Throw => decide("throw"),
        other => bail!("an auto game with no substitutes asked for the {other} decision"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is wrong with `event`, after a first round that began at step 2 and a move as step 3.
    fn fault(event: &str) -> Option<String> {
        let parse = |text| serde_json::from_str(text).unwrap();
        let mut seat = Seat::default();
        seat.hear(parse(r#"{"event": "game_context", "phase": "game_time", "seq": 2}"#)).unwrap();
        assert_eq!(seat.ask(Some(3)), "1");
        seat.hear(parse(event)).err().map(|error| error.to_string())
    }

    #[test]
    fn an_event_of_the_same_step_or_the_next_is_in_order() {
        assert_eq!(fault(r#"{"event": "player_status", "seq": 2}"#), None);
        assert_eq!(fault(r#"{"event": "card_selected", "seq": 3}"#), None);
    }

    #[test]
    fn anything_out_of_order_is_a_fault() {
        for (event, cause) in [
            (r#"{"event": "card_selected", "seq": 1}"#, "seq fell from 2 to 1"),
            (r#"{"event": "card_selected", "seq": 4}"#, "no event came from step 3"),
            (r#"{"event": "card_selected"}"#, "no seq"),
            (r#"{"event": "ack", "id": "1", "seq": 3}"#, "from step 3 before its ack"),
            (r#"{"event": "ack", "id": "1", "seq": 2}"#, "as step 2, and not 3"),
            (r#"{"event": "ack", "id": "9", "seq": 3}"#, "no command was waiting"),
            (r#"{"event": "game_context", "seq": 2}"#, "a new snapshot"),
        ] {
            assert!(fault(event).is_some_and(|fault| fault.contains(cause)), "{event}");
        }
    }
}
