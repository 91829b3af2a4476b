//! Making cards of the rows that are whole, and saying why the others are left out.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::collections::hash_map::Entry as Seen;

use super::choice::Choice;
use super::reasons::DeckReason;
use super::{Contents, Entry, FEWEST_CARDS, Measure, symbols};
use crate::rules::has_hidden_characters;
use crate::sheets::error::FileError;
use crate::sheets::note::{Note, Omission};
use crate::sheets::quote::{listed, quoted};
use crate::sheets::table::{DecimalMark, Notation, Row, Skipped, Table, without_footnotes};
use crate::sheets::text::tidy;

const LONGEST_NAME: usize = 100;
/// A game numbers its cards in 16 bits.
const MOST_CARDS: usize = u16::MAX as usize;
const SKIPS_IN_A_REFUSAL: usize = 3;

pub fn read(
    table: &mut Table,
    choice: &Choice,
    decimal: Option<DecimalMark>,
) -> Result<Contents, FileError> {
    let mut skipped = std::mem::take(&mut table.skipped);
    let notation = Notation::of(table, &choice.indicators, decimal);
    let whole = table.rows.iter().filter(|row| gap_in(row, choice).is_none()).count();
    // Other columns will be chosen then, so their faults would be beside the point.
    if whole < FEWEST_CARDS && table.rows.len() >= FEWEST_CARDS {
        return Err(too_many_gaps(table, choice, whole));
    }
    let notation = notation?;
    let drops_brackets = brackets_are_footnotes(table, choice.name);
    table.reading.note(first_footnote(table, choice, drops_brackets));

    let (mut cards, mut rows_by_name) = (Vec::new(), HashMap::new());
    for row in &table.rows {
        let text = row.cell(choice.name).text;
        let name = tidy(if drops_brackets { without_footnotes(text) } else { text });
        let cause = if name.is_empty() {
            Omission::Nameless
        } else if name.chars().count() > LONGEST_NAME {
            Omission::NameTooLong { most: LONGEST_NAME }
        } else if has_hidden_characters(&name) {
            Omission::HiddenCharacter { name: quoted(&name) }
        } else if let Some(at) = gap_in(row, choice) {
            Omission::NoValue { name: quoted(&name), column: quoted(&table.columns[at].title) }
        } else {
            match rows_by_name.entry(name.clone()) {
                Seen::Occupied(first) => {
                    Omission::RepeatedName { name: quoted(&name), first_row: *first.get() }
                }
                Seen::Vacant(place) => {
                    place.insert(row.number);
                    let values =
                        choice.indicators.iter().map(|&at| notation.number(table, row, at));
                    let values = values.filter_map(Result::transpose).collect::<Result<_, _>>()?;
                    let symbol = choice.symbol.and_then(|at| symbols::in_row(row, at));
                    cards.push(Entry { name, symbol: symbol.map(Into::into), values });
                    continue;
                }
            }
        };
        skipped.push(Skipped::new(row.number, cause));
    }
    skipped.sort_by_key(|skipped| skipped.row);

    if !(FEWEST_CARDS..=MOST_CARDS).contains(&cards.len()) {
        let cause = DeckReason::DeckCardCount {
            fewest: FEWEST_CARDS,
            most: MOST_CARDS,
            found: cards.len(),
        };
        return Err(FileError::new(cause)
            .after(skipped.into_iter().take(SKIPS_IN_A_REFUSAL).map(Note::from)));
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
    FileError::new(DeckReason::DeckTooManyGaps {
        fewest: FEWEST_CARDS,
        whole,
        rows: table.rows.len(),
        emptiest: quoted(&emptiest.title),
        filled: emptiest.filled,
    })
    .set("columns", format!("fewer; the fullest are {}", listed(columns.iter().map(|c| &*c.title))))
}

/// Brackets that most names have are part of them, as in `Mark [1]` and `Mark [2]`.
fn brackets_are_footnotes(table: &Table, names: usize) -> bool {
    let texts = table.rows.iter().map(|row| row.cell(names).text);
    texts.filter(|text| without_footnotes(text) != *text).count() * 2 <= table.rows.len()
}

fn first_footnote(table: &Table, choice: &Choice, in_names: bool) -> Option<Note> {
    table.rows.iter().find_map(|row| {
        let name = row.cell(choice.name);
        let name = (in_names && without_footnotes(name.text) != name.text).then_some(name);
        let mut values = choice.indicators.iter().map(|&at| row.cell(at));
        let marked = name.or_else(|| values.find(|cell| cell.unmarked() != cell.text))?;
        Some(Note::FootnotesDropped { text: quoted(marked.text), row: row.number })
    })
}
