//! What a reported play may be, and how each is scored and exported.

use serde_json::Value;

use super::*;

/// The batter's fate and then each runner's from first, as [`finals`] writes them. `.` is left out.
fn report(outcome: &str, fates: &str, more: Value) -> Value {
    let fate = |mark: char| mark.to_digit(10).map_or(json!("out"), |base| json!(base));
    let mut men = fates.chars().enumerate().filter(|(_, mark)| !".-".contains(*mark)).peekable();
    let batter_to = men.next_if(|&(from, _)| from == 0).map(|(_, mark)| fate(mark));
    let runners = Value::from_iter(men.map(|(from, mark)| json!({"from": from, "to": fate(mark)})));
    let mut report = json!({"event": "report_play", "outcome": outcome, "batter_to": batter_to, "runners": runners});
    report.as_object_mut().unwrap().extend(more.as_object().cloned().unwrap_or_default());
    report
}

fn by(fielders: &[&str]) -> Value {
    json!({"fielders": fielders})
}

fn error(position: &str) -> Value {
    json!({"error_by": position})
}

#[test]
fn a_play_is_scored_and_written_as_if_the_dice_had_made_it() {
    let none = || Value::Null;
    #[rustfmt::skip]
    let cases = [
        ("1--", 0, "stolen_base", ".2", none(), "SB2", "Away 9 steals second."),
        ("12-", 0, "stolen_base", ".23", none(), "SB3;SB2", "steals third; Away 9 steals second"),
        ("1-3", 0, "stolen_base", ".3-4", error("C"), "SB2.3-H(NR)(UR);1-3(E2)", "steals second and goes to third"),
        ("1--", 0, "caught_stealing", ".x", by(&["C", "SS", "1B"]), "CS2(263)", "caught stealing second"),
        ("1--", 0, "pickoff", ".2", error("P"), "OA.1-2(E1)", "charged to Home 10"),
        ("1-3", 1, "wild_pitch", ".2-4", none(), "WP.3-H;1-2", "Away 7 scores"),
        ("1--", 0, "sacrifice_bunt", ".2", by(&["3B", "2B"]), "54/SH/BG5.1-2", "sacrifice bunt"),
        ("1--", 0, "sacrifice_bunt", "12", json!({"fielders": ["P"], "error_by": "P"}), "E1/SH/BG1.1-2;B-1", "on an error"),
        ("---", 0, "error", ".", error("SS"), "E6/G6.B-1", "reaches first on an error by Home 5"),
        ("1--", 0, "groundball_a", ".x", by(&["SS", "2B", "1B"]), "64(1)3/GDP/G6", "double play"),
        ("1--", 0, "groundball_b", ".x", by(&["2B"]), "46(1)/FO/G4.B-1", "forced at second"),
        ("-2-", 2, "single_2", "x.4", by(&["CF", "SS"]), "S8/L8.2-H(RBI);BX2(86)", "thrown out trying for second"),
        ("--3", 1, "flyout_b", "...4", by(&["LF"]), "7/SF/F7.3-H(RBI)", "sacrifice fly"),
        ("---", 0, "strikeout", "1", none(), "K+WP.B-1", "reaches first on a wild pitch"),
        ("1--", 0, "rare_play", "12", error("C"), "C/E2.1-2;B-1", "interference"),
    ];
    for (bases, outs, outcome, fates, more, event, words) in cases {
        let mut game = Sandlot::new().on(bases, outs);
        game.send(Away, report(outcome, fates, more));
        game.send(Home, json!({"event": "answer", "accept": true}));
        let play = game.last();
        audit::check_play(&play).unwrap();
        assert_eq!(game.events().last().unwrap(), event);
        assert!(play.reported && play.commentary.contains(words), "{}", play.commentary);
    }
}

#[test]
fn a_play_that_cannot_be_is_refused_with_why() {
    let none = || Value::Null;
    for (bases, outs, outcome, fates, more, words) in [
        ("---", 0, "x_check", ".", none(), "report what came of it"),
        ("---", 0, "stolen_base", ".2", none(), "no runner at first"),
        ("-2-", 0, "wild_pitch", "..1", none(), "cannot go back"),
        ("12-", 0, "stolen_base", ".2", none(), "two men on second"),
        ("1--", 0, "single_1", ".", none(), "two men on first"),
        ("1--", 0, "triple", ".2", none(), "pass the man who ends on second"),
        ("12-", 1, "groundball_a", "xxx", none(), "more than three outs"),
        ("--3", 2, "groundball_c", "...4", none(), "No run scores"),
        ("-23", 2, "single_2", "1.4x", none(), "behind the man"),
        ("1--", 0, "stolen_base", "12", none(), "still up"),
        ("---", 0, "triple", "2", none(), "third at least"),
        ("---", 0, "flyout_c", "1", none(), "report an error"),
        ("1--", 0, "homerun", ".3", none(), "everyone scores"),
        ("-2-", 0, "walk", "..3", none(), "only those who are forced"),
        ("1-3", 0, "balk", ".2", none(), "every runner"),
        ("1--", 0, "strikeout", "12", none(), "first base open"),
        ("1--", 2, "sacrifice_bunt", ".2", none(), "fewer than two out"),
        ("1--", 0, "stolen_base", ".", none(), "must move up"),
        ("1--", 0, "stolen_base", ".3", none(), "one base"),
        ("1--", 0, "caught_stealing", ".2", none(), "must be out"),
        ("---", 0, "error", ".", none(), "who made the error"),
        ("---", 0, "single_1", ".", error("CF"), "must let somebody reach"),
        ("---", 0, "error", ".", error("DH"), "not a place in the field"),
        ("---", 0, "groundball_a", ".", by(&["P", "C", "P", "C", "P", "C", "P"]), "6 fielders"),
    ] {
        Sandlot::new().on(bases, outs).refuses(
            Away,
            report(outcome, fates, more),
            Code::IllegalMove,
            words,
        );
    }
}

#[test]
fn a_run_that_a_reported_error_gives_is_unearned_and_not_batted_in() {
    let mut game = Sandlot::new().on("--3", 2);
    game.send(Away, report("error", "1..4", error("3B")));
    game.send(Home, json!({"event": "answer", "accept": true}));
    let play = game.last();
    assert_eq!(
        (play.credit, play.rbi, play.runs[0].earned),
        (Some(Credit::ReachedOnError), 0, false)
    );
}

#[test]
fn an_inherited_runner_who_is_thrown_out_on_an_error_leaves_no_charge_behind() {
    let mut game = Sandlot::new();
    game.plays(&["double_2"]);
    game.substitutes(Home, json!([{"out_id": home(STARTER), "in_id": home(BULLPEN[0])}]));
    game.send(Away, report("error", "1.x", json!({"fielders": ["2B", "3B"], "error_by": "2B"})));
    game.send(Home, json!({"event": "answer", "accept": true}));
    let play = game.plays(&["homerun"]);
    assert_eq!(Vec::from_iter(play.runs.iter().map(|run| run.pitcher_id)), [home(BULLPEN[0]); 2]);
}

#[test]
fn a_run_from_first_takes_the_charge_of_a_man_who_is_thrown_out_ahead_of_it() {
    let mut game = Sandlot::new();
    game.plays(&["double_2"]);
    game.substitutes(Home, json!([{"out_id": home(STARTER), "in_id": home(BULLPEN[0])}]));
    game.plays(&["walk"]);
    let more = json!({"fielders": ["3B", "C"], "error_by": "C"});
    game.send(Away, report("fielders_choice", "14x", more));
    game.send(Home, json!({"event": "answer", "accept": true}));
    assert_eq!(game.last().runs[0].pitcher_id, home(STARTER));
    assert_eq!(game.plays(&["homerun"]).runs[0].pitcher_id, home(BULLPEN[0]));
    let events = game.events();
    assert_eq!([&events[4], &events[6]], ["presadj"; 2], "{events:?}");
}
