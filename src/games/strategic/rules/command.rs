//! What a player may send.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::deck::{CardId, IndicatorId};
use super::event_card::EventCard;
use crate::rules::{BotLevel, PlayerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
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
