//! A column: what it is called, its unit, and whether it holds numbers.

use std::collections::HashMap;

use super::cell::{Cell, singular, without_footnotes};
use super::row::Row;
use crate::sheets::note::Note;
use crate::sheets::quote::quoted;
use crate::sheets::text::tidy;

#[derive(Clone, Debug)]
pub struct Column {
    /// The header's cell, such as `Area (km²)`; or the column's letter, where that is empty.
    pub title: String,
    pub is_titled: bool,
    pub name: String,
    /// From its title, or else the one that its numbers all have.
    pub unit: String,
    /// Its cells that are not gaps, and those of them that are numbers.
    pub filled: usize,
    numbers: usize,
}

impl Column {
    pub(super) fn new(index: usize, title: &str, rows: &[Row]) -> Self {
        let is_titled = !title.is_empty();
        let title = if is_titled { tidy(title_without_footnotes(title)) } else { letter(index) };
        let cells = Vec::from_iter(rows.iter().map(|row| row.cell(index)).filter(|c| !c.is_gap()));
        let (name, unit) = match name_and_unit(&title) {
            (name, "") => (name, shared_unit(&cells).unwrap_or_default()),
            both => both,
        };
        let numbers = cells.iter().filter(|cell| cell.numeral(unit).is_some()).count();
        Self {
            name: name.into(),
            unit: unit.into(),
            title,
            is_titled,
            filled: cells.len(),
            numbers,
        }
    }

    /// A few words among numbers are faults in a numeric column, and do not make it one of text.
    pub fn is_numeric(&self) -> bool {
        self.numbers * 2 > self.filled
    }
}

/// Blanks each column that has the title and the cells of an earlier one, as a join leaves them.
pub fn drop_copies(columns: &mut [Column], rows: &[Row]) -> Vec<Note> {
    let (mut seen, mut notes) = (HashMap::<_, Vec<usize>>::new(), Vec::new());
    for (at, column) in columns.iter_mut().enumerate().filter(|(_, column)| column.is_titled) {
        let namesakes = seen.entry(column.title.to_lowercase()).or_default();
        let is_alike = |&other: &usize| rows.iter().all(|r| r.cell(at).text == r.cell(other).text);
        if namesakes.first().is_some_and(is_alike) {
            notes.push(Note::ColumnCopied { column: quoted(&column.title) });
            *column = Column::new(at, "", &[]);
        } else {
            namesakes.push(at);
        }
    }
    notes
}

/// None unless most cells have it and no number lacks it, since `1.5M` and `900` do not compare.
fn shared_unit<'a>(cells: &[Cell<'a>]) -> Option<&'a str> {
    let units = Vec::from_iter(cells.iter().filter_map(|cell| cell.unit()));
    let unit = *units.iter().max_by_key(|unit| unit.len())?;
    let is_bare = |cell: &Cell| cell.numeral("").is_some_and(|bare| bare.value() != Some(0.0));
    let is_shared = units.len() * 2 > cells.len()
        && units.iter().all(|other| singular(other) == singular(unit))
        && !cells.iter().any(is_bare);
    is_shared.then_some(unit)
}

/// A letter in brackets is a unit, as in `Mass [g]`, unless it is one of the first small ones.
fn title_without_footnotes(title: &str) -> &str {
    let bare = without_footnotes(title);
    let is_a_unit = matches!(
        title[bare.len()..].trim_start().as_bytes(),
        [b'[', b'd'..=b'z' | b'A'..=b'Z', b']', ..]
    );
    match title[bare.len()..].find(']') {
        Some(end) if is_a_unit && !bare.ends_with(')') => &title[..=bare.len() + end],
        _ if bare.is_empty() => title,
        _ => bare,
    }
}

/// A title's last brackets hold its unit.
pub(super) fn name_and_unit(title: &str) -> (&str, &str) {
    let mut depth = 0;
    let opening = title.char_indices().rev().find(|(_, c)| {
        depth += i32::from(")]）".contains(*c)) - i32::from("([（".contains(*c));
        depth <= 0
    });
    match opening {
        Some((at, bracket)) if at > 0 && depth == 0 && "([（".contains(bracket) => {
            let mut inside = title[at..].chars();
            inside.next().and(inside.next_back());
            (title[..at].trim_end(), inside.as_str().trim())
        }
        _ => (title, ""),
    }
}

/// A to Z, and then AA.
pub(super) fn letter(column: usize) -> String {
    let start = if column < 26 { String::new() } else { letter(column / 26 - 1) };
    format!("{start}{}", char::from(b'A' + (column % 26) as u8))
}
