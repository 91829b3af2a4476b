//! Random matches.

use std::collections::HashMap;

use super::*;
use crate::support::eventually;

fn call(server: &Server) -> Room<'_> {
    Room::create(server, SUPER, json!({"mode": "random"}))
}

#[test]
fn two_callers_get_one_room_and_play_and_a_third_gets_another() {
    let server = Server::start();
    let (first, second, third) = (call(&server), call(&server), call(&server));
    assert_eq!(first.id, second.id);
    assert_ne!(first.id, third.id);
    assert_eq!(play_out(&mut first.start::<2>())["reason"], "completed");
    assert_eq!(leaderboard(&server, SUPER).len(), 2);

    let _cat = third.join("Cat");
    assert_eq!(call(&server).id, third.id);
    assert_ne!(call(&server).id, third.id);
}

#[test]
fn callers_for_another_deck_or_game_are_kept_apart() {
    let server = Server::start();
    let first = call(&server);
    let elements = Room::create(&server, SUPER, json!({"mode": "random", "deck_id": "elements"}));
    let plain = Room::create(&server, PLAIN, json!({"mode": "random"}));
    assert!(first.id != elements.id && first.id != plain.id);
    assert_eq!(call(&server).id, first.id);
}

#[test]
fn callers_at_the_same_moment_are_paired_exactly() {
    let server = Server::start();
    let mut callers = HashMap::new();
    std::thread::scope(|scope| {
        let calls: Vec<_> = (0..40).map(|_| scope.spawn(|| call(&server).id)).collect();
        for id in calls {
            *callers.entry(id.join().unwrap()).or_insert(0) += 1;
        }
    });
    assert_eq!(callers.into_values().collect::<Vec<_>>(), [2; 20]);
}

#[test]
fn nobody_is_sent_to_play_someone_who_has_gone() {
    let server = Server::start();
    let room = call(&server);
    let mut spectator = room.watch();
    drop(room.join("Ann"));
    spectator.socket.until("player_status");
    assert_ne!(call(&server).id, room.id);
}

#[test]
fn two_whose_partners_never_come_are_brought_together() {
    let server = Server::start();
    let [first, _, second, _] = std::array::from_fn(|_| call(&server));
    let (mut ann, mut ben) = (first.join("Ann"), second.join("Ben"));
    assert_eq!(ben.socket.until("room_moved")["room_id"], first.id);
    let _ben = first.rejoin(&ben.token());
    let start = ann.socket.until("game_start");
    assert_eq!(column(list(&start["players"]), "pseudo"), ["Ann", "Ben"]);
}

#[test]
fn someone_who_was_waiting_before_a_restart_is_still_matched() {
    let mut server = Server::start();
    let room = call(&server);
    let (token, id) = (room.join("Ann").token(), room.id);
    server.kill();
    server.revive();
    let room = Room { server: &server, game: SUPER, id };
    let _ann = room.rejoin(&token);
    eventually("a caller is sent to Ann", || (call(&server).id == room.id).then_some(()));
}
