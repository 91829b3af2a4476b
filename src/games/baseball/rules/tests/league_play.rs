//! Standing orders, time, undo, corrections, the last play's proposal, and forfeits.

use serde_json::Value;

use super::*;

fn undo() -> Value {
    json!({"event": "propose", "undo": true})
}

fn answer(accept: bool) -> Value {
    json!({"event": "answer", "accept": accept})
}

fn correction(correction: Value) -> Value {
    json!({"event": "propose", "correction": correction})
}

#[test]
fn standing_orders_say_when_the_defense_is_asked() {
    for (order, expected) in [
        ("always", [true, true, true]),
        ("runners_on", [false, true, true]),
        ("runner_on_third", [false, false, true]),
        ("never", [false, false, false]),
    ] {
        let mut game = Sandlot::new();
        game.send(Home, json!({"event": "set_orders", "ask_defense": order}));
        let asked = ["strikeout", "walk", "single_2"].map(|reading| {
            game.plays(&[reading]);
            game.run_bots();
            game.asks() == (Home, Decision::Defense)
        });
        assert_eq!(asked, expected, "{order}");
    }
}

#[test]
fn the_bot_sets_the_field_for_a_manager_who_is_not_asked_and_leaves_his_pitcher_in() {
    let mut game = Sandlot::new().inning(Half::Top, 9, (0, 0));
    game.table.game.board.dugouts.home.stint.batters_faced = 40;
    game.send(Home, json!({"event": "set_orders", "ask_defense": "never"}));
    game.plays(&["triple"]);
    assert_eq!(game.event_names(), ["play_resolved"]);
    game.run_bots();
    assert_eq!(game.event("defense_set")["infield"], "in");
    assert_eq!(game.state()["pitcher_id"], 110);
}

#[test]
fn time_is_granted_before_the_next_roll_that_has_not_been_made() {
    let call_time = json!({"event": "call_time"});
    let mut game = Sandlot::new();
    game.refuses(Away, call_time.clone(), Code::NotAllowed, "in the field");
    game.refuses(Home, json!({"event": "set_defense"}), Code::WrongPhase, "roll decision");
    game.send(Home, call_time.clone());
    assert_eq!(game.asks(), (Home, Decision::Defense));
    game.refuses(
        Home,
        json!({"event": "set_defense", "hold_runners": [1]}),
        Code::IllegalMove,
        "no runner",
    );
    game.defends(json!({})).refuses(Home, call_time.clone(), Code::AlreadyActed, "already");
    game.tries("swing", &[]).send(Home, call_time);
    assert_eq!(game.asks(), (Away, Decision::Outcome));
    game.plays(&["strikeout"]);
    assert_eq!(game.asks(), (Home, Decision::Defense));
}

#[test]
fn an_undo_strikes_the_play_and_its_dice_await_an_outcome_again() {
    let mut game = Sandlot::new().under_way().on("1--", 2);
    let before = game.state();
    game.tries("swing", &[2, 3, 4, 17]).plays(&["groundball_b"]);
    game.substitutes(Away, json!([{"out_id": 10, "in_id": 11}]));
    game.send(Away, undo());
    game.refuses(Away, answer(true), Code::NotAllowed, "home side's");
    game.send(Home, answer(true));
    assert_eq!(game.event_names(), ["lineup_changed", "answered", "dice_rolled", "awaiting"]);
    let mut expected = before;
    expected["play_number"] = json!(2);
    assert_eq!(game.state(), expected);
    game.plays(&["homerun"]);
    let rows: Vec<_> =
        game.plays.iter().map(|play| (play.play_number, play.struck, play.chaos_d20)).collect();
    assert_eq!(rows, [(1, true, Some(17)), (2, false, Some(17))]);
}

#[test]
fn a_rejected_proposal_changes_nothing() {
    let mut game = Sandlot::new();
    game.plays(&["homerun"]);
    let before = game.snapshot();
    game.send(Home, undo());
    game.send(Away, answer(false));
    assert_eq!(game.snapshot(), before);
}

#[test]
fn an_undo_is_possible_only_until_the_next_roll_and_only_between_people() {
    let mut game = Sandlot::new();
    game.refuses(Away, undo(), Code::IllegalMove, "until the next roll");
    game.plays(&["walk"]);
    game.copy().tries("swing", &[]).refuses(Away, undo(), Code::WrongPhase, "between plays");
    game.rolls(json!({"action": "steal"}), &[19]).refuses(
        Away,
        undo(),
        Code::IllegalMove,
        "next roll",
    );
    let mut game = Sandlot::with(Settings {
        is_ai: BySide { away: false, home: true },
        ..Settings::default()
    });
    game.plays(&["walk"]);
    game.refuses(Away, undo(), Code::NotAllowed, "between people");
}

#[test]
fn a_correction_sets_outs_runners_and_score_and_keeps_the_batter() {
    let mut game = Sandlot::new();
    game.plays(&["homerun", "walk"]);
    let runners = json!([{"base": 3, "lineup_id": 2}, {"base": 1, "lineup_id": 1}]);
    game.send(
        Away,
        correction(json!({"outs": 2, "runners": runners, "away_score": 0, "home_score": 2})),
    );
    game.send(Home, answer(true));
    assert_eq!((game.last().outcome, finals(&game.last()).as_str()), (Outcome::Correction, "-3--"));
    let state = game.state();
    assert_eq!(
        [&state["outs"], &state["on_base_code"], &state["batter_id"], &state["home_score"]],
        [2, 5, 3, 2]
    );
    assert_eq!(state["line_score"]["away"]["innings"], json!([0]));
    assert_eq!(game.plays(&["homerun"]).runs_scored, 3);
}

#[test]
fn a_correction_that_is_not_baseball_is_refused() {
    let on = |base, id| json!({"base": base, "lineup_id": id});
    for (wrong, words) in [
        (json!({}), "needs outs"),
        (json!({"outs": 4}), "0 to 3 outs"),
        (json!({"home_score": 1000}), "over 999"),
        (json!({"runners": [on(4, 2)]}), "base 1, 2 or 3"),
        (json!({"runners": [on(1, 2), on(1, 3)]}), "one runner"),
        (json!({"runners": [on(1, 1)]}), "not at bat"),
        (json!({"runners": [on(1, 102)]}), "batting side's order"),
    ] {
        Sandlot::new().refuses(Away, correction(wrong), Code::IllegalMove, words);
    }
}

#[test]
fn a_typed_outcome_that_ends_the_game_waits_for_the_other_side() {
    let mut game = Sandlot::new().inning(Half::Bottom, 9, (0, 0));
    game.reads("homerun", &[]);
    assert_eq!(
        (game.event_names(), game.asks()),
        (vec!["proposed", "awaiting"], (Away, Decision::Proposal))
    );
    let mut agreed = game.copy();
    agreed.send(Away, answer(true));
    assert_eq!(agreed.event_names(), ["answered", "play_resolved", "game_ended"]);
    game.send(Away, answer(false));
    assert_eq!((game.asks(), game.plays.len()), ((Home, Decision::Outcome), 0));
    assert_eq!(game.plays(&["triple"]).play_number, 1);
}

#[test]
fn rejecting_an_ending_wins_no_second_roll_of_its_dice() {
    let mut game = Sandlot::new().inning(Half::Bottom, 9, (0, 0));
    game.reads("ballpark_homerun", &[1]).send(Away, answer(false));
    assert_eq!(game.load(&[20]).plays(&["ballpark_homerun"]).outcome, Outcome::Homerun);
}

#[test]
fn a_manager_who_has_been_awaited_too_long_can_be_forfeited() {
    let claim = json!({"event": "claim_forfeit"});
    let mut game = Sandlot::with(Settings { forfeit_minutes: 10.0, ..Settings::default() });
    game.now_ms = 60_000;
    game.tries("swing", &[]).now_ms = 659_999;
    game.refuses(Home, claim.clone(), Code::IllegalMove, "in 1 min");
    game.now_ms += 1;
    game.refuses(Away, claim.clone(), Code::IllegalMove, "not waiting for the other manager");
    game.send(Home, claim);
    assert_eq!([&game.heard[0]["reason"], &game.heard[0]["winner"]], ["forfeit", "home"]);
}

#[test]
fn shuffling_fielders_does_not_put_off_a_forfeit() {
    let mut game = Sandlot::with(Settings { forfeit_minutes: 10.0, ..Settings::default() });
    game.send(Home, json!({"event": "call_time"}));
    game.now_ms += 600_000;
    let swap = json!([{"out_id": 103, "position": "SS"}, {"out_id": 105, "position": "2B"}]);
    game.send(Home, json!({"event": "substitute", "changes": swap}));
    game.send(Away, json!({"event": "claim_forfeit"}));
    assert_eq!(game.heard[0]["reason"], "forfeit");
}
