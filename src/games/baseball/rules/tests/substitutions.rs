use serde_json::Value;

use super::*;
use crate::games::baseball::rules::set_up;

fn no_dh() -> Sandlot {
    Sandlot::with(Settings { designated_hitter: false, ..Settings::default() })
}

#[track_caller]
fn refused(game: &mut Sandlot, side: Side, changes: Value, words: &str) {
    game.refuses(
        side,
        json!({"event": "substitute", "changes": changes}),
        Code::IllegalMove,
        words,
    );
}

/// `101 C 102 1B …`
fn lineup(game: &Sandlot, side: Side) -> String {
    let slots = game.table.game.board.lineup(side).slots();
    slots.map(|slot| format!("{} {}", slot.lineup_id, slot.position)).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_pinch_hitter_gives_the_defense_its_decision_again_and_leaves_a_position_to_fill() {
    let mut game = Sandlot::new();
    game.substitutes(Away, json!([{"out_id": 1, "in_id": BENCH[0]}]));
    assert_eq!(game.event("lineup_changed")["message"], "Away 14 bats for Away 1.");
    assert_eq!(game.asks(), (Home, Decision::Defense));
    game.plays(&["strikeout"; 3]);
    assert_eq!((game.plays[0].batter_id, game.plays[0].substitutions.len()), (away(14), 1));
    assert_eq!((game.asks(), game.offer("C").is_object()), ((Away, Decision::Lineup), true));
    game.refuses(Home, json!({"event": "roll_dice"}), Code::WrongPhase, "lineup decision");
    game.substitutes(Away, json!([{"out_id": 14, "position": "C"}]));
    assert_eq!(game.plays(&["strikeout"]).catcher_id, away(14));
}

#[test]
fn a_pinch_runner_takes_the_base_and_scores_the_run() {
    let mut game = Sandlot::new();
    game.plays(&["triple"]);
    game.substitutes(Away, json!([{"out_id": 1, "in_id": 14, "position": "PR"}]));
    assert_eq!(game.plays(&["single_1"]).runs[0].runner_id, away(14));
}

#[test]
fn a_reliever_comes_in_fresh_and_the_batting_side_is_asked_again() {
    let mut game = Sandlot::new();
    game.plays(&["walk"]);
    game.substitutes(Home, json!([{"out_id": 110, "in_id": 111, "position": "P"}]));
    assert_eq!(game.event("awaiting")["decision"], "roll");
    let state = game.state();
    assert_eq!(
        [&state["pitcher_id"], &state["batters_faced"], &state["batters_left"]],
        [111, 0, 6]
    );
}

#[test]
fn a_double_switch_moves_the_pitchers_place_in_the_order() {
    let mut game = no_dh().under_way();
    let changes = json!([{"out_id": 101, "in_id": 111, "position": "P"}, {"out_id": 110, "in_id": 114, "position": "C"}]);
    game.substitutes(Home, changes);
    assert_eq!(lineup(&game, Home), "111 P 102 1B 103 2B 104 3B 105 SS 106 LF 107 CF 108 RF 114 C");
}

#[test]
fn a_pitcher_does_not_rest_by_a_spell_in_the_field() {
    let mut game = no_dh().under_way();
    game.substitutes(
        Home,
        json!([{"out_id": 110, "position": "LF"}, {"out_id": 106, "position": "P"}]),
    );
    game.plays(&["strikeout"]);
    game.substitutes(
        Home,
        json!([{"out_id": 110, "position": "P"}, {"out_id": 106, "position": "LF"}]),
    );
    assert_eq!(game.state()["pitcher_tired"], true);
}

#[test]
fn an_illegal_substitution_is_refused_with_its_reason() {
    let mut game = Sandlot::new();
    game.substitutes(Home, json!([{"out_id": 101, "in_id": 114}]));
    for (changes, words) in [
        (json!([]), "1 to 10 changes"),
        (json!([{"out_id": 114, "in_id": 101}]), "Home 1 has left the game"),
        (json!([{"out_id": 102, "in_id": 103}]), "Home 3 is already in the game"),
        (
            json!([{"out_id": 102, "in_id": 115}, {"out_id": 103, "in_id": 115}]),
            "already in the game",
        ),
        (json!([{"out_id": 102, "in_id": 115}, {"out_id": 102, "in_id": 116}]), "changed twice"),
        (json!([{"out_id": 115, "in_id": 116}]), "not in your lineup"),
        (json!([{"out_id": 1, "in_id": 115}]), "not in your lineup"),
        (json!([{"out_id": 102, "in_id": 15}]), "not on the home roster"),
        (json!([{"out_id": 102, "in_id": 250}]), "not on the home roster"),
        (json!([{"out_id": 102, "name": "Casey"}]), "Casey is not on the roster"),
        (json!([{"out_id": 102, "in_id": 115, "position": "SS"}]), "two players at SS"),
        (json!([{"out_id": 102, "in_id": 115, "position": "PH"}]), "a man who is at bat"),
        (json!([{"out_id": 102}]), "already at 1B"),
        (
            json!([{"out_id": 102, "position": "DH"}, {"out_id": 109, "position": "1B"}]),
            "one place in the order",
        ),
        (
            json!([{"out_id": 109, "position": "1B"}, {"out_id": 102, "in_id": 115, "position": "C"}]),
            "must bat",
        ),
        (json!([{"out_id": 102, "position": "P"}]), "the DH must take a position or leave"),
    ] {
        refused(&mut game, Home, changes, words);
    }
}

#[test]
fn nobody_is_replaced_between_a_roll_and_its_result() {
    let mut game = Sandlot::new().on("1--", 0);
    let relief = json!({"event": "substitute", "changes": [{"out_id": 110, "in_id": 111}]});
    game.tries("swing", &[]).refuses(Home, relief.clone(), Code::WrongPhase, "between plays");
    game.reads("single_uncapped", &[]).refuses(Home, relief, Code::WrongPhase, "between plays");
}

#[test]
fn whoever_bats_for_the_dh_becomes_the_dh() {
    let mut game = Sandlot::new();
    game.plays(&["homerun"; 8]);
    game.substitutes(Away, json!([{"out_id": 9, "in_id": 14, "position": "PH"}]));
    assert!(lineup(&game, Away).ends_with("14 DH 10 P"));
}

#[test]
fn when_the_dh_takes_the_field_the_pitcher_bats() {
    let mut game = Sandlot::new();
    game.substitutes(
        Home,
        json!([{"out_id": 109, "position": "C"}, {"out_id": 101, "in_id": 110, "position": "P"}]),
    );
    assert_eq!(lineup(&game, Home), "110 P 102 1B 103 2B 104 3B 105 SS 106 LF 107 CF 108 RF 109 C");
}

#[test]
fn a_two_way_player_keeps_one_job_when_he_leaves_the_other() {
    let mut entries = teams::lineup(true);
    entries[8].ballplayer_id = entries[9].ballplayer_id;
    let lineups = BySide::from_fn(|_| (&entries).into());
    let (kit, options) = set_up(teams::kit(), Settings::default(), lineups).unwrap();
    let mut game = Sandlot::open((kit.into(), options)).started().under_way();
    game.substitutes(Home, json!([{"out_id": 110, "in_id": 111, "position": "P"}]));
    game.substitutes(Away, json!([{"out_id": 10, "in_id": 14, "position": "DH"}]));
    assert!(lineup(&game, Home).ends_with("110 DH 111 P"));
    assert!(lineup(&game, Away).ends_with("14 DH 10 P"));
    let back = json!({"event": "substitute", "changes": [{"out_id": 14, "in_id": 10}]});
    game.refuses(Away, back, Code::IllegalMove, "cannot bat again");
    let back = json!({"event": "substitute", "changes": [{"out_id": 110, "position": "P"}]});
    game.refuses(Home, back, Code::IllegalMove, "cannot pitch again");
}

#[test]
fn with_no_pitcher_left_the_coach_has_the_pinch_hitter_pitch() {
    let mut game = no_dh();
    for (out_id, in_id) in [(10, 11), (11, 12), (12, 13)] {
        game = game.under_way();
        game.substitutes(Away, json!([{"out_id": out_id, "in_id": in_id}]));
    }
    let mut game = game.under_way();
    game.plays(&["homerun"; 8]);
    game.substitutes(Away, json!([{"out_id": 13, "in_id": 14}])).plays(&["strikeout"; 3]);
    game.decides("auto", &[]).run_bots();
    assert_eq!(game.plays(&["walk"]).pitcher_id, away(14));
}
