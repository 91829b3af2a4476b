//! Where a manager of the time batted each man, as far as his line gives it away.
//!
//! Each place down the order comes up less often. The first scores more than he drives in, and the
//! fourth the reverse. So no rule of thumb is needed for any era.

use super::arithmetic::ratio;
use super::statistics::{BattingStats, Stint};

/// The turns a game that one place in the order has over the next.
const TURNS_A_PLACE: f64 = 0.11;
const TURNS_OFF_THE_BENCH: f64 = 1.1;
// What each place asks for, for one usual difference between hitters.
const HITTING: [f64; 9] = [0.4, 0.5, 1.2, 1.1, 0.7, 0.3, 0.0, -0.3, -0.4];
const SPEED: [f64; 9] = [0.7, 0.35, 0.05, -0.1, -0.1, -0.05, -0.1, -0.15, 0.1];
const DRIVING_IN: [f64; 9] = [-1.0, -0.5, 0.3, 0.9, 0.7, 0.4, 0.2, 0.0, -0.3];
const CATCHING: [f64; 9] = [-3.0, -0.8, -0.3, 0.0, 0.0, 0.2, 0.4, 0.5, 0.2];

/// How well he suits each place, on a team with this line in this many games.
pub fn places(his: &Stint, is_catcher: bool, team: &BattingStats, games: f64) -> [f64; 9] {
    let line = &his.batting;
    // A few good days do not earn a place at the top.
    let trust = line.pa() / (line.pa() + 80.0);
    let against_team = |figure: fn(&BattingStats) -> f64, usual_difference: f64| {
        trust * (figure(line) - figure(team)) / usual_difference
    };
    let hitting = against_team(|line| line.on_base() + line.slugging(), 0.1) - (1.0 - trust);
    let speed = against_team(|line| ratio(line.sb, line.times_on_first()), 0.08);
    let driving_in = against_team(|line| ratio(line.rbi - line.r, line.pa()), 0.03);

    let starts = if his.appearances.starts > 0.0 { his.appearances.starts } else { his.games() };
    let turns = ratio(line.pa() - TURNS_OFF_THE_BENCH * (his.games() - starts), starts);
    let seen = (3.6 - (turns - ratio(team.pa(), 9.0 * games)) / TURNS_A_PLACE).clamp(-0.5, 8.5);
    std::array::from_fn(|place| {
        HITTING[place] * hitting
            + SPEED[place] * speed
            + DRIVING_IN[place] * driving_in
            + CATCHING[place] * f64::from(is_catcher)
            - 0.2 * trust * (place as f64 - seen).powi(2)
    })
}
