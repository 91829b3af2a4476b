//! Making cards of the rows that are whole, and saying why the others are left out.

use std::cmp::Reverse;
use std::collections::hash_map::Entry as Seen;
use std::collections::{HashMap, HashSet};

use super::choice::Choice;
use super::{Contents, Entry, FEWEST_CARDS, Measure};
use crate::games::has_hidden_characters;
use crate::import::error::{FileError, listed, quoted};
use crate::import::table::{DecimalMark, Notation, Row, Skipped, Table};
use crate::import::text::tidy;

const LONGEST_NAME: usize = 100;
/// A game numbers its cards in 16 bits.
const MOST_CARDS: usize = u16::MAX as usize;

pub fn read(
    table: &mut Table,
    choice: &Choice,
    decimal: Option<DecimalMark>,
) -> Result<Contents, FileError> {
    check_that_names_differ(table, choice.name)?;
    let mut skipped = std::mem::take(&mut table.skipped);
    let notation = Notation::of(table, &choice.indicators, decimal);
    let whole = table.rows.iter().filter(|row| gap_in(row, choice).is_none()).count();
    // Other columns will be chosen then, so their faults would be beside the point.
    if whole < FEWEST_CARDS && table.rows.len() >= FEWEST_CARDS {
        return Err(too_many_gaps(table, choice, whole));
    }
    let notation = notation?;

    let (mut cards, mut rows_by_name) = (Vec::new(), HashMap::new());
    for row in &table.rows {
        let name = tidy(row.cell(choice.name).text);
        let reason = if name.is_empty() {
            "it has no name".into()
        } else if name.chars().count() > LONGEST_NAME || has_hidden_characters(&name) {
            format!("its name is over {LONGEST_NAME} characters, or has a control character")
        } else if let Some(column) = gap_in(row, choice) {
            format!("{} has no value for {}", quoted(&name), quoted(&table.columns[column].title))
        } else {
            match rows_by_name.entry(name.clone()) {
                Seen::Occupied(first) => {
                    format!("{} is already in row {}", quoted(&name), first.get())
                }
                Seen::Vacant(place) => {
                    place.insert(row.number);
                    let values =
                        choice.indicators.iter().map(|&at| notation.number(table, row, at));
                    let values = values.filter_map(Result::transpose).collect::<Result<_, _>>()?;
                    cards.push(Entry { name, values });
                    continue;
                }
            }
        };
        skipped.push(Skipped { row: row.number, reason });
    }
    skipped.sort_by_key(|skipped| skipped.row);

    if !(FEWEST_CARDS..=MOST_CARDS).contains(&cards.len()) {
        let why = skipped.first().map(|first| {
            format!("; {} left out, first row {}, since {}", skipped.len(), first.row, first.reason)
        });
        return Err(FileError::new(format!(
            "a deck takes {FEWEST_CARDS} to {MOST_CARDS} cards, and this has {}{}",
            cards.len(),
            why.unwrap_or_default()
        )));
    }
    let columns = choice.indicators.iter().map(|&at| &table.columns[at]);
    let measures =
        columns.map(|column| Measure { name: column.name.clone(), unit: column.unit.clone() });
    Ok(Contents { indicators: measures.collect(), cards, skipped })
}

fn gap_in(row: &Row, choice: &Choice) -> Option<usize> {
    choice.indicators.iter().copied().find(|&column| row.cell(column).is_gap())
}

fn too_many_gaps(table: &Table, choice: &Choice, whole: usize) -> FileError {
    let mut columns = Vec::from_iter(choice.indicators.iter().map(|&at| &table.columns[at]));
    columns.sort_by_key(|column| Reverse(column.filled));
    let emptiest = columns.last().expect("a choice has indicators");
    FileError::new(format!(
        "a deck needs {FEWEST_CARDS} cards, and only {whole} of {} rows have a value in every \
         chosen column; {} has only {}",
        table.rows.len(),
        quoted(&emptiest.title),
        emptiest.filled
    ))
    .set("columns", format!("fewer; the fullest are {}", listed(columns.iter().map(|c| &*c.title))))
}

/// A column in which most names repeat is one of groups, such as continents.
fn check_that_names_differ(table: &Table, names: usize) -> Result<(), FileError> {
    let repeats = |column: usize| {
        let mut seen = HashSet::new();
        let named = table.rows.iter().filter(move |row| !row.cell(column).text.is_empty());
        named.filter(move |row| !seen.insert(row.cell(column).text))
    };
    let count = repeats(names).count();
    let Some(first) = repeats(names).next().filter(|_| count * 4 > table.rows.len()) else {
        return Ok(());
    };
    let better = table.columns.iter().enumerate().filter(|&(at, column)| {
        !column.is_numeric()
            && column.filled * 2 > table.rows.len()
            && repeats(at).count() * 20 < column.filled
    });
    let advice = match listed(better.map(|(_, column)| &*column.title)) {
        none if none.is_empty() => "a column whose names differ".into(),
        titles => format!("a column whose names differ: {titles}"),
    };
    let name = quoted(first.cell(names).text);
    let cause =
        format!("{name} repeats an earlier name, as {count} of {} rows do", table.rows.len());
    Err(table.at(first, names, cause).set("name_column", advice))
}
