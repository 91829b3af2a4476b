//! The ways of the sites that people take rosters from: Retrosheet and Baseball-Reference.

use crate::games::baseball::rules::team::Bats;
use crate::sheets::table::{Row, Table};
use crate::sheets::text::words;

/// The columns of a `.ROS` file, which has no header, if this is its first row.
pub fn retrosheet_titles(row: &Row) -> Option<&'static [&'static str]> {
    const TITLES: [&str; 7] =
        ["id", "last name", "first name", "bats", "throws", "team", "position"];
    let id = row.cell(0).text.as_bytes();
    let is_an_id =
        id.len() == 8 && id[0].is_ascii_alphabetic() && id[5..].iter().all(u8::is_ascii_digit);
    (is_an_id && row.width() >= TITLES.len()).then_some(&TITLES)
}

/// In a table that a person typed, a blank is a slip. In these it is just a player who was little used.
pub fn is_from_one(table: &Table) -> bool {
    table.reading.header_row == 0 || table.columns.first().is_some_and(|first| first.title == "Rk")
}

/// A name without what Baseball-Reference puts after it, and the hand that its mark stands for:
/// `Al Example* (10-day IL)\exampal01` is a left-hander.
pub fn name_and_hand(text: &str) -> (&str, Option<Bats>) {
    let name = text.split_once('\\').map_or(text, |(name, _id)| name).trim_end();
    let name = match name.rsplit_once('(') {
        Some((name, status)) if status.contains("-day") || status.starts_with("40-man") => name,
        _ => name,
    };
    let name = name.trim_end().strip_suffix(" HOF").unwrap_or(name).trim_end();
    let bare = name.strip_suffix(['*', '#', '?']).filter(|bare| !bare.contains(['*', '#', '?']));
    let Some(bare) = bare else { return (name, None) };
    let hand = match &name[bare.len()..] {
        "*" => Some(Bats::Left),
        "#" => Some(Bats::Both),
        _ => None,
    };
    (bare.trim_end(), hand)
}

/// "Team Totals", "Non-Pitcher Totals", "Rank in 15 AL teams".
pub fn is_a_summary(name: &str) -> bool {
    let words = words(name);
    let words = Vec::from_iter(words.iter().map(String::as_str));
    matches!(words[..], [.., "total" | "totals"] | ["rank", "in", ..])
}
