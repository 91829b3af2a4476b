use super::*;
use crate::import::table::DecimalMark;

const LIMITS: Limits = Limits { bytes: 1 << 20, rows: 100 };
const HEADER: &str = "Name,Area (km²),People,Urban [%]";

/// Forty rows, each from its number.
fn file(header: &str, row: impl Fn(u32) -> String) -> String {
    (10..50).fold(format!("{header}\n"), |file, n| file + &row(n) + "\n")
}

fn clean() -> String {
    file(HEADER, |n| format!("Île {n},{n}123.5,1{n}000000,{n}.25"))
}

fn read_with(
    bytes: impl AsRef<[u8]>,
    file: FileOptions,
    options: DeckOptions,
) -> Result<Contents, String> {
    let report = read(bytes.as_ref(), &file, &options, LIMITS);
    report.map(|report| report.contents).map_err(|error| error.cause.to_string())
}

fn deck(bytes: impl AsRef<[u8]>) -> Result<Contents, String> {
    read_with(bytes, FileOptions::default(), DeckOptions::default())
}

#[track_caller]
fn assert_same_as_clean(bytes: impl AsRef<[u8]>) {
    assert_eq!(deck(bytes), deck(clean()));
}

#[track_caller]
fn assert_refused(bytes: impl AsRef<[u8]>, start: &str) {
    let message = deck(bytes).unwrap_err();
    assert!(message.starts_with(start), "{message}");
}

#[test]
fn a_row_is_a_card_and_a_numeric_column_an_indicator() {
    let Contents { indicators, cards, skipped } = deck(clean()).unwrap();
    let indicators = Vec::from_iter(indicators.iter().map(|one| (&*one.name, &*one.unit)));
    assert_eq!(indicators, [("Area", "km²"), ("People", ""), ("Urban", "%")]);
    assert_eq!(cards[0], Entry { name: "Île 10".into(), values: vec![10123.5, 110e6, 10.25] });
    assert_eq!((cards.len(), skipped.len()), (40, 0));
}

#[test]
fn every_encoding_gives_the_same_deck() {
    let marked = format!("\u{feff}{}", clean());
    assert_same_as_clean(&marked);
    for bytes_of in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_same_as_clean(Vec::from_iter(marked.encode_utf16().flat_map(bytes_of)));
    }
    assert_same_as_clean(encoding_rs::WINDOWS_1252.encode(&clean()).0);
    assert_same_as_clean(clean().replace('Î', "I\u{302}"));
}

#[test]
fn utf_16_with_no_mark_has_to_be_named() {
    let bytes = Vec::from_iter(clean().encode_utf16().flat_map(u16::to_le_bytes));
    assert!(deck(&bytes).unwrap_err().contains("Set encoding"));
    let file = FileOptions { encoding: Some("utf-16le".into()), ..FileOptions::default() };
    assert_eq!(read_with(bytes, file, DeckOptions::default()), deck(clean()));
}

#[test]
fn every_way_of_writing_cells_and_numbers_gives_the_same_deck() {
    for delimiter in [";", "\t"] {
        let header = HEADER.replace(',', delimiter);
        assert_same_as_clean(clean().replace(',', delimiter));
        for form in [
            "Île N|N123,5|1N000000|N,25",
            "Île N|N.123,50 €|1N.000.000|N,25 %",
            " Île  N |N 123,5|1N\u{a0}000\u{a0}000|N,250",
        ] {
            let form = form.replace('|', delimiter);
            assert_same_as_clean(file(&header, |n| form.replace('N', &n.to_string())));
        }
    }
    assert_same_as_clean(file(HEADER, |n| {
        format!(r#""Île {n}","${n},123.50","1{n},000,000",{n}.25%"#)
    }));
    assert_same_as_clean(file(HEADER, |n| format!("Île {n},{n}123.5 km²,1{n}e6,{n}.25")));
}

#[test]
fn what_surrounds_the_table_changes_nothing() {
    for above in [
        "Islands\n\n",
        "Islands,,,\n,,,\n",
        "Source,Us\nDate,2020-01-02\n\n",
        "sep=,\n",
        ",Size,,Life\n",
        "What,Size,Size,Size\n",
    ] {
        assert_same_as_clean(format!("{above}{}", clean()));
    }
    for line_end in ["\r\n", "\r", ",\n", "\n\n", "\n,,,\n", "\n  \n"] {
        assert_same_as_clean(clean().replace('\n', line_end));
    }
    assert_same_as_clean(clean().replace(HEADER, "Name,Area,People,Urban\n,km²,,(%)"));
    let indexed =
        file(&format!(",{HEADER}"), |n| format!("{n},Île {n},{n}123.5,1{n}000000,{n}.25"));
    assert_same_as_clean(indexed);
}

#[test]
fn years_can_head_columns_but_other_numbers_mean_that_the_header_is_missing() {
    let by_year = deck(clean().replace(HEADER, "Name,1990,2000,2010")).unwrap();
    assert_eq!((&*by_year.indicators[2].name, by_year.cards.len()), ("2010", 40));
    assert_refused(clean().replace(HEADER, "Île 9,5,6,7"), "Row 1: it holds numbers");
    assert_refused(format!("A,B,C,D\n{}", clean()), "Row 1: either this row or row 2");
}

#[test]
fn columns_are_chosen_in_any_case_and_order_with_or_without_their_units() {
    let options = DeckOptions {
        name_column: Some("NAME".into()),
        columns: Some("urban, AREA (KM²),\"People, all\"".into()),
        ..DeckOptions::default()
    };
    let file = clean().replace("People", "\"People, all\"");
    let deck = read_with(file, FileOptions::default(), options).unwrap();
    assert_eq!(deck.cards[0].values, [10.25, 10123.5, 110e6]);
}

#[test]
fn rows_that_are_left_out_are_reported_as_a_spreadsheet_numbers_them() {
    let extra = "\n\"Two\nlines\",1,,3\nÎle 10,1,2,3\n,1,2,3\nGap,n/a,2,3\nTotal,1,2,3\n";
    for line_end in ["\n", "\r\n"] {
        let deck = deck((clean() + extra).replace('\n', line_end)).unwrap();
        let skipped = Vec::from_iter(deck.skipped.iter().map(|one| (one.row, &*one.reason)));
        let expected = [
            (43, r#""Two lines" has no value for "People""#),
            (44, r#""Île 10" is already in row 2"#),
            (45, "it has no name"),
            (46, r#""Gap" has no value for "Area (km²)""#),
            (47, "it is a row of totals"),
        ];
        assert_eq!((&*skipped, deck.cards.len()), (&expected[..], 40));
    }
}

#[test]
fn a_number_that_reads_both_ways_is_refused_until_something_settles_it() {
    let doubtful = file("Name;A;B;C", |n| format!("Île {n};{n};{n},125;{n}"));
    assert_refused(&doubtful, r#"Row 2, column "B": "10,125" is ambiguous"#);
    for (mark, value) in [(DecimalMark::Point, 10125.0), (DecimalMark::Comma, 10.125)] {
        let file = FileOptions { decimal: Some(mark), ..FileOptions::default() };
        assert_eq!(
            read_with(&doubtful, file, DeckOptions::default()).unwrap().cards[0].values[1],
            value
        );
    }
    let with = |row| deck(format!("{doubtful}{row}")).map(|deck| deck.cards[0].values[1]);
    assert_eq!(with("Last;0,5;1;1"), Ok(10.125));
    assert_eq!(with("Last;1;1,000,000;1"), Ok(10125.0));
    assert!(with("Last;0,5;1;0.5").unwrap_err().contains("ambiguous"));
}

#[test]
fn what_could_be_misread_is_refused_with_its_row_and_column() {
    for (row, start) in [
        ("X,about 5,2,3", r#"Row 42, column "Area (km²)": "about 5" is not a number"#),
        ("X,\"1,5\",2,3", r#"Row 42, column "Area (km²)": "1,5" needs a decimal comma, but"#),
        ("X,1,$2,3\nY,1,€2,3", r#"Row 43, column "People": "€2" may not be in the same unit"#),
        ("X,1,2,30%\nY,1,2,0.3", r#"Row 43, column "Urban [%]": "0.3" may not be"#),
        ("X,1,234,2,3", r#"Row 42, column "E": "3" lies past the 4 columns"#),
        ("\"X,1,2,3\nY,1,2,3\nZ,1,2,3\n", "Row 42: the quotation mark before"),
    ] {
        assert_refused(clean() + row, start);
    }
}

#[test]
fn a_file_that_cannot_make_a_deck_says_what_it_lacks() {
    assert_refused("", "Not imported: the file is empty");
    assert_refused(HEADER, "Not imported: the file has no rows");
    assert_refused(
        clean().replace("Île 49,", ","),
        "Not imported: a deck takes 40 to 65535 cards, and this has 39",
    );
    assert_refused(
        file("Name,A,B", |n| format!("N{n},1,2")),
        "Not imported: a deck takes 3 to 100 indicators",
    );
    assert_refused(clean().replace("People", "area (KM²)"), r#"Row 1, column "area (KM²)": two"#);
    let by_group = deck(file("Sea,Name,A,B,C", |n| format!("North,Île {n},1,2,3"))).unwrap_err();
    assert!(
        by_group.ends_with(r#"Set name_column to a column whose names differ: "Name"."#),
        "{by_group}"
    );
}

#[test]
fn a_column_that_is_nearly_numeric_is_not_dropped_in_silence() {
    let file = file("Name,A,B,C,Sales,Sea", |n| format!("N{n},1,2,3,{n}.5M,North"));
    let report = read(file.as_bytes(), &FileOptions::default(), &DeckOptions::default(), LIMITS);
    let expected = r#"Column "Sales" is not used: "10.5M" in row 2 is not a number."#;
    assert_eq!(report.unwrap().reading.notes, [expected]);
}

#[test]
fn the_limit_on_rows_counts_those_below_the_header() {
    let of = |rows| {
        (0..rows).fold(format!("Title\n{HEADER}\n"), |file, n| file + &format!("N{n},1,2,3\n"))
    };
    assert_eq!(deck(of(100)).unwrap().cards.len(), 100);
    assert_refused(of(101), "Not imported: the file is over the limit of 100 rows");
}

#[test]
fn a_message_never_carries_a_files_control_characters() {
    let message = deck(clean() + "X,\"\u{1b}[2J\nINFO \u{202e}\",2,3").unwrap_err();
    assert!(message.contains(r#""\u{1b}[2J\nINFO \u{202e}""#), "{message}");
}
