use std::collections::BTreeSet;

use super::bullpens::number;
use super::schedule::draw_up;
use super::{Ground, Simulation};
use crate::games::baseball::import::lahman::{SAMPLE_SEASONS, Source, read_season};
use crate::games::baseball::rules::charts::Charts;
use crate::games::baseball::rules::terms::Side;
use crate::rules::BotLevel;

#[test]
fn every_team_plays_its_real_number_of_games_half_of_them_at_home() {
    for season in SAMPLE_SEASONS.map(|year| read_season(&Source::Bundled, year).unwrap()) {
        let pairings = draw_up(&season.teams);
        for (index, team) in season.teams.iter().enumerate() {
            let [away, home] = Side::BOTH
                .map(|side| pairings.iter().filter(|game| game.teams[side] == index).count());
            assert_eq!((away + home) as f64, team.games, "{} {}", season.year, team.code);
            assert!(away.abs_diff(home) <= 8, "{} {}: {home} at home", season.year, team.code);
        }
    }
}

#[test]
fn relievers_get_their_rest_and_a_traded_player_is_with_one_club_at_a_time() {
    let ground = Ground { charts: Charts::bundled(), bot_level: BotLevel::Normal };
    let season =
        Simulation::of_season(read_season(&Source::Bundled, 2025).unwrap(), &ground).unwrap();
    let games = season.read_games(450, 1, |game| {
        let of_side = |side: Side| {
            let pitchers =
                game.plays.iter().map(|play| play.pitcher_id).filter(|id| id.side() == side);
            let numbers = pitchers.map(|id| number(game.fixture.kit.ballplayer(id).unwrap()));
            (game.fixture.teams[side], BTreeSet::from_iter(numbers))
        };
        Side::BOTH.map(of_side)
    });
    let mut two_in_a_row = 0;
    for team in 0..season.entrants.len() {
        let its_games =
            games.iter().flatten().filter(|(of, _)| *of == team).map(|(_, pitchers)| pitchers);
        for [first, second, third] in Vec::from_iter(its_games).array_windows() {
            two_in_a_row += first.intersection(second).count();
            assert_eq!(first.intersection(second).find(|&one| third.contains(one)), None);
        }
    }
    assert!(two_in_a_row > 100, "{two_in_a_row}");

    let duran = season.players.iter().position(|player| player.lahman_id == "duranjh01").unwrap();
    let teams =
        season.fixtures.iter().flat_map(|fixture| Side::BOTH.map(|side| &fixture.kit.teams[side]));
    let his = teams.filter(|team| team.roster.iter().any(|player| number(player) == duran));
    let mut clubs = Vec::from_iter(his.map(|team| team.code.as_deref().unwrap()));
    clubs.dedup();
    assert_eq!(clubs, ["MIN", "PHI"]);
}
