//! What a game is made from.

use std::sync::Arc;
use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::charts::Charts;
use super::pace::Speed;
use super::refusals::LineupReason;
use super::team::{Ballpark, Ballplayer, LineupId, Team};
use super::terms::{BySide, Side};
use crate::rules::{BotLevel, Code, Refusal, SHORTEST_RATED_ALLOWANCE, SHORTEST_RATED_CLOCK};

pub(super) const MOST_INNINGS: u8 = 18;
const SECONDS_A_DAY: f64 = 86_400.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Ruleset {
    /// Played from physical cards.
    Sba,
    /// Played from the cards and ratings that the server holds.
    #[default]
    Pd,
}

/// Nothing that is typed for one game belongs here: games between the same teams share their kit.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Kit {
    pub teams: BySide<Team>,
    pub park: Ballpark,
    #[serde(deserialize_with = "Charts::shared")]
    pub charts: Arc<Charts>,
}

impl Kit {
    /// None for an id that names nobody, or somebody whose name was typed.
    pub fn ballplayer(&self, id: LineupId) -> Option<&Ballplayer> {
        self.teams[id.side()].roster.get(id.index()).map(|player| &**player)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub league_id: Ruleset,
    pub auto_mode: bool,
    /// Mixed mode: the server reads the cards for this side's at-bats.
    pub auto: BySide<bool>,
    pub is_ai: BySide<bool>,
    pub wait_for_managers: bool,
    pub bot_level: BySide<BotLevel>,
    pub innings: u8,
    pub designated_hitter: bool,
    pub extra_inning_runner: bool,
    pub decision_seconds: Option<f64>,
    pub forfeit_minutes: f64,
    /// Whether its maker lets it count for the leaderboard.
    #[serde(rename = "listed")]
    pub rated: bool,
    #[serde(default)]
    pub publicity: Publicity,
    #[serde(default)]
    pub assistance: Assistance,
    /// It was made with full assistance. A game from before that could be chosen still moves ratings.
    #[serde(default)]
    pub is_coached: bool,
    /// The bots', until somebody changes it.
    #[serde(default)]
    pub speed: Speed,
}

/// What the managers are told of their choices.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Assistance {
    /// Each option's chance of winning too, and the coach decides on request.
    #[default]
    Full,
    /// The dice's chances.
    Odds,
    None,
}

/// When a game is in the public list of games to watch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Publicity {
    #[default]
    Never,
    /// Until a person takes a side.
    BetweenBots,
    Always,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            league_id: Ruleset::default(),
            auto_mode: false,
            auto: BySide::default(),
            is_ai: BySide::default(),
            wait_for_managers: false,
            bot_level: BySide::default(),
            innings: 9,
            designated_hitter: true,
            extra_inning_runner: false,
            decision_seconds: None,
            forfeit_minutes: 24.0 * 60.0,
            rated: true,
            publicity: Publicity::Never,
            assistance: Assistance::Full,
            is_coached: false,
            speed: Speed::Normal,
        }
    }
}

impl Settings {
    /// Whether the server reads the cards when this side bats.
    pub fn reads_cards_for(&self, side: Side) -> bool {
        self.auto_mode || self.auto[side] || self.is_ai[side]
    }

    pub fn decision_time(&self) -> Option<Duration> {
        self.decision_seconds.map(Duration::from_secs_f64)
    }

    pub fn forfeit_time(&self) -> Duration {
        Duration::from_secs_f64(self.forfeit_minutes * 60.0)
    }

    /// Whether a manager could win by being quicker than a person can fairly be asked to be.
    pub fn is_rushed(&self) -> bool {
        self.forfeit_time() < SHORTEST_RATED_ALLOWANCE
            || self.decision_time().is_some_and(|time| time < SHORTEST_RATED_CLOCK)
    }

    pub(super) fn check(&self, kit: &Kit) -> Result<(), Refusal> {
        let invalid = |message: String| Err(Code::InvalidRequest.because(message));
        let within = |value: f64, most: f64| value > 0.0 && value <= most;
        if !(1..=MOST_INNINGS).contains(&self.innings) {
            return invalid(format!("innings must be from 1 to {MOST_INNINGS}."));
        }
        if !self.decision_seconds.is_none_or(|seconds| within(seconds, SECONDS_A_DAY)) {
            return invalid("decision_seconds must be more than 0, and at most a day.".into());
        }
        if !within(self.forfeit_minutes, 90.0 * SECONDS_A_DAY / 60.0) {
            return invalid("forfeit_minutes must be more than 0, and at most 90 days.".into());
        }
        let teams = Side::BOTH.map(|side| &kit.teams[side]);
        if let Some(team) = teams.iter().find(|team| team.roster.len() > LineupId::MOST_A_SIDE) {
            return invalid(format!("{} has over {} players.", team.name, LineupId::MOST_A_SIDE));
        }
        if !Side::BOTH.into_iter().any(|side| self.reads_cards_for(side)) {
            return Ok(());
        }
        if self.league_id == Ruleset::Sba {
            return Err(LineupReason::LeagueOnPaper.into());
        }
        match teams.iter().flat_map(|team| &team.roster).find(|player| !player.has_a_card()) {
            Some(player) => {
                Err(LineupReason::PlayerWithoutCard { name: player.name.clone() }.into())
            }
            None => Ok(()),
        }
    }
}
