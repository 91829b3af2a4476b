//! Weighing a workbook before it is opened, which calamine would do whatever the cost.

use std::io::{self, BufRead, BufReader, Read};

use quick_xml::Reader;
use quick_xml::events::Event;

use super::{Archive, unreadable};
use crate::sheets::error::FileError;
use crate::sheets::table::Limits;

/// About what calamine holds for a shared string, and for a style or a sheet, beyond its text.
const STRING_BYTES: usize = 64;
const STYLE_BYTES: usize = 1024;

/// Refuses one that would unpack, or spread out in memory, past the limit.
pub fn check(archive: &mut Archive, limits: Limits) -> Result<(), FileError> {
    let mut declared: u64 = 0;
    for index in 0..archive.len() {
        declared = declared.saturating_add(archive.by_index_raw(index).map_err(unreadable)?.size());
    }
    if declared > limits.unpacked_bytes() as u64 {
        return Err(limits.too_big_unpacked());
    }

    let mut census = RoomGauges::default();
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(unreadable)?;
        let size = part.size();
        let mut part = BufReader::new(part.take(size + 1));
        census.count(&mut part);
        io::copy(&mut part, &mut io::sink()).map_err(unreadable)?;
        if part.get_ref().limit() == 0 {
            return Err(unreadable("a part of it is larger than it says"));
        }
    }
    if census.bytes_held() > limits.unpacked_bytes() {
        return Err(limits.too_big_unpacked());
    }
    Ok(())
}

/// The elements that cost far more in memory than in the file.
#[derive(Default)]
struct RoomGauges {
    strings: usize,
    styles: usize,
    /// Each style gets its own copy of a font's name and a number format, and each sheet of a path.
    longest_copied: usize,
}

impl RoomGauges {
    /// Stops at the first thing that is not XML, as calamine does.
    fn count(&mut self, part: impl BufRead) {
        let (mut xml, mut buffer) = (Reader::from_reader(part), Vec::new());
        let config = xml.config_mut();
        (config.check_end_names, config.allow_unmatched_ends) = (false, true);
        config.allow_dangling_amp = true;
        loop {
            buffer.clear();
            match xml.read_event_into(&mut buffer) {
                Ok(Event::Start(tag) | Event::Empty(tag)) => match tag.local_name().as_ref() {
                    "si" => self.strings += 1,
                    "xf" | "font" | "fill" | "border" | "sheet" => self.styles += 1,
                    "name" | "numFmt" | "Relationship" => {
                        self.longest_copied = self.longest_copied.max(tag.len());
                    }
                    _ => {}
                },
                Ok(Event::Eof) | Err(_) => return,
                Ok(_) => {}
            }
        }
    }

    fn bytes_held(&self) -> usize {
        let styles = self.styles.saturating_mul(STYLE_BYTES + 2 * self.longest_copied);
        styles.saturating_add(self.strings * STRING_BYTES)
    }
}
