//! What a room is asked, and what it sends back to sessions.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use actix::{Message, Recipient, WeakRecipient};
use bytestring::ByteString;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tokio::sync::{oneshot, watch};

use super::credential::{Credential, Place};
use super::dialect::Dialect;
use super::notice::Frame;
use crate::rules::{Language, PlayerId, Refusal};

pub type Reply<T> = oneshot::Sender<Result<T, Refusal>>;

/// Where a session hears from rooms. Cloning a bare `Recipient` would allocate three times.
pub type Deliveries = Arc<Recipient<Delivery>>;

/// When the node that has a session's socket was last heard from. None if that is the room's own.
pub type LastHeard = Option<watch::Receiver<Instant>>;

#[derive(Message)]
#[rtype(result = "()")]
pub enum Request {
    Join(Box<Join>),
    Command(Command),
    Leave(SessionId),
    /// The way to this session is down. Its seat is kept and the clock waits, until it leaves.
    CutOff(SessionId),
    /// A spectator's snapshot, without joining.
    Look(Language, Reply<Frame>),
    Inspect(Reply<Option<LiveReport>>),
    Restart(Reply<()>),
    Close(Reply<()>),
    ExpireIfDue,
    /// The outbox has news for it. Whatever is asked next is answered once that has been heard.
    ReadNews,
    /// Sends the guests of a waiting room to the room with this id.
    Redirect(String),
    /// Takes a player who is being forgotten out of the game.
    Withdraw(PlayerId),
    /// Asks to be told if the room leaves this node.
    Follow(WeakRecipient<Moved>),
    /// The node's lease has changed.
    Review,
    /// A [`RoomLink`](super::RoomLink) was dropped.
    Release,
    Retire,
}

/// The room has left this node, and will answer nothing more.
#[derive(Clone, Message, Serialize, Deserialize)]
#[rtype(result = "()")]
pub struct Moved {
    /// Whether something that it has not answered may have been committed all the same.
    pub in_doubt: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SessionId(u64);

impl SessionId {
    pub fn unique() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

pub struct Join {
    pub session: SessionId,
    pub deliveries: Deliveries,
    pub last_heard: LastHeard,
    pub dialect: Dialect,
    pub credential: Credential,
    /// When the client asked to join, which a move of the room does not change.
    pub since_ms: u64,
    /// The server is asking again on the client's behalf, and must not displace a newer socket.
    pub is_repeat: bool,
    pub ticket: Ticket,
}

pub struct Command {
    pub session: SessionId,
    pub deliveries: Deliveries,
    /// Left as text, since only the room knows its game's commands.
    pub json: ByteString,
    /// The turn that it was meant for.
    pub turn: Option<u32>,
    pub ticket: Ticket,
    /// It is from the server itself, and no guest.
    pub is_servers: bool,
}

/// Comes back with the answer to a join or a command. Each gets exactly one.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Ticket {
    pub id: Option<String>,
    pub callback: Option<u64>,
    pub is_join: bool,
}

#[derive(Message)]
#[rtype(result = "()")]
pub struct Delivery {
    pub room_id: Arc<str>,
    pub news: News,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum News {
    /// With their `seq`.
    Events(u64, Vec<Frame>),
    /// A join's snapshot, with its `seq`.
    Welcome(Place, u64, Frame),
    /// On success, the `seq` of the step.
    Answer(Ticket, Result<u64, Refusal>),
    /// The session will hear no more of this room.
    Dismissed(Refusal),
}

/// What only a running room can tell an operator.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LiveReport {
    pub phase: String,
    pub turn: u32,
    /// The seats from which a command is due.
    pub waiting_for: Vec<u8>,
    pub seats: Vec<SeatReport>,
    pub spectators: usize,
    pub remaining_ms: Option<u64>,
    pub clock_held: bool,
    /// While it is one that waits for players.
    pub random_match: Option<RandomMatch>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RandomMatch {
    /// Names those who may be matched here.
    pub pool: String,
    pub places: u8,
    /// The room's last step.
    pub seq: u64,
}

/// A person's seat. Bots have none.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SeatReport {
    pub seat: u8,
    pub player_id: Option<PlayerId>,
    pub pseudo: Option<String>,
    pub connected: bool,
}
