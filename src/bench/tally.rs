//! What the moves of a run add up to.

use std::time::Duration;

pub struct Move {
    /// From sending it until both players have its event.
    pub latency: Duration,
    /// Its own, and those that the server then made by itself.
    pub steps: u64,
    pub bytes: u64,
    pub ended_the_game: bool,
}

#[derive(Default)]
pub struct Tally {
    pub steps: u64,
    pub bytes: u64,
    pub games: u64,
    latencies_us: Vec<u32>,
}

impl Tally {
    pub fn add(&mut self, made: &Move) {
        self.steps += made.steps;
        self.bytes += made.bytes;
        self.games += u64::from(made.ended_the_game);
        self.latencies_us.push(made.latency.as_micros().try_into().unwrap_or(u32::MAX));
    }

    pub fn moves(&self) -> u64 {
        self.latencies_us.len() as u64
    }

    /// The latency that this share of the moves were within.
    pub fn quantile_ms(&mut self, share: f64) -> Option<f64> {
        let rank = (self.latencies_us.len().checked_sub(1)? as f64 * share) as usize;
        Some(f64::from(*self.latencies_us.select_nth_unstable(rank).1) / 1000.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quantiles_are_read_off_the_sorted_latencies() {
        let mut tally = Tally::default();
        assert_eq!(tally.quantile_ms(0.5), None);
        for latency in (0..=200).rev().map(Duration::from_millis) {
            tally.add(&Move { latency, steps: 1, bytes: 0, ended_the_game: false });
        }
        let quantiles = [0.5, 0.99, 1.0].map(|share| tally.quantile_ms(share).unwrap());
        assert_eq!(quantiles, [100.0, 198.0, 200.0]);
    }
}
