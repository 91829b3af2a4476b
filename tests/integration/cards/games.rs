//! Whole games, checked from what the players were told.

use std::collections::HashSet;

use sha2::{Digest, Sha256};

use super::*;

/// Plays a private game to its end, and checks it against the deck's file and the leaderboard.
fn whole_game<const SEATS: usize>(game: &'static str, deck: &str) -> [Client; SEATS] {
    let server = Server::start();
    let settings = json!({"mode": "private", "max_players": SEATS, "deck_id": deck});
    let mut players = Room::create(&server, game, settings).start();
    let finish = play_out(&mut players);
    assert_eq!(finish["reason"], "completed");
    let seed = hex::decode(text(&finish["seed"])).unwrap();
    assert_eq!(players[0].context["seed_hash"], hex::encode(Sha256::digest(seed)));

    let results = players[0].all("round_result");
    assert_eq!(results.len(), 7);
    results.iter().for_each(|result| check_round(result, deck));
    let plays = || results.iter().flat_map(|result| list(&result["plays"]));
    assert_eq!(plays().map(|play| &play["card"]["name"]).collect::<HashSet<_>>().len(), 7 * SEATS);

    let entries = leaderboard(&server, game);
    assert_eq!((entries.len(), list(&finish["ranking"]).len()), (SEATS, SEATS));
    for standing in list(&finish["ranking"]) {
        let is_theirs = |item: &&Value| item["player_id"] == standing["player_id"];
        let total: u64 = plays().filter(is_theirs).map(|p| p["points"].as_u64().unwrap()).sum();
        assert_eq!(standing["score"], total);
        let entry = entries.iter().find(is_theirs).unwrap();
        assert_eq!((&entry["games"], &entry["best_score"]), (&json!(1), &json!(total)));
    }
    players
}

fn check_round(result: &Value, deck: &str) {
    let file = format!("{}/data/decks/{deck}.json", env!("CARGO_MANIFEST_DIR"));
    let deck: Value = serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap();
    let (plays, indicator) = (list(&result["plays"]), &result["indicator"]);
    let place = list(&deck["indicators"]).iter().position(|i| i["name"]["en"] == indicator["name"]);
    let sign = if indicator["direction"] == "high" { 1.0 } else { -1.0 };
    let merit = |play: &Value| sign * play["value"].as_f64().unwrap();
    for play in plays {
        let card = list(&deck["cards"]).iter().find(|c| c["name"]["en"] == play["card"]["name"]);
        assert_eq!(play["value"].as_f64(), card.unwrap()["values"][place.unwrap()].as_f64());
        let beaten = plays.iter().filter(|other| merit(other) < merit(play)).count();
        let tied = plays.iter().filter(|other| merit(other) == merit(play)).count() - 1;
        assert_eq!(play["base_points"], 10 * beaten + 5 * tied, "{result}");
    }
    let sum = |field| column(plays, field).iter().filter_map(Value::as_u64).sum::<u64>();
    assert_eq!(sum("points"), sum("adjusted_points"), "{result}");
}

#[test]
fn two_play_super_strategic_and_the_event_phase_stops_with_their_cards() {
    let [ann, _] = whole_game(SUPER, "countries");
    let phases: Vec<_> = ann.all("round_start").iter().map(|e| e["event_phase"] == true).collect();
    assert_eq!(phases, [true, true, true, false, false, false, false]);
    for name in ["event_time_start", "event_time_end", "selection_start"] {
        assert_eq!(ann.all(name).len(), 3, "{name}");
    }
}

#[test]
fn three_play_super_strategic() {
    whole_game::<3>(SUPER, "elements");
}

#[test]
fn four_play_super_strategic() {
    whole_game::<4>(SUPER, "sluggers");
}

#[test]
fn two_three_and_four_play_strategic_with_no_event_phase() {
    let [ann, _] = whole_game(PLAIN, "elements");
    assert!(ann.all("event_time_start").is_empty() && ann.all("selection_start").is_empty());
    whole_game::<3>(PLAIN, "sluggers");
    whole_game::<4>(PLAIN, "countries");
}

#[test]
fn a_solo_game_at_each_level_enters_the_person_alone_in_that_games_leaderboard() {
    let server = Server::start();
    for (game, level) in [(SUPER, "easy"), (SUPER, "hard"), (PLAIN, "normal")] {
        let room = Room::create(&server, game, json!({"mode": "solo", "bot_level": level}));
        let mut player = room.join(level);
        assert_eq!(player.play_to_the_end()["reason"], "completed");
        assert_eq!(player.latest("players")[1]["bot_level"], level);
    }
    let pseudos = |game| column(&leaderboard(&server, game), "pseudo").into_iter();
    assert_eq!(pseudos(SUPER).collect::<HashSet<_>>(), [json!("easy"), json!("hard")].into());
    assert_eq!(pseudos(PLAIN).collect::<Vec<_>>(), ["normal"]);
}

#[test]
fn a_tutorial_has_no_clocks_and_no_leaderboard_entry() {
    let server = Server::start();
    let mut learner = Room::create(&server, SUPER, json!({"mode": "tutorial"})).join("Ann");
    assert_eq!(learner.play_to_the_end()["reason"], "completed");
    assert!(learner.socket.heard.iter().all(|event| event["remaining_ms"].is_null()));
    assert!(leaderboard(&server, SUPER).is_empty());
}

#[test]
fn an_unlisted_game_has_no_leaderboard_entry() {
    let server = Server::start();
    let room = Room::create(&server, PLAIN, json!({"mode": "private", "listed": false}));
    assert_eq!(play_out(&mut room.start::<2>())["reason"], "completed");
    assert!(leaderboard(&server, PLAIN).is_empty());
}

#[test]
fn a_spectator_sees_every_result_and_nothing_private_and_cannot_act() {
    let server = Server::start();
    let room = Room::private(&server, SUPER, 3);
    let mut spectator = room.watch();
    spectator.socket.refused(skip(), "not_allowed");
    let mut players = room.start::<3>();
    let finish = play_out(&mut players);

    assert_eq!(spectator.socket.until("game_finish"), finish);
    assert_eq!(spectator.all("round_result"), players[0].all("round_result"));
    assert!(spectator.context.get("player_id").is_none());
    assert!(spectator.all("reveal_indicator").is_empty());
    let private = spectator.socket.heard.iter().flat_map(|e| [e.get("hand"), e.get("event_cards")]);
    assert!(private.flatten().all(|cards| list(cards).is_empty()));
}

#[test]
fn a_crowd_that_the_game_outruns_hears_all_of_it_in_order() {
    let server = Server::start();
    let room = Room::private(&server, SUPER, 2);
    let mut crowd = Vec::from_iter((0..150).map(|_| room.watch()));
    let mut players = room.start::<2>();
    let finish = play_out(&mut players);

    for spectator in &mut crowd {
        assert_eq!(spectator.socket.until("game_finish"), finish);
        assert_eq!(spectator.all("round_result"), players[0].all("round_result"));
    }
    assert!(crowd.iter().all(|other| other.socket.heard[1..] == crowd[0].socket.heard[1..]));
}

#[test]
fn a_finished_game_can_be_rejoined_and_has_a_record() {
    let server = Server::start();
    let room = Room::private(&server, SUPER, 2);
    let mut players = room.start::<2>();
    let record = || server.get(&format!("/rooms/{}/record", room.id));
    assert_eq!(record().status, 409);
    let finish = play_out(&mut players);

    let context = room.rejoin(&players[0].token()).context;
    for field in ["reason", "ranking", "seed"] {
        assert_eq!(context[field], finish[field]);
    }
    assert_eq!(list(&context["history"]).len(), 7);
    assert_eq!(record().ok()["seed"], finish["seed"]);
}
