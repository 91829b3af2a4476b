//! Excel's workbooks.

use std::borrow::Cow;
use std::io::Cursor;
use std::{mem, vec};

use calamine::{DataRef, ExcelDateTime, Reader, SheetType, SheetVisible, Style};

use super::{Archive, Sheets, as_percent, unreadable};
use crate::sheets::error::FileError;
use crate::sheets::table::row::Gathering;
use crate::sheets::table::{Limits, Row};

pub struct Xlsx<'a> {
    workbook: calamine::Xlsx<Cursor<&'a [u8]>>,
    sheet: Option<String>,
    later_sheets: vec::IntoIter<String>,
}

pub fn is_one(archive: &Archive) -> bool {
    archive.file_names_raw().any(|path| path.to_ascii_lowercase().ends_with(b"workbook.xml"))
}

impl<'a> Xlsx<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, FileError> {
        let workbook = calamine::Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
        let shown = workbook.sheets_metadata().iter().filter(|sheet| {
            sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
        });
        let later_sheets = Vec::from_iter(shown.map(|sheet| sheet.name.clone())).into_iter();
        Ok(Self { workbook, sheet: None, later_sheets })
    }
}

impl Sheets for Xlsx<'_> {
    fn advance(&mut self) -> Result<Option<String>, FileError> {
        self.sheet = self.later_sheets.next();
        Ok(self.sheet.clone())
    }

    fn rows(&mut self, limits: Limits) -> Result<Vec<Row>, FileError> {
        let sheet = self.sheet.as_deref().unwrap_or_default();
        let mut cells = self.workbook.worksheet_cells_reader(sheet).map_err(unreadable)?;
        let is_percent = Vec::from_iter(cells.styles().iter().map(shows_percent));
        let (mut gathering, mut row) = (Gathering::new(limits), Row::new(0));
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(unreadable)? {
            let (text, is_typed) = show(cell.get_value(), is_percent.get(style) == Some(&true));
            if text.trim().is_empty() {
                continue;
            }
            let (number, column) = cell.get_position();
            let (number, column) = (number.saturating_add(1), column as usize);
            if (number, column) < (row.number, row.width()) {
                return Err(unreadable("its cells are out of order").in_row(number));
            }
            if number > row.number {
                gathering.add(mem::replace(&mut row, Row::new(number)))?;
            }
            gathering.put(&mut row, column, &text, is_typed)?;
        }
        gathering.add(row)?;
        Ok(gathering.rows)
    }
}

/// A sign that is quoted or escaped is only a label, and scales nothing.
fn shows_percent(style: &Style) -> bool {
    let code = style.number_format.as_ref().map_or("", |format| &format.format_code);
    code.split('"').step_by(2).any(|part| part.replace("\\%", "").contains('%'))
}

/// A cell's text, and whether that is a number of the workbook's own.
fn show<'a>(value: &'a DataRef, is_percent: bool) -> (Cow<'a, str>, bool) {
    let number = |number: f64| {
        (if is_percent { as_percent(number) } else { number.to_string() }.into(), true)
    };
    let text = match value {
        DataRef::Int(whole) => return number(*whole as f64),
        DataRef::Float(real) => return number(*real),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.into()
        }
        DataRef::SharedString(text) => Cow::Borrowed(*text),
        DataRef::Bool(flag) => flag.to_string().into(),
        DataRef::DateTime(moment) => show_moment(moment).into(),
        DataRef::Error(error) => error.to_string().into(),
        DataRef::Empty => "".into(),
    };
    (text, false)
}

/// A workbook counts in days, so a time with no date is less than 1.
fn show_moment(moment: &ExcelDateTime) -> String {
    if moment.is_duration() || moment.as_f64() < 1.0 {
        let seconds = (moment.as_f64() * 86_400.0).round() as u64;
        return format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
    let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
    match (hour, minute, second) {
        (0, 0, 0) => format!("{year}-{month:02}-{day:02}"),
        _ => format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}"),
    }
}
