//! A player's hand against each round's question, for once the game is over.

use schemars::JsonSchema;
use serde::Serialize;

use super::view::{ContestView, Face, Fact};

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
    pub(super) indicator: ContestView,
    /// You picked it yourself, and held none better.
    pub(super) was_best: bool,
    /// False if the clock or a bot picked for you.
    pub(super) was_chosen: bool,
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
