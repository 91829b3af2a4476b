//! Which nodes have left Redis. It says how many heard each message, and a dead process hears none.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::store::nodes::NodeId;

/// Those that have heard a message on the present connection, each with when it last missed one, if
/// it has heard none since. Any other may be on another Redis, or on none.
#[derive(Clone, Default)]
pub(super) struct Subscribers(Arc<Mutex<HashMap<NodeId, Option<Instant>>>>);

impl Subscribers {
    pub fn note(&self, sent_at: Instant, deliveries: impl Iterator<Item = (NodeId, u32)>) {
        let mut nodes = self.nodes();
        for (node, receivers) in deliveries {
            if receivers > 0 || nodes.contains_key(&node) {
                nodes.insert(node, (receivers == 0).then_some(sent_at));
            }
        }
    }

    pub fn keep_only(&self, is_kept: impl Fn(&NodeId) -> bool) {
        self.nodes().retain(|node, _| is_kept(node));
    }

    /// Those that were found to be gone this recently.
    pub fn lost_within(&self, time: Duration) -> Vec<NodeId> {
        let nodes = self.nodes();
        let lost =
            nodes.iter().filter(|(_, missed_at)| missed_at.is_some_and(|at| at.elapsed() < time));
        lost.map(|(node, _)| node.clone()).collect()
    }

    fn nodes(&self) -> MutexGuard<'_, HashMap<NodeId, Option<Instant>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_node_is_lost_only_between_missing_a_message_and_hearing_another() {
        let (subscribers, node, hour) =
            (Subscribers::default(), NodeId::random(), Duration::from_hours(1));
        let is_lost_after = |receivers| {
            subscribers.note(Instant::now(), [(node.clone(), receivers)].into_iter());
            subscribers.lost_within(hour).contains(&node)
        };
        assert_eq!([0, 1, 0, 1, 0].map(is_lost_after), [false, false, true, false, true]);
        assert_eq!(subscribers.lost_within(Duration::ZERO), []);
    }
}
