//! One table from a text file or a workbook, whichever way it was saved.

mod cell;
mod column;
mod delimited;
mod header;
mod limits;
mod notation;
mod numeral;
mod options;
mod reasons;
mod row;
mod source;
mod unsplit;
mod workbook;

use schemars::JsonSchema;
use serde::Serialize;

pub use cell::{Cell, without_footnotes};
pub use column::Column;
pub use limits::Limits;
pub use notation::Notation;
pub use numeral::Numeral;
pub use options::{DecimalMark, Delimiter, FileOptions};
pub use reasons::TableReason;
pub use row::Row;
pub use source::Source;

use super::error::FileError;
use super::note::{Note, Omission};
use crate::rules::Refusal;

type Titles = &'static [&'static str];

/// What the caller knows of the table that it is after.
#[derive(Clone, Copy, Default)]
pub struct Expected {
    /// A workbook's sheet with fewer is passed over, if another has enough.
    pub fewest_rows: usize,
    /// Knows a title that only the header holds. Without it, the header is found by its shape.
    pub is_title: Option<fn(&str) -> bool>,
    /// Knows from its first row a format that has no header.
    pub implied_titles: Option<fn(&Row) -> Option<Titles>>,
}

pub struct Table {
    pub columns: Vec<Column>,
    /// Those below the header that are not empty.
    pub rows: Vec<Row>,
    /// Totals, and copies of the header.
    pub skipped: Vec<Skipped>,
    pub reading: Reading,
}

/// How a file was understood.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "FileReading")]
pub struct Reading {
    /// Null for a workbook, as `delimiter` is.
    pub encoding: Option<String>,
    pub delimiter: Option<Delimiter>,
    pub sheet: Option<String>,
    /// 0 for a format that has none.
    pub header_row: u32,
    /// Whatever else was assumed or left aside, in English.
    pub notes: Vec<String>,
    /// The same, for a client to word itself.
    pub note_causes: Vec<Note>,
}

impl Reading {
    pub fn note(&mut self, notes: impl IntoIterator<Item = Note>) {
        for note in notes {
            self.notes.push(note.to_string());
            self.note_causes.push(note);
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "SkippedRow")]
pub struct Skipped {
    pub row: u32,
    /// In English.
    pub reason: String,
    /// The same, for a client to word itself.
    pub cause: Omission,
}

impl Skipped {
    pub fn new(row: u32, cause: Omission) -> Self {
        Self { row, reason: cause.to_string(), cause }
    }
}

impl From<Skipped> for Note {
    fn from(Skipped { row, cause, .. }: Skipped) -> Self {
        Self::RowLeftOut { row, cause }
    }
}

impl Table {
    pub fn read(
        source: Source,
        options: &FileOptions,
        limits: Limits,
        expected: Expected,
    ) -> Result<Self, FileError> {
        let (rows, reading) = match source {
            Source::Zip(bytes) => workbook::read(bytes, options, limits, expected)?,
            Source::Text(decoded) => {
                source::check_is_a_table(&decoded.text)?;
                delimited::read(decoded, options, limits)?
            }
        };
        unsplit::check(&rows, options)?;
        let table = header::split(rows, reading, options.header_row, expected)?;
        if table.rows.len() > limits.rows {
            return Err(limits.too_many_rows());
        }
        Ok(table)
    }

    /// A fault in one cell.
    pub fn at(&self, row: &Row, column: usize, cause: impl Into<Refusal>) -> FileError {
        FileError::new(cause).in_row(row.number).in_column(&self.columns[column].title)
    }
}
