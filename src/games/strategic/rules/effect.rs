//! Event cards as they are kept once played.

use serde::{Deserialize, Serialize};

use super::deck::{CardId, Contest};
use super::event_card::EventCard;
use crate::rules::Seat;

/// An event card that has been played.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Action {
    pub seat: Seat,
    pub effect: Effect,
    pub cancelled: bool,
    pub blocked_by: Option<Seat>,
}

/// An event card with arguments that have been checked. It is stored under a letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effect {
    #[serde(rename = "b")]
    Block(Option<Seat>),
    #[serde(rename = "c")]
    Change(Contest),
    #[serde(rename = "s")]
    Steal(Seat),
    #[serde(rename = "w")]
    Swap(CardId),
    #[serde(rename = "t")]
    Trade(CardId, Seat),
    #[serde(rename = "r")]
    Reveal(CardId),
    #[serde(rename = "d")]
    DoubleDown,
    #[serde(rename = "k")]
    Streak,
}

impl Effect {
    pub fn event_card(self) -> EventCard {
        match self {
            Self::Block(_) => EventCard::Block,
            Self::Change(_) => EventCard::Change,
            Self::Steal(_) => EventCard::Steal,
            Self::Swap(_) => EventCard::Swap,
            Self::Trade(..) => EventCard::Trade,
            Self::Reveal(_) => EventCard::Reveal,
            Self::DoubleDown => EventCard::DoubleDown,
            Self::Streak => EventCard::Streak,
        }
    }

    pub fn target(self) -> Option<Seat> {
        match self {
            Self::Block(target) => target,
            Self::Steal(target) | Self::Trade(_, target) => Some(target),
            _ => None,
        }
    }

    pub fn card(self) -> Option<CardId> {
        match self {
            Self::Swap(card) | Self::Trade(card, _) | Self::Reveal(card) => Some(card),
            _ => None,
        }
    }
}
