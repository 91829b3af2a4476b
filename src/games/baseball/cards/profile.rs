//! A ballplayer in the compact form in which he is made and stored.

use serde::{Deserialize, Serialize};

use super::chances::Chances;
use super::layout::{Rounding, lay_out, lay_out_exactly};
use super::platoon::{Versus, bats, throws};
use super::real_line::RealLine;
use super::statistics::PlayerStats;
use crate::games::baseball::rules::team::{Ballplayer, BallplayerId, Bats, Card, Hand, Ratings};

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
    #[serde(default)]
    rounding: Rounding,
    #[serde(default)]
    pub real: Option<RealLine>,
}

impl Profile {
    pub(super) fn new(
        stats: &PlayerStats,
        real: RealLine,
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
            rounding: Rounding::Even,
            real: Some(real),
        }
    }

    /// One whom a manager wrote down.
    pub fn entered(
        name: String,
        bats: Bats,
        throws: Hand,
        ratings: Ratings,
        batting: Option<Versus<Chances>>,
        pitching: Option<Versus<Chances>>,
    ) -> Self {
        let rounding = Rounding::default();
        Self {
            lahman_id: None,
            retro_id: None,
            real: None,
            rounding,
            name,
            bats,
            throws,
            ratings,
            batting,
            pitching,
        }
    }

    /// Whether he was made from a season's statistics.
    pub fn is_real(&self) -> bool {
        self.lahman_id.is_some()
    }

    /// His batting card and his pitching card.
    pub fn cards(&self) -> [Option<Versus<Chances>>; 2] {
        [self.batting, self.pitching]
    }

    /// The player with his cards laid out.
    pub fn into_ballplayer(self, id: BallplayerId) -> Ballplayer {
        let (is_real, rounding) = (self.is_real(), self.rounding);
        let lay_out = |chances: &Chances| {
            if is_real { lay_out(chances, rounding) } else { lay_out_exactly(chances) }
        };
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
