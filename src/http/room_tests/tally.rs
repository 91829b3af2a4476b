//! A toy game for testing rooms: two players add to a total, and either can make it panic.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::rules::*;

#[derive(Serialize, Deserialize)]
pub struct Tally {
    clock_ms: u64,
    seated: u8,
    total: u32,
    clock_id: u32,
    bot_task: Option<Task>,
    panics_on_timeout: bool,
    is_over: bool,
    is_idle: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    Add,
    Panic,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Command {
    Add,
    /// Changes the total and tells everyone, and then panics.
    Panic,
    SetClock {
        ms: u64,
        panics: bool,
    },
    AskBot {
        task: Task,
    },
    /// From now on, `timeout` and `end` do nothing.
    Idle,
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Snapshot {
        total: u32,
        #[serde(flatten)]
        countdown: Countdown,
    },
    Total {
        total: u32,
    },
    Timeout,

    Over {
        seed: String,
    },
}

const BOT: Seat = Seat(2);

impl Game for Tally {
    const NAME: GameType = "TALLY";
    const PLAYERS: std::ops::RangeInclusive<u8> = 2..=3;
    const SENDS_SNAPSHOTS: bool = false;
    type Kit = ();
    type Options = ();
    type Command = Command;
    type Event = Event;
    type Play = ();
    type BotView = Task;

    fn open(_: &(), _: &()) -> Self {
        Self {
            clock_ms: 3_600_000,
            seated: 0,
            total: 0,
            clock_id: 0,
            bot_task: None,
            panics_on_timeout: false,
            is_over: false,
            is_idle: false,
        }
    }

    fn join(&mut self, _: &Person, _: Option<Seat>, _: &mut Step<Self>) -> Result<Seat, Refusal> {
        self.seated += 1;
        Ok(Seat(self.seated - 1))
    }

    fn command(
        &mut self,
        seat: Seat,
        command: &Command,
        step: &mut Step<Self>,
    ) -> Result<(), Refusal> {
        match *command {
            Command::Add | Command::Panic => {
                self.total += 1;
                self.bot_task.take_if(|_| seat == BOT);
                step.tell(To::Everyone, |_| Event::Total { total: self.total });
                assert!(matches!(command, Command::Add), "asked to");
            }
            Command::SetClock { ms, panics } => {
                (self.clock_ms, self.panics_on_timeout) = (ms, panics);
                self.clock_id += 1;
            }
            Command::Idle => self.is_idle = true,
            Command::AskBot { task } => self.bot_task = Some(task),
        }
        Ok(())
    }

    fn timeout(&mut self, step: &mut Step<Self>) {
        assert!(!self.panics_on_timeout, "the clock was set to");
        self.clock_id += u32::from(!self.is_idle);
        step.tell(To::Everyone, |_| Event::Timeout);
    }

    fn end(&mut self, _: Ending, step: &mut Step<Self>) {
        self.is_over = !self.is_idle;
        let seed = step.reveal_seed();
        step.tell(To::Everyone, |_| Event::Over { seed: seed.clone() });
    }

    fn status(&self) -> Status {
        if self.is_over { Status::Finished } else { Status::Active }
    }

    fn turn(&self) -> u32 {
        self.total
    }

    fn clock(&self) -> Option<Clock> {
        let clock = Clock::thinking(self.clock_id, Duration::from_millis(self.clock_ms));
        (!self.is_over).then_some(clock)
    }

    fn awaited(&self) -> Seats {
        (0..self.seated).map(Seat).collect()
    }

    fn phase(&self) -> &'static str {
        "counting"
    }

    fn results(&self) -> Option<Results> {
        None
    }

    fn snapshot(&self, _: &(), _: Option<Seat>, context: &SnapshotContext) -> Event {
        Event::Snapshot { total: self.total, countdown: context.countdown }
    }

    fn closed_without_state(seed: String) -> Option<Event> {
        Some(Event::Over { seed })
    }

    fn bot_turn(&self, _: &()) -> Option<BotTurn<Task>> {
        let view = self.bot_task.filter(|_| !self.is_over)?;
        Some(BotTurn { seat: BOT, view, delay: Duration::ZERO, slow: true })
    }

    fn think(_: &(), task: &Task, _: u64) -> Command {
        assert!(matches!(task, Task::Add), "the bot was asked to");
        Command::Add
    }
}
