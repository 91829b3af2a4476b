//! Telling why a table has come out as a single column.

use super::reasons::TableReason;
use super::{Delimiter, FileOptions, Row};
use crate::sheets::error::FileError;

/// Refuses rows that are mostly one cell each, in which several values stand side by side.
pub fn check(rows: &[Row], options: &FileOptions) -> Result<(), FileError> {
    let lone_cells = Vec::from_iter(rows.iter().filter_map(|row| {
        let mut cells = row.filled().map(|(_, text)| text);
        cells.next().filter(|_| cells.next().is_none())
    }));
    // A short table can have more lines of title and footnote than rows.
    let is_everywhere = |mark: char| {
        let holding = lone_cells.iter().filter(|text| text.contains(mark)).count();
        rows.len() > 1 && holding * 10 >= rows.len() * 9
    };
    let parts_words = |delimiter: &Delimiter| {
        let mark = char::from(delimiter.byte());
        let is_not_decimal = |text: &&str| {
            text.split(mark).skip(1).any(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
        };
        is_everywhere(mark) && lone_cells.iter().any(is_not_decimal)
    };
    let delimiters = [Delimiter::Tab, Delimiter::Semicolon, Delimiter::Pipe, Delimiter::Comma];
    Err(match delimiters.into_iter().find(parts_words) {
        Some(delimiter) if options.delimiter.is_some_and(|declared| declared != delimiter) => {
            FileError::new(TableReason::CellsOtherwiseDelimited { delimiter })
                .set("delimiter", delimiter.to_string())
        }
        Some(delimiter) => FileError::new(TableReason::CellsUnsplit { delimiter }),
        None if is_everywhere(' ') => FileError::new(TableReason::CellsSpaced),
        None => return Ok(()),
    })
}
