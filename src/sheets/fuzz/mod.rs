//! Spoilt files, for any reader of spreadsheets.

mod workbook;

use super::error::FileError;
use super::table::{DecimalMark, Delimiter, FileOptions, Limits};
use crate::fuzz::Case;

pub const LIMITS: Limits = Limits { bytes: 4 << 20, rows: 20_000, cells: 200_000 };

/// A CSV file with faults, in some dialect and encoding, or as a workbook.
pub fn spoil_file(case: &mut Case, csv: &str) -> Vec<u8> {
    let table = case.spoil_table(csv, ",");
    match case.below(10) {
        0 => case.spoil_bytes(csv.as_bytes()),
        1 => table.replace(',', ";").replace('.', ",").replace('\n', "\r\n").into(),
        2 => {
            let marked = format!("\u{feff}{}", table.replace(',', "\t"));
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect()
        }
        3 => workbook::zip(&workbook::parts(&table)),
        4..7 => workbook::spoilt(case, csv),
        _ => table.into(),
    }
}

/// Mostly none, as in most uploads.
pub fn any_options(case: &mut Case) -> FileOptions {
    let mut options = FileOptions::default();
    match case.below(24) {
        0 => options.header_row = case.number().parse().ok(),
        1 => options.delimiter = Some(*case.pick(&[Delimiter::Semicolon, Delimiter::Tab])),
        2 => options.decimal = Some(*case.pick(&[DecimalMark::Point, DecimalMark::Comma])),
        3 => options.encoding = Some(case.pick(&["utf-16be", "shift_jis", "x"]).to_string()),
        4 => options.sheet = Some(case.spoil_text("Sheet")),
        _ => {}
    }
    options
}

/// It goes to a terminal or a page, whatever the file held.
pub fn check_complaint(error: &FileError) {
    let message = error.to_string();
    assert!(message.len() < 8000 && !message.contains(char::is_control), "{message:?}");
}
