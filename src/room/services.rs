//! What every room of any kind is given.

use std::sync::atomic::AtomicU64;
use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard};
use std::time::Duration;

use actix::{Message, Recipient};
use tokio::sync::Notify;

use super::kits::Kits;
use super::lease_state::LeaseState;
use super::request::Request;
use super::uptime::Uptime;
use crate::rules::pseudo::Moderation;
use crate::store::Store;
use crate::store::nodes::NodeId;

#[derive(Clone)]
pub struct Settings {
    /// Scales the pauses that are there to be watched.
    pub pace: f64,
    pub reconnect_time: Duration,
    pub most_spectators: usize,
    pub moderation: Arc<Moderation>,
}

pub(super) struct Services {
    pub store: Store,
    pub kits: Kits,
    pub settings: Settings,
    pub lease_state: RwLock<LeaseState>,
    pub uptime: Uptime,
    /// Told when this node has written to the outbox, or changed a deadline.
    pub follow_up: Notify,
    /// When a connection last sent a room a command.
    pub last_move_ms: AtomicU64,
}

impl Services {
    pub fn is_shared(&self) -> bool {
        self.lease_state().lease_ends.is_some()
    }

    pub fn lease_state(&self) -> RwLockReadGuard<'_, LeaseState> {
        self.lease_state.read().unwrap_or_else(PoisonError::into_inner)
    }
}

/// From a room, to its supervisor.
#[derive(Message)]
#[rtype(result = "()")]
pub(super) enum Report {
    /// It has nobody in it, and no clock running.
    Idle { id: Arc<str>, links_released: u64, owner: NodeId, epoch: i64 },
    /// It is this node's no longer.
    Gone(Arc<str>, Recipient<Request>),
}
