//! Whether an enum of commands has one of some name.

use std::panic::{AssertUnwindSafe, catch_unwind};

use serde::de::DeserializeOwned;
use serde::de::value::MapDeserializer;

/// Asks the command's own `Deserialize`, so that no list of names can drift from it.
pub(super) fn is_name_of<C: DeserializeOwned>(name: &str) -> bool {
    let name_alone = MapDeserializer::<_, Probe>::new([("event", name)].into_iter());
    // This runs in a session. If the game's reader panics, it can do so again in its room.
    let read = catch_unwind(AssertUnwindSafe(|| C::deserialize(name_alone)));
    !matches!(read, Ok(Err(Probe::UnknownName)))
}

#[derive(Debug, thiserror::Error)]
#[error("not a whole command")]
enum Probe {
    UnknownName,
    Incomplete,
}

impl serde::de::Error for Probe {
    fn custom<T>(_: T) -> Self {
        Self::Incomplete
    }

    fn unknown_variant(_: &str, _: &[&str]) -> Self {
        Self::UnknownName
    }
}
