//! The log that the whole league reads. Each entry is a row.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::numbers::{GameNumber, TeamNumber};
use super::state::{Rerating, ResultSource, Trade};
use crate::games::baseball::rules::team::BallplayerId;
use crate::games::baseball::rules::terms::BySide;

/// Entry `n`, from 1, is the row of this number plus `n`.
pub const LOG_ROWS: u32 = 10_000;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LogEntry {
    pub entry: u32,
    pub at_ms: u64,
    pub happening: Happening,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Happening {
    TermsChanged,
    WebhookChanged {
        is_set: bool,
    },
    ManagerJoined {
        team: TeamNumber,
        pseudo: String,
    },
    ManagerLeft {
        team: TeamNumber,
        pseudo: String,
    },
    InviteReplaced {
        team: TeamNumber,
    },
    OfficeHandedOver {
        pseudo: String,
    },
    /// With the order that settles a last tie in the standings, and that of the draft if there is one.
    Started {
        tie_draw: Vec<TeamNumber>,
        draft_order: Vec<TeamNumber>,
    },
    DraftPaused {
        paused: bool,
    },
    PickTakenBack {
        pick: usize,
        team: TeamNumber,
        ballplayer_id: BallplayerId,
    },
    /// The commissioner has had the bots play on.
    Advanced,
    /// By the commissioner.
    HandedToBot {
        number: GameNumber,
        team: TeamNumber,
    },
    DeadlinePassed {
        week: u16,
    },
    ResultEntered {
        number: GameNumber,
        teams: BySide<TeamNumber>,
        score: BySide<u16>,
        source: ResultSource,
        was: Option<BySide<u16>>,
    },
    ResultVoided {
        number: GameNumber,
        teams: BySide<TeamNumber>,
        was: BySide<u16>,
    },
    Rerated {
        rerating: Rerating,
    },
    Traded {
        trade: Trade,
    },
    TradeReversed {
        trade: Trade,
    },
    Signed {
        team: TeamNumber,
        ballplayer_id: BallplayerId,
    },
    Released {
        team: TeamNumber,
        ballplayer_id: BallplayerId,
    },
    Injured {
        team: TeamNumber,
        ballplayer_id: BallplayerId,
        games: u8,
    },
    PlayoffsBegan {
        seeds: Vec<TeamNumber>,
    },
    Champion {
        team: TeamNumber,
    },
    NextSeasonMade,
}
