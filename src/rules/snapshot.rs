//! What a room adds to a game's snapshots.

use std::time::Duration;

use serde::Serialize;

use super::clock::Countdown;
use super::language::Language;
use super::outages::Outages;
use super::seat::{Seat, Seats};

/// What the room knows, and the rules do not, that belongs in a snapshot.
#[derive(Clone, Debug, Default)]
pub struct SnapshotContext {
    pub room_id: String,
    pub language: Language,
    pub connected: Seats,
    /// The people who are no longer waited for.
    pub gone: Seats,
    /// How long a person may be away before they are gone.
    pub reconnect_time: Duration,
    /// In a rematch, the names of those who have yet to come.
    pub expected: Vec<String>,
    pub countdown: Countdown,
    pub outages: Outages,
    pub seed_hash: String,
    /// Only once the game is over.
    pub seed: Option<String>,
    /// A token that was just made for this viewer, who sees it this once.
    pub new_token: Option<String>,
    /// The room's short code, while it waits, for a viewer with a seat.
    pub code: Option<String>,
    pub rematch_offers: Seats,
    /// Once a rematch is agreed.
    pub rematch_room_id: Option<String>,
}

/// What any page needs to know of its room. Flatten it into a snapshot.
#[derive(Clone, Debug, Serialize)]
pub struct RoomView {
    room_id: String,
    code: Option<String>,
    seed_hash: String,
    seed: Option<String>,
    connected: Vec<Seat>,
    rematch_offers: Vec<Seat>,
    rematch_room_id: Option<String>,
    #[serde(flatten)]
    countdown: Countdown,
}

impl SnapshotContext {
    pub fn room(&self) -> RoomView {
        RoomView {
            room_id: self.room_id.clone(),
            code: self.code.clone(),
            seed_hash: self.seed_hash.clone(),
            seed: self.seed.clone(),
            connected: self.connected.iter().collect(),
            rematch_offers: self.rematch_offers.iter().collect(),
            rematch_room_id: self.rematch_room_id.clone(),
            countdown: self.countdown,
        }
    }
}
