//! How often a batter's turn ends in each way other than an out in play.

use std::ops::{Add, AddAssign, Mul, Sub};

use super::statistics::{BattingStats, PitchingStats};
use super::survey::ratio;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rates {
    pub strikeout: f64,
    pub walk: f64,
    pub hit_by_pitch: f64,
    pub single: f64,
    pub double: f64,
    pub triple: f64,
    pub homerun: f64,
}

impl Rates {
    /// Sacrifice bunts are left out, as they are from AVG and OBP: the cards do not settle them.
    pub fn of_batting(line: &BattingStats) -> Self {
        let counts = Self {
            strikeout: line.so,
            walk: line.bb,
            hit_by_pitch: line.hbp,
            single: line.singles(),
            double: line.double,
            triple: line.triple,
            homerun: line.hr,
        };
        counts * ratio(1.0, line.pa() - line.sh)
    }

    /// Doubles and triples allowed are not recorded, so hits in the park divide as the `league`'s do.
    pub fn of_pitching(line: &PitchingStats, league: Self) -> Self {
        let in_the_park = ratio(line.h - line.hr, league.single + league.double + league.triple);
        let counts = Self {
            strikeout: line.so,
            walk: line.bb,
            hit_by_pitch: line.hbp,
            homerun: line.hr,
            ..league * in_the_park
        };
        counts * ratio(1.0, line.batters())
    }

    pub fn zip(self, other: Self, join: impl Fn(f64, f64) -> f64) -> Self {
        Self {
            strikeout: join(self.strikeout, other.strikeout),
            walk: join(self.walk, other.walk),
            hit_by_pitch: join(self.hit_by_pitch, other.hit_by_pitch),
            single: join(self.single, other.single),
            double: join(self.double, other.double),
            triple: join(self.triple, other.triple),
            homerun: join(self.homerun, other.homerun),
        }
    }

    pub fn hits(self) -> f64 {
        self.single + self.double + self.triple + self.homerun
    }

    pub fn total(self) -> f64 {
        self.strikeout + self.walk + self.hit_by_pitch + self.hits()
    }

    /// The nearest that a card can print, with `room` of it to fill. Extra-base hits that it cannot
    /// take away come off the next lesser hit, and strikeouts give way on a card that overflows.
    pub fn printable(mut self, room: f64) -> Self {
        self.double += self.triple.min(0.0) + self.homerun.min(0.0);
        self.single += self.double.min(0.0);
        self = self.zip(Self::default(), f64::max);
        self.strikeout = (self.strikeout - (self.total() - room).max(0.0)).max(0.0);
        self * ratio(room, self.total()).min(1.0)
    }
}

impl Add for Rates {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.zip(other, f64::add)
    }
}

impl AddAssign for Rates {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Rates {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip(other, f64::sub)
    }
}

impl Mul<f64> for Rates {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        self.zip(self, |rate, _| rate * factor)
    }
}

/// Each rate by its own factor.
impl Mul for Rates {
    type Output = Self;

    fn mul(self, factors: Self) -> Self {
        self.zip(factors, f64::mul)
    }
}
