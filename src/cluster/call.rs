//! A call: what a gateway and its remote session say to each other.
//!
//! Nodes of two releases talk during a deploy, so these types only ever gain variants, and fields
//! with defaults.

use actix::Message;
use bytestring::ByteString;
use serde::{Deserialize, Serialize};

use crate::room::{Credential, Dialect, Frame, LiveReport, Moved, News, Ticket};
use crate::rules::{Language, PlayerId, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct CallId(u64);

impl CallId {
    pub fn random() -> Self {
        Self(rand::random())
    }
}

#[derive(Message)]
#[rtype(result = "()")]
pub(super) struct Asked(pub CallId, pub Ask);

#[derive(Clone, Serialize, Deserialize)]
pub(super) enum Ask {
    Join {
        dialect: Dialect,
        credential: Credential,
        since_ms: u64,
        is_repeat: bool,
        ticket: Ticket,
    },
    Command {
        json: ByteString,
        turn: Option<u32>,
        ticket: Ticket,
        #[serde(default)]
        is_servers: bool,
    },
    Leave,
    CutOff,
    /// With a number for its finding.
    Query(u64, Query),
    Redirect(String),
    ExpireIfDue,
    HangUp,
    Withdraw(PlayerId),
    ReadNews,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum Query {
    Look(Language),
    Inspect,
    Restart,
    Close,
}

#[derive(Message)]
#[rtype(result = "()")]
pub(super) struct Replied(pub CallId, pub Reply);

#[derive(Clone, Serialize, Deserialize)]
pub(super) enum Reply {
    News(News),
    Finding(u64, Result<Finding, Refusal>),
    /// The call's last word: the room has moved, or the line has broken.
    Moved(Moved),
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) enum Finding {
    Snapshot(Frame),
    Report(Option<LiveReport>),
    Done,
}
