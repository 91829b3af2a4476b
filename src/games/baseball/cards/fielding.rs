//! Position ratings, and what a team's fielders do to its pitchers' cards.

use std::collections::BTreeMap;

use super::arithmetic::{nearest, ratio, shrunk};
use super::chances::CHANCES;
use super::glovework::Careers;
use super::playing_time::{has_played, post_of, share_of_season};
use super::range::{self, Candidate};
use super::rates::Rates;
use super::statistics::{Post, Stint};
use super::survey::{Player, Survey};
use crate::games::baseball::rules::charts::{Charts, RangeResult};
use crate::games::baseball::rules::team::{D20Number, ErrorRating, Fielding, Range, Running};
use crate::games::baseball::rules::terms::Position;

/// The batters that a team faces in the full season that an error rating speaks of.
const SEASON: f64 = 6000.0;
/// So many of a team's pitchers count as its regulars.
const ROTATION: usize = 5;
/// The share of batters who come up with a man on.
const MEN_ON: f64 = 0.47;

pub struct Defense {
    ratings: Vec<BTreeMap<Position, Fielding>>,
    passed_balls: Vec<D20Number>,
    x_check_hits: Vec<Rates>,
}

impl Defense {
    pub fn rate(survey: &Survey) -> Self {
        let (charts, careers) = (Charts::bundled(), Careers::of(survey));
        let mut ratings = vec![BTreeMap::new(); survey.players.len()];
        for &position in Position::FIELD {
            let plays_it = |(_, player): &(usize, &Player)| {
                player.stats.stints.iter().any(|stint| has_played(stint, position))
            };
            let players = Vec::from_iter(survey.players.iter().enumerate().filter(plays_it));
            let regulars = regulars(survey, position);
            let candidates = Vec::from_iter(players.iter().map(|&(index, player)| Candidate {
                work: careers.glovework(player, position),
                hits_saved: hits_saved(survey, player, position),
                is_regular: regulars.contains(&index),
            }));
            let ranges = range::grade(position, &candidates);
            for (((index, player), candidate), range) in
                players.into_iter().zip(candidates).zip(ranges)
            {
                let error =
                    error_rating(survey, player, position).min(charts.top_error_rating(position));
                let arm = range::arm(&candidate.work, position);
                ratings[index].insert(position, Fielding { range, error, arm });
            }
        }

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

/// Whoever played there most for each team.
fn regulars(survey: &Survey, position: Position) -> Vec<usize> {
    let mut by_team = vec![Vec::new(); survey.teams.len()];
    for (index, player) in survey.players.iter().enumerate() {
        for stint in player.stats.stints.iter().filter(|stint| has_played(stint, position)) {
            by_team[stint.team].push((share_of_season(survey, stint, position), index));
        }
    }
    let count = if position == Position::Pitcher { ROTATION } else { 1 };
    let busiest = by_team.into_iter().flat_map(|mut players| {
        players.sort_by(|a, b| b.0.total_cmp(&a.0));
        players.into_iter().take(count)
    });
    busiest.map(|(_, index)| index).collect()
}

/// The batters who came up while he stood there, with each team. The outfield counts as one.
fn batters_by_team(survey: &Survey, player: &Player, position: Position) -> Vec<(usize, f64)> {
    let positions = if position.is_outfield() { Position::OUTFIELD } else { &[position] };
    let batters = |stint: &Stint| {
        let share: f64 = positions.iter().map(|&at| share_of_season(survey, stint, at)).sum();
        (stint.team, share * survey.teams[stint.team].pitching.batters())
    };
    player.stats.stints.iter().map(batters).collect()
}

fn batters(survey: &Survey, player: &Player, position: Position) -> f64 {
    batters_by_team(survey, player, position).iter().map(|(_, batters)| batters).sum()
}

fn hits_saved(survey: &Survey, player: &Player, position: Position) -> f64 {
    let saved = batters_by_team(survey, player, position).into_iter().map(|(team, batters)| {
        let league = &survey.league(survey.league_of(team)).all;
        batters * (hits_in_play(league) - hits_in_play(&survey.teams[team]))
    });
    saved.sum::<f64>() / (batters(survey, player, position) + 1000.0)
}

fn error_rating(survey: &Survey, player: &Player, position: Position) -> ErrorRating {
    let (post, posts) = (post_of(position), if position.is_outfield() { 3.0 } else { 1.0 });
    let usual = ratio(survey.majors.at(post).e, posts * survey.majors.pitching.batters());
    let errors = shrunk(player.total.at(post).e, batters(survey, player, position), usual, 1500.0);
    ErrorRating::clamped(nearest(errors * SEASON))
}

fn passed_ball(survey: &Survey, player: &Player) -> D20Number {
    let usual = ratio(survey.majors.at(Post::Catcher).pb, survey.majors.pitching.batters());
    let (his, batters) =
        (player.total.at(Post::Catcher).pb, batters(survey, player, Position::Catcher));
    mishap_number(shrunk(his, batters, usual, 1500.0))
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

fn hits_in_play(team: &Stint) -> f64 {
    let line = &team.pitching;
    ratio(line.h - line.hr, line.outs - line.so + line.h - line.hr)
}
