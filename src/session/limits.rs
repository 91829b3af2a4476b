//! How much one connection may send, and leave unread.

use std::time::Instant;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub message_bytes: usize,
    pub queued_bytes: usize,
    /// None when rate limits are off.
    pub commands: Option<Rate>,
}

#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub per_second: f64,
    pub burst: f64,
}

/// A token bucket.
pub struct Allowance {
    rate: Rate,
    left: f64,
    as_of: Instant,
}

impl Allowance {
    pub fn new(rate: Rate, now: Instant) -> Self {
        Self { rate, left: rate.burst, as_of: now }
    }

    pub fn spend(&mut self, now: Instant) -> bool {
        (self.left, self.as_of) = (self.left_at(now), now);
        let allowed = self.left >= 1.0;
        if allowed {
            self.left -= 1.0;
        }
        allowed
    }

    pub fn is_full(&self, now: Instant) -> bool {
        self.left_at(now) >= self.rate.burst
    }

    fn left_at(&self, now: Instant) -> f64 {
        let earned = now.duration_since(self.as_of).as_secs_f64() * self.rate.per_second;
        (self.left + earned).min(self.rate.burst)
    }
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
    use std::time::Duration;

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

    #[test]
    fn an_allowance_refills_at_its_rate_and_no_further_than_its_burst() {
        let start = Instant::now();
        let mut allowance = Allowance::new(RATE, start);
        let mut spend_all = |seconds| {
            (0..).take_while(|_| allowance.spend(start + Duration::from_secs(seconds))).count()
        };
        assert_eq!([spend_all(0), spend_all(1), spend_all(100)], [60, 20, 60]);
    }
}
