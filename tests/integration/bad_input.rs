//! Bad input gets its error or its closed socket, and changes nothing.

use serde_json::{Value, json};
use tungstenite::Message;
use tungstenite::protocol::frame::Frame;
use tungstenite::protocol::frame::coding::{Data, OpCode};

use crate::support::{Regular, Server, Socket, first_round, pick};

fn seq(server: &Server, id: &str) -> Value {
    server.admin("GET", &format!("/admin/rooms/{id}")).ok()["seq"].take()
}

#[test]
fn a_malformed_or_misplaced_command_gets_an_error_and_the_socket_stays_open() {
    let server = Server::start();
    let (id, _, mut ann, _bob) = first_round(&server);
    let before = seq(&server, &id);
    let (long_id, deep) = (json!({"event": "leave", "id": "x".repeat(129)}), "[".repeat(10_000));
    for (text, code) in [
        ("", "bad_message"),
        ("not JSON", "bad_message"),
        ("null", "bad_message"),
        (r#"["leave"]"#, "bad_message"),
        (r#"{"event":"leave"} and more"#, "bad_message"),
        (r#"{"event":"leave","event":"leave"}"#, "bad_message"),
        (&format!(r#"{{"event":"leave","x":{deep}"#), "bad_message"),
        ("{}", "bad_message"),
        (r#"{"event":7}"#, "bad_message"),
        (r#"{"event":"leave","id":7}"#, "bad_message"),
        (&long_id.to_string(), "bad_message"),
        (r#"{"event":"selected_card"}"#, "bad_message"),
        (r#"{"event":"selected_card","card_id":"ace"}"#, "bad_message"),
        (r#"{"event":"event_card","type":"event_card"}"#, "bad_message"),
        (r#"{"event":"dance"}"#, "unknown_event"),
        (r#"{"event":"roll_dice"}"#, "unknown_event"),
        (r#"{"event":"leave","game_id":"another"}"#, "not_allowed"),
        (r#"{"event":"start_now"}"#, "wrong_phase"),
        (r#"{"event":"leave","round":2}"#, "stale"),
    ] {
        ann.send_text(text);
        let error = ann.next();
        assert_eq!((&error["event"], &error["code"]), (&json!("error"), &json!(code)), "{text}");
    }
    ann.raw.send(Message::binary(vec![1, 2, 3])).unwrap();
    assert_eq!(ann.next()["code"], "bad_message");
    assert!(ann.refused(json!({"event": "selected_card"}), "bad_message").contains("card_id"));

    let mut spectator = server.socket(&format!("/strategic/watch/{id}"));
    spectator.refused(pick(&ann), "not_allowed");
    assert_eq!(seq(&server, &id), before);
    ann.play(pick(&ann));
}

#[test]
fn baseball_refuses_the_wrong_seat_phase_or_game() {
    let server = Server::start();
    let (other_id, _) = Regular::ballgame(&server, json!({}));
    let (card_room, ..) = first_round(&server);
    let (id, mut managers) = Regular::ballgame(&server, json!({}));
    let [mut away, mut home] = [0, 1].map(|side| managers[side].connect(&server.address).unwrap());
    let command = |event: &str| json!({"event": event, "game_id": id});
    away.refused(command("roll_dice"), "wrong_phase");
    away.play(command("start_game"));
    home.play(command("start_game"));
    away.until("awaiting");
    let before = seq(&server, &id);

    home.refused(command("roll_dice"), "not_allowed");
    away.refused(command("selected_card"), "unknown_event");
    away.refused(json!({"event": "roll_dice"}), "bad_message");
    away.refused(json!({"event": "roll_dice", "game_id": other_id}), "not_allowed");
    away.refused(json!({"event": "roll_dice", "game_id": id, "play_number": 9}), "stale");
    away.refused(
        json!({"event": "submit_manual_outcome", "game_id": id, "outcome": "walk"}),
        "wrong_phase",
    );
    away.refused(json!({"event": "join_game", "game_id": card_room}), "room_not_found");
    away.refused(json!({"event": "join_game", "game_id": id, "seat_token": "guess"}), "bad_token");
    for packet in ["42[7]", r#"42["roll_dice",7]"#] {
        away.send_text(packet);
        assert_eq!(away.until("error")["code"], "bad_message", "{packet}");
    }
    let mut spectator = server.socket_io(json!({}));
    spectator.play(command("join_game"));
    spectator.refused(command("roll_dice"), "not_allowed");

    assert_eq!(seq(&server, &id), before);
    away.play(command("roll_dice"));
}

fn send_in_fragments(socket: &mut Socket, text: &str, size: usize) {
    let chunks = text.as_bytes().chunks(size);
    let last = chunks.len() - 1;
    for (number, chunk) in chunks.enumerate() {
        let kind = OpCode::Data(if number == 0 { Data::Text } else { Data::Continue });
        socket
            .raw
            .send(Message::Frame(Frame::message(chunk.to_vec(), kind, number == last)))
            .unwrap();
    }
}

#[test]
fn a_message_past_the_size_limit_closes_the_socket_with_1009() {
    let server = Server::start();
    let (id, mut people, mut ann, mut bob) = first_round(&server);
    let before = seq(&server, &id);
    let padded = |text: &str, size: usize| format!("{text}{}", " ".repeat(size - text.len()));
    let (ping, leave) = (r#"{"event":"ping"}"#, r#"{"event":"leave"}"#);

    ann.send_text(&padded(ping, 16_384));
    ann.until("pong");
    send_in_fragments(&mut bob, &padded(ping, 16_384), 1_000);
    bob.until("pong");

    ann.send_text(&padded(leave, 16_385));
    assert_eq!(ann.until_closed(), Some(1009));
    send_in_fragments(&mut bob, &padded(leave, 16_385), 1_000);
    assert_eq!(bob.until_closed(), Some(1009));
    for mut socket in [people[0].connect(&server.address).unwrap(), server.socket_io(json!({}))] {
        socket.send_text(&padded(leave, 8 << 20));
        assert_eq!(socket.until_closed(), Some(1009));
    }
    assert_eq!(seq(&server, &id), before);
}

#[test]
fn text_that_is_not_utf8_closes_the_socket_with_1007() {
    let server = Server::start();
    let (_, _, mut ann, mut bob) = first_round(&server);
    let frame = |bytes: &[u8], kind, is_last| {
        Message::Frame(Frame::message(bytes.to_vec(), OpCode::Data(kind), is_last))
    };
    send_in_fragments(&mut bob, r#"{"event":"ping","a character in two frames":"é"}"#, 1);
    bob.until("pong");
    bob.raw.send(frame(b"{\xc3", Data::Text, false)).unwrap();
    bob.raw.send(frame(b"}", Data::Continue, true)).unwrap();
    assert_eq!(bob.until_closed(), Some(1007));
    for socket in [&mut ann, &mut server.socket_io(json!({}))] {
        socket.raw.send(frame(b"\xff", Data::Text, true)).unwrap();
        assert_eq!(socket.until_closed(), Some(1007));
    }
}

#[test]
fn a_burst_is_rate_limited_and_a_lasting_flood_closes_the_socket_with_1008() {
    let server = Server::with(&["--rate-limits", "on", "--command-rate", "1"]);
    let (id, _, mut ann, mut bob) = first_round(&server);
    let before = seq(&server, &id);
    let answers: Vec<_> = (0..200).map(|_| ann.ask(json!({"event": "start_now"}))).collect();
    assert!(answers[..60].iter().all(|answer| answer["code"] == "wrong_phase"));
    assert!(answers[60..].iter().any(|answer| answer["code"] == "rate_limited"));

    for socket in [&mut ann, &mut server.socket_io(json!({}))] {
        (0..5_000).for_each(|_| socket.send(json!({"event": "start_now"})));
        assert_eq!(socket.until_closed(), Some(1008));
    }
    assert_eq!(seq(&server, &id), before);
    bob.play(pick(&bob));
}

#[test]
fn a_client_that_never_reads_is_dropped_with_1008_and_holds_nobody_up() {
    let server = Server::start();
    let (_, _, mut ann, mut bob) = first_round(&server);
    // An error quotes an unknown type, so each of these is answered at length: 48 MB in all, which
    // is more than the kernel's buffers and the server's queue can hold.
    let nonsense = json!({"event": "event_card", "type": "x".repeat(16_000)});
    (0..3_000).for_each(|_| ann.send(nonsense.clone()));
    assert_eq!(bob.until("player_status")["connected"], false);
    bob.play(pick(&bob));
    assert_eq!(ann.until_closed(), Some(1008));
}

#[test]
fn a_room_takes_only_so_many_spectators() {
    let server = Server::with(&["--max-spectators", "1"]);
    let (id, ..) = first_round(&server);
    let mut first = server.socket(&format!("/strategic/watch/{id}"));
    first.until("game_context");
    assert_eq!(server.socket(&format!("/strategic/watch/{id}")).next()["code"], "room_full");
}

#[test]
fn a_bad_body_is_refused_with_its_cause() {
    let server = Server::start();
    let post = |body: &str| server.request("POST", "/players", &[], body);
    post("{").refused(400, "bad_message");
    assert!(post("{}").refused(422, "invalid_request").contains("pseudo"));
    assert!(post(r#"{"pseudo":7}"#).refused(422, "invalid_request").contains("pseudo"));
    post(r#"{"pseudo":"A"}"#).refused(422, "pseudo_invalid");
    assert!(post(&" ".repeat(65_537)).refused(413, "too_large").contains("65536"));
    assert!(
        server
            .get("/leaderboard?game_type=CHESS")
            .refused(422, "invalid_request")
            .contains("BASEBALL")
    );
    server.get("/leaderboard?game_type=BASEBALL&limit=many").refused(422, "invalid_request");
    server.get("/strategic/watch/any").refused(400, "bad_message");
}

#[test]
fn a_refusal_that_a_page_can_meet_has_a_reason_and_its_values() {
    let server = Server::start();
    let post = |body: &str| server.request("POST", "/players", &[], body);
    let too_large = post(&" ".repeat(65_537));
    assert_eq!(too_large.body["values"], json!({"most_bytes": 65_536}));
    for (reply, reason) in [
        (too_large, "body_too_large"),
        (post(r#"{"pseudo":7}"#), "bad_field"),
        (server.get("/games?limit=-1"), "bad_query"),
        (server.get("/games?game_type=CHESS"), "no_such_game_type"),
        (server.get("/baseball/teams/first"), "bad_id_in_path"),
        (server.get("/nowhere"), "no_such_route"),
        (server.get("/players/me"), "player_token_needed"),
    ] {
        assert_eq!(reply.body["reason"], reason);
    }
}

#[test]
fn new_players_are_limited_by_address_and_only_a_trusted_proxy_can_name_another() {
    let create = |server: &Server, forwarded_for: &str| {
        let headers = [("X-Forwarded-For", forwarded_for)];
        server.request("POST", "/players", &headers, r#"{"pseudo":"Ada"}"#).status
    };
    let limited = ["--rate-limits", "on", "--creation-rate", "1"];
    let direct = Server::with(&limited);
    assert_eq!([create(&direct, "192.0.2.1"), create(&direct, "192.0.2.2")], [200, 429]);
    let proxied = Server::with(&[&limited[..], &["--trusted-proxies", "127.0.0.0/8"]].concat());
    let clients = ["192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.2"];
    assert_eq!(clients.map(|client| create(&proxied, client)), [200, 200, 429]);
}
