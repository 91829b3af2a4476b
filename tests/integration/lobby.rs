//! Everything around a game: codes, lists, ratings, devices, rematches and records.

use diesel::connection::SimpleConnection;
use serde_json::{Value, json};

use crate::support::{Regular, Reply, Server, Socket, pick};

const JSON: [(&str, &str); 1] = [("Accept", "application/json")];

fn as_player(server: &Server, player: &Value, method: &str, path: &str, body: Value) -> Reply {
    let authorization = format!("Bearer {}", player["token"].as_str().unwrap());
    server.request(method, path, &[("Authorization", &authorization)], &body.to_string())
}

fn me(server: &Server, player: &Value) -> Value {
    as_player(server, player, "GET", "/players/me", Value::Null).ok()
}

fn sit(server: &Server, room_id: &Value, player: &Value) -> Socket {
    let (id, token) = (room_id.as_str().unwrap(), player["token"].as_str().unwrap());
    let mut socket = server.socket(&format!("/strategic/ws/{id}/me/{token}"));
    socket.until("game_context");
    socket
}

fn new_room(server: &Server, options: Value) -> Value {
    server.post("/strategic/create_room", options).ok()["room_id"].take()
}

/// Seats these players and plays to the end; `leave` would end it sooner, but bars a rematch.
fn whole_game(server: &Server, room_id: &Value, players: &[&Value]) -> Vec<Socket> {
    let mut sockets: Vec<_> = players.iter().map(|player| sit(server, room_id, player)).collect();
    play_out(&mut sockets);
    sockets
}

fn play_out(sockets: &mut [Socket]) {
    for _ in 0..7 {
        let hands: Vec<_> = sockets.iter_mut().map(|socket| socket.until("round_start")).collect();
        for (socket, round) in sockets.iter_mut().zip(hands) {
            socket.send(json!({"event": "selected_card", "card_id": round["hand"][0]["card_id"]}));
        }
    }
    sockets.iter_mut().for_each(|socket| drop(socket.until("game_finish")));
}

fn rematch() -> Value {
    json!({"event": "rematch"})
}

#[test]
fn a_short_code_leads_to_its_room_however_it_is_typed_until_the_game_is_over() {
    let server = Server::start();
    let room = server.post("/strategic/create_room", json!({"mode": "private"})).ok();
    let (id, code) = (room["room_id"].as_str().unwrap(), room["code"].as_str().unwrap());
    assert_eq!(sit(&server, &room["room_id"], &server.player("Ann")).heard[0]["code"], code);
    assert!(server.socket(&format!("/strategic/watch/{id}")).next()["code"].is_null());

    let typed = format!("/join/{}-{}%20", code[..3].to_lowercase(), &code[3..]);
    let found = server.request("GET", &typed, &JSON, "").ok();
    assert_eq!((&found["room_id"], &found["game_type"]), (&room["room_id"], &json!("STRATEGIC")));
    assert!(found["path"].as_str().unwrap().starts_with(&format!("/play/strategic/{id}")));

    server.admin("POST", &format!("/admin/rooms/{id}/close")).ok();
    server.get(&typed).refused(404, "room_not_found");
}

#[test]
fn a_ballgames_code_is_an_invite_to_its_last_open_side_only() {
    let server = Server::start();
    let options = json!({"league_id": "sba", "home_name": "Owls", "away_name": "Foxes"});
    let game = server.post("/baseball/games", options).ok();
    let join = |invite: &Value| json!({"event": "join_game", "game_id": game["game_id"], "invite": invite});
    let mut friend = server.socket_io(json!({}));
    friend.refused(join(&game["code"]), "bad_token");
    let maker = server.socket_io(json!({})).play(join(&game["invites"]["home"]));
    assert!(!maker[0].to_string().contains(game["code"].as_str().unwrap()));
    assert_eq!(friend.play(join(&game["code"]))[0]["side"], "away");
    server.socket_io(json!({})).refused(join(&game["code"]), "bad_token");
}

#[test]
fn only_listed_games_that_are_being_played_are_offered_to_watch() {
    let server = Server::start();
    let ann = server.player("Ann");
    let _hidden = [
        json!({"mode": "tutorial"}),
        json!({"mode": "solo", "listed": false}),
        json!({"mode": "private"}),
    ]
    .map(|options| sit(&server, &new_room(&server, options), &ann));
    let id = new_room(&server, json!({"mode": "private", "listed": true}));
    let mut shown = [&ann, &server.player("Bob")].map(|player| sit(&server, &id, player));
    shown[0].until("game_start");

    let games = server.get("/games?lang=fr").ok()["games"].take();
    let [game] = &games.as_array().unwrap()[..] else { panic!("{games}") };
    assert_eq!((&game["room_id"], &game["players"][1]["pseudo"]), (&id, &json!("Bob")));
    assert_eq!(game["title"], server.get("/decks?lang=fr").ok()["decks"][0]["name"]);
    assert_eq!(server.get("/games?game_type=BASEBALL").ok()["games"], json!([]));
}

#[test]
fn ratings_move_between_people_only_and_show_in_a_players_history() {
    let server = Server::start();
    let [ann, bob] = ["Ann", "Bob"].map(|pseudo| server.player(pseudo));
    whole_game(&server, &new_room(&server, json!({"mode": "solo"})), &[&ann]);
    assert_eq!(me(&server, &ann)["ratings"][0]["rating"], 1000);

    let room = new_room(&server, json!({"mode": "private"}));
    let [mut first, mut second] = [&ann, &bob].map(|player| sit(&server, &room, player));
    for socket in [&mut first, &mut second] {
        socket.until("round_start");
        socket.play(pick(socket));
    }
    assert_eq!(me(&server, &bob)["games_in_progress"][0]["room_id"], room);
    first.play(json!({"event": "leave"}));
    second.until("game_finish");

    let board = server.get("/leaderboard?game_type=STRATEGIC").ok()["entries"].take();
    assert_eq!([&board[0]["pseudo"], &board[1]["pseudo"]], ["Bob", "Ann"]);
    assert!(board[0]["rating"].as_i64() > Some(1000) && board[1]["rating"].as_i64() < Some(1000));
    assert_eq!(
        server.get("/leaderboard?game_type=STRATEGIC&offset=1").ok()["entries"],
        json!([board[1]])
    );
    let history = me(&server, &ann);
    assert_eq!(history["games_in_progress"], json!([]));
    let past = &history["past_games"];
    assert_eq!([&past[0]["rating"], &past[1]["rating"]], [&board[1]["rating"], &json!(1000)]);
    assert_eq!([&past[0]["players"][0]["rank"], &past[0]["players"][1]["rank"]], [2, 1]);
}

#[test]
fn a_kill_as_a_game_finishes_enters_it_once_and_a_tutorial_never() {
    let mut server = Server::start();
    for (games, mode) in (1..=12).zip(["solo", "solo", "tutorial"].into_iter().cycle()) {
        let (_, mut people) = Regular::card_table(&server, "strategic", json!({"mode": mode}), 1);
        let mut socket = people[0].connect(&server.address).unwrap();
        // The game finishes one step after this, so the kill lands before, during or after that.
        people[0]
            .play(&mut socket, |event| event["event"] != "round_result" || event["round"] != 7);
        server.kill();
        server.revive();
        let mut socket = people[0].connect(&server.address).unwrap();
        people[0].play(&mut socket, |_| true);
        let board = server.get("/leaderboard?game_type=STRATEGIC").ok()["entries"].take();
        let entered: Vec<_> =
            board.as_array().unwrap().iter().map(|entry| &entry["games"]).collect();
        assert_eq!(entered, vec![1; games - games / 3]);
    }
}

#[test]
fn a_players_own_routes_need_their_token() {
    let server = Server::start();
    for (method, path) in [("GET", "me"), ("PATCH", "me"), ("DELETE", "me"), ("POST", "me/link")] {
        let path = format!("/players/{path}");
        server.request(method, &path, &[], r#"{"pseudo":"Eve"}"#).refused(401, "unauthorized");
        as_player(&server, &json!({"token": "guess"}), method, &path, json!({"pseudo": "Eve"}))
            .refused(401, "bad_token");
    }
}

#[test]
fn a_link_brings_a_player_to_another_device_once_and_not_after_it_expires() {
    let server = Server::start();
    let ann = server.player("Ann");
    let new_link = || as_player(&server, &ann, "POST", "/players/me/link", Value::Null).ok();
    let link = new_link();
    assert!(
        link["url"].as_str().unwrap().starts_with(&format!("http://{}/play/link#", server.address))
    );
    let phone = server.post("/players/link", link.clone()).ok();
    assert_ne!(phone["token"], ann["token"]);
    server.post("/players/link", link).refused(401, "bad_token");

    as_player(&server, &phone, "PATCH", "/players/me", json!({"pseudo": "Annie"})).ok();
    assert_eq!(
        (&me(&server, &ann)["pseudo"], &phone["player_id"]),
        (&json!("Annie"), &ann["player_id"])
    );

    let stale = new_link();
    server.database().batch_execute("UPDATE device_links SET expires_at_ms = 1").unwrap();
    server.post("/players/link", stale).refused(401, "bad_token");
}

#[test]
fn a_forgotten_player_is_gone_from_the_leaderboard_even_if_their_game_goes_on() {
    let server = Server::start();
    let [ann, bob] = ["Ann", "Bob"].map(|pseudo| server.player(pseudo));
    whole_game(&server, &new_room(&server, json!({"mode": "private"})), &[&ann, &bob]);
    let room = new_room(&server, json!({"mode": "private"}));
    let mut sockets = [&ann, &bob].map(|player| sit(&server, &room, player));

    assert_eq!(as_player(&server, &ann, "DELETE", "/players/me", Value::Null).status, 204);
    play_out(&mut sockets);

    as_player(&server, &ann, "GET", "/players/me", Value::Null).refused(401, "bad_token");
    let board = server.get("/leaderboard?game_type=STRATEGIC").ok()["entries"].take();
    assert_eq!((board.as_array().unwrap().len(), &board[0]["games"]), (1, &json!(2)));
}

#[test]
fn a_card_rematch_has_the_same_seats_and_bots_and_a_new_seed_whatever_crashes() {
    let mut server = Server::start();
    let players = ["Ann", "Bob"].map(|pseudo| server.player(pseudo));
    let room = new_room(&server, json!({"mode": "private", "max_players": 3}));
    let mut ann = sit(&server, &room, &players[0]);
    ann.refused(rematch(), "wrong_phase");
    ann.play(json!({"event": "add_bot", "level": "easy"}));
    let mut sockets = [ann, sit(&server, &room, &players[1])];
    play_out(&mut sockets);
    sockets[0].play(rematch());
    sockets[0].refused(rematch(), "already_acted");
    assert_eq!(sockets[1].until("rematch_offered")["player_id"], players[0]["player_id"]);

    server.kill();
    server.revive();
    let [mut ann, mut bob] = [0, 1].map(|who| sit(&server, &room, &players[who]));
    assert_eq!(bob.heard[0]["rematch_offers"], json!([players[0]["player_id"]]));
    assert!(bob.heard[0]["rematch_room_id"].is_null(), "it began without him");
    bob.play(rematch());
    let next = ann.until("room_moved")["room_id"].take();
    assert_eq!(bob.until("room_moved")["room_id"], next);
    assert_eq!(sit(&server, &room, &players[0]).heard[0]["rematch_room_id"], next);

    let mut again = [1, 0].map(|who| sit(&server, &next, &players[who]));
    assert_ne!(again[0].heard[0]["seed_hash"], bob.heard[0]["seed_hash"]);
    let seats = |players: &Value| -> Vec<_> {
        players
            .as_array()
            .unwrap()
            .iter()
            .map(|p| (p["player_id"].clone(), p["bot_level"].clone()))
            .collect()
    };
    assert_eq!(seats(&again[0].until("game_start")["players"]), seats(&bob.heard[0]["players"]));
    play_out(&mut again);
    assert!(verify(&server, &record(&server, &room)).is_ok());
}

#[test]
fn a_rematch_does_not_wait_for_somebody_who_has_gone() {
    let server = Server::with(&["--reconnect-time", "0.2"]);
    let players = ["Ann", "Bob", "Cyd"].map(|pseudo| server.player(pseudo));
    let room = new_room(&server, json!({"mode": "private", "max_players": 3}));
    let mut sockets = whole_game(&server, &room, &players.each_ref());
    sockets[1].play(rematch());
    sockets[2].play(rematch());
    sockets.remove(0);
    let next = sockets[0].until("room_moved")["room_id"].take();
    whole_game(&server, &next, &[&players[1], &players[2]]);
}

#[test]
fn a_baseball_rematch_gives_each_manager_a_token_for_his_own_side() {
    let server = Server::start();
    let (id, mut managers) = Regular::ballgame(&server, json!({}));
    let mut sockets = [0, 1].map(|side| managers[side].connect(&server.address).unwrap());
    sockets[0].play(json!({"event": "concede", "game_id": id}));
    sockets
        .iter_mut()
        .for_each(|socket| drop(socket.play(json!({"event": "rematch", "game_id": id}))));
    let moved = sockets.each_mut().map(|socket| socket.until("room_moved"));
    let game_id = &moved[0]["room_id"];
    // The home manager comes with the last game's token, as he would had he missed the message.
    let tokens = [moved[0]["seat_token"].clone(), sockets[1].heard[0]["seat_token"].clone()];
    for ((socket, token), side) in sockets.iter_mut().zip(tokens).zip(["away", "home"]) {
        let events =
            socket.play(json!({"event": "join_game", "game_id": game_id, "seat_token": token}));
        assert_eq!(events.last().unwrap()["side"], side);
        socket.play(json!({"event": "start_game", "game_id": game_id}));
    }
    assert_eq!(sockets[0].until("awaiting")["game_id"], *game_id);
}

fn record(server: &Server, room_id: &Value) -> Value {
    server.get(&format!("/rooms/{}/record", room_id.as_str().unwrap())).ok()
}

/// What `rumpus verify` said, on success or failure.
fn verify(server: &Server, record: &Value) -> Result<String, String> {
    // Saved as JavaScript would save it, with 44 for 44.0.
    let text = format!("{record:#}").replace(".0,\n", ",\n").replace(".0\n", "\n");
    std::fs::write(server.file("record.json"), text).unwrap();
    let output = server.cli(&["verify", "record.json"]);
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    if output.status.success() { Ok(said) } else { Err(said) }
}

#[test]
fn verify_rejects_a_record_whose_seed_command_roll_or_result_was_altered() {
    let server = Server::start();
    let cards = new_room(&server, json!({"mode": "solo"}));
    whole_game(&server, &cards, &[&server.player("Ann")]);
    let (ballgame, mut managers) =
        Regular::ballgame(&server, json!({"home_team_is_ai": true, "innings": 3}));
    let mut socket = managers[0].connect(&server.address).unwrap();
    managers[0].play(&mut socket, |_| true);

    let alterations = [
        (record(&server, &cards), "card_id", json!(0)),
        (record(&server, &json!(ballgame)), "outcome", json!("triple")),
    ];
    for (record, field, other_value) in alterations {
        assert!(verify(&server, &record).unwrap().contains("the result agree"));
        let altered = |pointer: &str, value: Value| {
            let mut record = record.clone();
            assert_ne!(record.pointer(pointer).unwrap(), &value);
            *record.pointer_mut(pointer).unwrap() = value;
            record
        };
        let rejection =
            |pointer: &str, value| verify(&server, &altered(pointer, value)).unwrap_err();
        let first = |tail: &str| {
            (0..)
                .map(|n| format!("/steps/{n}/{tail}"))
                .find(|p| record.pointer(p).is_some())
                .unwrap()
        };
        assert!(rejection("/seed", json!("00".repeat(32))).contains("hash"));
        let face = first("rolls/0/1");
        let other_face = json!(if record.pointer(&face).unwrap() == 1 { 2 } else { 1 });
        assert!(rejection(&face, other_face.clone()).contains("rolls"));
        rejection(&first(&format!("input/command/command/{field}")), other_value);
        assert!(rejection("/steps/0/at_ms", json!(1)).contains("steps_hash"));
        assert!(rejection("/result/reason", json!("closed")).contains("result"));

        let mut older = altered("/rules_version", json!(0));
        assert!(verify(&server, &older).unwrap().contains("No more was checked"));
        *older.pointer_mut(&face).unwrap() = other_face;
        verify(&server, &older).unwrap_err();
    }
}

#[test]
fn a_game_that_a_player_has_left_is_not_among_theirs_in_progress() {
    let server = Server::start();
    let players = ["Ann", "Bob", "Cyd"].map(|pseudo| server.player(pseudo));
    let room = new_room(&server, json!({"mode": "private", "max_players": 3}));
    let mut sockets = players.each_ref().map(|player| sit(&server, &room, player));
    sockets[0].until("game_start");
    sockets[0].play(json!({"event": "leave"}));
    assert_eq!(me(&server, &players[0])["games_in_progress"], json!([]));
    assert_eq!(me(&server, &players[1])["games_in_progress"][0]["players"][0]["has_left"], true);
}

#[test]
fn an_abusive_team_name_keeps_a_game_off_the_public_list() {
    // Slow enough that neither game ends.
    let server = Server::with(&["--pace", "100"]);
    let _listeners = ["Owls", "Sale connard"].map(|name| {
        let (id, _) = Regular::ballgame(&server, json!({"auto_mode": true, "home_name": name}));
        let mut socket = server.socket_io(json!({}));
        socket.play(json!({"event": "join_game", "game_id": id}));
        socket.until_one(|event| event["status"] == "active");
        socket
    });
    let games = server.get("/games").ok()["games"].take();
    let [game] = &games.as_array().unwrap()[..] else { panic!("{games}") };
    assert!(game["title"].as_str().unwrap().ends_with("Owls"));
}
