//! How a game is described in a list, without waking its room.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::language::Language;
use super::results::Results;
use super::seat::{Person, PlayerId};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Listing {
    /// What tells it from other games of its kind. The first serves for any language that is not listed.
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
    /// Of a game that has none of its own.
    pub(crate) fn of_people<'a>(
        people: impl Iterator<Item = &'a Person>,
        results: Option<Results>,
    ) -> Self {
        let finishers = results.map(|results| results.finishers).unwrap_or_default();
        let entrant = |person: &Person| {
            let finisher = finishers.iter().find(|one| one.player_id == Some(person.player_id));
            Entrant {
                player_id: Some(person.player_id),
                pseudo: Some(person.pseudo.clone()),
                team: None,
                is_bot: false,
                has_left: false,
                score: finisher.map(|finisher| finisher.score),
                rank: finisher.map(|finisher| finisher.rank),
            }
        };
        Self { titles: Vec::new(), entrants: people.map(entrant).collect() }
    }

    pub fn title(&self, language: Language) -> &str {
        let title = self.titles.iter().find(|title| title.0 == language).or(self.titles.first());
        title.map_or("", |title| &title.1)
    }
}
