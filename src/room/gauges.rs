//! One room's part in the node's gauges.

use super::notice::Health;
use crate::metrics::{METRICS, Share};

pub(super) struct RoomGauges {
    _awake: Share,
    paused: Share,
    requests_waiting: Share,
}

impl RoomGauges {
    pub fn new() -> Self {
        Self {
            _awake: Share::of(&METRICS.rooms_awake, 1),
            paused: Share::of(&METRICS.rooms_paused, 0),
            requests_waiting: Share::of(&METRICS.room_requests_waiting, 0),
        }
    }

    pub fn note(&self, health: Health, requests_waiting: usize) {
        self.paused.set(usize::from(health == Health::Paused));
        self.requests_waiting.set(requests_waiting);
    }
}
