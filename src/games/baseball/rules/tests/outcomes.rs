//! Each result on a card, and where it leaves the batter and the men on first, second and third.

use super::*;

#[track_caller]
fn check(bases: &str, outs: u8, reading: &str, expected: &str) {
    let play = Sandlot::new().on(bases, outs).plays(&[reading]);
    assert_eq!(finals(&play), expected);
    assert_eq!(usize::from(play.runs_scored), expected.matches('4').count());
    assert_eq!(usize::from(play.outs_recorded), expected.matches('x').count());
}

#[test]
fn runners_hold_on_a_strikeout_a_popout_and_a_lineout() {
    for reading in ["strikeout", "popout", "lineout"] {
        check("123", 0, reading, "x123");
    }
}

#[test]
fn lineout_max_doubles_off_all_it_can_lead_runner_first() {
    check("123", 0, "lineout_max", "x1xx");
    check("12-", 1, "lineout_max", "x1x-");
    check("1--", 2, "lineout_max", "x1--");
    check("---", 0, "lineout_max", "x---");
}

#[test]
fn a_walk_or_a_hit_batter_moves_only_those_who_are_forced() {
    for reading in ["walk", "hit_by_pitch"] {
        check("1-3", 0, reading, "12-3");
        check("-23", 0, reading, "1-23");
        check("123", 2, reading, "1234");
    }
}

#[test]
fn a_hit_moves_the_runners_as_far_as_it_says() {
    check("123", 0, "single_1", "1234");
    check("123", 0, "single_2", "1344");
    check("123", 0, "double_2", "2344");
    check("123", 0, "double_3", "2444");
    check("123", 0, "triple", "3444");
    check("123", 0, "homerun", "4444");
}

#[test]
fn an_uncapped_hit_asks_nothing_when_no_runner_is_left_on_base() {
    check("--3", 0, "single_uncapped", "1--4");
    check("-2-", 0, "double_uncapped", "2-4-");
}

#[test]
fn ground_ball_a_is_a_double_play_with_a_man_on_first() {
    check("1--", 0, "groundball_a SS", "xx--");
    check("123", 0, "groundball_a 3B", "xx34");
    check("1--", 2, "groundball_a SS", "1x--");
}

#[test]
fn ground_ball_b_forces_the_man_on_first() {
    check("1--", 0, "groundball_b 2B", "1x--");
    check("123", 1, "groundball_b P", "1x34");
}

#[test]
fn ground_ball_c_moves_everyone_up() {
    check("123", 0, "groundball_c 3B", "x234");
    check("-2-", 1, "groundball_c SS", "x-3-");
}

#[test]
fn with_first_base_empty_ground_balls_a_and_b_retire_the_batter() {
    check("---", 0, "groundball_a", "x---");
    check("-23", 0, "groundball_b 3B", "x-23");
}

#[test]
fn an_unforced_man_on_third_scores_on_a_ball_to_the_middle_infield() {
    check("--3", 0, "groundball_a SS", "x--4");
    check("1-3", 1, "groundball_b 2B", "1x-4");
    check("1-3", 0, "groundball_a 1B", "xx-3");
    check("--3", 0, "groundball_b P", "x--3");
}

#[test]
fn an_unforced_man_on_second_advances_on_a_ball_to_the_right_side_if_third_is_free() {
    check("-2-", 0, "groundball_a 1B", "x-3-");
    check("-2-", 0, "groundball_b SS", "x-2-");
    check("-23", 0, "groundball_b 2B", "x-34");
    check("-23", 0, "groundball_b 1B", "x-23");
}

#[test]
fn everyone_tags_on_fly_a_the_man_on_third_on_b_and_nobody_on_c() {
    check("123", 0, "flyout_a", "x234");
    check("123", 1, "flyout_b", "x124");
    check("123", 0, "flyout_c", "x123");
    check("12-", 0, "flyout_bq", "x12-");
}

#[test]
fn runners_stranded_by_the_third_out_keep_their_bases() {
    for reading in ["flyout_a", "flyout_bq", "groundball_c"] {
        check("123", 2, reading, "x123");
    }
    check("123", 2, "groundball_b", "1x23");
}

#[test]
fn the_parks_number_settles_a_ballpark_result() {
    for (reading, d20, outcome) in [
        ("ballpark_homerun", 10, Outcome::Homerun),
        ("ballpark_homerun", 11, Outcome::FlyoutB),
        ("ballpark_single", 10, Outcome::Single1),
        ("ballpark_single", 11, Outcome::Lineout),
    ] {
        assert_eq!(Sandlot::new().reads(reading, &[d20]).last().outcome, outcome);
    }
}

#[test]
fn an_outcome_that_cannot_apply_is_refused_and_the_roll_stands() {
    let mut game = Sandlot::new();
    game.tries("swing", &[4, 2, 6, 15]);
    for (outcome, location, words) in [
        ("x_check", None, "needs a hit_location"),
        ("x_check", Some("DH"), "cannot be hit to DH"),
        ("groundball_a", Some("CF"), "cannot be hit to CF"),
        ("flyout_b", Some("SS"), "cannot be hit to SS"),
        ("walk", Some("SS"), "takes no hit_location"),
        ("stolen_base", None, "not a result on a card"),
    ] {
        let message =
            json!({"event": "submit_manual_outcome", "outcome": outcome, "hit_location": location});
        game.refuses(Away, message, Code::IllegalMove, words);
    }
    let play = game.plays(&["walk"]);
    assert_eq!((play.d6_one, play.d6_two_total, play.chaos_d20), (Some(4), Some(8), Some(15)));
}

#[test]
fn the_play_by_play_reads_as_english() {
    for (bases, reading, words) in [
        ("1-3", "single_2 CF", "Away 1 singles to center. Away 7 scores; Away 9 goes to third."),
        ("123", "homerun LF", "Away 1 hits a grand slam to left. Away 7, Away 8 and Away 9 score."),
        ("1--", "groundball_a SS", "Away 1 grounds into a double play, short to second to first."),
        ("--3", "flyout_b RF", "Away 1 hits a sacrifice fly to right. Away 7 scores."),
        (
            "-2-",
            "lineout_max SS",
            "Away 1 lines out to short. Away 8 is doubled off second. Double play.",
        ),
        (
            "---",
            "E6",
            "Away 1 hits a ground ball to short and reaches first on an error by Home 5.",
        ),
        ("-2-", "wild_pitch", "Home 10 throws a wild pitch. Away 8 goes to third."),
    ] {
        assert_eq!(Sandlot::new().on(bases, 0).plays(&[reading]).commentary, words);
    }
}
