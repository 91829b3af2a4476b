//! What a bundled game of games does outside its rules.

use std::time::Duration;

use futures_util::future::LocalBoxFuture;
use serde_json::value::RawValue;

use crate::room::NewGame;
use crate::rules::{ChildRoom, Refusal};
use crate::store::StoreError;
use crate::store::errands::{Lane, StoredErrand};
use crate::store::outbox::Parent;

/// A command for the room that asked, if it needs one.
pub type ErrandAnswer = Option<Box<RawValue>>;

/// `R` is the way to the other rooms.
pub trait ParentServices<R>: Send + Sync {
    /// In place of the child's own factory, since its options may name what is in the parent's kit.
    fn plan_child<'a>(
        &'a self,
        rooms: &'a R,
        parent: &'a Parent,
        child: &'a ChildRoom,
    ) -> LocalBoxFuture<'a, Result<NewGame, Refusal>>;

    /// It may have been done, in whole or in part, before.
    fn run_errand<'a>(
        &'a self,
        rooms: &'a R,
        lane: &'a Lane,
        errand: &'a StoredErrand,
    ) -> LocalBoxFuture<'a, Result<ErrandAnswer, Setback>>;
}

/// Why an errand must be tried again.
pub struct Setback {
    pub cause: String,
    /// Left out, it grows with each failure.
    pub wait: Option<Duration>,
}

impl From<Refusal> for Setback {
    fn from(refusal: Refusal) -> Self {
        Self { cause: refusal.to_string(), wait: None }
    }
}

impl From<StoreError> for Setback {
    fn from(error: StoreError) -> Self {
        Self { cause: error.to_string(), wait: None }
    }
}
