//! Random matches of any game and any size.

use super::*;

#[test]
fn a_match_of_three_fills_with_those_who_asked_for_the_same() {
    let server = toys();
    let id = find_match(&server, "RACE", json!({"players": 3}));
    let mut ann = Guest::named(&server, &id, "Ann");
    assert_ne!(find_match(&server, "RACE", json!({"players": 3, "laps": 5})), id);
    // Two laps are the default.
    for _ in 0..2 {
        assert_eq!(find_match(&server, "RACE", json!({"laps": 2, "players": 3})), id);
    }
    assert_ne!(find_match(&server, "RACE", json!({"players": 3})), id);
    let _others = ["Bob", "Cat"].map(|pseudo| Guest::named(&server, &id, pseudo));
    assert_eq!(ann.sees(|race| race["status"] == "active")["connected"], json!([0, 1, 2]));
}

#[test]
fn callers_at_the_same_moment_fill_tables_of_four_exactly() {
    let server = toys();
    let mut ids = std::thread::scope(|scope| {
        let call = || find_match(&server, "RACE", json!({"players": 4}));
        [(); 24].map(|()| scope.spawn(call)).map(|call| call.join().unwrap())
    });
    ids.sort();
    assert_eq!(Vec::from_iter(ids.chunk_by(|a, b| a == b).map(<[_]>::len)), [4; 6]);
}

/// Follows a `room_moved`, which must lead to `id`.
#[track_caller]
fn follow(server: &Server, mut guest: Guest, id: &str) -> Guest {
    assert_eq!(guest.socket.until("room_moved")["room_id"], id);
    Guest::join(server, id, token_of(&guest.joined))
}

/// Both cases are in one test, since each waits ten seconds for promised places to lapse.
#[test]
fn those_left_waiting_apart_are_brought_together() {
    let server = toys();
    let call = |laps: u32| find_match(&server, "RACE", json!({"players": 3, "laps": laps}));

    // Of six callers, three never come.
    let [first, _, _, second, _, _] = [1; 6].map(call);
    let mut ann = Guest::named(&server, &first, "Ann");
    let late = ["Bob", "Cat"].map(|pseudo| Guest::named(&server, &second, pseudo));

    // Eve has gone and keeps her seat, so Dan's room can never begin.
    let [spoilt, _] = [2; 2].map(call);
    let mut dan = Guest::named(&server, &spoilt, "Dan");
    drop(Guest::named(&server, &spoilt, "Eve"));
    dan.socket.until("player_status");
    let [fresh, _] = [2; 2].map(call);
    let [mut fay, _gus] = ["Fay", "Gus"].map(|pseudo| Guest::named(&server, &fresh, pseudo));

    let _late = late.map(|guest| follow(&server, guest, &first));
    ann.sees(|race| race["status"] == "active");
    let _dan = follow(&server, dan, &fresh);
    fay.sees(|race| race["status"] == "active");
}
