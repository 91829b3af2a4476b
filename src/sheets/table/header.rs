//! Finding the header among titles, group names and units, and the data below it.

use std::collections::HashSet;

use super::column::{self, Column, letter, name_and_unit};
use super::reasons::TableReason;
use super::row::TITLE_ROWS;
use super::{Expected, Numeral, Reading, Row, Skipped, Table};
use crate::sheets::error::FileError;
use crate::sheets::note::Omission;
use crate::sheets::quote::quoted;
use crate::sheets::text::key;

/// How many rows are looked at to tell which columns hold numbers.
const SAMPLE_ROWS: usize = 200;
const TOTALS: [&str; 9] = [
    "total",
    "totals",
    "grandtotal",
    "sum",
    "average",
    "totaux",
    "totalgénéral",
    "somme",
    "moyenne",
];
const UNITS: [&str; 4] = ["unit", "units", "unité", "unités"];

pub fn split(
    mut rows: Vec<Row>,
    mut reading: Reading,
    header_row: Option<u32>,
    expected: Expected,
) -> Result<Table, FileError> {
    let first = rows.first().ok_or_else(|| FileError::new(TableReason::FileEmpty))?;
    let implied = expected.implied_titles.and_then(|titles_of| titles_of(first));
    let mut header = match implied.filter(|_| header_row.is_none()) {
        Some(titles) => Header::implied(titles),
        None => Header::find(&mut rows, header_row, expected)?,
    };
    reading.header_row = header.row.number;
    if reading.delimiter.is_some() {
        rows.iter().try_for_each(|row| header.check_fit(row))?;
    }

    let mut skipped = Vec::new();
    let last = rows.len().saturating_sub(3);
    let foot = rows.get(last).map_or(0, |row| row.number);
    rows.retain(|row| {
        let reason = match row.filled().next() {
            _ if row.filled().eq(header.row.filled()) => Omission::RepeatsHeader,
            Some((_, label)) if row.number >= foot && TOTALS.contains(&&*key(label)) => {
                Omission::Totals
            }
            _ => return true,
        };
        skipped.push(Skipped::new(row.number, reason));
        false
    });

    let width = rows.iter().map(Row::extent).fold(header.extent(), usize::max);
    header.titles.resize(width, String::new());
    let columns = header.titles.iter().enumerate().map(|(at, title)| Column::new(at, title, &rows));
    let mut columns = Vec::from_iter(columns);
    reading.note(column::drop_copies(&mut columns, &rows));
    Ok(Table { columns, rows, skipped, reading })
}

struct Header {
    row: Row,
    titles: Vec<String>,
}

impl Header {
    fn new(row: Row) -> Self {
        Self { titles: (0..row.width()).map(|at| row.cell(at).text.into()).collect(), row }
    }

    /// Its row is numbered 0, since the file has none.
    fn implied(titles: &[&str]) -> Self {
        let mut row = Row::new(0);
        titles.iter().for_each(|title| row.push(title, false));
        Self::new(row)
    }

    /// Takes it out of `rows`, with all that is above it.
    fn find(
        rows: &mut Vec<Row>,
        declared: Option<u32>,
        expected: Expected,
    ) -> Result<Self, FileError> {
        let mut top = rows.iter().take(TITLE_ROWS);
        let start = match (declared, expected.is_title) {
            (Some(number), _) => rows.iter().position(|row| row.number == number),
            (None, Some(is_title)) => {
                top.position(|row| row.filled().any(|(_, text)| is_title(text)))
            }
            (None, None) => {
                let usual = median(rows.iter().map(|row| row.filled().count()).collect());
                top.position(|row| row.filled().count() * 3 > usual.max(2) * 2)
            }
        };
        rows.drain(..start.ok_or_else(|| ask_for_header(TableReason::HeaderNotFound))?);
        let mut header = Self::new(rows.remove(0));
        if expected.is_title.is_none() {
            header.complete(rows, declared.is_some())?;
        }
        Ok(header)
    }

    /// Its columns, up to the last that has a title.
    fn extent(&self) -> usize {
        self.titles.iter().rposition(|title| !title.is_empty()).map_or(0, |at| at + 1)
    }

    /// Takes in the rows below it that still have words where the numbers go.
    fn complete(&mut self, rows: &mut Vec<Row>, is_declared: bool) -> Result<(), FileError> {
        let sample = &rows[..rows.len().min(SAMPLE_ROWS)];
        let width = sample.iter().map(Row::extent).max().unwrap_or_default();
        let columns =
            Vec::from_iter((0..width).map(|at| Column::new(at, self.row.cell(at).text, sample)));
        let numeric = Vec::from_iter((0..width).filter(|&at| columns[at].is_numeric()));
        let numbers_in = |row: &Row| {
            numeric.iter().filter(|&&at| row.cell(at).numeral(&columns[at].unit).is_some()).count()
        };
        for _ in 0..TITLE_ROWS {
            let Some(next) = rows.first() else { break };
            if next.filled().eq(self.row.filled()) {
                break;
            }
            let is_fuller = next.filled().count() > distinct(&self.row);
            let is_header_of_years = !is_declared
                && numeric.iter().any(|&at| self.row.cell(at).text.is_empty())
                && holds_years(next, &numeric);
            if !is_header_of_years && (numbers_in(next) > 0 || !holds_words(next, &numeric)) {
                break;
            }
            let next = rows.remove(0);
            if is_declared || self.is_explained_by(&next, &numeric) {
                self.add_units(&next, &numeric);
            } else if is_fuller || self.has_gaps(&next) {
                self.give_way_to(next);
            } else {
                let cause = TableReason::HeaderInDoubt { other_row: next.number };
                return Err(ask_for_header(cause).in_row(self.row.number));
            }
        }
        if !is_declared
            && numbers_in(&self.row) * 2 > numeric.len()
            && !holds_years(&self.row, &numeric)
        {
            return Err(ask_for_header(TableReason::HeaderOfNumbers).in_row(self.row.number));
        }
        Ok(())
    }

    fn has_gaps(&self, below: &Row) -> bool {
        below.filled().any(|(column, _)| self.row.cell(column).text.is_empty())
    }

    /// A row of units has nothing, or only its own label, over the columns of text.
    fn is_explained_by(&self, below: &Row, numeric: &[usize]) -> bool {
        let is_unit = |(column, text): (usize, &str)| {
            numeric.contains(&column) || below.cell(column).is_gap() || UNITS.contains(&&*key(text))
        };
        !self.has_gaps(below) && below.filled().all(is_unit)
    }

    fn add_units(&mut self, units: &Row, numeric: &[usize]) {
        for &column in numeric.iter().filter(|&&column| !units.cell(column).is_gap()) {
            let text = units.cell(column).text;
            let unit = text.strip_prefix(['(', '[']).and_then(|text| text.strip_suffix([')', ']']));
            if let Some(title) = self.titles.get_mut(column)
                && name_and_unit(title).1.is_empty()
            {
                *title = format!("{title} ({})", unit.unwrap_or(text));
            }
        }
    }

    /// It named groups of columns. A cell that is merged over both rows has its text above.
    fn give_way_to(&mut self, below: Row) {
        let above = std::mem::replace(self, Self::new(below));
        for (title, group) in self.titles.iter_mut().zip(above.titles) {
            if title.is_empty() {
                *title = group;
            }
        }
    }

    /// A delimiter inside a cell that is not quoted puts the rest under the wrong titles.
    fn check_fit(&self, row: &Row) -> Result<(), FileError> {
        if row.width() <= self.row.width() {
            return Ok(());
        }
        let titled = self.extent();
        let Some((column, text)) = row.filled().find(|&(column, _)| column >= titled) else {
            return Ok(());
        };
        let (text, header_row) = (quoted(text), self.row.number);
        let cause = TableReason::CellPastHeader { text, columns: titled, header_row };
        Err(FileError::new(cause).in_row(row.number).in_column(&letter(column)))
    }
}

fn ask_for_header(cause: TableReason) -> FileError {
    FileError::new(cause).set("header_row", "the number of the row that names the columns")
}

/// Whether a row with no number in the numeric columns is more than an entry with a word for one.
fn holds_words(row: &Row, numeric: &[usize]) -> bool {
    let cells = Vec::from_iter(numeric.iter().map(|&at| row.cell(at)).filter(|c| !c.is_gap()));
    let has_no_name = row.filled().all(|(column, _)| numeric.contains(&column));
    !cells.is_empty()
        && !cells.iter().any(|cell| is_measure(cell.text))
        && (has_no_name || cells.len() * 2 >= numeric.len())
}

/// `12.5 km`, as against `1/day` or `2B`.
fn is_measure(text: &str) -> bool {
    text.split_once(' ').is_some_and(|(number, _)| Numeral::parse(number, "").is_some())
}

/// Whether its numbers are different years, in order, as a header's can be.
fn holds_years(row: &Row, numeric: &[usize]) -> bool {
    let numbers = numeric.iter().filter_map(|&at| row.cell(at).numeral("")).map(|n| n.value());
    let years = Vec::from_iter(numbers.map(Option::unwrap_or_default));
    years.len() > 1
        && years.iter().all(|year| year.fract() == 0.0 && (1000.0..=2200.0).contains(year))
        && (years.is_sorted_by(|a, b| a < b) || years.is_sorted_by(|a, b| a > b))
}

fn distinct(row: &Row) -> usize {
    HashSet::<&str>::from_iter(row.filled().map(|(_, text)| text)).len()
}

fn median(mut counts: Vec<usize>) -> usize {
    let middle = counts.len() / 2;
    *counts.select_nth_unstable(middle).1
}
