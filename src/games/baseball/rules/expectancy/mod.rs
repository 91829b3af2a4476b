//! The chance of winning from any point of a game, between two average teams.
//!
//! It rests on one table, of the runs that these rules give from each state of bases and outs. The
//! rest is adding and multiplying in a fixed order, which every machine does alike: play rows hold
//! the result, and a record must replay exactly.

pub mod forecast;
mod runs;
#[cfg(test)]
mod tests;

use std::array::from_fn;
use std::sync::LazyLock;

#[cfg(test)]
pub use runs::RunCounts;

use super::diamond::Diamond;
use super::plays::Upshot;
use super::setup::MOST_INNINGS;
use super::terms::{Base, BaseSet, Half, Outs, Side};

/// A longer lead counts as this one.
const LONGEST_LEAD: i32 = 30;
/// No half-inning brings a lead that is longer than this back under that one.
const SAFE_LEAD: i32 = LONGEST_LEAD + runs::MOST_RUNS as i32;

/// All that the chance of winning depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    /// The scheduled innings after this one.
    innings_left: u16,
    half: Half,
    /// Both halves of this inning begin with a man on second.
    has_extra_runner: bool,
    outs: Outs,
    bases: BaseSet,
    home_lead: i32,
}

impl Spot {
    pub fn of(diamond: Diamond) -> Self {
        let Diamond { board, settings, .. } = diamond;
        Self {
            innings_left: diamond.innings_left(),
            half: board.half,
            has_extra_runner: settings.extra_inning_runner
                && board.inning > settings.innings.into(),
            outs: board.outs,
            bases: board.occupied(),
            home_lead: board.lead(Side::Home),
        }
    }

    pub fn after(self, play: Upshot) -> Self {
        Self {
            outs: self.outs.plus(play.outs_made),
            bases: play.bases,
            home_lead: self.home_lead + to_home(self.half, play.runs.into()),
            ..self
        }
    }

    pub fn win_chance(self, side: Side) -> f64 {
        let home = HALVES.of(self).at(self.outs, self.bases, self.home_lead);
        if side == Side::Home { home } else { 1.0 - home }
    }
}

/// The home side's chance as a play's row shows it: 0 or 1 only once the game is over.
pub fn home_win_probability(diamond: Diamond) -> f64 {
    match diamond.winner() {
        Some(winner) => f64::from(winner == Side::Home),
        None => rounded(Spot::of(diamond).win_chance(Side::Home)).clamp(0.0001, 0.9999),
    }
}

/// To four places, since two choices often differ in the fourth.
pub fn rounded(chance: f64) -> f64 {
    (chance * 10_000.0).round().abs() / 10_000.0
}

/// What runs in this half do to the home side's lead.
fn to_home(half: Half, runs: i32) -> i32 {
    if half == Half::Bottom { runs } else { -runs }
}

/// The home side's chance at one break between half-innings, by its lead.
struct Break(Vec<f64>);

impl Break {
    fn from_fn(chance: impl Fn(i32) -> f64) -> Self {
        Self((-LONGEST_LEAD..=LONGEST_LEAD).map(chance).collect())
    }

    fn at(&self, lead: i32) -> f64 {
        self.0[(lead.clamp(-LONGEST_LEAD, LONGEST_LEAD) + LONGEST_LEAD) as usize]
    }

    /// The chance during the half-inning that ends at this break. A walk-off needs no rule of its
    /// own: the runs that it cuts short would not have changed the winner.
    fn before(&self, half: Half, outs: Outs, bases: BaseSet, lead: i32) -> f64 {
        let by_runs = (0..).zip(runs::chances(outs, bases));
        by_runs.map(|(runs, chance)| chance * self.at(lead + to_home(half, runs))).sum()
    }

    /// The break before this one, if the half between them begins with these men on.
    fn previous(&self, half: Half, bases: BaseSet) -> Self {
        Self::from_fn(|lead| self.before(half, Outs(0), bases, lead))
    }
}

/// The home side's chance all through one half-inning: by its lead, the outs and the bases.
struct HalfInning(Vec<[[f64; 8]; 4]>);

impl HalfInning {
    fn ending_at(end: &Break, half: Half) -> Self {
        let chance = |lead, outs: Outs, bases| match outs.retire_the_side() {
            true => end.at(lead),
            false => end.before(half, outs, bases, lead),
        };
        let with_lead = |lead| {
            from_fn(|outs| from_fn(|bases| chance(lead, Outs(outs as u8), BaseSet(bases as u8))))
        };
        Self((-SAFE_LEAD..=SAFE_LEAD).map(with_lead).collect())
    }

    fn at(&self, outs: Outs, bases: BaseSet, lead: i32) -> f64 {
        let with_lead = &self.0[(lead.clamp(-SAFE_LEAD, SAFE_LEAD) + SAFE_LEAD) as usize];
        with_lead[usize::from(outs.0)][usize::from(bases.0)]
    }
}

struct Halves {
    /// By the number of scheduled half-innings that follow.
    scheduled: Vec<HalfInning>,
    /// The top of an extra inning whose halves begin with a man on second.
    with_extra_runner: HalfInning,
}

static HALVES: LazyLock<Halves> = LazyLock::new(|| {
    // Extra innings treat both sides alike, with the runner or without, so a tie is an even chance.
    let mut end = Break::from_fn(|lead| f64::from(lead.signum() + 1) / 2.0);
    let middle = end.previous(Half::Bottom, BaseSet::from_iter([Base::Second]));
    let mut scheduled = Vec::new();
    for half in [Half::Bottom, Half::Top].repeat(MOST_INNINGS.into()) {
        scheduled.push(HalfInning::ending_at(&end, half));
        end = end.previous(half, BaseSet::default());
    }
    Halves { scheduled, with_extra_runner: HalfInning::ending_at(&middle, Half::Top) }
});

impl Halves {
    fn of(&self, spot: Spot) -> &HalfInning {
        match spot.half {
            Half::Top if spot.has_extra_runner => &self.with_extra_runner,
            half => {
                &self.scheduled[usize::from(spot.innings_left * 2) + usize::from(half == Half::Top)]
            }
        }
    }
}
