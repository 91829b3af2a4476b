//! A replay as a Retrosheet season.

use std::collections::BTreeMap;

use time::{Date, Duration, Month};

use super::{Played, Simulation};
use crate::games::baseball::cards::statistics::League;
use crate::games::baseball::rules::scorebook::retrosheet::{
    GameFiles, Occasion, SeasonTeam, season_files, team_ids,
};
use crate::games::baseball::rules::team::Ballplayer;
use crate::games::baseball::rules::terms::BySide;

impl Simulation {
    /// The text of each file by its name, for the first `games` games that `seed` gives.
    pub fn retrosheet_files(&self, games: u64, seed: u64) -> BTreeMap<String, String> {
        // In a match-up, the home team's.
        let year = self.entrants[self.fixtures[0].teams.home].year;
        let opening_day = Date::from_calendar_date(year.into(), Month::April, 1)
            .expect("a season's year is in the calendar");
        let ids = team_ids(self.entrants.iter().map(|team| &*team.real.retro_code));
        let names_of = |player: &Ballplayer| {
            let real = &self.players[super::bullpens::number(player)];
            (real.first_name.clone(), real.last_name.clone())
        };
        let export = |played: Played| {
            let teams = BySide::from_fn(|side| ids[played.fixture.teams[side]].clone());
            let occasion =
                Occasion { date: opening_day + Duration::days(played.fixture.day.into()), teams };
            GameFiles::of(&played.scorebook(), &occasion, names_of)
                .expect("a finished game has begun")
        };
        let games = self.read_games(games, seed, export);
        let teams = ids.into_iter().zip(&self.entrants).map(|(id, team)| SeasonTeam {
            id,
            league: if team.real.league == League::American { 'A' } else { 'N' },
            name: &team.real.name,
        });
        season_files(year, &Vec::from_iter(teams), games)
    }
}
