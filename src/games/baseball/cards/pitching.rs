//! A pitcher's ratings: his job, how long he lasts, and what he gives away.

use super::arithmetic::{nearest, ratio, shrunk};
use super::fielding::mishap_number;
use super::platoon::throws;
use super::statistics::PitchingStats;
use super::survey::{Player, Survey};
use crate::games::baseball::rules::team::{Endurance, Hand, Hold, Pitching, Role};

pub struct Staffs<'a> {
    survey: &'a Survey<'a>,
    /// The batters faced in the season's average start, and in its average game in relief.
    start: f64,
    relief: f64,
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
        Self { survey, start, relief }
    }

    pub fn rate(&self, player: &Player) -> Pitching {
        let (his, all) = (&player.total.pitching, &self.survey.majors.pitching);
        let expected = his.starts * self.start + his.relief_games() * self.relief;
        let stamina = shrunk(his.batters(), expected, 1.0, 30.0);
        // An outing can end early but not late, so he must be able to outlast his average one.
        let finishes =
            shrunk(his.complete_games, his.starts, ratio(all.complete_games, all.starts), 3.0);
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
            endurance: Endurance::clamped(nearest(
                self.start * stamina * (1.03 + 0.4 * finishes) + 1.0,
            )),
            relief_endurance: Endurance::clamped(nearest(self.relief * stamina * 1.22 + 0.5)),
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
