//! The bundled games by the routes that serve any game, and as a toy parent's children.

use diesel::connection::SimpleConnection;

use super::*;
use crate::support::{Door, Regular, Sql, pick};

const CARD_GAMES: [&str; 2] = ["STRATEGIC", "SUPER_STRATEGIC"];

fn with_organiser() -> Server {
    Server::of(Program::Toys("organiser bundled"), &[])
}

/// One inning between two 2025 teams, with these options too.
fn ballgame(server: &Server, mut options: Value) -> Value {
    let teams = &server.get("/baseball/teams?season=2025").ok()["teams"];
    (options["league_id"], options["innings"]) = (json!("pd"), json!(1));
    options["away_team_id"] = teams[0]["team_id"].clone();
    options["home_team_id"] = teams[1]["team_id"].clone();
    options
}

/// Plays every seat to the end. Each event is shown to `check`, with its seat, before it is acted on.
fn play_out(guests: [Guest; 2], check: impl Fn(usize, &Value) + Sync) {
    std::thread::scope(|scope| {
        for Guest { mut socket, joined, snapshot } in guests {
            let (seat, check) = (joined["seat"].as_u64().unwrap() as usize, &check);
            let mut person = Regular::new(match joined["game_type"] == "BASEBALL" {
                true => Door::Baseball { join: json!({"game_id": joined["room_id"]}) },
                false => Door::Cards { path: String::new() },
            });
            person.arrive(snapshot);
            scope.spawn(move || {
                person.play(&mut socket, |event| {
                    check(seat, event);
                    true
                });
                assert!(person.is_done());
            });
        }
    });
}

#[test]
fn each_is_listed_and_names_what_is_wrong_with_its_options() {
    let server = Server::start();
    let hosted = json!([
        {"game_type": "STRATEGIC", "min_players": 2, "max_players": 4},
        {"game_type": "SUPER_STRATEGIC", "min_players": 2, "max_players": 4},
        {"game_type": "BASEBALL", "min_players": 2, "max_players": 2},
    ]);
    assert_eq!(server.get("/game_types").ok()["game_types"], hosted);
    let against_a_bot = ballgame(&server, json!({"home_team_is_ai": true}));
    for (path, game, options, cause) in [
        ("/rooms", "STRATEGIC", Value::Null, "missing field `mode`"),
        ("/rooms", "SUPER_STRATEGIC", json!({"mode": "private", "max_players": 9}), "max_players"),
        ("/rooms", "BASEBALL", json!({"league_id": "pd"}), "away_team_id"),
        ("/matches", "STRATEGIC", json!({"mode": "solo"}), "mode must be random"),
        ("/matches", "SUPER_STRATEGIC", json!({"deck_id": "none"}), "there is no deck"),
        ("/matches", "BASEBALL", json!({"home_team_id": 1}), "missing field `league_id`"),
        ("/matches", "BASEBALL", against_a_bot, "two people or more"),
    ] {
        let message = post(&server, path, game, options.clone()).refused(422, "invalid_request");
        assert!(message.contains(cause), "{options} got {message}");
    }
}

#[test]
fn a_card_game_is_matched_with_callers_of_its_own_route_and_played() {
    let server = Server::start();
    for game in CARD_GAMES {
        let id = find_match(&server, game, Value::Null);
        let own_route = format!("/{}/create_room", game.to_lowercase());
        assert_eq!(server.post(&own_route, json!({"mode": "random"})).ok()["room_id"], id);
        play_out(["Ann", "Bob"].map(|pseudo| Guest::named(&server, &id, pseudo)), |_, _| {});
        assert_verifies(&server, &id);
    }
}

#[test]
fn a_card_game_says_whose_turn_it_is_and_takes_either_word_for_it() {
    let server = Server::start();
    let made = post(&server, "/rooms", "STRATEGIC", json!({"mode": "private"})).ok();
    assert_eq!((&made["mode"], &made["max_players"]), (&json!("private"), &json!(2)));
    let id = text(&made["room_id"]);
    let ann = Guest::named(&server, &id, "Ann");
    let bob = Guest::join(&server, &id, json!({"invite": made["code"], "pseudo": "Bob"}));
    let players = [ann.joined.clone(), bob.joined.clone()];
    let turns = || players.each_ref().map(|player| your_turn(&server, player, &id).unwrap());
    let mut sockets = [ann.socket, bob.socket];
    sockets.iter_mut().for_each(|socket| drop(socket.until("round_start")));
    assert_eq!(turns(), [true, true]);
    for (socket, word) in sockets.iter_mut().zip(["turn", "round"]) {
        let mut command = pick(socket);
        command[word] = json!(2);
        socket.refused(command.clone(), "stale");
        command[word] = json!(1);
        socket.play(command);
        if word == "turn" {
            assert_eq!(turns(), [false, true]);
        }
    }
    sockets[0].until_one(|event| event["round"] == 2);
    assert_eq!(turns(), [true, true]);
}

#[test]
fn a_ballgame_is_joined_by_invite_code_and_seat_token_and_says_whose_turn_it_is() {
    let server = Server::start();
    let made = post(&server, "/rooms", "BASEBALL", ballgame(&server, json!({}))).ok();
    let id = text(&made["room_id"]);
    assert_eq!(made["game_id"], id);
    turned_away(&server, &id, json!({"pseudo": "Eve"}), "not_allowed");
    let first =
        Guest::join(&server, &id, json!({"invite": made["invites"]["away"], "pseudo": "Ann"}));
    let players = [first.joined.clone(), server.player("Bob")];
    let home =
        Guest::join(&server, &id, json!({"invite": made["code"], "token": players[1]["token"]}));
    let mut away = Guest::join(&server, &id, json!({"seat_token": first.snapshot["seat_token"]}));
    assert_eq!((&away.joined["seat"], &home.joined["seat"]), (&json!(0), &json!(1)));
    assert_eq!(Guest::watch(&server, &id).snapshot["event"], "game_state");
    for word in ["turn", "play_number"] {
        away.socket.refused(json!({"event": "start_game", word: 2}), "stale");
    }

    let asked = std::sync::Mutex::new([0; 2]);
    play_out([away, home], |seat, event| {
        if event["event"] == "awaiting" && event["side"] == ["away", "home"][seat] {
            let turns = players.each_ref().map(|player| your_turn(&server, player, &id));
            assert_eq!(turns, [Some(seat == 0), Some(seat == 1)], "at {event}");
            asked.lock().unwrap()[seat] += 1;
        }
    });
    assert!(asked.into_inner().unwrap().iter().all(|&times| times >= 3));
}

#[test]
fn two_strangers_are_matched_for_a_ballgame_and_no_bot_starts_for_the_second() {
    let server = Server::start();
    let options = ballgame(&server, json!({"auto_mode": true, "assistance": "full"}));
    let id = find_match(&server, "BASEBALL", options.clone());
    let ann = Guest::named(&server, &id, "Ann");
    assert_eq!(find_match(&server, "BASEBALL", options.clone()), id);
    let bob = Guest::named(&server, &id, "Bob");
    assert_eq!(
        (&bob.snapshot["side"], &bob.snapshot["status"]),
        (&json!("home"), &json!("pending"))
    );
    turned_away(&server, &id, json!({"pseudo": "Eve"}), "room_full");
    assert_ne!(find_match(&server, "BASEBALL", options), id);
    play_out([ann, bob], |_, _| {});
    assert_verifies(&server, &id);
}

#[test]
fn each_is_played_as_a_child_in_kept_seats_and_the_parent_hears_who_won() {
    let server = with_organiser();
    let (_, mut olga) = organiser(&server);
    // Pseudos are not unique, and a parent cannot ask its players to change theirs.
    let players = ["Ann", "Ann"].map(|pseudo| server.player(pseudo));
    let cards = json!({"mode": "private"});
    let baseball = ballgame(&server, json!({}));
    for (game, options) in [("SUPER_STRATEGIC", cards), ("BASEBALL", baseball)] {
        let id = olga.open(wanted(game, game, options, &[(1, &players[0]), (0, &players[1])]));
        let code = &listed(&server, &id)["code"];
        turned_away(&server, &id, json!({"pseudo": "Eve"}), "room_full");
        turned_away(&server, &id, json!({"pseudo": "Eve", "invite": code}), "room_full");
        turned_away(&server, &id, json!({"invite": code}), "bad_token");
        assert_eq!(your_turn(&server, &players[0], &id), Some(true));
        let guests = players.each_ref().map(|player| Guest::join(&server, &id, token_of(player)));
        assert_eq!(guests.each_ref().map(|guest| &guest.joined["seat"]), [1, 0]);
        play_out(guests, |_, _| {});

        let ended = olga.hears("ended", game);
        let entrants = list(&ended["entrants"]);
        for player in &players {
            let entrant = entrants.iter().find(|one| one["player_id"] == player["player_id"]);
            assert!(entrant.is_some_and(|one| one["score"].is_i64()), "{ended}");
        }
        assert!(entrants.iter().any(|one| one["rank"] == 1), "{ended}");
        assert_verifies(&server, &id);
    }
}

#[test]
fn the_first_to_come_to_a_card_table_cannot_shut_out_those_who_have_seats_kept() {
    let server = with_organiser();
    let [ann, bob, cat] = ["Ann", "Bob", "Cat"].map(|pseudo| server.player(pseudo));
    let (options, kept) =
        (json!({"mode": "private", "max_players": 4}), [(0, &ann), (1, &bob), (2, &cat)]);
    let id = organiser(&server).1.open(wanted("final", "STRATEGIC", options, &kept));
    let [mut host, _bob] = [&ann, &bob].map(|player| Guest::join(&server, &id, token_of(player)));
    for command in [
        json!({"event": "add_bot"}),
        json!({"event": "start_now"}),
        json!({"event": "kick", "player_id": bob["player_id"]}),
    ] {
        assert_eq!(host.socket.ask(command)["reason"], "seat_kept_for_player");
    }
    let _cat = Guest::join(&server, &id, token_of(&cat));
    host.socket.play(json!({"event": "add_bot"}));
    assert_eq!(list(&host.socket.until("game_start")["players"]).len(), 4);
}

#[test]
fn a_child_with_bots_is_played_by_them() {
    let server = with_organiser();
    let (_, mut olga) = organiser(&server);
    let ann = server.player("Ann");
    let bots = ballgame(&server, json!({"home_team_is_ai": true, "away_team_is_ai": true}));
    olga.ask_for(&[
        wanted("bots", "BASEBALL", bots.clone(), &[]),
        wanted("a bot's seat", "BASEBALL", bots, &[(0, &ann)]),
    ]);
    let ended = olga.hears("ended", "bots");
    let mut entrants = list(&ended["entrants"]).to_vec();
    entrants.sort_by_key(|one| one["score"].as_i64());
    let shown = Vec::from_iter(entrants.iter().map(|one| json!([one["is_bot"], one["rank"]])));
    assert_eq!(shown, [json!([true, 2]), json!([true, 1])]);
    olga.hears("refused", "a bot's seat");

    let id = olga.open(wanted("solo", "STRATEGIC", json!({"mode": "solo"}), &[(0, &ann)]));
    let path = format!("/strategic/ws/{id}/Ann/{}", text(&ann["token"]));
    let mut person = Regular::new(Door::Cards { path });
    let mut socket = person.connect(&server.address).unwrap();
    person.play(&mut socket, |_| true);
    let ended = olga.hears("ended", "solo");
    assert!(list(&ended["entrants"]).iter().all(|one| one["rank"].is_u64()), "{ended}");
}

#[test]
fn a_random_card_room_that_was_waiting_in_format_1_is_still_matched() {
    let folder = tempfile::TempDir::new().unwrap();
    let file = folder.path().join("rumpus.db");
    let stored = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/format-1/rumpus.db");
    std::fs::write(&file, std::fs::read(stored).unwrap()).unwrap();
    // Its one waiting card room is private. Its state has the options too, in MessagePack:
    // 97 for seven fields, 00 for Strategic, and then 03 for private or 02 for random.
    let waiting = "game_type = 'STRATEGIC' AND status = 'waiting'";
    let make_random = format!(
        "UPDATE rooms SET options = replace(options, 'private', 'random') WHERE {waiting};
        UPDATE room_heads
        SET state = unhex(replace(hex(state), '970003', '970002'))
        WHERE room = (SELECT number FROM rooms WHERE {waiting})"
    );
    Sql::sqlite(&file).batch_execute(&make_random).unwrap();

    let server = Server::on_sqlite(&["--database", file.to_str().unwrap()]);
    let manifest = std::fs::read(stored.replace("rumpus.db", "manifest.json")).unwrap();
    let manifest: Value = serde_json::from_slice(&manifest).unwrap();
    let is_waiting = |game: &&Value| game["seats"][0]["snapshot"]["phase"] == "waiting";
    let game = list(&manifest["games"]).iter().find(is_waiting).unwrap();
    let mut ann = server.socket(&text(&game["seats"][0]["door"]["cards"]["path"]));
    let snapshot = ann.until("game_context");
    assert_eq!(snapshot["mode"], "random");
    let (id, options) = (text(&game["id"]), json!({"deck_id": 1}));
    let call = || find_match(&server, "STRATEGIC", options.clone());
    eventually("a caller is sent to Ann", || (call() == id).then_some(()));
    let _bob = Guest::named(&server, &id, "Bob");
    ann.until("game_start");
}
