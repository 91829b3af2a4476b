//! A rematch waits for those who are away, and not for those who have gone.

use super::*;

#[test]
fn a_reload_in_the_vote_is_waited_for_and_no_stranger_takes_the_seat() {
    let server = Server::start();
    let [ann, bob, cyd, stranger] = players(&server);
    let room = Room::new(&server, Kind::Cards, json!({"max_players": 3}));
    let mut sitters = room.start(&server, [&ann, &bob, &cyd]);
    play_out(&mut sitters);
    let [mut first, mut second, reloader] = sitters;
    drop(reloader);
    first.hears(has_dropped);
    first.play(rematch());
    second.play(rematch());

    let mut reloader = room.sit(&server, &cyd, 2);
    assert!(reloader.view["rematch_room_id"].is_null(), "it began without him");
    reloader.play(rematch());
    let next = room.rematch(&first.socket.until("room_moved")["room_id"]);
    let early = next.sit(&server, &ann, 0);
    assert_eq!(early.view["expected"], json!(["Bob", "Cyd"]));
    assert_eq!(next.knock(&server, &stranger, 1).view["reason"], "seats_kept");
    let _second = next.sit(&server, &bob, 1);
    next.sit(&server, &cyd, 2).until_begun();
}

#[test]
fn there_is_no_rematch_with_somebody_who_has_gone_until_they_come_back() {
    for kind in BOTH_GAMES {
        let server = Server::with(&SHORT_RECONNECT);
        let [ann, bob] = players(&server);
        let room = Room::new(&server, kind, json!({}));
        let mut sitters = room.start(&server, [&ann, &bob]);
        play_out(&mut sitters);
        let [mut stayer, leaver] = sitters;
        drop(leaver);
        stayer.hears(|event| event["gone"] == true);
        let refusal = stayer.ask(rematch());
        assert_eq!(
            (&refusal["reason"], &refusal["values"]["who"]),
            (&json!("players_left"), &bob["pseudo"])
        );

        let mut onlooker = room.watch(&server);
        assert_eq!(onlooker.view["gone"].as_array().unwrap().len(), 1);
        let mut leaver = room.sit(&server, &bob, 1);
        leaver.play(rematch());
        stayer.play(rematch());
        let next = stayer.socket.until("room_moved")["room_id"].take();
        let followed = onlooker.socket.until("room_moved");
        assert_eq!((&followed["room_id"], &followed["seat_token"]), (&next, &Value::Null));
        assert_eq!(room.watch(&server).view["rematch_room_id"], next);
    }
}

#[test]
fn an_offer_opens_no_empty_room_when_the_other_player_then_goes() {
    for kind in BOTH_GAMES {
        let server = Server::with(&SHORT_RECONNECT);
        let [ann, bob] = players(&server);
        let room = Room::new(&server, kind, json!({}));
        let mut sitters = room.start(&server, [&ann, &bob]);
        play_out(&mut sitters);
        let [mut stayer, leaver] = sitters;
        stayer.play(rematch());
        drop(leaver);
        stayer.hears(|event| event["gone"] == true);
        assert!(room.watch(&server).view["rematch_room_id"].is_null());
    }
}
