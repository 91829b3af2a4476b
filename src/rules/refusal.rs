//! Why something was refused, in the words of the protocol.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt::Display;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The `code` of an `error` event or of an HTTP refusal.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Code {
    /// The message cannot be read.
    BadMessage,
    /// The game has no command of that name.
    UnknownEvent,
    /// The sender may not do that.
    NotAllowed,
    /// It is not the time for that.
    WrongPhase,
    /// The sender has done that already.
    AlreadyActed,
    /// The rules forbid it.
    IllegalMove,
    /// The command was meant for another turn.
    Stale,
    /// Too much was asked, too quickly.
    RateLimited,
    /// It cannot be done now, and may be sent again.
    Unavailable,
    /// Another connection has taken the seat.
    Replaced,
    /// The sender no longer has a seat.
    Unseated,
    /// There is no such room.
    RoomNotFound,
    /// The room has no place left.
    RoomFull,
    /// That cannot be a name.
    PseudoInvalid,
    /// The name is offensive.
    PseudoToxic,
    /// Somebody in the room has that name.
    PseudoTaken,
    /// The token or the invite is not known.
    BadToken,

    /// The request or its options are wrong.
    InvalidRequest,
    /// There is nothing at that address.
    NotFound,
    /// What was sent is too large.
    TooLarge,
    /// It needs a token.
    Unauthorized,
    /// The game is not over yet.
    GameInProgress,
    /// The game's steps are no longer kept.
    RecordPruned,
    /// One that only one game has.
    #[doc(hidden)]
    #[serde(untagged)]
    #[cfg_attr(test, ts(skip))]
    Own(Cow<'static, str>),
}

/// A request that changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[error("{message}")]
pub struct Refusal {
    /// The kind of refusal.
    pub code: Code,
    /// Names the cause, in English.
    pub message: Cow<'static, str>,
    /// The exact cause, for a client to word itself. Only a program's own mistakes have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub(crate) reason: Option<String>,
    /// The names and numbers that go with `reason`.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[cfg_attr(test, ts(optional, type = "Record<string, unknown>"))]
    pub(crate) values: BTreeMap<String, Value>,
}

impl Code {
    /// A code of a game's own, such as `bid_too_low`.
    pub const fn own(name: &'static str) -> Self {
        Self::Own(Cow::Borrowed(name))
    }

    /// A refusal with this code. `message` is English, for a programmer; a page words the code.
    ///
    /// ```
    /// use rumpus::Code;
    ///
    /// let refusal = Code::own("bid_too_low").because("Bid more than 3.");
    /// assert_eq!(serde_json::to_value(refusal).unwrap()["code"], "bid_too_low");
    /// ```
    ///
    /// A game's own refusals are most often `WrongPhase`, `IllegalMove`, `AlreadyActed`,
    /// `NotAllowed`, `RoomFull` from a join, or `InvalidRequest` for options. Never give
    /// `Unavailable`, `Replaced` or `Unseated`, which tell a client to try again or to go.
    // In the bundled games and the runtime, whatever a page can meet is one of `reasons!`.
    pub fn because(self, message: impl Into<Cow<'static, str>>) -> Refusal {
        Refusal { code: self, message: message.into(), reason: None, values: BTreeMap::new() }
    }

    /// `reason` is a variant of an enum that [`reasons!`] declared.
    pub(crate) fn for_reason(self, reason: &(impl Serialize + Display)) -> Refusal {
        let json = serde_json::to_string(reason).expect("a reason is plain data");
        self.because(reason.to_string()).with_reason(&json)
    }
}

impl Refusal {
    fn with_reason(self, json: &str) -> Self {
        #[derive(Deserialize)]
        struct Named {
            reason: String,
            #[serde(default)]
            values: BTreeMap<String, Value>,
        }
        let Named { reason, values } =
            serde_json::from_str(json).expect("a reason is a name with its values");
        Self { reason: Some(reason), values, ..self }
    }
}

/// Declares refusals that a page can meet: each has a name, its values, a [`Code`] and its English.
/// The enum converts into a [`Refusal`]. List it in `client_types.rs`, and the web client does not
/// compile until it has worded every variant.
macro_rules! reasons {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $name:ident {
            $($variant:ident $({ $($field:ident: $type:ty),* $(,)? })? => $code:ident, $english:literal;)*
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Debug, PartialEq, serde::Serialize, thiserror::Error)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(tag = "reason", content = "values", rename_all = "snake_case")]
        #[allow(clippy::enum_variant_names, reason = "the names are unique among all reasons")]
        $visibility enum $name {
            $(#[error($english)] $variant $({ $($field: $type),* })?,)*
        }

        impl From<$name> for $crate::rules::Refusal {
            fn from(reason: $name) -> Self {
                #[allow(unused_imports, reason = "a game may name only codes of its own")]
                use $crate::rules::Code::*;
                match reason {
                    $($name::$variant { .. } => $code,)*
                }
                .for_reason(&reason)
            }
        }
    };
}
pub(crate) use reasons;

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    reasons! {
        enum Example {
            Closed => WrongPhase, "It is closed.";
            TooMany { most: u8 } => RoomFull, "The limit is {most}.";
        }
    }

    #[test]
    fn a_reason_travels_with_its_code_its_values_and_its_english() {
        let on_the_wire = |reason: Example| serde_json::to_value(Refusal::from(reason)).unwrap();
        assert_eq!(
            on_the_wire(Example::TooMany { most: 4 }),
            json!({"code": "room_full", "message": "The limit is 4.", "reason": "too_many", "values": {"most": 4}})
        );
        assert_eq!(
            on_the_wire(Example::Closed),
            json!({"code": "wrong_phase", "message": "It is closed.", "reason": "closed"})
        );
    }
}
