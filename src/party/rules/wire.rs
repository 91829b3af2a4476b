//! What a party is told, and what it asks of the server.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::rules::PlayerId;

/// Only the host sends these.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "PartyCommand", tag = "event", rename_all = "snake_case")]
pub enum Command {
    StartParty,
    /// The games in progress go on, and the next waits.
    PauseParty {
        paused: bool,
    },
    /// The games in progress count for nothing.
    EndParty,
    RemoveMember {
        player_id: PlayerId,
    },
    RenameMember {
        player_id: PlayerId,
        pseudo: String,
    },
    /// For everyone, and whoever comes later.
    GiveOutNames {
        is_on: bool,
    },
    /// From the next game.
    HostPlays {
        is_on: bool,
    },
    /// The server's own. Forgetting the host deletes the party.
    #[schemars(skip)]
    #[cfg_attr(test, ts(skip))]
    Forget {
        player_id: PlayerId,
    },
}

/// The options of a table that a party asks for.
#[derive(Serialize, Deserialize)]
pub struct TableOrder {
    /// Whose own uploads may be used.
    pub host: PlayerId,
    /// The game's, as JSON.
    pub options: String,
}

#[derive(Serialize, Deserialize)]
pub enum Errand {
    CloseTables,
    /// The party and its tables.
    Erase,
}
