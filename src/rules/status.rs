//! How far a game has got, and how it can be ended from outside.

use serde::{Deserialize, Serialize};

/// How far a game has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// It is gathering its players.
    Waiting,
    /// It is being played.
    Active,
    /// It is over for good. Its results are counted, and its record can be fetched.
    Finished,
}

impl Status {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Waiting => "waiting",
            Self::Active => "active",
            Self::Finished => "finished",
        }
    }
}

/// Why a game is [ended](crate::Game::end) from outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// An operator closed it.
    Closed,
    /// Nobody touched it for its [lifetime](crate::Game::lifetime).
    Expired,
}
