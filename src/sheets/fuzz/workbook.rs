//! Workbooks whose faults are inside the zip, and so get past its checksums.

use std::io::{Cursor, Write};

use quick_xml::escape::escape;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{LIMITS, any_options, check_complaint};
use crate::fuzz::{self, Case};
use crate::sheets::table::{Expected, Source, Table};

type Parts = Vec<(&'static str, String)>;

const KINDS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
/// Style 1 is a percentage, 2 a date and 3 a duration.
const STYLES: &str = r#"<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0.0%;[Red]\-0"/></numFmts>
<fonts><font><sz val="11"/><color rgb="FF102030"/><color theme="1" tint="0.5"/><name val="Arial"/></font></fonts>
<fills><fill><patternFill patternType="solid"><fgColor indexed="9"/></patternFill></fill></fills>
<borders><border><left style="thin"><color rgb="102030"/></left></border></borders>
<cellXfs count="4"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"><alignment textRotation="90" indent="1"/></xf>
<xf numFmtId="164"/><xf numFmtId="14"/><xf numFmtId="46"/></cellXfs></styleSheet>"#;

#[test]
fn a_workbook_is_read_or_refused_with_a_cause() {
    let csv = "Name,Height\nOak,1.5\nElm,2\nAsh,40000\nFir,-4\nYew,5";
    fuzz::run(300, |case| {
        let (file, options) = (spoilt(case, csv), any_options(case));
        let expected = Expected { fewest_rows: 1, ..Expected::default() };
        let read = || {
            let source = Source::open(&file, &options, LIMITS);
            source
                .and_then(|source| Table::read(source, &options, LIMITS, expected))
                .inspect_err(check_complaint)
        };
        if let Some(table) = case.attempt(&file, read) {
            assert!(table.rows.is_sorted_by(|one, next| one.number < next.number));
            assert!(table.rows.iter().all(|row| row.number > table.reading.header_row));
        }
    });
}

pub fn spoilt(case: &mut Case, csv: &str) -> Vec<u8> {
    let mut parts = parts(csv);
    if case.one_in(3) {
        parts = ods_parts(csv);
    }
    if case.one_in(6) {
        return case.spoil_bytes(&zip(&parts));
    }
    let which = if case.one_in(2) { 0 } else { case.below(parts.len()) };
    parts[which].1 = case.spoil_xml(&parts[which].1);
    zip(&parts)
}

/// The sheet comes first. Each row ends with a cell of one of the rarer kinds.
pub fn parts(csv: &str) -> Parts {
    let (mut rows, mut strings, mut count) = (String::new(), String::new(), 0);
    for (line, row) in csv.lines().zip(1..) {
        rows += &format!(r#"<row r="{row}">"#);
        for (cell, column) in line.split(',').zip('A'..='Y').filter(|(cell, _)| !cell.is_empty()) {
            let (kind, value) = if cell.parse::<f64>().is_ok() {
                (r#"s="0""#, cell.into())
            } else {
                strings += &format!("<si><t>{}</t></si>", escape(cell));
                count += 1;
                (r#"t="s""#, (count - 1).to_string())
            };
            rows += &format!(r#"<c r="{column}{row}" {kind}><v>{value}</v></c>"#);
        }
        let kind = [r#"s="1""#, r#"s="2""#, r#"s="3""#, r#"t="b""#, r#"t="str""#][row % 5];
        rows += &format!(r#"<c r="Z{row}" {kind}><f>A1</f><v>1</v></c></row>"#);
    }
    let link = |kind, target| {
        format!(
            r#"<Relationships><Relationship Id="R" Type="{KINDS}/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let book = r#"<workbook><workbookPr date1904="0"/><sheets><sheet name="Sheet" state="visible" r:id="R"/></sheets></workbook>"#;
    vec![
        (
            "xl/worksheets/1.xml",
            format!(
                r#"<worksheet><dimension ref="A1:Z99"/><sheetData>{rows}</sheetData></worksheet>"#
            ),
        ),
        (
            "xl/sharedStrings.xml",
            format!(r#"<sst count="{count}" uniqueCount="{count}">{strings}</sst>"#),
        ),
        ("xl/styles.xml", STYLES.into()),
        ("xl/workbook.xml", book.into()),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/1.xml")),
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml")),
    ]
}

/// The content comes first. Its rows and cells repeat, as those of an ods workbook do.
fn ods_parts(csv: &str) -> Parts {
    let cell = |text: &str| match text.parse::<f64>() {
        Ok(_) => format!(r#"<table:table-cell office:value-type="float" office:value="{text}"/>"#),
        Err(_) => format!("<table:table-cell><text:p>{}</text:p></table:table-cell>", escape(text)),
    };
    let rows = String::from_iter(csv.lines().map(|line| {
        let cells = String::from_iter(line.split(',').map(cell));
        let rest = r#"<table:table-cell table:number-columns-repeated="1000"/>"#;
        format!(
            r#"<table:table-row table:number-rows-repeated="1">{cells}{rest}</table:table-row>"#
        )
    }));
    let sheet = format!(r#"<table:table table:name="Sheet">{rows}</table:table>"#);
    vec![
        ("content.xml", format!("<office:document-content>{sheet}</office:document-content>")),
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet".into()),
    ]
}

pub fn zip(parts: &Parts) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, xml) in parts {
        zip.start_file(*path, SimpleFileOptions::DEFAULT.compression_level(Some(1))).unwrap();
        zip.write_all(xml.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}
