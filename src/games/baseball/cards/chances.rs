//! A grid's results as numbers, before they are given rows.

use serde::{Deserialize, Serialize};

use crate::games::baseball::rules::terms::{Outcome, Position};

pub const CHANCES: f64 = 108.0;
pub const X_CHANCES: f64 = 30.0;
/// The d20 cuts a chance into this many parts.
pub const FACES: u16 = 20;

/// Every outcome but the X-check, in the order in which a card lists them. Stored cards are in this
/// order too, so a change needs a new format version.
pub const OUTCOMES: [Outcome; 23] = {
    use Outcome::*;
    [
        Homerun,
        Triple,
        Double3,
        DoubleUncapped,
        Double2,
        Single2,
        SingleUncapped,
        Single1,
        Walk,
        HitByPitch,
        BallparkHomerun,
        BallparkSingle,
        Strikeout,
        GroundballA,
        GroundballB,
        GroundballC,
        FlyoutA,
        FlyoutB,
        FlyoutBq,
        FlyoutC,
        Lineout,
        LineoutMax,
        Popout,
    ]
};

/// Twentieths of a chance, which add up to about 108 chances.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chances {
    outcomes: [u16; OUTCOMES.len()],
    x_checks: [u16; 9],
}

impl Chances {
    /// From the chances out of 108 of each outcome, and of an X-check at each position.
    pub fn new(of: impl Fn(Outcome) -> f64, x_check: impl Fn(Position) -> f64) -> Self {
        let twentieths = |chances: f64| (chances * f64::from(FACES)).round() as u16;
        Self {
            outcomes: OUTCOMES.map(|outcome| twentieths(of(outcome))),
            x_checks: std::array::from_fn(|at| twentieths(x_check(Position::FIELD[at]))),
        }
    }

    pub fn outcomes(&self) -> impl Iterator<Item = (Outcome, u16)> {
        OUTCOMES.into_iter().zip(self.outcomes)
    }

    pub fn x_checks(&self) -> impl Iterator<Item = (Position, u16)> {
        Position::FIELD.iter().copied().zip(self.x_checks)
    }
}
