//! This node's right to run rooms.

use std::time::Instant;

use crate::store::nodes::NodeId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeaseState {
    /// Changes if the node is evicted and enrols again.
    pub node: NodeId,
    /// By this node's clock, and never later than by the database's. A sole server has no lease.
    pub lease_ends: Option<Instant>,
    /// The node is draining, and another can take its rooms.
    pub hands_over: bool,
}

/// What a room may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ownership {
    Serve,
    /// Another node may have the room by now, so what is in memory must not be shown.
    Lapsed,
    HandOver,
    Evicted,
}

impl LeaseState {
    /// For a room that was woken while this node was `owner`.
    pub(super) fn ownership(&self, owner: &NodeId) -> Ownership {
        match self.lease_ends {
            None => Ownership::Serve,
            Some(_) if self.node != *owner => Ownership::Evicted,
            Some(end) if end <= Instant::now() => Ownership::Lapsed,
            Some(_) if self.hands_over => Ownership::HandOver,
            Some(_) => Ownership::Serve,
        }
    }
}
