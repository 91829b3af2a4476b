//! Whether an upload is kept, and why one is not.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::rules::reasons;
use crate::store::keeping::Terms;

#[derive(Clone, Copy, Deserialize, JsonSchema)]
pub struct Keeping {
    /// Reads the file, and keeps nothing.
    #[serde(default)]
    pub dry_run: bool,
    /// With `false`, an upload that would replace another is refused.
    replace: Option<bool>,
}

impl Keeping {
    pub fn terms(self, most: usize) -> Terms {
        Terms { most, may_replace: self.replace.unwrap_or(true) }
    }
}

reasons! {
    pub enum KeepingReason {
        DeckWouldReplace { name: String } => InvalidRequest, "You already have a deck {name:?}.";
        TeamWouldReplace { name: String } => InvalidRequest, "You already have a team {name:?}.";
        DecksAtLimit { most: usize } => InvalidRequest,
            "A player keeps at most {most} decks. Delete one first.";
        TeamsAtLimit { most: usize } => InvalidRequest,
            "A player keeps at most {most} teams. Delete one first.";
        DeckNotKept { id: i64 } => NotFound, "You have no deck {id}.";
        TeamNotKept { id: i64 } => NotFound, "You have no team {id}.";
    }
}
