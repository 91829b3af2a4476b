use super::*;
use crate::sheets::table::{DecimalMark, Delimiter};

const LIMITS: Limits = Limits { bytes: 1 << 20, rows: 100, cells: 1000 };
const HEADER: &str = "Name,Area (km²),People,Urban [%]";

/// Forty rows, each from its number.
fn file(header: &str, row: impl Fn(u32) -> String) -> String {
    (10..50).fold(format!("{header}\n"), |file, n| file + &row(n) + "\n")
}

fn clean() -> String {
    file(HEADER, |n| format!("Île {n},{n}123.5,1{n}000000,{n}.25"))
}

fn first_rows(count: usize) -> String {
    clean().split_inclusive('\n').take(count + 1).collect()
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
    assert_eq!(
        cards[0],
        Entry { name: "Île 10".into(), symbol: None, values: vec![10123.5, 110e6, 10.25] }
    );
    assert_eq!((cards.len(), skipped.len()), (40, 0));
}

#[test]
fn a_deck_needs_only_the_cards_of_a_duel() {
    assert_eq!(deck(first_rows(16)).unwrap().cards.len(), 16);
}

#[test]
fn a_column_of_emoji_gives_the_symbols_and_not_the_names() {
    let flag = |n| match n {
        10 => "🇫🇷".into(),
        11 => "🏴‍☠️".into(),
        12 => "none".into(),
        _ => char::from_u32(0x1F400 + n).unwrap().to_string(),
    };
    let flagged = file("Flag,Island,A,B,C", |n| format!("{},Île {n},{n}.5,{n}1,{n}2", flag(n)));
    let cards = deck(flagged).unwrap().cards;
    let faces = Vec::from_iter(cards[..3].iter().map(|card| (&*card.name, card.symbol.as_deref())));
    assert_eq!(faces, [("Île 10", Some("🇫🇷")), ("Île 11", Some("🏴‍☠️")), ("Île 12", None)]);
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
    for delimiter in [";", "\t", "|"] {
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
    let barred =
        clean().replace(HEADER, &format!("{HEADER}\n---,:---,---,---:")).replace(',', " | ");
    assert_same_as_clean(String::from_iter(barred.lines().map(|line| format!("| {line} |\n"))));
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
        first_rows(16).replace("Île 25,", ","),
        "Not imported: a deck takes 16 to 65535 cards, and this has 15",
    );
    assert_refused(
        file("Name,A,B", |n| format!("N{n},1,2")),
        "Not imported: a deck takes 3 to 100 indicators",
    );
    let by_sea = DeckOptions { name_column: Some("Sea".into()), ..DeckOptions::default() };
    let by_group = file("Sea,Name,A,B,C", |n| format!("North,Île {n},1,2,3"));
    let by_group = read_with(by_group, FileOptions::default(), by_sea).unwrap_err();
    assert!(
        by_group.ends_with(r#"Set name_column to a column whose names differ: "Name"."#),
        "{by_group}"
    );
}

/// The first card's name, the indicators, and the notes.
fn understood(file: String) -> (String, String, String) {
    let report = read(file.as_bytes(), &FileOptions::default(), &DeckOptions::default(), LIMITS);
    let DeckReport { mut contents, reading, .. } = report.unwrap();
    let titles = contents.indicators.iter().map(|one| format!("{} {}", one.name, one.unit));
    let titles = Vec::from_iter(titles.map(|title| title.trim().to_owned())).join(",");
    (contents.cards.remove(0).name, titles, reading.notes.join(" "))
}

/// A deck of A, B and C with one more column, whose cells are `forms` in turn with N for the number.
fn with_column(title: &str, forms: &[&str]) -> String {
    file(&format!("Name,A,B,C,{title}"), |n| {
        let cell = forms[n as usize % forms.len()].replace('N', &n.to_string());
        format!("Île {n},1,2,3,{cell}")
    })
}

#[test]
fn a_column_that_is_nearly_numeric_is_not_dropped_in_silence() {
    for (forms, why) in [
        (&["~N", "N?"][..], r#""~10" in row 2 is not a number."#),
        (&["N.5M", "N00K"], r#""10.5M" in row 2 is not in the same unit as "1100K"."#),
        (
            &["N.5M", "N.5M", "N.5M", "N.5M", "N0000"],
            r#""10.5M" in row 2 is not in the same unit as "140000"."#,
        ),
        (&["20N-01-02"], r#"it holds dates or times, such as "2010-01-02"."#),
        (&["March 4 19N"], r#"it holds dates or times, such as "March 4 1910"."#),
        (&["N kg (N lb)"], r#""10 kg (10 lb)" in row 2 is not a number."#),
        (&["1:N"], r#"it holds dates or times, such as "1:10"."#),
    ] {
        let (_, titles, notes) = understood(with_column("D", forms));
        assert!(
            titles == "A,B,C" && notes.starts_with(&format!(r#"Column "D" is not used: {why}"#)),
            "{notes}"
        );
    }
    let too_few = deck(with_column("D", &["N kg", "N g"]).replace(",C,", ",Rank,")).unwrap_err();
    assert!(
        too_few.contains("Give them all in one unit") && too_few.contains(r#"aside: "Rank""#),
        "{too_few}"
    );
}

#[test]
fn a_unit_that_every_cell_has_is_the_columns() {
    for (forms, unit) in [
        (&["N kg"][..], "kg"),
        (&["Nkm/h", "0"], "km/h"),
        (&["N °C[1]"], "°C"),
        (&["N years", "1 year"], "years"),
    ] {
        let forms = [&forms[..1], forms, &forms[..1], &forms[..1]].concat();
        let deck = deck(with_column("D", &forms)).unwrap();
        assert_eq!((&*deck.indicators[3].unit, deck.cards[0].values[3]), (unit, 10.0));
    }
    assert_refused(
        file("Île 9,9kg,9m,9s", |n| format!("Île {n},{n}kg,{n}m,{n}s")),
        "Row 1: it holds numbers",
    );
}

#[test]
fn footnote_marks_are_dropped_from_numbers_names_and_titles() {
    for mark in ["[a]", " [12]", "[1][note 2]", "[citation needed]"] {
        let marked = clean()
            .replace("10.25", &format!("10.25{mark}*"))
            .replace("Île 11", &format!("Île 11{mark}"));
        assert_same_as_clean(
            marked.replace("People", &format!("People{mark}")).replace("²)", &format!("²){mark}")),
        );
    }
    assert_eq!(understood(with_column("Current [A]", &["N[B]", "Nᵃ"])).1, "A,B,C,Current A");
    assert_eq!(understood(with_column("Mass [g][1]", &["N"])).1, "A,B,C,Mass g");
    assert_eq!(understood(file("Name,A,B,C", |n| format!("Mark [{n}],1,2,3"))).0, "Mark [10]");
}

#[test]
fn ranks_ids_and_codes_are_left_aside_and_figures_that_sound_like_them_are_not() {
    for (title, form) in [
        ("Rk", "N"),
        ("#", "N"),
        ("N°", "N"),
        ("Pos.", "N."),
        ("GDP rank", "N"),
        ("playerID", "N"),
        ("Code postal", "750N"),
        ("HAGRID", "000N"),
    ] {
        let (_, titles, notes) = understood(with_column(title, &[form]));
        assert_eq!(
            (&*titles, notes),
            ("A,B,C", format!("Ranks, ids and codes are left aside: {title:?}."))
        );
    }
    for (title, form) in [
        ("Gini index", "N"),
        ("Lines of code", "N"),
        ("No. of rivers", "N"),
        ("ISO", "0.N"),
        ("%", "N"),
    ] {
        assert_eq!(understood(with_column(title, &[form])).1, format!("A,B,C,{title}"));
    }
}

#[test]
fn the_cards_are_named_from_the_column_that_a_person_would_take() {
    for (titles, form, name) in [
        ("Sea,Island", "Med,Île N", "Île 10"),
        ("Key,Island", "isleN,Île N", "Île 10"),
        ("Symbol,Island", "Isl N,Île N", "Île 10"),
        ("Seen,Island", "20N-01-02,Île N", "Île 10"),
        ("iso3,Island", "Isl N,Île N", "Île 10"),
        ("Seen,Island", "4 mai 19N,Île N", "Île 10"),
        ("Owner,Name", "Lord N,Île N", "Île 10"),
        ("Island,Owner's name", "Île N,Lord N", "Île 10"),
        ("Sea,Code", "Med,IN", "I10"),
        ("Sea,Year", "Med,19N", "1910"),
    ] {
        let file = file(&format!("{titles},A,B,C"), |n| {
            format!("{},1,2,3", form.replace('N', &n.to_string()))
        });
        assert_eq!(understood(file).0, name, "{titles}");
    }
}

#[test]
fn a_title_that_is_there_twice_is_one_indicator_or_two_as_its_values_say() {
    assert_eq!(understood(with_column("a", &["1"])).1, "A,B,C");
    let (_, titles, notes) = understood(with_column("A", &["N"]));
    assert!(titles == "A,B,C,A 2" && notes.ends_with(r#"The later is now "A 2"."#), "{notes}");
}

#[test]
fn columns_that_are_mostly_empty_give_way_if_too_few_rows_are_whole() {
    let (_, titles, notes) = understood(with_column("D", &["N", "", ""]));
    assert!(titles == "A,B,C" && notes.contains(r#"mostly empty"#), "{notes}");
}

#[test]
fn a_file_that_is_no_table_of_cards_is_told_what_it_is() {
    let spaced = file("Name A B C", |n| format!("Île{n} {n},5 2 3"));
    let in_one_cell = String::from_iter(clean().lines().map(|line| format!("\"{line}\"\n")));
    let by_measure = file("Island,Measure,Value", |n| format!("Île {},Size {},1", n / 4, n % 4));
    for (file, cause) in [
        (&*spaced, "only spaces"),
        (&in_one_cell, "holds the comma as a delimiter; split"),
        (&by_measure, r#"has a row for each "Measure""#),
        (r#"<?xml version="1.0"?><Workbook><Row>1,2</Row></Workbook>"#, "or XML"),
        (r#"[{"name": "Île", "area": 1}]"#, "this is JSON"),
        ("{\"area\": 1}\n{\"area\": 2}", "this is JSON"),
        ("%PDF-1.7", "a PDF"),
    ] {
        let message = deck(file).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
    let file = FileOptions { delimiter: Some(Delimiter::Tab), ..FileOptions::default() };
    let message = read_with(clean(), file, DeckOptions::default()).unwrap_err();
    assert!(message.ends_with("Set delimiter to comma."), "{message}");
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
