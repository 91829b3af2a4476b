//! How the rest of the server makes rooms and finds them, on whichever node they are.

use std::sync::Arc;

use super::gateway::Gateway;
use super::locator::{RoomLocator, Whereabouts};
use crate::room::{Created, GameKind, NewGame, OutageReason, RoomLink, no_such_room};
use crate::rules::{Game, GameType, Refusal};
use crate::store::Store;
use crate::store::rooms::{self, RoomSummary};

#[derive(Clone)]
pub struct Rooms(pub(super) Arc<RoomLocator>);

impl Rooms {
    pub fn store(&self) -> &Store {
        self.0.host.store()
    }

    pub fn kinds(&self) -> &'static [GameKind] {
        self.0.host.kinds()
    }

    pub fn kind(&self, game_type: &str) -> Option<&'static GameKind> {
        self.0.host.kind(game_type)
    }

    /// Stores a new room. It sleeps until somebody comes, unless it plays by itself.
    pub async fn create<G: Game>(&self, game: NewGame<'_, G>) -> Result<Created, Refusal> {
        if self.0.view.borrow().is_draining && !self.0.host.lease_state().hands_over {
            return Err(OutageReason::ServerDraining.into());
        }
        let created = self.0.host.create(game).await?;
        if created.runs_unattended {
            self.find(&created.id).await?;
        }
        Ok(created)
    }

    /// Finds a room of any game, and wakes it if it sleeps.
    pub async fn find(&self, id: &str) -> Result<RoomLink, Refusal> {
        Ok(match self.0.locate(id).await? {
            Whereabouts::Here(room) if !self.0.host.is_shared() => room,
            whereabouts => Gateway::open(self.0.clone(), whereabouts),
        })
    }

    /// Finds a room of one game: another game's is as good as missing.
    pub async fn find_of(&self, game_type: GameType, id: &str) -> Result<RoomLink, Refusal> {
        Some(self.find(id).await?)
            .filter(|room| room.game_type() == game_type)
            .ok_or_else(no_such_room)
    }

    /// A room's row, without waking it.
    pub async fn stored(&self, id: &str) -> Result<RoomSummary, Refusal> {
        self.store().read(async |db| rooms::find(db, id).await).await?.ok_or_else(no_such_room)
    }
}
