//! A deck from a table: a row a card, a numeric column an indicator.

mod cards;
mod choice;
#[cfg(test)]
mod fuzz;
mod identifiers;
mod indicators;
mod label;
mod names;
mod reasons;
mod symbols;
#[cfg(test)]
mod tests;

use clap::Args;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use choice::{ColumnRole, ColumnUse};
pub use label::{KnownBy, Label};
#[cfg(test)]
pub use reasons::DeckReason;

use self::choice::Choice;
use crate::games::strategic::rules::{Deck, DeckId, HAND_SIZE, Indicator, Text, Thing};
use crate::sheets::error::FileError;
use crate::sheets::table::{Expected, FileOptions, Limits, Reading, Skipped, Source, Table};

/// For a duel. A larger table needs more, and says so.
pub const FEWEST_CARDS: usize = 2 * HAND_SIZE;
/// With these it is worth looking for no other sheet, and giving up no column.
const AMPLE_CARDS: usize = 40;
const FEWEST_INDICATORS: usize = 3;

#[derive(Clone, Debug, Default, Deserialize, Args, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct DeckOptions {
    /// What requests call the deck; a deck that has this slug is replaced [default: from the name,
    /// and then only a deck of that very name is]
    #[arg(long, required_unless_present_any = ["name", "dry_run"])]
    pub slug: Option<String>,
    /// What players see the deck called [default: the slug]
    #[arg(long)]
    pub name: Option<String>,
    /// Where the figures come from, shown with the deck
    #[arg(long, value_name = "TEXT")]
    pub credit: Option<String>,
    /// The column of the cards' names [default: the first of text whose names differ]
    #[arg(long, value_name = "TITLE")]
    pub name_column: Option<String>,
    /// The indicators' columns, as a line of CSV [default: every numeric one but ranks and ids]
    #[arg(long, value_name = "A,B,C")]
    pub columns: Option<String>,
}

/// What a deck is, whichever way its file was saved.
#[derive(Debug, PartialEq, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "DeckContents")]
pub struct Contents {
    pub indicators: Vec<Measure>,
    pub cards: Vec<Entry>,
    pub skipped: Vec<Skipped>,
}

#[derive(Debug, PartialEq, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "ImportedIndicator")]
pub struct Measure {
    pub name: String,
    pub unit: String,
}

#[derive(Debug, PartialEq, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "ImportedCard")]
pub struct Entry {
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub symbol: Option<String>,
    pub values: Vec<f64>,
}

#[derive(Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DeckReport {
    #[serde(flatten)]
    pub contents: Contents,
    pub columns: Vec<ColumnUse>,
    pub reading: Reading,
}

#[derive(Debug)]
pub struct DeckError {
    pub cause: FileError,
    /// For choosing others. Empty if the header was not reached.
    pub columns: Vec<ColumnUse>,
}

pub fn read(
    bytes: &[u8],
    file: &FileOptions,
    options: &DeckOptions,
    limits: Limits,
) -> Result<DeckReport, DeckError> {
    let expected = Expected { fewest_rows: AMPLE_CARDS, ..Expected::default() };
    let table = Source::open(bytes, file, limits)
        .and_then(|source| Table::read(source, file, limits, expected));
    let mut table = table.map_err(|cause| DeckError { cause, columns: Vec::new() })?;
    let choice = Choice::make(&mut table, options);
    let columns = ColumnUse::list(&table, choice.as_ref().ok());
    match choice.and_then(|choice| cards::read(&mut table, &choice, file.decimal)) {
        Ok(contents) => Ok(DeckReport { contents, columns, reading: table.reading }),
        Err(cause) => Err(DeckError { cause, columns }),
    }
}

impl Contents {
    /// It gets its id when it is stored.
    pub fn to_deck(&self, label: &Label) -> Deck {
        let text = |words: &str| Text { en: words.into(), fr: None };
        let is_a_year = |value: f64| value.fract() == 0.0 && (1000.0..=2100.0).contains(&value);
        let indicators = self.indicators.iter().enumerate().map(|(at, measure)| Indicator {
            name: text(&measure.name),
            unit: text(&measure.unit),
            is_year: measure.unit.is_empty() && self.cards.iter().all(|c| is_a_year(c.values[at])),
        });
        let things = self.cards.iter().map(|card| {
            Thing::new(
                text(&card.name),
                card.symbol.as_deref().map(Into::into),
                card.values.clone(),
            )
        });
        Deck {
            sorted_values: Default::default(),
            deck_id: DeckId(0),
            slug: label.slug.clone(),
            name: text(&label.name),
            credit: text(&label.credit),
            indicators: indicators.collect(),
            cards: things.collect(),
        }
    }
}
