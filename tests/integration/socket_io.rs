//! Socket.IO on the wire, and claiming a baseball seat over it. `e2e/` has the stock client.

use serde_json::{Value, json};
use tungstenite::Message;

use crate::support::{Server, Socket, Wire};

/// A polling connection's path, once it has connected.
fn polling(server: &Server) -> String {
    let open = server.get("/socket.io/?EIO=4&transport=polling").ok();
    let open: Value = serde_json::from_str(&open.as_str().unwrap()[1..]).unwrap();
    assert_eq!((&open["upgrades"], &open["maxPayload"]), (&json!(["websocket"]), &json!(16_384)));
    let path = format!("/socket.io/?EIO=4&transport=polling&sid={}", open["sid"].as_str().unwrap());
    server.request("POST", &path, &[], "40").ok();
    assert!(server.get(&path).ok().as_str().unwrap().starts_with("40{"));
    path
}

#[test]
fn a_request_outside_the_protocol_gets_the_protocols_own_refusal() {
    let server = Server::start();
    for (method, query, code) in [
        ("GET", "EIO=4&transport=pigeon", 0),
        ("GET", "EIO=4&transport=polling&sid=none", 1),
        ("POST", "EIO=4&transport=polling", 2),
        ("PUT", "EIO=4&transport=polling", 2),
        ("GET", "EIO=4&transport=websocket", 3),
        ("GET", "EIO=3&transport=polling", 5),
    ] {
        let reply = server.request(method, &format!("/socket.io/?{query}"), &[], "");
        assert_eq!((reply.status, &reply.body["code"]), (400, &json!(code)), "{query}");
    }
}

#[test]
fn a_polling_body_past_the_limit_ends_the_connection() {
    let server = Server::start();
    let path = polling(&server);
    assert_eq!(server.request("POST", &path, &[], &"6".repeat(16_385)).status, 413);
    let after = server.get(&path);
    assert!(after.status == 400 || after.body == 1, "{after:?}");
}

#[test]
fn what_is_said_during_an_upgrade_arrives_once_after_it() {
    let server = Server::start();
    let path = polling(&server);
    let mut socket = server.socket(&path.replace("polling", "websocket")).raw;
    socket.send(Message::text("2probe")).unwrap();
    assert_eq!(socket.read().unwrap().to_text().unwrap(), "3probe");
    assert_eq!(server.get(&path).ok(), 6, "a poll is let go, so that the client can switch");
    let second_socket = || server.socket(&path.replace("polling", "websocket")).until_closed();
    assert_eq!(second_socket(), Some(1002));

    server.request("POST", &path, &[], "42[\"ping\"]\u{1e}427[\"dance\"]").ok();
    socket.send(Message::text("5")).unwrap();
    for start in [r#"42["pong""#, r#"42["error""#, r#"437[{"event":"error""#] {
        let packet = socket.read().unwrap();
        assert!(packet.to_text().unwrap().starts_with(start), "{packet}");
    }
    assert_eq!(server.get(&path).status, 400);
    assert_eq!(second_socket(), Some(1002));
    socket.send(Message::text(r#"42["ping"]"#)).unwrap();
    assert!(socket.read().unwrap().to_text().unwrap().starts_with(r#"42["pong""#));
}

#[test]
fn the_last_poll_gets_a_noop_whether_it_comes_before_the_clients_close_or_after() {
    let server = Server::start();
    for is_first in [true, false] {
        let path = polling(&server);
        let poll = || Wire::ask(&server, &format!("GET {path}"), &[]);
        let held = is_first.then(poll);
        server.request("POST", &path, &[], "1").ok();
        assert_eq!(held.unwrap_or_else(poll).until_closed().body(), "6");
        assert_eq!(server.get(&path).status, 400);
    }
}

#[test]
fn a_malformed_packet_ends_the_connection() {
    let server = Server::start();
    for packet in ["abc", "4abc", "42{}", "42[]", "42not JSON", r#"42abc["ping"]"#] {
        let mut socket = server.socket_io(json!({}));
        socket.send_text(packet);
        assert_eq!(socket.until_closed(), Some(1002), "{packet}");
        let path = polling(&server);
        assert_eq!(server.request("POST", &path, &[], packet).status, 400, "{packet}");
        assert_eq!(server.get(&path).status, 400, "{packet}");
    }
}

/// Sends a packet, and reads on to one that begins so. Gives the rest of that.
fn exchange(socket: &mut Socket, packet: &str, start: &str) -> String {
    socket.send_text(packet);
    // A ping comes only after a long silence.
    let packets = std::iter::repeat_with(|| socket.raw.read().unwrap().into_text().unwrap());
    let answer = packets.take_while(|text| *text != "2").find(|text| text.starts_with(start));
    answer.unwrap_or_else(|| panic!("{packet} had no answer"))[start.len()..].to_owned()
}

#[test]
fn every_callback_is_answered() {
    let server = Server::start();
    let mut socket = server.socket_io(json!({}));
    for (packet, event) in [
        (r#"427["ping"]"#, "pong"),
        (r#"427["dance"]"#, "error"),
        (r#"427["join_game",3]"#, "error"),
        ("427[12]", "error"),
        (r#"451-7["ping",{"_placeholder":true,"num":0}]"#, "error"),
    ] {
        let answer: Value = exchange(&mut socket, packet, "437").parse().unwrap();
        assert_eq!(answer[0]["event"], event, "{packet}");
    }
}

#[test]
fn a_client_that_disconnects_leaves_its_games_and_may_connect_again() {
    let server = Server::start();
    let (join, invite) = new_game(&server);
    let [mut home, mut spectator] = [(); 2].map(|()| server.socket_io(json!({})));
    home.play(with(&join, json!({"invite": invite})));
    spectator.play(join.clone());
    home.send_text("41");
    assert_eq!(spectator.until("player_status")["connected"], false);
    exchange(&mut home, "40", "40{");
    home.refused(with(&join, json!({"event": "start_game"})), "not_allowed");
}

fn new_game(server: &Server) -> (Value, Value) {
    let team = &server.get("/baseball/teams?season=2025").ok()["teams"][0]["team_id"];
    let options = json!({"league_id": "pd", "home_team_id": team, "away_team_id": team});
    let game = server.post("/baseball/games", options).ok();
    (json!({"event": "join_game", "game_id": game["game_id"]}), game["invites"]["home"].clone())
}

fn with(command: &Value, fields: Value) -> Value {
    let mut command = command.clone();
    command.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    command
}

#[test]
fn an_invite_claims_a_seat_once_and_a_repeat_gets_the_same_token() {
    let mut server = Server::start();
    let (join, invite) = new_game(&server);
    let claim = with(&join, json!({"invite": invite, "id": "mine"}));
    let snapshot = server.socket_io(json!({})).play(claim.clone()).remove(0);
    assert_eq!(snapshot["side"], "home");

    server.kill();
    server.revive();
    let mut first = server.socket_io(json!({}));
    assert_eq!(first.play(claim)[0]["seat_token"], snapshot["seat_token"]);
    let mut second = server.socket_io(json!({}));
    second.refused(with(&join, json!({"invite": invite})), "bad_token");

    let rejoined =
        second.play(with(&join, json!({"seat_token": snapshot["seat_token"]}))).remove(0);
    assert_eq!((&rejoined["side"], &rejoined["seat_token"]), (&json!("home"), &Value::Null));
    let replaced = first.until("error");
    assert_eq!((&replaced["code"], &replaced["game_id"]), (&json!("replaced"), &join["game_id"]));
    first.refused(with(&join, json!({"event": "start_game"})), "not_allowed");
}

#[test]
fn the_player_in_auth_finds_their_seat_and_anyone_else_watches() {
    let server = Server::start();
    let (join, invite) = new_game(&server);
    let [ada, eve] = ["Ada", "Eve"].map(|pseudo| json!({"token": server.player(pseudo)["token"]}));
    server.socket_io(ada.clone()).play(with(&join, json!({"invite": invite})));
    assert_eq!(server.socket_io(ada).play(join.clone())[0]["side"], "home");
    assert_eq!(server.socket_io(eve).play(join.clone())[0]["side"], Value::Null);
    server.socket_io(json!({"token": "guess"})).refused(join, "bad_token");
}

#[test]
fn one_connection_follows_two_games_and_need_not_wait_for_a_join() {
    let server = Server::start();
    let mut socket = server.socket_io(json!({}));
    let games = [new_game(&server), new_game(&server)];
    for (join, invite) in &games {
        socket.send(with(join, json!({"invite": invite})));
        socket.send(with(join, json!({"event": "start_game", "id": "ready"})));
    }
    let acked = [socket.until("ack")["game_id"].take(), socket.until("ack")["game_id"].take()];
    assert!(games.iter().all(|(join, _)| acked.contains(&join["game_id"])));
    assert!(
        socket.heard.iter().all(|event| event["game_id"].is_string() && event["event"] != "error")
    );
}
