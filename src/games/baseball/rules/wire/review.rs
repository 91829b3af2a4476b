//! A manager's choices, looked back on.

use schemars::JsonSchema;
use serde::Serialize;

use super::{Command, Decision};
use crate::games::baseball::rules::terms::{Half, Side};

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewedChoice {
    /// The play that it was made for.
    pub play_number: u32,
    pub inning: u16,
    pub half: Half,
    pub side: Side,
    pub decision: Decision,
    pub made: WeighedMove,
    pub coach: WeighedMove,
    /// The chance of winning that it gave up against the coach's move, never below 0. Null if the
    /// two differ and either cannot be weighed.
    pub cost: Option<f64>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WeighedMove {
    pub command: Command,
    /// The side's chance of winning after it. Null for a substitution, and for a way of setting the
    /// field where the server holds no cards.
    pub win: Option<f64>,
}
