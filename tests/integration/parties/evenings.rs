//! A party from its making to its report.

use std::collections::BTreeMap;

use super::*;
use crate::support::Program;

#[test]
fn nine_play_two_games_at_three_tables_and_the_host_gets_a_report() {
    let server = Server::start();
    let party = Party::new(&server, "SUPER_STRATEGIC", json!({"deck_id": "foods"}), 2);
    let found = server.request(
        "GET",
        &format!("/join/{}", party.code),
        &[("accept", "application/json")],
        "",
    );
    assert_eq!(found.ok()["room_id"], party.id);
    let mut projector = party.projector(&server);
    let mut pupils = party.welcome_many(&server, 8);
    pupils.push(party.welcome(&server, "=1+1"));
    let waiting = sees(&mut projector, |state| list(&state["members"]).len() == 9);
    assert_eq!([&waiting["status"], &waiting["code"]], ["waiting", &party.code]);

    projector.play(json!({"event": "start_party"}));
    let tables = thread::scope(|scope| {
        let pupils =
            pupils.iter().map(|token| scope.spawn(|| party.play_the_evening(&server, token)));
        Vec::from_iter(pupils).into_iter().map(|pupil| pupil.join().unwrap()).collect::<Vec<_>>()
    });
    let mut people_at = BTreeMap::<_, usize>::new();
    tables.iter().flatten().for_each(|table| *people_at.entry(table).or_default() += 1);
    assert!(tables.iter().all(|own| own.len() == 2));
    assert_eq!(Vec::from_iter(people_at.into_values()), [3; 6]);
    let end = sees(&mut projector, is_over);
    assert_eq!((&end["game_number"], all_points(&end)), (&json!(2), 27.0));
    crate::any_game::assert_verifies(&server, &tables[0][0]);

    let report = party.read(&server, &party.host, "report").ok();
    assert!(
        list(&report["people"]).iter().all(|one| one["moves"] == 14 && one["games"] == 2),
        "{report}"
    );
    let best: u64 =
        list(&report["people"]).iter().map(|one| one["best_moves"].as_u64().unwrap()).sum();
    assert!((1..126).contains(&best) && list(&report["lessons"]).len() == 20);
    let csv = text(&party.read(&server, &party.host, "report.csv").ok());
    assert_eq!(csv.lines().count(), 10);
    assert!(csv.contains("'=1+1") && !csv.replace("'=1+1", "").contains("=1+1"), "{csv}");
    assert_eq!(text(&party.read(&server, &party.host, "lessons.csv").ok()).lines().count(), 21);

    assert_eq!(server.get("/leaderboard?game_type=SUPER_STRATEGIC").ok()["entries"], json!([]));
    let mut late = knock(&server.address, &party.id, json!({"pseudo": "Late"})).unwrap();
    assert_eq!(late.next()["reason"], "party_over");
}

#[test]
fn a_game_from_outside_is_played_at_a_party_and_is_on_no_public_list() {
    let server = Server::of(Program::Toys("liars-dice"), &["--reconnect-time", "0.05"]);
    let party = Party::new(&server, "LIARS_DICE", json!({"dice": 2, "public": true}), 2);
    party.welcome_many(&server, 7);
    party.start(&server);
    assert_eq!(party.until_over(&server), 21.0);
    let tables = party.read(&server, &party.host, "tables").ok();
    assert_eq!(
        Vec::from_iter(list(&tables["tables"]).iter().map(|it| list(&it["players"]).len())),
        [4, 3]
    );
    crate::any_game::assert_verifies(&server, &text(&tables["tables"][0]["room_id"]));
    assert_eq!(server.database().number("SELECT count(*) FROM listings WHERE watchable"), 0);
    assert_eq!(server.get("/leaderboard?game_type=LIARS_DICE").ok()["entries"], json!([]));
}

#[test]
fn a_party_that_cannot_work_is_refused_with_its_cause() {
    let server = Server::of(Program::Toys("race bundled"), &[]);
    let host = text(&server.player("Teacher")["token"]);
    server.post("/parties", json!({"game_type": "STRATEGIC"})).refused(401, "unauthorized");
    for (request, cause) in [
        (json!({"game_type": "RACE"}), "its own clocks would end"),
        (json!({"game_type": "PARTY"}), "game_type"),
        (json!({"game_type": "STRATEGIC", "games": 0}), "from 1 to 20"),
        (json!({"game_type": "STRATEGIC", "options": {"mode": "solo"}}), "mode must be"),
        (json!({"game_type": "STRATEGIC", "options": {"listed": true}}), "listed must be false"),
        (json!({"game_type": "STRATEGIC", "options": {"deck_id": 99}}), "no deck"),
    ] {
        let message = ask_for_party(&server, &host, request).refused(422, "invalid_request");
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(server.database().number("SELECT count(*) FROM rooms"), 0);
}

#[test]
fn six_classes_join_from_one_address_under_the_usual_limits() {
    let server = Server::with(&["--rate-limits", "on"]);
    let mut phones = Vec::new();
    for _ in 0..6 {
        let party = Party::new(&server, "STRATEGIC", json!({}), 5);
        for pupil in 0..35 {
            let path = format!("/join/{}", party.code);
            server.request("GET", &path, &[("accept", "application/json")], "").ok();
            phones.push(party.join(&server, json!({"pseudo": format!("Pupil {pupil}")})));
        }
        assert_eq!(list(&sees(phones.last_mut().unwrap(), |_| true)["members"]).len(), 35);
    }
}

#[test]
fn a_repeated_command_acts_once_and_an_end_closes_the_tables() {
    let server = Server::start();
    let party = Party::new(&server, "STRATEGIC", json!({}), 5);
    let pupils = party.welcome_many(&server, 2);
    let start = json!({"event": "start_party", "id": "once"});
    let first = party.projector(&server).ask(start.clone());
    assert_eq!(party.projector(&server).ask(start), first);

    let table = party.table_of(&server, &pupils[0]);
    let mut seat = knock(&server.address, &table, json!({"token": pupils[0]})).unwrap();
    assert_eq!(seat.until("game_context")["code"], Value::Null);
    party.projector(&server).play(json!({"event": "end_party"}));
    assert_eq!(seat.until("game_finish")["reason"], "closed");
    seat.refused(json!({"event": "rematch"}), "not_allowed");
}
