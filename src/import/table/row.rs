//! Rows and cells, and the bounds on how many are held.

use csv::StringRecord;

use super::numeral::Numeral;
use super::options::Limits;
use crate::import::error::FileError;

pub const MOST_COLUMNS: usize = 1000;
/// How far down, in rows that are not empty, a header is looked for.
pub const TITLE_ROWS: usize = 50;

/// What people and programs write for a value that is not known.
const GAPS: [&str; 20] = [
    "", "-", "--", "–", "—", "?", ".", "..", "...", "…", "n/a", "na", "n.a.", "n/d", "nan", "null",
    "unknown", "inconnu", "#n/a", "\\n",
];

#[derive(Clone, Debug, Default)]
pub struct Row {
    /// As a spreadsheet shows it, from 1.
    pub number: u32,
    cells: StringRecord,
    is_typed: Vec<bool>,
}

#[derive(Clone, Copy, Debug)]
pub struct Cell<'a> {
    /// Trimmed.
    pub text: &'a str,
    /// A workbook's own number, whose point is surely a decimal one.
    pub is_typed: bool,
}

impl<'a> Cell<'a> {
    pub fn is_gap(self) -> bool {
        GAPS.iter().any(|gap| gap.eq_ignore_ascii_case(self.text))
    }

    /// `unit` may stand beside the digits.
    pub fn numeral(self, unit: &str) -> Option<Numeral<'a>> {
        let numeral = Numeral::parse(self.text, unit)?;
        Some(if self.is_typed { numeral.with_a_decimal_point() } else { numeral })
    }
}

impl Row {
    pub(super) fn new(number: u32) -> Self {
        Self { number, ..Self::default() }
    }

    pub(super) fn push(&mut self, text: &str, is_typed: bool) {
        self.cells.push_field(text.trim());
        self.is_typed.push(is_typed);
    }

    /// Empty past the row's end.
    pub fn cell(&self, column: usize) -> Cell<'_> {
        let text = self.cells.get(column).unwrap_or_default();
        Cell { text, is_typed: self.is_typed.get(column) == Some(&true) }
    }

    /// The cells that are not empty, with their columns.
    pub(super) fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().enumerate().filter(|(_, text)| !text.is_empty())
    }

    /// Empty cells at its end count.
    pub(super) fn width(&self) -> usize {
        self.cells.len()
    }

    pub(super) fn bytes_held(&self) -> usize {
        self.cells.as_slice().len() + self.width() * (size_of::<usize>() + size_of::<bool>())
    }
}

/// The rows of a file as they are read, which is stopped as soon as it passes a limit.
pub struct Gathering {
    pub rows: Vec<Row>,
    bytes_held: usize,
    limits: Limits,
}

impl Gathering {
    pub fn new(limits: Limits) -> Self {
        Self { rows: Vec::new(), bytes_held: 0, limits }
    }

    pub fn check_room_for(&self, row: &Row) -> Result<(), FileError> {
        if self.bytes_held + row.bytes_held() > self.limits.unpacked_bytes() {
            return Err(self.limits.too_big_unpacked());
        }
        Ok(())
    }

    pub fn add(&mut self, row: Row) -> Result<(), FileError> {
        if row.filled().next().is_none() {
            return Ok(());
        }
        if self.rows.len() > self.limits.rows.saturating_add(TITLE_ROWS) {
            return Err(self.limits.too_many_rows());
        }
        self.check_room_for(&row)?;
        self.bytes_held += row.bytes_held();
        self.rows.push(row);
        Ok(())
    }
}

pub fn too_wide(row: u32) -> FileError {
    FileError::past_limit(format!("it goes past the limit of {MOST_COLUMNS} columns")).in_row(row)
}
