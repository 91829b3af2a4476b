//! One player's part in a team's season.

use std::ops::Range;

use super::statistics::{Appearances, BattingStats, PitchingStats};

/// What one player did for this team.
#[derive(Clone, Debug)]
pub struct ClubMember {
    /// An index into the season's players.
    pub player: usize,
    pub is_pitcher: bool,
    pub is_hitter: bool,
    pub batting: BattingStats,
    pub pitching: PitchingStats,
    pub appearances: Appearances,
    /// The share of the season that he spent at each position from P to DH.
    pub shares: [f64; 10],
    /// The part of the season, from 0 to 1, for which he was this team's.
    pub spell: Range<f64>,
    /// How well he suits each place in the batting order. Only differences matter.
    pub places: [f64; 9],
}

impl ClubMember {
    /// The games that he came into as a hitter, a runner or a fielder.
    pub fn bench_games(&self) -> f64 {
        let Appearances { games, starts, .. } = self.appearances;
        let came_in = (games - starts - self.pitching.relief_games()).max(0.0);
        if self.is_hitter { came_in.min((games - self.batting.pa() / 5.0).max(0.0)) } else { 0.0 }
    }

    /// What a count of his would have been, had he been here all season.
    pub fn over_a_season(&self, count: f64) -> f64 {
        count / (self.spell.end - self.spell.start).max(0.02)
    }
}
