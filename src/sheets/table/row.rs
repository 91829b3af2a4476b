//! Rows, and the bounds on how many are held.

use csv::StringRecord;

use super::cell::Cell;
use super::limits::Limits;
use super::reasons::TableReason;
use crate::sheets::error::FileError;

pub const MOST_COLUMNS: usize = 1000;
/// How far down, in rows that are not empty, a header is looked for.
pub const TITLE_ROWS: usize = 50;

#[derive(Clone, Debug, Default)]
pub struct Row {
    /// As a spreadsheet shows it, from 1.
    pub number: u32,
    cells: StringRecord,
    is_typed: Vec<bool>,
}

impl Row {
    pub(super) fn new(number: u32) -> Self {
        Self { number, ..Self::default() }
    }

    pub(super) fn copy_as(&self, number: u32) -> Self {
        Self { number, ..self.clone() }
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
    pub fn width(&self) -> usize {
        self.cells.len()
    }

    /// Its width up to its last cell that is not empty.
    pub(super) fn extent(&self) -> usize {
        self.filled().last().map_or(0, |(column, _)| column + 1)
    }

    fn bytes_held(&self) -> usize {
        self.cells.as_slice().len() + self.width() * (size_of::<usize>() + size_of::<bool>())
    }
}

/// The rows of a file as they are read, which is stopped as soon as it passes a limit.
pub struct Gathering {
    pub rows: Vec<Row>,
    columns: usize,
    bytes_held: usize,
    limits: Limits,
}

impl Gathering {
    pub fn new(limits: Limits) -> Self {
        Self { rows: Vec::new(), columns: 0, bytes_held: 0, limits }
    }

    /// Writes a workbook's cell, which lies past the end of `row` so far.
    pub fn put(
        &self,
        row: &mut Row,
        column: usize,
        text: &str,
        is_typed: bool,
    ) -> Result<(), FileError> {
        // Enough for an empty row after each full one.
        if row.number as usize > self.limits.rows.saturating_add(TITLE_ROWS).saturating_mul(2) {
            return Err(self.limits.too_many_rows().in_row(row.number));
        }
        if column >= MOST_COLUMNS {
            return Err(too_wide(row.number));
        }
        (row.width()..column).for_each(|_| row.push("", false));
        row.push(text, is_typed);
        self.check_room_for(row)
    }

    fn check_room_for(&self, row: &Row) -> Result<(), FileError> {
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
        self.columns = self.columns.max(row.extent());
        if (self.rows.len() + 1) * self.columns > self.limits.cells {
            return Err(FileError::new(TableReason::FileTooManyCells { most: self.limits.cells }));
        }
        self.check_room_for(&row)?;
        self.bytes_held += row.bytes_held();
        self.rows.push(row);
        Ok(())
    }
}

pub fn too_wide(row: u32) -> FileError {
    FileError::new(TableReason::FileTooManyColumns { most: MOST_COLUMNS }).in_row(row)
}
