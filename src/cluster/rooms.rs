//! How the rest of the server makes rooms and finds them, on whichever node they are.

use std::collections::HashMap;
use std::sync::Arc;

use super::gateway::Gateway;
use super::locator::{RoomLocator, Whereabouts};
use super::parents::ParentServices;
use crate::room::{
    AnyFactory, GameKind, Host, Kit, NewGame, OutageReason, RoomLink, Stored, no_such_room,
};
use crate::rules::{GameType, Refusal};
use crate::store::Store;
use crate::store::rooms::{self, RoomSummary};

#[derive(Clone)]
pub struct Rooms {
    pub(super) locator: Arc<RoomLocator>,
    factories: Arc<Factories>,
}

/// What makes each game's rooms.
#[derive(Default)]
pub struct Factories {
    of_games: HashMap<GameType, Arc<dyn AnyFactory>>,
    of_parents: HashMap<GameType, Arc<dyn ParentServices<Rooms>>>,
}

impl Factories {
    pub fn insert(&mut self, game_type: GameType, factory: Arc<dyn AnyFactory>) {
        self.of_games.insert(game_type, factory);
    }

    pub fn insert_parent(&mut self, game_type: GameType, services: Arc<dyn ParentServices<Rooms>>) {
        self.of_parents.insert(game_type, services);
    }
}

impl Rooms {
    pub(super) fn new(locator: RoomLocator, factories: Factories) -> Self {
        Self { locator: Arc::new(locator), factories: Arc::new(factories) }
    }

    pub fn factory(&self, game_type: &str) -> Option<&dyn AnyFactory> {
        self.factories.of_games.get(game_type).map(|factory| &**factory)
    }

    pub(super) fn services_of(&self, parent: &str) -> Option<&dyn ParentServices<Self>> {
        self.factories.of_parents.get(parent).map(|services| &**services)
    }

    /// A stored kit, shared with the rooms that use it. None if it has been deleted.
    pub async fn kit<K: Kit>(&self, hash: &str) -> Result<Option<Arc<K>>, Refusal> {
        self.locator.host.kit(hash).await
    }

    /// Those that anyone may make a room of.
    pub fn listed_kinds(&self) -> impl Iterator<Item = &'static GameKind> {
        self.kinds().iter().filter(|kind| !kind.is_unlisted)
    }

    pub fn game_types(&self) -> Vec<GameType> {
        self.locator.host.game_types()
    }

    pub fn host(&self) -> &Host {
        &self.locator.host
    }

    pub fn store(&self) -> &Store {
        self.locator.host.store()
    }

    pub fn kinds(&self) -> &'static [GameKind] {
        self.locator.host.kinds()
    }

    pub fn kind(&self, game_type: &str) -> Option<&'static GameKind> {
        self.locator.host.kind(game_type)
    }

    /// Stores a new room. It sleeps until somebody comes, unless it plays by itself.
    pub async fn create(&self, game: NewGame) -> Result<Stored, Refusal> {
        if self.locator.view.borrow().is_draining && !self.locator.host.lease_state().hands_over {
            return Err(OutageReason::ServerDraining.into());
        }
        let stored = game.store(self.store()).await?;
        if stored.runs_unattended {
            self.find(&stored.created.id).await?;
        }
        Ok(stored)
    }

    /// Finds a room of any game, and wakes it if it sleeps.
    pub async fn find(&self, id: &str) -> Result<RoomLink, Refusal> {
        Ok(match self.locator.locate(id).await? {
            Whereabouts::Here(room) if !self.locator.host.is_shared() => room,
            whereabouts => Gateway::open(self.locator.clone(), whereabouts),
        })
    }

    /// Finds a room of one game: another game's is as good as missing.
    pub async fn find_of(&self, game_type: GameType, id: &str) -> Result<RoomLink, Refusal> {
        Some(self.find(id).await?)
            .filter(|room| room.game_type() == game_type)
            .ok_or_else(no_such_room)
    }

    /// Ends a room's game, unless it is over.
    pub async fn close(&self, id: &str) -> Result<(), Refusal> {
        match self.stored(id).await?.finished_at_ms {
            Some(_) => Ok(()),
            None => self.find(id).await?.close().await,
        }
    }

    /// A room's row, without waking it.
    pub async fn stored(&self, id: &str) -> Result<RoomSummary, Refusal> {
        self.store().read(async |db| rooms::find(db, id).await).await?.ok_or_else(no_such_room)
    }
}
