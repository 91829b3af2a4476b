//! Random matches.

use std::collections::HashMap;

use diesel::connection::SimpleConnection;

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

#[test]
fn someone_who_waited_through_a_database_outage_is_still_matched() {
    let server = Server::start();
    let room = call(&server);
    let mut ann = room.join("Ann");
    let mut intruder = server.database();
    intruder.block_writes();
    std::thread::scope(|scope| {
        // A room that is being reloaded cannot answer until it can write.
        scope.spawn(|| server.admin("POST", &format!("/admin/rooms/{}/restart", room.id)));
        ann.socket.until_one(|event| event["status"] == "paused");
        let caller = server.post("/super_strategic/create_room", json!({"mode": "random"}));
        caller.refused(503, "unavailable");
        intruder.batch_execute("ROLLBACK").unwrap();
    });
    eventually("a caller is sent to Ann", || (call(&server).id == room.id).then_some(()));
}

/// Calls, connects and follows `room_moved`. Gives the room where a game began, with its socket.
fn find_a_game(server: &Server, pseudo: &str) -> (String, Socket) {
    let mut room = call(server);
    let mut socket = room.knock(pseudo);
    let mut token = None;
    loop {
        let event = socket.next();
        token = token.or(event["token"].as_str().map(String::from));
        match text(&event["event"]) {
            "game_start" => {
                assert_eq!(list(&event["players"]).len(), 2);
                return (room.id, socket);
            }
            "room_moved" => room.id = text(&event["room_id"]).into(),
            // On a slow machine, a place can lapse before it is taken up.
            "error" if event["code"] == "room_full" => room = call(server),
            "error" => panic!("{event}"),
            _ => continue,
        }
        socket = token.as_ref().map_or_else(|| room.knock(pseudo), |token| room.knock_with(token));
    }
}

#[test]
fn two_hundred_callers_at_once_all_get_games_of_two_though_a_tenth_never_connect() {
    let server = Server::start();
    // The first pseudo takes a second to check in an unoptimised build.
    server.player("Ann");
    let start = std::sync::Barrier::new(200);
    let caller = |number: usize| {
        start.wait();
        if number.is_multiple_of(10) {
            call(&server);
            return None;
        }
        Some(find_a_game(&server, &format!("Caller {number}")))
    };
    let games: Vec<_> = std::thread::scope(|scope| {
        let callers: Vec<_> = (0..200).map(|number| scope.spawn(move || caller(number))).collect();
        callers.into_iter().filter_map(|caller| caller.join().unwrap()).collect()
    });
    let mut players = HashMap::new();
    for (room_id, _) in &games {
        *players.entry(room_id).or_insert(0) += 1;
    }
    assert_eq!(players.into_values().collect::<Vec<_>>(), [2; 90]);
}
