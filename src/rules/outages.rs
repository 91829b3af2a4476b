//! The times when nobody could play, which count against nobody's allowance.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

const LONGEST_GRACE: Duration = Duration::from_hours(1);

#[derive(Clone, Debug, Default)]
pub struct Outages {
    /// In milliseconds since the Unix epoch: in order, and apart. There is no list if it is empty.
    periods: Option<Arc<[Range<u64>]>>,
    counted_from_ms: u64,
}

impl Outages {
    pub fn new(periods: impl IntoIterator<Item = Range<u64>>) -> Self {
        Self { periods: Some(periods.into_iter().collect()), counted_from_ms: 0 }
    }

    /// With one more, which began after all the others.
    pub fn and(&self, period: Range<u64>) -> Self {
        Self { counted_from_ms: self.counted_from_ms, ..Self::new(self.periods().chain([period])) }
    }

    /// With one that ended then, and whose start is not known.
    pub fn and_all_before(self, counted_from_ms: u64) -> Self {
        Self { counted_from_ms, ..self }
    }

    /// When an allowance that began at `since_ms` runs out.
    pub fn deadline(&self, since_ms: u64, allowance_ms: u64) -> u64 {
        let since_ms = since_ms.max(self.counted_from_ms);
        self.periods().fold(since_ms.saturating_add(allowance_ms), |due_ms, period| {
            let lost_ms = period.end.saturating_sub(period.start.max(since_ms));
            if period.start < due_ms { due_ms.saturating_add(lost_ms) } else { due_ms }
        })
    }

    /// When a deadline by the calendar is kept. After an outage, people get as long as it lasted,
    /// within these bounds, before any deadline that it overtook or came close to. One that was set
    /// after it is kept to.
    pub(crate) fn with_grace(&self, due_ms: u64, set_at_ms: u64, least: Duration) -> u64 {
        let (most_ms, least_ms) = (LONGEST_GRACE.as_millis() as u64, least.as_millis() as u64);
        let resumed =
            (self.counted_from_ms > due_ms.max(set_at_ms)).then(|| self.counted_from_ms + least_ms);
        self.periods().filter(|period| period.end > set_at_ms).fold(
            resumed.unwrap_or(due_ms),
            |due_ms, period| {
                let grace_ms = period.end.saturating_sub(period.start).min(most_ms).max(least_ms);
                if period.start < due_ms { due_ms.max(period.end + grace_ms) } else { due_ms }
            },
        )
    }

    fn periods(&self) -> impl Iterator<Item = Range<u64>> {
        self.periods.iter().flat_map(|periods| periods.iter().cloned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deadline_that_an_outage_overtook_or_came_close_to_gets_a_grace_period() {
        const MINUTE: u64 = 60_000;
        let kept = |outage: Range<u64>, due| {
            let outages = Outages::default().and(outage.start * MINUTE..outage.end * MINUTE);
            outages.with_grace(due * MINUTE, 0, Duration::from_mins(2)) / MINUTE
        };
        assert_eq!(kept(100..110, 99), 99);
        assert_eq!(kept(100..110, 105), 120);
        assert_eq!(kept(100..110, 111), 120);
        assert_eq!(kept(100..110, 130), 130);
        assert_eq!(kept(100..101, 101), 103);
        assert_eq!(kept(100..900, 500), 960);
    }

    #[test]
    fn an_allowance_is_put_off_by_just_the_time_that_was_lost_within_it() {
        let outages = Outages::new([0..50, 90..120, 150..250, 310..330, 900..999]);
        assert_eq!(outages.deadline(100, 100), 340);
        assert_eq!(outages.deadline(400, 100), 500);
        assert_eq!(outages.and_all_before(700).deadline(400, 100), 800);
    }
}
