use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Card, Ratings};

/// Names a stored ballplayer.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BallplayerId(pub i64);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "Handedness")]
pub enum Hand {
    #[serde(rename = "L")]
    Left,
    #[default]
    #[serde(rename = "R")]
    Right,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Bats {
    #[serde(rename = "L")]
    Left,
    #[default]
    #[serde(rename = "R")]
    Right,
    #[serde(rename = "B")]
    Both,
}

impl Bats {
    /// The side that he hits from against a pitcher of this hand.
    pub fn against(self, pitcher: Hand) -> Hand {
        match (self, pitcher) {
            (Self::Left, _) | (Self::Both, Hand::Right) => Hand::Left,
            (Self::Right, _) | (Self::Both, Hand::Left) => Hand::Right,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ballplayer {
    /// None for a name that a manager typed.
    pub ballplayer_id: Option<BallplayerId>,
    pub lahman_id: Option<String>,
    pub retro_id: Option<String>,
    pub name: String,
    pub bats: Bats,
    pub throws: Hand,
    pub ratings: Ratings,
    /// A pitcher without one bats on [`Card::pitcher_batting`].
    pub batting_card: Option<Card>,
    /// A fielder without one pitches on [`Card::fielder_pitching`].
    pub pitching_card: Option<Card>,
}

impl Ballplayer {
    pub fn has_a_card(&self) -> bool {
        self.batting_card.is_some() || self.pitching_card.is_some()
    }

    pub fn card_at_bat(&self) -> &Card {
        self.batting_card.as_ref().unwrap_or_else(|| Card::pitcher_batting())
    }

    pub fn card_on_the_mound(&self) -> &Card {
        self.pitching_card.as_ref().unwrap_or_else(|| Card::fielder_pitching())
    }
}
