//! How much one connection may send, and leave unread.

use std::time::{Duration, Instant};

use crate::limiter::{Allowance, Rate};

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub message_bytes: usize,
    pub queued_bytes: usize,
    /// For a Socket.IO client to connect after its handshake, and then to join a room.
    pub join_time: Duration,
    /// None when rate limits are off.
    pub commands: Option<Rate>,
}

/// A flood is this many bursts' worth of refused commands, with no let-up.
const BURSTS_IN_A_FLOOD: f64 = 10.0;

/// Refuses commands that come too fast, and tells a hasty client from one that will not stop.
pub(super) struct Throttle {
    commands: Allowance,
    excess: Allowance,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Pace {
    Fine,
    TooFast,
    Flood,
}

impl Throttle {
    pub fn new(rate: Rate, now: Instant) -> Self {
        let excess = Rate { burst: rate.burst * BURSTS_IN_A_FLOOD, ..rate };
        Self { commands: Allowance::new(rate, now), excess: Allowance::new(excess, now) }
    }

    pub fn command(&mut self, now: Instant) -> Pace {
        if self.commands.spend(now) { Pace::Fine } else { self.excess(now) }
    }

    pub fn excess(&mut self, now: Instant) -> Pace {
        if self.excess.spend(now) { Pace::TooFast } else { Pace::Flood }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RATE: Rate = Rate { per_second: 20.0, burst: 60.0 };

    #[test]
    fn a_burst_passes_then_commands_are_refused_then_it_is_a_flood() {
        let now = Instant::now();
        let mut throttle = Throttle::new(RATE, now);
        assert!((0..60).all(|_| throttle.command(now) == Pace::Fine));
        assert!((0..600).all(|_| throttle.command(now) == Pace::TooFast));
        assert_eq!(throttle.command(now), Pace::Flood);
    }
}
