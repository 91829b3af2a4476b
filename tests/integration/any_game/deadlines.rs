//! Deadlines by the calendar.

use super::*;

fn with_deadline(server: &Server, due_ms: u64) -> String {
    create(server, "ORGANISER", json!({"calendar": [[due_ms, []]]}))
}

/// Gives the time at which its deadline passed, and opens the room only after that.
#[track_caller]
fn until_passed(server: &Server, id: &str) -> u64 {
    eventually("the deadline passes", || (listed(server, id)["seq"] == 1).then_some(()));
    Guest::watch(server, id).snapshot["passed"][0][1].as_u64().unwrap()
}

#[test]
fn a_deadline_that_came_due_in_an_outage_gets_its_grace() {
    let mut server = Server::of(TOYS, &["--reconnect-time", "2"]);
    let due_ms = now_ms() + 1500;
    let id = with_deadline(&server, due_ms);
    server.kill();
    let back_ms = eventually("it is due", || Some(now_ms()).filter(|&now| now > due_ms));
    server.revive();
    // Nor does it pass for somebody who opens the room.
    let _early = Guest::watch(&server, &id);
    assert!(until_passed(&server, &id) >= back_ms + 2000);
}

#[test]
fn a_deadline_that_is_set_after_an_outage_is_kept_to() {
    // Its grace would be the reconnect time, which is an hour.
    let mut server = toys();
    let (id, olga) = organiser(&server);
    let early = with_deadline(&server, now_ms() + 1500);
    server.kill();
    server.revive();
    let due_ms = now_ms() + 1500;
    let mut olga = Guest::join(&server, &id, token_of(&olga.joined));
    olga.socket.play(json!({"event": "set_deadline", "due_ms": due_ms}));
    assert!(until_passed(&server, &with_deadline(&server, due_ms)) >= due_ms);
    olga.sees(|snapshot| snapshot["passed"][0][0] == due_ms);
    assert_eq!(Guest::watch(&server, &early).snapshot["passed"], json!([]));
}

#[test]
fn a_deadline_that_is_moved_or_removed_does_not_pass() {
    let server = toys();
    let mut rooms = [(); 4].map(|()| organiser(&server));
    let due_ms = now_ms() + 1500;
    let set = |due_ms: Option<u64>| json!({"event": "set_deadline", "due_ms": due_ms});
    let finish = json!({"event": "ask", "rooms": [], "and_finish": true});
    let changes = [set(None), set(Some(u64::MAX)), finish, set(Some(due_ms + 200))];
    for ((_, person), change) in rooms.iter_mut().zip(changes) {
        person.socket.send(set(Some(due_ms)));
        person.socket.play(change);
    }
    let [unpassed @ .., (_, put_off)] = &mut rooms;
    let passed = &put_off.sees(|snapshot| snapshot["passed"] != json!([]))["passed"][0];
    assert!(passed[0] == due_ms + 200 && passed[1].as_u64() >= passed[0].as_u64(), "{passed}");
    for (id, _) in unpassed {
        assert_eq!(Guest::watch(&server, id).snapshot["passed"], json!([]));
    }
    assert_eq!(server.database().number("SELECT count(*) FROM deadlines"), 1);
}

#[test]
fn a_room_does_not_expire_before_its_deadline() {
    let server = Server::of(TOYS, &["--sweep-interval", "0.05"]);
    let options = json!({"calendar": [[now_ms() + 500, []]], "lifetime_ms": 1});
    let id = create(&server, "ORGANISER", options);
    until_status(&server, &id, "finished");
    assert_eq!(list(&Guest::watch(&server, &id).snapshot["passed"]).len(), 1);
}

#[test]
fn a_deadline_that_its_game_leaves_unchanged_is_a_fault_of_that_room_alone() {
    let server = toys();
    let options = json!({"calendar": [[1, []]], "keeps_its_deadline": true});
    let stuck = create(&server, "ORGANISER", options);
    let room = until_status(&server, &stuck, "quarantined");
    assert_eq!(room["last_fault"], "`deadline_passed` left the deadline as it was");
    until_passed(&server, &with_deadline(&server, 2));
    let later = listed(&server, &stuck);
    assert_eq!((&later["seq"], &later["restarts"]), (&json!(0), &room["restarts"]));
}
