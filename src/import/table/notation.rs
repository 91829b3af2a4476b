//! Reading a table's numbers: a cell that can be read both ways follows those that cannot.

use super::options::DecimalMark;
use super::{Delimiter, Numeral, Row, Table};
use crate::import::error::{FileError, quoted};

/// How the numbers in some of a table's columns are written.
pub struct Notation {
    mark: Option<DecimalMark>,
}

impl Notation {
    /// Fails if one of `columns` mixes decimal marks, or signs that are not of one scale.
    pub fn of(
        table: &mut Table,
        columns: &[usize],
        declared: Option<DecimalMark>,
    ) -> Result<Self, FileError> {
        let mut shown = Vec::new();
        for &column in columns {
            check_signs(table, column)?;
            if declared.is_none() {
                shown.extend(mark_in(table, column)?);
            }
        }
        let is_in_doubt = |&column| numerals(table, column).any(|(_, n)| n.value().is_none());
        if declared.is_some() || !columns.iter().any(is_in_doubt) {
            return Ok(Self { mark: declared });
        }
        if shown.is_empty() {
            let numeric = (0..table.columns.len()).filter(|&at| table.columns[at].is_numeric());
            shown.extend(numeric.filter_map(|column| mark_in(table, column).ok()?));
        }
        let mark = match shown[..] {
            [] if is_plain_csv(table, columns) => {
                table
                    .reading
                    .notes
                    .push("The point in a number such as 1.234 is taken as decimal.".into());
                Some(DecimalMark::Point)
            }
            [first, ..] if shown.iter().all(|&mark| mark == first) => Some(first),
            _ => None,
        };
        Ok(Self { mark })
    }

    /// None for a gap.
    pub fn number(
        &self,
        table: &Table,
        row: &Row,
        column: usize,
    ) -> Result<Option<f64>, FileError> {
        let cell = row.cell(column);
        if cell.is_gap() {
            return Ok(None);
        }
        let fault = |what| table.at(row, column, format!("{} {what}", quoted(cell.text)));
        let numeral = cell.numeral(&table.columns[column].unit);
        let numeral = numeral.ok_or_else(|| fault("is not a number"))?;
        let value = numeral.value().or_else(|| numeral.value_with(self.mark?));
        value.map(Some).ok_or_else(|| {
            fault("is ambiguous: its mark may be a decimal one or a thousands separator")
                .set("decimal", "the file's decimal mark, point or comma")
        })
    }
}

fn numerals(table: &Table, column: usize) -> impl Iterator<Item = (&Row, Numeral<'_>)> {
    let unit = &table.columns[column].unit;
    table.rows.iter().filter_map(move |row| Some((row, row.cell(column).numeral(unit)?)))
}

/// The decimal mark that a column shows.
fn mark_in(table: &Table, column: usize) -> Result<Option<DecimalMark>, FileError> {
    let mut shown = numerals(table, column).filter_map(|(row, n)| Some((row, n.shown_mark()?)));
    let Some((first, mark)) = shown.next() else { return Ok(None) };
    let Some((row, other)) = shown.find(|&(_, other)| other != mark) else { return Ok(Some(mark)) };
    let cause = format!(
        "{} needs a decimal {}, but {} in row {} needs a decimal {}",
        quoted(row.cell(column).text),
        other.name(),
        quoted(first.cell(column).text),
        first.number,
        mark.name(),
    );
    Err(table.at(row, column, cause).set("decimal", "point or comma if both are meant"))
}

/// Dollars do not compare with euros, and a bare 0.45 beside 45% may or may not be the same.
fn check_signs(table: &Table, column: usize) -> Result<(), FileError> {
    let signed = numerals(table, column).find(|(_, numeral)| !numeral.sign.is_empty());
    let Some((first, Numeral { sign, .. })) = signed else { return Ok(()) };
    let is_percent = sign == "%";
    let clashes = |other: &Numeral| match other.sign {
        "" => is_percent && other.value().is_some_and(|value| value != 0.0 && value.abs() <= 1.0),
        other => other != sign,
    };
    let Some((row, _)) = numerals(table, column).find(|(_, other)| clashes(other)) else {
        return Ok(());
    };
    let [this, that] = [row, first].map(|row| quoted(row.cell(column).text));
    let cause = format!("{this} may not be in the same unit as {that} in row {}", first.number);
    Err(table.at(row, column, cause))
}

/// Commas between cells and none in numbers: the dialect whose points are decimal.
fn is_plain_csv(table: &Table, columns: &[usize]) -> bool {
    let has_a_comma = |row: &Row| columns.iter().any(|&column| row.cell(column).text.contains(','));
    table.reading.delimiter == Some(Delimiter::Comma) && !table.rows.iter().any(has_a_comma)
}
