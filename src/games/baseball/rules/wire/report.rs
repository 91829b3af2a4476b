//! What managers with their own charts tell the game: their rolls, and the plays that came of them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::games::baseball::rules::terms::{Base, Outcome, Position, Side, spelled};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(rename = "PlayReport")]
pub struct Report {
    pub outcome: Outcome,
    /// Left out, he ends where the outcome leaves him.
    pub batter_to: Option<Fate>,
    /// One who is left out holds.
    #[serde(default)]
    pub runners: Vec<RunnerReport>,
    pub error_by: Option<Position>,
    /// Those who handled the ball, in order.
    pub fielders: Option<Vec<Position>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RunnerReport {
    pub from: Base,
    pub to: Fate,
}

/// A base from 1 to 4, or `"out"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case", expecting = "a man ends on a base from 1 to 4, or is \"out\"")]
pub enum Fate {
    Out,
    #[serde(untagged)]
    Safe(Base),
}

spelled! {
    "a roll", DiceKind {
        D20 = "d20",
        D6 = "d6",
        TwoD6 = "2d6",
        ThreeD6 = "3d6",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FreeRoll {
    pub side: Side,
    pub dice: DiceKind,
    pub faces: Vec<u8>,
}
