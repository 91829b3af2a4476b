//! What is chosen when a room is made.

use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::packed::{self, Listed};
use super::tally::Tally;
use crate::rules::{BotLevel, GameType};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Options {
    #[serde(with = "packed")]
    pub variant: Variant,
    #[serde(with = "packed")]
    pub mode: Mode,
    pub max_players: u8,
    /// The opponents that come with the room: in a tutorial, a solo game or a rematch.
    pub bots: Bots,
    pub event_time_ms: u32,
    pub select_time_ms: u32,
    /// Whether the result goes on the leaderboard. A tutorial's never does.
    #[serde(rename = "listed")]
    pub rated: bool,
    /// Whether it is in the list of games to watch.
    #[serde(default)]
    pub public: bool,
    /// Not even somebody with its link may watch.
    #[serde(default)]
    pub bars_spectators: bool,
    /// The table's games before this one.
    #[serde(default)]
    pub tally: Tally,
    /// A daily deal's, counted from 1 January 1970.
    #[serde(default)]
    pub day: Option<u32>,
    /// In a challenge, what its sender scored.
    #[serde(default)]
    pub score_to_beat: Option<u16>,
}

pub const HAND_SIZE: usize = 8;

pub type Bots = [Option<BotLevel>; 3];

impl Options {
    pub fn has_event_cards(&self) -> bool {
        self.variant == Variant::SuperStrategic
    }

    /// A hand for each seat, and a card for its `swap`.
    pub fn cards_dealt(&self) -> usize {
        usize::from(self.max_players) * (HAND_SIZE + usize::from(self.has_event_cards()))
    }

    /// Whether the seed alone fixes the hands, the questions and the bot, however the game is played.
    pub fn is_repeatable(&self) -> bool {
        matches!(self.mode, Mode::Solo | Mode::Daily)
    }

    pub fn is_rated(&self) -> bool {
        self.rated && self.mode != Mode::Tutorial
    }

    pub fn event_time(&self) -> Option<Duration> {
        self.limit(self.event_time_ms).filter(|_| self.has_event_cards())
    }

    pub fn select_time(&self) -> Option<Duration> {
        self.limit(self.select_time_ms)
    }

    fn limit(&self, millis: u32) -> Option<Duration> {
        (self.mode != Mode::Tutorial).then(|| Duration::from_millis(millis.into()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "CardVariant", rename_all = "snake_case")]
pub enum Variant {
    Strategic,
    /// With event cards.
    SuperStrategic,
}

impl Variant {
    pub const fn game_type(self) -> GameType {
        match self {
            Self::Strategic => "STRATEGIC",
            Self::SuperStrategic => "SUPER_STRATEGIC",
        }
    }
}

impl Listed for Variant {
    const ALL: &[Self] = &[Self::Strategic, Self::SuperStrategic];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "CardMode", rename_all = "snake_case")]
pub enum Mode {
    Tutorial,
    Solo,
    Random,
    Private,
    Daily,
}

impl Listed for Mode {
    const ALL: &[Self] = &[Self::Tutorial, Self::Solo, Self::Random, Self::Private, Self::Daily];
}
