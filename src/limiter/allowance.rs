//! A token bucket.

use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub per_second: f64,
    pub burst: f64,
}

pub struct Allowance {
    rate: Rate,
    /// Below zero after a charge that was known only afterwards.
    left: f64,
    as_of: Instant,
}

impl Allowance {
    pub fn new(rate: Rate, now: Instant) -> Self {
        Self { rate, left: rate.burst, as_of: now }
    }

    /// Takes one, if there is one.
    pub fn spend(&mut self, now: Instant) -> bool {
        let allowed = self.left_at(now) >= 1.0;
        if allowed {
            self.charge(1.0, now);
        }
        allowed
    }

    pub fn charge(&mut self, amount: f64, now: Instant) {
        (self.left, self.as_of) = (self.left_at(now) - amount, now);
    }

    /// None if `amount` is there now. For more than it can ever hold, being full will do.
    pub fn wait_for(&self, amount: f64, now: Instant) -> Option<Duration> {
        let missing = amount.min(self.rate.burst) - self.left_at(now);
        (missing > 0.0).then(|| Duration::from_secs_f64(missing / self.rate.per_second))
    }

    pub fn is_full(&self, now: Instant) -> bool {
        self.left_at(now) >= self.rate.burst
    }

    fn left_at(&self, now: Instant) -> f64 {
        let earned = now.duration_since(self.as_of).as_secs_f64() * self.rate.per_second;
        (self.left + earned).min(self.rate.burst)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RATE: Rate = Rate { per_second: 20.0, burst: 60.0 };

    #[test]
    fn an_allowance_refills_at_its_rate_and_no_further_than_its_burst() {
        let start = Instant::now();
        let mut allowance = Allowance::new(RATE, start);
        let mut spend_all = |seconds| {
            (0..).take_while(|_| allowance.spend(start + Duration::from_secs(seconds))).count()
        };
        assert_eq!([spend_all(0), spend_all(1), spend_all(100)], [60, 20, 60]);
    }

    #[test]
    fn a_debt_is_paid_off_before_anything_more_is_allowed() {
        let now = Instant::now();
        let mut allowance = Allowance::new(RATE, now);
        assert_eq!(allowance.wait_for(1000.0, now), None);
        allowance.charge(100.0, now);
        assert_eq!(allowance.wait_for(20.0, now), Some(Duration::from_secs(3)));
    }
}
