//! The rows of one sheet of an xlsx workbook.
//!
//! Cells are streamed: calamine's ranges are dense, so two far corners would fill the memory.

use std::borrow::Cow;
use std::io::Cursor;
use std::mem;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Style, Xlsx};

use super::inflation::{self, unreadable};
use super::row::{Gathering, MOST_COLUMNS, Row, TITLE_ROWS, too_wide};
use super::{Expected, FileOptions, Limits, Reading};
use crate::import::error::{FileError, listed};
use crate::import::text::tidy;

/// How many sheets are tried when none is named.
const SHEETS_TRIED: usize = 8;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

pub fn read(
    bytes: &[u8],
    options: &FileOptions,
    limits: Limits,
    expected: Expected,
) -> Result<(Vec<Row>, Reading), FileError> {
    inflation::check(bytes, limits)?;
    let mut workbook: Workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let shown = workbook.sheets_metadata().iter().filter(|sheet| {
        sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
    });
    let names = Vec::from_iter(shown.map(|sheet| sheet.name.clone()));
    let is_asked_for = |name: &&String| {
        let asked = options.sheet.as_deref();
        asked.is_none_or(|asked| caseless::default_caseless_match_str(&tidy(asked), &tidy(name)))
    };

    let mut longest: Option<(&String, Vec<Row>)> = None;
    for name in names.iter().filter(is_asked_for).take(SHEETS_TRIED) {
        let rows = rows_of(&mut workbook, name, limits)?;
        let is_enough = rows.len() > expected.fewest_rows;
        if longest.as_ref().is_none_or(|(_, most)| rows.len() > most.len()) {
            longest = Some((name, rows));
        }
        if is_enough {
            break;
        }
    }
    let others =
        |taken| listed(names.iter().filter(|&name| Some(name) != taken).map(|name| &**name));
    let (name, rows) = longest.ok_or_else(|| {
        FileError::new("the workbook has no such sheet")
            .set("sheet", format!("one of {}", others(None)))
    })?;
    let mut reading = Reading { sheet: Some(name.clone()), ..Reading::default() };
    if names.len() > 1 && options.sheet.is_none() {
        reading.notes.push(format!("Sheets not used: {}.", others(Some(name))));
    }
    Ok((rows, reading))
}

fn rows_of(workbook: &mut Workbook, sheet: &str, limits: Limits) -> Result<Vec<Row>, FileError> {
    // Enough for an empty row after each full one.
    let last_row = limits.rows.saturating_add(TITLE_ROWS).saturating_mul(2);
    let mut cells = workbook.worksheet_cells_reader(sheet).map_err(unreadable)?;
    let is_percent = Vec::from_iter(cells.styles().iter().map(shows_percent));
    let (mut gathering, mut row) = (Gathering::new(limits), Row::new(0));
    while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(unreadable)? {
        let (text, is_typed) = show(cell.get_value(), is_percent.get(style) == Some(&true));
        if text.trim().is_empty() {
            continue;
        }
        let (number, column) = cell.get_position();
        let (number, column) = (number.saturating_add(1), column as usize);
        if number as usize > last_row {
            return Err(limits.too_many_rows().in_row(number));
        }
        if column >= MOST_COLUMNS {
            return Err(too_wide(number));
        }
        if (number, column) < (row.number, row.width()) {
            return Err(unreadable("its cells are out of order").in_row(number));
        }
        if number > row.number {
            gathering.add(mem::replace(&mut row, Row::new(number)))?;
        }
        (row.width()..column).for_each(|_| row.push("", false));
        row.push(&text, is_typed);
        gathering.check_room_for(&row)?;
    }
    gathering.add(row)?;
    Ok(gathering.rows)
}

/// A sign that is quoted or escaped is only a label, and scales nothing.
fn shows_percent(style: &Style) -> bool {
    let code = style.number_format.as_ref().map_or("", |format| &format.format_code);
    code.split('"').step_by(2).any(|part| part.replace("\\%", "").contains('%'))
}

/// A cell's text, and whether that is a number of the workbook's own.
fn show<'a>(value: &'a DataRef, is_percent: bool) -> (Cow<'a, str>, bool) {
    let number = |number: f64| {
        if !is_percent {
            return (number.to_string().into(), true);
        }
        // To a spreadsheet's 15 digits, or 0.07 would be 7.000000000000001%.
        let percent: f64 = format!("{:.14e}", number * 100.0).parse().unwrap_or(f64::NAN);
        (format!("{percent}%").into(), true)
    };
    let text = match value {
        DataRef::Int(whole) => return number(*whole as f64),
        DataRef::Float(real) => return number(*real),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.into()
        }
        DataRef::SharedString(text) => Cow::Borrowed(*text),
        DataRef::Bool(flag) => flag.to_string().into(),
        DataRef::DateTime(moment) => match moment.to_ymd_hms_milli() {
            (year, month, day, 0, 0, 0, _) => format!("{year}-{month:02}-{day:02}").into(),
            (.., hour, minute, second, _) => format!("{hour}:{minute:02}:{second:02}").into(),
        },
        DataRef::Error(error) => error.to_string().into(),
        DataRef::Empty => "".into(),
    };
    (text, false)
}
