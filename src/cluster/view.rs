//! The nodes, as this one last read them.

use std::time::Instant;

use crate::store::nodes::{Formats, NodeId, NodeRow};

#[derive(Clone)]
pub(super) struct View {
    pub me: NodeId,
    pub is_draining: bool,
    /// The database is out of this node's reach, and probably of no other's.
    pub is_isolated: bool,
    pub members: Vec<NodeRow>,
    /// When the members were asked for.
    pub as_of: Instant,
}

impl View {
    pub fn ids(&self) -> impl Iterator<Item = &NodeId> {
        self.members.iter().map(|member| &member.id)
    }

    /// Whether a node that was known to exist at `known_at` has since left or been evicted.
    pub fn has_lost(&self, node: &NodeId, known_at: Instant) -> bool {
        known_at < self.as_of && self.ids().all(|id| id != node)
    }

    /// Whether another node could run any room that this one can.
    pub fn has_successor(&self, ours: &Formats) -> bool {
        let mut others = self.members.iter().filter(|member| member.id != self.me);
        others.any(|member| member.takes_rooms() && member.formats.reads_all_of(ours))
    }
}
