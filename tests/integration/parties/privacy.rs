//! What only the host may do or read, and what is left of a party that is deleted.

use super::*;
use crate::uploads::deck_file;

#[test]
fn only_the_host_commands_and_reads_and_only_its_player_is_told_of_a_table() {
    let server = Server::start();
    let party = Party::new(&server, "STRATEGIC", json!({}), 1);
    let pupils = party.welcome_many(&server, 2);
    let mut pupil = party.join(&server, json!({"token": pupils[0]}));
    let mut onlooker = party.join(&server, json!({}));
    let host_id = sees(&mut party.projector(&server), |_| true)["player_id"].take();
    for command in
        [json!({"event": "start_party"}), json!({"event": "forget", "player_id": host_id})]
    {
        pupil.refused(command.clone(), "not_allowed");
        onlooker.refused(command, "not_allowed");
    }
    for page in ["report", "report.csv", "lessons.csv", "tables"] {
        party.read(&server, &pupils[0], page).refused(403, "not_allowed");
        server.get(&format!("/parties/{}/{page}", party.id)).refused(401, "unauthorized");
    }
    server
        .as_bearer(&pupils[0], "DELETE", &format!("/parties/{}", party.id), "")
        .refused(403, "not_allowed");
    server.get(&format!("/rooms/{}/record", party.id)).refused(404, "room_not_found");

    party.start(&server);
    let table = party.table_of(&server, &pupils[0]);
    party.projector(&server).play(json!({"event": "end_party"}));
    sees(&mut onlooker, is_over);
    let seen = json!(onlooker.heard).to_string();
    assert!(!seen.contains(&table) && !seen.contains(&party.code), "{seen}");
}

#[test]
fn pupils_cannot_read_the_hosts_own_deck_between_games() {
    let server = Server::with(&["--reconnect-time", "0.05"]);
    let host = text(&server.player("Teacher")["token"]);
    let deck =
        server.as_bearer(&host, "POST", "/decks?name=Quiz", &deck_file("Oak", 27)).ok()["deck_id"]
            .take();
    let party = Party::of(host, &server, "SUPER_STRATEGIC", json!({"deck_id": deck}), 1);
    let pupils = party.welcome_many(&server, 4);
    party.start(&server);
    sees(&mut party.projector(&server), is_over);
    // It deals to three at most.
    let tables = party.read(&server, &party.host, "tables").ok()["tables"].take();
    assert_eq!(list(&tables).len(), 2);
    for table in list(&tables) {
        let record = format!("/rooms/{}/record", text(&table["room_id"]));
        server.as_bearer(&pupils[0], "GET", &record, "").refused(403, "not_allowed");
        server.as_bearer(&party.host, "GET", &record, "").ok();
    }
    server.as_bearer(&pupils[0], "GET", &format!("/decks/{deck}"), "").refused(404, "not_found");
}

#[test]
fn one_who_is_forgotten_leaves_the_party_and_holds_up_no_table() {
    let server = Server::with(&["--reconnect-time", "0.05"]);
    let party = Party::new(&server, "STRATEGIC", json!({}), 2);
    let pupils = party.welcome_many(&server, 3);
    let mut projector = party.projector(&server);
    projector.play(json!({"event": "start_party"}));
    projector.play(json!({"event": "pause_party", "paused": true}));
    assert_eq!(server.as_bearer(&pupils[0], "DELETE", "/players/me", "").status, 204);
    projector.play(json!({"event": "pause_party", "paused": false}));
    let end = sees(&mut projector, is_over);
    assert!(list(&end["members"]).len() == 2 && !end.to_string().contains("Pupil 1"), "{end}");
}

#[test]
fn deleting_a_party_takes_every_name_in_it_and_its_tables() {
    let server = Server::start();
    let party = Party::new(&server, "STRATEGIC", json!({}), 5);
    let pupils = party.welcome_many(&server, 5);
    party.start(&server);
    let table = party.table_of(&server, &pupils[0]);
    knock(&server.address, &table, json!({"token": pupils[0]})).unwrap().until("game_context");
    let path = format!("/parties/{}", party.id);
    assert_eq!(server.as_bearer(&party.host, "DELETE", &path, "").status, 204);
    party.read(&server, &party.host, "report").refused(404, "not_found");
    let left = [
        "errands",
        "outbox",
        "steps",
        "room_players",
        "room_heads WHERE length(state) > 0",
        "listings WHERE billing LIKE '%Pupil%'",
        "rooms WHERE options || seating || coalesce(result, '') LIKE '%Pupil%'",
    ];
    let left = left.map(|rows| format!("(SELECT count(*) FROM {rows})")).join(" + ");
    eventually("all of it is gone", || (server.database().number(&left) == 0).then_some(()));
    server.as_bearer(&party.host, "DELETE", &path, "").refused(404, "not_found");
    server.admin("GET", &format!("/admin/rooms/{table}")).ok();
}

#[test]
fn there_is_no_chat_at_a_party_and_no_changing_its_tables() {
    let server = Server::start();
    let party = Party::new(&server, "STRATEGIC", json!({}), 1);
    let pupils = party.welcome_many(&server, 2);
    let hello = json!({"event": "chat", "text": "Hello"});
    let mut phone = party.join(&server, json!({"token": pupils[0]}));
    assert_eq!(phone.ask(hello.clone())["reason"], "chat_closed");

    party.start(&server);
    let table = party.table_of(&server, &pupils[0]);
    let mut seat = server.socket(&format!("/strategic/ws/{table}/x/{}", pupils[0]));
    assert_eq!(seat.ask(hello)["reason"], "chat_closed");
    seat.play(json!({"event": "react", "reaction": "oops"}));
    let (path, change) = (format!("/strategic/rooms/{table}/settings"), r#"{"mode": "private"}"#);
    assert_eq!(server.as_bearer(&pupils[0], "PUT", &path, change).body["reason"], "table_is_fixed");
}
