//! What a reader assumed or left aside. Like a refusal, each has a reason and values, for a page to
//! word, and its English.

use schemars::JsonSchema;
use serde::Serialize;

use super::quote::{Quote, Quotes};

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "FileNote", tag = "reason", content = "values", rename_all = "snake_case")]
pub enum Note {
    #[error("Some bytes, first in line {line}, are not {encoding}, and are read as \u{fffd}.")]
    BadBytes { encoding: String, line: u64 },
    #[error("Sheets not used: {sheets}.")]
    SheetsUnused { sheets: Quotes },
    #[error("The point in a number such as 1.234 is taken as decimal.")]
    PointIsDecimal,
    #[error("Footnote marks are dropped, such as that of {text} in row {row}.")]
    FootnotesDropped { text: Quote, row: u32 },
    #[error("Column {column} is there twice with the same values, and is read once.")]
    ColumnCopied { column: Quote },
    #[error("Two columns with different values are called {column}. The later is now {renamed}.")]
    ColumnRenamed { column: Quote, renamed: Quote },
    #[error("Ranks, ids and codes are left aside: {columns}.")]
    IdentifiersAside { columns: Quotes },
    #[error("Columns that are mostly empty are left aside, to keep enough rows: {columns}.")]
    SparseAside { columns: Quotes },
    #[error(
        "Column {column} is not used: it holds dates or times, such as {text}. \
         Give them as numbers of years or minutes to compare them."
    )]
    DatesAside { column: Quote, text: Quote },
    #[error(
        "Column {column} is not used: {text} in row {row} is not in the same unit as {other}. \
         Give them all in one unit."
    )]
    UnitsAside { column: Quote, text: Quote, row: u32, other: Quote },
    #[error("Column {column} is not used: {text} in row {row} is not a number.")]
    TextAside { column: Quote, text: Quote, row: u32 },
    #[error("Columns not used: {columns}.")]
    ColumnsUnused { columns: Quotes },
    #[error("Row {row} is left out: {cause}.")]
    RowLeftOut { row: u32, cause: Omission },
    #[error("After a name, * is read as left-handed and # as using either hand.")]
    HandsFromMarks,
}

/// Why a row is left out.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "RowOmission", tag = "reason", content = "values", rename_all = "snake_case")]
pub enum Omission {
    #[error("it repeats the header")]
    RepeatsHeader,
    #[error("it is a row of totals")]
    Totals,
    #[error("it has no name")]
    Nameless,
    #[error("{name} has no position")]
    NoPosition { name: Quote },
    #[error("its name is over {most} characters")]
    NameTooLong { most: usize },
    #[error("{name} has a control character, as text in another encoding can")]
    HiddenCharacter { name: Quote },
    #[error("{name} has no value for {column}")]
    NoValue { name: Quote, column: Quote },
    #[error("{name} is already in row {first_row}")]
    RepeatedName { name: Quote, first_row: u32 },
}
