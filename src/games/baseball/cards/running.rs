//! Ratings for the small game: running, stealing, bunting and the hit and run.

use super::arithmetic::{nearest, ratio, shrunk};
use super::statistics::BattingStats;
use super::survey::{Player, Survey};
use crate::games::baseball::rules::team::{D20Number, Grade, Running, Stealing};

/// Where nobody counted runners caught stealing, they are taken to have been safe this often, as
/// they were in the neighbouring years that were counted.
const UNCOUNTED_SUCCESS: f64 = 0.56;
/// What the average pitcher's hold takes off a runner's number.
const USUAL_HOLD: f64 = 0.3;
/// The sacrifices a turn of a batter who bunted whenever there was a call for it.
const SACRIFICES_IF_ALWAYS_ASKED: f64 = 0.113;
/// What being held on first takes off a runner's number.
const HELD: i32 = 2;

pub struct Basepaths<'a> {
    survey: &'a Survey<'a>,
}

impl<'a> Basepaths<'a> {
    pub fn of(survey: &'a Survey<'a>) -> Self {
        Self { survey }
    }

    /// From steals, triples and runs scored, each against the league's.
    pub fn running(&self, player: &Player) -> Running {
        let against_league =
            |count: fn(&BattingStats) -> f64, of: fn(&BattingStats) -> f64, weight| {
                self.relative(player, count, of, weight).max(0.05).ln()
            };
        let steals = against_league(|line| line.sb, BattingStats::times_on_first, 30.0);
        let triples = against_league(|line| line.triple, |line| line.double + line.triple, 25.0);
        let runs = against_league(|line| line.r - line.hr, |line| line.h - line.hr + line.bb, 80.0);
        let usual = if player.is_hitter { 13.3 } else { 10.5 };
        Running::clamped(nearest(usual + 1.2 * steals + 1.2 * triples + 4.0 * runs))
    }

    pub fn stealing(&self, player: &Player) -> Stealing {
        let (his, all) = (&player.total.batting, self.league(player));
        let success = match counted_caught_stealing(all) {
            true => shrunk(his.sb, his.sb + his.cs, all.sb / (all.sb + all.cs), 10.0),
            false => UNCOUNTED_SUCCESS,
        };
        let usual = if player.is_hitter { ratio(all.sb, all.times_on_first()) } else { 0.0 };
        let steals = shrunk(his.sb, his.times_on_first(), usual, 8.0);
        // The batters who find him on first with second open, for each time that he gets there.
        let chances_to_go = (2.4 - 3.6 * all.on_base() + 3.3 * ratio(all.sh, all.pa())).max(0.5);
        let goes = (steals / success / chances_to_go).min(0.9);
        let mut stealing = Stealing {
            jump: D20Number::clamped(nearest(2.0 + 50.0 * goes).min(19)),
            attempts: nearest(1000.0 * goes) as u16,
            ..Stealing::default()
        };
        let held = if stealing.is_usually_held() { HELD } else { 0 };
        stealing.safe = D20Number::clamped(nearest(20.0 * success + USUAL_HOLD) + held);
        stealing
    }

    /// Those who were asked to bunt are taken to have been good at it.
    pub fn bunting(&self, player: &Player) -> Grade {
        let bunts = self.relative(player, |line| line.sh, BattingStats::pa, 150.0);
        let grade = grade(bunts, [1.8, 1.0, 0.4]);
        if player.is_hitter { grade } else { grade.max(Grade::C) }
    }

    /// How often he bunts, in 1,000 turns that call for it.
    pub fn bunts(&self, player: &Player) -> u16 {
        let (his, league) = (&player.total.batting, self.survey.league(player.league));
        let peers = if player.is_hitter { &league.by_hitters } else { &league.by_pitchers };
        let usual =
            if player.is_hitter || peers.sh > 0.0 { ratio(peers.sh, peers.pa()) } else { 0.08 };
        let sacrifices = shrunk(his.sh, his.pa(), usual, 50.0);
        nearest(1000.0 * (sacrifices / SACRIFICES_IF_ALWAYS_ASKED).min(0.9)) as u16
    }

    pub fn hit_and_run(&self, player: &Player) -> Grade {
        let strikeouts = self.relative(player, |line| line.so, BattingStats::pa, 60.0);
        let average = self.relative(player, |line| line.h, |line| line.ab, 100.0);
        let knack = average - 0.3 * (strikeouts - 1.0);
        if player.is_hitter { grade(knack, [1.2, 1.05, 0.9]) } else { Grade::D }
    }

    /// His `count` for each `of`, as a multiple of his league's, shrunk by `weight` trials.
    fn relative(
        &self,
        player: &Player,
        count: fn(&BattingStats) -> f64,
        of: fn(&BattingStats) -> f64,
        weight: f64,
    ) -> f64 {
        let (his, all) = (&player.total.batting, self.league(player));
        match ratio(count(all), of(all)) {
            0.0 => 1.0,
            usual => shrunk(count(his), of(his), usual, weight) / usual,
        }
    }

    fn league(&self, player: &Player) -> &BattingStats {
        &self.survey.league(player.league).by_hitters
    }
}

fn counted_caught_stealing(league: &BattingStats) -> bool {
    league.cs > league.sb / 10.0
}

/// The runners of a `line` who were caught stealing, estimated if its league did not count them.
pub fn caught_stealing(line: &BattingStats, league: &BattingStats) -> f64 {
    if counted_caught_stealing(league) {
        line.cs
    } else {
        line.sb * (1.0 / UNCOUNTED_SUCCESS - 1.0)
    }
}

/// The first of A, B and C whose least score is reached, or else D.
fn grade(score: f64, least: [f64; 3]) -> Grade {
    let mut grades = [Grade::A, Grade::B, Grade::C].into_iter().zip(least);
    grades.find(|&(_, least)| score >= least).map_or(Grade::D, |(grade, _)| grade)
}
