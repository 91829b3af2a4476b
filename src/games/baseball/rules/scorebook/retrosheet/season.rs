//! Many games as a Retrosheet season: an event file and a roster for each team, and the team list.

use std::collections::BTreeMap;

use super::Occasion;
use super::names::unquoted;
use crate::games::baseball::rules::scorebook::Scorebook;
use crate::games::baseball::rules::team::{Ballplayer, Bats, Hand};
use crate::games::baseball::rules::terms::Position;

/// The first words of those cities whose names have two.
const CITY_PREFIXES: [&str; 6] = ["Kansas", "Los", "New", "San", "St.", "Tampa"];

/// One game's part of the files.
pub struct GameFiles {
    home: String,
    records: String,
    /// By team id and player id.
    roster_lines: Vec<((String, String), String)>,
}

impl GameFiles {
    /// `names_of` gives a player's first name and his last. None if the game never began.
    pub fn of(
        book: &Scorebook,
        occasion: &Occasion,
        names_of: impl Fn(&Ballplayer) -> (String, String),
    ) -> Option<Self> {
        let file = book.event_file(occasion)?;
        let roster_lines = Vec::from_iter(file.players().map(|(side, id, player)| {
            let (team, (first, last)) = (&occasion.teams[side], names_of(player));
            let bats = match player.bats {
                Bats::Left => 'L',
                Bats::Right => 'R',
                Bats::Both => 'B',
            };
            let throws = if player.throws == Hand::Left { 'L' } else { 'R' };
            let (first, last, position) = (unquoted(&first), unquoted(&last), position(player));
            (
                (team.clone(), id.to_owned()),
                format!("{id},{last},{first},{bats},{throws},{team},{position}\r\n"),
            )
        }));
        Some(Self { home: occasion.teams.home.clone(), records: file.text, roster_lines })
    }
}

pub struct SeasonTeam<'a> {
    pub id: String,
    /// `A` or `N`.
    pub league: char,
    pub name: &'a str,
}

/// The text of each file, by its name.
pub fn season_files(
    year: u16,
    teams: &[SeasonTeam],
    games: Vec<GameFiles>,
) -> BTreeMap<String, String> {
    let (mut files, mut roster_lines) = (BTreeMap::<_, String>::new(), BTreeMap::new());
    for GameFiles { home, records, roster_lines: lines } in games {
        let league = teams.iter().find(|team| team.id == home).map_or('A', |team| team.league);
        files.entry(format!("{year}{home}.EV{league}")).or_default().push_str(&records);
        roster_lines.extend(lines);
    }
    for ((team, _), line) in roster_lines {
        files.entry(format!("{team}{year}.ROS")).or_default().push_str(&line);
    }
    files.insert(format!("TEAM{year}"), teams.iter().map(SeasonTeam::line).collect());
    files
}

impl SeasonTeam<'_> {
    fn line(&self) -> String {
        let words = Vec::from_iter(self.name.split(' '));
        let city_words = (1 + usize::from(CITY_PREFIXES.contains(&words[0]))).min(words.len() - 1);
        let (city, nickname) = words.split_at(city_words);
        format!(
            "{},{},{},{}\r\n",
            self.id,
            self.league,
            unquoted(&city.join(" ")),
            unquoted(&nickname.join(" "))
        )
    }
}

/// Where he fields best.
fn position(player: &Ballplayer) -> &'static str {
    let is_hitter = player.batting_card.is_some() || player.ratings.pitching.is_none();
    let rated = player.ratings.fielding.iter().filter(|(at, _)| **at != Position::Pitcher);
    match rated.min_by_key(|(_, fielding)| fielding.range.get()) {
        Some((position, _)) if is_hitter && position.is_outfield() => "OF",
        Some((position, _)) if is_hitter => position.spelling(),
        _ if player.ratings.pitching.is_some() => "P",
        _ => "DH",
    }
}
