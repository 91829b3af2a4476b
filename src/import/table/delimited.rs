//! The rows of a CSV or TSV file.

use std::collections::BTreeMap;

use csv::{Reader, ReaderBuilder, StringRecord};
use encoding_rs::Encoding;

use super::row::{Gathering, MOST_COLUMNS, Row, too_wide};
use super::{Delimiter, FileOptions, Limits, Reading};
use crate::import::error::{FileError, quoted};
use crate::import::text;

/// How much of a file is tried with each delimiter.
const SAMPLE_BYTES: usize = 128 * 1024;

pub fn read(
    bytes: &[u8],
    options: &FileOptions,
    limits: Limits,
) -> Result<(Vec<Row>, Reading), FileError> {
    let declared = options.encoding.as_deref().map(encoding_named).transpose()?;
    let (text, encoding) = text::decode(bytes, declared);
    let text = text.ok_or_else(|| {
        FileError::new(format!("it is neither an xlsx workbook nor {} text", encoding.name()))
            .set("encoding", "its encoding, such as utf-16le, if it is text")
    })?;

    // A tie goes to the last. Commas come first, since they also turn up in numbers and names.
    let likeliest = [Delimiter::Comma, Delimiter::Semicolon, Delimiter::Tab]
        .into_iter()
        .max_by_key(|&delimiter| usual_width(&text, delimiter).rows);
    let delimiter = options.delimiter.or(likeliest).expect("there are delimiters to try");
    let width = usual_width(&text, delimiter).cells;

    let (mut reader, mut record) = (reader(&text, delimiter), StringRecord::new());
    let mut gathering = Gathering::new(limits);
    let mut number = 0;
    loop {
        let offset = reader.position().byte() as usize;
        number += text::line_ends_at(text.as_bytes(), offset) + u32::from(offset == 0);
        let fault = |cause: String| FileError::new(cause).in_row(number);
        if !reader.read_record(&mut record).map_err(|cause| fault(cause.to_string()))? {
            break;
        }
        if record.len() > MOST_COLUMNS {
            return Err(too_wide(number));
        }
        if let Some(cell) = record.iter().find(|cell| holds_rows(cell, delimiter, width)) {
            let start = quoted(cell.lines().next().unwrap_or_default());
            return Err(fault(format!("the quotation mark before {start} is not closed")));
        }
        let mut row = Row::new(number);
        record.iter().for_each(|cell| row.push(cell, false));
        gathering.add(row)?;
    }
    let (encoding, delimiter) = (Some(encoding.name().into()), Some(delimiter));
    Ok((gathering.rows, Reading { encoding, delimiter, ..Reading::default() }))
}

fn encoding_named(label: &str) -> Result<&'static Encoding, FileError> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
        FileError::new(format!("{} is not an encoding", quoted(label)))
            .set("encoding", "one such as utf-8, utf-16le or windows-1252")
    })
}

fn reader(text: &str, delimiter: Delimiter) -> Reader<&[u8]> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter.byte()).has_headers(false).flexible(true);
    builder.from_reader(text.as_bytes())
}

#[derive(Default)]
struct Width {
    cells: usize,
    /// How many rows have that many cells.
    rows: usize,
}

/// The commonest width of the rows that this delimiter splits at all.
fn usual_width(text: &str, delimiter: Delimiter) -> Width {
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let mut counts = BTreeMap::new();
    for record in reader(sample, delimiter).byte_records().flatten().filter(|row| row.len() > 1) {
        *counts.entry(record.len()).or_default() += 1;
    }
    let widths = counts.into_iter().map(|(cells, rows)| Width { cells, rows });
    widths.max_by_key(|width| width.rows).unwrap_or_default()
}

/// A stray quotation mark makes one cell of all that follows it, and the csv crate lets it.
fn holds_rows(cell: &str, delimiter: Delimiter, width: usize) -> bool {
    if !cell.contains(['\r', '\n']) {
        return false;
    }
    let lines = cell.split(['\r', '\n']).filter(|line| !line.is_empty()).count();
    let delimiters = cell.bytes().filter(|&byte| byte == delimiter.byte()).count();
    lines > 1 && width > 1 && delimiters >= (lines - 1) * (width - 1)
}
