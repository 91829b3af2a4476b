//! Whether a seat's person is there. The room decides this, by one rule for every game.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Present,
    /// Not connected, and waited for.
    Away,
    /// Away for too long, and no longer waited for.
    Gone,
}

/// How somebody came to be out of a game without saying so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Departure {
    /// They dropped while somebody who is still there played on.
    Dropped,
    /// Nobody who is there now was there when they dropped, so they walked out on no one.
    Unseen,
    /// They asked to be forgotten, and can never come back.
    Forgotten,
}
