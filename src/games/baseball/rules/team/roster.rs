use std::fmt;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Ballplayer, D20Number};
use crate::games::baseball::rules::terms::Side;

/// Names one member of a game's two rosters: from 1 for the visitors, from 101 for the home side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct LineupId(pub u8);

impl LineupId {
    /// The most that a side can have, with the names that its manager types.
    pub const MOST_A_SIDE: usize = 99;

    pub fn new(side: Side, index: usize) -> Self {
        Self(side as u8 * 100 + index as u8 + 1)
    }

    pub fn side(self) -> Side {
        if self.0 > 100 { Side::Home } else { Side::Away }
    }

    /// His place on the roster. It is past the end for an id that names nobody.
    pub fn index(self) -> usize {
        usize::from(self.0.wrapping_sub(Self::new(self.side(), 0).0))
    }
}

impl fmt::Display for LineupId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Team {
    pub team_id: Option<i64>,
    pub name: String,
    pub code: Option<String>,
    pub season: Option<u16>,
    /// Everyone who may play in this game.
    pub roster: Vec<Arc<Ballplayer>>,
}

/// The numbers that settle `ballpark_homerun` and `ballpark_single`. A neutral park's are 10.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ballpark {
    pub name: String,
    pub homerun: D20Number,
    pub single: D20Number,
}
