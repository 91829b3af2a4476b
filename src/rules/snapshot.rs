//! What a room adds to a game's snapshots.

use std::time::Duration;

use serde::Serialize;

use super::clock::Countdown;
use super::language::Language;
use super::outages::Outages;
use super::seat::{PlayerId, Seat, Seats};

/// What the room knows, and the rules do not, that belongs in a snapshot.
#[derive(Clone, Debug, Default)]
pub struct SnapshotContext {
    pub(crate) room_id: String,
    /// The viewer's.
    pub language: Language,
    /// The viewer, if they joined as a member.
    pub(crate) member: Option<PlayerId>,
    pub(crate) connected: Seats,
    /// The people who are no longer waited for.
    pub(crate) gone: Seats,
    /// How long a person may be away before they are gone.
    pub(crate) reconnect_time: Duration,
    /// In a rematch, the names of those who have yet to come.
    pub(crate) expected: Vec<String>,
    pub(crate) countdown: Countdown,
    pub(crate) outages: Outages,
    pub(crate) seed_hash: String,
    /// Only once the game is over.
    pub(crate) seed: Option<String>,
    /// A token that was just made for this viewer, who sees it this once.
    pub(crate) new_token: Option<String>,
    /// The room's short code, while it waits, for a viewer with a seat.
    pub(crate) code: Option<String>,
    pub(crate) rematch_offers: Seats,
    /// Once a rematch is agreed.
    pub(crate) rematch_room_id: Option<String>,
}

/// What any page needs to know of its room. Put it in a snapshot with `#[serde(flatten)]`.
///
/// | Field | |
/// |---|---|
/// | `room_id` | |
/// | `code` | The short code, while the game waits, for a viewer with a seat |
/// | `seed_hash`, `seed` | The hash of the dice's seed, and once the game is over the seed |
/// | `connected` | The seats of the people who are there |
/// | `rematch_offers`, `rematch_room_id` | The seats that want a rematch, and its room once it is agreed |
/// | `remaining_ms`, `deadline_ms`, `clock_held` | The thinking clock, which `rumpus.js` counts down |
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
    /// The room's part of a snapshot.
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
