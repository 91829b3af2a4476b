//! How much of his team's season a player spent at each position.

use super::arithmetic::ratio;
use super::statistics::{FieldingStats, Post, Stint};
use super::survey::Survey;
use crate::games::baseball::rules::terms::Position;

/// By innings, or else by games.
pub fn share_of_season(survey: &Survey, stint: &Stint, position: Position) -> f64 {
    let (team, post) = (&survey.teams[stint.team], post_of(position));
    let (his, all) = (stint.at(post), team.at(post));
    let share = match post {
        Post::Pitcher if team.pitching.outs > 0.0 => stint.pitching.outs / team.pitching.outs,
        _ if all.outs > putouts(team) / 2.0 => his.outs / all.outs,
        _ => ratio(his.games, all.games),
    };
    match post {
        Post::Outfield => {
            let time = outfield_time(stint);
            3.0 * share * ratio(time[in_outfield(position)], time.iter().sum())
        }
        _ => share,
    }
}

pub fn games_at(stint: &Stint, position: Position) -> f64 {
    let games = stint.at(post_of(position)).games;
    if !position.is_outfield() {
        return games;
    }
    let time = outfield_time(stint);
    games * ratio(time[in_outfield(position)], time.iter().sum())
}

pub fn has_played(stint: &Stint, position: Position) -> bool {
    stint.at(post_of(position)).games > 0.0
        && (!position.is_outfield() || outfield_time(stint)[in_outfield(position)] > 0.0)
}

/// In proportion, from left to right. One whose games were not told apart played all three alike.
fn outfield_time(stint: &Stint) -> [f64; 3] {
    let by_outs = stint.outfield.map(|FieldingStats { outs, games, .. }| outs + games);
    let by_games = [stint.appearances.left, stint.appearances.center, stint.appearances.right];
    [by_outs, by_games].into_iter().find(|time| *time != [0.0; 3]).unwrap_or([1.0; 3])
}

pub fn putouts(team: &Stint) -> f64 {
    team.fielding.iter().map(|line| line.po).sum()
}

pub fn in_outfield(position: Position) -> usize {
    position as usize - Position::LeftField as usize
}

pub fn post_of(position: Position) -> Post {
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
