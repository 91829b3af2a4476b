//! How far a card's hits and outs move the runners.
//!
//! Two teams with the same hits and walks need not score alike, and two eras differ more: men once
//! ran into outs that no column counts. So the runs that these rules would make of a line are
//! estimated, and the gap to the real runs is closed by moving runners further or less far.

use super::arithmetic::ratio;
use super::running::caught_stealing;
use super::statistics::{BattingStats, League, Stint};
use super::survey::Survey;

/// The share of runs that the least advancement takes away, and that the most adds.
const LEAST: f64 = 0.075;
const MOST: f64 = 0.12;
/// How much of a team's own gap is closed. The rest is taken to be luck.
const TEAMS_OWN: f64 = 0.8;
/// The share of errors that put a batter on base.
const ERRORS_THAT_REACH: f64 = 0.85;
/// What the extra-inning runner multiplies runs by.
const EXTRA_INNING_RUNNER: f64 = 1.008;
const OUTS_A_GAME: f64 = 26.8;

/// By team, from -1 for station to station, through 0 for the usual, to 1 for all that a ball allows.
pub struct Advancement {
    batting: Vec<f64>,
    pitching: Vec<f64>,
}

impl Advancement {
    pub fn of(survey: &Survey) -> Self {
        let teams = &survey.stats.teams;
        let majors = survey.majors.batting.pa();
        let errors = ratio(survey.majors.errors(), majors);
        let double_plays = ratio(teams.iter().map(|team| team.double_plays).sum(), majors);
        let bonus = if survey.has_extra_inning_runner() { EXTRA_INNING_RUNNER } else { 1.0 };
        let gap = |runs: f64, games: f64, line: BattingStats, errors: f64, double_plays: f64| {
            let estimate = bonus * games * runs_a_game(&line, errors, double_plays);
            if estimate > 0.0 { runs / estimate - 1.0 } else { 0.0 }
        };

        let scored = teams.iter().zip(&survey.teams).enumerate().map(|(index, (team, total))| {
            let league = &survey.league(survey.league_of(index)).all.batting;
            let line =
                BattingStats { cs: caught_stealing(&total.batting, league), ..total.batting };
            gap(team.runs, team.games, line, errors * line.pa(), double_plays * line.pa())
        });
        let allowed = teams.iter().zip(&survey.teams).map(|(team, total)| {
            let line = allowed_by(total, &survey.league(team.league).all);
            gap(team.runs_allowed, team.games, line, total.errors(), double_plays * line.pa())
        });
        let leagues = League::BOTH.map(|league| {
            let league = survey.league(league);
            let line = &league.all.batting;
            let line = BattingStats { cs: caught_stealing(line, line), ..*line };
            gap(line.r, league.games, line, league.all.errors(), league.double_plays)
        });
        Self {
            batting: settings(survey, scored.collect(), leagues),
            pitching: settings(survey, allowed.collect(), leagues),
        }
    }

    pub fn batting(&self, team: usize) -> f64 {
        self.batting[team]
    }

    pub fn pitching(&self, team: usize) -> f64 {
        self.pitching[team]
    }
}

/// Every card closes its league's gap. A team's own counts twice, as only half the rolls see it.
fn settings(survey: &Survey, gaps: Vec<f64>, leagues: [f64; 2]) -> Vec<f64> {
    let setting = |team: usize| {
        let league = survey.league_of(team);
        let rivals =
            Vec::from_iter((0..gaps.len()).filter(|&other| survey.league_of(other) == league));
        let usual = rivals.iter().map(|&other| gaps[other]).sum::<f64>() / rivals.len() as f64;
        let common = leagues[league as usize].clamp(-LEAST, MOST);
        // As far up as down, so that the league's mean stays where it should.
        let room = (LEAST + common).min(MOST - common);
        let gap = common + (2.0 * TEAMS_OWN * (gaps[team] - usual)).clamp(-room, room);
        gap / if gap < 0.0 { LEAST } else { MOST }
    };
    (0..gaps.len()).map(setting).collect()
}

/// David Smyth's Base Runs, with its weights fitted to these rules at the usual advancement.
fn runs_a_game(line: &BattingStats, errors: f64, double_plays: f64) -> f64 {
    let (reached, walks) = (ERRORS_THAT_REACH * errors, line.bb + line.hbp);
    let runners = line.h - line.hr + walks + reached - line.cs - double_plays;
    let advance = 0.83 * (line.singles() + reached)
        + 2.27 * line.double
        + 3.7 * line.triple
        + 2.05 * line.hr
        + 0.1 * walks
        + 1.33 * line.sb
        - 0.13 * line.so;
    let batters_out = line.ab + line.sf + line.sh - line.h - reached;
    let runs = runners * ratio(advance, advance + batters_out) + line.hr;
    OUTS_A_GAME * ratio(runs, batters_out + line.cs + double_plays)
}

/// A staff's line as its opponents' batting, with the league's share of all that is not recorded.
fn allowed_by(team: &Stint, league: &Stint) -> BattingStats {
    let (theirs, all) = (&team.pitching, &league.batting);
    let in_the_park = ratio(theirs.h - theirs.hr, all.h - all.hr);
    let share = ratio(theirs.batters(), all.pa());
    BattingStats {
        ab: theirs.batters() - theirs.bb - theirs.hbp - share * all.sh,
        h: theirs.h,
        double: in_the_park * all.double,
        triple: in_the_park * all.triple,
        hr: theirs.hr,
        bb: theirs.bb,
        so: theirs.so,
        hbp: theirs.hbp,
        sh: share * all.sh,
        sb: share * all.sb,
        cs: share * caught_stealing(all, all),
        ..BattingStats::default()
    }
}
