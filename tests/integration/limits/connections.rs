use std::net::TcpStream;

use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

use super::{assert_reason, limited};
use crate::support::{Door, PATIENCE, Regular, Server, Socket, Wire, first_round, pick};

/// With default limits, and no proxy.
fn under(ulimit: &str) -> Server {
    rlimit::increase_nofile_limit(4096).unwrap();
    let mut server = Server::with(&["--rate-limits=on"]);
    server.restart_under(ulimit);
    server
}

#[cfg(target_os = "linux")]
#[test]
fn the_soft_limit_on_open_files_is_raised() {
    assert!(under("-S -n 256").metric("process_max_fds") >= 4096.0);
}

#[test]
fn six_classes_behind_one_address_sign_up_make_rooms_and_play() {
    let server = under("-n 1024");
    let arrive = |n: usize| {
        let token = server.player(&format!("Pupil {n}"))["token"].take();
        let room = server.post("/strategic/create_room", json!({"mode": "private"})).ok();
        (token, room["code"].as_str().unwrap().to_owned())
    };
    let sit_down = |token: &Value, code: &str| {
        let accept = [("Accept", "application/json")];
        let room = server.request("GET", &format!("/join/{code}"), &accept, "").ok();
        let (id, token) = (room["room_id"].as_str().unwrap(), token.as_str().unwrap());
        server.socket(&format!("/strategic/ws/{id}/Pupil/{token}"))
    };
    let pupils: Vec<_> = (0..6 * 30).map(arrive).collect();
    let pairs = pupils.chunks(2).flat_map(|pair| pair.iter().map(|it| sit_down(&it.0, &pair[0].1)));
    let mut sockets: Vec<_> = pairs.collect();
    for socket in &mut sockets {
        socket.until("round_start");
        socket.send(pick(socket));
    }
    sockets.iter_mut().for_each(|socket| drop(socket.until("round_result")));
}

#[test]
fn more_idle_connections_than_open_files_keep_out_no_player_and_no_health_check() {
    let server = under("-n 1024");
    let (_, mut people, ann, mut bob) = first_round(&server);
    let (game_id, mut managers) = Regular::ballgame(&server, json!({}));
    let mut away = managers[0].connect(&server.address).unwrap();
    drop(ann);
    assert_eq!(bob.until("player_status")["connected"], false);

    let mut idle: Vec<_> = (0..1100).map(|_| server.socket_io(json!({}))).collect();
    assert_eq!(idle[0].until_closed(), Some(1013));
    let _silent: Vec<_> = (0..1100).map(|_| Wire::send(&server, "GET /")).collect();

    server.get("/healthz").ok();
    let mut ann = people[0].connect(&server.address).unwrap();
    ann.play(pick(&ann));
    bob.play(pick(&bob));
    away.play(json!({"event": "start_game", "game_id": game_id}));
    assert!(!server.log().contains("Too many open files"));
    assert!(server.metric("rumpus_connections_displaced_total") > 1100.0);
}

#[test]
fn a_socket_that_joins_nothing_is_closed_and_one_that_has_joined_is_not() {
    let server = Server::with(&["--join-time=2"]);
    let (game_id, mut managers) = Regular::ballgame(&server, json!({}));
    let mut away = managers[0].connect(&server.address).unwrap();
    let mut refused = server.socket_io(json!({}));
    refused.refused(json!({"event": "join_game", "game_id": "none"}), "room_not_found");
    let mut unconnected = server.socket("/socket.io/?EIO=4&transport=websocket").raw;
    let mut idle = server.socket_io(json!({}));

    assert_eq!([refused.until_closed(), idle.until_closed()], [Some(1008); 2]);
    unconnected.read().unwrap();
    assert!(unconnected.read().unwrap().is_close());
    away.play(json!({"event": "start_game", "game_id": game_id}));
}

/// A spectator's socket through a proxy, and the first thing that it is told.
fn watch_from(server: &Server, address: &str, room: &str) -> (WebSocket<TcpStream>, Value) {
    let url = format!("ws://{}/strategic/watch/{room}", server.address);
    let mut request = url.into_client_request().unwrap();
    request.headers_mut().insert("X-Forwarded-For", address.parse().unwrap());
    let stream = TcpStream::connect(&server.address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    let (mut socket, _) = tungstenite::client(request, stream).unwrap();
    let Message::Text(text) = socket.read().unwrap() else { panic!("it was not text") };
    (socket, serde_json::from_str(&text).unwrap())
}

#[test]
fn each_address_behind_a_proxy_has_its_own_cap() {
    let server = limited(&["--max-address-connections=8"]);
    let (id, _, _ann, _bob) = first_round(&server);
    let watchers: Vec<_> = (0..7).map(|_| watch_from(&server, "192.0.2.1", &id)).collect();
    assert!(watchers[..6].iter().all(|(_, first)| first["event"] == "game_context"));
    assert_reason(&watchers[6].1, "rate_limited", "address_full");
    assert_eq!(watch_from(&server, "192.0.2.2", &id).1["event"], "game_context");
}

#[test]
fn a_full_address_still_lets_in_those_who_have_a_seat() {
    let server = limited(&["--max-address-connections=16"]);
    let (_, mut people, ann, mut bob) = first_round(&server);
    let (game_id, mut managers) = Regular::ballgame(&server, json!({}));
    let seat_token = managers[0].connect(&server.address).unwrap().heard[0]["seat_token"].clone();
    drop(ann);
    assert_eq!(bob.until("player_status")["connected"], false);

    let sit_alone = || {
        let (_, people) = Regular::card_table(&server, "strategic", json!({"mode": "private"}), 1);
        let Door::Cards { path } = &people[0].door else { unreachable!() };
        let mut socket = Socket::open(&server.address, path).unwrap();
        (socket.next(), socket)
    };
    let others: Vec<_> = (0..12).map(|_| sit_alone()).collect();
    assert_reason(&others[11].0, "rate_limited", "address_full");

    let mut ann = people[0].connect(&server.address).unwrap();
    ann.play(pick(&ann));
    let rejoin = json!({"event": "join_game", "game_id": game_id, "seat_token": seat_token});
    assert_eq!(server.socket_io(json!({})).play(rejoin)[0]["side"], "away");
}

#[cfg(target_os = "linux")]
#[test]
fn a_storm_of_connections_waits_in_the_backlog() {
    let server = Server::start();
    server.signal("STOP");
    let address = server.address.parse().unwrap();
    let connect = |_| TcpStream::connect_timeout(&address, PATIENCE / 20);
    let waiting: Result<Vec<_>, _> = (0..400).map(connect).collect();
    server.signal("CONT");
    waiting.expect("the backlog is too short");
    server.get("/healthz").ok();
}
