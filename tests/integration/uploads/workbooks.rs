use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{Owner, deck_file};
use crate::support::Server;

const PREVIEW: &str = "/decks?dry_run=true";
/// Style 1 shows a percentage, and style 2 a date.
const STYLES: &str =
    r#"<cellXfs><xf numFmtId="0"/><xf numFmtId="9"/><xf numFmtId="14"/></cellXfs>"#;

/// An xlsx file from each sheet's rows. The sheets are called S0, S1 and so on.
fn workbook(sheets: &[&str], styles: &str, strings: &str) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |path: &str, xml: String| {
        zip.start_file(path, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(xml.as_bytes()).unwrap();
    };
    let link = |id: &str, kind: &str, target: &str| {
        let kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
        format!(r#"<Relationship Id="{id}" Type="{kinds}/{kind}" Target="{target}"/>"#)
    };
    let (mut names, mut links) = (String::new(), String::new());
    for (n, rows) in sheets.iter().enumerate() {
        let path = format!("worksheets/{n}.xml");
        let size = r#"<dimension ref="A1:XFD1048576"/>"#;
        add(
            &format!("xl/{path}"),
            format!("<worksheet>{size}<sheetData>{rows}</sheetData></worksheet>"),
        );
        names += &format!(r#"<sheet name="S{n}" r:id="S{n}"/>"#);
        links += &link(&format!("S{n}"), "worksheet", &path);
    }
    let root = link("W", "officeDocument", "xl/workbook.xml");
    add("_rels/.rels", format!("<Relationships>{root}</Relationships>"));
    add("xl/_rels/workbook.xml.rels", format!("<Relationships>{links}</Relationships>"));
    add("xl/workbook.xml", format!("<workbook><sheets>{names}</sheets></workbook>"));
    add("xl/styles.xml", format!("<styleSheet>{styles}</styleSheet>"));
    add("xl/sharedStrings.xml", format!("<sst>{strings}</sst>"));
    zip.finish().unwrap().into_inner()
}

/// An ods file of one row that repeats, whose one cell repeats too.
fn repeating(rows: u32, columns: u32, text: &str) -> Vec<u8> {
    let content = format!(
        r#"<office:document-content><table:table table:name="S">
        <table:table-row table:number-rows-repeated="{rows}">
        <table:table-cell table:number-columns-repeated="{columns}"><text:p>{text}</text:p>
        </table:table-cell></table:table-row></table:table></office:document-content>"#
    );
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let media_type = "application/vnd.oasis.opendocument.spreadsheet";
    for (path, text) in [("mimetype", media_type), ("content.xml", &content)] {
        zip.start_file(path, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn text(text: &str) -> String {
    format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#)
}

/// The same as `deck_file`, under a title, with shares as percentages and a column of dates.
fn deck_sheet(name: &str) -> String {
    let header = ["Name", "Height (m)", "Mass", "Share (%)", "Planted"].map(text).concat();
    let rows = (1..=40).map(|n| {
        let (name, mass) = (text(&format!("{name} {n}")), text(&format!("{n} 000")));
        let share = format!(r#"<c s="1"><v>0.{n:02}</v></c>"#);
        format!(
            r#"<row>{name}<c><v>{n}.125</v></c>{mass}{share}<c s="2"><v>400{n:02}</v></c></row>"#
        )
    });
    format!(r#"<row>{}</row><row r="3">{header}</row>{}"#, text("Trees"), String::from_iter(rows))
}

#[test]
fn a_workbook_gives_the_same_deck_as_a_clean_file() {
    let server = Server::start();
    let ann = Owner::new(&server, "Ann");
    let notes = format!("<row>{}</row>", text("Read me"));
    let file = workbook(&[&notes, &deck_sheet("Oak"), &deck_sheet("Elm")], STYLES, "");
    for (query, name) in [("", "Oak"), ("&sheet=s2", "Elm")] {
        let read = ann.send("POST", &format!("{PREVIEW}{query}"), &file).ok();
        let clean = ann.send("POST", PREVIEW, deck_file(name, 40)).ok();
        assert_eq!((&read["cards"], &read["indicators"]), (&clean["cards"], &clean["indicators"]));
        assert_eq!(read["reading"]["header_row"], 3);
    }
    let missing = ann.send("POST", &format!("{PREVIEW}&sheet=Data"), &file);
    assert!(missing.refused(422, "invalid_request").contains(r#""S0", "S1", "S2""#));
    let cut_short = ann.send("POST", PREVIEW, &file[..file.len() / 2]);
    assert!(cut_short.refused(422, "invalid_request").contains("xlsx"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_workbook_that_would_fill_the_memory_is_refused_without_doing_so() {
    let server = Server::start();
    let ann = Owner::new(&server, "Ann");
    let peak_mib = || {
        let status = std::fs::read_to_string(format!("/proc/{}/status", server.pid())).unwrap();
        let line = status.lines().find(|line| line.starts_with("VmHWM")).unwrap();
        line.split_whitespace().nth(1).unwrap().parse::<u64>().unwrap() / 1024
    };
    let before = peak_mib();

    let inflating = workbook(&[&" ".repeat(40 << 20)], "", "");
    let mut lying = inflating.clone();
    let directory = lying.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    lying[directory + 24..][..4].copy_from_slice(&100_u32.to_le_bytes());
    let corner =
        |at| format!(r#"<row><c r="A1"><v>1</v></c></row><row><c r="{at}"><v>1</v></c></row>"#);
    let long = "x".repeat(500_000);
    let one_font_often = format!(
        r#"<fonts><font><name val="{long}"/></font></fonts><cellXfs>{}</cellXfs>"#,
        r#"<xf fontId="0"/>"#.repeat(5000)
    );
    let one_string_often =
        format!("<row>{}</row>", r#"<c t="s"><v>0</v></c>"#.repeat(10)).repeat(500);
    for (file, status, cause) in [
        (inflating, 413, "unpacked"),
        (lying, 422, "xlsx"),
        (workbook(&[&corner("XFD1048576")], "", ""), 413, "20000 rows"),
        (workbook(&[&corner("XFD2")], "", ""), 413, "1000 columns"),
        (workbook(&[""], &one_font_often, ""), 413, "unpacked"),
        (workbook(&[&one_string_often], "", &format!("<si><t>{long}</t></si>")), 413, "unpacked"),
        (repeating(u32::MAX, u32::MAX, "x"), 413, "1000 columns"),
        (repeating(u32::MAX, 999, "x"), 413, "200000 cells"),
        (repeating(u32::MAX, 1, &long), 413, "unpacked"),
        (repeating(u32::MAX, u32::MAX, ""), 422, "empty"),
    ] {
        let reply = ann.send("POST", PREVIEW, file);
        let is_for_that_cause =
            reply.body["message"].as_str().is_some_and(|why| why.contains(cause));
        assert!(reply.status == status && is_for_that_cause, "{reply:?}");
    }
    assert!(peak_mib() < before + 64, "from {before} MiB to {}", peak_mib());
}
