//! A deck: things, each with a value for every indicator.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::packed::{self, Listed};
use crate::rules::Language;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Deck {
    pub deck_id: DeckId,
    pub slug: String,
    pub name: Text,
    pub credit: Text,
    pub indicators: Vec<Indicator>,
    pub cards: Vec<Thing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DeckId(pub u32);

/// Words in English, and in French where they differ.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Text {
    pub en: Arc<str>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fr: Option<Arc<str>>,
}

impl Text {
    pub fn get(&self, language: Language) -> Arc<str> {
        match (language, &self.fr) {
            (Language::Fr, Some(french)) => french.clone(),
            _ => self.en.clone(),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Indicator {
    pub name: Text,
    /// Empty for a plain count.
    pub unit: Text,
    #[serde(default)]
    pub is_year: bool,
}

/// What a card depicts.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Thing {
    pub name: Text,
    /// A flag or a chemical symbol.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub symbol: Option<Arc<str>>,
    /// One for each indicator, in the deck's order.
    pub values: Vec<f64>,
}

impl Thing {
    pub fn value(&self, indicator: IndicatorId) -> f64 {
        self.values[indicator.index()]
    }
}

/// A card in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    pub id: CardId,
    /// Its position in the deck, which no message shows.
    pub thing: u16,
}

/// Drawn afresh for each game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CardId(pub u32);

/// An indicator's position in its deck, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct IndicatorId(pub u32);

impl IndicatorId {
    fn index(self) -> usize {
        self.0 as usize - 1
    }
}

/// Which end of an indicator wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    High,
    Low,
}

impl Listed for Direction {
    const ALL: &[Self] = &[Self::High, Self::Low];
}

/// What cards are compared on: an indicator, and the end of it that wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contest {
    pub indicator: IndicatorId,
    #[serde(with = "packed")]
    pub direction: Direction,
}

impl Contest {
    pub fn beats(self, value: f64, other: f64) -> bool {
        match self.direction {
            Direction::High => value > other,
            Direction::Low => value < other,
        }
    }
}

impl Deck {
    pub fn indicator_ids(&self) -> impl Iterator<Item = IndicatorId> + use<> {
        (1..=self.indicators.len() as u32).map(IndicatorId)
    }

    pub fn indicator(&self, id: IndicatorId) -> &Indicator {
        &self.indicators[id.index()]
    }

    pub fn thing(&self, card: Card) -> &Thing {
        &self.cards[usize::from(card.thing)]
    }

    pub fn value(&self, card: Card, indicator: IndicatorId) -> f64 {
        self.thing(card).value(indicator)
    }

    /// A card's rank in the whole deck: 1 is best, and ties share.
    pub fn rank(&self, card: Card, contest: Contest) -> u32 {
        let value = self.value(card, contest.indicator);
        let values = self.cards.iter().map(|thing| thing.value(contest.indicator));
        1 + values.filter(|&other| contest.beats(other, value)).count() as u32
    }
}
