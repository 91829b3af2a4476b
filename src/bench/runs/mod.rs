//! The things that can be measured, each with its report.

mod failover;
mod figure;
mod idle;
mod job;
mod party;
mod play;
mod report;
mod soak;
mod start_up;

use indicatif::ProgressBar;

pub use failover::Failover;
pub use idle::Idle;
pub use job::Job;
pub use party::Party;
pub use play::Play;
pub use report::Report;
pub use soak::Soak;
pub use start_up::StartUp;

use super::AT_ONCE;
use super::room_factory::{Games, RoomFactory};
use super::room_pool::RoomPool;
use super::target::Target;
use super::usage::check_open_files;
use report::Figures;

/// Memory a room is counted from this many rooms up, which leaves out what a server needs for any.
const BASE_ROOMS: usize = 100;

pub enum Run {
    Play(Play),
    Idle(Idle),
    StartUp(StartUp),
    Soak(Soak),
    Job(Job),
    Party(Party),
    Failover(Failover),
}

impl Run {
    pub fn check_limits(&self, games: Games) -> anyhow::Result<()> {
        let rooms = match self {
            Self::Play(play) => play.rooms,
            Self::Idle(idle) => BASE_ROOMS + idle.rooms,
            Self::StartUp(_) => AT_ONCE,
            Self::Soak(soak) => soak.rooms,
            Self::Job(job) => job.rooms,
            Self::Party(party) => party.people,
            Self::Failover(failover) => failover.rooms,
        };
        check_open_files(rooms * (2 + games.spectators))
    }

    pub async fn on(
        &self,
        target: &mut Target,
        games: Games<'_>,
        progress: &ProgressBar,
    ) -> anyhow::Result<Report> {
        // That may store the game's data, and rooms would fit unseen in the memory it frees.
        games.game.prepare(games.flags, &target.endpoints[0]).await?;
        target.restart().await?;
        let room_pool =
            async || anyhow::Ok(RoomPool::new(RoomFactory::new(target, games).await?, progress));
        let figures = match self {
            Self::Play(run) => Figures::Play(run.on(target, games, progress).await?),
            Self::Idle(run) => Figures::Idle(run.on(target, room_pool().await?, progress).await?),
            Self::Soak(run) => Figures::Soak(run.on(target, room_pool().await?, progress).await?),
            Self::Job(run) => {
                Figures::Job(run.on(target, room_pool().await?, games.flags, progress).await?)
            }
            Self::Party(run) => Figures::Party(run.on(target, games.game, progress).await?),
            Self::Failover(run) => Figures::Failover(run.on(target, games, progress).await?),
            Self::StartUp(run) => Figures::StartUp(run.on(target, games, progress).await?),
        };
        Ok(Report::new(target, games, figures))
    }
}
