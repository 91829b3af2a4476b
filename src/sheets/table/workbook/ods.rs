//! OpenDocument workbooks, which LibreOffice saves.
//!
//! calamine reads these only whole: it would spread a few bytes of repeats over gigabytes before any
//! limit could be checked. Nor does it tell 45% from 0.45.

use std::borrow::Cow;
use std::collections::HashSet;
use std::io::Read;

use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::{Archive, Sheets, as_percent, unreadable};
use crate::sheets::error::FileError;
use crate::sheets::table::row::Gathering;
use crate::sheets::table::{Limits, Row};

const MEDIA_TYPE: &str = "application/vnd.oasis.opendocument.spreadsheet";
const CELLS: [&str; 2] = ["table:table-cell", "table:covered-table-cell"];

pub struct Ods<'a> {
    xml: Reader<&'a [u8]>,
    /// The styles that hide a sheet.
    hiding: HashSet<String>,
}

/// The XML of its sheets. None if the archive is no such workbook.
pub fn content(archive: &mut Archive) -> Result<Option<String>, FileError> {
    let mut part = |path| {
        let mut text = String::new();
        archive.by_name(path).map_err(unreadable)?.read_to_string(&mut text).map_err(unreadable)?;
        Ok(text)
    };
    let is_one = part("mimetype").is_ok_and(|kind: String| kind.starts_with(MEDIA_TYPE));
    is_one.then(|| part("content.xml")).transpose()
}

impl<'a> Ods<'a> {
    pub fn new(content: &'a str) -> Self {
        let mut xml = Reader::from_str(content);
        xml.config_mut().expand_empty_elements = true;
        Self { xml, hiding: HashSet::new() }
    }

    /// The next element that starts before `parent` ends.
    fn next_in(&mut self, parent: &str) -> Result<Option<BytesStart<'a>>, FileError> {
        loop {
            match self.xml.read_event().map_err(unreadable)? {
                Event::Start(tag) => return Ok(Some(tag)),
                Event::End(tag) if tag.name().as_ref() == parent => return Ok(None),
                Event::Eof => return Err(unreadable("it is cut short")),
                _ => {}
            }
        }
    }

    fn row(&mut self, number: u32, gathering: &Gathering) -> Result<Row, FileError> {
        let (mut row, mut column) = (Row::new(number), 0_usize);
        while let Some(cell) = self.next_in("table:table-row")? {
            if !CELLS.contains(&cell.name().as_ref()) {
                continue;
            }
            let end =
                column.saturating_add(repeats(&cell, "table:number-columns-repeated")? as usize);
            let (text, is_typed) = self.value(&cell)?;
            if !text.trim().is_empty() {
                (column..end).try_for_each(|at| gathering.put(&mut row, at, &text, is_typed))?;
            }
            column = end;
        }
        Ok(row)
    }

    /// A cell's text, and whether that is a number of the workbook's own.
    fn value(&mut self, cell: &BytesStart) -> Result<(String, bool), FileError> {
        let shown = self.text_in(cell)?;
        let number = || attribute(cell, "office:value")?.parse::<f64>().map_err(unreadable);
        Ok(match &*attribute(cell, "office:value-type")? {
            _ if attribute(cell, "calcext:value-type")? == "error" => (shown, false),
            "float" | "currency" => (number()?.to_string(), true),
            "percentage" => (as_percent(number()?), true),
            "date" => (attribute(cell, "office:date-value")?.replace('T', " "), false),
            _ => (shown, false),
        })
    }

    /// What a cell shows, without its comments and drawings.
    fn text_in(&mut self, cell: &BytesStart) -> Result<String, FileError> {
        let mut text = String::new();
        loop {
            match self.xml.read_event().map_err(unreadable)? {
                Event::Text(part) => text += &part.xml10_content(),
                Event::GeneralRef(entity) => {
                    text.extend(entity.resolve_char_ref().map_err(unreadable)?);
                    text.extend(resolve_xml_entity(&entity));
                }
                Event::Start(tag) => match tag.name().as_ref() {
                    "text:p" | "text:s" | "text:tab" | "text:line-break" => text.push(' '),
                    inline if inline.starts_with("text:") => {}
                    _ => {
                        self.xml.read_to_end(tag.name()).map_err(unreadable)?;
                    }
                },
                Event::End(tag) if tag.name() == cell.name() => return Ok(text),
                Event::Eof => return Err(unreadable("it is cut short")),
                _ => {}
            }
        }
    }
}

impl Sheets for Ods<'_> {
    fn advance(&mut self) -> Result<Option<String>, FileError> {
        let mut style = String::new();
        while let Some(tag) = self.next_in("office:document-content")? {
            match tag.name().as_ref() {
                "style:style" => style = attribute(&tag, "style:name")?.into(),
                "style:table-properties" if attribute(&tag, "table:display")? == "false" => {
                    self.hiding.insert(std::mem::take(&mut style));
                }
                "table:table" if !self.hiding.contains(&*attribute(&tag, "table:style-name")?) => {
                    return Ok(Some(attribute(&tag, "table:name")?.into()));
                }
                _ => {}
            }
        }
        Ok(None)
    }

    fn rows(&mut self, limits: Limits) -> Result<Vec<Row>, FileError> {
        let (mut gathering, mut number) = (Gathering::new(limits), 1_u32);
        while let Some(tag) = self.next_in("table:table")? {
            if tag.name().as_ref() != "table:table-row" {
                continue;
            }
            let end = number.saturating_add(repeats(&tag, "table:number-rows-repeated")?);
            let row = self.row(number, &gathering)?;
            if row.width() > 0 {
                (number..end).try_for_each(|number| gathering.add(row.copy_as(number)))?;
            }
            number = end;
        }
        Ok(gathering.rows)
    }
}

/// Empty if the tag has none.
fn attribute<'t>(tag: &'t BytesStart, name: &str) -> Result<Cow<'t, str>, FileError> {
    match tag.try_get_attribute(name).map_err(unreadable)? {
        Some(found) => found.normalized_value(XmlVersion::Implicit1_0).map_err(unreadable),
        None => Ok("".into()),
    }
}

fn repeats(tag: &BytesStart, name: &str) -> Result<u32, FileError> {
    match &*attribute(tag, name)? {
        "" => Ok(1),
        count => count.parse().map_err(unreadable),
    }
}
