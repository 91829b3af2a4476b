//! A new room's rows.

use std::sync::Arc;

use uuid::Uuid;

use super::faults::Fault;
use super::live::{head_of, to_json};
use super::seating::Seating;
use crate::rules::{Game, GameType, Seed, Table};
use crate::store::now_ms;
use crate::store::rooms::{Head, NewRoom};

pub struct Opening<'a, G: Game> {
    pub game_type: GameType,
    pub kit: Arc<G::Kit>,
    pub kit_hash: String,
    pub options: &'a G::Options,
    pub seating: &'a Seating,
}

impl<G: Game> Opening<'_, G> {
    /// Draws the room's id and its seed.
    pub fn rows(self) -> Result<(NewRoom, Head), Fault> {
        let (seed, now) = (Seed(rand::random()), now_ms());
        let table = Table::<G>::open(self.kit, self.options, seed);
        let room = NewRoom {
            id: Uuid::new_v4().to_string(),
            game_type: self.game_type,
            rules_version: G::RULES_VERSION as i32,
            kit_hash: self.kit_hash,
            options: to_json(self.options)?,
            seed: seed.0.into(),
            seating: to_json(self.seating)?,
            listing: to_json(&table.game.listing(&table.kit))?,
            watchable: table.game.is_public(),
            status: table.game.status().name(),
            created_at_ms: now as i64,
        };
        Ok((room, head_of(&table, 0, now)?))
    }
}
