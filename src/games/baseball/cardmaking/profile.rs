//! A ballplayer in the compact form in which he is made and stored.

use serde::{Deserialize, Serialize};

use super::chances::Chances;
use super::layout::lay_out;
use super::platoon::{Versus, bats, throws};
use super::statistics::PlayerStats;
use crate::games::baseball::team::{Ballplayer, BallplayerId, Bats, Card, Hand, Ratings};

/// It is stored as a MessagePack array: add fields at the end, with `#[serde(default)]`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub lahman_id: Option<String>,
    pub name: String,
    pub bats: Bats,
    pub throws: Hand,
    pub ratings: Ratings,
    batting: Option<Versus<Chances>>,
    pitching: Option<Versus<Chances>>,
    #[serde(default)]
    retro_id: Option<String>,
}

impl Profile {
    pub(super) fn new(
        stats: &PlayerStats,
        ratings: Ratings,
        batting: Option<Versus<Chances>>,
        pitching: Option<Versus<Chances>>,
    ) -> Self {
        Self {
            lahman_id: Some(stats.lahman_id.clone()),
            name: stats.name(),
            bats: bats(stats),
            throws: throws(stats),
            ratings,
            batting,
            pitching,
            retro_id: Some(stats.retro_id.clone()).filter(|id| !id.is_empty()),
        }
    }

    /// The player with his cards laid out.
    pub fn into_ballplayer(self, id: BallplayerId) -> Ballplayer {
        let card = |chances: Versus<Chances>| Card {
            vs_left: lay_out(&chances.left),
            vs_right: lay_out(&chances.right),
        };
        Ballplayer {
            ballplayer_id: Some(id),
            lahman_id: self.lahman_id,
            retro_id: self.retro_id,
            name: self.name,
            bats: self.bats,
            throws: self.throws,
            ratings: self.ratings,
            batting_card: self.batting.map(card),
            pitching_card: self.pitching.map(card),
        }
    }
}
