//! The rows of a CSV or TSV file.

use std::collections::BTreeMap;

use csv::{Reader, ReaderBuilder, StringRecord};

use super::reasons::TableReason;
use super::row::{Gathering, MOST_COLUMNS, Row, too_wide};
use super::{Delimiter, FileOptions, Limits, Numeral, Reading};
use crate::sheets::error::FileError;
use crate::sheets::note::Note;
use crate::sheets::quote::quoted;
use crate::sheets::text::{self, Decoded};

/// How much of a file is tried with each delimiter.
const SAMPLE_BYTES: usize = 128 * 1024;

pub fn read(
    Decoded { text, encoding, is_malformed }: Decoded,
    options: &FileOptions,
    limits: Limits,
) -> Result<(Vec<Row>, Reading), FileError> {
    let delimiter = options.delimiter.unwrap_or_else(|| likeliest_delimiter(&text));
    let width = usual_width(&text, delimiter).cells;

    let (mut reader, mut record) = (reader(&text, delimiter), StringRecord::new());
    let mut gathering = Gathering::new(limits);
    let mut number = 0;
    loop {
        let offset = reader.position().byte() as usize;
        number += text::line_ends_at(text.as_bytes(), offset) + u32::from(offset == 0);
        let fault = |reason| FileError::new(reason).in_row(number);
        if !reader.read_record(&mut record).map_err(|_| fault(TableReason::FileDamaged))? {
            break;
        }
        if record.len() > MOST_COLUMNS {
            return Err(too_wide(number));
        }
        if let Some(cell) = record.iter().find(|cell| holds_rows(cell, delimiter, width)) {
            let text = quoted(cell.lines().next().unwrap_or_default());
            return Err(fault(TableReason::QuoteUnclosed { text }));
        }
        if is_a_rule(&record) {
            continue;
        }
        let mut row = Row::new(number);
        record.iter().for_each(|cell| row.push(cell, false));
        gathering.add(row)?;
    }
    let name = || encoding.name().to_owned();
    let mut reading =
        Reading { encoding: Some(name()), delimiter: Some(delimiter), ..Reading::default() };
    let line = text.find('\u{fffd}').map(|offset| text::line_at(text.as_bytes(), offset));
    reading
        .note(line.filter(|_| is_malformed).map(|line| Note::BadBytes { encoding: name(), line }));
    Ok((gathering.rows, reading))
}

fn likeliest_delimiter(text: &str) -> Delimiter {
    // A tie goes to the last. The first also turn up inside cells.
    let delimiters = [Delimiter::Pipe, Delimiter::Comma, Delimiter::Semicolon, Delimiter::Tab];
    let counted = delimiters.map(|delimiter| (delimiter, usual_width(text, delimiter).rows));
    let splitting = counted.into_iter().filter(|&(delimiter, rows)| {
        rows > 0 && !(delimiter == Delimiter::Comma && has_only_decimal_commas(sample(text)))
    });
    splitting.max_by_key(|&(_, rows)| rows).map_or(Delimiter::Tab, |(delimiter, _)| delimiter)
}

/// As a table has whose cells are parted by spaces.
fn has_only_decimal_commas(text: &str) -> bool {
    let mut with_commas = text.split_whitespace().filter(|word| word.contains(','));
    text.contains(' ') && with_commas.all(|word| Numeral::parse(word, "").is_some())
}

/// The line of dashes that Markdown and database shells draw under a header.
fn is_a_rule(record: &StringRecord) -> bool {
    let line = record.as_slice();
    record.iter().any(|cell| cell.contains("---")) && line.chars().all(|c| "-:+ ".contains(c))
}

/// Its first lines, none of them cut short if that can be helped.
fn sample(text: &str) -> &str {
    let start = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    start.rsplit_once('\n').filter(|_| start.len() < text.len()).map_or(start, |(lines, _)| lines)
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
    let mut counts = BTreeMap::new();
    for record in
        reader(sample(text), delimiter).byte_records().flatten().filter(|row| row.len() > 1)
    {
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
