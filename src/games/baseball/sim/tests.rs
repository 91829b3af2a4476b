use super::schedule::draw_up;
use crate::games::baseball::import::lahman::{BUNDLED_SEASONS, Source, read_seasons};
use crate::games::baseball::rules::terms::Side;

#[test]
fn every_team_plays_its_real_number_of_games_half_of_them_at_home() {
    for season in read_seasons(&Source::Bundled, &BUNDLED_SEASONS).unwrap() {
        let pairings = draw_up(&season.teams);
        for (index, team) in season.teams.iter().enumerate() {
            let [away, home] = Side::BOTH
                .map(|side| pairings.iter().filter(|game| game.teams[side] == index).count());
            assert_eq!((away + home) as f64, team.games, "{} {}", season.year, team.code);
            assert!(away.abs_diff(home) <= 8, "{} {}: {home} at home", season.year, team.code);
        }
    }
}
