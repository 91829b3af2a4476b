//! How far a card's hits and outs move the runners.
//!
//! Two teams with the same hits and walks need not score alike, and two eras differ more: men once
//! ran into outs that no column counts. So the runs that these rules would make of a line are
//! estimated, and the gap to the real runs is closed by moving runners further or less far.

use super::arithmetic::ratio;
use super::running::caught_stealing;
use super::statistics::{BattingStats, League, Stint};
use super::survey::Survey;

/// What each of the five settings that cards have shares for does to runs, from station to station
/// to all that a ball allows. Between the second and the fourth, the shares change evenly.
const RUNS_BY_SETTING: [f64; 5] = [-0.11, -0.028, 0.0, 0.034, 0.11];
/// A league's gap is multiplied by 1 and so many times its share of strikeouts: with fewer balls in
/// play, a setting does less.
const CORRECTION_BY_STRIKEOUTS: f64 = 2.5;
/// The further a league is from the usual setting, the further its teams may be from the league.
const SPREAD_BY_DISTANCE: f64 = 1.5;
/// The share of errors that put a batter on base.
const ERRORS_THAT_REACH: f64 = 0.78;
/// What the estimate is multiplied by in the seasons of the extra-inning runner.
const EXTRA_INNING_RUNNER: f64 = 0.985;
/// A league whose games had fewer outs than this played some of seven innings, or stopped for dark.
/// Ours have nine, so its runners are held back by this much more for each out that it lacked.
const FEWEST_OUTS_A_GAME: f64 = 26.5;
const RUNS_A_MISSING_OUT: f64 = 0.025;
const OUTS_A_GAME: f64 = 27.1;

/// By team.
pub struct Advancement {
    batting: Vec<Setting>,
    pitching: Vec<Setting>,
}

/// The share of runs to add to what the usual advancement gives.
#[derive(Clone, Copy)]
pub struct Setting(f64);

impl Setting {
    /// From something's values at the five settings.
    pub fn between(self, values: [f64; 5]) -> f64 {
        let upper = RUNS_BY_SETTING[1..4].partition_point(|&runs| runs < self.0) + 1;
        let (below, above) = (RUNS_BY_SETTING[upper - 1], RUNS_BY_SETTING[upper]);
        let along = ((self.0 - below) / (above - below)).clamp(0.0, 1.0);
        values[upper - 1] + along * (values[upper] - values[upper - 1])
    }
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
            let strikeouts = ratio(league.all.pitching.so, line.pa());
            let missing_outs =
                (FEWEST_OUTS_A_GAME - ratio(league.all.pitching.outs, league.games)).max(0.0);
            let gap = gap(line.r, league.games, line, league.all.errors(), league.double_plays);
            (1.0 + CORRECTION_BY_STRIKEOUTS * strikeouts) * gap - RUNS_A_MISSING_OUT * missing_outs
        });
        Self {
            batting: settings(survey, scored.collect(), leagues),
            pitching: settings(survey, allowed.collect(), leagues),
        }
    }

    pub fn batting(&self, team: usize) -> Setting {
        self.batting[team]
    }

    pub fn pitching(&self, team: usize) -> Setting {
        self.pitching[team]
    }
}

/// Every card closes its league's gap. A team's own counts twice, as only half the rolls see it.
fn settings(survey: &Survey, gaps: Vec<f64>, leagues: [f64; 2]) -> Vec<Setting> {
    let [least, .., most] = RUNS_BY_SETTING;
    let setting = |team: usize| {
        let league = survey.league_of(team);
        let rivals =
            Vec::from_iter((0..gaps.len()).filter(|&other| survey.league_of(other) == league));
        let usual = rivals.iter().map(|&other| gaps[other]).sum::<f64>() / rivals.len() as f64;
        let common = leagues[league as usize].clamp(least, most);

        // As far up as down, so that the league's mean stays where it should. In a league at the
        // usual setting, no team leaves the even part of the scale.
        let room = (common - least)
            .min(most - common)
            .min(common.abs() * SPREAD_BY_DISTANCE - RUNS_BY_SETTING[1]);
        Setting(common + (2.0 * (gaps[team] - usual)).clamp(-room, room))
    };
    (0..gaps.len()).map(setting).collect()
}

/// David Smyth's Base Runs, with its weights fitted to these rules at the usual advancement.
fn runs_a_game(line: &BattingStats, errors: f64, double_plays: f64) -> f64 {
    let (reached, walks) = (ERRORS_THAT_REACH * errors, line.bb + line.hbp);
    let runners = line.h - line.hr + walks + reached - line.cs - double_plays;
    let advance = 0.875 * (line.singles() + reached)
        + 2.03 * line.double
        + 3.32 * line.triple
        + 1.836 * line.hr
        + 0.142 * walks
        + 1.11 * line.sb
        - 0.655 * line.sh;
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
