//! Whether an enum of commands has one of some name.

use std::panic::catch_unwind;

use serde::de::DeserializeOwned;
use serde_json::json;

use crate::rules::{Code, Refusal};

/// Of a client's own text that an error repeats.
const LONGEST_QUOTE: usize = 64;

/// Asks the command's own `Deserialize`, so that no list of names can drift from it.
pub(super) fn is_name_of<C: DeserializeOwned>(name: &str) -> bool {
    let name_alone = json!({"event": name}).to_string();
    // This may run in a session. If the game's reader panics, it can do so again in its room.
    let read = catch_unwind(|| serde_json::from_str::<C>(&name_alone));
    !matches!(read, Ok(Err(error)) if error.to_string().starts_with("unknown variant"))
}

pub fn unknown_event(name: &str) -> Refusal {
    let name: String = name.chars().take(LONGEST_QUOTE).collect();
    Code::UnknownEvent.because(format!("This game has no command named {name:?}."))
}
