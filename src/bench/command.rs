//! A command of any game, on its way to a socket.

use serde::Serialize;
use serde_json::{Map, Value};

#[derive(Serialize)]
pub struct Command(Map<String, Value>);

impl Command {
    /// `command` must serialize as an object, with its name under `event`.
    pub fn new(command: impl Serialize) -> Self {
        match serde_json::to_value(command) {
            Ok(Value::Object(fields)) => Self(fields),
            other => panic!("a command is an object, and not {other:?}"),
        }
    }

    /// In quotes.
    pub(super) fn name(&self) -> &Value {
        &self.0["event"]
    }

    pub(super) fn with_id(&self, id: &str) -> serde_json::Result<String> {
        #[derive(Serialize)]
        struct Envelope<'a> {
            id: &'a str,
            #[serde(flatten)]
            command: &'a Command,
        }
        serde_json::to_string(&Envelope { id, command: self })
    }
}
