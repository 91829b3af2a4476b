//! Finding the header among titles, group names and units, and the data below it.

use std::collections::HashSet;

use super::row::TITLE_ROWS;
use super::{Expected, Numeral, Reading, Row, Skipped, Table};
use crate::import::error::{FileError, quoted};
use crate::import::text::{key, tidy};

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

#[derive(Clone, Debug)]
pub struct Column {
    /// The header's cell, such as `Area (km²)`; or the column's letter, where that is empty.
    pub title: String,
    pub is_titled: bool,
    pub name: String,
    pub unit: String,
    /// Its cells that are not gaps, and those of them that are numbers.
    pub filled: usize,
    numbers: usize,
}

impl Column {
    fn new(index: usize, title: &str, rows: &[Row]) -> Self {
        let is_titled = !title.is_empty();
        let title = if is_titled { tidy(title) } else { letter(index) };
        let (name, unit) = name_and_unit(&title);
        let (filled, numbers) = census(rows, index, unit);
        Self { name: name.into(), unit: unit.into(), title, is_titled, filled, numbers }
    }

    /// A few words among numbers are faults in a numeric column, and do not make it one of text.
    pub fn is_numeric(&self) -> bool {
        self.numbers * 2 > self.filled
    }
}

pub fn split(
    mut rows: Vec<Row>,
    mut reading: Reading,
    header_row: Option<u32>,
    expected: Expected,
) -> Result<Table, FileError> {
    if rows.is_empty() {
        return Err(FileError::new("the file is empty"));
    }
    let mut top = rows.iter().take(TITLE_ROWS);
    let start = match (header_row, expected.is_title) {
        (Some(number), _) => rows.iter().position(|row| row.number == number),
        (None, Some(is_title)) => top.position(|row| row.filled().any(|(_, text)| is_title(text))),
        (None, None) => {
            let usual = median(rows.iter().map(|row| row.filled().count()).collect());
            top.position(|row| row.filled().count() * 3 > usual.max(2) * 2)
        }
    };
    let start = start.ok_or_else(|| ask_for_header("no row was found that names the columns"))?;
    rows.drain(..start);

    let mut header = Header::new(rows.remove(0));
    if expected.is_title.is_none() {
        header.complete(&mut rows, header_row.is_some())?;
    }
    reading.header_row = header.row.number;
    if reading.delimiter.is_some() {
        rows.iter().try_for_each(|row| header.check_fit(row))?;
    }

    let mut skipped = Vec::new();
    let last = rows.len().saturating_sub(3);
    let foot = rows.get(last).map_or(0, |row| row.number);
    rows.retain(|row| {
        let reason = match row.filled().next() {
            _ if row.filled().eq(header.row.filled()) => "it repeats the header",
            Some((_, label)) if row.number >= foot && TOTALS.contains(&&*key(label)) => {
                "it is a row of totals"
            }
            _ => return true,
        };
        skipped.push(Skipped { row: row.number, reason: reason.into() });
        false
    });

    let width = rows.iter().map(Row::width).fold(header.titles.len(), usize::max);
    header.titles.resize(width, String::new());
    let columns = header.titles.iter().enumerate().map(|(at, title)| Column::new(at, title, &rows));
    Ok(Table { columns: columns.collect(), rows, skipped, reading })
}

struct Header {
    row: Row,
    titles: Vec<String>,
}

impl Header {
    fn new(row: Row) -> Self {
        Self { titles: (0..row.width()).map(|at| row.cell(at).text.into()).collect(), row }
    }

    /// Takes in the rows below it that still have words where the numbers go.
    fn complete(&mut self, rows: &mut Vec<Row>, is_declared: bool) -> Result<(), FileError> {
        let sample = &rows[..rows.len().min(SAMPLE_ROWS)];
        let width = sample.iter().map(Row::width).max().unwrap_or_default();
        let numeric = Vec::from_iter((0..width).filter(|&column| {
            let (_, unit) = name_and_unit(self.row.cell(column).text);
            let (filled, numbers) = census(sample, column, unit);
            numbers * 2 > filled
        }));
        for _ in 0..TITLE_ROWS {
            let Some(next) = rows.first() else { break };
            if next.filled().eq(self.row.filled()) {
                break;
            }
            let is_fuller = next.filled().count() > distinct(&self.row);
            let is_header_of_years = !is_declared
                && numeric.iter().any(|&at| self.row.cell(at).text.is_empty())
                && holds_years(next, &numeric);
            if !is_header_of_years && !holds_words(next, &numeric) {
                break;
            }
            let next = rows.remove(0);
            if is_declared || self.is_explained_by(&next, &numeric) {
                self.add_units(&next, &numeric);
            } else if is_fuller || self.has_gaps(&next) {
                self.give_way_to(next);
            } else {
                let cause = format!("either this row or row {} may be the header", next.number);
                return Err(ask_for_header(cause).in_row(self.row.number));
            }
        }
        let numbers = numeric.iter().filter(|&&at| self.row.cell(at).numeral("").is_some());
        if !is_declared && numbers.count() * 2 > numeric.len() && !holds_years(&self.row, &numeric)
        {
            let cause = "it holds numbers, where a header should name the columns";
            return Err(ask_for_header(cause).in_row(self.row.number));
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
        let titled = self.titles.iter().rposition(|title| !title.is_empty()).map_or(0, |at| at + 1);
        if row.width() <= self.row.width() {
            return Ok(());
        }
        let Some((column, text)) = row.filled().find(|&(column, _)| column >= titled) else {
            return Ok(());
        };
        let cause = format!(
            "{} lies past the {titled} columns of the header in row {}; \
             a cell that holds the delimiter needs quotation marks",
            quoted(text),
            self.row.number
        );
        Err(FileError::new(cause).in_row(row.number).in_column(&letter(column)))
    }
}

fn ask_for_header(cause: impl Into<String>) -> FileError {
    FileError::new(cause).set("header_row", "the number of the row that names the columns")
}

/// How many of a column's cells are not gaps, and how many are numbers.
fn census(rows: &[Row], column: usize, unit: &str) -> (usize, usize) {
    let filled = rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_gap());
    filled.fold((0, 0), |(all, numbers), cell| {
        (all + 1, numbers + usize::from(cell.numeral(unit).is_some()))
    })
}

/// Whether it has no number in the numeric columns, and is not just a card with a word for one.
fn holds_words(row: &Row, numeric: &[usize]) -> bool {
    let cells = Vec::from_iter(numeric.iter().map(|&at| row.cell(at)).filter(|c| !c.is_gap()));
    let has_no_name = row.filled().all(|(column, _)| numeric.contains(&column));
    !cells.is_empty()
        && !cells.iter().any(|cell| cell.numeral("").is_some() || is_measure(cell.text))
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

/// A title's last brackets hold its unit.
fn name_and_unit(title: &str) -> (&str, &str) {
    let mut depth = 0;
    let opening = title.char_indices().rev().find(|(_, c)| {
        depth += i32::from(")]）".contains(*c)) - i32::from("([（".contains(*c));
        depth <= 0
    });
    match opening {
        Some((at, bracket)) if at > 0 && depth == 0 && "([（".contains(bracket) => {
            let mut inside = title[at..].chars();
            inside.next().and(inside.next_back());
            (title[..at].trim_end(), inside.as_str().trim())
        }
        _ => (title, ""),
    }
}

/// A to Z, and then AA.
fn letter(column: usize) -> String {
    let start = if column < 26 { String::new() } else { letter(column / 26 - 1) };
    format!("{start}{}", char::from(b'A' + (column % 26) as u8))
}
