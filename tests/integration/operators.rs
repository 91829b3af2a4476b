//! Listing, showing, restarting and closing rooms, and rooms that sleep, expire or lose their database.

use diesel::connection::SimpleConnection;
use serde_json::{Value, json};

use crate::support::{Regular, Server, eventually, first_round, pick};

#[track_caller]
fn operate(server: &Server, arguments: &[&str]) -> String {
    let output = server.cli(&[&["rooms"], arguments].concat());
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn listed(server: &Server, id: &str) -> Value {
    let rooms = server.admin("GET", "/admin/rooms?all=true").ok()["rooms"].take();
    rooms.as_array().unwrap().iter().find(|room| room["room_id"] == id).unwrap().clone()
}

#[test]
fn the_operators_routes_need_the_token() {
    let server = Server::start();
    let (id, ..) = first_round(&server);
    for (method, path) in
        [("GET", ""), ("GET", "/ID"), ("POST", "/ID/restart"), ("POST", "/ID/close")]
    {
        let path = format!("/admin/rooms{}", path.replace("ID", &id));
        server.request(method, &path, &[], "").refused(401, "unauthorized");
        server
            .request(method, &path, &[("Authorization", "Bearer no")], "")
            .refused(401, "unauthorized");
    }
    let refused = server.cli(&["rooms", "list", "--admin-token", "no"]);
    assert!(
        !refused.status.success()
            && String::from_utf8_lossy(&refused.stderr).contains("admin token")
    );
    server.admin("POST", "/admin/rooms/none/restart").refused(404, "room_not_found");
    assert_eq!(
        (&listed(&server, &id)["status"], &listed(&server, &id)["restarts"]),
        (&json!("active"), &json!(0))
    );
}

#[test]
fn the_command_line_finds_its_server_and_shows_what_a_room_waits_for() {
    let server = Server::start();
    let (id, _, mut ann, _bob) = first_round(&server);
    ann.play(pick(&ann));
    let list = operate(&server, &["list"]);
    assert!(list.lines().any(|line| line.starts_with(&id) && line.contains("STRATEGIC")), "{list}");
    let text = operate(&server, &["show", &id]);
    assert!(text.contains("\"Ann\", connected") && text.contains("selected_card"), "{text}");
    let room: Value = serde_json::from_str(&operate(&server, &["show", &id, "--json"])).unwrap();
    assert_eq!(
        (&room["live"]["phase"], &room["live"]["waiting_for"]),
        (&json!("game_time"), &json!([1]))
    );
}

#[test]
fn a_rooms_short_code_or_its_link_will_do_for_its_id() {
    let server = Server::start();
    let room = server.post("/strategic/create_room", json!({"mode": "private"})).ok();
    let (id, code) = (room["room_id"].as_str().unwrap(), room["code"].as_str().unwrap());
    for link in [format!("/join/{code}"), format!("/play/strategic/{id}#invite={code}")] {
        let shown = operate(&server, &["show", &format!("https://example.org{link}")]);
        assert!(shown.contains(id) && shown.contains(code), "{link}: {shown}");
    }
    for action in ["restart", "close"] {
        assert!(operate(&server, &[action, &code.to_lowercase()]).contains(id), "{action}");
    }
    server.admin("GET", &format!("/admin/rooms/{code}")).refused(404, "room_not_found");
}

#[test]
fn a_restart_keeps_the_sockets_and_the_moves_and_disturbs_no_neighbour() {
    let server = Server::start();
    let (id, _, mut ann, mut bob) = first_round(&server);
    let (_, _, mut neighbour, _other) = first_round(&server);
    let command = pick(&ann);
    let ack = ann.ask(command.clone());

    assert!(operate(&server, &["restart", &id]).contains("Restarts    1"));

    let snapshot = ann.next();
    assert_eq!(
        (&snapshot["selected_card_id"], &snapshot["seq"]),
        (&command["card_id"], &ack["seq"])
    );
    assert_eq!(ann.ask(command), ack);
    bob.until("game_context");
    bob.play(pick(&bob));
    assert_eq!(ann.until("round_result")["round"], 1);
    let events = neighbour.play(pick(&neighbour));
    assert_eq!(events.iter().map(|event| &event["event"]).collect::<Vec<_>>(), ["card_selected"]);
}

#[test]
fn a_restarted_rooms_clock_runs_again() {
    let server = Server::with(&["--select-time", "0.5"]);
    let (id, _, mut ann, _bob) = first_round(&server);
    server.admin("POST", &format!("/admin/rooms/{id}/restart")).ok();
    assert_eq!(ann.until("game_context")["clock_held"], false);
    ann.until("round_result");
}

#[test]
fn a_restart_keeps_a_pending_roll() {
    let server = Server::start();
    let (id, mut managers) = Regular::ballgame(&server, json!({"home_team_is_ai": true}));
    let mut socket = managers[0].connect(&server.address).unwrap();
    managers[0].play(&mut socket, |event| event["event"] != "dice_rolled");
    let dice = socket.heard.last().unwrap().clone();
    server.admin("POST", &format!("/admin/rooms/{id}/restart")).ok();
    let snapshot = socket.until("game_state");
    for die in ["d6_one", "d6_two_total", "chaos_d20"] {
        assert_eq!(snapshot["pending_roll"][die], dice[die]);
    }
    socket.play(json!({"event": "submit_manual_outcome", "game_id": id, "outcome": "walk"}));
}

#[test]
fn closing_tells_the_players_and_ranks_nobody() {
    let server = Server::start();
    let (id, _, mut ann, _bob) = first_round(&server);
    server.get(&format!("/rooms/{id}/record")).refused(409, "game_in_progress");
    assert!(operate(&server, &["close", &id]).contains("finished"));
    assert_eq!(ann.until("game_finish")["reason"], "closed");
    assert_eq!(server.get("/leaderboard?game_type=STRATEGIC").ok()["entries"], json!([]));
    assert_eq!(operate(&server, &["list"]), "No rooms.\n");
    operate(&server, &["close", &id]);
}

#[test]
fn a_room_whose_state_will_not_load_is_quarantined_across_restarts_and_can_be_closed() {
    let mut server = Server::start();
    let (id, _, mut ann, _bob) = first_round(&server);
    server.database().batch_execute("UPDATE room_heads SET state = substr(state, 1, 1)").unwrap();
    let why =
        server.admin("POST", &format!("/admin/rooms/{id}/restart")).refused(503, "unavailable");
    assert!(why.contains("reading the state"), "{why}");
    ann.until_one(|event| event["status"] == "quarantined");

    server.kill();
    server.revive();
    assert_eq!(server.socket(&format!("/strategic/watch/{id}")).next()["code"], "unavailable");
    assert_eq!(listed(&server, &id)["status"], "quarantined");

    assert!(operate(&server, &["close", &id]).contains("finished"));
    assert_eq!(server.socket(&format!("/strategic/watch/{id}")).next()["reason"], "closed");
    assert!(server.get(&format!("/rooms/{id}/record")).ok()["result"].is_null());
}

#[test]
fn a_room_with_nobody_in_it_leaves_memory_and_wakes_as_it_was() {
    let server = Server::start();
    let (id, mut people, mut ann, bob) = first_round(&server);
    let command = pick(&ann);
    ann.play(command.clone());
    assert_eq!(listed(&server, &id)["awake"], true);
    drop((ann, bob));
    eventually("it sleeps", || (listed(&server, &id)["awake"] == false).then_some(()));
    assert_eq!(
        people[0].connect(&server.address).unwrap().heard[0]["selected_card_id"],
        command["card_id"]
    );
}

#[test]
fn a_room_left_alone_for_too_long_expires_but_one_with_players_does_not() {
    let server = Server::with(&["--sweep-interval", "0.05"]);
    let (busy, _, mut ann, _bob) = first_round(&server);
    let unjoined =
        server.post("/strategic/create_room", json!({"mode": "private"})).ok()["room_id"].take();
    let unjoined = unjoined.as_str().unwrap();
    server.database().batch_execute("UPDATE room_heads SET expires_at_ms = 1").unwrap();
    server.admin("POST", &format!("/admin/rooms/{busy}/restart")).ok();

    eventually("it expires", || (listed(&server, unjoined)["status"] == "finished").then_some(()));
    assert_eq!(server.socket(&format!("/strategic/watch/{unjoined}")).next()["reason"], "expired");
    ann.play(pick(&ann));
}

#[test]
fn with_the_database_away_a_room_pauses_shows_nothing_and_goes_on_when_it_is_back() {
    let server = Server::start();
    let (_, _, mut ann, mut bob) = first_round(&server);
    let mut intruder = server.database();
    intruder.block_writes();

    ann.send(pick(&ann));
    // The very next event: the pick has not committed, so nobody hears of it.
    assert_eq!([&ann.next()["status"], &bob.next()["status"]], ["paused", "paused"]);
    bob.refused(pick(&bob), "unavailable");
    server.get("/readyz").refused(503, "unavailable");
    server.get("/healthz").ok();
    server.until_metric("rumpus_rooms_paused", 1.0);
    let failures = || server.metric("rumpus_commit_failures_total");
    eventually("a commit has failed", || (failures() > 0.0).then_some(()));

    intruder.batch_execute("ROLLBACK").unwrap();
    assert_eq!(ann.until("ack")["id"], "pick");
    assert_eq!([&bob.next()["event"], &bob.next()["status"]], ["card_selected", "running"]);
    bob.play(pick(&bob));
    ann.until("round_result");
    server.until_metric("rumpus_rooms_paused", 0.0);
}

#[test]
fn rooms_are_found_by_a_players_name_in_any_case_or_by_their_code() {
    let server = Server::start();
    let (id, ..) = first_round(&server);
    let other = server.post("/strategic/create_room", json!({"mode": "private"})).ok();
    let found = |words: &str| {
        let rooms = server.admin("GET", &format!("/admin/rooms?q={words}")).ok()["rooms"].take();
        rooms.as_array().unwrap().iter().map(|room| room["room_id"].clone()).collect::<Vec<_>>()
    };
    assert_eq!(found("bOB"), [json!(id)]);
    assert_eq!(found(other["code"].as_str().unwrap()), [other["room_id"].clone()]);
    assert_eq!(found("pseudo"), Vec::<Value>::new());
    assert!(operate(&server, &["list", "--search", "Bob"]).contains(&id));
}

#[test]
fn a_sole_server_that_drains_plays_on_and_takes_no_new_game_until_that_is_undone() {
    let server = Server::start();
    let (_, _, mut ann, _bob) = first_round(&server);
    let create = || server.post("/strategic/create_room", json!({"mode": "private"}));
    server.request("POST", "/admin/drain", &[], "").refused(401, "unauthorized");
    assert!(String::from_utf8(server.cli(&["drain"]).stdout).unwrap().contains("draining"));
    server.get("/readyz").refused(503, "unavailable");
    assert!(create().refused(503, "unavailable").contains("draining"));
    ann.play(pick(&ann));
    assert!(server.cli(&["drain", "--undo"]).status.success());
    server.get("/readyz").ok();
    create().ok();
}

#[test]
fn a_room_that_wakes_as_a_sole_server_leaves_is_charged_with_no_fault() {
    let server = Server::on_sqlite(&[]);
    let (id, _) = Regular::card_table(&server, "strategic", json!({"mode": "private"}), 0);
    let mut db = server.database();
    db.batch_execute("DELETE FROM nodes").unwrap();
    let restart = server.admin("POST", &format!("/admin/rooms/{id}/restart"));
    assert!(restart.refused(503, "unavailable").contains("no longer lists this server"));
    assert_eq!(db.number("SELECT count(last_fault) FROM rooms"), 0);
    assert!(!server.log().contains("a room faulted"));
}
