//! How long a game's own job takes, what it stores, and what it costs people in other rooms.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::fmt;
use std::rc::Rc;
use std::time::{Duration, Instant};

use clap::ArgMatches;
use indicatif::ProgressBar;
use serde::Serialize;

use super::figure::{Figure, rows};
use crate::bench::game::BenchJob;
use crate::bench::room_pool::{RoomPool, Stage, Window};
use crate::bench::tally::Tally;
use crate::bench::target::{Endpoint, Target};

const READS: usize = 21;
const WINDOW: Duration = Duration::from_secs(1);

pub struct Job {
    pub job: Rc<dyn BenchJob>,
    /// Those that people play in meanwhile.
    pub rooms: usize,
    pub rate: f64,
    /// Of their play before the job.
    pub length: Duration,
}

#[derive(Serialize)]
pub struct Figures {
    games: usize,
    seconds: Figure,
    stored_bytes_per_game: Figure,
    /// Medians, by the last part of each page's path.
    read_ms: BTreeMap<String, Figure>,
    seconds_beside_moves: Figure,
    usual_p99_ms: Figure,
    p99_ms: Figure,
}

impl Job {
    /// The job runs twice: alone, so that what is stored is its own, and then beside people.
    pub(super) async fn on(
        &self,
        target: &Target,
        mut room_pool: RoomPool,
        flags: &ArgMatches,
        progress: &ProgressBar,
    ) -> anyhow::Result<Figures> {
        let (node, scales) = (&target.endpoints[0], target.scales().await?);
        let timed = async || {
            let start = Instant::now();
            anyhow::Ok((self.job.run(flags, node).await?, start.elapsed().as_secs_f64()))
        };
        self.job.prepare(flags, node).await?;
        progress.set_prefix("Measuring");
        progress.set_message("the job alone");
        let before = scales.bytes().await?;
        let (done, seconds) = timed().await?;
        let stored = scales.bytes().await?.zip(before).map(|(to, from)| (to - from) as f64);
        let mut read_ms = BTreeMap::new();
        for page in &done.pages {
            let name = page.rsplit('/').next().unwrap_or_default();
            read_ms.insert(name.into(), Figure::new(median_read_ms(node, page).await?, 1));
        }

        room_pool.fill(self.rooms, Stage::Spread).await?;
        let start = Instant::now();
        let mut usual = self.play_until(&mut room_pool, || start.elapsed() >= self.length).await?;
        let is_done = Cell::new(false);
        let ((_, seconds_beside_moves), mut beside) = tokio::try_join!(
            async { timed().await.inspect(|_| is_done.set(true)) },
            self.play_until(&mut room_pool, || is_done.get()),
        )?;
        Ok(Figures {
            games: done.games,
            seconds: Figure::new(seconds, 1),
            stored_bytes_per_game: Figure::new(stored.map(|bytes| bytes / done.games as f64), 0),
            read_ms,
            seconds_beside_moves: Figure::new(seconds_beside_moves, 1),
            usual_p99_ms: Figure::new(usual.quantile_ms(0.99), 2),
            p99_ms: Figure::new(beside.quantile_ms(0.99), 2),
        })
    }

    async fn play_until(
        &self,
        room_pool: &mut RoomPool,
        is_over: impl Fn() -> bool,
    ) -> anyhow::Result<Tally> {
        let mut tally = Tally::default();
        loop {
            room_pool.fill(self.rooms, Stage::FirstMove).await?;
            let window = Window { rate: Some(self.rate), length: WINDOW, most_moves: u64::MAX };
            room_pool.play(window, &mut tally).await?;
            if is_over() {
                return Ok(tally);
            }
        }
    }
}

async fn median_read_ms(node: &Endpoint, path: &str) -> anyhow::Result<f64> {
    let mut times = [Duration::ZERO; READS];
    for time in &mut times {
        let start = Instant::now();
        node.get(path).await?;
        *time = start.elapsed();
    }
    times.sort();
    Ok(times[READS / 2].as_secs_f64() * 1e3)
}

impl fmt::Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        rows(
            f,
            &[
                ("Games", &self.games),
                ("Seconds, alone", &self.seconds),
                ("Seconds, beside people's moves", &self.seconds_beside_moves),
                ("Their latency p99 before it, ms", &self.usual_p99_ms),
                ("Their latency p99 meanwhile, ms", &self.p99_ms),
                ("Bytes stored a game", &self.stored_bytes_per_game),
            ],
        )?;
        self.read_ms
            .iter()
            .try_for_each(|(page, ms)| rows(f, &[(&format!("Reading {page}, ms"), ms)]))
    }
}
