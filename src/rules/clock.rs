//! Clocks as data. A game says which one should be running; its room runs it.

use std::time::Duration;

use schemars::JsonSchema;
use serde::Serialize;

/// A wait, as [`Game::clock`](crate::Game::clock) gives it. It runs on while the game gives an equal
/// one, so each wait needs an `id` of its own. The turn's number often serves.
///
/// ```
/// use std::time::Duration;
/// use rumpus::Clock;
///
/// let time = Duration::from_secs(30);
/// assert_ne!(Clock::thinking(7, time), Clock::thinking(8, time));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub(crate) id: u32,
    pub(crate) kind: ClockKind,
    pub(crate) length: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClockKind {
    Thinking,
    Pause,
}

impl Clock {
    /// A player's time to decide. It is shown, and after an outage it waits for the players and
    /// starts again in full. One that comes back within the same [turn](crate::Game::turn) goes on
    /// from where it stopped.
    pub fn thinking(id: u32, length: Duration) -> Self {
        Self { id, kind: ClockKind::Thinking, length }
    }

    /// Time to watch something. It is not shown, and the server's `--pace` scales it.
    pub fn pause(id: u32, length: Duration) -> Self {
        Self { id, kind: ClockKind::Pause, length }
    }
}

/// A thinking clock as messages carry it. The default is "no clock".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Countdown {
    pub(crate) remaining_ms: Option<u64>,
    pub(crate) deadline_ms: Option<u64>,
    /// The clock stands still until absent players are back; a `clock` event says when it runs.
    pub(crate) clock_held: bool,
}

impl Countdown {
    pub(crate) fn new(remaining: Duration, now_ms: u64, clock_held: bool) -> Self {
        let remaining_ms = remaining.as_millis() as u64;
        Self {
            remaining_ms: Some(remaining_ms),
            deadline_ms: Some(now_ms.saturating_add(remaining_ms)),
            clock_held,
        }
    }
}
