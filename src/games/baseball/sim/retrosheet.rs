//! A replay as a Retrosheet season: an event file and a roster for each team, and the team list.

use std::collections::BTreeMap;

use time::{Date, Duration, Month};

use super::fixtures::Entrant;
use super::{Played, Simulation};
use crate::games::baseball::cards::statistics::League;
use crate::games::baseball::rules::scorebook::retrosheet::{Occasion, team_ids, unquoted};
use crate::games::baseball::rules::team::{Ballplayer, Bats, Hand};
use crate::games::baseball::rules::terms::{BySide, Position};

/// The first words of those cities whose names have two.
const CITY_PREFIXES: [&str; 6] = ["Kansas", "Los", "New", "San", "St.", "Tampa"];

/// One game's part of the files. Teams are indices into the entrants.
struct Export {
    teams: BySide<usize>,
    ids: BySide<String>,
    records: String,
    /// A team, a player's id, and his line in that team's roster.
    roster_lines: Vec<(usize, String, String)>,
}

impl Simulation {
    /// The text of each file by its name, for the first `games` games that `seed` gives.
    pub fn retrosheet_files(&self, games: u64, seed: u64) -> BTreeMap<String, String> {
        let exports = self.read_games(games, seed, |played| self.export(&played));
        let mut files = BTreeMap::<_, String>::new();
        let mut team_ids = BTreeMap::new();
        let mut roster_lines = BTreeMap::new();
        let year = self.retrosheet_year();
        for Export { teams, ids, records, roster_lines: lines } in exports {
            let name = format!("{year}{}.EV{}", ids.home, league(&self.entrants[teams.home]));
            files.entry(name).or_default().push_str(&records);
            team_ids.extend([(teams.away, ids.away), (teams.home, ids.home)]);
            roster_lines.extend(lines.into_iter().map(|(team, id, line)| ((team, id), line)));
        }
        for ((team, _), line) in roster_lines {
            files.entry(format!("{}{year}.ROS", team_ids[&team])).or_default().push_str(&line);
        }
        let teams = team_ids.iter().map(|(&team, id)| team_line(id, &self.entrants[team]));
        files.insert(format!("TEAM{year}"), teams.collect());
        files
    }

    /// In a match-up, the home team's.
    fn retrosheet_year(&self) -> u16 {
        self.entrants[self.fixtures[0].teams.home].year
    }

    fn export(&self, played: &Played) -> Export {
        let (fixture, teams) = (played.fixture, played.fixture.teams);
        let opening_day = Date::from_calendar_date(self.retrosheet_year().into(), Month::April, 1)
            .expect("a season's year is in the calendar");
        let codes = BySide::from_fn(|side| &*self.entrants[teams[side]].real.retro_code);
        let occasion = Occasion {
            date: opening_day + Duration::days(fixture.day.into()),
            teams: team_ids(codes),
        };
        let book = played.scorebook();
        let file = book.event_file(&occasion).expect("a finished game has begun");
        let roster_lines = Vec::from_iter(file.players().map(|(side, id, player)| {
            (teams[side], id.to_owned(), self.roster_line(id, player, &occasion.teams[side]))
        }));
        Export { teams, ids: occasion.teams, records: file.text, roster_lines }
    }

    fn roster_line(&self, id: &str, player: &Ballplayer, team_id: &str) -> String {
        let index = player.ballplayer_id.expect("a simulation has no typed players").0;
        let real = &self.players[index as usize];
        let (last, first) = (unquoted(&real.last_name), unquoted(&real.first_name));
        let bats = match player.bats {
            Bats::Left => 'L',
            Bats::Right => 'R',
            Bats::Both => 'B',
        };
        let throws = if player.throws == Hand::Left { 'L' } else { 'R' };
        format!("{id},{last},{first},{bats},{throws},{team_id},{}\r\n", position(player))
    }
}

/// Where he fields best.
fn position(player: &Ballplayer) -> &'static str {
    let is_hitter = player.batting_card.is_some();
    let rated = player.ratings.fielding.iter().filter(|(at, _)| **at != Position::Pitcher);
    match rated.min_by_key(|(_, fielding)| fielding.range.get()) {
        Some((position, _)) if is_hitter && position.is_outfield() => "OF",
        Some((position, _)) if is_hitter => position.spelling(),
        _ if player.pitching_card.is_some() => "P",
        _ => "DH",
    }
}

fn league(team: &Entrant) -> char {
    match team.real.league {
        League::American => 'A',
        League::National => 'N',
    }
}

fn team_line(id: &str, team: &Entrant) -> String {
    let name = unquoted(&team.real.name);
    let words = Vec::from_iter(name.split(' '));
    let city_words = (1 + usize::from(CITY_PREFIXES.contains(&words[0]))).min(words.len() - 1);
    let (city, nickname) = words.split_at(city_words);
    format!("{id},{},{},{}\r\n", league(team), city.join(" "), nickname.join(" "))
}
