//! What can be wrong with a Lahman folder, and where.

use std::{fmt, io};

#[derive(Debug, thiserror::Error)]
pub struct LahmanError {
    pub file: String,
    /// The line of the file, from 1.
    pub row: Option<u64>,
    pub column: Option<&'static str>,
    pub problem: Problem,
}

#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error("cannot be read: {0}")]
    Unreadable(io::Error),
    #[error("is not CSV: {0}")]
    NotCsv(csv::Error),
    #[error("no row of it names the column {0}; save it as CSV, with Lahman's header")]
    NoHeader(&'static str),
    #[error("the header has no such column")]
    NoColumn,
    #[error("the header has this column twice")]
    TwoColumns,
    #[error("it has {found} values where the header has {expected}")]
    WrongLength { found: usize, expected: usize },
    #[error("is not text; save it as CSV")]
    NotText,
    #[error("it has a control character")]
    Hidden,
    #[error("it is empty")]
    Empty,
    #[error("{0:?} is not a whole number from 0 to 65535")]
    NotACount(String),
    #[error("{found:?} is not {expected}")]
    NotOneOf { found: String, expected: &'static str },
    #[error("it is more than {0}")]
    Exceeds(&'static str),
    #[error("it repeats an earlier row")]
    Repeated,
    #[error("Teams.csv has no {code:?} in {year}")]
    UnknownTeam { code: String, year: u16 },
    #[error("it has no row for {0:?}, who played")]
    UnknownPlayer(String),
    #[error("it has no rows for {code} in {year}")]
    NothingForTeam { code: String, year: u16 },
    #[error("it has no AL or NL teams in {year}; it has {available}")]
    NoSeason { year: u16, available: String },
}

impl Problem {
    pub(super) fn in_file(self, file: String) -> LahmanError {
        LahmanError { file, row: None, column: None, problem: self }
    }
}

impl fmt::Display for LahmanError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.file)?;
        if let Some(row) = self.row {
            write!(f, ", row {row}")?;
        }
        if let Some(column) = self.column {
            write!(f, ", column {column}")?;
        }
        write!(f, ": {}", self.problem)
    }
}
