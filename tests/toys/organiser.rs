//! A toy parent game: it asks for the rooms that it is told to, and shows all that it has heard.

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::time::Duration;

use rumpus::{
    ChildNews, ChildRoom, Code, Ending, Game, GameType, Person, Refusal, Results, Seat, Seats,
    SnapshotContext, Status, Step,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Serialize, Deserialize)]
pub struct Organiser {
    options: Options,
    has_person: bool,
    is_over: bool,
    asked: Vec<Wanted>,
    heard: Vec<ChildNews>,
    /// When each deadline was due, and when it passed.
    passed: Vec<(u64, u64)>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// Deadlines, each with the rooms to ask for then.
    calendar: VecDeque<(u64, Vec<Wanted>)>,
    /// On hearing that a room has opened or ended, it asks for that room again.
    asks_again: bool,
    panics_at_news: bool,
    /// It breaks the rule that a deadline must change once it has passed.
    keeps_its_deadline: bool,
    lifetime_ms: Option<u64>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Wanted {
    key: String,
    game_type: String,
    options: Value,
    kept: Vec<(Seat, Person)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Command {
    Ask {
        rooms: Vec<Wanted>,
        #[serde(default)]
        and_finish: bool,
    },
    SetDeadline {
        due_ms: Option<u64>,
    },
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Organiser { status: Status, heard: Vec<ChildNews>, passed: Vec<(u64, u64)> },
}

impl Wanted {
    fn room(&self) -> ChildRoom {
        let room = ChildRoom::new(&self.key, &self.game_type, &self.options);
        self.kept.iter().cloned().fold(room, |room, (seat, person)| room.keep(seat, person))
    }
}

impl Organiser {
    fn ask(&mut self, rooms: Vec<Wanted>, step: &mut Step<Self>) {
        rooms.iter().for_each(|wanted| step.open_room(wanted.room()));
        self.asked.extend(rooms);
    }
}

impl Game for Organiser {
    const NAME: GameType = "ORGANISER";
    const PLAYERS: RangeInclusive<u8> = 1..=1;

    type Kit = ();
    type Options = Options;
    type Command = Command;
    type Event = Event;
    type Play = ();
    type BotView = ();

    fn open(_: &(), options: &Options) -> Self {
        let (asked, heard, passed) = Default::default();
        Self { options: options.clone(), has_person: false, is_over: false, asked, heard, passed }
    }

    fn join(&mut self, _: &Person, _: Option<Seat>, _: &mut Step<Self>) -> Result<Seat, Refusal> {
        match std::mem::replace(&mut self.has_person, true) {
            false => Ok(Seat(0)),
            true => Err(Code::RoomFull.because("It has an organiser.")),
        }
    }

    fn command(
        &mut self,
        _: Seat,
        command: &Command,
        step: &mut Step<Self>,
    ) -> Result<(), Refusal> {
        match command.clone() {
            Command::Ask { rooms, and_finish } => {
                self.ask(rooms, step);
                self.is_over |= and_finish;
            }
            Command::SetDeadline { due_ms } => {
                self.options.calendar = due_ms.map(|due| (due, Vec::new())).into_iter().collect();
            }
        }
        Ok(())
    }

    fn hear_of_child(&mut self, news: &ChildNews, step: &mut Step<Self>) {
        assert!(!self.options.panics_at_news, "asked to");
        self.heard.push(news.clone());
        if let ChildNews::Opened { key, .. } | ChildNews::Ended { key, .. } = news
            && self.options.asks_again
        {
            let wanted = self.asked.iter().find(|wanted| wanted.key == *key);
            step.open_room(wanted.expect("news is of a room that was asked for").room());
        }
    }

    fn deadline(&self) -> Option<u64> {
        self.options.calendar.front().map(|&(due_ms, _)| due_ms)
    }

    fn deadline_passed(&mut self, step: &mut Step<Self>) {
        if !self.options.keeps_its_deadline
            && let Some((due_ms, rooms)) = self.options.calendar.pop_front()
        {
            self.passed.push((due_ms, step.now_ms()));
            self.ask(rooms, step);
        }
    }

    fn end(&mut self, _: Ending, _: &mut Step<Self>) {
        self.is_over = true;
    }

    fn status(&self) -> Status {
        if self.is_over { Status::Finished } else { Status::Active }
    }

    fn awaited(&self) -> Seats {
        Seats::default()
    }

    fn snapshot(&self, _: &(), _: Option<Seat>, _: &SnapshotContext) -> Event {
        let (heard, passed) = (self.heard.clone(), self.passed.clone());
        Event::Organiser { status: self.status(), heard, passed }
    }

    fn results(&self) -> Option<Results> {
        None
    }

    fn lifetime(&self) -> Duration {
        Duration::from_millis(self.options.lifetime_ms.unwrap_or(3_600_000))
    }
}
