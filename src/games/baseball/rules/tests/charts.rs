//! The bundled charts' shares, and what is said of a chart or a card that is wrong.

use std::collections::BTreeMap;

use super::*;
use crate::games::baseball::rules::charts::{Charts, ErrorResult, RangeResult, WAYS_OF_3D6};
use crate::games::baseball::rules::team::{AtBatRoll, Cell, ErrorRating, Range};

/// The percentage of the d20, at each range.
fn shares(at: Position, counts: impl Fn(RangeResult) -> bool) -> [usize; 5] {
    let charts = Charts::bundled();
    [1, 2, 3, 4, 5].map(|range| {
        5 * (1..=20)
            .filter(|&d20| counts(charts.range_result(at, Range::clamped(range), d20)))
            .count()
    })
}

#[test]
fn infielders_allow_hits_and_turn_double_plays_by_their_range() {
    for at in [FirstBase, SecondBase, ThirdBase, Shortstop] {
        assert_eq!(shares(at, RangeResult::is_hit), [0, 10, 20, 30, 40]);
        assert_eq!(shares(at, |result| result == RangeResult::G1), [80, 55, 30, 20, 5]);
        assert_eq!(shares(at, |result| result.spelling().ends_with('#')), [20; 5]);
    }
}

#[test]
fn a_third_to_a_half_of_outfield_hits_go_for_extra_bases() {
    for &at in Position::OUTFIELD {
        let hits = shares(at, RangeResult::is_hit);
        let long = shares(at, |result| result.is_hit() && result > RangeResult::Si2);
        assert_eq!(hits, [0, 15, 30, 55, 75]);
        assert!(hits.iter().zip(long).all(|(&hits, long)| (2 * long..=3 * long).contains(&hits)));
    }
}

#[test]
fn the_battery_has_shares_of_its_own() {
    assert_eq!(shares(Pitcher, RangeResult::is_hit), [0, 10, 15, 20, 30]);
    assert_eq!(shares(Catcher, RangeResult::is_hit), [0, 5, 10, 15, 20]);
    assert_eq!(shares(Catcher, |result| result == RangeResult::Speed), [0, 5, 10, 20, 30]);
}

#[test]
fn errors_follow_the_rating_and_one_check_in_a_hundred_is_rare() {
    let charts = Charts::bundled();
    assert_eq!(charts.top_error_rating(Shortstop).get(), 88);
    for &at in Position::FIELD {
        for rating in 0..=charts.top_error_rating(at).get() {
            let due = 0.036 * f64::from(rating) / f64::from(at.x_chances());
            let rating = ErrorRating::clamped(rating);
            let errs: f64 = charts.error_chances(at, rating)[1..].iter().sum();
            assert!((errs - due).abs() < 0.01, "{at} {rating:?}");
            let is_rare = |total| charts.error_result(at, rating, total) == ErrorResult::RarePlay;
            let rare = (3..).zip(WAYS_OF_3D6).filter(|&(total, _)| is_rare(total));
            assert_eq!(rare.map(|(_, ways)| ways).sum::<u8>(), 2, "{at} {rating:?}");
        }
    }
}

fn replacing(file: &str, text: &str) -> Result<Charts, String> {
    Charts::try_from(BTreeMap::from([(file.to_owned(), text.to_owned())]))
        .map_err(|error| error.to_string())
}

/// Range rows on lines 2 to 21, and error rows on 23 and 24.
fn league_chart() -> String {
    let range: String = (1..=20).map(|d20| format!("{d20} G1 G1 G2 G3 SI1\n")).collect();
    format!("[range]\n{range}[errors]\n4 {}\n9 {}\n", "NO ".repeat(16), "E1 ".repeat(16))
}

#[test]
fn a_leagues_chart_replaces_that_position_alone_and_is_stored_with_the_game() {
    let windows_text = format!("\u{feff}{}", league_chart().replace('\n', "\r\n"));
    let stored = serde_json::to_string(&replacing("ss.txt", &windows_text).unwrap()).unwrap();
    let charts = Charts::shared(&mut serde_json::Deserializer::from_str(&stored)).unwrap();
    assert_eq!(charts.range_result(Shortstop, Range::clamped(5), 20), RangeResult::Si1);
    let errors =
        [4, 5, 50].map(|rating| charts.error_result(Shortstop, ErrorRating::clamped(rating), 10));
    assert_eq!(errors, [ErrorResult::No, ErrorResult::E1, ErrorResult::E1]);
    assert_eq!(charts.range_result(SecondBase, Range::clamped(5), 10), RangeResult::G1);
}

#[test]
fn a_faulty_chart_is_refused_with_its_file_line_and_cause() {
    for (right, wrong, words) in [
        ("\n3 G1", "\n3 G9", "ss.txt, line 4: \"G9\" is not a range result"),
        ("\n3 G1", "\n3", "ss.txt, line 4: the row has 4 results, not 5"),
        ("\n3 G1", "\n4 G1", "ss.txt, line 4: row 3 is due, not 4"),
        ("\n3 G1", "\nthree G1", "ss.txt, line 4: a row begins with its number"),
        ("\n3 G1", "\n3 F1", "ss.txt, line 4: F1 cannot happen at SS"),
        ("20 G1 G1 G2 G3 SI1\n", "", "ss.txt: [range] has 19 rows, not 20"),
        ("9 E1", "9 E3", "ss.txt, line 24: E3 happens only in the outfield"),
        ("9 E1", "4 E1", "ss.txt, line 24: rating 4 must be higher"),
        ("[errors]", "[eror]", "ss.txt, line 23: this row is not under [range] or [errors]"),
    ] {
        let error = replacing("ss.txt", &league_chart().replace(right, wrong)).unwrap_err();
        assert!(error.starts_with(words), "{error}");
    }
    assert_eq!(replacing("ss.txt", "").unwrap_err(), "ss.txt: there are no rows under [range]");
    assert!(replacing("short.txt", "").unwrap_err().contains("no chart has this name"));
}

#[test]
fn a_split_row_is_read_by_the_d20_and_written_as_it_was_read() {
    let player = &teams::team(Home).roster[0];
    let grid = &player.card_at_bat().vs_right;
    let read = |chaos_d20| grid.read(AtBatRoll { d6_one: 1, d6_two_total: 4, chaos_d20 }).outcome;
    assert_eq!([read(5), read(6)], [Outcome::Triple, Outcome::Double3]);
    assert_eq!(json!(grid)[0][2], "triple 1-5, double_3 6-20");
    assert_eq!(grid.chances().map(|(_, chances)| chances).sum::<f64>(), 108.0);
}

#[test]
fn a_row_that_does_not_cover_the_d20_once_is_refused() {
    for text in
        ["walk 1-5, triple 7-20", "walk 1-5, triple 5-20", "walk 1-5, triple 6-19", "", "bunt"]
    {
        assert!(Cell::try_from(text.to_owned()).is_err(), "{text}");
    }
}
