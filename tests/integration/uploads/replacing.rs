//! Which upload replaces which.

use serde_json::Value;

use super::teams::team_file;
use super::{Owner, column, deck_file, import, stored_decks};
use crate::support::Server;

const LIKE_NAMES: [&str; 8] = [
    "Blood group A+",
    "Blood group A-",
    "Unit 1.2",
    "Unit 1-2",
    "Unit 1 2 2",
    "unit 1.2",
    "🦉",
    "🐈",
];

fn path(route: &str, name: &str) -> String {
    let name = percent_encoding::utf8_percent_encode(name, percent_encoding::NON_ALPHANUMERIC);
    format!("{route}?name={name}")
}

#[test]
fn decks_with_like_names_are_kept_apart_and_each_is_replaced_by_its_own_name() {
    let server = Server::start();
    let ann = Owner::new(&server, "Ann");
    let save_all = |cards| {
        LIKE_NAMES.map(|name| {
            let deck =
                ann.send("POST", &path("/decks", name), deck_file("Oak", cards)).ok()["deck"]
                    .take();
            (deck["deck_id"].clone(), deck["slug"].clone())
        })
    };
    let first = save_all(40);
    assert_eq!(save_all(41), first);
    let decks = &stored_decks(&ann.get("/decks").ok());
    assert_eq!(column(decks, "name"), LIKE_NAMES);
    assert_eq!(column(decks, "card_count"), [41; 8]);
    assert_eq!(column(decks, "slug"), first.map(|(_, slug)| slug));
    assert_eq!(column(decks, "slug")[..2], ["blood-group-a", "blood-group-a-2"]);

    for name in &LIKE_NAMES[..2] {
        import(&server, "deck", deck_file("Elm", 40), &["--name", name]).unwrap();
    }
    assert_eq!(column(&stored_decks(&server.get("/decks").ok()), "name"), LIKE_NAMES[..2]);
}

#[test]
fn an_upload_that_may_not_replace_leaves_the_one_that_has_its_name() {
    let server = Server::start();
    let ann = Owner::new(&server, "Ann");
    for (route, reason, [old, new]) in [
        ("/decks", "deck_would_replace", [deck_file("Oak", 40), deck_file("Oak", 41)]),
        ("/baseball/teams", "team_would_replace", [team_file("Owl"), team_file("Jay")]),
    ] {
        let careful = |name| path(route, name) + "&replace=false";
        ann.send("POST", &careful("A+"), old).ok();
        ann.send("POST", &careful("A-"), &new).ok();
        let refusal = ann.send("POST", &careful("A+"), &new);
        assert_eq!((refusal.status, &refusal.body["reason"]), (422, &Value::from(reason)));
    }
    assert_eq!(column(&stored_decks(&ann.get("/decks").ok()), "card_count"), [40, 41]);
    let teams = ann.get("/baseball/teams").ok();
    let first = crate::baseball_routes::find(&teams["teams"], "name", "A+");
    let first = ann.get(&format!("/baseball/teams/{}", first["team_id"])).ok();
    assert_eq!(first["roster"][0]["name"], "Owl CF");
}
