//! Which games the public can find.

use super::*;
use crate::support::Regular;

fn is_on_the_list(server: &Server, id: &str) -> bool {
    server.get("/games").ok()["games"].as_array().unwrap().iter().any(|game| game["room_id"] == id)
}

#[test]
fn a_game_between_friends_counts_and_is_not_listed_unless_its_maker_chooses_otherwise() {
    for kind in BOTH_GAMES {
        let server = Server::start();
        let [ann, bob] = players(&server);
        for (choice, listed, rated) in [
            (json!({}), false, true),
            (json!({"listed": true}), true, true),
            (json!({"listed": false}), false, false),
            (json!({"rated": false}), false, false),
            (json!({"listed": true, "rated": false}), true, false),
        ] {
            let room = Room::new(&server, kind, choice.clone());
            let mut sitters = room.start(&server, [&ann, &bob]);
            let guests_view = &sitters[1].view;
            assert_eq!(
                [&guests_view["listed"], &guests_view["rated"]],
                [listed, rated],
                "{choice}"
            );
            assert_eq!(is_on_the_list(&server, &room.id), listed, "{choice}");
            everyone_moves(&mut sitters);
            sitters[0].give_up();
            assert_eq!(sitters[1].the_end()["rated"], rated, "{choice}");
        }
    }
}

#[test]
fn a_random_match_is_listed_and_a_game_against_a_bot_is_not() {
    let server = Server::start();
    let [ann, bob] = players(&server);
    let random = Room::new(&server, Kind::Cards, json!({"mode": "random"}));
    let solo = Room::new(&server, Kind::Cards, json!({"mode": "solo"}));
    let _sitters = (random.start(&server, [&ann, &bob]), solo.start(&server, [&ann]));
    assert_eq!([&random, &solo].map(|room| is_on_the_list(&server, &room.id)), [true, false]);
}

#[test]
fn a_game_between_bots_leaves_the_list_when_a_person_takes_a_side() {
    // Slow enough that it does not end.
    let server = Server::with(&["--pace", "100"]);
    let (id, mut managers) = Regular::ballgame(&server, json!({"auto_mode": true}));
    let room = Room { kind: Kind::Baseball, id, invites: Default::default() };
    let mut onlooker = room.watch(&server);
    onlooker.hears(|event| event["status"] == "active");
    assert!(is_on_the_list(&server, &room.id));
    let _manager = managers[0].connect(&server.address).unwrap();
    assert!(!is_on_the_list(&server, &room.id));
}
