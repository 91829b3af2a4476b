use super::sandlot::three_dice;
use super::*;
use crate::games::baseball::rules::charts::RangeResult;
use crate::games::baseball::rules::team::{Card, ErrorRating, Fielding, Range};

fn with_defender(game: Sandlot, at: Position, range: i32, error: i32) -> Sandlot {
    let (range, error) = (Range::clamped(range), ErrorRating::clamped(error));
    game.rate(home(at as u8), |defender| {
        defender.ratings.fielding.insert(at, Fielding { range, error, ..Fielding::default() });
    })
}

fn converted(game: &Sandlot) -> RangeResult {
    game.last().x_check_details.as_ref().unwrap().converted_result
}

#[test]
fn a_routine_grounder_to_short() {
    let mut game = with_defender(Sandlot::new(), Shortstop, 4, 8);
    game.tries("swing", &[5, 5, 6, 1]).reads("x_check SS", &[14, 3, 3, 3]);
    let event = game.event("play_resolved");
    assert_eq!(event["outcome"], "groundball_b");
    assert_eq!(event["description"], "X-Check SS: G2 → G2 + NO = groundball_b");
    assert_eq!((&event["d6_one"], &event["d6_two_total"]), (&json!(5), &json!(11)));
    assert_eq!(event["state"]["outs"], 1);
    let details = json!({
        "position": "SS", "defender_id": 105, "defender_name": "Home 5", "defender_range": 4,
        "defender_error_rating": 8, "d20_roll": 14, "d6_roll": 9, "base_result": "G2",
        "converted_result": "G2", "error_result": "NO", "final_outcome": "groundball_b",
    });
    assert_eq!(event["x_check_details"], details);
}

#[test]
fn a_pop_up_dropped_at_third_puts_the_batter_on_second() {
    let mut game = with_defender(Sandlot::new(), ThirdBase, 3, 18);
    game.reads("x_check 3B", &[15, 6, 6, 5]);
    assert_eq!(game.event("play_resolved")["description"], "X-Check 3B: PO → PO + E2 = error");
    assert_eq!((finals(&game.last()).as_str(), game.last().error_by), ("2---", Some(ThirdBase)));
}

#[test]
fn auto_mode_finds_an_x_check_on_the_card_and_resolves_it_unasked() {
    let auto = Sandlot::with(Settings { auto_mode: true, ..Settings::default() });
    let mut game = with_defender(auto, SecondBase, 5, 3);
    game.tries("swing", &[4, 3, 4, 1, 10, 2, 2, 3]);
    assert_eq!(game.event_names(), ["play_resolved", "awaiting"]);
    assert_eq!(game.heard[0]["description"], "X-Check 2B: G1 → G1 + NO = groundball_a");
    assert_eq!((game.last().d6_one, game.last().outs_recorded), (Some(4), 1));
}

#[test]
fn x_checks_come_as_often_as_the_pitchers_card_says() {
    let card = Card::fielder_pitching().clone();
    let auto = Sandlot::with(Settings { auto_mode: true, ..Settings::default() });
    let game = auto.rate(home(STARTER), |pitcher| pitcher.pitching_card = Some(card));
    let mut seen = [0; 9];
    for (column, first, second) in
        (4..=6).flat_map(|c| (0..36).map(move |n| (c, n / 6 + 1, n % 6 + 1)))
    {
        let mut game = game.copy();
        if let Some(check) = &game.tries("swing", &[column, first, second]).last().x_check_details {
            seen[check.position as usize] += 1;
        }
    }
    assert_eq!(seen, [2, 3, 2, 6, 3, 7, 2, 3, 2]);
}

#[test]
fn a_hash_result_is_a_single_only_past_a_fielder_who_is_in_or_holding() {
    for (field, at, expected) in [
        (json!({}), FirstBase, RangeResult::G3),
        (json!({"hold_runners": [1]}), FirstBase, RangeResult::Si2),
        (json!({"hold_runners": [1]}), ThirdBase, RangeResult::G3),
        (json!({"hold_runners": [2]}), SecondBase, RangeResult::Si2),
        (json!({"infield": "corners_in"}), ThirdBase, RangeResult::Si2),
        (json!({"infield": "corners_in"}), Shortstop, RangeResult::G3),
        (json!({"infield": "in"}), Shortstop, RangeResult::Si2),
    ] {
        let mut game = Sandlot::new().on("12-", 0);
        game.defends(field.clone()).errs(at, 5, "NO");
        assert_eq!(converted(&game), expected, "{field} {at}");
    }
}

#[test]
fn the_batter_beats_out_a_speed_test_on_his_running_or_under() {
    for (d20, expected) in [(13, RangeResult::Si1), (14, RangeResult::G3)] {
        let mut game = with_defender(Sandlot::new(), Catcher, 3, 0);
        game.reads("x_check C", &[3, d20, 3, 3, 3]);
        assert_eq!(converted(&game), expected);
    }
}

#[test]
fn an_error_on_an_out_moves_everyone_that_many_bases() {
    let play = Sandlot::new().on("1-3", 2).errs(CenterField, 20, "E2").last();
    assert_eq!((play.outcome, finals(&play).as_str()), (Outcome::Error, "23-4"));
}

#[test]
fn an_error_on_a_hit_leaves_the_hit_and_adds_its_bases() {
    let play = Sandlot::new().on("1--", 0).errs(LeftField, 3, "E1").last();
    assert_eq!((play.outcome, play.credit), (Outcome::Single2, Some(Credit::Single)));
    assert_eq!((finals(&play).as_str(), play.rbi), ("24--", 0));
}

#[test]
fn a_player_out_of_position_has_the_worst_range_and_many_errors() {
    let mut game = Sandlot::new().rate(home(5), |shortstop| shortstop.ratings.fielding.clear());
    let details = game.reads("x_check SS", &[]).last().x_check_details.clone().unwrap();
    assert_eq!((details.defender_range.get(), details.defender_error_rating.get()), (5, 66));
}

#[test]
fn every_rare_play_is_legal_baseball_in_every_situation() {
    let kinds =
        [(Shortstop, 20), (CenterField, 20), (Catcher, 20), (LeftField, 3), (RightField, 1)];
    let start = Sandlot::new();
    let mut seen = Vec::new();
    for bases in ["---", "1--", "-2-", "12-", "--3", "1-3", "-23", "123"] {
        for (outs, choice) in (0..9).map(|n| (n / 3, u32::from(n % 3) + 1)) {
            for (at, d20) in kinds {
                let [a, b, c] = three_dice(18);
                let mut game = start.copy().on(bases, outs);
                let play = game.reads(&format!("x_check {at}"), &[d20, a, b, c, choice]).last();
                assert_eq!(play.outcome, Outcome::RarePlay);
                audit::check_play(&play).unwrap();
                seen.extend(play.rare_play.filter(|rare| !seen.contains(rare)));
            }
        }
    }
    assert_eq!(seen.len(), 14);
}
