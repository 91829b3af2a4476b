//! Which thread a room runs on.

use std::sync::{PoisonError, RwLock, RwLockReadGuard};
use std::thread::{self, ThreadId};

use actix::{Arbiter, ArbiterHandle};

/// Those that serve sockets. Rooms keep off the others, one of which renews the node's lease.
#[derive(Default)]
pub struct RoomThreads(RwLock<Vec<(ThreadId, ArbiterHandle)>>);

impl RoomThreads {
    pub fn add_this_one(&self) {
        let this = (thread::current().id(), Arbiter::current());
        self.0.write().unwrap_or_else(PoisonError::into_inner).push(this);
    }

    /// The caller's if it is one of them, since a room is cheapest beside its sockets, or if none has
    /// started yet.
    pub fn for_room(&self, number: i64) -> ArbiterHandle {
        let callers = thread::current().id();
        let is_one = self.all().iter().any(|&(id, _)| id == callers);
        self.any_for(number).filter(|_| !is_one).unwrap_or_else(Arbiter::current)
    }

    /// Always the same one for a room. None until one has started.
    pub fn any_for(&self, number: i64) -> Option<ArbiterHandle> {
        let threads = self.all();
        (number as usize).checked_rem(threads.len()).map(|place| threads[place].1.clone())
    }

    fn all(&self) -> RwLockReadGuard<'_, Vec<(ThreadId, ArbiterHandle)>> {
        self.0.read().unwrap_or_else(PoisonError::into_inner)
    }
}
