//! A player's picks against each round's question, for once the game is over.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Serialize;

use super::view::{Face, Fact};

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "HandReview")]
pub struct Review {
    /// In how many of the rounds you picked your best card.
    pub(super) best_cards: u8,
    pub(super) rounds: Vec<ReviewedRound>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ReviewedRound {
    pub(super) round: u8,
    /// The card's name.
    pub(super) played: Arc<str>,
    /// The name of your best card, if that was another.
    pub(super) better: Option<Arc<str>>,
    /// False if the clock or a bot picked for you.
    pub(super) was_chosen: bool,
}

/// The whole hands behind a review. They are most of its size, so they are sent when asked for.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RankedHands {
    pub(super) rounds: Vec<RankedHand>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct RankedHand {
    pub(super) round: u8,
    /// The best first.
    pub(super) hand: Vec<ReviewedCard>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ReviewedCard {
    #[serde(flatten)]
    pub(super) face: Face,
    #[serde(flatten)]
    pub(super) fact: Fact,
    /// In the whole deck.
    pub(super) rank: u32,
    pub(super) played: bool,
}
