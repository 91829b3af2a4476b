//! A decision has one clock, and an outage takes nothing off it.

use diesel::connection::SimpleConnection;

use super::*;
use crate::support::eventually;

fn awaiting(server: &Server, room: &Room) -> Value {
    room.watch(server).view["awaiting"].take()
}

fn millis(awaiting: &Value, field: &str) -> u64 {
    awaiting[field].as_u64().unwrap()
}

fn until_past(moment_ms: u64) {
    eventually("the time has passed", || (now_ms() > moment_ms).then_some(()));
}

#[test]
fn an_outage_longer_than_the_allowance_gives_the_first_one_back_no_forfeit() {
    let mut server = Server::start();
    let [ann, bob] = players(&server);
    let room = Room::new(&server, Kind::Baseball, json!({"forfeit_minutes": 0.05}));
    let _sitters = room.start(&server, [&ann, &bob]);
    let due_ms = millis(&awaiting(&server, &room), "forfeit_at_ms");
    server.kill();
    let left_ms = due_ms.saturating_sub(now_ms());
    until_past(due_ms);
    let revived_ms = now_ms();
    server.revive();

    let mut first_back = room.sit(&server, &bob, 1);
    let due_ms = millis(&first_back.view["awaiting"], "forfeit_at_ms");
    assert!((revived_ms + left_ms..=now_ms() + 3000).contains(&due_ms));
    let mut is_taken = || first_back.ask(json!({"event": "claim_forfeit"}))["event"] == "ack";
    assert!(eventually("it is due", || is_taken().then(now_ms)) >= due_ms);
}

#[test]
fn time_in_quarantine_is_not_charged_to_a_manager() {
    let mut server = Server::start();
    let [ann, bob] = players(&server);
    let room = Room::new(&server, Kind::Baseball, json!({}));
    drop(room.start(&server, [&ann, &bob]));
    server.kill();
    server.database().batch_execute("UPDATE rooms SET quarantined = TRUE").unwrap();
    server.revive();
    let lifted_ms = now_ms();
    server.admin("POST", &format!("/admin/rooms/{}/restart", room.id)).ok();
    assert!(millis(&awaiting(&server, &room), "forfeit_at_ms") >= lifted_ms + 86_400_000);
}

#[test]
fn neither_a_swap_of_fielders_nor_a_rejected_proposal_starts_a_clock_again() {
    let server = Server::start();
    let [ann, bob] = players(&server);
    let room = Room::new(&server, Kind::Baseball, json!({"decision_seconds": 600}));
    let [mut away, mut home] = room.start(&server, [&ann, &bob]);
    home.play(json!({"event": "call_time"}));
    let first = awaiting(&server, &room);
    until_past(now_ms() + 300);

    let paused_from_ms = now_ms();
    let swap = json!([{"out_id": 102, "position": "2B"}, {"out_id": 103, "position": "1B"}]);
    home.play(json!({"event": "substitute", "changes": swap}));
    home.play(json!({"event": "propose", "correction": {"outs": 2}}));
    away.play(json!({"event": "answer", "accept": false}));
    let announced = away.hears(|event| event["decision"] == "defense");
    let shown = awaiting(&server, &room);
    let paused_ms = now_ms() - paused_from_ms;
    for again in [announced, shown] {
        assert!(millis(&again, "remaining_ms") <= 600_000 - 300, "{again}");
        assert!(millis(&again, "forfeit_at_ms") <= millis(&first, "forfeit_at_ms") + paused_ms);
    }
}

#[test]
fn proposals_out_of_turn_cannot_hold_a_game_up_for_ever() {
    let server = Server::start();
    let [ann, bob] = players(&server);
    let room = Room::new(&server, Kind::Baseball, json!({}));
    let [mut away, mut home] = room.start(&server, [&ann, &bob]);
    let proposal = || json!({"event": "propose", "correction": {"outs": 2}});
    for _ in 0..3 {
        home.play(proposal());
        away.play(json!({"event": "answer", "accept": false}));
    }
    assert_eq!(home.ask(proposal())["reason"], "too_many_proposals");
    away.bat("strikeout");
    home.play(proposal());
}
