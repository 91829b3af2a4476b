//! The events that all games share, and the envelope that every event travels in.

use bytestring::ByteString;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::rules::{Countdown, GameType, PlayerId, Refusal, Seat};
use crate::store::chat::ChatLine;

/// One message as JSON, `event` first. It is serialized once, however many sockets it goes to.
pub type Frame = ByteString;

/// Most frames are shorter, and so are written without growing.
const USUAL_LENGTH: usize = 1000;

#[derive(Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Notice {
    Ack {
        id: Option<String>,
    },
    Error {
        id: Option<String>,
        #[serde(flatten)]
        refusal: Refusal,
    },
    RoomStatus {
        status: Health,
    },
    /// A clock that was held for absent players has started.
    Clock(Countdown),
    /// At a party's table, a bot plays for you since you let your clock run out, or has stopped.
    /// Any command stops it, as does joining again.
    StandIn {
        is_on: bool,
    },
    /// The players are expected in another room.
    RoomMoved {
        room_id: String,
        /// For a seat that was claimed by invite.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        seat_token: Option<String>,
    },
    /// Answers `ping`, which lets a browser tell a quiet socket from a dead one.
    Pong,
    Reaction {
        seat: u8,
        player_id: Option<PlayerId>,
        pseudo: Option<String>,
        reaction: Reaction,
    },
    /// Spectators hear no chat.
    ChatLine(ChatLine),
    /// Answers `read_chat`, with the oldest line first.
    ChatLog {
        is_open: bool,
        lines: Vec<ChatLine>,
    },
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Reaction {
    ThumbsUp,
    Applause,
    Laughter,
    Surprise,
    Oops,
    GoodGame,
}

/// What the runtime says on `/rooms/{id}/ws`, and for a game that has no words of its own for it.
#[derive(Debug, Serialize, JsonSchema)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum RoomEvent {
    /// Comes before the snapshot that answers a `join`.
    Joined {
        room_id: String,
        game_type: GameType,
        /// Null for a spectator.
        seat: Option<Seat>,
        player_id: Option<PlayerId>,
        /// For a player who has just been made from a `pseudo`.
        #[serde(skip_serializing_if = "Option::is_none")]
        token: Option<String>,
    },
    PlayerStatus {
        seat: Seat,
        connected: bool,
        gone: bool,
    },
    /// An operator has closed a game whose state would not load.
    GameClosed {
        seed: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Health {
    Running,
    Paused,
    Quarantined,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "{E}Message")]
pub struct Envelope<'a, E> {
    #[serde(flatten)]
    event: &'a E,
    #[serde(skip_serializing_if = "Option::is_none")]
    seq: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    game_id: Option<&'a str>,
}

pub fn frame(event: &impl Serialize, seq: Option<u64>, game_id: Option<&str>) -> Frame {
    let envelope = Envelope { event, seq, game_id };
    let mut json = Vec::with_capacity(USUAL_LENGTH);
    serde_json::to_writer(&mut json, &envelope).expect("an event is a JSON object");
    json.try_into().expect("JSON is UTF-8")
}
