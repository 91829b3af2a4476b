//! How quickly the bots play, where at most one person is there to keep up.

use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "BaseballPace")]
pub struct Pace {
    pub speed: Speed,
    /// Until then the coach manages for the person, and nobody pauses.
    pub coach_until: Option<EndOf>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "BaseballSpeed", rename_all = "snake_case")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum EndOf {
    HalfInning,
    Game,
}

impl Pace {
    /// What becomes of one of a bot's pauses.
    pub fn pause(self, usual: Duration) -> Duration {
        match self.speed {
            _ if self.coach_until.is_some() => Duration::ZERO,
            Speed::Slow => usual * 2,
            Speed::Normal => usual,
            Speed::Fast => usual / 3,
        }
    }
}
