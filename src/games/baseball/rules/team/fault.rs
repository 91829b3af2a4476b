//! What can be wrong with a lineup, or with one player in it.

use std::fmt;

use serde::Serialize;

use super::{BallplayerId, LineupId};
use crate::games::baseball::rules::terms::{Position, Side};

/// It travels in a refusal's values, in the shape of a reason.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "reason", content = "values", rename_all = "snake_case")]
pub enum LineupFault {
    #[error("nobody plays {position}")]
    Unfilled { position: Position },
    #[error("{count} players are at {position}")]
    Shared { position: Position, count: usize },
    #[error("nobody starts as {position}")]
    PinchStarter { position: Position },
    #[error("it has {count} batters, not 9")]
    TooFewBatters { count: usize },
    #[error("it has {count} players, and 10 is the most")]
    TooManyPlayers { count: usize },
    #[error("this game has no DH")]
    NoDh,
    #[error("with a DH, the pitcher is listed tenth")]
    PitcherNotTenth,
    #[error("without a DH it has 9 players, the pitcher among them")]
    TenthWithoutDh,
    #[error("{name} is listed twice")]
    ListedTwice { name: String },
    #[error("lineup_id {lineup_id} is not on the {side} roster")]
    UnknownLineupId { lineup_id: LineupId, side: Side },
    #[error("ballplayer {} is not on the roster", ballplayer_id.0)]
    UnknownBallplayer { ballplayer_id: BallplayerId },
    #[error("{name} is not on the roster")]
    UnknownName { name: String },
    #[error("the {position} has no ballplayer_id or name")]
    Unnamed { position: Position },
    #[error("the {position}'s name takes 1 to {most} characters, and no control characters")]
    UnfitName { position: Position, most: usize },
    #[error("the roster is full, at {most} players")]
    RosterFull { most: usize },
    #[error("its bench has over {most} entries")]
    BenchTooLong { most: usize },
    #[error("in pd, {name} plays with his own ratings")]
    OwnRatings { name: String },
    #[error("{name}'s error rating is over {top}, the top at {position}")]
    ErrorOverTop { name: String, position: Position, top: i32 },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LineupFaults(pub Vec<LineupFault>);

impl From<LineupFault> for LineupFaults {
    fn from(fault: LineupFault) -> Self {
        Self(vec![fault])
    }
}

impl fmt::Display for LineupFaults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.0.iter().map(LineupFault::to_string)).join("; "))
    }
}
