//! Position ratings. Errors are on record; range and arms are estimates from plays made.

use std::collections::BTreeMap;

use super::arithmetic::{nearest, ratio, shrunk};
use super::chances::CHANCES;
use super::rates::Rates;
use super::statistics::{FieldingStats, Post, Stint};
use super::survey::{Player, Survey};
use crate::games::baseball::rules::charts::{Charts, RangeResult};
use crate::games::baseball::rules::team::{Arm, D20Number, ErrorRating, Fielding, Range, Running};
use crate::games::baseball::rules::terms::Position;

/// The batters that a team faces in the full season that an error rating speaks of.
const SEASON: f64 = 6000.0;
/// A centre fielder's putouts, and a corner outfielder's, against the mean of the three.
const CENTER_PLAYS: f64 = 1.16;
const CORNER_PLAYS: f64 = 0.92;
/// The share of batters who come up with a man on.
const MEN_ON: f64 = 0.47;

pub struct Defense {
    ratings: Vec<BTreeMap<Position, Fielding>>,
    passed_balls: Vec<D20Number>,
    x_check_hits: Vec<Rates>,
}

/// A player's season at one post, beside what an average fielder would have done in his place.
#[derive(Default)]
struct Record {
    line: FieldingStats,
    /// The batters who came up while he stood there.
    batters: f64,
    expected_plays: f64,
    /// Summed over those batters: how much less often than usual a ball in play was a hit.
    hits_saved: f64,
}

impl Defense {
    pub fn rate(survey: &Survey) -> Self {
        let charts = Charts::bundled();
        let rate = |player: &Player| {
            let plays =
                |at: &&Position| player.stats.stints.iter().any(|s| games_at(s, **at) > 0.0);
            let rated = Position::FIELD.iter().filter(plays);
            rated
                .map(|&at| (at, Record::of(survey, player, at).rate(survey, at, &charts)))
                .collect()
        };
        let ratings: Vec<BTreeMap<_, _>> = survey.players.iter().map(rate).collect();

        let hits = Vec::from_iter(Position::FIELD.iter().map(|&at| {
            [1, 2, 3, 4, 5].map(|range| chart_hits(&charts, at, Range::clamped(range)))
        }));
        let mut x_check_hits = vec![Rates::default(); survey.teams.len()];
        for (player, ratings) in survey.players.iter().zip(&ratings) {
            for (&at, rating) in ratings {
                for stint in &player.stats.stints {
                    let his = hits[at as usize][rating.range.get() as usize - 1];
                    x_check_hits[stint.team] += his * share_of_season(survey, stint, at);
                }
            }
        }
        let passed_balls =
            survey.players.iter().map(|player| passed_ball(survey, player)).collect();
        Self { ratings, passed_balls, x_check_hits }
    }

    pub fn ratings(&self, player: usize) -> &BTreeMap<Position, Fielding> {
        &self.ratings[player]
    }

    pub fn passed_ball(&self, player: usize) -> D20Number {
        self.passed_balls[player]
    }

    /// The share of a pitcher's card that X-checks turn into hits, with this team in the field.
    pub fn x_check_hits(&self, team: usize) -> Rates {
        self.x_check_hits[team]
    }
}

/// The share of his team's season that he spent at a position: by innings, or else by games.
pub fn share_of_season(survey: &Survey, stint: &Stint, position: Position) -> f64 {
    let (team, post) = (&survey.teams[stint.team], post_of(position));
    let (his, all) = (stint.at(post), team.at(post));
    let share = match post {
        Post::Pitcher => ratio(stint.pitching.outs, team.pitching.outs),
        _ if all.outs > team.pitching.outs / 2.0 => his.outs / all.outs,
        _ => ratio(his.games, all.games),
    };
    match post {
        Post::Outfield => 3.0 * share * ratio(games_at(stint, position), outfield_games(stint)),
        _ => share,
    }
}

impl Record {
    /// The three outfield positions share one record.
    fn of(survey: &Survey, player: &Player, position: Position) -> Self {
        let post = post_of(position);
        let positions = if position.is_outfield() { Position::OUTFIELD } else { &[position] };
        let mut record = Self { line: *player.total.at(post), ..Self::default() };
        for stint in &player.stats.stints {
            let team = &survey.teams[stint.team];
            let league = &survey.league(survey.league_of(stint.team)).all;
            let usual_plays =
                plays(post, league.at(post)) * ratio(work(post, team), work(post, league));
            for &at in positions {
                let share = share_of_season(survey, stint, at);
                let batters = share * team.pitching.batters();
                record.batters += batters;
                record.hits_saved += batters * (hits_in_play(league) - hits_in_play(team));
                record.expected_plays += match at {
                    Position::CenterField => share * usual_plays * CENTER_PLAYS / 3.0,
                    _ if at.is_outfield() => share * usual_plays * CORNER_PLAYS / 3.0,
                    _ => share * usual_plays,
                };
            }
        }
        record
    }

    fn rate(&self, survey: &Survey, position: Position, charts: &Charts) -> Fielding {
        let post = post_of(position);
        let all = survey.majors.at(post);
        let batters =
            survey.majors.pitching.batters() * if position.is_outfield() { 3.0 } else { 1.0 };
        let errors = shrunk(self.line.e, self.batters, all.e / batters, 1500.0);
        let error = ErrorRating::clamped(nearest(errors * SEASON));
        let assists = shrunk(self.line.a, self.batters, all.a / batters, 3000.0);
        let assists = if all.a > 0.0 { assists / (all.a / batters) - 1.0 } else { 0.0 };
        let arm = match post {
            Post::Catcher if all.cs > 0.0 => {
                let usual = all.cs / (all.cs + all.sb);
                20.0 * (shrunk(self.line.cs, self.line.cs + self.line.sb, usual, 40.0) - usual)
            }
            Post::Catcher => 8.0 * assists,
            Post::Outfield => 7.0 * assists,
            _ => 0.0,
        };
        Fielding {
            range: self.range(position, arm),
            error: error.min(charts.top_error_rating(position)),
            arm: Arm::clamped(-nearest(arm)),
        }
    }

    /// From his own plays, and from how well his team turned balls in play into outs.
    fn range(&self, position: Position, arm: f64) -> Range {
        let post = post_of(position);
        let made = shrunk(plays(post, &self.line), self.expected_plays, 1.0, 120.0) - 1.0;
        let own = match post {
            // His assists are mostly throws, so they say no more than his arm does.
            Post::Catcher => 0.5 * arm,
            Post::Pitcher | Post::First => 9.0 * made,
            _ => 15.0 * made,
        };
        let team = 35.0 * self.hits_saved / (self.batters + 1000.0);
        let steps = if position == Position::CenterField { -0.2 } else { 0.0 } + own + team;
        Range::clamped(3 - nearest(steps))
    }
}

fn passed_ball(survey: &Survey, player: &Player) -> D20Number {
    let usual = ratio(survey.majors.at(Post::Catcher).pb, survey.majors.pitching.batters());
    let record = Record::of(survey, player, Position::Catcher);
    mishap_number(shrunk(record.line.pb, record.batters, usual, 1500.0))
}

/// The number for something that happens at this rate a batter: one d20 in twenty checks for it.
pub fn mishap_number(rate: f64) -> D20Number {
    D20Number::clamped(nearest(400.0 * rate / MEN_ON))
}

/// The hits in one column of a position's chart, as a share of a pitcher's card.
fn chart_hits(charts: &Charts, position: Position, range: Range) -> Rates {
    let mut hits = Rates::default();
    for d20 in 1..=20 {
        match charts.range_result(position, range, d20) {
            RangeResult::Si1 | RangeResult::Si2 => hits.single += 1.0,
            RangeResult::Speed => hits.single += f64::from(Running::default().get()) / 20.0,
            RangeResult::Do2 | RangeResult::Do3 => hits.double += 1.0,
            RangeResult::Tr3 => hits.triple += 1.0,
            _ => {}
        }
    }
    hits * (f64::from(position.x_chances()) / CHANCES / 20.0)
}

fn plays(post: Post, line: &FieldingStats) -> f64 {
    if post == Post::Outfield { line.po } else { line.a }
}

/// A measure of the balls that came this post's way: half all outs in play, and half those on the
/// ground or in the air, since some staffs give up more grounders than others.
fn work(post: Post, team: &Stint) -> f64 {
    let like_his = match post {
        Post::Outfield => team.at(post).po,
        _ => [Post::Second, Post::Third, Post::Short].iter().map(|&post| team.at(post).a).sum(),
    };
    (like_his * (team.pitching.outs - team.pitching.so).max(0.0)).sqrt()
}

fn hits_in_play(team: &Stint) -> f64 {
    let line = &team.pitching;
    ratio(line.h - line.hr, line.outs - line.so + line.h - line.hr)
}

fn games_at(stint: &Stint, position: Position) -> f64 {
    let games = stint.at(post_of(position)).games;
    match position {
        // An outfielder whose games were not told apart played all three alike.
        _ if position.is_outfield() && split_games(stint) == 0.0 => games / 3.0,
        Position::LeftField => stint.appearances.left,
        Position::CenterField => stint.appearances.center,
        Position::RightField => stint.appearances.right,
        _ => games,
    }
}

fn outfield_games(stint: &Stint) -> f64 {
    Position::OUTFIELD.iter().map(|&at| games_at(stint, at)).sum()
}

fn split_games(stint: &Stint) -> f64 {
    stint.appearances.left + stint.appearances.center + stint.appearances.right
}

fn post_of(position: Position) -> Post {
    match position {
        Position::Pitcher => Post::Pitcher,
        Position::Catcher => Post::Catcher,
        Position::FirstBase => Post::First,
        Position::SecondBase => Post::Second,
        Position::ThirdBase => Post::Third,
        Position::Shortstop => Post::Short,
        _ => Post::Outfield,
    }
}
