//! The writes that every game makes, from its opening to its last step.

use std::sync::Arc;

use diesel::QueryResult;

use super::nodes::NodeId;
use super::rooms::{self, Head, NewRoom, SavedRoom};
use super::steps::{self, Appended, NewStep};
use super::write::Routine;
use super::{Connection, kits, players};
use crate::rules::PlayerId;

pub(super) struct SignUp {
    pub pseudo: String,
    pub token_hash: String,
}

impl Routine for SignUp {
    type Output = PlayerId;

    async fn run(&self, connection: &mut Connection) -> QueryResult<PlayerId> {
        players::create(connection, &self.pseudo, &self.token_hash).await
    }
}

pub(super) struct Opening(pub Arc<(NewRoom, Head)>);

impl Routine for Opening {
    /// Its short code. Nothing if its kit is not stored.
    type Output = Option<String>;

    async fn run(&self, connection: &mut Connection) -> QueryResult<Option<String>> {
        let (room, head) = &*self.0;
        match kits::hold(connection, &room.kit_hash).await? {
            true => rooms::create(connection, room, head).await.map(Some),
            false => Ok(None),
        }
    }
}

/// Takes a room over and reads it, as [`rooms::claim`] and [`rooms::load`] do.
pub struct Claim {
    pub room: i64,
    pub node: NodeId,
    pub newest_format: i32,
}

impl Routine for Claim {
    type Output = Option<SavedRoom>;

    async fn run(&self, connection: &mut Connection) -> QueryResult<Option<SavedRoom>> {
        match rooms::claim(connection, self.room, &self.node, self.newest_format).await? {
            true => rooms::load(connection, self.room).await.map(Some),
            false => Ok(None),
        }
    }
}

/// Gives a room up, unless it has been claimed again since `epoch`.
#[derive(Clone)]
pub struct Release {
    pub room: i64,
    pub node: NodeId,
    pub epoch: i64,
}

impl Routine for Release {
    type Output = ();

    async fn run(&self, connection: &mut Connection) -> QueryResult<()> {
        rooms::release(connection, self.room, &self.node, self.epoch).await
    }
}

impl Routine for Arc<NewStep> {
    type Output = Appended;

    async fn run(&self, connection: &mut Connection) -> QueryResult<Appended> {
        steps::append(connection, self).await
    }
}
