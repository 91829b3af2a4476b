//! Games starting and ending for a long time, to show whether anything is left behind.

use std::fmt;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use serde::Serialize;

use super::figure::{Figure, rows};
use crate::bench::room_pool::{RoomPool, Stage, Window};
use crate::bench::tally::Tally;
use crate::bench::target::Target;

const HEADINGS: &str = "   Seconds     Moves     Games    p99 ms       MiB     Files      Keys";

pub struct Soak {
    pub rooms: usize,
    pub rate: f64,
    pub length: Duration,
    pub samples: u32,
}

#[derive(Serialize)]
pub struct Figures {
    rooms: usize,
    rate: f64,
    samples: Vec<Sample>,
}

/// Moves, games and latency are since the sample before.
#[derive(Serialize)]
struct Sample {
    seconds: Figure,
    moves: u64,
    games_finished: u64,
    p99_ms: Figure,
    resident_mib: Figure,
    open_files: Option<u64>,
    redis_keys: Option<u64>,
}

impl Soak {
    pub(super) async fn on(
        &self,
        target: &Target,
        mut room_pool: RoomPool,
        progress: &ProgressBar,
    ) -> anyhow::Result<Figures> {
        room_pool.fill(self.rooms, Stage::Spread).await?;
        // Samples are shown as they come, so that a late failure does not lose them.
        progress.suspend(|| eprintln!("{HEADINGS}"));
        let (start, mut samples) = (Instant::now(), Vec::new());
        for number in 1..=self.samples {
            progress.set_prefix(format!("Sample {number} of {}", self.samples));
            let (due, mut tally) = (self.length * number / self.samples, Tally::default());
            while let Some(length) = due.checked_sub(start.elapsed()) {
                let window = Window { rate: Some(self.rate), length, most_moves: u64::MAX };
                room_pool.play(window, &mut tally).await?;
                room_pool.fill(self.rooms, Stage::FirstMove).await?;
            }
            let usage = target.usage().await;
            let sample = Sample {
                seconds: Figure::new(start.elapsed().as_secs_f64(), 1),
                moves: tally.moves(),
                games_finished: tally.games,
                p99_ms: Figure::new(tally.quantile_ms(0.99), 2),
                resident_mib: Figure::new(usage.map(|usage| usage.resident_kib / 1024.0), 1),
                open_files: usage.map(|usage| usage.open_files),
                redis_keys: target.redis_keys().await?,
            };
            progress.suspend(|| eprintln!("{sample}"));
            samples.push(sample);
        }
        Ok(Figures { rooms: self.rooms, rate: self.rate, samples })
    }
}

impl fmt::Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        rows(f, &[("Rooms", &self.rooms), ("Moves a second while playing", &self.rate)])?;
        writeln!(f, "\n{HEADINGS}")?;
        self.samples.iter().try_for_each(|sample| writeln!(f, "{sample}"))
    }
}

impl fmt::Display for Sample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = |count: Option<u64>| Figure::new(count.map(|count| count as f64), 0);
        let cells: [&dyn fmt::Display; 7] = [
            &self.seconds,
            &self.moves,
            &self.games_finished,
            &self.p99_ms,
            &self.resident_mib,
            &count(self.open_files),
            &count(self.redis_keys),
        ];
        cells.iter().try_for_each(|cell| write!(f, "{cell:>10}"))
    }
}
