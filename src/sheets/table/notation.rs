//! Reading a table's numbers: a cell that can be read both ways follows those that cannot.

use super::cell::singular;
use super::options::DecimalMark;
use super::reasons::TableReason;
use super::{Delimiter, Numeral, Row, Table};
use crate::sheets::error::FileError;
use crate::sheets::note::Note;
use crate::sheets::quote::quoted;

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
        let (mut shown, mut is_in_doubt) = (Vec::new(), false);
        for &column in columns {
            let numerals = Numerals::of(table, column);
            numerals.check_signs()?;
            if declared.is_none() {
                shown.extend(numerals.mark()?);
                is_in_doubt |= numerals.all.iter().any(|(_, numeral)| numeral.value().is_none());
            }
        }
        if !is_in_doubt {
            return Ok(Self { mark: declared });
        }
        if shown.is_empty() {
            let others = (0..table.columns.len()).filter(|at| !columns.contains(at));
            let numeric = others.filter(|&at| table.columns[at].is_numeric());
            shown.extend(numeric.filter_map(|column| Numerals::of(table, column).mark().ok()?));
        }
        let mark = match shown[..] {
            [] if is_plain_csv(table, columns) => {
                table.reading.note([Note::PointIsDecimal]);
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
        let (fault, text) = (|reason| table.at(row, column, reason), || quoted(cell.text));
        let numeral = cell.numeral(&table.columns[column].unit);
        let numeral = numeral.ok_or_else(|| fault(TableReason::CellNotANumber { text: text() }))?;
        let value = numeral.value().or_else(|| numeral.value_with(self.mark?));
        value.map(Some).ok_or_else(|| {
            fault(TableReason::CellAmbiguous { text: text() })
                .set("decimal", "the file's decimal mark, point or comma")
        })
    }
}

/// The cells of one column that are numbers.
struct Numerals<'a> {
    table: &'a Table,
    column: usize,
    all: Vec<(&'a Row, Numeral<'a>)>,
}

impl<'a> Numerals<'a> {
    fn of(table: &'a Table, column: usize) -> Self {
        let unit = &table.columns[column].unit;
        let all = table.rows.iter().filter_map(|row| Some((row, row.cell(column).numeral(unit)?)));
        Self { table, column, all: all.collect() }
    }

    /// The decimal mark that they show.
    fn mark(&self) -> Result<Option<DecimalMark>, FileError> {
        let mut shown = self.all.iter().filter_map(|&(row, one)| Some((row, one.shown_mark()?)));
        let Some((first, usual)) = shown.next() else { return Ok(None) };
        let Some((row, mark)) = shown.find(|&(_, mark)| mark != usual) else {
            return Ok(Some(usual));
        };
        let [text, other] = [row, first].map(|row| quoted(row.cell(self.column).text));
        let cause = TableReason::CellMarksDiffer { text, mark, other, other_row: first.number };
        Err(self
            .table
            .at(row, self.column, cause)
            .set("decimal", "point or comma if both are meant"))
    }

    /// Dollars do not compare with euros, and a bare 0.45 beside 45% may or may not be the same.
    fn check_signs(&self) -> Result<(), FileError> {
        let signed = self.all.iter().find(|(_, numeral)| !numeral.sign.is_empty());
        let Some(&(first, Numeral { sign, .. })) = signed else { return Ok(()) };
        let is_percent = sign == "%";
        let clashes = |other: &Numeral| match other.sign {
            "" => {
                is_percent && other.value().is_some_and(|value| value != 0.0 && value.abs() <= 1.0)
            }
            other => singular(other) != singular(sign),
        };
        let Some(&(row, _)) = self.all.iter().find(|(_, other)| clashes(other)) else {
            return Ok(());
        };
        let [text, other] = [row, first].map(|row| quoted(row.cell(self.column).text));
        let cause = TableReason::CellUnitsDiffer { text, other, other_row: first.number };
        Err(self.table.at(row, self.column, cause))
    }
}

/// Commas between cells and none in numbers: the dialect whose points are decimal.
fn is_plain_csv(table: &Table, columns: &[usize]) -> bool {
    let has_a_comma = |row: &Row| columns.iter().any(|&column| row.cell(column).text.contains(','));
    table.reading.delimiter == Some(Delimiter::Comma) && !table.rows.iter().any(has_a_comma)
}
