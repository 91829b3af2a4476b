//! Why something was refused, in the words of the protocol.

use std::borrow::Cow;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The `code` of an `error` event or of an HTTP refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Code {
    BadMessage,
    UnknownEvent,
    NotAllowed,
    WrongPhase,
    AlreadyActed,
    IllegalMove,
    Stale,
    RateLimited,
    Unavailable,
    Replaced,
    Unseated,
    RoomNotFound,
    RoomFull,
    PseudoInvalid,
    PseudoToxic,
    PseudoTaken,
    BadToken,
    InvalidLineup,
    AutoModeNotSupported,
    InvalidRequest,
    NotFound,
    TooLarge,
    Unauthorized,
    GameInProgress,
    RecordPruned,
}

/// A request that changed nothing. `message` names the cause, for a person to read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[error("{message}")]
pub struct Refusal {
    pub code: Code,
    pub message: Cow<'static, str>,
}

impl Code {
    /// `Code::WrongPhase.because("The game has not started.")`
    pub fn because(self, message: impl Into<Cow<'static, str>>) -> Refusal {
        Refusal { code: self, message: message.into() }
    }
}
