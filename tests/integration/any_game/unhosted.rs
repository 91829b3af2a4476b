//! A database with rooms of a game that the server does not host.

use super::*;

const RACES_ALONE: Program = Program::Toys("race");

#[test]
fn rooms_of_a_game_that_is_not_hosted_are_left_alone_and_play_on_when_it_is_back() {
    let mut server = toys();
    let (parent, mut olga) = organiser(&server);
    let child = olga.open(race("final", json!({"players": 1, "laps": 1})));
    // Each pair is work for the server, of which it must do only the race's.
    let games = ["ORGANISER", "RACE"];
    let to_expire = games.map(|game| create(&server, game, json!({"lifetime_ms": 1})));
    let to_prune = games.map(|game| create(&server, game, json!({})));
    to_prune.iter().for_each(|id| drop(operate(&server, id, "close").ok()));
    let due_ms = now_ms() + 1500;
    let to_wake = [
        create(&server, "ORGANISER", json!({"calendar": [[due_ms, []]]})),
        create(&server, "RACE", json!({"deadline_ms": due_ms + 100})),
    ];
    server.kill();
    let mut db = server.database();
    let theirs = "room IN (SELECT number FROM rooms WHERE game_type = 'ORGANISER')";
    let mut stored = || {
        ["sum(epoch) FROM room_heads", "sum(seq) FROM room_heads", "count(*) FROM steps"]
            .map(|what| db.number(&format!("SELECT {what} WHERE {theirs}")))
    };
    let before = stored();

    let busy = ["--sweep-interval", "0.05", "--keep-steps-days", "1e-9", "--reconnect-time", "0.1"];
    server.revive_as(RACES_ALONE, &busy);
    let log = server.log();
    let warning = log.lines().find(|line| line.contains("does not host")).expect(&log);
    assert!(warning.contains("ORGANISER") && warning.contains("rooms=3"), "{warning}");

    let error = turned_away(&server, &parent, token_of(&olga.joined), "room_not_found");
    assert_eq!(error["message"], "That room's game is ORGANISER, which this server does not host.");
    server.get(&format!("/rooms/{}/record", to_prune[0])).refused(404, "room_not_found");
    for action in ["restart", "close"] {
        operate(&server, &parent, action).refused(404, "room_not_found");
    }
    let shown = server.admin("GET", &format!("/admin/rooms/{parent}")).ok();
    assert_eq!((&shown["status"], &shown["awake"]), (&json!("active"), &json!(false)));
    let printed = String::from_utf8(server.cli(&["rooms", "list"]).stdout).unwrap();
    assert_eq!(printed.matches("ORGANISER").count(), 3, "{printed}");
    assert_eq!(your_turn(&server, &olga.joined, &parent), Some(false));

    Guest::named(&server, &child, "Ann").run();
    let until_pruned = |server: &Server, id: &str| {
        let record = || server.get(&format!("/rooms/{id}/record"));
        eventually("it is pruned", || (record().body["code"] == "record_pruned").then_some(()));
    };
    for id in [&to_expire[1], &to_prune[1], &to_wake[1]] {
        until_pruned(&server, id);
    }
    assert_eq!(stored(), before);
    assert_eq!(server.database().number("SELECT count(*) FROM outbox"), 1);

    server.kill();
    server.revive_as(TOYS, &busy);
    let mut olga = Guest::join(&server, &parent, token_of(&olga.joined));
    assert_eq!(ranks(&olga.hears("ended", "final")), json!([["Ann", 1]]));
    olga.open(race("replay", json!({})));
    until_pruned(&server, &to_expire[0]);
    until_pruned(&server, &to_prune[0]);
    Guest::watch(&server, &to_wake[0]).sees(|snapshot| snapshot["passed"][0][0] == due_ms);
    assert_eq!(server.log().matches("does not host").count(), 1);
}
