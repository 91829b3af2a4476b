use serde_json::{Value, json};

use super::{assert_reason, from_elsewhere, limited};
use crate::support::{Regular, Server, Socket, Wire};

/// A game whose code leads to its one open seat, and a join with that code.
fn open_seat(server: &Server) -> Value {
    let team = &server.get("/baseball/teams?season=2025").ok()["teams"][0]["team_id"];
    let options = json!({"league_id": "pd", "home_team_id": team, "away_team_id": team, "home_team_is_ai": true});
    let game = server.post("/baseball/games", options).ok();
    json!({"event": "join_game", "game_id": game["game_id"], "invite": game["code"]})
}

fn guess(socket: &mut Socket, join: &Value, code: &str) -> Value {
    socket.ask(json!({"event": "join_game", "game_id": join["game_id"], "invite": code}))
}

#[test]
fn wrong_codes_count_against_the_address_by_every_route_and_socket() {
    let server = limited(&[]);
    let join = open_seat(&server);
    let (_, mut invited) = Regular::ballgame(&server, json!({}));
    let look_up = |method: &str| Wire::ask(&server, &format!("{method} /join/AAAAAA"), &[]);
    for _ in 0..30 {
        assert_eq!(["GET", "HEAD"].map(|it| look_up(it).until_closed().status()), [404; 2]);
        for code in ["AAAAAA", "aaa - aaa"] {
            assert_eq!(guess(&mut server.socket_io(json!({})), &join, code)["code"], "bad_token");
        }
    }
    // One more is allowed for each second that has passed.
    let mut socket = server.socket_io(json!({}));
    let mut answers = (0..50).map(|_| guess(&mut socket, &join, "AAAAAA"));
    let refusal = answers.find(|answer| answer["code"] != "bad_token").expect("a refusal");
    assert_reason(&refusal, "rate_limited", "too_many_wrong_codes");
    assert_eq!(refusal["values"]["wait_seconds"], 1);

    invited[0].connect(&server.address).expect("an invite is too long to guess");
    server.player("Ada");
    let right = format!("/join/{}", join["invite"].as_str().unwrap());
    from_elsewhere(&server, "GET", &right, "").ok();
}

#[test]
fn a_code_is_a_creation_too_and_the_right_one_is_refused_with_the_rest() {
    let server = limited(&["--creation-rate=1", "--creation-burst=3"]);
    let join = open_seat(&server);
    let mut socket = server.socket_io(json!({}));
    assert!((0..2).all(|_| guess(&mut socket, &join, "AAAAAA")["code"] == "bad_token"));
    assert_reason(&socket.ask(join), "rate_limited", "too_many_creations");

    let refused = Wire::ask(&server, "GET /join/AAAAAA", &[]).until_closed();
    let wait =
        serde_json::from_str::<Value>(refused.body()).unwrap()["values"]["wait_seconds"].take();
    assert!((1..=60).contains(&wait.as_u64().unwrap()));
    assert_eq!((refused.status(), refused.header("retry-after")), (429, Some(&*wait.to_string())));
}
