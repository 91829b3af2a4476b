//! A bot's turn, and how well it plays.

use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::seat::Seat;

pub struct BotTurn<V> {
    pub seat: Seat,
    pub view: V,
    /// How long the bot seems to think, at the normal pace.
    pub delay: Duration,
    /// Set if thinking can take a millisecond or more, to keep it off the room's thread.
    pub slow: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum BotLevel {
    Easy,
    #[default]
    Normal,
    Hard,
}
