//! A kit's life: who may read it, what it costs, and when it goes.

use std::io::{Read, Write};
use std::net::TcpStream;

use diesel::connection::SimpleConnection;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::baseball_routes::team_id;
use crate::support::{Door, Regular, Reply, Server, Socket, Sql, eventually};
use crate::uploads::{deck_file, teams::team_file};

const KITS: &str = "SELECT count(*) FROM kits";

fn token(server: &Server, pseudo: &str) -> String {
    server.player(pseudo)["token"].as_str().unwrap().into()
}

fn post(server: &Server, token: &str, path: &str, body: impl ToString) -> Value {
    server.as_bearer(token, "POST", path, &body.to_string()).ok()
}

fn record(server: &Server, token: &str, id: &str) -> Reply {
    server.as_bearer(token, "GET", &format!("/rooms/{id}/record"), "")
}

fn own_deck(server: &Server, owner: &str, cards: u32) -> Value {
    post(server, owner, "/decks?name=Trees", deck_file("Oak", cards))["deck_id"].take()
}

fn solo_room(server: &Server, owner: &str, deck: &Value) -> String {
    let request = json!({"mode": "solo", "deck_id": deck});
    post(server, owner, "/strategic/create_room", request)["room_id"].as_str().unwrap().into()
}

fn sit(server: &Server, token: &str, id: &str) -> (Regular, Socket) {
    let mut person =
        Regular::new(Door::Cards { path: format!("/strategic/ws/{id}/Guest/{token}") });
    let socket = person.connect(&server.address).unwrap();
    (person, socket)
}

fn play_out(server: &Server, token: &str, id: &str) -> Socket {
    let (mut person, mut socket) = sit(server, token, id);
    person.play(&mut socket, |_| true);
    assert!(person.is_done());
    socket
}

fn forget(server: &Server, token: &str) {
    assert_eq!(server.as_bearer(token, "DELETE", "/players/me", "").status, 204);
}

fn until_kits(db: &mut Sql, count: i64) {
    eventually("kits are deleted", || (db.number(KITS) == count).then_some(()));
}

#[test]
fn the_record_of_a_game_on_a_private_deck_is_for_its_players_and_the_owner() {
    let server = Server::start();
    let [ann, bob, cyd] = ["Ann", "Bob", "Cyd"].map(|pseudo| token(&server, pseudo));
    let id = solo_room(&server, &ann, &own_deck(&server, &ann, 40));
    play_out(&server, &bob, &id);
    server.get(&format!("/rooms/{id}/record")).refused(403, "not_allowed");
    record(&server, &cyd, &id).refused(403, "not_allowed");
    for allowed in [&ann, &bob] {
        assert_eq!(record(&server, allowed, &id).ok()["kit"]["cards"][0]["name"]["en"], "Oak 1");
    }
}

#[test]
fn a_private_teams_cards_are_for_its_owner_and_the_games_seats_until_the_owner_is_forgotten() {
    let server = Server::start();
    let [ann, cyd] = ["Ann", "Cyd"].map(|pseudo| token(&server, pseudo));
    let owls = post(&server, &ann, "/baseball/teams?name=Owls", team_file("Owl"))["team_id"].take();
    let request = json!({"league_id": "pd", "innings": 1, "home_team_is_ai": true,
        "away_team_id": owls, "home_team_id": team_id(&server, 1927, "NYA")});
    let game = post(&server, &ann, "/baseball/games", request);
    let id = game["game_id"].as_str().unwrap();
    let invite = &game["invites"]["away"];
    let join = json!({"event": "join_game", "game_id": id, "invite": invite, "id": "claim"});
    let mut nameless = Regular::new(Door::Baseball { join });
    let mut socket = nameless.connect(&server.address).unwrap();
    let seat = nameless.heard[0]["seat_token"].as_str().unwrap().to_owned();
    let page = |token: &str, page: &str| {
        server.as_bearer(token, "GET", &format!("/baseball/games/{id}/{page}"), "")
    };
    page(&cyd, "ballplayers/1").refused(403, "not_allowed");
    assert!(page(&cyd, "ballplayers/101").ok()["lahman_id"].is_string());

    nameless.play(&mut socket, |_| true);
    record(&server, &cyd, id).refused(403, "not_allowed");
    for allowed in [&ann, &seat] {
        assert_eq!(page(allowed, "ballplayers/1").ok()["name"], "Owl CF");
        record(&server, allowed, id).ok();
    }

    forget(&server, &ann);
    for name in ["ballplayers/1", "plays", "box_score", "retrosheet"] {
        page(&seat, name).refused(410, "record_pruned");
    }
    let mut db = server.database();
    until_kits(&mut db, 0);
    assert_eq!(db.number("SELECT count(*) FROM plays"), 0);
    for (table, column) in [("rooms", "options"), ("rooms", "result"), ("steps", "entry")] {
        let quoting = format!("SELECT count(*) FROM {table} WHERE {column} LIKE '%Owl %'");
        assert_eq!(db.number(&quoting), 0, "{table}.{column}");
    }
}

#[test]
fn a_forgotten_players_deck_goes_when_its_last_game_ends() {
    let mut server = Server::start();
    let [ann, bob, cyd] = ["Ann", "Bob", "Cyd"].map(|pseudo| token(&server, pseudo));
    let id = solo_room(&server, &ann, &own_deck(&server, &ann, 40));
    drop(sit(&server, &bob, &id));
    let over = solo_room(&server, &cyd, &own_deck(&server, &cyd, 40));
    play_out(&server, &cyd, &over);
    forget(&server, &ann);
    forget(&server, &cyd);
    let mut db = server.database();
    until_kits(&mut db, 1);

    server.kill();
    server.revive();
    let mut socket = play_out(&server, &bob, &id);
    record(&server, &bob, &id).refused(410, "record_pruned");
    until_kits(&mut db, 0);
    assert_eq!(db.number("SELECT count(*) FROM rooms WHERE result LIKE '%Oak%'"), 0);
    assert_eq!(
        server.as_bearer(&bob, "GET", "/players/me", "").ok()["past_games"][0]["room_id"],
        id
    );

    socket.send(json!({"event": "rematch"}));
    assert_eq!(socket.until("error")["reason"], "kit_gone");
    assert_eq!(server.socket(&format!("/strategic/watch/{over}")).next()["reason"], "kit_gone");
    assert_eq!(db.number("SELECT sum(restarts) FROM rooms"), 0);
}

#[test]
fn a_kit_that_no_game_was_played_with_is_deleted_and_stored_again_when_it_is_wanted() {
    let server = Server::with(&["--sweep-interval", "0.05"]);
    let (ann, mut db) = (token(&server, "Ann"), server.database());
    let played = solo_room(&server, &ann, &json!("elements"));
    play_out(&server, &ann, &played);
    let deck = own_deck(&server, &ann, 40);
    for deck in [&deck, &json!("countries")] {
        let id = solo_room(&server, &ann, deck);
        server.admin("POST", &format!("/admin/rooms/{id}/close")).ok();
    }
    until_kits(&mut db, 2);
    db.batch_execute("UPDATE rooms SET finished_at_ms = finished_at_ms - 86400000").unwrap();
    until_kits(&mut db, 1);

    record(&server, &ann, &played).ok();
    let again = solo_room(&server, &ann, &deck);
    play_out(&server, &ann, &again);
    let json = record(&server, &ann, &again).ok()["kit"].to_string();
    let stored = db.number("SELECT min(length(body)) FROM kits");
    assert!(stored * 3 < json.len() as i64, "{stored} bytes for {}", json.len());
}

#[test]
fn the_kits_of_the_first_release_are_private_or_gone_as_new_ones_would_be() {
    const STORED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/format-1");
    let manifest = std::fs::read(format!("{STORED}/manifest.json")).unwrap();
    let manifest: Value = serde_json::from_slice(&manifest).unwrap();
    let ann = manifest["token"].as_str().unwrap();
    let id_of = |about: &str| {
        let mut games = manifest["games"].as_array().unwrap().iter();
        games.find(|game| game["about"] == about).unwrap()["id"].as_str().unwrap()
    };
    for (before_the_upgrade, status) in [
        ("", 200),
        ("DELETE FROM teams WHERE owner_id IS NOT NULL", 200),
        ("DELETE FROM players WHERE pseudo = 'Ann'", 410),
    ] {
        let folder = TempDir::new().unwrap();
        let file = folder.path().join("rumpus.db");
        std::fs::write(&file, std::fs::read(format!("{STORED}/rumpus.db")).unwrap()).unwrap();
        Sql::sqlite(&file).batch_execute(before_the_upgrade).unwrap();
        let server = Server::on_sqlite(&["--database", file.to_str().unwrap()]);
        let private = id_of("Baseball, finished");
        assert_eq!(record(&server, ann, private).status, status);
        assert_eq!(record(&server, "", private).status, status.max(403));
        record(&server, "", id_of("Strategic, finished")).ok();
    }
}

#[test]
#[cfg(target_os = "linux")]
fn large_records_that_nobody_reads_take_bounded_memory_and_keep_no_small_one_back() {
    const ROOMS: usize = 12;
    let server = Server::on_sqlite(&[]);
    let ann = token(&server, "Ann");
    let closed_room = |deck: &str| {
        let id = solo_room(&server, &ann, &json!(deck));
        server.admin("POST", &format!("/admin/rooms/{id}/close")).ok();
        id
    };
    let large = [(); ROOMS].map(|()| closed_room("countries"));
    let grow = r#"UPDATE kits SET compressed = FALSE,
        body = CAST('"' || hex(zeroblob(4000000)) || '"' AS BLOB)"#;
    server.database().batch_execute(grow).unwrap();
    let small = closed_room("elements");
    assert_eq!(record(&server, "", &large[0]).ok()["kit"].as_str().unwrap().len(), 8_000_000);

    let mib = || server.metric("process_resident_memory_bytes") / f64::from(1 << 20);
    let before = mib();
    let ask = |id: &String| {
        let mut socket = TcpStream::connect(&server.address).unwrap();
        write!(socket, "GET /rooms/{id}/record HTTP/1.1\r\nHost: rumpus\r\n\r\n").unwrap();
        let mut start = [0; 12];
        socket.read_exact(&mut start).unwrap();
        (socket, start.ends_with(b"200"))
    };
    let same = Vec::from_iter([&large[0]; 60].map(ask));
    assert!(same.iter().all(|(_, is_served)| *is_served));
    let others = Vec::from_iter(large.iter().map(ask));
    assert!(others.iter().any(|(_, is_served)| !is_served));
    let growth = mib() - before;
    println!("{growth:.0} MiB more");
    assert!(growth < 150.0, "{growth} MiB more");
    record(&server, "", &small).ok();

    drop((same, others));
    let last = || record(&server, "", &large[ROOMS - 1]).status;
    eventually("their memory is free again", || (last() == 200).then_some(()));
}
