//! What a room is asked, and what it sends back to sessions.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use actix::{Message, Recipient};
use bytestring::ByteString;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tokio::sync::oneshot;

use super::notice::Frame;
use super::seating::Credential;
use crate::games::{Language, PlayerId, Refusal};

pub type Reply<T> = oneshot::Sender<Result<T, Refusal>>;

#[derive(Message)]
#[rtype(result = "()")]
pub enum Request {
    Join(Box<Join>),
    Command(Command),
    Leave(SessionId),
    /// A spectator's snapshot, without joining.
    Look(Language, Reply<Frame>),
    Inspect(Reply<Option<LiveReport>>),
    Restart(Reply<()>),
    Close(Reply<()>),
    ExpireIfDue,
    /// Sends the guests of a waiting room to the room with this id.
    Redirect(String),
    /// A [`RoomLink`](super::RoomLink) was dropped.
    Release,
    Retire,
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
    pub deliveries: Recipient<Delivery>,
    pub language: Language,
    pub credential: Credential,
    pub ticket: Ticket,
}

pub struct Command {
    pub session: SessionId,
    pub deliveries: Recipient<Delivery>,
    /// Left as text, since only the room knows its game's commands.
    pub json: ByteString,
    /// The round or play that it was meant for.
    pub turn: Option<u32>,
    pub ticket: Ticket,
}

/// Comes back with the answer to a join or a command. Each gets exactly one.
#[derive(Clone, Debug, Default)]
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

pub enum News {
    Events(Vec<Frame>),
    /// On success, the `seq` of the step.
    Answer(Ticket, Result<u64, Refusal>),
    /// The session will hear no more of this room.
    Dismissed(Refusal),
}

/// What only a running room can tell an operator.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct LiveReport {
    pub phase: String,
    pub turn: u32,
    /// The seats from which a command is due.
    pub waiting_for: Vec<u8>,
    pub seats: Vec<SeatReport>,
    pub spectators: usize,
    pub remaining_ms: Option<u64>,
    pub clock_held: bool,
}

/// A person's seat. Bots have none.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct SeatReport {
    pub seat: u8,
    pub player_id: Option<PlayerId>,
    pub pseudo: Option<String>,
    pub connected: bool,
}
