//! No table waits on somebody who is away or idle.

use super::*;
use crate::support::Program;

/// Two pupils, and their table.
fn duel(server: &Server, game_type: &str, options: Value) -> (Party, Vec<String>, String) {
    let party = Party::new(server, game_type, options, 1);
    let pupils = party.welcome_many(server, 2);
    party.start(server);
    let table = party.table_of(server, &pupils[0]);
    (party, pupils, table)
}

fn sit(server: &Server, table: &str, token: &str) -> Socket {
    knock(&server.address, table, json!({"token": token})).unwrap()
}

fn pick(socket: &mut Socket) {
    socket.play(json!({"event": "selected_card", "card_id": latest_hand(socket)[0]["card_id"]}));
}

fn latest_hand(socket: &Socket) -> Value {
    socket
        .heard
        .iter()
        .rev()
        .map(|event| &event["hand"])
        .find(|hand| hand.is_array())
        .unwrap()
        .clone()
}

#[test]
fn a_bot_plays_for_one_who_has_not_come_who_then_gets_the_seat() {
    let server = Server::with(&["--reconnect-time", "2"]);
    let (party, pupils, table) = duel(&server, "STRATEGIC", json!({"select_time_seconds": 3600}));
    let mut ann = sit(&server, &table, &pupils[0]);
    ann.until("card_selected");
    pick(&mut ann);
    ann.until_one(|event| event["event"] == "round_start" && event["round"] == 2);
    ann.until("card_selected");
    assert_eq!(
        list(&party.read(&server, &party.host, "tables").ok()["tables"][0]["away"]).len(),
        1
    );

    let mut ben = sit(&server, &table, &pupils[1]);
    let back = ben.until("game_context");
    assert_eq!((list(&back["hand"]).len(), &back["round"]), (7, &json!(2)));
    pick(&mut ann);
    for round in 3..=7 {
        for socket in [&mut ann, &mut ben] {
            socket.until_one(|event| event["event"] == "round_start" && event["round"] == round);
        }
        pick(&mut ben);
        pick(&mut ann);
    }
    sees(&mut party.projector(&server), is_over);
    let report = party.read(&server, &party.host, "report").ok();
    let mut moves = Vec::from_iter(
        list(&report["people"]).iter().map(|one| (text(&one["pseudo"]), one["moves"].as_u64())),
    );
    moves.sort();
    assert_eq!(moves, [("Pupil 1".into(), Some(7)), ("Pupil 2".into(), Some(5))]);
}

#[test]
fn after_two_timeouts_one_is_played_for_at_once() {
    let server = Server::start();
    let (_, pupils, table) = duel(&server, "STRATEGIC", json!({"select_time_seconds": 0.05}));
    let [mut ann, _ben] = [0, 1].map(|pupil| sit(&server, &table, &pupils[pupil]));
    assert_eq!(ann.until("stand_in")["is_on"], true);
    ann.until("game_finish");
    let steps = server.get(&format!("/rooms/{table}/record")).ok()["steps"].take();
    let by_stand_ins = list(&steps).iter().filter(|step| step["input"]["stand_in"].is_object());
    // Of the last five rounds' ten picks, the clock may have been the quicker at some.
    assert!((1..=10).contains(&by_stand_ins.count()));
}

#[test]
fn one_who_is_played_for_takes_over_by_acting() {
    let server = Server::of(Program::Toys("race"), &[]);
    let (_, pupils, table) = duel(&server, "RACE", json!({"lap_ms": 50, "laps": 1900}));
    let [mut ann, _ben] = [0, 1].map(|pupil| sit(&server, &table, &pupils[pupil]));
    assert_eq!(ann.until("stand_in")["is_on"], true);
    ann.send(json!({"event": "run"}));
    assert_eq!(ann.until("stand_in")["is_on"], false);
}

#[test]
fn in_a_game_with_no_bot_the_clock_of_one_who_is_away_runs_out_at_once() {
    let server = Server::of(Program::Toys("race"), &["--reconnect-time", "0.05"]);
    let party = Party::new(&server, "RACE", json!({"lap_ms": 3_600_000, "laps": 4}), 1);
    party.welcome_many(&server, 3);
    party.start(&server);
    let end = sees(&mut party.projector(&server), is_over);
    // The race is for exactly two, so one sits out.
    let points =
        Vec::from_iter(list(&end["members"]).iter().map(|one| one["points"].as_f64().unwrap()));
    assert_eq!(points, [3.0, 1.5, 0.0]);
}
