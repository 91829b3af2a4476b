//! The fields that any command may have, which a session reads without knowing the game.

use std::borrow::Cow;
use std::fmt;

use bytestring::ByteString;
use schemars::JsonSchema;
use serde::de::{IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::transport::Incoming;
use crate::rules::{Code, Refusal};

const LONGEST_ID: usize = 128;

#[derive(Deserialize, JsonSchema)]
pub struct Fields {
    #[serde(default, deserialize_with = "never_null")]
    event: Option<String>,
    game_id: Option<String>,
    /// The command is refused as stale if the game has moved on.
    turn: Option<u32>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Id {
    /// Comes back in the `ack` or the `error`. A repeat has no second effect.
    id: Option<String>,
}

pub struct Header {
    pub event: String,
    pub game_id: Option<String>,
    turn: Option<u32>,
    /// The whole command, with `event` in it.
    pub json: ByteString,
}

/// Read apart from the rest, so that an error about the rest can still carry it.
pub fn read_id(text: &str) -> Result<Option<String>, Refusal> {
    // serde would also take an array for a struct.
    if !text.trim_start().starts_with('{') {
        return Err(Code::BadMessage.because("A message must be one JSON object."));
    }
    match serde_json::from_str::<Id>(text).map_err(malformed)?.id {
        Some(id) if id.len() > LONGEST_ID => {
            Err(Code::BadMessage.because(format!("An id is at most {LONGEST_ID} bytes.")))
        }
        id => Ok(id),
    }
}

impl Header {
    /// For a message that [`read_id`] has accepted.
    pub fn read(Incoming { text, event: name, .. }: Incoming) -> Result<Self, Refusal> {
        let Fields { event, game_id, turn } = serde_json::from_str(&text).map_err(malformed)?;
        let (event, json) = match (event, name) {
            (Some(event), Some(name)) if event != name => {
                return Err(Code::BadMessage.because("`event` is not the name that was emitted."));
            }
            (Some(event), _) => (event, text),
            (None, Some(name)) => (name.clone(), with_event(&text, &name)),
            (None, None) => return Err(Code::BadMessage.because("The message has no `event`.")),
        };
        Ok(Self { event, game_id, turn, json })
    }

    /// The turn that the command is meant for, which its game may also call `own_word`.
    pub fn turn(&self, own_word: &str) -> Result<Option<u32>, Refusal> {
        if self.turn.is_some() || own_word == "turn" {
            return Ok(self.turn);
        }
        let mut json = serde_json::Deserializer::from_str(&self.json);
        json.deserialize_map(TurnCalled(own_word)).map_err(malformed)
    }
}

struct TurnCalled<'a>(&'a str);

impl<'de> Visitor<'de> for TurnCalled<'_> {
    type Value = Option<u32>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a command")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut fields: M) -> Result<Option<u32>, M::Error> {
        #[derive(Deserialize)]
        struct Name<'a>(#[serde(borrow)] Cow<'a, str>);

        let mut turn = None;
        while let Some(Name(name)) = fields.next_key()? {
            match name == self.0 {
                true => turn = fields.next_value()?,
                false => _ = fields.next_value::<IgnoredAny>()?,
            }
        }
        Ok(turn)
    }
}

/// Were null taken for no `event`, the emitted name would be written beside it.
fn never_null<'de, D: Deserializer<'de>>(json: D) -> Result<Option<String>, D::Error> {
    String::deserialize(json).map(Some)
}

fn with_event(object: &str, name: &str) -> ByteString {
    let fields = object.trim_start()[1..].trim_start();
    let comma = if fields.starts_with('}') { "" } else { "," };
    let name = serde_json::to_string(name).expect("a string is JSON");
    format!("{{\"event\":{name}{comma}{fields}").into()
}

pub fn malformed(error: serde_json::Error) -> Refusal {
    Code::BadMessage.because(format!("The message is malformed: {error}."))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn emitted(name: &str, text: &str) -> Result<String, Code> {
        let incoming = Incoming { text: text.into(), event: Some(name.into()), callback: None };
        Header::read(incoming).map(|header| header.json.into()).map_err(|refusal| refusal.code)
    }

    #[test]
    fn an_emitted_name_is_put_into_the_command() {
        assert_eq!(emitted("go", " { } ").unwrap(), r#"{"event":"go"} "#);
        assert_eq!(emitted("g\"o", r#"{"a":1}"#).unwrap(), r#"{"event":"g\"o","a":1}"#);
        assert_eq!(emitted("go", r#"{"event":"go"}"#).unwrap(), r#"{"event":"go"}"#);
        assert_eq!(emitted("go", r#"{"event":"stop"}"#), Err(Code::BadMessage));
        assert_eq!(emitted("go", r#"{"event":null}"#), Err(Code::BadMessage));
    }
}
