//! A pitcher's ratings: his job, how long he lasts, and what he gives away.

use super::arithmetic::{nearest, ratio, shrunk};
use super::fielding::mishap_number;
use super::platoon::throws;
use super::statistics::PitchingStats;
use super::survey::{Player, Survey};
use crate::games::baseball::rules::team::{Endurance, Hand, Hold, Pitching, Role};
use crate::games::baseball::rules::{A_WORKHORSE, PATIENCE_A_RUN};

/// In batters.
const MOST_CORRECTION: f64 = 16.0;
/// Nobody finishes a game on this much patience.
const TOO_FEW: f64 = 24.0;
/// What the highest endurance gives.
const MOST_PATIENCE: f64 = 72.0;

pub struct Staffs<'a> {
    survey: &'a Survey<'a>,
    /// The batters faced in the season's average start, and in its average game in relief.
    start: f64,
    relief: f64,
    /// Added to every starter's endurance, so that the season has its complete games.
    correction: f64,
}

impl<'a> Staffs<'a> {
    /// Lahman does not split a pitcher's batters between starts and relief, so the two averages are
    /// those that best explain every pitcher's total, by least squares.
    pub fn of(survey: &'a Survey<'a>) -> Self {
        let sum = |term: fn(&PitchingStats) -> f64| -> f64 {
            let lines = survey.players.iter().map(|player| &player.total.pitching);
            lines.map(|line| ratio(term(line), line.games)).sum()
        };
        let ss = sum(|line| line.starts * line.starts);
        let sr = sum(|line| line.starts * line.relief_games());
        let rr = sum(|line| line.relief_games() * line.relief_games());
        let sb = sum(|line| line.starts * line.batters());
        let rb = sum(|line| line.relief_games() * line.batters());
        let relief = ratio(ss * rb - sr * sb, ss * rr - sr * sr).clamp(3.0, 15.0);
        let all = &survey.majors.pitching;
        let start = ratio(all.batters() - relief * all.relief_games(), all.starts).max(relief);
        let mut staffs = Self { survey, start, relief, correction: 0.0 };
        staffs.correction = staffs.correction_for(all.complete_games);
        staffs
    }

    /// By halving, since more endurance always finishes more games.
    fn correction_for(&self, complete_games: f64) -> f64 {
        let starters =
            self.survey.players.iter().filter(|player| player.total.pitching.starts > 0.0);
        let starters = Vec::from_iter(starters.map(|player| {
            (player.total.pitching.starts, self.patience(player), self.needed_to_finish(player))
        }));
        let (mut least, mut most) = (-MOST_CORRECTION, MOST_CORRECTION);
        for _ in 0..12 {
            let correction = f64::midpoint(least, most);
            let finished = starters.iter().map(|&(starts, patience, needed)| {
                starts * chance_to_finish(patience + correction, needed)
            });
            *if finished.sum::<f64>() < complete_games { &mut least } else { &mut most } =
                correction;
        }
        f64::midpoint(least, most)
    }

    /// His outings' length, as a multiple of the usual.
    fn stamina(&self, his: &PitchingStats) -> f64 {
        shrunk(his.batters(), his.starts * self.start + his.relief_games() * self.relief, 1.0, 30.0)
    }

    /// The batters that a manager gives him, before any run scores. It is
    /// enough for his usual start where few are completed, and for his complete games where many are.
    fn patience(&self, player: &Player) -> f64 {
        let (his, all) = (&player.total.pitching, &self.survey.majors.pitching);
        // A long reliever's outings are long for a reliever, and no longer than a starter's.
        let most = if his.starts < his.relief_games() { 1.0 } else { f64::INFINITY };
        let usual_start = self.start * self.stamina(his).min(most) * self.patience_a_batter(his);
        let finishes =
            shrunk(his.complete_games, his.starts, ratio(all.complete_games, all.starts), 4.0);
        let to_finish = patience_to_finish(finishes.min(0.95), self.needed_to_finish(player));
        usual_start + (to_finish - usual_start) * (finishes * 6.0).min(1.0)
    }

    /// What each batter takes from his manager's patience, with the runs that come of it.
    fn patience_a_batter(&self, his: &PitchingStats) -> f64 {
        let all = &self.survey.majors.pitching;
        let runs = shrunk(his.r, his.batters(), ratio(all.r, all.batters()), 100.0);
        1.0 + f64::from(PATIENCE_A_RUN) * runs
    }

    /// The patience with which he would complete half of his starts.
    fn needed_to_finish(&self, player: &Player) -> f64 {
        let (his, all) = (&player.total.pitching, &self.survey.majors.pitching);
        let batters_an_out = shrunk(his.batters(), his.outs, ratio(all.batters(), all.outs), 70.0);
        let is_batted_for = !self.survey.league(player.league).has_designated_hitter();
        (26.1 * batters_an_out * self.patience_a_batter(his) + 1.7 * f64::from(is_batted_for))
            .max(TOO_FEW + 1.0)
    }

    pub fn rate(&self, player: &Player) -> Pitching {
        let (his, all) = (&player.total.pitching, &self.survey.majors.pitching);
        let mishap = |count: fn(&PitchingStats) -> f64, weight| {
            mishap_number(shrunk(
                count(his),
                his.batters(),
                ratio(count(all), all.batters()),
                weight,
            ))
        };
        Pitching {
            role: self.role(player),
            endurance: endurance_for(self.patience(player) + self.correction),
            relief_endurance: Endurance::clamped(nearest(
                self.relief * self.stamina(his) * 1.22 + 0.5,
            )),
            relief_games: his.relief_games() as u8,
            // Steals off a pitcher are not recorded. A left-hander faces first base.
            hold: Hold::clamped(if throws(player.stats) == Hand::Left { -1 } else { 0 }),
            wild_pitch: mishap(|line| line.wp, 200.0),
            balk: mishap(|line| line.bk, 400.0),
        }
    }

    fn role(&self, player: &Player) -> Role {
        let his = &player.total.pitching;
        let team_saves = self.survey.teams[player.team].pitching.saves;
        if his.starts >= his.relief_games() {
            Role::Starter
        } else if his.saves >= 8.0 && his.saves >= team_saves / 3.0 {
            Role::Closer
        } else {
            Role::Reliever
        }
    }
}

/// As simulated starts have it: the odds go by the cube of how `patience` and `needed` compare.
fn chance_to_finish(patience: f64, needed: f64) -> f64 {
    let odds = ((patience.clamp(TOO_FEW, MOST_PATIENCE) - TOO_FEW) / (needed - TOO_FEW)).powi(3);
    odds / (1.0 + odds)
}

fn patience_to_finish(chance: f64, needed: f64) -> f64 {
    TOO_FEW + (needed - TOO_FEW) * (chance / (1.0 - chance)).cbrt()
}

/// The endurance that gives a starter this much of his manager's patience.
fn endurance_for(patience: f64) -> Endurance {
    Endurance::clamped(nearest(patience - (patience - f64::from(A_WORKHORSE)).max(0.0) / 2.0))
}
