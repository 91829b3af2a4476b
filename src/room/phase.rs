//! Where a room stands between two pieces of work.

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;

use super::dialect::Addressed;
use super::faults::Fault;
use super::guest::Arrival;
use super::live::Live;
use super::notice::Frame;
use super::parts::Parts;
use crate::rules::{Game, Seats, To};
use crate::store::steps::NewStep;

/// How long a room waits before it tries an unavailable database again.
pub(super) const RETRY_DELAY: Duration = Duration::from_millis(500);

/// The game travels with the phase, so a panic that unwinds through it drops it half-changed, and
/// nothing can read it while it holds a step that has not committed.
pub(super) enum Phase<G: Game> {
    Ready(Box<Live<G>>),
    /// The actor is to wait for the database, and is `Busy` until it answers.
    Asking(LocalBoxFuture<'static, GoOn<G>>),
    Busy,
    Stalled(Stall<G>),
    /// The actor is to say that the room is no longer this node's, and is then `Gone`.
    Leaving,
    /// The actor ends when its last link is dropped.
    Gone,
}

pub(super) type Next<G> = Result<Phase<G>, Fault>;
type GoOn<G> = Box<dyn FnOnce(&mut Parts<G>) -> Next<G>>;

impl<G: Game> Phase<G> {
    /// Waits for the database, and goes on with `then`.
    pub fn after<T: 'static>(
        answer: impl Future<Output = T> + 'static,
        then: impl FnOnce(&mut Parts<G>, T) -> Next<G> + 'static,
    ) -> Self {
        let go_on = |answer| -> GoOn<G> { Box::new(|room| then(room, answer)) };
        Self::Asking(answer.map(go_on).boxed_local())
    }

    pub fn load_later() -> Self {
        Self::Stalled(Stall::Load(Instant::now() + RETRY_DELAY))
    }

    pub fn commit_later(held: Box<Uncommitted<G>>) -> Self {
        Self::Stalled(Stall::Commit(Instant::now() + RETRY_DELAY, held))
    }
}

/// Why a room has no game to serve from.
pub(super) enum Stall<G: Game> {
    /// The database is away, and this step will be tried again.
    Commit(Instant, Box<Uncommitted<G>>),
    /// The database is away, or the room is resting after a fault.
    Load(Instant),
    Quarantined,
    /// It was closed without its state; this is its final event.
    Closed(Frame),
    /// It is over, and its kit has been deleted.
    KitGone,
}

impl<G: Game> Stall<G> {
    pub fn retry_at(&self) -> Option<Instant> {
        match self {
            Self::Commit(at, _) | Self::Load(at) => Some(*at),
            Self::Quarantined | Self::Closed(_) | Self::KitGone => None,
        }
    }
}

/// A step that nobody may learn of yet, with the game as it is after it.
pub(super) struct Uncommitted<G: Game> {
    pub live: Box<Live<G>>,
    pub step: Arc<NewStep>,
    pub events: Vec<Addressed>,
    pub arrival: Option<Arrival>,
    pub unseated: Seats,
    pub refreshed: Vec<To>,
    /// A timeout or a departure, which a player may have been unable to prevent during an outage.
    pub is_penalty: bool,
}
