//! Which column names the cards, and which are indicators.

use schemars::JsonSchema;
use serde::Serialize;

use super::DeckOptions;
use crate::games::has_hidden_characters;
use crate::import::error::{FileError, listed, quoted};
use crate::import::table::{Column, Row, Table};
use crate::import::text::{key, tidy};

const FEWEST_INDICATORS: usize = 3;
const MOST_INDICATORS: usize = 100;
const LONGEST_TITLE: usize = 150;

pub struct Choice {
    pub name: usize,
    pub indicators: Vec<usize>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ColumnUse {
    pub title: String,
    /// The rows that have a value in it.
    pub filled: u32,
    pub numeric: bool,
    pub role: ColumnRole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum ColumnRole {
    Name,
    Indicator,
    Unused,
}

impl ColumnUse {
    pub(super) fn list(table: &Table, choice: Option<&Choice>) -> Vec<Self> {
        let columns = table.columns.iter().enumerate();
        let shown = columns.filter(|(_, column)| column.is_titled || column.filled > 0);
        let describe = |(index, column): (usize, &Column)| Self {
            title: column.title.clone(),
            filled: column.filled as u32,
            numeric: column.is_numeric(),
            role: match choice {
                Some(choice) if choice.name == index => ColumnRole::Name,
                Some(choice) if choice.indicators.contains(&index) => ColumnRole::Indicator,
                _ => ColumnRole::Unused,
            },
        };
        shown.map(describe).collect()
    }
}

impl Choice {
    pub fn make(table: &Table, options: &DeckOptions) -> Result<Self, FileError> {
        let columns = &table.columns;
        if table.rows.is_empty() {
            return Err(FileError::new("the file has no rows below its header"));
        }
        let is_text =
            |column: &Column| column.filled * 2 > table.rows.len() && !column.is_numeric();
        let name = match &options.name_column {
            Some(title) => find(table, title, "name_column")?,
            None => columns.iter().position(is_text).ok_or_else(|| {
                FileError::new("no column holds text").set("name_column", "the column of names")
            })?,
        };
        let is_indicator =
            |&at: &usize| at != name && columns[at].is_titled && columns[at].is_numeric();
        let indicators = match &options.columns {
            Some(line) => titles_in(line).map(|title| find(table, &title, "columns")).collect(),
            None => Ok((0..columns.len()).filter(is_indicator).collect()),
        };
        let choice = Self { name, indicators: indicators? };
        choice.check(table)?;
        Ok(choice)
    }

    /// Why each column that is mostly digits, such as `12 kg` or `1.5M`, is no indicator.
    pub fn near_misses(&self, table: &Table) -> Vec<String> {
        let columns = table.columns.iter().enumerate();
        let of_text = columns.filter(|&(at, column)| at != self.name && !column.is_numeric());
        let notes = of_text.filter_map(|(at, column)| {
            let has_digits = |row: &&Row| row.cell(at).text.chars().take(2).any(char::is_numeric);
            let mut rows = table.rows.iter().filter(has_digits);
            let is_mostly_digits = rows.clone().count() * 2 > column.filled;
            let row =
                rows.find(|row| is_mostly_digits && row.cell(at).numeral(&column.unit).is_none())?;
            let [title, text] = [&*column.title, row.cell(at).text].map(quoted);
            Some(format!(
                "Column {title} is not used: {text} in row {} is not a number.",
                row.number
            ))
        });
        notes.collect()
    }

    fn check(&self, table: &Table) -> Result<(), FileError> {
        let chosen = Vec::from_iter(self.indicators.iter().map(|&at| &table.columns[at]));
        if !(FEWEST_INDICATORS..=MOST_INDICATORS).contains(&chosen.len()) {
            let cause = format!(
                "a deck takes {FEWEST_INDICATORS} to {MOST_INDICATORS} indicators, and this has {}",
                chosen.len()
            );
            let all = listed(titles(table));
            return Err(FileError::new(cause).set("columns", format!("numeric ones of {all}")));
        }
        for (place, column) in chosen.iter().enumerate() {
            let title = &column.title;
            let is_a_twin = |other: &&Column| same(&other.title, title);
            let cause = match column.filled {
                0 => "it is empty".into(),
                _ if chosen[..place].iter().any(is_a_twin) => {
                    "two indicators have this title".into()
                }
                _ if title.chars().count() > LONGEST_TITLE || has_hidden_characters(title) => {
                    format!("a title takes up to {LONGEST_TITLE} characters, and no control ones")
                }
                _ => continue,
            };
            return Err(FileError::new(cause).in_row(table.reading.header_row).in_column(title));
        }
        Ok(())
    }
}

fn titles(table: &Table) -> impl Iterator<Item = &str> {
    table.columns.iter().filter(|column| column.is_titled).map(|column| &*column.title)
}

fn titles_in(line: &str) -> impl Iterator<Item = String> {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(line.as_bytes());
    let record = reader.records().flatten().next().unwrap_or_default();
    Vec::from_iter(record.iter().map(tidy)).into_iter().filter(|title| !title.is_empty())
}

fn same(one: &str, other: &str) -> bool {
    caseless::default_caseless_match_str(one, other)
}

/// By its whole title if one has it; or else without its unit, and then by its letters alone.
fn find(table: &Table, asked: &str, option: &'static str) -> Result<usize, FileError> {
    let (asked, letters) = (tidy(asked), key(asked));
    let ways: [&dyn Fn(&Column) -> bool; 4] = [
        &|column| same(&column.title, &asked),
        &|column| same(&column.name, &asked),
        &|column| key(&column.title) == letters,
        &|column| key(&column.name) == letters,
    ];
    for is_it in ways {
        let mut found = (0..table.columns.len()).filter(|&at| is_it(&table.columns[at]));
        match (found.next(), found.next()) {
            (None, _) => {}
            (Some(index), None) => return Ok(index),
            (Some(one), Some(other)) => {
                let cause = format!("columns {} and {} both go by this name", one + 1, other + 1);
                return Err(FileError::new(cause)
                    .in_row(table.reading.header_row)
                    .in_column(&asked));
            }
        }
    }
    let error = FileError::new(format!("the header has no column {}", quoted(&asked)));
    Err(error
        .in_row(table.reading.header_row)
        .set(option, format!("titles such as {}", listed(titles(table)))))
}
