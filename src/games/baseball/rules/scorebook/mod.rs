//! What the official scorer hands in: the box score, and the game as a Retrosheet event file.

mod box_score;
mod decisions;
mod lines;
pub mod retrosheet;

use std::sync::Arc;

pub use box_score::{BoxScore, TeamBox};
pub use lines::{Batting, Fielding, Pitching, PitchingDecision};

use super::board::Board;
use super::rosters::Rosters;
use super::setup::Settings;
use super::team::{Lineup, LineupId};
use super::terms::{Base, BySide, Half, Outcome, Side};
use super::wire::{EndReason, Line, Play, Putout, Substitution};

/// A game as far as it has gone.
pub struct Scorebook<'a> {
    pub(super) rosters: Rosters<'a>,
    pub(super) team_names: BySide<&'a str>,
    pub(super) settings: &'a Settings,
    /// None until both sides have a lineup and the game has begun.
    pub(super) starters: Option<BySide<Lineup>>,
    /// As [`fair_copy`] leaves them.
    pub(super) plays: Vec<Arc<Play>>,
    /// Those made since the last play.
    pub(super) substitutions: &'a [Substitution],
    pub(super) board: &'a Board,
    pub(super) lines: &'a BySide<Line>,
    pub(super) reason: Option<EndReason>,
    pub(super) winner: Option<Side>,
}

/// The plays that count, with each run marked as earned or not by what is known in the end.
pub(super) fn fair_copy(rows: impl Iterator<Item = Arc<Play>>) -> Vec<Arc<Play>> {
    let mut plays: Vec<Arc<Play>> = Vec::new();
    for play in rows.filter(|play| !play.struck) {
        for verdict in &play.earned_after_all {
            let his =
                |play: &Play| play.runs.iter().position(|run| run.runner_id == verdict.runner_id);
            if let Some((run, earlier)) =
                plays.iter_mut().rev().find_map(|play| Some((his(play)?, play)))
            {
                Arc::make_mut(earlier).runs[run] = *verdict;
            }
        }
        plays.push(play);
    }
    plays
}

impl Scorebook<'_> {
    /// Everyone's entry into the game and every change of position, the starters' first.
    fn appearances(&self) -> impl Iterator<Item = Substitution> {
        let made = self.plays.iter().flat_map(|play| &play.substitutions).chain(self.substitutions);
        self.starts().chain(made.copied())
    }

    fn starts(&self) -> impl Iterator<Item = Substitution> {
        let lineups = self.starters.iter().flat_map(|lineups| [&lineups.away, &lineups.home]);
        lineups.flat_map(|lineup| lineup.slots().zip(0..)).map(|(slot, place)| Substitution {
            out_id: slot.lineup_id,
            in_id: slot.lineup_id,
            position: slot.position,
            batting_order: (place < 9).then_some(place),
        })
    }

    fn half_innings(&self) -> impl Iterator<Item = &[Arc<Play>]> {
        self.plays.chunk_by(|one, next| one.half_inning() == next.half_inning())
    }
}

/// A man who was on base as a play began.
#[derive(Clone, Copy)]
struct Runner {
    id: LineupId,
    from: Base,
    /// None if he did not last the play.
    to: Option<Base>,
}

impl Play {
    fn half_inning(&self) -> (u16, Half) {
        (self.inning, self.half)
    }

    fn is_correction(&self) -> bool {
        self.outcome == Outcome::Correction
    }

    /// Lead runner first.
    fn runners(&self) -> impl Iterator<Item = Runner> + use<> {
        let bases = [
            (self.on_third_id, Base::Third, self.on_third_final),
            (self.on_second_id, Base::Second, self.on_second_final),
            (self.on_first_id, Base::First, self.on_first_final),
        ];
        bases.into_iter().filter_map(|(id, from, to)| Some(Runner { id: id?, from, to }))
    }

    /// The out of a runner who was caught stealing. A pickoff is not one.
    pub fn caught_stealing(&self) -> Option<&Putout> {
        let is_running = self.outcome == Outcome::CaughtStealing
            || (self.outcome == Outcome::Strikeout && self.batter_final.is_none());
        self.putouts.iter().find(|out| is_running && out.from_base != Base::Plate)
    }

    /// A third strike that gets away, with no error, is one too.
    fn is_wild_pitch(&self) -> bool {
        self.outcome == Outcome::WildPitch
            || (self.outcome == Outcome::Strikeout
                && self.batter_final.is_some()
                && self.error_by.is_none())
    }

    fn score(&self) -> BySide<u16> {
        BySide { away: self.away_score, home: self.home_score }
    }
}
