//! Clocks as data. A game says which one should be running; its room runs it.

use std::time::Duration;

use schemars::JsonSchema;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    /// Tells one wait from the next. A thinking clock that comes back within the same turn goes on
    /// from where it stopped.
    pub id: u32,
    pub kind: ClockKind,
    pub length: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClockKind {
    /// A player's time to decide. It is shown, and it waits for players after an outage.
    Thinking,
    /// Time to watch something. It is not shown, and the server's pace scales it.
    Pause,
}

impl Clock {
    pub fn thinking(id: u32, length: Duration) -> Self {
        Self { id, kind: ClockKind::Thinking, length }
    }

    pub fn pause(id: u32, length: Duration) -> Self {
        Self { id, kind: ClockKind::Pause, length }
    }
}

/// A thinking clock as messages carry it. The default is "no clock".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Countdown {
    pub remaining_ms: Option<u64>,
    pub deadline_ms: Option<u64>,
    /// The clock stands still until absent players are back; a `clock` event says when it runs.
    pub clock_held: bool,
}

impl Countdown {
    pub fn new(remaining: Duration, now_ms: u64, clock_held: bool) -> Self {
        let remaining_ms = remaining.as_millis() as u64;
        Self {
            remaining_ms: Some(remaining_ms),
            deadline_ms: Some(now_ms.saturating_add(remaining_ms)),
            clock_held,
        }
    }
}
