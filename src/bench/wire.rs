//! As much of both games' messages as it takes to play them.

use serde::{Deserialize, Serialize};

use crate::games::baseball::rules::terms::Side;
use crate::games::baseball::rules::wire::Decision;
use crate::games::strategic::rules::Phase;

#[derive(Deserialize)]
pub struct Event {
    #[serde(rename = "event")]
    pub kind: Kind,
    pub seq: Option<u64>,
    pub id: Option<String>,
    pub round: Option<u8>,
    pub phase: Option<Phase>,
    pub event_phase: Option<bool>,
    pub hand: Option<Vec<Card>>,
    pub event_cards: Option<Vec<String>>,
    pub side: Option<Side>,
    pub decision: Option<Decision>,
    pub play_number: Option<u32>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Ack,
    #[serde(rename = "error", alias = "room_status")]
    Trouble,
    #[serde(rename = "game_context", alias = "game_state")]
    Snapshot,
    RoundStart,
    EventTimeStart,
    SelectionStart,
    Awaiting,
    #[serde(rename = "game_finish", alias = "game_ended")]
    End,
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
pub struct Card {
    pub card_id: u32,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Command {
    SelectedCard {
        card_id: u32,
        round: u8,
    },
    /// An event card that takes no card ignores it, and one opponent needs no naming.
    EventCard {
        r#type: String,
        card_id: u32,
        round: u8,
    },
    EventSkip {
        round: u8,
    },
    JoinGame {
        invite: Option<String>,
    },
    StartGame {},
    SetDefense {
        play_number: u32,
    },
    RollDice {
        play_number: u32,
    },
    Decide {
        choice: &'static str,
        play_number: u32,
    },
}

impl Command {
    pub fn name(&self) -> &'static str {
        match self {
            Self::SelectedCard { .. } => "selected_card",
            Self::EventCard { .. } => "event_card",
            Self::EventSkip { .. } => "event_skip",
            Self::JoinGame { .. } => "join_game",
            Self::StartGame {} => "start_game",
            Self::SetDefense { .. } => "set_defense",
            Self::RollDice { .. } => "roll_dice",
            Self::Decide { .. } => "decide",
        }
    }
}

#[derive(Serialize)]
pub struct Envelope<'a> {
    pub event: &'static str,
    pub id: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game_id: Option<&'a str>,
    #[serde(flatten)]
    pub command: &'a Command,
}
