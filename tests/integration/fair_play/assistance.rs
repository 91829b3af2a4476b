//! What managers and spectators are told of the options, and what help does to ratings.

use std::thread;

use super::*;
use crate::baseball_routes::team_id;

/// Between people, on generated cards.
fn real_game(server: &Server, assistance: &str) -> Room {
    let (away, home) = (team_id(server, 1927, "NYA"), team_id(server, 2025, "LAN"));
    let request = json!({
        "league_id": "pd", "away_team_id": away, "home_team_id": home, "away_lineup": null,
        "home_lineup": null, "innings": 3, "home_auto": true, "away_auto": true, "assistance": assistance,
    });
    Room::new(server, Kind::Baseball, request)
}

/// Takes the first option every time, until the game ends.
fn manage(sitter: &mut Sitter, side: &str) {
    let mut asked = sitter.hears(|event| event["event"] == "awaiting");
    while asked["event"] == "awaiting" {
        let seen = asked["seq"].as_u64();
        if asked["side"] == side {
            sitter.play(match asked["decision"].as_str().unwrap() {
                "roll" => json!({"event": "roll_dice"}),
                "defense" => json!({"event": "set_defense"}),
                _ => json!({"event": "decide", "choice": asked["options"][0]["choice"]}),
            });
        }
        asked = sitter.hears(|event| {
            (event["event"] == "awaiting" && event["seq"].as_u64() > seen)
                || event["event"] == "game_ended"
        });
    }
}

/// Plays it out, and gives all that both managers and a spectator heard.
fn play_and_listen(server: &Server, room: &Room) -> String {
    let [ann, bob] = players(server);
    let mut spectator = room.watch(server);
    let mut sitters = room.start(server, [&ann, &bob]);
    let snapshot = server.get(&format!("/baseball/games/{}", room.id)).ok();
    server.get(&format!("/baseball/games/{}/choices", room.id)).refused(409, "wrong_phase");
    thread::scope(|scope| {
        for (sitter, side) in sitters.iter_mut().zip(["away", "home"]) {
            scope.spawn(move || manage(sitter, side));
        }
    });
    spectator.the_end();
    json!([snapshot, spectator.socket.heard, sitters.map(|sitter| sitter.socket.heard)]).to_string()
}

#[test]
fn only_full_assistance_ranks_the_options_and_every_game_is_reviewed_once_it_is_over() {
    let server = Server::start();
    for assistance in ["full", "odds", "none"] {
        let room = real_game(&server, assistance);
        let heard = play_and_listen(&server, &room);
        assert_eq!(heard.contains(r#""win":"#), assistance == "full", "{assistance}");

        let review = server.get(&format!("/baseball/games/{}/choices", room.id)).ok();
        let weighed = review["choices"].as_array().unwrap().iter().filter_map(|one| {
            let lost = one["coach"]["win"].as_f64()? - one["made"]["win"].as_f64()?;
            Some((lost.max(0.0), one["cost"].as_f64().unwrap()))
        });
        let costs = Vec::from_iter(weighed);
        assert!(!costs.is_empty() && costs.iter().all(|(lost, cost)| (lost - cost).abs() < 1e-6));
    }
}

#[test]
fn a_game_with_full_assistance_moves_no_rating() {
    let server = Server::start();
    let [ann, bob] = players(&server);
    let rating_after = |assistance: &str| {
        let room = Room::new(&server, Kind::Baseball, json!({"assistance": assistance}));
        play_out(&mut room.start(&server, [&ann, &bob]));
        rating_of(&server, &bob)
    };
    assert_eq!(rating_after("full"), Some(1000));
    assert!(rating_after("odds") > Some(1000));
}

#[test]
fn strangers_get_drawn_teams_and_no_coach() {
    let server = Server::start();
    let ask = |player: &Value| {
        let request = json!({"game_type": "BASEBALL"}).to_string();
        server.as_bearer(player["token"].as_str().unwrap(), "POST", "/matches", &request).ok()
    };
    let [first, second] = players(&server).each_ref().map(ask);
    assert_eq!(first["room_id"], second["room_id"]);
    let game = server.get(&format!("/baseball/games/{}", first["room_id"].as_str().unwrap())).ok();
    assert_eq!(game["assistance"], "odds");
    assert_ne!(game["teams"]["away"]["team_id"], game["teams"]["home"]["team_id"]);
}
