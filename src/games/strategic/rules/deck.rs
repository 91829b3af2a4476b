//! A deck: things, each with a value for every indicator.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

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
    /// Each indicator's values from the lowest up. They are sorted when a game first asks for a rank.
    #[serde(skip)]
    pub sorted_values: OnceLock<Vec<Vec<f64>>>,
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
    /// When each value was measured. Empty if the source does not say.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub years: Vec<Option<u16>>,
    /// On values that would surprise.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub notes: BTreeMap<IndicatorId, Text>,
}

impl Thing {
    pub fn new(name: Text, symbol: Option<Arc<str>>, values: Vec<f64>) -> Self {
        Self { name, symbol, values, years: Vec::new(), notes: BTreeMap::new() }
    }

    pub fn year(&self, indicator: IndicatorId) -> Option<u16> {
        *self.years.get(indicator.index())?
    }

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
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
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

    /// Each indicator in each direction.
    pub fn contests(&self) -> impl Iterator<Item = Contest> + use<> {
        let both = |indicator| {
            [Direction::High, Direction::Low].map(|direction| Contest { indicator, direction })
        };
        self.indicator_ids().flat_map(both)
    }

    pub fn thing(&self, card: Card) -> &Thing {
        &self.cards[usize::from(card.thing)]
    }

    pub fn value(&self, card: Card, indicator: IndicatorId) -> f64 {
        self.thing(card).value(indicator)
    }

    fn sorted(&self, indicator: IndicatorId) -> &[f64] {
        let sort = |indicator| {
            let mut values = Vec::from_iter(self.cards.iter().map(|thing| thing.value(indicator)));
            values.sort_by(f64::total_cmp);
            values
        };
        &self.sorted_values.get_or_init(|| self.indicator_ids().map(sort).collect())
            [indicator.index()]
    }

    /// A value's rank in the whole deck: 1 is best, and ties share.
    pub fn rank(&self, value: f64, contest: Contest) -> u32 {
        let values = self.sorted(contest.indicator);
        let better = match contest.direction {
            Direction::High => values.len() - values.partition_point(|&other| other <= value),
            Direction::Low => values.partition_point(|&other| other < value),
        };
        1 + better as u32
    }

    pub fn rank_of(&self, card: Card, contest: Contest) -> u32 {
        self.rank(self.value(card, contest.indicator), contest)
    }

    /// It is not if over a tenth of the cards share the best value, for then most rounds would tie.
    pub fn is_fair(&self, contest: Contest) -> bool {
        let values = self.sorted(contest.indicator);
        let (last, tenth) = (values.len() - 1, values.len() / 10);
        match contest.direction {
            Direction::High => values[last - tenth] < values[last],
            Direction::Low => values[tenth] > values[0],
        }
    }
}
