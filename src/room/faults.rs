//! What a fault is, and how long a room rests after one.

use std::any::Any;
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use super::outages::OutageReason;
use crate::rules::Refusal;

const FAULTS_BEFORE_QUARANTINE: usize = 5;
const MEMORY: Duration = Duration::from_secs(60);
const FIRST_DELAY: Duration = Duration::from_millis(50);

/// Something after which a room's state in memory cannot be trusted.
#[derive(Debug)]
pub struct Fault(pub String);

impl Fault {
    pub fn of_panic(payload: Box<dyn Any + Send>) -> Self {
        let text = payload.downcast_ref::<String>().map(String::as_str);
        let text = text.or_else(|| payload.downcast_ref::<&str>().copied());
        Self(format!("panic: {}", text.unwrap_or("no message")))
    }

    /// Runs a game's code, and takes a panic in it for a fault.
    pub fn guard<T>(work: impl FnOnce() -> Result<T, Self>) -> Result<T, Self> {
        catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| Err(Self::of_panic(panic)))
    }

    /// For `map_err`: `Fault::while_("reading the state")`.
    pub fn while_<E: Display>(doing: &'static str) -> impl FnOnce(E) -> Self {
        move |error| Self(format!("{doing}: {error}"))
    }
}

/// Of a room that was being made.
impl From<Fault> for Refusal {
    fn from(Fault(fault): Fault) -> Self {
        tracing::error!(fault, "could not make a room");
        OutageReason::RoomNotMade.into()
    }
}

#[derive(Default)]
pub struct RecentFaults(Vec<Instant>);

impl RecentFaults {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Counts a fault. Gives the delay before the restart, or nothing if it is time to quarantine.
    pub fn add(&mut self, now: Instant) -> Option<Duration> {
        self.0.retain(|&fault| now - fault < MEMORY);
        self.0.push(now);
        (self.0.len() < FAULTS_BEFORE_QUARANTINE)
            .then(|| FIRST_DELAY * 3u32.pow(self.0.len() as u32 - 1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn delays_ms(seconds_apart: u64) -> Vec<Option<u128>> {
        let (mut faults, start) = (RecentFaults::default(), Instant::now());
        let times = (0..5).map(|n| start + Duration::from_secs(n * seconds_apart));
        times.map(|time| faults.add(time).map(|delay| delay.as_millis())).collect()
    }

    #[test]
    fn the_delay_grows_until_the_fifth_fault_in_a_minute() {
        assert_eq!(delays_ms(1), [Some(50), Some(150), Some(450), Some(1350), None]);
    }

    #[test]
    fn faults_older_than_a_minute_are_forgotten() {
        assert_eq!(delays_ms(40), [Some(50), Some(150), Some(150), Some(150), Some(150)]);
    }
}
