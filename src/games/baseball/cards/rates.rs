//! How often a batter's turn ends in each way other than an out in play.

use std::ops::{Add, AddAssign, Mul, Sub};

use super::arithmetic::ratio;
use super::statistics::{BattingStats, PitchingStats};
use super::survey::LeagueTotals;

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

/// For each sacrifice, the bunts that end some other way, and what those come to.
const OTHER_BUNTS: f64 = 0.65;
const BY_BUNTING: Rates = Rates { single: 0.37, strikeout: 0.07, ..Rates::NONE };

/// What the rules add to the cards' results, for each turn: through intentional walks, rare plays,
/// tired pitchers, held runners and a drawn-in infield.
const BY_THE_RULES: Rates =
    Rates { single: 0.0026, walk: 0.0006, double: 0.0002, strikeout: -0.0008, ..Rates::NONE };

/// The intentional walks ahead of each pitcher who bats.
const WALKS_TO_FACE_A_PITCHER: f64 = 0.043;

/// A batter's turns in which he did not bunt.
pub fn turns_on_cards(line: &BattingStats) -> f64 {
    (line.pa() - line.sh * (1.0 + OTHER_BUNTS)).max(0.0)
}

impl Rates {
    const NONE: Self = Self {
        strikeout: 0.0,
        walk: 0.0,
        hit_by_pitch: 0.0,
        single: 0.0,
        double: 0.0,
        triple: 0.0,
        homerun: 0.0,
    };

    /// What the cards must give for this line to come out, once bunts and the rules have added theirs.
    pub fn on_cards(line: &BattingStats, league: &LeagueTotals) -> Self {
        let pitchers_up = ratio(league.by_pitchers.pa(), league.all.batting.pa());
        let by_the_rules = Self {
            walk: BY_THE_RULES.walk + WALKS_TO_FACE_A_PITCHER * pitchers_up,
            ..BY_THE_RULES
        };
        let counts = Self {
            strikeout: line.so,
            walk: line.bb,
            hit_by_pitch: line.hbp,
            single: line.singles(),
            double: line.double,
            triple: line.triple,
            homerun: line.hr,
        };
        (counts - BY_BUNTING * line.sh) * ratio(1.0, turns_on_cards(line)) - by_the_rules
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
        self = self.zip(Self::NONE, f64::max);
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
