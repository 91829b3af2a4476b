//! What a run prints, as a table or as JSON.

use std::fmt;

use serde::Serialize;

use super::figure::rows;
use super::{failover, idle, job, party, play, soak, start_up};
use crate::bench::room_factory::Games;
use crate::bench::target::Target;

#[derive(Serialize)]
pub struct Report {
    game: &'static str,
    /// Unknown for a server that was already running.
    database: Option<&'static str>,
    nodes: usize,
    /// In each room.
    spectators: usize,
    #[serde(flatten)]
    figures: Figures,
}

#[derive(Serialize)]
#[serde(tag = "run", rename_all = "kebab-case")]
pub enum Figures {
    Play(play::Figures),
    Idle(idle::Figures),
    StartUp(start_up::Figures),
    Soak(soak::Figures),
    Job(job::Figures),
    Party(party::Figures),
    Failover(failover::Figures),
}

impl Report {
    pub(super) fn new(target: &Target, games: Games, figures: Figures) -> Self {
        let database =
            target.database().map(|db| if db.is_shared() { "postgres" } else { "sqlite" });
        let (nodes, Games { game, spectators, .. }) = (target.endpoints.len(), games);
        Self { game: game.name(), database, nodes, spectators, figures }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let database = self.database.unwrap_or("-");
        rows(f, &[("Game", &self.game), ("Database", &database), ("Nodes", &self.nodes)])?;
        if self.spectators > 0 {
            rows(f, &[("Spectators of each room", &self.spectators)])?;
        }
        match &self.figures {
            Figures::Play(figures) => figures.fmt(f),
            Figures::Idle(figures) => figures.fmt(f),
            Figures::StartUp(figures) => figures.fmt(f),
            Figures::Soak(figures) => figures.fmt(f),
            Figures::Job(figures) => figures.fmt(f),
            Figures::Party(figures) => figures.fmt(f),
            Figures::Failover(figures) => figures.fmt(f),
        }
    }
}
