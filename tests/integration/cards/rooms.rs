//! Decks, making rooms, and the host's controls.

use super::*;

#[test]
fn decks_are_listed_in_either_language_without_their_values() {
    let server = Server::start();
    let (english, french) = (server.get("/decks").ok(), server.get("/decks?lang=fr").ok());
    assert_eq!(column(list(&english["decks"]), "slug")[..3], ["countries", "elements", "sluggers"]);
    assert_eq!(english["decks"][0]["indicators"][1]["name"], "Area");
    assert_eq!(french["decks"][0]["indicators"][1]["name"], "Superficie");
    assert!(english["decks"][0].get("cards").is_none());
}

#[test]
fn a_deck_can_be_studied_with_its_years_and_notes() {
    let server = Server::start();
    let deck = server.get("/decks/countries?lang=fr").ok();
    assert_eq!(deck["card_count"], list(&deck["cards"]).len());
    let card = list(&deck["cards"]).iter().find(|card| card["name"] == "Pays-Bas").unwrap();
    assert_eq!(card["symbol"], "🇳🇱");
    assert!(card["facts"][0]["year"].as_u64() > Some(2020), "{card}");
    assert!(
        card["facts"][4]["value"].is_number() && card["facts"][4]["note"].is_string(),
        "{card}"
    );
    server.get("/decks/planets-of-vega").refused(404, "not_found");
}

#[test]
fn each_player_reads_one_game_in_their_own_language() {
    let server = Server::start();
    let room = Room::private(&server, PLAIN, 2);
    let mut ann = room.join("Ann");
    let mut ben = Client::greeted(server.socket(&format!("/{PLAIN}/ws/{}/Ben?lang=fr", room.id)));
    for (player, decks) in [(&mut ann, "/decks"), (&mut ben, "/decks?lang=fr")] {
        let deck = &server.get(decks).ok()["decks"][0];
        assert_eq!(&player.context["deck"], deck);
        let drawn = player.socket.until("round_start")["round_indicators"].take();
        let names = column(list(&deck["indicators"]), "name");
        assert!(column(list(&drawn), "name").iter().all(|name| names.contains(name)));
    }
}

#[test]
fn only_a_private_room_has_more_than_two_seats() {
    let server = Server::start();
    for (mode, seats) in [("tutorial", 2), ("solo", 2), ("random", 2), ("private", 4)] {
        let room =
            server.post("/strategic/create_room", json!({"mode": mode, "max_players": 4})).ok();
        assert_eq!((&room["mode"], &room["max_players"]), (&json!(mode), &json!(seats)));
    }
}

#[test]
fn a_deck_is_named_by_number_or_slug_and_is_countries_by_default() {
    let server = Server::start();
    for (name, id) in [(json!(null), 1), (json!("elements"), 2), (json!(3), 3), (json!("3"), 3)] {
        let room = server.post("/strategic/create_room", json!({"mode": "solo", "deck_id": name}));
        assert_eq!(room.ok()["deck_id"], id);
    }
}

#[test]
fn a_wrong_setting_is_refused_by_name() {
    let server = Server::start();
    let wrong = [
        ("private", "max_players", json!(1)),
        ("private", "max_players", json!(5)),
        ("private", "max_players", json!(258)),
        ("private", "deck_id", json!("planets")),
        ("private", "deck_id", json!(0)),
        ("private", "deck_id", json!([1])),
        ("private", "event_time_seconds", json!(0)),
        ("private", "select_time_seconds", json!(1e300)),
        ("private", "mode", json!("ranked")),
        ("solo", "bot_level", json!("brutal")),
        ("random", "select_time_seconds", json!(5)),
        ("random", "listed", json!(false)),
    ];
    for (mode, field, value) in wrong {
        let mut settings = json!({"mode": mode});
        settings[field] = value;
        let reply = server.post("/super_strategic/create_room", settings);
        let message = reply.refused(422, "invalid_request");
        assert!(message.contains(field), "{message}");
    }
}

#[test]
fn a_host_kicks_adds_a_bot_and_starts_early() {
    let server = Server::start();
    let room = Room::private(&server, SUPER, 4);
    let (mut ann, mut ben) = (room.join("Ann"), room.join("Ben"));
    ben.socket.refused(json!({"event": "start_now"}), "not_allowed");
    ann.socket.play(json!({"event": "kick", "player_id": ben.id()}));
    ben.socket.until_closed();
    assert_eq!(ben.latest("code"), "unseated");

    ann.socket.play(json!({"event": "add_bot", "level": "hard"}));
    ann.socket.send(json!({"event": "start_now"}));
    assert_eq!(ann.play_to_the_end()["reason"], "completed");
    assert_eq!(column(list(ann.latest("players")), "is_bot"), [false, true]);
}

#[test]
fn a_guest_who_goes_away_loses_a_waiting_seat_and_the_host_does_not() {
    let server = Server::with(&["--reconnect-time", "0.2"]);
    let room = Room::private(&server, PLAIN, 3);
    let mut spectator = room.watch();
    drop(room.join("Ann"));
    drop(room.join("Ben"));
    assert_eq!(spectator.socket.until("player_leave")["player"]["pseudo"], "Ben");
    assert_eq!(column(list(&room.join("Ben").context["players"]), "pseudo"), ["Ann", "Ben"]);
}
