//! Teams.csv, which says what seasons a folder has.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use super::FIRST_SEASON;
use super::error::{LahmanError, Problem};
use super::sheet::Sheet;
use super::source::Source;
use crate::games::baseball::cards::statistics::{League, SeasonStats, TeamStats};

/// Those of `years` that it has, in order and as yet without players. `needed` must be among them.
pub fn read(
    source: &Source,
    years: &RangeInclusive<u16>,
    needed: Option<u16>,
) -> Result<Vec<SeasonStats>, LahmanError> {
    let mut sheet = Sheet::open(source, "Teams.csv", "teamID", &(FIRST_SEASON..=FIRST_SEASON))?;
    let franchise = sheet.column_if_there("franchID")?;
    let [year, league, code, retro_code, name, division, park] =
        sheet.columns(["yearID", "lgID", "teamID", "teamIDretro", "name", "divID", "park"])?;
    let counts = sheet.columns(["G", "W", "L", "R", "RA", "DP", "BPF"])?;

    let mut seasons = BTreeMap::<u16, Vec<TeamStats>>::new();
    let mut available = BTreeSet::new();
    while sheet.advance()? {
        let year = sheet.count(year)?;
        let Some(league) = league_of(sheet.text(league)?).filter(|_| year >= FIRST_SEASON) else {
            continue;
        };
        available.insert(year);
        if !years.contains(&year) {
            continue;
        }
        let teams = seasons.entry(year).or_default();
        let code = sheet.required(code)?;
        if teams.iter().any(|team| team.code == code) {
            return Err(sheet.in_row(Problem::Repeated));
        }
        let [games, wins, losses, runs, runs_allowed, double_plays, park_factor] =
            sheet.counts(&counts)?;
        if games == 0.0 {
            return Err(sheet.at(counts[0], Problem::Empty));
        }
        let retro_code = Some(sheet.text(retro_code)?).filter(|text| !text.is_empty());
        teams.push(TeamStats {
            code: code.into(),
            retro_code: retro_code.unwrap_or(code).into(),
            franchise: franchise.map(|column| sheet.words(column)).transpose()?.unwrap_or_default(),
            name: sheet.required_words(name)?,
            league,
            division: sheet.text(division)?.into(),
            park: sheet.words(park)?,
            park_factor: if park_factor > 0.0 { park_factor } else { 100.0 },
            games,
            wins,
            losses,
            runs,
            runs_allowed,
            double_plays,
        });
    }

    if let Some(year) = needed.filter(|year| !seasons.contains_key(year)) {
        return Err(sheet.whole(Problem::NoSeason { year, available: in_words(&available) }));
    }
    let season = |(year, mut teams): (u16, Vec<TeamStats>)| {
        teams.sort_by(|a, b| a.code.cmp(&b.code));
        SeasonStats { year, teams, players: Vec::new(), neighbours: Vec::new() }
    };
    Ok(seasons.into_iter().map(season).collect())
}

pub fn league_of(code: &str) -> Option<League> {
    League::BOTH.into_iter().find(|league| league.code().eq_ignore_ascii_case(code))
}

/// "1927, 1975, 1998 to 2001".
fn in_words(years: &BTreeSet<u16>) -> String {
    let years = Vec::from_iter(years);
    let spans = years.chunk_by(|&&a, &&b| b == a + 1).map(|span| match span {
        [first, .., last] => format!("{first} to {last}"),
        _ => span[0].to_string(),
    });
    spans.reduce(|list, span| format!("{list}, {span}")).unwrap_or_else(|| "none at all".into())
}
