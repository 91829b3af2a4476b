use std::cell::Cell;

use prometheus_client::metrics::gauge::Gauge;

/// One room's or one socket's part of a gauge. Dropping it takes that part back, so the total
/// stays right however its owner ends.
pub struct Share {
    gauge: &'static Gauge,
    amount: Cell<usize>,
}

impl Share {
    pub fn of(gauge: &'static Gauge, amount: usize) -> Self {
        let share = Self { gauge, amount: Cell::new(0) };
        share.set(amount);
        share
    }

    pub fn get(&self) -> usize {
        self.amount.get()
    }

    /// The gauge, which all threads share, is touched only by a change.
    pub fn set(&self, amount: usize) {
        let change = amount as i64 - self.amount.replace(amount) as i64;
        if change != 0 {
            self.gauge.inc_by(change);
        }
    }

    pub fn update(&self, change: impl FnOnce(usize) -> usize) {
        self.set(change(self.get()));
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        self.set(0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gauge_is_the_sum_of_the_shares_that_are_alive() {
        let gauge: &Gauge = Box::leak(Box::default());
        let (first, second) = (Share::of(gauge, 5), Share::of(gauge, 1));
        first.update(|amount| amount - 2);
        assert_eq!(gauge.get(), 4);
        drop(second);
        assert_eq!(gauge.get(), 3);
    }
}
