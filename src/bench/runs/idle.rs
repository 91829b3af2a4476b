//! The memory of a room in which two connected players do nothing.

use std::fmt;
use std::time::Duration;

use anyhow::Context;
use indicatif::ProgressBar;
use serde::Serialize;

use super::BASE_ROOMS;
use super::figure::{Figure, rows};
use crate::bench::room_pool::{RoomPool, Stage};
use crate::bench::target::Target;

pub struct Idle {
    pub rooms: usize,
    pub length: Duration,
}

#[derive(Serialize)]
pub struct Figures {
    rooms: usize,
    seconds: f64,
    base_mib: Figure,
    kib_per_room_early: Figure,
    kib_per_room: Figure,
    open_files: u64,
    server_cores: Figure,
}

impl Idle {
    pub(super) async fn on(
        &self,
        target: &Target,
        mut room_pool: RoomPool,
        progress: &ProgressBar,
    ) -> anyhow::Result<Figures> {
        let mut reading = async |rooms, wait: Duration| {
            progress.set_prefix("Opening");
            room_pool.fill(rooms, Stage::FirstMove).await?;
            progress.set_prefix(format!("Waiting {wait:.0?}"));
            room_pool.wait(wait).await?;
            target.usage().await.context("the server's memory is in neither /proc nor /metrics")
        };
        // Of 30 seconds: 2 for the base, and a first reading after 5.
        let (early_wait, late_wait) = (self.length / 6, self.length * 5 / 6);
        let base = reading(BASE_ROOMS, self.length / 15).await?;
        let early = reading(BASE_ROOMS + self.rooms, early_wait).await?;
        let late = reading(BASE_ROOMS + self.rooms, late_wait).await?;

        let per_room = |kib: f64| Figure::new((kib - base.resident_kib) / self.rooms as f64, 1);
        let cpu_seconds = late.cpu_seconds - early.cpu_seconds;
        Ok(Figures {
            rooms: self.rooms,
            seconds: self.length.as_secs_f64(),
            base_mib: Figure::new(base.resident_kib / 1024.0, 1),
            kib_per_room_early: per_room(early.resident_kib),
            kib_per_room: per_room(late.resident_kib),
            open_files: late.open_files,
            server_cores: Figure::new(cpu_seconds / late_wait.as_secs_f64(), 3),
        })
    }
}

impl fmt::Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let after = |seconds| format!("Memory a room after {} s, KiB", Figure::new(seconds, 1));
        rows(
            f,
            &[
                (&format!("Memory with {BASE_ROOMS} rooms, MiB"), &self.base_mib),
                ("Rooms added", &self.rooms),
                (&after(self.seconds / 6.0), &self.kib_per_room_early),
                (&after(self.seconds), &self.kib_per_room),
                ("Open files", &self.open_files),
                ("Cores used by the server", &self.server_cores),
            ],
        )
    }
}
