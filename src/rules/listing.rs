//! How a game is described in a list, without waking its room.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::language::Language;
use super::seat::PlayerId;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Listing {
    /// The deck, or the match-up. The first serves for any language that is not listed.
    pub titles: Vec<(Language, String)>,
    pub entrants: Vec<Entrant>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Entrant {
    pub player_id: Option<PlayerId>,
    pub pseudo: Option<String>,
    pub team: Option<String>,
    pub is_bot: bool,
    pub has_left: bool,
    /// With `rank`, null until the game is over.
    pub score: Option<i32>,
    /// Null too in a game that nobody won.
    pub rank: Option<u8>,
}

impl Listing {
    pub fn title(&self, language: Language) -> &str {
        let title = self.titles.iter().find(|title| title.0 == language).or(self.titles.first());
        title.map_or("", |title| &title.1)
    }
}
