//! Whether a game's options, commands and events can travel as the protocol has them.

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::value::RawValue;

const RESERVED_COMMANDS: [&str; 2] = ["join", "ping"];
const RESERVED_COMMAND_FIELDS: [&str; 3] = ["id", "turn", "game_id"];
const RESERVED_EVENTS: [&str; 8] =
    ["ack", "error", "pong", "joined", "clock", "room_status", "room_moved", "stand_in"];
const RESERVED_EVENT_FIELDS: [&str; 2] = ["seq", "game_id"];

/// Gives them as a room reads them back.
pub fn check_options<O: Serialize + DeserializeOwned>(options: &O) -> O {
    let json = json_of("`Options`", options);
    assert!(
        json.starts_with('{') || json == "null",
        "`Options` must be a struct with named fields, or `()`, and they are {json}."
    );
    serde_json::from_str(&json).unwrap_or_else(|error| {
        panic!("`Options` cannot be read back from their own JSON, {json}: {error}.")
    })
}

pub fn check_command<C: Serialize + DeserializeOwned>(command: &C) {
    let json = json_of("A `Command`", command);
    check_message("Command", &json, &RESERVED_COMMANDS, &RESERVED_COMMAND_FIELDS);
    let as_sent = format!(r#"{{"id":"1","turn":1,{}"#, &json[1..]);
    let read = serde_json::from_str::<C>(&as_sent).unwrap_or_else(|error| {
        panic!(
            "A `Command` cannot be read from {as_sent}: {error}. A client adds `id` and `turn`, \
             so do not use `deny_unknown_fields`."
        )
    });
    let value_of = |json: &str| serde_json::from_str::<Value>(json).ok();
    assert!(
        value_of(&json_of("A `Command`", &read)) == value_of(&json),
        "The `Command` {json} is another once it is read back, so its record would not replay."
    );
}

/// `json` is an event or a snapshot.
pub fn check_event(json: &str) {
    check_message("Event", json, &RESERVED_EVENTS, &RESERVED_EVENT_FIELDS);
}

pub fn json_of(what: &str, value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_else(|error| {
        panic!(
            "{what} cannot be written as JSON: {error}. A map's keys must be strings or numbers, \
             and a variant that is tagged by `event` must have named fields, or none."
        )
    })
}

fn check_message(kind: &str, json: &str, names: &[&str], reserved_fields: &[&str]) {
    let fields: BTreeMap<String, &RawValue> = serde_json::from_str(json).unwrap_or_default();
    let name = fields.get("event").and_then(|name| serde_json::from_str::<&str>(name.get()).ok());
    let Some(name) = name else {
        panic!(
            "{json} has no `event` to name it. Put \
             #[serde(tag = \"event\", rename_all = \"snake_case\")] on your `{kind}`."
        )
    };
    assert!(!names.contains(&name), "The name `{name}` is Rumpus's own. Rename that `{kind}`.");
    if let Some(field) = reserved_fields.iter().find(|&&field| fields.contains_key(field)) {
        panic!("The field `{field}` is Rumpus's own. Rename it in the `{kind}` named `{name}`.");
    }
}
