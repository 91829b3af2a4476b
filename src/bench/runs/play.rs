//! The cost and the latency of a move, at full speed or at a given rate.

use std::fmt;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use serde::Serialize;

use super::BASE_ROOMS;
use super::figure::{Figure, rows};
use crate::bench::readers::RecordReaders;
use crate::bench::room_factory::{Games, RoomFactory};
use crate::bench::room_pool::{RoomPool, Stage, Window};
use crate::bench::tally::Tally;
use crate::bench::target::Target;
use crate::bench::usage::cpu_seconds;

/// For the server to be done with opening and closing rooms.
const SETTLING: Duration = Duration::from_millis(100);

pub struct Play {
    pub rooms: usize,
    pub rate: Option<f64>,
    pub warm_up: Duration,
    pub length: Duration,
    pub most_moves: u64,
    pub record_readers: usize,
    pub archives: bool,
}

#[derive(Serialize)]
pub struct Figures {
    rooms: usize,
    rate: Option<f64>,
    seconds: Figure,
    windows: u32,
    moves: u64,
    steps: u64,
    games_finished: u64,
    moves_per_second: Figure,
    cpu_us_per_move: Figure,
    p50_ms: Figure,
    p99_ms: Figure,
    max_ms: Figure,
    server_cores: Figure,
    client_cores: Figure,
    kib_per_room: Figure,
    wire_bytes_per_move: Figure,
    stored_bytes_per_game: Figure,
    archived_bytes_per_game: Figure,
    cpu_us_per_archive: Figure,
    round_trips_per_game: Figure,
    records_read: u64,
}

/// The sum of some windows.
struct Measured {
    tally: Tally,
    windows: u32,
    time: Duration,
    server_cpu_seconds: Option<f64>,
    client_cpu_seconds: Option<f64>,
    most_resident_kib: Option<f64>,
}

impl Play {
    pub(super) async fn on(
        &self,
        target: &Target,
        games: Games<'_>,
        progress: &ProgressBar,
    ) -> anyhow::Result<Figures> {
        let (game_type, room_factory) =
            (games.game.game_type(), RoomFactory::new(target, games).await?);
        let readers = RecordReaders::new(self.record_readers, &room_factory).await?;
        let (mut room_pool, scales) =
            (RoomPool::new(room_factory, progress), target.scales().await?);
        let stored_before = scales.bytes().await?;
        let stage = self.rate.map_or(Stage::FirstMove, |_| Stage::Spread);
        let base_rooms = BASE_ROOMS.min(self.rooms / 2);
        room_pool.fill(base_rooms, stage).await?;
        let base = target.usage().await.filter(|_| base_rooms > 0);
        room_pool.fill(self.rooms, stage).await?;

        let warm_up =
            self.measure(self.warm_up, "Warming up", target, &mut room_pool, progress).await?;
        let trips_before = target.round_trips();
        let measuring = self.measure(self.length, "Measuring", target, &mut room_pool, progress);
        let mut run = readers.read_during(&target.endpoints[0], measuring).await?;
        let trips = target.round_trips().zip(trips_before).map(|(to, from)| (to - from) as f64);

        // Games that are not over, or were given a head start, would count for a part each.
        let are_whole = self.rate.is_none() && room_pool.games_in_progress() == 0;
        let stored_per_game = async || {
            let stored = scales.bytes().await?.zip(stored_before).filter(|_| are_whole);
            let games = (warm_up.tally.games + run.tally.games) as f64;
            anyhow::Ok(stored.map(|(to, from)| (to - from) as f64 / games))
        };
        let (stored, mut archived, mut cpu_per_archive) = (stored_per_game().await?, None, None);
        if self.archives {
            let (before, count) = (own_cpu(), scales.archive(game_type).await?);
            cpu_per_archive = own_cpu().zip(before).map(|(to, from)| (to - from) / count as f64);
            archived = stored_per_game().await?;
        }
        let grown = run.most_resident_kib.zip(base).map(|(most, base)| most - base.resident_kib);
        let (moves, seconds) = (run.tally.moves() as f64, run.time.as_secs_f64());
        Ok(Figures {
            rooms: self.rooms,
            rate: self.rate,
            seconds: Figure::new(seconds, 2),
            windows: run.windows,
            moves: run.tally.moves(),
            steps: run.tally.steps,
            games_finished: run.tally.games,
            moves_per_second: Figure::new(moves / seconds, 1),
            cpu_us_per_move: Figure::new(run.server_cpu_seconds.map(|cpu| cpu * 1e6 / moves), 1),
            p50_ms: Figure::new(run.tally.quantile_ms(0.5), 2),
            p99_ms: Figure::new(run.tally.quantile_ms(0.99), 2),
            max_ms: Figure::new(run.tally.quantile_ms(1.0), 2),
            server_cores: Figure::new(run.server_cpu_seconds.map(|cpu| cpu / seconds), 2),
            client_cores: Figure::new(run.client_cpu_seconds.map(|cpu| cpu / seconds), 2),
            kib_per_room: Figure::new(grown.map(|kib| kib / (self.rooms - base_rooms) as f64), 1),
            wire_bytes_per_move: Figure::new(run.tally.bytes as f64 / moves, 0),
            stored_bytes_per_game: Figure::new(stored, 0),
            archived_bytes_per_game: Figure::new(archived, 0),
            cpu_us_per_archive: Figure::new(cpu_per_archive.map(|cpu| cpu * 1e6), 0),
            round_trips_per_game: Figure::new(
                trips.filter(|_| are_whole).map(|trips| trips / run.tally.games as f64),
                1,
            ),
            records_read: readers.records_read.get(),
        })
    }

    async fn measure(
        &self,
        length: Duration,
        title: &str,
        target: &Target,
        room_pool: &mut RoomPool,
        progress: &ProgressBar,
    ) -> anyhow::Result<Measured> {
        let mut sum = Measured {
            tally: Tally::default(),
            windows: 0,
            time: Duration::ZERO,
            server_cpu_seconds: Some(0.0),
            client_cpu_seconds: Some(0.0),
            most_resident_kib: None,
        };
        while sum.time < length && sum.tally.moves() < self.most_moves {
            progress.set_prefix(format!("{title}, {} s of {length:?}", sum.time.as_secs()));
            room_pool.fill(self.rooms, Stage::FirstMove).await?;
            room_pool.wait(SETTLING).await?;
            let most_moves = self.most_moves - sum.tally.moves();
            let window = Window { rate: self.rate, length: length - sum.time, most_moves };
            sum.add(window, target, room_pool).await?;
        }
        Ok(sum)
    }
}

fn own_cpu() -> Option<f64> {
    cpu_seconds(std::process::id())
}

impl Measured {
    async fn add(
        &mut self,
        window: Window,
        target: &Target,
        room_pool: &mut RoomPool,
    ) -> anyhow::Result<()> {
        let (before, own_before, start) = (target.usage().await, own_cpu(), Instant::now());
        room_pool.play(window, &mut self.tally).await?;
        let (time, own_after, after) = (start.elapsed(), own_cpu(), target.usage().await);

        let plus = |sum: Option<f64>, from: Option<f64>, to: Option<f64>| Some(sum? + to? - from?);
        let [from, to] = [before, after].map(|usage| Some(usage?.cpu_seconds));
        self.server_cpu_seconds = plus(self.server_cpu_seconds, from, to);
        self.client_cpu_seconds = plus(self.client_cpu_seconds, own_before, own_after);
        let most = self.most_resident_kib.unwrap_or_default();
        self.most_resident_kib = after.map(|usage| usage.resident_kib.max(most));
        self.windows += 1;
        self.time += time;
        Ok(())
    }
}

impl fmt::Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        rows(
            f,
            &[
                ("Rooms", &self.rooms),
                ("Seconds measured", &self.seconds),
                ("Moves", &self.moves),
                ("Steps committed", &self.steps),
                ("Games finished", &self.games_finished),
                ("Moves a second", &self.moves_per_second),
                ("Server CPU a move, µs", &self.cpu_us_per_move),
                ("Latency p50, ms", &self.p50_ms),
                ("Latency p99, ms", &self.p99_ms),
                ("Latency at worst, ms", &self.max_ms),
                ("Cores used by the server", &self.server_cores),
                ("Cores used by this client", &self.client_cores),
                ("Memory a room, KiB", &self.kib_per_room),
                ("Bytes a move on the wire", &self.wire_bytes_per_move),
                ("Bytes stored a finished game", &self.stored_bytes_per_game),
                ("Once it is archived", &self.archived_bytes_per_game),
                ("CPU to archive a game, µs", &self.cpu_us_per_archive),
                ("Round trips to PostgreSQL a game", &self.round_trips_per_game),
                ("Records read meanwhile", &self.records_read),
            ],
        )
    }
}
