//! One of Lahman's CSV files, read by column name.

use std::io::{Cursor, ErrorKind};
use std::ops::RangeInclusive;

use bytes::Bytes;
use csv::{ByteRecord, Reader, ReaderBuilder};

use super::error::{LahmanError, Problem};
use super::source::Source;
use crate::rules::has_hidden_characters;
use crate::sheets::table::Numeral;
use crate::sheets::text::{self, Decoded};

/// How far down a file the header is looked for.
const TITLE_ROWS: usize = 10;
/// Every season since 1901 has these, so a blank in one is a loss and not a zero.
const ALWAYS_KEPT: [&str; 20] = [
    "yearID", "G", "G_all", "W", "L", "AB", "R", "RA", "ER", "H", "2B", "3B", "HR", "RBI", "BB",
    "SO", "IPouts", "PO", "A", "DP",
];

pub struct Sheet {
    file: String,
    reader: Reader<Cursor<Bytes>>,
    header: ByteRecord,
    record: ByteRecord,
}

#[derive(Clone, Copy)]
pub struct Column {
    name: &'static str,
    index: usize,
}

impl Sheet {
    /// Opens a file whose header is the first row to name `key`.
    pub fn open(
        source: &Source,
        file: &str,
        key: &'static str,
        years: &RangeInclusive<u16>,
    ) -> Result<Self, LahmanError> {
        let bytes = source.read(file, years)?;
        let file = source.describe(file);
        let Decoded { text, is_malformed, .. } = text::decode(&bytes, source.encoding());
        if is_malformed || text.contains('\0') {
            return Err(Problem::NotText.in_file(file));
        }
        let bytes = Bytes::from(text.into_owned());
        for delimiter in *b",;\t" {
            let mut reader = ReaderBuilder::new()
                .delimiter(delimiter)
                .has_headers(false)
                .flexible(true)
                .from_reader(Cursor::new(bytes.clone()));
            let mut rows = reader.byte_records().take(TITLE_ROWS).flatten();
            if let Some(header) = rows.find(|row| row.iter().any(|cell| is_named(cell, key))) {
                return Ok(Self { file, reader, header, record: ByteRecord::new() });
            }
        }
        Err(Problem::NoHeader(key).in_file(file))
    }

    /// For a file that cards can be made without.
    pub fn if_there(opened: Result<Self, LahmanError>) -> Result<Option<Self>, LahmanError> {
        match opened {
            Err(LahmanError { problem: Problem::Unreadable(cause), .. })
                if cause.kind() == ErrorKind::NotFound =>
            {
                Ok(None)
            }
            opened => opened.map(Some),
        }
    }

    /// For a column that cards can be made without.
    pub fn column_if_there(&self, name: &'static str) -> Result<Option<Column>, LahmanError> {
        match self.columns([name]) {
            Err(LahmanError { problem: Problem::NoColumn, .. }) => Ok(None),
            found => found.map(|[column]| Some(column)),
        }
    }

    pub fn columns<const N: usize>(
        &self,
        names: [&'static str; N],
    ) -> Result<[Column; N], LahmanError> {
        let mut columns = names.map(|name| Column { name, index: 0 });
        for column in &mut columns {
            let name = column.name;
            let mut found = (0..self.header.len()).filter(|&at| is_named(&self.header[at], name));
            column.index = match (found.next(), found.next()) {
                (Some(index), None) => index,
                (None, _) => return Err(self.error(&self.header, Some(name), Problem::NoColumn)),
                _ => return Err(self.error(&self.header, Some(name), Problem::TwoColumns)),
            };
        }
        Ok(columns)
    }

    /// Moves to the next row that is not blank, if there is one.
    pub fn advance(&mut self) -> Result<bool, LahmanError> {
        loop {
            match self.reader.read_byte_record(&mut self.record) {
                Ok(true) if self.record.as_slice().trim_ascii().is_empty() => {}
                Ok(true) => return self.check_length().map(|()| true),
                Ok(false) => return Ok(false),
                Err(cause) => return Err(self.whole(Problem::NotCsv(cause))),
            }
        }
    }

    /// A cell's text, which is empty for a value that is not known.
    pub fn text(&self, column: Column) -> Result<&str, LahmanError> {
        match self.record.get(column.index).unwrap_or_default().trim_ascii() {
            b"NA" | b"NULL" => Ok(""),
            cell => {
                str::from_utf8(cell).map(str::trim).map_err(|_| self.at(column, Problem::NotText))
            }
        }
    }

    pub fn required(&self, column: Column) -> Result<&str, LahmanError> {
        match self.text(column)? {
            "" => Err(self.at(column, Problem::Empty)),
            text => Ok(text),
        }
    }

    /// Text that players will see, tidied.
    pub fn words(&self, column: Column) -> Result<String, LahmanError> {
        match text::tidy(self.text(column)?) {
            words if has_hidden_characters(&words) => Err(self.at(column, Problem::Hidden)),
            words => Ok(words),
        }
    }

    pub fn required_words(&self, column: Column) -> Result<String, LahmanError> {
        self.required(column).and_then(|_| self.words(column))
    }

    /// A count, which is 0 where it was not kept.
    pub fn count(&self, column: Column) -> Result<u16, LahmanError> {
        let text = self.text(column)?;
        if text.is_empty() && ALWAYS_KEPT.contains(&column.name) {
            return Err(self.at(column, Problem::Empty));
        }
        // Data-frame libraries write a column that has gaps as 12.0, and spreadsheets write 1 234.
        let dressed = || {
            let number =
                Numeral::parse(text, "").filter(|numeral| numeral.sign.is_empty())?.whole()?;
            u16::try_from(number).ok()
        };
        let count = if text.is_empty() { Some(0) } else { text.parse().ok().or_else(dressed) };
        count.ok_or_else(|| self.at(column, Problem::NotACount(text.into())))
    }

    pub fn count_if_there(&self, column: Option<Column>) -> Result<f64, LahmanError> {
        column.map_or(Ok(0), |column| self.count(column)).map(f64::from)
    }

    pub fn counts<const N: usize>(&self, columns: &[Column; N]) -> Result<[f64; N], LahmanError> {
        let mut counts = [0.0; N];
        for index in 0..N {
            counts[index] = self.count(columns[index])?.into();
        }
        Ok(counts)
    }

    /// A problem with one cell of the current row.
    pub fn at(&self, column: Column, problem: Problem) -> LahmanError {
        self.error(&self.record, Some(column.name), problem)
    }

    pub fn in_row(&self, problem: Problem) -> LahmanError {
        self.error(&self.record, None, problem)
    }

    pub fn whole(&self, problem: Problem) -> LahmanError {
        problem.in_file(self.file.clone())
    }

    /// A row of another length has its values under the wrong names, unless the rest are blank.
    fn check_length(&self) -> Result<(), LahmanError> {
        let (found, expected) = (self.record.len(), self.header.len());
        let mut extra = self.record.iter().skip(expected).chain(self.header.iter().skip(found));
        if found == expected || extra.all(|cell| cell.trim_ascii().is_empty()) {
            return Ok(());
        }
        Err(self.in_row(Problem::WrongLength { found, expected }))
    }

    fn error(
        &self,
        row: &ByteRecord,
        column: Option<&'static str>,
        problem: Problem,
    ) -> LahmanError {
        let text = self.reader.get_ref().get_ref();
        let row = row.position().map(|start| text::line_at(text, start.byte() as usize));
        LahmanError { row, column, ..self.whole(problem) }
    }
}

/// In any case and spacing. R puts an X before a name that starts with a digit: `X2B`.
fn is_named(cell: &[u8], name: &str) -> bool {
    let title = text::key(&String::from_utf8_lossy(cell));
    let unprefixed = title.strip_prefix('x').filter(|rest| rest.starts_with(char::is_numeric));
    unprefixed.unwrap_or(&title) == text::key(name)
}
