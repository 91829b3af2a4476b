//! The routes that serve any game.

use super::*;

#[test]
fn a_game_is_listed_made_found_by_its_code_played_and_ranked() {
    let server = toys();
    let hosted = json!([
        {"game_type": "ORGANISER", "min_players": 1, "max_players": 1},
        {"game_type": "RACE", "min_players": 1, "max_players": 4},
    ]);
    assert_eq!(server.get("/game_types").ok(), json!({"game_types": hosted}));
    let made = server.post("/rooms", json!({"game_type": "RACE"})).ok();
    let (id, code) = (text(&made["room_id"]), text(&made["code"]));
    let found =
        server.request("GET", &format!("/join/{code}"), &[("Accept", "application/json")], "");
    assert_eq!(found.ok()["path"], format!("/play/race/{id}#invite={code}"));

    let mut spectator = Guest::watch(&server, &id);
    let watching = json!({"event": "joined", "room_id": id, "game_type": "RACE", "seat": null, "player_id": null});
    assert_eq!((&spectator.joined, &spectator.snapshot["code"]), (&watching, &Value::Null));
    let first = Guest::named(&server, &id, "Ann");
    assert_eq!((&first.joined["seat"], &first.snapshot["code"]), (&json!(0), &json!(code)));
    let mut bob = Guest::join(&server, &id, json!({"invite": code, "pseudo": "Bob"}));
    assert!(bob.joined["token"].is_string());
    turned_away(&server, &id, json!({"pseudo": "Cat"}), "room_full");
    spectator.socket.refused(json!({"event": "run"}), "not_allowed");
    bob.socket.refused(json!({"event": "run"}), "not_now");

    let Guest { joined, socket, .. } = first;
    drop(socket);
    let away = bob.socket.until("player_status");
    assert_eq!((&away["seat"], &away["connected"]), (&json!(0), &json!(false)));
    let mut ann = Guest::join(&server, &id, token_of(&joined));
    assert_eq!((&ann.joined["player_id"], ann.joined.get("token")), (&joined["player_id"], None));
    let once = json!({"event": "run", "id": "once"});
    assert_eq!(ann.socket.ask(once.clone()), ann.socket.ask(once));
    bob.run();

    assert!(spectator.sees(|race| race["status"] == "finished")["seed"].is_string());
    assert_eq!(server.get("/leaderboard?game_type=RACE").ok()["entries"][0]["pseudo"], "Bob");
    assert_verifies(&server, &id);
}

#[test]
fn a_command_may_name_its_turn_by_either_word() {
    let server = toys();
    let id = create(&server, "RACE", json!({"players": 1, "laps": 9}));
    let Guest { mut socket, .. } = Guest::named(&server, &id, "Ann");
    for (lap, word) in ["turn", "lap"].into_iter().enumerate() {
        socket.play(json!({"event": "run", word: lap}));
        socket.refused(json!({"event": "run", word: lap}), "stale");
        socket.refused(json!({"event": "run", word: "first"}), "bad_message");
    }
    // Another game's word means nothing here.
    socket.play(json!({"event": "run", "round": 77}));
}

#[test]
fn a_bad_request_for_a_room_or_a_match_is_told_the_cause() {
    let server = toys();
    let race = |options| json!({"game_type": "RACE", "options": options});
    for path in ["/rooms", "/matches"] {
        for (body, cause) in [
            (json!({}), "game_type"),
            (json!({"game_type": "CHESS"}), "ORGANISER, RACE"),
            (json!({"game_type": "RACE\0"}), "ORGANISER, RACE"),
            (race(json!([2])), "options"),
            (race(json!({"laps": -1})), "options: laps: invalid value"),
            (race(json!({"lapse": 1})), "unknown field `lapse`"),
            (race(json!({"players": 5})), "four lanes"),
        ] {
            let message = server.post(path, body.clone()).refused(422, "invalid_request");
            assert!(message.contains(cause), "{body} got {message}");
        }
    }
    let alone = server.post("/matches", race(json!({"players": 1})));
    assert!(alone.refused(422, "invalid_request").contains("two people or more"));
    assert_eq!(server.database().number("SELECT count(*) FROM rooms"), 0);
}

#[test]
fn a_bad_join_is_told_the_cause_and_stores_nobody() {
    let server = toys();
    let id = create(&server, "RACE", json!({}));
    for (join, code) in [
        (json!({"token": "unknown"}), "bad_token"),
        (json!({"seat_token": "unknown"}), "bad_token"),
        (json!({"invite": "unknown", "pseudo": "Ann"}), "bad_token"),
        (json!({"pseudo": "A"}), "pseudo_invalid"),
        (json!({"pseudo": 7}), "bad_message"),
    ] {
        turned_away(&server, &id, join, code);
    }
    for nowhere in ["nowhere", "%00"] {
        turned_away(&server, nowhere, json!({"pseudo": "Ann"}), "room_not_found");
    }
    let mut db = server.database();
    let nobody = || (db.number("SELECT count(*) FROM players") == 0).then_some(());
    eventually("whoever was made for a refused join is deleted", nobody);

    let path = format!("/rooms/{id}/ws");
    let mut socket = server.socket(&path);
    assert!(socket.refused(json!({"event": "run"}), "bad_message").contains("`join`"));
    socket.play(json!({"event": "join", "pseudo": "Ann"}));
    assert!(server.get(&path).refused(400, "bad_message").contains("WebSocket"));
}

#[test]
fn a_socket_that_never_joins_is_closed() {
    let server = Server::of(TOYS, &["--join-time", "0.1"]);
    let id = create(&server, "RACE", json!({}));
    assert!(server.socket(&format!("/rooms/{id}/ws")).until_closed().is_some());
}

#[test]
fn a_game_that_is_under_way_as_it_opens_keeps_its_record() {
    let server = toys();
    let id = create(&server, "RACE", json!({"players": 0}));
    let room = until_status(&server, &id, "finished");
    // The kit of a room that never started is deleted after a day, and its record with it.
    assert_eq!(room["started_at_ms"], room["created_at_ms"]);
    assert_verifies(&server, &id);
}
