use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;

use diesel::connection::SimpleConnection;
use serde_json::{Value, json};

use super::{Owner, column, deck_file, import, stored_decks};
use crate::support::{PATIENCE, Server};

const CREATE: &str = "/strategic/create_room";

fn solo(deck: impl Into<Value>) -> Value {
    json!({"mode": "solo", "deck_id": deck.into()})
}

/// Plays a solo game out, and gives the names of the cards that its player was dealt.
fn hand_played_in(server: &Server, room: &Value) -> Vec<Value> {
    let mut socket =
        server.socket(&format!("/strategic/ws/{}/Ann", room["room_id"].as_str().unwrap()));
    let mut hands = Vec::new();
    for _ in 0..7 {
        let hand = socket.until("round_start")["hand"].clone();
        socket.send(json!({"event": "selected_card", "card_id": hand[0]["card_id"]}));
        hands.push(hand);
    }
    assert_eq!(socket.until("game_finish")["reason"], "completed");
    column(&hands[0], "name")
}

fn all_start_with(names: &[Value], start: &str) -> bool {
    names.len() == 8 && names.iter().all(|name| name.as_str().unwrap().starts_with(start))
}

#[test]
fn a_running_server_offers_an_imported_deck_and_a_game_keeps_the_one_it_began_with() {
    let server = Server::start();
    import(&server, "deck", deck_file("Oak", 40), &["--slug", "trees"]).unwrap();
    let listed = stored_decks(&server.get("/decks").ok())[0].clone();
    assert_eq!((&listed["slug"], &listed["card_count"]), (&json!("trees"), &json!(40)));
    assert_eq!(column(&listed["indicators"], "unit"), ["m", "", "%"]);
    let before = server.post(CREATE, solo("trees")).ok();

    import(&server, "deck", deck_file("Elm", 41), &["--slug", "trees"]).unwrap();
    assert_eq!(column(&stored_decks(&server.get("/decks").ok()), "card_count"), [41]);
    let after = server.post(CREATE, solo(listed["deck_id"].clone())).ok();
    assert!(all_start_with(&hand_played_in(&server, &before), "Oak"));
    assert!(all_start_with(&hand_played_in(&server, &after), "Elm"));
}

#[test]
fn a_dry_run_or_a_refusal_stores_nothing() {
    let server = Server::start();
    let ann = Owner::new(&server, "Ann");
    let file = deck_file("Oak", 40) + "Stump,,1,1\n";
    let printed = import(&server, "deck", &file, &["--slug", "trees", "--dry-run", "--json"]);
    let printed: Value = serde_json::from_str(&printed.unwrap()).unwrap();
    assert_eq!(printed["indicators"][0], json!({"name": "Height", "unit": "m"}));
    assert_eq!(printed["cards"][1], json!({"name": "Oak 2", "values": [2.125, 2000.0, 2.0]}));
    assert_eq!(column(&printed["skipped"], "row"), [42]);
    let preview = ann.send("POST", "/decks?dry_run=true", &file).ok();
    assert_eq!((&preview["cards"], &preview["deck"]), (&printed["cards"], &Value::Null));

    let doubtful = file.replace(',', ";");
    let complaint = import(&server, "deck", &doubtful, &["--slug", "trees"]).unwrap_err();
    assert!(complaint.contains(r#"Row 2, column "Height (m)""#) && complaint.contains("--decimal"));
    let refusal = ann.send("POST", "/decks?name=Trees", &doubtful);
    assert_eq!(
        (refusal.status, &refusal.body["row"], &refusal.body["option"]),
        (422, &json!(2), &json!("decimal"))
    );
    assert_eq!(
        column(&refusal.body["columns"], "role"),
        ["name", "indicator", "indicator", "indicator"]
    );
    for slug in ["countries", "12", "a/b"] {
        assert!(
            import(&server, "deck", &file, &["--slug", slug]).unwrap_err().contains("Set --slug")
        );
    }
    assert_eq!(stored_decks(&ann.get("/decks").ok()), json!([]));

    let settled = ann.send("POST", "/decks?name=Trees&decimal=point&header_row=1", &doubtful).ok();
    assert_eq!(settled["cards"], printed["cards"]);
}

#[test]
fn a_small_deck_is_played_by_as_many_as_it_can_deal_to() {
    let server = Server::start();
    import(&server, "deck", deck_file("Oak", 16), &["--slug", "trees"]).unwrap();
    let hard = json!({"mode": "solo", "deck_id": "trees", "bot_level": "hard"});
    assert!(all_start_with(&hand_played_in(&server, &server.post(CREATE, hard).ok()), "Oak"));
    let three = json!({"mode": "private", "deck_id": "trees", "max_players": 3});
    let message = server.post(CREATE, three).refused(422, "invalid_request");
    assert_eq!(message, "This deck has 16 cards, and a table of 3 needs 24.");
}

#[test]
fn a_players_deck_is_theirs_alone() {
    let server = Server::start();
    let (ann, ben) = (Owner::new(&server, "Ann"), Owner::new(&server, "Ben"));
    server.request("POST", "/decks?name=x", &[], "").refused(401, "unauthorized");
    let id = ann.send("POST", "/decks?name=My+trees", deck_file("Oak", 40)).ok()["deck_id"].clone();
    assert_eq!(ann.get("/decks").ok()["own_deck_ids"], json!([id]));

    for list in [ben.get("/decks"), server.get("/decks")] {
        assert_eq!(stored_decks(&list.ok()), json!([]));
    }
    let study = format!("/decks/{id}");
    assert_eq!(ann.get(&study).ok()["cards"][0]["facts"][0], json!({"value": 1.125}));
    ben.get(&study).refused(404, "not_found");
    server.get(&study).refused(404, "not_found");
    for name in [id.clone(), json!("my-trees")] {
        ben.post(CREATE, solo(name.clone())).refused(422, "invalid_request");
        server.post(CREATE, solo(name)).refused(422, "invalid_request");
    }
    let random = ann.post(CREATE, json!({"mode": "random", "deck_id": id}));
    assert!(random.refused(422, "invalid_request").contains("your own deck"));
    ben.send("POST", "/decks?name=My+trees", deck_file("Elm", 40)).ok();
    ben.send("DELETE", &format!("/decks/{id}"), "").refused(404, "not_found");

    let room = ann.post(CREATE, solo("my-trees")).ok();
    assert_eq!(ann.send("DELETE", &format!("/decks/{id}"), "").status, 204);
    ann.post(CREATE, solo(id)).refused(422, "invalid_request");
    assert!(all_start_with(&hand_played_in(&server, &room), "Oak"));
    assert_eq!(server.get("/leaderboard?game_type=STRATEGIC").ok()["entries"], json!([]));
}

#[test]
fn card_text_stays_text() {
    let server = Server::start();
    let ann = Owner::new(&server, "Ann");
    let text = "=1+<img src=x onerror=alert(1)>'); DROP TABLE decks; --";
    let file = deck_file(text, 40) + "\"Bell\u{7}\nERROR forged\",1,1,1\n";
    let upload = ann.send("POST", "/decks?name=%3Cb%3EBold", file).ok();
    assert_eq!(
        (&upload["deck"]["name"], &upload["skipped"][0]["row"]),
        (&json!("<b>Bold"), &json!(42))
    );
    let room = ann.post(CREATE, solo(upload["deck_id"].clone())).ok();
    assert!(all_start_with(&hand_played_in(&server, &room), text));
    let record = ann.get(&format!("/rooms/{}/record", room["room_id"].as_str().unwrap())).ok();
    assert_eq!(record["kit"]["cards"][0]["name"]["en"], format!("{text} 1"));
    assert!(!server.log().contains("forged"));
}

#[test]
fn what_a_player_uploaded_goes_when_they_do() {
    let server = Server::start();
    let ann = Owner::new(&server, "Ann");
    ann.send("POST", "/decks?name=Trees", deck_file("Oak", 40)).ok();
    ann.send("POST", "/baseball/teams?name=Owls", super::teams::team_file("Owl")).ok();
    let db = &mut server.database();
    let count = "(SELECT count(*) FROM decks) + (SELECT count(*) FROM teams WHERE season IS NULL)
        + (SELECT count(*) FROM ballplayers WHERE season IS NULL)";
    assert_eq!(db.number(count), 12);
    db.batch_execute("DELETE FROM players").unwrap();
    assert_eq!(db.number(count), 0);
}

#[test]
fn each_limit_is_named_in_its_refusal() {
    let server = Server::with(&[
        "--max-upload-bytes=2000",
        "--max-upload-rows=45",
        "--max-uploads-kept=1",
        "--rate-limits=on",
        "--creation-rate=6",
    ]);
    let ann = Owner::new(&server, "Ann");
    let upload = |name: &str, cards| {
        ann.send("POST", &format!("/decks?name={name}"), deck_file("Oak", cards))
    };
    assert!(upload("a", 46).refused(413, "too_large").contains("45 rows"));
    assert!(upload("a", 200).refused(413, "too_large").contains("2000 bytes"));
    upload("a", 45).ok();
    assert!(upload("b", 45).refused(422, "invalid_request").contains("at most 1 decks"));
    upload("a", 40).ok();
    upload("a", 40).refused(429, "rate_limited");
}

#[test]
fn a_deck_has_a_limit_on_cells_however_few_of_them_are_filled() {
    let server = Server::start();
    let ann = Owner::new(&server, "Ann");
    let titles = String::from_iter((1..100).map(|n| format!(",C{n}")));
    for cells in [",1".repeat(99), ",1,2,3".into()] {
        let rows = String::from_iter((0..2000).map(|n| format!("Oak {n}{cells}\n")));
        let refusal = ann.send("POST", "/decks?name=Trees", format!("Name{titles}\n{rows}"));
        assert_eq!(refusal.body["values"], json!({"most": 200_000}));
        assert!(refusal.refused(413, "too_large").contains("200000 cells"));
    }
}

#[test]
fn an_upload_past_the_limit_is_refused_before_it_has_arrived() {
    let server = Server::with(&["--max-upload-bytes=2000"]);
    let token = Owner::new(&server, "Ann").token;
    let chunk = format!("Transfer-Encoding: chunked\r\n\r\n1000\r\n{}\r\n", "x".repeat(4096));
    for rest in ["Content-Length: 9000000000\r\n\r\n", &chunk] {
        let mut stream = TcpStream::connect(&server.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE / 2)).unwrap();
        let request = format!(
            "POST /decks HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer {token}\r\n{rest}"
        );
        stream.write_all(request.as_bytes()).unwrap();
        let status = BufReader::new(stream).lines().next().unwrap().unwrap();
        assert!(status.starts_with("HTTP/1.1 413"), "{status}");
    }
}
