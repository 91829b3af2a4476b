//! A toy game: players take turns to run a lap, and whoever runs the last one wins.

use std::ops::RangeInclusive;
use std::time::Duration;

use rumpus::{
    Clock, Code, Ending, Finisher, Game, GameType, Person, PlayerId, Refusal, Results, RoomView,
    Seat, Seats, SnapshotContext, Status, Step,
};
use serde::{Deserialize, Deserializer, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Race<const FORMAT: u16> {
    options: Options,
    runners: Vec<Option<PlayerId>>,
    lap: u32,
    is_called_off: bool,
    is_spoilt: bool,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// With none, it runs by itself.
    players: u8,
    laps: u32,
    /// After which a lap is run for its runner.
    lap_ms: Option<u64>,
    lifetime_ms: u64,
    /// When it is called off.
    deadline_ms: Option<u64>,
    #[serde(deserialize_with = "read_or_panic")]
    panics_in: String,
}

impl Default for Options {
    fn default() -> Self {
        let panics_in = String::new();
        Self {
            players: 2,
            laps: 2,
            lap_ms: None,
            lifetime_ms: 3_600_000,
            deadline_ms: None,
            panics_in,
        }
    }
}

fn read_or_panic<'de, D: Deserializer<'de>>(json: D) -> Result<String, D::Error> {
    String::deserialize(json).inspect(|place| assert!(place != "reader", "asked to"))
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Command {
    Run,
    Leave,
    /// Runs a lap, and then panics.
    Panic,
    /// Every snapshot panics from then on.
    Spoil,
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Race {
        status: Status,
        lap: u32,
        #[serde(flatten)]
        room: RoomView,
    },
}

impl<const FORMAT: u16> Race<FORMAT> {
    fn runner_of(&self, lap: u32) -> Option<Seat> {
        lap.checked_rem(self.options.players.into()).map(|seat| Seat(seat as u8))
    }
}

impl<const FORMAT: u16> Game for Race<FORMAT> {
    const NAME: GameType = "RACE";
    const PLAYERS: RangeInclusive<u8> = 1..=4;
    const FORMAT: u16 = FORMAT;
    const TURN_FIELD: &'static str = "lap";

    type Kit = ();
    type Options = Options;
    type Command = Command;
    type Event = Event;
    type Play = ();
    type BotView = ();

    fn check_set_up(_: &(), options: &Options) -> Result<(), Refusal> {
        assert!(options.panics_in != "check_set_up", "asked to");
        match options.players {
            0..=4 => Ok(()),
            _ => Err(Code::InvalidRequest.because("The track has four lanes.")),
        }
    }

    fn open(_: &(), options: &Options) -> Self {
        assert!(options.panics_in != "open", "asked to");
        let runners = vec![None; options.players.into()];
        Self { options: options.clone(), runners, lap: 0, is_called_off: false, is_spoilt: false }
    }

    fn join(
        &mut self,
        person: &Person,
        kept: Option<Seat>,
        _: &mut Step<Self>,
    ) -> Result<Seat, Refusal> {
        let free = self.runners.iter().position(Option::is_none);
        let free = free.ok_or(Code::RoomFull.because("Every lane is taken."))?;
        let lane = kept.map(Seat::index).filter(|&lane| lane < self.runners.len()).unwrap_or(free);
        self.runners[lane] = Some(person.player_id);
        Ok(Seat(lane as u8))
    }

    fn command(
        &mut self,
        seat: Seat,
        command: &Command,
        step: &mut Step<Self>,
    ) -> Result<(), Refusal> {
        match command {
            Command::Run if self.awaited().contains(seat) => self.lap += 1,
            Command::Leave if self.status() == Status::Waiting => {
                self.runners[seat.index()] = None;
                step.unseat(seat);
            }
            Command::Run | Command::Leave => return Err(Code::own("not_now").because("Not now.")),
            Command::Panic => {
                self.lap += 1;
                panic!("asked to");
            }
            Command::Spoil => self.is_spoilt = true,
        }
        Ok(())
    }

    fn end(&mut self, _: Ending, _: &mut Step<Self>) {
        self.is_called_off = true;
    }

    fn status(&self) -> Status {
        if self.is_called_off || self.lap == self.options.laps {
            Status::Finished
        } else if self.runners.contains(&None) {
            Status::Waiting
        } else {
            Status::Active
        }
    }

    fn awaited(&self) -> Seats {
        self.runner_of(self.lap).filter(|_| self.status() == Status::Active).into_iter().collect()
    }

    fn snapshot(&self, _: &(), _: Option<Seat>, context: &SnapshotContext) -> Event {
        assert!(!self.is_spoilt, "asked to");
        Event::Race { status: self.status(), lap: self.lap, room: context.room() }
    }

    fn results(&self) -> Option<Results> {
        let winner = self.runner_of(self.lap.checked_sub(1)?)?;
        let finisher = |(seat, &player_id)| Finisher {
            player_id,
            took_part: true,
            score: (Seat(seat) == winner).into(),
            rank: if Seat(seat) == winner { 1 } else { 2 },
        };
        let finishers = (0..).zip(&self.runners).map(finisher).collect();
        (self.lap == self.options.laps).then_some(Results {
            was_given_up: false,
            was_assisted: false,
            finishers,
        })
    }

    fn lifetime(&self) -> Duration {
        Duration::from_millis(self.options.lifetime_ms)
    }

    fn turn(&self) -> u32 {
        self.lap
    }

    fn clock(&self) -> Option<Clock> {
        let clock = match self.runs_unattended() {
            true => Clock::pause(self.lap, Duration::ZERO),
            false => Clock::thinking(self.lap, Duration::from_millis(self.options.lap_ms?)),
        };
        (self.status() == Status::Active).then_some(clock)
    }

    fn timeout(&mut self, _: &mut Step<Self>) {
        self.lap += 1;
    }

    fn deadline(&self) -> Option<u64> {
        self.options.deadline_ms
    }

    fn deadline_passed(&mut self, _: &mut Step<Self>) {
        self.is_called_off = true;
    }

    fn runs_unattended(&self) -> bool {
        self.runners.is_empty()
    }
}
