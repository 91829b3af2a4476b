//! The daily deal, and challenges.

use diesel::connection::SimpleConnection;

use super::*;
use crate::support::Reply;

const DAY_MS: u128 = 86_400_000;

fn ask_for(server: &Server, token: &str, settings: Value) -> Reply {
    server.as_bearer(token, "POST", &format!("/{SUPER}/create_room"), &settings.to_string())
}

fn room_for<'a>(server: &'a Server, token: &str, settings: Value) -> Room<'a> {
    Room { server, game: SUPER, id: text(&ask_for(server, token, settings).ok()["room_id"]).into() }
}

fn token_of(server: &Server, pseudo: &str) -> String {
    text(&server.player(pseudo)["token"]).into()
}

/// Gives the player's score, and what they were dealt and asked.
fn play(room: &Room, token: &str) -> (Value, Value) {
    let mut player = room.rejoin(token);
    let finish = player.play_to_the_end();
    let own = list(&finish["ranking"]).iter().find(|it| it["player_id"] == player.id()).unwrap();
    let rounds = Vec::from_iter(player.all("round_start").into_iter().cloned());
    let events = &player.all("game_start")[0]["event_cards"];
    (own["score"].clone(), json!([rounds[0]["hand"], events, column(&rounds, "round_indicators")]))
}

/// So that a test does not straddle two deals.
fn let_midnight_pass() {
    let left_ms = DAY_MS - std::time::UNIX_EPOCH.elapsed().unwrap().as_millis() % DAY_MS;
    if left_ms < 60_000 {
        std::thread::sleep(std::time::Duration::from_millis(left_ms as u64));
    }
}

#[test]
fn everyone_gets_the_days_deal_once_unrated_and_nobody_watches() {
    let_midnight_pass();
    let server = Server::start();
    let [ann, ben, cat] = ["Ann", "Ben", "Cat"].map(|pseudo| token_of(&server, pseudo));
    let daily = || json!({"mode": "daily"});
    let (first, spare) = (room_for(&server, &ann, daily()), room_for(&server, &ann, daily()));
    let with_a_deck = ask_for(&server, &ann, json!({"mode": "daily", "deck_id": 2}));
    assert!(with_a_deck.refused(422, "invalid_request").contains("deck_id"));

    drop(first.rejoin(&ann));
    assert_turned_away(server.socket(&format!("/{SUPER}/watch/{}", first.id)), "not_allowed");
    assert_eq!(server.get("/games").ok()["games"], json!([]));
    assert_eq!(spare.knock_with(&ann).until("error")["reason"], "entered_already");
    assert_eq!(ask_for(&server, &ann, daily()).body["values"]["room_id"], first.id);
    let mut quitter = first.rejoin(&ann);
    quitter.socket.play(leave());

    // The room that turned her away is as good as new, as is one that was made with no token.
    let (bens_score, deal) = play(&spare, &ben);
    let (cats_score, same) = play(&Room::create(&server, SUPER, daily()), &cat);
    assert_eq!(deal, same);
    assert_verifies(&spare, &ben);
    assert!(leaderboard(&server, SUPER).is_empty());

    let today = |token| server.as_bearer(token, "GET", &format!("/{SUPER}/daily"), "").ok();
    let (anns, bens) = (today(&ann), today(&ben));
    assert_eq!(json!([anns["is_over"], anns["score"], anns["streak"]]), json!([true, null, 0]));
    assert_eq!(
        json!([bens["room_id"], bens["score"], bens["streak"]]),
        json!([spare.id, bens_score, 1])
    );
    let made = list(&bens["scores"]).iter().map(|it| it["players"].as_u64().unwrap());
    assert_eq!(made.sum::<u64>(), 2);
    assert!(column(list(&bens["scores"]), "score").contains(&cats_score));
    assert!(!anns.to_string().contains(&spare.id));

    let a_day_passes = "UPDATE competition_entries SET edition = edition - 1;
        UPDATE competition_seeds SET edition = edition - 1";
    server.database().batch_execute(a_day_passes).unwrap();
    assert_eq!(json!([today(&ben)["room_id"], today(&ben)["streak"]]), json!([null, 1]));
    assert_ne!(play(&room_for(&server, &ben, daily()), &ben).1, deal);
    assert_eq!(today(&ben)["streak"], 2);
}

#[test]
fn a_challenge_deals_a_finished_solo_game_again_and_does_not_lead_to_it() {
    let server = Server::start();
    let [ann, ben] = ["Ann", "Ben"].map(|pseudo| token_of(&server, pseudo));
    let solo = json!({"mode": "solo", "deck_id": "foods", "bot_level": "hard"});
    let room = room_for(&server, &ann, solo);
    let issue = |token, room: &Room| {
        let body = json!({"room_id": room.id}).to_string();
        server.as_bearer(token, "POST", &format!("/{SUPER}/challenges"), &body)
    };
    assert_eq!(issue(&ann, &room).body["reason"], "not_a_challenge");
    let (score, deal) = play(&room, &ann);
    assert_eq!(issue(&ben, &room).body["reason"], "not_a_challenge");
    let challenge = issue(&ann, &room).ok();
    assert_eq!(issue(&ann, &room).ok(), challenge);

    let id = text(&challenge["challenge_id"]);
    let shown = server.get(&format!("/{SUPER}/challenges/{id}")).ok();
    assert_eq!(
        json!([shown["pseudo"], shown["score"], shown["bot_level"]]),
        json!(["Ann", score, "hard"])
    );
    assert!(!shown.to_string().contains(&room.id));
    server.get(&format!("/{PLAIN}/challenges/{id}")).refused(404, "not_found");

    let accept = || json!({"mode": "solo", "challenge_id": id});
    let again = room_for(&server, &ben, accept());
    assert_eq!(play(&again, &ben).1, deal);
    let end = again.rejoin(&ben).context;
    assert_eq!(json!([end["score_to_beat"], end["rated"]]), json!([score, false]));
    assert_verifies(&again, &ben);

    let daily = room_for(&server, &ben, json!({"mode": "daily"}));
    play(&daily, &ben);
    assert_eq!(issue(&ben, &daily).body["reason"], "not_a_challenge");
    server.as_bearer(&ann, "DELETE", "/players/me", "");
    assert_eq!(ask_for(&server, &ben, accept()).body["reason"], "no_such_challenge");
}
