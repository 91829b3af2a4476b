//! Seats that a parent keeps for named players, and where a player is awaited.

use super::*;

#[test]
fn kept_seats_go_to_their_players_and_to_no_stranger() {
    let mut server = toys();
    let [ann, bob, eve] = ["Ann", "Bob", "Eve"].map(|pseudo| server.player(pseudo));
    let id = organiser(&server).1.open(wanted("final", "RACE", json!({}), &[(0, &ann), (1, &bob)]));
    server.kill();
    server.revive();
    let turns = || [&ann, &bob, &eve].map(|player| your_turn(&server, player, &id));
    assert_eq!(turns(), [Some(true), Some(true), None]);

    let code = &listed(&server, &id)["code"];
    let refuse_strangers = || {
        for stranger in [
            token_of(&eve),
            json!({"pseudo": "Ann"}),
            json!({"invite": code, "token": eve["token"]}),
            json!({"invite": code, "pseudo": "Ann"}),
        ] {
            assert_eq!(
                turned_away(&server, &id, stranger, "room_full")["reason"],
                "seats_reserved"
            );
        }
        turned_away(&server, &id, json!({"invite": code}), "bad_token");
        turned_away(&server, &id, json!({"seat_token": ann["token"]}), "bad_token");
    };
    refuse_strangers();
    assert_eq!(Guest::watch(&server, &id).joined["seat"], Value::Null);

    let second = Guest::join(&server, &id, json!({"invite": code, "token": bob["token"]}));
    assert_eq!(second.joined["seat"], 1);
    assert_eq!(turns(), [Some(true), Some(false), None]);
    refuse_strangers();
    let first = Guest::join(&server, &id, token_of(&ann));
    assert_eq!((&first.joined["seat"], &first.snapshot["status"]), (&json!(0), &json!("active")));
}

#[test]
fn a_kept_seat_that_is_lost_stays_its_players_and_strangers_get_only_the_others() {
    let server = toys();
    let ann = server.player("Ann");
    let id = organiser(&server).1.open(wanted("final", "RACE", json!({}), &[(0, &ann)]));
    let mut first = Guest::join(&server, &id, token_of(&ann));
    first.socket.play(json!({"event": "leave"}));
    assert_eq!(first.socket.until("error")["code"], "unseated");
    assert_eq!(your_turn(&server, &ann, &id), Some(true));

    assert_eq!(Guest::named(&server, &id, "Eve").joined["seat"], 1);
    turned_away(&server, &id, json!({"pseudo": "Fay"}), "room_full");
    assert_eq!(Guest::join(&server, &id, token_of(&ann)).joined["seat"], 0);
}

#[test]
fn your_turn_follows_the_turn_and_is_known_while_the_room_sleeps() {
    let mut server = toys();
    let id = create(&server, "RACE", json!({"laps": 3}));
    let players = ["Ann", "Bob"].map(|pseudo| server.player(pseudo));
    let turns = |server: &Server| players.each_ref().map(|player| your_turn(server, player, &id));
    let mut ann = Guest::join(&server, &id, token_of(&players[0]));
    assert_eq!(turns(&server), [Some(false), None]);
    let mut bob = Guest::join(&server, &id, token_of(&players[1]));
    assert_eq!(turns(&server), [Some(true), Some(false)]);
    ann.run();
    assert_eq!(turns(&server), [Some(false), Some(true)]);
    bob.run();
    server.kill();
    server.revive();
    assert_eq!(turns(&server), [Some(true), Some(false)]);
    assert_eq!(listed(&server, &id)["awake"], false);
    Guest::join(&server, &id, token_of(&players[0])).run();
    assert_eq!(turns(&server), [None, None]);
}
