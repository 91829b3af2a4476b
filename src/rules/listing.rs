//! How a game is described in a list, without waking its room.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::language::Language;
use super::results::Results;
use super::seat::{Person, PlayerId};

/// How a game is shown in a player's games, in the list of games to watch, and to its parent.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Listing {
    /// What tells it from other games of its kind. The first serves for any language that is not listed.
    pub titles: Vec<(Language, String)>,
    /// Its people and its bots.
    pub entrants: Vec<Entrant>,
}

/// A person or a bot, in a list of games.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Entrant {
    /// Null unless it is a stored player.
    pub player_id: Option<PlayerId>,
    /// Null for one who has no name.
    pub pseudo: Option<String>,
    /// In a game that has teams.
    pub team: Option<String>,
    /// Whether the server plays for it.
    pub is_bot: bool,
    /// Whether they left before the end.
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

    /// Of the people who stayed to the end of a game that somebody won.
    pub(crate) fn scores_of_finishers(&self) -> Vec<(PlayerId, i32)> {
        let has_finished = |it: &&Entrant| !it.is_bot && !it.has_left && it.rank.is_some();
        self.entrants
            .iter()
            .filter(has_finished)
            .filter_map(|it| it.player_id.zip(it.score))
            .collect()
    }

    pub(crate) fn title(&self, language: Language) -> &str {
        let title = self.titles.iter().find(|title| title.0 == language).or(self.titles.first());
        title.map_or("", |title| &title.1)
    }
}
