//! The rows of one sheet of a workbook.
//!
//! Cells are streamed: calamine's ranges are dense, so two far corners would fill the memory.

mod inflation;
mod ods;
mod xlsx;

use std::fmt::Display;
use std::io::Cursor;

use zip::ZipArchive;

use self::ods::Ods;
use self::xlsx::Xlsx;
use super::reasons::{OtherKind, TableReason};
use super::{Expected, FileOptions, Limits, Reading, Row};
use crate::sheets::error::FileError;
use crate::sheets::note::Note;
use crate::sheets::quote::{listed, quoted};
use crate::sheets::text::tidy;

/// How many sheets are tried when none is named.
const SHEETS_TRIED: usize = 8;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// A workbook, read from its first sheet to its last.
trait Sheets {
    /// Moves to the next sheet that is visible, and gives its name.
    fn advance(&mut self) -> Result<Option<String>, FileError>;

    /// Those of the sheet that it has moved to.
    fn rows(&mut self, limits: Limits) -> Result<Vec<Row>, FileError>;
}

pub fn read(
    bytes: &[u8],
    options: &FileOptions,
    limits: Limits,
    expected: Expected,
) -> Result<(Vec<Row>, Reading), FileError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    inflation::check(&mut archive, limits)?;
    if let Some(content) = ods::content(&mut archive)? {
        choose_sheet(Ods::new(&content), options, limits, expected)
    } else if xlsx::is_one(&archive) {
        choose_sheet(Xlsx::open(bytes)?, options, limits, expected)
    } else {
        Err(OtherKind::Archive.into())
    }
}

fn choose_sheet(
    mut sheets: impl Sheets,
    options: &FileOptions,
    limits: Limits,
    expected: Expected,
) -> Result<(Vec<Row>, Reading), FileError> {
    let asked = options.sheet.as_deref().map(tidy);
    let is_asked_for = |name: &str| {
        asked.as_ref().is_none_or(|asked| caseless::default_caseless_match_str(asked, &tidy(name)))
    };
    let (mut names, mut tries_left) = (Vec::new(), SHEETS_TRIED);
    let mut longest: Option<(usize, Vec<Row>)> = None;
    while let Some(name) = sheets.advance()? {
        if tries_left > 0 && is_asked_for(&name) {
            let rows = sheets.rows(limits)?;
            tries_left = if rows.len() > expected.fewest_rows { 0 } else { tries_left - 1 };
            if longest.as_ref().is_none_or(|(_, most)| rows.len() > most.len()) {
                longest = Some((names.len(), rows));
            }
        }
        names.push(name);
    }
    let sheet = longest.as_ref().map(|&(index, _)| names.remove(index));
    let others = listed(names.iter().map(String::as_str));
    let Some((_, rows)) = longest else {
        let advice = format!("one of {others}");
        return Err(
            FileError::new(TableReason::SheetMissing { sheets: others }).set("sheet", advice)
        );
    };
    let mut reading = Reading { sheet, ..Reading::default() };
    let unused = others.if_any().filter(|_| asked.is_none());
    reading.note(unused.map(|sheets| Note::SheetsUnused { sheets }));
    Ok((rows, reading))
}

fn unreadable(complaint: impl Display) -> FileError {
    FileError::new(TableReason::WorkbookUnreadable { complaint: quoted(&complaint.to_string()) })
}

/// To a spreadsheet's 15 digits, or 0.07 would be 7.000000000000001%.
fn as_percent(fraction: f64) -> String {
    let percent: f64 = format!("{:.14e}", fraction * 100.0).parse().unwrap_or(f64::NAN);
    format!("{percent}%")
}
