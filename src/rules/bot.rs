//! A bot's turn, and how well it plays.

use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::seat::Seat;

/// A bot's turn, as [`Game::bot_turn`](crate::Game::bot_turn) gives it.
///
/// ```
/// use std::time::Duration;
/// use rumpus::{BotTurn, Seat};
///
/// let own_hand = vec![3, 11, 12];
/// let turn = BotTurn { seat: Seat(1), view: own_hand, delay: Duration::from_secs(1), slow: false };
/// ```
pub struct BotTurn<V> {
    /// Where the bot sits.
    pub seat: Seat,
    /// All that [`think`](crate::Game::think) is told, so that a bot cannot cheat.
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
