//! A pitcher's ratings: his job, how long he lasts, and what he gives away.

use super::arithmetic::{nearest, ratio, shrunk};
use super::fielding::mishap_number;
use super::platoon::throws;
use super::statistics::PitchingStats;
use super::survey::{Player, Survey};
use crate::games::baseball::rules::PATIENCE_A_RUN;
use crate::games::baseball::rules::team::{Endurance, Hand, Hold, Pitching, Role};

/// In batters.
const MOST_CORRECTION: f64 = 8.0;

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
        let margins = Vec::from_iter(starters.map(|player| {
            (player.total.pitching.starts, self.endurance(player) - self.needed_to_finish(player))
        }));
        let (mut least, mut most) = (-MOST_CORRECTION, MOST_CORRECTION);
        for _ in 0..12 {
            let correction = f64::midpoint(least, most);
            let finished = margins
                .iter()
                .map(|(starts, margin)| starts * chance_to_finish(margin + correction));
            *if finished.sum::<f64>() < complete_games { &mut least } else { &mut most } =
                correction;
        }
        f64::midpoint(least, most)
    }

    /// His outings' length, as a multiple of the usual.
    fn stamina(&self, his: &PitchingStats) -> f64 {
        shrunk(his.batters(), his.starts * self.start + his.relief_games() * self.relief, 1.0, 30.0)
    }

    /// Enough for his usual start where few are completed, and for his complete games where many are.
    fn endurance(&self, player: &Player) -> f64 {
        let (his, all) = (&player.total.pitching, &self.survey.majors.pitching);
        let usual_start = self.start * self.stamina(his) * self.patience_a_batter(his);
        let finishes =
            shrunk(his.complete_games, his.starts, ratio(all.complete_games, all.starts), 4.0);
        let to_finish =
            self.needed_to_finish(player) + margin_to_finish(finishes.clamp(0.01, 0.97));
        usual_start + (to_finish - usual_start) * (finishes * crate::tune("BL", 6.0)).min(1.0)
    }

    /// What each batter takes from his manager's patience, with the runs that come of it.
    fn patience_a_batter(&self, his: &PitchingStats) -> f64 {
        let all = &self.survey.majors.pitching;
        let runs = shrunk(his.r, his.batters(), ratio(all.r, all.batters()), 100.0);
        1.0 + f64::from(PATIENCE_A_RUN) * runs
    }

    /// The endurance with which he would complete half of his starts.
    fn needed_to_finish(&self, player: &Player) -> f64 {
        let (his, all) = (&player.total.pitching, &self.survey.majors.pitching);
        let batters_an_out = shrunk(his.batters(), his.outs, ratio(all.batters(), all.outs), 70.0);
        let is_batted_for = !self.survey.league(player.league).has_designated_hitter();
        crate::tune("OUTS", 26.0) * batters_an_out * self.patience_a_batter(his)
            + crate::tune("PH", 1.0) * f64::from(is_batted_for)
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
            endurance: Endurance::clamped(nearest(self.endurance(player) + self.correction)),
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

/// The chance that a starter finishes, with this much more endurance than he needs on average.
/// It falls away faster below that, since no game is won in under 27 batters.
fn chance_to_finish(margin: f64) -> f64 {
    let odds = (margin / spread(margin)).exp();
    odds / (1.0 + odds)
}

fn margin_to_finish(chance: f64) -> f64 {
    let log_odds = (chance / (1.0 - chance)).ln();
    log_odds * spread(log_odds)
}

fn spread(side: f64) -> f64 {
    if side < 0.0 { crate::tune("SLO", 4.5) } else { crate::tune("SHI", 7.0) }
}
