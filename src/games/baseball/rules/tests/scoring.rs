//! Play rows, the batting order, the end of the game, runs batted in and putouts.

use super::*;

fn last_of_the_ninth(score: (u16, u16)) -> Sandlot {
    Sandlot::new().inning(Half::Bottom, 9, score)
}

fn fielders(play: &Play) -> Vec<&[Position]> {
    play.putouts.iter().map(|out| &out.fielders[..]).collect()
}

#[test]
fn the_on_base_code_is_1_for_first_2_for_second_and_4_for_third() {
    for (code, bases) in ["---", "1--", "-2-", "12-", "--3", "1-3", "-23", "123"].iter().enumerate()
    {
        let mut game = Sandlot::new().on(bases, 0);
        assert_eq!(usize::from(game.plays(&["strikeout"]).on_base_code.0), code);
        assert_eq!(game.state()["on_base_code"], code);
    }
}

#[test]
fn a_row_names_the_runners_and_tells_scored_from_out_from_held() {
    let row = json!(Sandlot::new().plays(&["walk", "walk", "walk", "lineout_max 3B"]));
    assert_eq!([&row["on_first_id"], &row["on_second_id"], &row["on_third_id"]], [3, 2, 1]);
    assert_eq!([&row["batter_id"], &row["pitcher_id"], &row["catcher_id"]], [4, 110, 101]);
    assert!(row["on_first_final"] == 1 && row["on_third_final"].is_null());
    assert_eq!(json!(Sandlot::new().plays(&["triple", "single_1"]))["on_third_final"], 4);
}

#[test]
fn each_side_goes_round_its_own_order() {
    let mut game = Sandlot::new();
    game.plays(&["homerun"; 7]);
    game.plays(&["strikeout"; 7]);
    let orders: Vec<_> = game.plays.iter().map(|play| play.batting_order).collect();
    assert_eq!(orders, [0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 0, 1, 2, 1]);
}

#[test]
fn a_game_goes_on_from_its_saved_state_alone() {
    let mut game = Sandlot::new();
    game.plays(&["homerun", "walk", "strikeout", "double_2"]);
    let mut recovered = game.copy();
    assert_eq!(recovered.snapshot(), game.snapshot());
    assert_eq!(recovered.plays(&["x_check CF"]), game.plays(&["x_check CF"]));
}

#[test]
fn no_batter_is_skipped_after_a_steal_or_a_wild_pitch() {
    let mut game = Sandlot::new().on("1--", 0);
    game.rolls(json!({"action": "steal"}), &[1, 1]).plays(&["wild_pitch", "walk"]);
    let rows: Vec<_> =
        game.plays.iter().map(|play| (play.batter_id, play.is_plate_appearance)).collect();
    assert_eq!(rows, [(away(1), false), (away(1), false), (away(1), true)]);
}

#[test]
fn a_batter_left_at_the_plate_by_a_caught_stealing_leads_off_the_next_inning() {
    let mut game = Sandlot::new().on("1--", 2);
    game.rolls(json!({"action": "steal"}), &[1, 20]).plays(&["strikeout"; 3]);
    assert_eq!([&game.state()["inning"], &game.state()["batter_id"]], [2, 1]);
}

#[test]
fn there_is_no_wild_pitch_with_the_bases_empty() {
    let mut game = Sandlot::new();
    game.rolls(json!({}), &[1, 1, 1, 1]);
    assert_eq!(
        (game.event("dice_rolled")["d6_two_total"].clone(), game.plays.len()),
        (json!(2), 0)
    );
}

#[test]
fn no_run_scores_on_an_inning_ending_force_or_double_play() {
    for (bases, outs, reading) in [
        ("1-3", 2, "groundball_b SS"),
        ("123", 1, "groundball_a SS"),
        ("--3", 2, "groundball_c 2B"),
        ("--3", 2, "flyout_b"),
    ] {
        let play = Sandlot::new().on(bases, outs).plays(&[reading]);
        assert_eq!((play.runs_scored, play.on_third_final), (0, Some(Base::Third)), "{reading}");
    }
}

#[test]
fn a_run_counts_when_the_third_out_is_a_tag_behind_it() {
    let mut game = Sandlot::new().on("1-3", 2);
    let play =
        game.reads("single_uncapped RF", &[]).decides("go", &[]).decides("throw", &[20]).last();
    assert_eq!((finals(&play).as_str(), play.rbi), ("1x-4", 1));
}

#[test]
fn a_walk_off_stops_at_the_winning_run() {
    for (score, reading, expected, credit) in [
        ((3, 3), "single_2", "1234", Credit::Single),
        ((3, 3), "triple", "1234", Credit::Single),
        ((3, 3), "single_uncapped", "1234", Credit::Single),
        ((4, 3), "double_3", "2344", Credit::Double),
        ((3, 3), "homerun", "4444", Credit::HomeRun),
    ] {
        let mut game = last_of_the_ninth(score).on("123", 0);
        let play = game.plays(&[reading]);
        assert_eq!((finals(&play).as_str(), play.credit), (expected, Some(credit)));
        assert_eq!(play.rbi, play.runs_scored);
        assert_eq!(game.event("game_ended")["home_score"], 3 + play.runs_scored);
    }
}

#[test]
fn the_home_side_does_not_bat_in_the_ninth_when_it_leads() {
    let mut game = Sandlot::new().inning(Half::Top, 9, (0, 1));
    game.plays(&["strikeout"; 3]);
    assert_eq!(game.event("game_ended")["winner"], "home");
}

#[test]
fn the_visitors_win_only_when_the_home_side_has_batted() {
    let mut game = Sandlot::new().inning(Half::Top, 9, (0, 0));
    game.plays(&["homerun", "popout", "popout", "popout", "popout", "popout"]);
    assert_eq!(game.table.game.status(), Status::Active);
    game.plays(&["popout"]);
    assert_eq!(game.event("game_ended")["winner"], "away");
}

#[test]
fn a_tie_goes_on_with_the_last_batter_on_second_if_the_game_has_that_rule() {
    for (extra_inning_runner, runner) in [(true, json!(3)), (false, json!(null))] {
        let mut game =
            Sandlot::with(Settings { innings: 1, extra_inning_runner, ..Settings::default() });
        game.plays(&["strikeout"; 6]);
        assert_eq!([&game.state()["inning"], &game.state()["on_second_id"]], [&json!(2), &runner]);
    }
}

#[test]
fn the_line_score_has_each_innings_runs_with_hits_and_errors() {
    let mut game = Sandlot::new();
    game.plays(&["E6", "homerun", "popout", "popout", "popout", "single_1"]);
    let expected = json!({
        "away": {"innings": [2], "hits": 1, "errors": 0},
        "home": {"innings": [0], "hits": 1, "errors": 1},
    });
    assert_eq!(game.state()["line_score"], expected);
}

#[test]
fn a_run_is_batted_in_unless_it_scores_on_a_double_play_or_without_the_batters_help() {
    for (outs, reading, rbi) in [
        (0, "walk", 1),
        (0, "groundball_b SS", 1),
        (0, "flyout_b", 1),
        (0, "groundball_a SS", 0),
        (0, "wild_pitch", 0),
        (1, "E6", 1),
        (2, "E6", 0),
    ] {
        let play = Sandlot::new().on("123", outs).plays(&[reading]);
        assert_eq!((play.runs_scored, play.rbi), (1, rbi), "{reading} with {outs} out");
    }
}

#[test]
fn a_fly_is_a_sacrifice_only_if_a_run_scores() {
    for (bases, credit) in [("--3", Credit::SacrificeFly), ("-2-", Credit::Out)] {
        assert_eq!(Sandlot::new().on(bases, 0).plays(&["flyout_a"]).credit, Some(credit));
    }
}

#[test]
fn putouts_and_assists_go_to_those_who_handled_the_ball() {
    let cases: [(_, _, &[&[Position]]); 8] = [
        ("---", "strikeout", &[&[Catcher]]),
        ("---", "flyout_c RF", &[&[RightField]]),
        ("---", "groundball_a 3B", &[&[ThirdBase, FirstBase]]),
        ("---", "groundball_c 1B", &[&[FirstBase]]),
        ("1--", "groundball_b 2B", &[&[SecondBase, Shortstop]]),
        ("1--", "groundball_a SS", &[&[Shortstop, SecondBase], &[SecondBase, FirstBase]]),
        ("1--", "groundball_a 1B", &[&[FirstBase, Shortstop], &[Shortstop, FirstBase]]),
        ("--3", "lineout_max 3B", &[&[ThirdBase], &[ThirdBase]]),
    ];
    for (bases, reading, expected) in cases {
        assert_eq!(fielders(&Sandlot::new().on(bases, 0).plays(&[reading])), expected, "{reading}");
    }
    let caught = Sandlot::new().on("-2-", 0).rolls(json!({"action": "steal"}), &[1, 20]).last();
    assert_eq!(fielders(&caught), [[Catcher, ThirdBase]]);
}
