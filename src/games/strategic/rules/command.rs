//! What a player may send.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::deck::{CardId, IndicatorId};
use super::event_card::EventCard;
use crate::rules::{BotLevel, PlayerId};

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS, PartialEq))]
#[serde(rename = "CardCommand", tag = "event", rename_all = "snake_case")]
pub enum Command {
    SelectedCard {
        card_id: CardId,
    },
    EventCard(EventPlay),
    EventSkip,
    Leave,
    AddBot {
        #[cfg_attr(test, ts(optional = nullable))]
        level: Option<BotLevel>,
    },
    Kick {
        player_id: PlayerId,
    },
    StartNow,
    Rematch,
    /// From the server, which has checked it and stored its deck.
    #[schemars(skip)]
    #[cfg_attr(test, ts(skip))]
    SetTable(Box<TableChange>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableChange {
    pub by: PlayerId,
    pub kit_hash: String,
    pub max_players: u8,
    pub event_time_ms: u32,
    pub select_time_ms: u32,
    pub rated: bool,
    pub public: bool,
    pub bars_spectators: bool,
}

/// An event card with its arguments. Those that the card does not take are ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct EventPlay {
    #[serde(rename = "type")]
    pub card: EventCard,
    pub target_id: Option<PlayerId>,
    pub card_id: Option<CardId>,
    pub indicator_id: Option<IndicatorId>,
}

impl From<EventCard> for EventPlay {
    fn from(card: EventCard) -> Self {
        Self { card, target_id: None, card_id: None, indicator_id: None }
    }
}
