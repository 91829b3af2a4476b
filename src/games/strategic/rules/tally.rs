//! A table's running score, from game to rematch.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::rules::PlayerId;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    pub(super) games: u32,
    /// A bot's id follows from its seat, which may change, so here it is -1 for the first bot, and so on.
    pub(super) lines: [Option<TallyLine>; 4],
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TallyLine {
    pub(super) player_id: PlayerId,
    /// A shared first place is a win.
    pub(super) wins: u32,
    pub(super) points: u32,
}

/// Of the games that this table has played out, this one included once it is.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "CardTally")]
pub struct TallyView {
    pub(super) games: u32,
    /// One for each player who is here now.
    pub(super) lines: Vec<TallyLine>,
}

#[cfg(test)]
impl Tally {
    pub const NEW: Self = Self { games: 0, lines: [None; 4] };
}
