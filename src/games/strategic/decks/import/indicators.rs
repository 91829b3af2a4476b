//! The indicators of a deck for which none were asked, and why the other columns are not among them.

use super::identifiers::{is_identifier, is_titled_as_one};
use super::{AMPLE_CARDS, FEWEST_INDICATORS};
use crate::sheets::note::Note;
use crate::sheets::quote::{listed, quoted};
use crate::sheets::table::{Row, Table};

pub fn likeliest(table: &Table, names: usize) -> (Vec<usize>, Vec<Note>) {
    let columns = &table.columns;
    let titles = |these: &[usize]| listed(these.iter().map(|&at| &*columns[at].title)).if_any();
    let in_use = |&at: &usize| at != names && columns[at].is_titled && columns[at].filled > 0;
    let (mut numeric, mut identifiers, mut notes) = (Vec::new(), Vec::new(), Vec::new());
    for at in (0..columns.len()).filter(in_use) {
        match near_miss(table, at) {
            Some(_) if is_titled_as_one(&columns[at]) => identifiers.push(at),
            Some(note) => notes.push(note),
            None if is_identifier(table, at) => identifiers.push(at),
            None if columns[at].is_numeric() => numeric.push(at),
            None => {}
        }
    }
    notes.extend(titles(&identifiers).map(|columns| Note::IdentifiersAside { columns }));

    let (full, sparse): (Vec<_>, Vec<_>) =
        numeric.iter().partition(|&&at| columns[at].filled * 2 > table.rows.len());
    if has_enough_whole_rows(table, &numeric) || full.len() < FEWEST_INDICATORS {
        return (numeric, notes);
    }
    notes.extend(titles(&sparse).map(|columns| Note::SparseAside { columns }));
    (full, notes)
}

fn has_enough_whole_rows(table: &Table, columns: &[usize]) -> bool {
    let is_whole = |row: &&Row| !columns.iter().any(|&at| row.cell(at).is_gap());
    table.rows.iter().filter(is_whole).nth(AMPLE_CARDS - 1).is_some()
}

/// Why a column of text whose cells are mostly dates, or start with digits, is not numeric.
fn near_miss(table: &Table, at: usize) -> Option<Note> {
    let of = &table.columns[at];
    let has_digits = |row: &&Row| {
        let cell = row.cell(at);
        cell.text.chars().take(2).any(char::is_numeric) || cell.is_a_date_or_time()
    };
    let mut rows = table.rows.iter().filter(has_digits);
    if of.is_numeric() || rows.clone().count() * 2 <= of.filled {
        return None;
    }
    let odd = rows.clone().find(|row| row.cell(at).numeral(&of.unit).is_none())?;
    let (cell, row) = (odd.cell(at), odd.number);
    let (column, text) = (quoted(&of.title), quoted(cell.text));
    if cell.is_a_date_or_time() {
        return Some(Note::DatesAside { column, text });
    }
    let other = cell.unit().and_then(|unit| rows.find(|row| row.cell(at).unit() != Some(unit)));
    match other {
        Some(other) => {
            Some(Note::UnitsAside { column, text, row, other: quoted(other.cell(at).text) })
        }
        None => Some(Note::TextAside { column, text, row }),
    }
}
