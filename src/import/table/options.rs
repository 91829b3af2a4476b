//! What a person can say of a file, and what an operator allows.

use std::fmt;

use clap::{Args, ValueEnum};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::reasons::TableReason;
use crate::import::error::FileError;

/// A file may take this many times its size limit once it is unpacked.
const MOST_GROWTH: usize = 8;

#[derive(Clone, Debug, Default, Deserialize, Args, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct FileOptions {
    /// The workbook's sheet [default: the first with enough rows]
    #[arg(long, value_name = "NAME")]
    pub sheet: Option<String>,
    /// The row that names the columns, from 1
    #[arg(long, value_name = "ROW")]
    pub header_row: Option<u32>,
    /// What stands between cells
    #[arg(long)]
    pub delimiter: Option<Delimiter>,
    /// The decimal mark of numbers that can be read both ways, such as 1,234
    #[arg(long)]
    pub decimal: Option<DecimalMark>,
    /// The encoding of a file with no byte-order mark, such as utf-8, macintosh or windows-1251
    /// [default: guessed]
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ValueEnum, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Delimiter {
    Comma,
    Semicolon,
    Tab,
    Pipe,
}

impl Delimiter {
    pub fn byte(self) -> u8 {
        b",;\t|"[self as usize]
    }
}

impl fmt::Display for Delimiter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["comma", "semicolon", "tab", "pipe"][*self as usize])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ValueEnum, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum DecimalMark {
    Point,
    Comma,
}

impl fmt::Display for DecimalMark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["point", "comma"][*self as usize])
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub bytes: usize,
    /// Below the header.
    pub rows: usize,
    /// Rows times columns, which the time of a reading follows.
    pub cells: usize,
}

impl Limits {
    pub fn check_size(self, bytes: usize) -> Result<(), FileError> {
        if bytes > self.bytes { Err(self.too_many_bytes()) } else { Ok(()) }
    }

    pub fn too_many_bytes(self) -> FileError {
        FileError::new(TableReason::FileTooBig { bytes: self.bytes })
    }

    pub(super) fn too_many_rows(self) -> FileError {
        FileError::new(TableReason::FileTooManyRows { most: self.rows })
    }

    pub(super) fn unpacked_bytes(self) -> usize {
        self.bytes.saturating_mul(MOST_GROWTH)
    }

    pub(super) fn too_big_unpacked(self) -> FileError {
        FileError::new(TableReason::FileTooBigUnpacked { bytes: self.unpacked_bytes() })
    }
}
