//! Setting up a simulation's games, once for all of its replays.

use std::collections::HashMap;
use std::sync::Arc;

use rayon::prelude::*;

use super::dugout::Dugout;
use super::schedule::{self, Pairing};
use crate::games::baseball::cards::statistics::{PlayerStats, SeasonStats, TeamStats};
use crate::games::baseball::cards::{Season, make_season};
use crate::games::baseball::rules::charts::Charts;
use crate::games::baseball::rules::options::Options;
use crate::games::baseball::rules::setup::{Kit, Settings};
use crate::games::baseball::rules::team::{Ballplayer, BallplayerId, LineupId};
use crate::games::baseball::rules::terms::{BySide, Position, Side};
use crate::rules::BotLevel;

/// A match-up goes round this many games' lineups and starting pitchers.
const MATCH_UP_FIXTURES: u16 = 162;

pub struct Simulation {
    pub entrants: Vec<Entrant>,
    /// By `ballplayer_id`.
    pub players: Vec<PlayerStats>,
    pub fixtures: Vec<Fixture>,
}

pub struct Entrant {
    pub year: u16,
    pub real: TeamStats,
}

pub struct Fixture {
    /// Counted from opening day.
    pub day: u16,
    /// Indices into the entrants.
    pub teams: BySide<usize>,
    pub kit: Arc<Kit>,
    pub options: Options,
    /// Who starts each team's next game, and so does not relieve in this one.
    pub next_starters: BySide<Option<BallplayerId>>,
}

/// What all the games share.
pub struct Ground {
    pub charts: Arc<Charts>,
    pub bot_level: BotLevel,
}

#[derive(Debug, thiserror::Error)]
pub enum SetupError {
    #[error("{year} has no team {code}; its teams are {known}")]
    UnknownTeam { year: u16, code: String, known: String },
    #[error("{0} has too few players to field a team")]
    TooFewPlayers(String),
    #[error("{0} has too few teams to play a season")]
    TooFewTeams(u16),
}

impl Simulation {
    pub fn of_season(stats: SeasonStats, ground: &Ground) -> Result<Self, SetupError> {
        let (year, season) = (stats.year, make_season(&stats));
        let players = ballplayers(&season, 0);
        let mut dugouts =
            Vec::from_iter(season.clubs.iter().map(|club| Dugout::new(club, year, &players)));
        let pairings = schedule::draw_up(&stats.teams);
        if pairings.is_empty() {
            return Err(SetupError::TooFewTeams(year));
        }
        let days = f64::from(pairings.iter().map(|pairing| pairing.day).max().unwrap_or(0) + 1);
        let fixtures = pairings.into_iter().map(|pairing| {
            ground.fixture(&mut dugouts, pairing, Some(f64::from(pairing.day) / days))
        });
        Ok(Self {
            fixtures: with_next_starters(fixtures.collect::<Result<_, _>>()?),
            entrants: stats.teams.into_iter().map(|real| Entrant { year, real }).collect(),
            players: stats.players,
        })
    }

    /// Two teams of any seasons, each given by its season and its code, in the home team's park.
    pub fn of_match_up(
        sides: BySide<(&SeasonStats, &str)>,
        ground: &Ground,
    ) -> Result<Self, SetupError> {
        let seasons = BySide::from_fn(|side| make_season(sides[side].0));
        let (mut entrants, mut players, mut dugouts) = (Vec::new(), Vec::new(), Vec::new());
        for side in Side::BOTH {
            let ((stats, code), season) = (sides[side], &seasons[side]);
            let team = find_team(stats, code)?;
            dugouts.push(Dugout::new(
                &season.clubs[team],
                stats.year,
                &ballplayers(season, players.len()),
            ));
            entrants.push(Entrant { year: stats.year, real: stats.teams[team].clone() });
            players.extend(stats.players.iter().cloned());
        }
        let fixtures = (0..MATCH_UP_FIXTURES).map(|day| {
            ground.fixture(&mut dugouts, Pairing { day, teams: BySide { away: 0, home: 1 } }, None)
        });
        Ok(Self {
            entrants,
            players,
            fixtures: with_next_starters(fixtures.collect::<Result<_, _>>()?),
        })
    }

    /// Gives one side's manager a level of his own, in every game.
    pub fn manage(&mut self, side: Side, level: BotLevel) {
        for fixture in &mut self.fixtures {
            fixture.options.settings.bot_level[side] = level;
        }
    }
}

impl Ground {
    fn fixture(
        &self,
        dugouts: &mut [Dugout],
        Pairing { day, teams }: Pairing,
        when: Option<f64>,
    ) -> Result<Fixture, SetupError> {
        let hosts = dugouts[teams.home].club;
        let mut field = |side: Side| {
            let dugout = &mut dugouts[teams[side]];
            let team = dugout.take_the_field(side, hosts.designated_hitter, when);
            team.ok_or_else(|| SetupError::TooFewPlayers(dugout.club.real.name.clone()))
        };
        let ((away, away_lineup), (home, home_lineup)) = (field(Side::Away)?, field(Side::Home)?);
        let kit = Kit {
            teams: BySide { away, home },
            park: hosts.park.clone(),
            charts: self.charts.clone(),
        };
        let settings = Settings {
            is_ai: BySide { away: true, home: true },
            bot_level: BySide::from_fn(|_| self.bot_level),
            designated_hitter: hosts.designated_hitter,
            extra_inning_runner: hosts.extra_inning_runner,
            ..Settings::default()
        };
        let lineups = BySide { away: Some(away_lineup), home: Some(home_lineup) };
        let options = Options { settings, lineups, ..Options::default() };
        Ok(Fixture { day, teams, kit: Arc::new(kit), options, next_starters: BySide::default() })
    }
}

impl Fixture {
    pub fn starter(&self, side: Side) -> Option<LineupId> {
        self.options.lineups[side]?.at(Position::Pitcher)
    }
}

fn with_next_starters(mut fixtures: Vec<Fixture>) -> Vec<Fixture> {
    let mut by_team = HashMap::new();
    for fixture in fixtures.iter_mut().rev() {
        for side in Side::BOTH {
            let starter =
                fixture.starter(side).and_then(|id| fixture.kit.ballplayer(id)?.ballplayer_id);
            fixture.next_starters[side] = by_team.insert(fixture.teams[side], starter).flatten();
        }
    }
    fixtures
}

fn ballplayers(season: &Season, first_id: usize) -> Vec<Arc<Ballplayer>> {
    let profiles = season.players.par_iter().cloned().enumerate();
    let id = |index| BallplayerId((first_id + index) as i64);
    profiles.map(|(index, profile)| Arc::new(profile.into_ballplayer(id(index)))).collect()
}

fn find_team(stats: &SeasonStats, code: &str) -> Result<usize, SetupError> {
    stats.teams.iter().position(|team| team.code.eq_ignore_ascii_case(code)).ok_or_else(|| {
        let known = Vec::from_iter(stats.teams.iter().map(|team| team.code.as_str())).join(", ");
        SetupError::UnknownTeam { year: stats.year, code: code.into(), known }
    })
}
