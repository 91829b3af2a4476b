//! The eight event cards, and a player's set of them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::rules::Dice;

/// Declared in the order in which actions resolve.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum EventCard {
    Block,
    Change,
    Steal,
    Swap,
    Trade,
    Reveal,
    DoubleDown,
    Streak,
}

impl EventCard {
    pub const ALL: [Self; 8] = [
        Self::Block,
        Self::Change,
        Self::Steal,
        Self::Swap,
        Self::Trade,
        Self::Reveal,
        Self::DoubleDown,
        Self::Streak,
    ];

    fn bit(self) -> u8 {
        1 << self as u8
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct EventCards(u8);

impl EventCards {
    /// Draws `count` different cards.
    pub fn draw(count: u8, dice: &mut Dice) -> Self {
        let mut pile = EventCard::ALL.to_vec();
        (0..count).map(|_| dice.draw(&mut pile)).collect()
    }

    pub fn contains(self, card: EventCard) -> bool {
        self.0 & card.bit() != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub fn spend(&mut self, card: EventCard) {
        self.0 &= !card.bit();
    }

    pub fn iter(self) -> impl Iterator<Item = EventCard> {
        EventCard::ALL.into_iter().filter(move |&card| self.contains(card))
    }
}

impl FromIterator<EventCard> for EventCards {
    fn from_iter<I: IntoIterator<Item = EventCard>>(cards: I) -> Self {
        Self(cards.into_iter().fold(0, |set, card| set | card.bit()))
    }
}
