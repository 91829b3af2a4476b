//! The edge that a batter has against a pitcher of the other hand.
//!
//! Lahman has no left and right splits, so every player gets the same gap, placed so that his two
//! grids average to his real line.

use serde::{Deserialize, Serialize};

use super::arithmetic::ratio;
use super::rates::Rates;
use super::statistics::{Handedness, PlayerStats};
use super::survey::Survey;
use crate::games::baseball::rules::team::{Bats, Hand};

/// How much more often each thing happens with the edge than without: about 25 points of OBP.
const GAP: Rates = Rates {
    strikeout: -0.12,
    walk: 0.18,
    hit_by_pitch: 0.0,
    single: 0.02,
    double: 0.10,
    triple: 0.10,
    homerun: 0.18,
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Versus<T> {
    pub left: T,
    pub right: T,
}

impl<T> Versus<T> {
    pub fn from_fn(make: impl Fn(Hand) -> T) -> Self {
        Self { left: make(Hand::Left), right: make(Hand::Right) }
    }

    pub fn map<U>(self, change: impl Fn(T) -> U) -> Versus<U> {
        Versus { left: change(self.left), right: change(self.right) }
    }
}

/// How the season's turns at bat divide by hand.
pub struct Platoons {
    left_pitchers: f64,
    left_batters: f64,
    right_batters: f64,
}

impl Platoons {
    pub fn of(survey: &Survey) -> Self {
        let (mut left_pitchers, mut batters) = (0.0, [0.0; 3]);
        for player in &survey.players {
            batters[bats(player.stats) as usize] += player.total.batting.pa();
            if throws(player.stats) == Hand::Left {
                left_pitchers += player.total.pitching.batters();
            }
        }
        let share = |side: Bats| ratio(batters[side as usize], survey.majors.batting.pa());
        Self {
            left_pitchers: ratio(left_pitchers, survey.majors.pitching.batters()),
            left_batters: share(Bats::Left),
            right_batters: share(Bats::Right),
        }
    }

    pub fn batter(&self, card: Rates, bats: Bats, pitcher: Hand) -> Rates {
        let usually = match bats {
            Bats::Left => 1.0 - self.left_pitchers,
            Bats::Right => self.left_pitchers,
            Bats::Both => 1.0,
        };
        tilt(card, bats.against(pitcher) != pitcher, usually)
    }

    pub fn pitcher(&self, card: Rates, throws: Hand, batter: Hand) -> Rates {
        let same_hand = if throws == Hand::Left { self.left_batters } else { self.right_batters };
        tilt(card, batter != throws, 1.0 - same_hand)
    }
}

fn tilt(card: Rates, batter_has_edge: bool, usually: f64) -> Rates {
    card + card * GAP * (f64::from(batter_has_edge) - usually)
}

pub fn bats(player: &PlayerStats) -> Bats {
    match player.bats {
        Handedness::Left => Bats::Left,
        Handedness::Right => Bats::Right,
        Handedness::Both => Bats::Both,
    }
}

pub fn throws(player: &PlayerStats) -> Hand {
    if player.throws == Handedness::Left { Hand::Left } else { Hand::Right }
}
