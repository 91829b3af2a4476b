//! The bots' speed, and leaving the rest to the coach.

use std::time::Duration;

use serde_json::Value;

use super::*;
use crate::games::baseball::rules::Baseball;
use crate::games::baseball::rules::setup::Assistance;
use crate::rules::Input;

fn against_a_bot(settings: Settings) -> Sandlot {
    Sandlot::with(Settings { is_ai: BySide { away: true, home: false }, ..settings })
}

fn pause(game: &Sandlot) -> Duration {
    game.table.game.bot_turn(&game.table.kit).unwrap().delay
}

fn coach(until: impl Into<Value>) -> Value {
    json!({"event": "leave_to_coach", "until": until.into()})
}

#[test]
fn the_speed_changes_the_bots_pause_but_not_between_people() {
    let mut game = against_a_bot(Settings::default());
    game.defends(json!({}));
    let pauses = ["slow", "normal", "fast"].map(|speed| {
        game.send(Home, json!({"event": "set_speed", "speed": speed}));
        pause(&game).as_millis()
    });
    assert_eq!(pauses, [3600, 1800, 600]);
    for command in [json!({"event": "set_speed", "speed": "fast"}), coach("game")] {
        Sandlot::new().refuses(Away, command, Code::NotAllowed, "against a bot");
    }
}

#[test]
fn the_coach_finishes_the_half_inning_or_the_game_and_reads_the_cards_meanwhile() {
    let mut game = against_a_bot(Settings::default());
    game.send(Home, coach("half_inning"));
    assert_eq!(pause(&game), Duration::ZERO);
    game.run_bots();
    assert_eq!((&game.state()["half"], game.asks()), (&json!("bottom"), (Home, Decision::Roll)));
    game.send(Home, coach("game"));
    let mut taken_back = game.copy();
    taken_back.send(Home, coach(Value::Null));
    assert!(taken_back.table.game.bot_turn(&game.table.kit).is_none());
    game.run_bots();
    assert_eq!(game.snapshot()["reason"], "completed");
}

#[test]
fn there_is_no_coach_without_full_assistance() {
    let mut game = against_a_bot(Settings { assistance: Assistance::Odds, ..Settings::default() });
    game.refuses(Home, coach("game"), Code::NotAllowed, "without the coach");
}

#[test]
fn the_coach_stands_down_when_a_second_person_takes_over_from_the_bot() {
    let mut game = Sandlot::open(teams::game(
        teams::kit(),
        Settings { auto_mode: true, ..Settings::default() },
    ));
    game.join(Away).unwrap();
    game.send(Away, json!({"event": "start_game"}));
    game.send(Away, coach("game"));
    game.join(Home).unwrap();
    assert!(game.table.game.bot_turn(&game.table.kit).is_none());
}

#[test]
fn the_host_of_a_game_between_bots_sets_its_pace_and_nothing_else() {
    let host = || Input::Join { person: None, invited_to: Some(Baseball::HOST) };
    assert!(Sandlot::new().apply(host()).is_err());
    let mut game =
        Sandlot::with(Settings { is_ai: BySide::from_fn(|_| true), ..Settings::default() });
    game.apply(Input::Timeout).unwrap();
    game.apply(host()).unwrap();
    let mut send = |command| {
        game.apply(Input::Command {
            seat: Baseball::HOST,
            command: serde_json::from_value(command).unwrap(),
        })
    };
    says(send(json!({"event": "concede"})).unwrap_err(), Code::NotAllowed, "only set its pace");
    send(coach("game")).unwrap();
    assert_eq!(pause(&game), Duration::ZERO);
}
