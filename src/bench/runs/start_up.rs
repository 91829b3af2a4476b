//! The time that a server takes to be ready, before and after many unfinished games are stored.

use std::fmt;

use futures_util::{StreamExt, TryStreamExt, stream};
use indicatif::ProgressBar;
use serde::Serialize;

use super::figure::{Figure, rows};
use crate::bench::AT_ONCE;
use crate::bench::room_factory::{Games, RoomFactory};
use crate::bench::table::BenchRoom;
use crate::bench::target::Target;

pub struct StartUp {
    pub stored: usize,
    pub starts: usize,
}

#[derive(Serialize)]
pub struct Figures {
    stored: usize,
    before: Starts,
    after: Starts,
}

#[derive(Serialize)]
struct Starts {
    median_ms: Figure,
    each_ms: Vec<Figure>,
    resident_mib: Figure,
}

impl StartUp {
    pub(super) async fn on(
        &self,
        target: &mut Target,
        games: Games<'_>,
        progress: &ProgressBar,
    ) -> anyhow::Result<Figures> {
        let before = self.time_starts(target, progress).await?;
        progress.set_prefix("Storing");
        let room_factory = RoomFactory::new(target, games).await?;
        let abandon = async |_| BenchRoom::open(&room_factory, 1).await?.close().await;
        let mut abandoned = stream::iter(0..self.stored).map(abandon).buffer_unordered(AT_ONCE);
        let mut stored = 0;
        while abandoned.try_next().await?.is_some() {
            stored += 1;
            progress.set_message(format!("{stored} of {} games", self.stored));
        }
        Ok(Figures { stored, before, after: self.time_starts(target, progress).await? })
    }

    async fn time_starts(
        &self,
        target: &mut Target,
        progress: &ProgressBar,
    ) -> anyhow::Result<Starts> {
        progress.set_prefix("Restarting");
        let mut times = Vec::new();
        for start in 1..=self.starts {
            progress.set_message(format!("{start} of {}", self.starts));
            times.push(target.restart().await?.as_secs_f64() * 1000.0);
        }
        let each_ms = times.iter().map(|&time| Figure::new(time, 1)).collect();
        times.sort_by(f64::total_cmp);
        let resident_mib = target.usage().await.map(|usage| usage.resident_kib / 1024.0);
        Ok(Starts {
            median_ms: Figure::new(times[times.len() / 2], 1),
            each_ms,
            resident_mib: Figure::new(resident_mib, 1),
        })
    }
}

impl fmt::Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        rows(
            f,
            &[
                ("Unfinished games stored", &self.stored),
                ("Start-up without them, ms", &self.before.median_ms),
                ("Start-up with them, ms", &self.after.median_ms),
                ("Memory without them, MiB", &self.before.resident_mib),
                ("Memory with them, MiB", &self.after.resident_mib),
            ],
        )
    }
}
