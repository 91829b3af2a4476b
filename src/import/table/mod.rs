//! One table from a CSV, TSV or xlsx file, whichever way it was saved.

mod delimited;
mod header;
mod inflation;
mod notation;
mod numeral;
mod options;
mod row;
mod workbook;

use schemars::JsonSchema;
use serde::Serialize;

pub use header::Column;
pub use notation::Notation;
pub use numeral::Numeral;
pub use options::{DecimalMark, Delimiter, FileOptions, Limits};
pub use row::Row;

use super::error::FileError;

/// What the caller knows of the table that it is after.
#[derive(Clone, Copy)]
pub struct Expected {
    /// A workbook's sheet with fewer is passed over, if another has enough.
    pub fewest_rows: usize,
    /// Knows a title that only the header holds. Without it, the header is found by its shape.
    pub is_title: Option<fn(&str) -> bool>,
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
    pub header_row: u32,
    /// Whatever else was assumed or left aside.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "SkippedRow")]
pub struct Skipped {
    pub row: u32,
    pub reason: String,
}

impl Table {
    /// The bytes say what kind of file it is, and not its name.
    pub fn read(
        bytes: &[u8],
        options: &FileOptions,
        limits: Limits,
        expected: Expected,
    ) -> Result<Self, FileError> {
        limits.check_size(bytes.len())?;
        let (rows, reading) = match bytes {
            [b'P', b'K', 3, 4, ..] => workbook::read(bytes, options, limits, expected)?,
            [0xd0, 0xcf, 0x11, 0xe0, ..] => {
                return Err(FileError::new(
                    "this is an old .xls workbook, or one with a password; save it as .xlsx or CSV",
                ));
            }
            _ => delimited::read(bytes, options, limits)?,
        };
        let table = header::split(rows, reading, options.header_row, expected)?;
        if table.rows.len() > limits.rows {
            return Err(limits.too_many_rows());
        }
        Ok(table)
    }

    /// A fault in one cell.
    pub fn at(&self, row: &Row, column: usize, cause: impl Into<String>) -> FileError {
        FileError::new(cause).in_row(row.number).in_column(&self.columns[column].title)
    }
}
