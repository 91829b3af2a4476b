//! All that changes in a league. What grows with every game, its box scores and its log, is rows.

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::numbers::{GameNumber, TeamNumber};
use super::terms::Terms;
use crate::games::baseball::rules::rest::Rest;
use crate::games::baseball::rules::team::{BallplayerId, EnteredRatings};
use crate::games::baseball::rules::terms::{BySide, Position, Side};
use crate::rules::{Person, PlayerId};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Options {
    pub terms: Terms,
    pub commissioner: Person,
    pub teams: Vec<Team>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct League {
    pub terms: Terms,
    /// None once everyone has asked to be forgotten.
    pub(super) commissioner: Option<Person>,
    pub(super) teams: Vec<Team>,
    pub(super) status: LeagueStatus,
    pub(super) draft: Draft,
    /// Each week's series.
    pub(super) pairings: Vec<Vec<BySide<TeamNumber>>>,
    /// From 1. Each round of the playoffs is a week too.
    pub(super) week: u16,
    pub(super) week_ends_ms: Option<u64>,
    pub(super) reminder_ms: Option<u64>,
    /// Bots play every game before this week and number.
    pub(super) bots_play_until: Option<(u16, GameNumber)>,
    pub(super) results: BTreeMap<GameNumber, GameResult>,
    pub(super) under_way: BTreeMap<GameNumber, UnderWay>,
    pub(super) handed_over: BTreeSet<(GameNumber, Side)>,
    /// The teams in the order that settles a last tie.
    pub(super) tie_draw: Vec<TeamNumber>,
    /// The playoff teams, the best first.
    pub(super) seeds: Vec<TeamNumber>,
    pub(super) champion: Option<TeamNumber>,
    pub(super) conditions: BTreeMap<BallplayerId, Condition>,
    pub(super) reratings: Vec<Rerating>,
    pub(super) offers: Vec<Trade>,
    /// Those made since either team last played.
    pub(super) reversible_trades: Vec<Trade>,
    /// Counts games and offers, to give each a number of its own.
    pub(super) serials: u32,
    pub(super) log_length: u32,
    pub has_webhook: bool,
    pub(super) unsent_news: Vec<String>,
    pub(super) next_season_id: Option<String>,
    pub(super) next_seasons_deleted: u32,
    /// Nothing more happens in it.
    pub(super) is_closed: bool,
    pub is_deleted: bool,
    /// Shown to whoever made them, until their next.
    #[serde(default)]
    pub(super) declined_offers: Vec<Trade>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum LeagueStatus {
    Forming,
    Drafting,
    RegularSeason,
    Playoffs,
    Finished,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Team {
    pub(super) manager: Option<Person>,
    pub(super) invite_hash: Option<String>,
    /// The active players, and then the reserves.
    pub(super) roster: Vec<BallplayerId>,
    pub(super) orders: Orders,
    pub(super) queue: Vec<BallplayerId>,
}

impl Team {
    pub fn new(roster: Vec<BallplayerId>, invite_hash: String) -> Self {
        Self { roster, invite_hash: Some(invite_hash), ..Self::default() }
    }
}

/// Whatever is empty is left to the bot, which chooses afresh for each game.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
pub struct Orders {
    /// The batters in order, without the pitcher, against a left-handed starter.
    pub vs_left: Vec<Starter>,
    pub vs_right: Vec<Starter>,
    pub rotation: Vec<BallplayerId>,
    pub closer: Option<BallplayerId>,
    /// The bot leaves them out, unless it could not otherwise field a side.
    pub not_to_use: Vec<BallplayerId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Starter {
    pub ballplayer_id: BallplayerId,
    pub position: Position,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Draft {
    /// In the first round.
    pub order: Vec<TeamNumber>,
    pub picks: Vec<BallplayerId>,
    pub is_paused: bool,
    /// While a person is on the clock.
    pub pick_due_ms: Option<u64>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct GameResult {
    pub score: BySide<u16>,
    /// The score does not say, for a game that was conceded.
    pub winner: Side,
    pub source: ResultSource,
    /// That of its row, if it was played here.
    pub serial: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum ResultSource {
    Played,
    Entered,
    Forfeit,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct UnderWay {
    pub serial: u32,
    pub teams: BySide<TeamNumber>,
    /// False for one that bots play out in one go.
    pub has_room: bool,
    /// Once that is made.
    pub game_id: Option<String>,
    /// Until it ends they play for no other team, whatever trade is made.
    pub in_uniform: Vec<BallplayerId>,
}

/// What the season has done to a player.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Condition {
    pub rest: Rest,
    /// None for one who has never started.
    pub games_since_start: Option<u8>,
    pub injured_for: u8,
    /// In the regular season.
    pub pa: u16,
    pub batters_faced: u16,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Rerating {
    pub ballplayer_id: BallplayerId,
    /// The one that range, error and arm are for. `P` for a pitcher's ratings.
    pub position: Position,
    pub ratings: EnteredRatings,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Trade {
    pub offer: u32,
    pub from: TeamNumber,
    pub to: TeamNumber,
    /// From the team that offered.
    pub gives: Vec<BallplayerId>,
    pub gets: Vec<BallplayerId>,
}

impl League {
    pub(super) fn team(&self, number: TeamNumber) -> &Team {
        &self.teams[usize::from(number)]
    }

    pub(super) fn team_mut(&mut self, number: TeamNumber) -> &mut Team {
        &mut self.teams[usize::from(number)]
    }

    pub(super) fn team_numbers(&self) -> std::ops::Range<TeamNumber> {
        0..self.teams.len() as TeamNumber
    }

    pub(super) fn team_of(&self, player: PlayerId) -> Option<TeamNumber> {
        let is_theirs = |&team: &TeamNumber| {
            self.team(team).manager.as_ref().is_some_and(|it| it.player_id == player)
        };
        self.team_numbers().find(is_theirs)
    }

    pub fn is_commissioner(&self, player: PlayerId) -> bool {
        self.commissioner.as_ref().is_some_and(|it| it.player_id == player)
    }

    pub(super) fn has_manager(&self, team: TeamNumber) -> bool {
        self.team(team).manager.is_some()
    }

    pub(super) fn owner_of(&self, id: BallplayerId) -> Option<TeamNumber> {
        self.team_numbers().find(|&team| self.team(team).roster.contains(&id))
    }

    pub(super) fn condition(&self, id: BallplayerId) -> Condition {
        self.conditions.get(&id).copied().unwrap_or_default()
    }

    pub(super) fn next_serial(&mut self) -> u32 {
        self.serials += 1;
        self.serials
    }
}
