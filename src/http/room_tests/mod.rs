//! Rooms that panic, over real sockets. No real game does on request, so these use a toy one,
//! which also shows that a third game needs nothing but its rules and its routes.

mod server;
#[expect(dead_code, reason = "the integration tests use the rest")]
#[path = "../../../tests/integration/support/socket.rs"]
mod socket;
mod tally;

use std::time::Duration;

use serde_json::{Value, json};

use server::ToyServer;
use socket::Socket;

const PATIENCE: Duration = Duration::from_secs(60);

fn add() -> Value {
    json!({"event": "add"})
}

#[track_caller]
fn until_status(socket: &mut Socket, status: &str) {
    socket.until_one(|event| event["event"] == "room_status" && event["status"] == status);
}

#[test]
fn a_panic_restarts_the_room_from_its_last_commit_on_the_same_sockets() {
    let server = ToyServer::start();
    let (id, mut ann, mut bob) = server.table();
    ann.play(add());
    bob.until("total");

    ann.refused(json!({"event": "panic"}), "unavailable");

    // The half-made step, which had told everyone of a total of 2, reaches nobody.
    assert_eq!([&bob.next()["status"], &bob.next()["status"]], ["paused", "running"]);
    assert_eq!(bob.next()["total"], 1);
    assert_eq!(ann.until("snapshot")["total"], 1);
    assert_eq!(bob.play(add())[0]["total"], 2);
    let room = server.get(&format!("/admin/rooms/{id}"));
    assert_eq!((&room["restarts"], &room["last_fault"]), (&json!(1), &json!("panic: asked to")));
}

#[test]
fn the_clock_runs_again_after_a_panic() {
    let server = ToyServer::start();
    let (_, mut ann, _bob) = server.table();
    ann.play(json!({"event": "set_clock", "ms": 200, "panics": false}));
    ann.refused(json!({"event": "panic"}), "unavailable");
    let snapshot = ann.until("snapshot");
    assert_eq!(snapshot["clock_held"], false);
    assert!(ann.until("timeout")["seq"].as_u64() > snapshot["seq"].as_u64());
}

#[test]
fn neighbours_notice_nothing() {
    let server = ToyServer::start();
    // More rooms than threads, so that some share one with the room that panics.
    let mut neighbours: Vec<_> = (0..8).map(|_| server.table()).collect();
    let (_, mut ann, _bob) = server.table();
    ann.refused(json!({"event": "panic"}), "unavailable");
    ann.until("snapshot");
    for (id, player, _) in &mut neighbours {
        assert_eq!(player.play(add()), [json!({"event": "total", "total": 1, "seq": 3})]);
        assert_eq!(server.get(&format!("/admin/rooms/{id}"))["restarts"], 0);
    }
}

#[test]
fn five_faults_quarantine_a_room_until_an_operator_restarts_it() {
    let server = ToyServer::start();
    let (id, mut ann, mut bob) = server.table();
    ann.play(add());
    for _ in 0..5 {
        ann.refused(json!({"event": "panic"}), "unavailable");
    }
    until_status(&mut bob, "quarantined");
    assert!(bob.refused(add(), "unavailable").contains("quarantined"));
    assert_eq!(server.join(&id, "Cyd").next()["code"], "unavailable");
    assert_eq!(server.get("/admin/rooms")["rooms"][0]["status"], "quarantined");

    assert_eq!(server.post(&format!("/admin/rooms/{id}/restart"))["status"], "active");
    until_status(&mut bob, "running");
    assert_eq!(bob.next()["total"], 1);
    bob.play(add());
}

#[test]
fn a_room_whose_clock_panics_is_quarantined_and_can_be_closed() {
    let server = ToyServer::start();
    let (id, mut ann, _bob) = server.table();
    ann.play(json!({"event": "set_clock", "ms": 1, "panics": true}));
    until_status(&mut ann, "quarantined");
    assert_eq!(server.post(&format!("/admin/rooms/{id}/close"))["status"], "finished");
    assert_eq!(ann.until("over")["seed"].as_str().unwrap().len(), 64);
}

#[test]
fn a_slow_bot_moves_by_an_ordinary_recorded_command() {
    let server = ToyServer::start();
    let (id, mut ann, _bob) = server.table();
    ann.play(json!({"event": "ask_bot", "task": "add"}));
    assert_eq!(ann.until("total")["total"], 1);
    let room = server.get(&format!("/admin/rooms/{id}"));
    let last_step = room["last_steps"].as_array().unwrap().last().unwrap();
    assert_eq!(last_step["input"], json!({"command": {"seat": 2, "command": add()}}));
}

#[test]
fn a_bot_that_panics_off_the_rooms_thread_is_a_fault_of_that_room() {
    let server = ToyServer::start();
    let (id, mut ann, _bob) = server.table();
    ann.play(json!({"event": "ask_bot", "task": "panic"}));
    until_status(&mut ann, "paused");
    let fault = &server.get(&format!("/admin/rooms/{id}"))["last_fault"];
    assert!(fault.as_str().unwrap().contains("the bot was asked to"), "{fault}");
}

#[test]
fn rules_that_make_no_progress_are_a_fault_and_their_room_can_be_closed() {
    let server = ToyServer::start();
    let (id, mut ann, _bob) = server.table();
    ann.play(json!({"event": "idle"}));
    ann.play(json!({"event": "set_clock", "ms": 1, "panics": false}));
    until_status(&mut ann, "quarantined");
    let room = server.get(&format!("/admin/rooms/{id}"));
    assert_eq!(room["last_fault"], "`timeout` left the clock as it was");
    assert_eq!(room["seq"], 4);

    assert_eq!(server.post(&format!("/admin/rooms/{id}/close"))["status"], "finished");
}

#[test]
fn rules_that_would_seat_anyone_get_no_more_than_their_most_players() {
    let server = ToyServer::start();
    let (id, _ann, _bob) = server.table();
    assert_eq!(server.join(&id, "Cyd").next()["seat"], 2);
    assert_eq!(server.join(&id, "Dee").next()["reason"], "no_seat_left");
}
