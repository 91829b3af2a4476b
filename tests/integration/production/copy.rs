//! `rumpus db copy`.

use std::process::Output;

use diesel::connection::SimpleConnection;
use diesel::prelude::*;
use diesel::sql_types::{Double, Text};
use serde_json::json;

use crate::databases::{finished_games, upload};
use crate::startup::failure;
use crate::support::{PgDatabase, Regular, Server, Sql};
use crate::uploads::{deck_file, teams::team_file};

const TABLES: &str = "FROM information_schema.tables WHERE table_schema = 'public'";

fn copy(source: &Server, target: &PgDatabase) -> Output {
    source.cli(&["db", "copy", "--to", &target.url()])
}

/// The first column of a query, whichever database runs it.
macro_rules! column {
    ($db:expr, $sql_type:ty, $type:ty, $query:expr) => {{
        let select = diesel::select(diesel::dsl::sql::<$sql_type>($query));
        match $db {
            Sql::Sqlite(db) => select.load::<$type>(db).unwrap(),
            Sql::Postgres(db) => select.load::<$type>(&mut **db).unwrap(),
        }
    }};
}

#[test]
#[ignore = "needs PostgreSQL"]
fn an_installation_moves_with_every_table_and_its_live_games_go_on() {
    let (mut old, target) = (Server::on_sqlite(&[]), PgDatabase::empty());
    let finished = finished_games(&old);
    let ann = old.player("Ann é 🦉");
    let deck = upload(&old, &ann, "/decks?name=Trees", &deck_file("O'ak \\ 🌳", 40)).ok();
    upload(&old, &ann, "/baseball/teams?name=Owls", &team_file("Owl")).ok();
    upload(&old, &ann, "/players/me/link", "").ok();
    let live = [
        Regular::card_table(&old, "super_strategic", json!({"mode": "solo"}), 1),
        Regular::ballgame(&old, json!({"innings": 1, "home_team_is_ai": true})),
    ]
    .map(|(id, mut people)| {
        let (mut person, mut acks) = (people.remove(0), 0);
        let mut socket = person.connect(&old.address).unwrap();
        person.play(&mut socket, |event| {
            acks += usize::from(event["event"] == "ack");
            acks < 3
        });
        assert!(!person.is_done());
        (id, person)
    });
    old.post("/strategic/create_room", json!({"mode": "random"})).ok();
    let gone = old.player("Gone")["player_id"].as_i64().unwrap();
    let pages = |server: &Server| {
        let records = finished.iter().map(|id| format!("/rooms/{id}/record"));
        let lists = ["/leaderboard?game_type=STRATEGIC", "/baseball/teams"].map(String::from);
        Vec::from_iter(records.chain(lists).map(|path| server.get(&path).ok()))
    };
    let before = pages(&old);
    old.kill();
    let (mut source, mut copied) = (old.database(), target.connect());
    let awkward = format!(
        "DELETE FROM players WHERE id = {gone};
        UPDATE leaderboard SET skill = 0.1 + 0.2, uncertainty = 25.0 / 3;
        INSERT INTO children VALUES (1000, 'final', 1001);
        INSERT INTO outbox VALUES (7, 1000, TRUE, '{{}}');
        INSERT INTO deadlines VALUES (1000, 4102444800000, 0);
        INSERT INTO errands (id, room, lane, body, due_ms) VALUES (7, 1000, 0, '', 4102444800000);
        INSERT INTO archives SELECT min(number), NULL, x'00ff' FROM rooms WHERE status = 'waiting';
        INSERT INTO chat_lines (room, text, at_ms) SELECT max(number), 'Hi', 0 FROM rooms WHERE status = 'active';
        INSERT INTO competition_seeds VALUES ('daily', 1, x'00ff');
        INSERT INTO sweeps VALUES ('another', 1);
        INSERT INTO competition_entries SELECT 'daily', 1, min(id), 1, 70 FROM players;
        INSERT INTO challenges SELECT 'a', 'b', min(id) FROM players;
        INSERT INTO webhooks SELECT min(number), 'https://discord.com/api/webhooks/1/a' FROM rooms"
    );
    source.batch_execute(&awkward).unwrap();

    let output = copy(&old, &target);
    assert!(output.status.success(), "{output:?}");
    let in_sqlite = "name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'";
    let tables = column!(&mut source, Text, String, in_sqlite);
    assert_eq!(copied.number(&format!("SELECT count(*) {TABLES}")), tables.len() as i64);
    for table in tables.iter().filter(|name| !["nodes", "additive_migrations"].contains(&&***name))
    {
        let count = format!("SELECT count(*) FROM {table}");
        assert!(source.number(&count) > 0, "this test must put a row in {table}");
        assert_eq!(copied.number(&count), source.number(&count), "{table}");
    }
    for (query, exactly) in [("skill", 0.1 + 0.2), ("uncertainty", 25.0 / 3.0)] {
        let values = column!(&mut copied, Double, f64, &format!("{query} FROM leaderboard"));
        assert!(values.iter().all(|&value| value == exactly), "{values:?}");
    }

    let new = Server::on(&target, &[]);
    assert_eq!(pages(&new), before);
    for (id, mut person) in live {
        let mut socket = person.connect(&new.address).unwrap();
        person.play(&mut socket, |_| true);
        let record = new.get(&format!("/rooms/{id}/record")).ok();
        std::fs::write(new.file("record.json"), record.to_string()).unwrap();
        assert!(new.cli(&["verify", "record.json"]).status.success());
    }
    // No id is given out twice, not even one whose row is gone.
    copied
        .batch_execute("INSERT INTO outbox (parent, is_request, body) VALUES (1000, TRUE, '')")
        .unwrap();
    assert_eq!(copied.number("SELECT max(id) FROM outbox"), 8);
    assert!(new.player("Bob")["player_id"].as_i64().unwrap() > gone);
    let next = upload(&new, &ann, "/decks?name=Shrubs", &deck_file("Box", 40)).ok();
    assert!(next["deck_id"].as_u64() > deck["deck_id"].as_u64());
    upload(&new, &ann, "/baseball/teams?name=Foxes", &team_file("Fox")).ok();
    finished_games(&new);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_copy_that_is_refused_or_fails_half_way_leaves_the_target_as_it_was() {
    let (mut old, target) = (Server::on_sqlite(&[]), PgDatabase::empty());
    let refused = |old: &Server, target: &PgDatabase, cause: &str| {
        let message = failure(copy(old, target));
        assert!(message.contains(cause) && !message.contains("sesame"), "{message}");
    };
    old.player("Ann");
    refused(&old, &target, "stop it first");
    old.kill();

    let used = PgDatabase::ready();
    refused(&old, &used, "the target has rows");
    assert_eq!(used.connect().number("SELECT count(*) FROM players"), 0);

    old.database().batch_execute("UPDATE teams SET season = 'soon' WHERE id = 1").unwrap();
    refused(&old, &target, "in `teams`");
    old.database().batch_execute("DELETE FROM __diesel_schema_migrations").unwrap();
    refused(&old, &target, "different releases");
    assert_eq!(target.connect().number(&format!("SELECT count(*) {TABLES}")), 0);
}
