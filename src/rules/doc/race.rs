use std::ops::RangeInclusive;

use rumpus::*;
use serde::{Deserialize, Serialize};

/// Two people take turns to add 1, 2 or 3. Whoever reaches 21 wins.
#[derive(Default, Serialize, Deserialize)]
pub struct Race {
    people: Vec<Person>,
    total: u32,
    turn: u32,
    is_closed: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Command {
    Add { number: u32 },
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Board {
        total: u32,
        your_turn: bool,
        #[serde(flatten)]
        room: RoomView,
    },
}

impl Game for Race {
    const NAME: &str = "RACE";
    const PLAYERS: RangeInclusive<u8> = 2..=2;

    type Kit = ();
    type Options = ();
    type Command = Command;
    type Event = Event;
    type Play = ();
    type BotView = ();

    fn open(_: &(), _: &()) -> Self {
        Self::default()
    }

    fn join(&mut self, who: &Person, _: Option<Seat>, _: &mut Step<Self>) -> Result<Seat, Refusal> {
        if self.status() != Status::Waiting {
            return Err(Code::RoomFull.because("Both seats are taken."));
        }
        self.people.push(who.clone());
        Ok(Seat(self.people.len() as u8 - 1))
    }

    fn command(&mut self, seat: Seat, sent: &Command, _: &mut Step<Self>) -> Result<(), Refusal> {
        let &Command::Add { number } = sent;
        if !self.awaited().contains(seat) {
            return Err(Code::WrongPhase.because("It is not your turn."));
        }
        if !(1..=3).contains(&number) {
            return Err(Code::IllegalMove.because("Add 1, 2 or 3."));
        }
        self.total += number;
        self.turn += 1;
        Ok(())
    }

    fn end(&mut self, _: Ending, _: &mut Step<Self>) {
        self.is_closed = true;
    }

    fn status(&self) -> Status {
        match self.people.len() {
            _ if self.is_closed || self.total >= 21 => Status::Finished,
            2 => Status::Active,
            _ => Status::Waiting,
        }
    }

    fn awaited(&self) -> Seats {
        let to_move = Seat((self.turn % 2) as u8);
        (self.status() == Status::Active).then_some(to_move).into_iter().collect()
    }

    fn snapshot(&self, _: &(), viewer: Option<Seat>, context: &SnapshotContext) -> Event {
        let your_turn = viewer.is_some_and(|seat| self.awaited().contains(seat));
        Event::Board { total: self.total, your_turn, room: context.room() }
    }

    fn results(&self) -> Option<Results> {
        let finisher = |(seat, person): (u32, &Person)| Finisher {
            player_id: Some(person.player_id),
            took_part: true,
            score: 0,
            rank: if seat == self.turn % 2 { 2 } else { 1 },
        };
        let finishers = (0..).zip(&self.people).map(finisher).collect();
        (self.total >= 21).then_some(Results { was_given_up: false, was_assisted: false, finishers })
    }
}
