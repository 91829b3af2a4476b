//! Files as people have them, from `tests/inputs`.

use serde_json::{Value, json};

use super::{Owner, column, deck_file, import};
use crate::support::Server;

const DECK: &str = "/decks?dry_run=true";
const TEAM: &str = "/baseball/teams?dry_run=true";

fn input(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/inputs/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn notes(report: &Value) -> Vec<Value> {
    column(&report["reading"]["note_causes"], "reason")
}

#[test]
fn ranks_codes_groups_footnotes_and_twins_leave_the_plain_deck_and_are_reported() {
    let server = Server::start();
    let ann = Owner::new(&server, "Ann");
    let plain = ann.send("POST", DECK, input("plain.csv")).ok();
    let figures = ["Power", "Speed", "Luck"];
    for (file, indicators, noted) in [
        ("code-and-rank.csv", ["Area", "People", "Rivers"], &["identifiers_aside"][..]),
        ("group-before-name.csv", figures, &[]),
        ("footnote.csv", figures, &["footnotes_dropped"]),
        ("twin-column.csv", figures, &["column_copied"]),
    ] {
        let deck = ann.send("POST", DECK, input(file)).ok();
        assert_eq!(deck["cards"], plain["cards"], "{file}");
        assert_eq!(column(&deck["indicators"], "name"), indicators);
        assert_eq!(notes(&deck), noted);
    }
    let printed = import(&server, "deck", input("code-and-rank.csv"), &["--dry-run"]).unwrap();
    assert!(printed.contains(r#"Ranks, ids and codes are left aside: "Rank", "Code"."#));
}

#[test]
fn the_preview_lists_chosen_columns_in_the_order_of_their_values() {
    let server = Server::start();
    let flags = ["--dry-run", "--columns", "Luck,Speed,Power"];
    let printed = import(&server, "deck", input("plain.csv"), &flags).unwrap();
    assert!(printed.contains(r#"Indicators: "Luck", "Speed", "Power"."#), "{printed}");
    assert!(printed.contains("Belara: 3  15  120"), "{printed}");
}

#[test]
fn numbers_can_have_their_unit_beside_them() {
    let server = Server::start();
    let rows = (1..=40).map(|n| format!("Oak {n},{n} kg,{n}.5m,{n} km/h\n"));
    let file = format!("Name,Mass,Height,Speed\n{}", String::from_iter(rows));
    let deck = Owner::new(&server, "Ann").send("POST", DECK, file).ok();
    assert_eq!(column(&deck["indicators"], "unit"), ["kg", "m", "km/h"]);
    assert_eq!(deck["cards"][11]["values"], json!([12.0, 12.5, 12.0]));
}

/// LibreOffice saved both, with a hidden sheet first, a comment, and cells that repeat.
#[test]
fn an_ods_workbook_is_read_as_an_xlsx_one_is_and_their_dates_are_reported() {
    let server = Server::start();
    let ann = Owner::new(&server, "Ann");
    for file in ["trees.ods", "trees.xlsx"] {
        let deck = ann.send("POST", DECK, input(file)).ok();
        assert_eq!(
            (&deck["reading"]["sheet"], &deck["reading"]["header_row"]),
            (&json!("Trees"), &json!(4))
        );
        assert_eq!(column(&deck["indicators"], "name"), ["Height", "Girth", "Age", "Share"]);
        assert_eq!(
            deck["cards"][6],
            json!({"name": "Chêne & 7", "values": [7.125, 7.0, 7.0, 7.0]})
        );
        assert_eq!(notes(&deck), ["dates_aside"; 4]);
        let examples = column(&deck["reading"]["note_causes"], "values");
        let examples = column(&examples.into(), "text");
        assert_eq!(
            examples,
            ["2001-03-04", "2001-03-04 10:30:00", "10:30:00", "37:15:00"],
            "{file}"
        );
    }
}

#[test]
fn a_refusal_names_the_true_cause_and_its_remedy() {
    let server = Server::start();
    let ann = Owner::new(&server, "Ann");
    let rows = (0..120).map(|n| format!("Land {},{},{n}\n", n / 3, 2000 + n % 3));
    let by_year = format!("Country,Year,People\n{}", String::from_iter(rows));
    for (file, reason, cause, remedy) in [
        (input("html-table.xls"), "file_of_other_kind", "HTML", "save it as .xlsx or CSV"),
        (input("space-separated.txt"), "cells_spaced", "spaces", "put commas"),
        (
            by_year.into(),
            "deck_row_for_each",
            r#"a row for each "Year""#,
            "keep only the rows of one",
        ),
    ] {
        let refusal = ann.send("POST", DECK, file);
        assert_eq!(refusal.body["reason"], reason);
        let message = refusal.refused(422, "invalid_request");
        assert!(message.contains(cause) && message.contains(remedy), "{message}");
    }
}

#[test]
fn an_encoding_is_guessed_shown_by_its_names_and_can_be_chosen() {
    let server = Server::start();
    let preview = |file: &[u8], flags: &[&str]| {
        import(&server, "deck", file, &[&["--dry-run"], flags].concat()).unwrap()
    };
    let russian = deck_file("Берёза обыкновенная", 40);
    let guessed = preview(&encoding_rs::WINDOWS_1251.encode(&russian).0, &[]);
    assert!(guessed.contains("windows-1251") && guessed.contains("Берёза обыкновенная 1:"));

    let mac = input("mac-roman.csv");
    assert!(preview(&mac, &[]).contains("If they look wrong, set --encoding"));
    let chosen = preview(&mac, &["--encoding", "macintosh"]);
    assert!(chosen.contains(r#"not plain ASCII: "Inés Peña", "Óscar Marín"."#), "{chosen}");

    let spoilt = [deck_file("Chêne", 40).as_bytes(), b"H\xeatre,1,2,3\n"].concat();
    let chosen = preview(&spoilt, &["--encoding", "utf-8"]);
    assert!(chosen.contains("Chêne 1:") && chosen.contains("first in line 42"), "{chosen}");
}

#[test]
fn a_team_is_read_from_the_best_known_sites() {
    let server = Server::start();
    let ann = Owner::new(&server, "Ann");
    let table = [input("team-utility.csv"), "14,,Ed Minor,22".into()].concat();
    let report = ann.send("POST", TEAM, table).ok();
    assert_eq!(report["reading"]["notes"][1], r#"Row 15 is left out: "Ed Minor" has no position."#);
    let site = &report["players"];
    assert_eq!(column(site, "name")[..3], ["Al Belara", "Al Belond", "Al Belith"]);
    assert_eq!(column(site, "bats")[..3], ["B", "L", "R"]);
    assert_eq!(
        column(site, "positions")[10..],
        [
            json!(["2B", "SS", "3B", "1B", "LF", "CF", "RF"]),
            json!(["2B", "SS"]),
            json!(["1B", "3B"])
        ]
    );

    let mut roster = input("team.ROS");
    roster.extend(b"o'dab101,O'Day,Bo,B,L,OWL,OF\r\n\x1a");
    let retrosheet = ann.send("POST", TEAM, roster).ok();
    assert_eq!(retrosheet["name"], "OWL");
    assert_eq!(retrosheet["lineup"][0], json!({"name": "Al Belara", "position": "C"}));
    let last = &retrosheet["players"][10];
    assert_eq!([&last["name"], &last["bats"], &last["throws"]], ["Bo O'Day", "B", "L"]);
}
