//! A game's mistakes harm only its own room, or the one request.

use super::*;

/// With one thread, every room and socket shares it with the game that panics.
fn one_thread() -> Server {
    Server::of(TOYS, &["--threads", "1"])
}

fn long_race(server: &Server) -> (String, Guest) {
    let id = create(server, "RACE", json!({"players": 1, "laps": 100}));
    let runner = Guest::named(server, &id, "Ann");
    (id, runner)
}

#[track_caller]
fn assert_unharmed(server: &Server, (id, runner): &mut (String, Guest)) {
    runner.run();
    assert!(runner.socket.heard.iter().all(|event| event["event"] != "room_status"));
    assert_eq!(listed(server, id)["restarts"], 0);
}

#[test]
fn a_panic_in_a_command_restarts_its_room_from_the_last_commit() {
    let server = one_thread();
    let [(id, mut ann), mut neighbour] = [long_race(&server), long_race(&server)];
    ann.run();
    ann.socket.refused(json!({"event": "panic"}), "unavailable");
    assert_unharmed(&server, &mut neighbour);
    assert_eq!(ann.socket.until("race")["lap"], 1);
    ann.run();
    assert_eq!(listed(&server, &id)["last_fault"], "panic: asked to");
}

#[test]
fn a_panic_in_every_snapshot_quarantines_its_room_which_can_be_closed() {
    let server = one_thread();
    let [(id, mut ann), mut neighbour] = [long_race(&server), long_race(&server)];
    ann.socket.refused(json!({"event": "spoil"}), "unavailable");
    ann.socket.until_one(|event| event["status"] == "quarantined");
    turned_away(&server, &id, json!({}), "unavailable");
    assert_unharmed(&server, &mut neighbour);
    operate(&server, &id, "close").ok();
    ann.socket.until("game_closed");
    assert_eq!(listed(&server, &id)["status"], "finished");
}

#[test]
fn a_panic_in_setting_up_fails_that_request_and_stores_nothing() {
    let server = one_thread();
    let mut neighbour = long_race(&server);
    for path in ["/rooms", "/matches"] {
        for place in ["reader", "check_set_up", "open"] {
            post(&server, path, "RACE", json!({"panics_in": place})).refused(503, "unavailable");
        }
    }
    assert_eq!(server.log().matches("could not make a room").count(), 6);
    assert_eq!(server.database().number("SELECT count(*) FROM rooms"), 1);
    assert_unharmed(&server, &mut neighbour);
    find_match(&server, "RACE", json!({}));
}

#[test]
fn a_command_that_the_game_does_not_know_is_refused_and_harms_nothing() {
    let server = one_thread();
    let mut race = long_race(&server);
    let (_, mut olga) = organiser(&server);
    // The second is a command of another game on this server.
    for event in ["fly", "set_deadline", "join_game", ""] {
        race.1.socket.refused(json!({"event": event}), "unknown_event");
    }
    olga.socket.refused(json!({"event": "ask", "rooms": 7}), "bad_message");
    olga.ask_for(&[]);
    assert_unharmed(&server, &mut race);
}
