use serde_json::{Value, json};

use super::{assert_reason, from_elsewhere, limited};
use crate::support::Reply;
use crate::uploads::deck_file;

/// How many are accepted before the quota is spent.
#[track_caller]
fn until_spent(store: impl FnMut(usize) -> Reply) -> usize {
    let mut replies = (0..25).map(store).enumerate();
    let (count, reply) = replies.find(|(_, reply)| reply.status != 200).expect("a refusal");
    assert_reason(&reply.body, "rate_limited", "stored_too_much");
    assert!(reply.body["values"]["wait_seconds"].as_u64() > Some(0));
    count
}

#[test]
fn saved_decks_count_against_the_address_whoever_saves_them() {
    let server = limited(&["--max-stored-bytes=20000"]);
    let upload = |query: &str, address: &str| {
        let bearer = format!("Bearer {}", server.player("Ann")["token"].as_str().unwrap());
        let headers = [("Authorization", &*bearer), ("X-Forwarded-For", address)];
        server.request("POST", &format!("/decks?{query}"), &headers, &deck_file("Oak", 60))
    };
    assert!(until_spent(|_| upload("name=Oak", "192.0.2.9")) > 0);
    assert!(server.database().number("SELECT sum(length(cards)) FROM decks") <= 20_000);
    upload("dry_run=true", "192.0.2.9").ok();
    upload("name=Oak", "192.0.2.1").ok();
}

#[test]
fn a_ballgame_counts_for_new_rosters_or_for_playing_itself_and_public_decks_stay_open() {
    let accepted = |options: &dyn Fn(&Value, usize) -> Value| {
        let server = limited(&["--max-stored-bytes=100000"]);
        let teams = server.get("/baseball/teams?season=2025").ok()["teams"].take();
        let count = until_spent(|n| server.post("/baseball/games", options(&teams, n)));
        server.post("/strategic/create_room", json!({"mode": "private"})).ok();
        from_elsewhere(&server, "POST", "/baseball/games", &options(&teams, 0).to_string()).ok();
        count
    };
    let game = |away: &Value, home: &Value, auto_mode: bool| {
        let (away, home) = (&away["team_id"], &home["team_id"]);
        json!({"league_id": "pd", "away_team_id": away, "home_team_id": home, "auto_mode": auto_mode})
    };
    assert!(accepted(&|teams, n| game(&teams[n], &teams[n + 1], false)) > 2);
    assert_eq!(accepted(&|teams, _| game(&teams[0], &teams[1], true)), 2);
}
