//! Free rolls, agreeing on a reported play, and typing a whole team.

use serde_json::Value;

use super::*;

fn steal() -> Value {
    json!({"event": "report_play", "outcome": "stolen_base", "runners": [{"from": 1, "to": 2}]})
}

fn answer(accept: bool) -> Value {
    json!({"event": "answer", "accept": accept})
}

fn roll(dice: &str) -> Value {
    json!({"event": "roll", "dice": dice})
}

#[test]
fn either_manager_rolls_any_dice_and_the_next_play_keeps_them() {
    let mut game = Sandlot::new();
    game.load(&[17, 2, 3, 4]).send(Home, roll("d20"));
    assert_eq!(
        game.heard,
        [json!({"event": "rolled", "side": "home", "dice": "d20", "faces": [17]})]
    );
    game.send(Away, roll("3d6"));
    assert_eq!(
        (game.asks(), &game.copy().snapshot()["rolls"][1]["faces"]),
        ((Away, Decision::Roll), &json!([2, 3, 4]))
    );
    assert_eq!((game.plays(&["walk"]).rolls.len(), game.plays(&["walk"]).rolls.len()), (2, 0));
}

#[test]
fn rolls_between_two_plays_are_limited_and_buy_no_time() {
    let mut game = Sandlot::with(Settings { forfeit_minutes: 10.0, ..Settings::default() });
    game.now_ms = 600_000;
    (0..30).for_each(|_| game.send(Away, roll("d6")));
    game.refuses(Away, roll("d6"), Code::IllegalMove, "30 times");
    game.send(Home, json!({"event": "claim_forfeit"}));
}

#[test]
fn both_commands_are_for_manual_games_between_people() {
    let against_a_bot =
        Settings { is_ai: BySide { away: false, home: true }, ..Settings::default() };
    for settings in [against_a_bot, Settings { auto_mode: true, ..Settings::default() }] {
        for command in [roll("d20"), steal()] {
            Sandlot::with(settings).on("1--", 0).refuses(
                Away,
                command,
                Code::NotAllowed,
                "between people",
            );
        }
    }
}

#[test]
fn a_report_waits_for_the_other_side_and_a_rejected_one_changes_nothing() {
    for (by, other) in [(Away, Home), (Home, Away)] {
        let mut game = Sandlot::new().on("1--", 0);
        game.tries("swing", &[]);
        let before = game.snapshot();
        game.send(by, steal());
        assert_eq!((game.asks(), game.plays.len()), ((other, Decision::Proposal), 0));
        game.refuses(by, answer(true), Code::NotAllowed, "side's");
        game.refuses(by, steal(), Code::WrongPhase, "in place of a roll");
        game.send(other, answer(false));
        assert_eq!(game.snapshot(), before);
    }
}

#[test]
fn rejected_reports_do_not_put_off_a_forfeit() {
    let mut game =
        Sandlot::with(Settings { forfeit_minutes: 10.0, ..Settings::default() }).on("1--", 0);
    game.tries("swing", &[]).now_ms = 600_000;
    game.send(Away, steal());
    game.send(Home, answer(false));
    game.send(Home, json!({"event": "claim_forfeit"}));
}

#[test]
fn a_reported_play_can_be_undone() {
    let mut game = Sandlot::new().on("1--", 0);
    game.send(Away, steal());
    game.send(Home, answer(true));
    game.send(Home, json!({"event": "propose", "undo": true}));
    game.send(Away, answer(true));
    assert_eq!(
        (game.asks(), &game.state()["on_base_code"], game.last().struck),
        ((Away, Decision::Roll), &json!(1), true)
    );
}

#[test]
fn a_bench_is_typed_before_the_game_with_hands_and_ratings() {
    let sba = Settings { league_id: Ruleset::Sba, ..Settings::default() };
    let mut game = Sandlot::open(teams::game(teams::kit(), sba));
    game.join(Home).unwrap();
    let bench = json!([
        {"name": "Lefty", "position": "P", "throws": "L", "ratings": {"role": "closer", "relief_endurance": 4}},
        {"name": "Util", "position": "SS", "ratings": {"range": 1}},
        {"name": "Util", "position": "CF"},
    ]);
    game.send(Home, json!({"event": "set_lineup", "lineup": teams::lineup(true), "bench": bench, "team_name": "Owls"}));
    let team = game.snapshot()["teams"]["home"].take();
    let [.., lefty, util] = &team["roster"].as_array().unwrap()[..] else { panic!() };
    assert_eq!(
        [&team["name"], &lefty["throws"], &lefty["ratings"]["pitching"]["role"]],
        ["Owls", "L", "closer"]
    );
    assert_eq!(
        [&util["ratings"]["fielding"]["SS"]["range"], &util["ratings"]["fielding"]["CF"]["range"]],
        [1, 3]
    );
}
