//! Who is waited for, and what staying away costs.

use super::*;

#[test]
fn a_game_starts_only_with_its_people_there() {
    for kind in BOTH_GAMES {
        let server = Server::start();
        let [ann, bob] = players(&server);
        let room = Room::new(&server, kind, json!({}));
        let get_ready = |mut sitter: Sitter| {
            if kind == Kind::Baseball {
                sitter.play(json!({"event": "start_game"}));
            }
            sitter
        };
        let mut onlooker = room.watch(&server);
        drop(get_ready(room.sit(&server, &ann, 0)));
        onlooker.hears(has_dropped);
        let mut guest = get_ready(room.sit(&server, &bob, 1));
        let meanwhile = room.watch(&server).view;
        assert!(meanwhile["phase"] == "waiting" || meanwhile["status"] == "pending", "{meanwhile}");

        room.sit(&server, &ann, 0).until_begun();
        guest.give_up();
        let record = server.get(&format!("/rooms/{}/record", room.id)).ok();
        std::fs::write(server.file("record.json"), record.to_string()).unwrap();
        let verified = server.cli(&["verify", "record.json"]);
        assert!(
            String::from_utf8_lossy(&verified.stdout).contains("the result agree"),
            "{verified:?}"
        );
    }
}

#[test]
fn a_host_cannot_start_over_an_absent_player() {
    let server = Server::start();
    let [ann, bob] = players(&server);
    let room = Room::new(&server, Kind::Cards, json!({"max_players": 4}));
    let mut host = room.sit(&server, &ann, 0);
    drop(room.sit(&server, &bob, 1));
    host.hears(has_dropped);
    let refusal = host.ask(json!({"event": "start_now"}));
    assert_eq!(
        (&refusal["reason"], &refusal["values"]["who"]),
        (&json!("player_away"), &bob["pseudo"])
    );
}

#[test]
fn the_role_of_a_host_who_has_gone_passes_on() {
    let server = Server::with(&SHORT_RECONNECT);
    let [ann, bob, cyd] = players(&server);
    let room = Room::new(&server, Kind::Cards, json!({"max_players": 4}));
    let host = room.sit(&server, &ann, 0);
    let (mut heir, _third) = (room.sit(&server, &bob, 1), room.sit(&server, &cyd, 2));
    drop(host);
    assert_eq!(heir.socket.until("player_leave")["host_id"], bob["player_id"]);
    heir.play(json!({"event": "start_now"}));
    heir.until_begun();
}

#[test]
fn of_two_who_drop_the_first_cannot_win_by_coming_back_alone() {
    let server = Server::with(&["--reconnect-time", "3"]);
    let [ann, bob] = players(&server);
    let room = Room::new(&server, Kind::Cards, json!({}));
    let mut sitters = room.start(&server, [&ann, &bob]);
    everyone_moves(&mut sitters);
    let mut onlooker = room.watch(&server);
    for sitter in sitters {
        drop(sitter);
        onlooker.socket.until_one(has_dropped);
    }
    assert_eq!(room.sit(&server, &ann, 0).the_end()["reason"], "abandoned");
    assert_eq!([rating_of(&server, &ann), rating_of(&server, &bob)], [None, None]);
}

#[test]
fn a_player_who_is_walked_out_on_wins_even_after_a_reload() {
    let server = Server::with(&["--reconnect-time", "3"]);
    let [ann, bob] = players(&server);
    let room = Room::new(&server, Kind::Cards, json!({}));
    let mut sitters = room.start(&server, [&ann, &bob]);
    everyone_moves(&mut sitters);
    let [leaver, mut stayer] = sitters;
    drop(leaver);
    stayer.hears(has_dropped);
    drop(stayer);
    let end = room.sit(&server, &bob, 1).the_end();
    assert_eq!((&end["reason"], &end["rated"]), (&json!("last_player"), &json!(true)));
    let loser = &room.sit(&server, &ann, 0).view["players"][0];
    assert_eq!([&loser["active"], &loser["dropped"]], [false, true]);
}

#[test]
fn a_player_who_is_forgotten_concedes_at_once() {
    for kind in BOTH_GAMES {
        let server = Server::start();
        let [ann, bob] = players(&server);
        let mut sitters = Room::new(&server, kind, json!({})).start(&server, [&ann, &bob]);
        everyone_moves(&mut sitters);
        let [leaver, mut stayer] = sitters;
        drop(leaver);
        stayer.hears(has_dropped);
        as_player(&server, &ann, "DELETE");
        assert_eq!(stayer.the_end()["rated"], true);
        assert!(rating_of(&server, &bob) > Some(1000));
    }
}

#[test]
fn whoever_is_turned_away_is_told_the_true_cause() {
    let server = Server::start();
    let [ann, bob, cyd] = players(&server);
    let room = Room::new(&server, Kind::Cards, json!({}));
    let mut onlooker = room.watch(&server);
    let mut host = room.sit(&server, &ann, 0);
    host.play(json!({"event": "add_bot"}));
    onlooker.until_begun();
    assert_eq!(room.knock(&server, &bob, 1).view["reason"], "joined_too_late");
    host.give_up();
    assert_eq!(room.knock(&server, &bob, 1).view["reason"], "joined_after_the_end");

    let room = Room::new(&server, Kind::Cards, json!({"max_players": 3}));
    let (mut host, _guest) = (room.sit(&server, &ann, 0), room.sit(&server, &bob, 1));
    host.play(json!({"event": "kick", "player_id": bob["player_id"]}));
    let _heir = room.sit(&server, &cyd, 1);
    host.play(json!({"event": "start_now"}));
    assert_eq!(room.knock(&server, &bob, 1).view["reason"], "removed_by_host");
}
