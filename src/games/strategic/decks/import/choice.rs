//! Which column names the cards, and which are indicators.

use std::collections::HashSet;

use super::reasons::DeckReason;
use super::{DeckOptions, FEWEST_INDICATORS, indicators, names, symbols};
use crate::rules::has_hidden_characters;
pub use crate::sheets::column_use::{ColumnRole, ColumnUse};
use crate::sheets::error::FileError;
use crate::sheets::note::Note;
use crate::sheets::quote::{listed, quoted};
use crate::sheets::table::{Column, Table};
use crate::sheets::text::{key, tidy};

const MOST_INDICATORS: usize = 100;
const LONGEST_TITLE: usize = 150;
const NOTES_IN_A_REFUSAL: usize = 4;

pub struct Choice {
    pub name: usize,
    pub symbol: Option<usize>,
    pub indicators: Vec<usize>,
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
                Some(choice) if choice.symbol == Some(index) => ColumnRole::Symbol,
                Some(choice) if choice.indicators.contains(&index) => ColumnRole::Indicator,
                _ => ColumnRole::Unused,
            },
        };
        shown.map(describe).collect()
    }
}

impl Choice {
    /// What it leaves aside is noted in the table's reading.
    pub fn make(table: &mut Table, options: &DeckOptions) -> Result<Self, FileError> {
        if table.rows.is_empty() {
            return Err(FileError::new(DeckReason::DeckRowless));
        }
        rename_namesakes(table);
        let symbol = symbols::column(table);
        let name = match &options.name_column {
            Some(title) => find(table, title, "name_column")?,
            None => names::likeliest(table, symbol)?,
        };
        names::check(table, name)?;
        let (indicators, notes) = match &options.columns {
            Some(line) => (find_each(table, line)?, Vec::new()),
            None => indicators::likeliest(table, name),
        };
        check_count(table, indicators.len())
            .map_err(|error| error.after(notes.iter().take(NOTES_IN_A_REFUSAL).cloned()))?;
        indicators.iter().try_for_each(|&at| check_column(table, at))?;
        table.reading.note(notes);
        Ok(Self { name, symbol: symbol.filter(|&at| at != name), indicators })
    }
}

/// A second `Power` becomes `Power 2`, so that either can be asked for and players can tell them apart.
fn rename_namesakes(table: &mut Table) {
    let folded = |title: &str| title.to_lowercase();
    let mut taken = HashSet::<_>::from_iter(titles(table).map(folded));
    let mut seen = HashSet::new();
    for (column, place) in table.columns.iter_mut().zip(1..).filter(|(one, _)| one.is_titled) {
        if seen.insert(folded(&column.title)) {
            continue;
        }
        let (was, unit) = (quoted(&column.title), column.title[column.name.len()..].to_owned());
        // Its place keeps the search short in a table of a thousand namesakes.
        let mut names = [2].into_iter().chain(place..).map(|n| format!("{} {n}", column.name));
        let name = names.find(|name| taken.insert(folded(&format!("{name}{unit}"))));
        column.name = name.expect("the numbers do not run out");
        column.title = format!("{}{unit}", column.name);
        table.reading.note([Note::ColumnRenamed { column: was, renamed: quoted(&column.title) }]);
    }
}

fn check_count(table: &Table, found: usize) -> Result<(), FileError> {
    let (fewest, most) = (FEWEST_INDICATORS, MOST_INDICATORS);
    if (fewest..=most).contains(&found) {
        return Ok(());
    }
    Err(FileError::new(DeckReason::DeckIndicatorCount { fewest, most, found })
        .set("columns", format!("numeric ones of {}", listed(titles(table)))))
}

fn check_column(table: &Table, at: usize) -> Result<(), FileError> {
    let Column { title, filled, .. } = &table.columns[at];
    let cause = if *filled == 0 {
        DeckReason::DeckColumnEmpty
    } else if title.chars().count() > LONGEST_TITLE || has_hidden_characters(title) {
        DeckReason::DeckTitleUnfit { most: LONGEST_TITLE }
    } else {
        return Ok(());
    };
    Err(FileError::new(cause).in_row(table.reading.header_row).in_column(title))
}

fn titles(table: &Table) -> impl Iterator<Item = &str> {
    table.columns.iter().filter(|column| column.is_titled).map(|column| &*column.title)
}

/// The columns that a line of CSV names, each once.
fn find_each(table: &Table, line: &str) -> Result<Vec<usize>, FileError> {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(line.as_bytes());
    let record = reader.records().flatten().next().unwrap_or_default();
    let asked = Vec::from_iter(record.iter().filter(|title| !title.trim().is_empty()));
    if asked.len() > MOST_INDICATORS {
        check_count(table, asked.len())?;
    }
    let found = asked.into_iter().map(|title| find(table, title, "columns"));
    let (mut found, mut seen) = (found.collect::<Result<Vec<_>, _>>()?, HashSet::new());
    found.retain(|&at| seen.insert(at));
    Ok(found)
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
    let in_header = |reason| FileError::new(reason).in_row(table.reading.header_row);
    for is_it in ways {
        let found =
            Vec::from_iter((0..table.columns.len()).filter(|&at| is_it(&table.columns[at])));
        match found[..] {
            [] => {}
            [index] => return Ok(index),
            _ => {
                let titles = listed(found.iter().map(|&at| &*table.columns[at].title));
                let error = in_header(DeckReason::DeckColumnAmbiguous { titles });
                return Err(error.in_column(&asked).set(option, "the whole title"));
            }
        }
    }
    Err(in_header(DeckReason::DeckColumnMissing { title: quoted(&asked) })
        .set(option, format!("titles such as {}", listed(titles(table)))))
}
