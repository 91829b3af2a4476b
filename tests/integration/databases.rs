//! Backups, pruning, and text that a database cannot hold.

use std::fs;
use std::sync::atomic::{AtomicBool, Ordering};

use diesel::connection::SimpleConnection;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::startup::failure;
use crate::support::{Regular, Server, Sql, eventually, first_round, pick, rumpus};
use crate::uploads::{deck_file, teams::team_file};

pub fn upload(server: &Server, player: &Value, path: &str, file: &str) -> crate::support::Reply {
    let bearer = format!("Bearer {}", player["token"].as_str().unwrap());
    server.request("POST", path, &[("Authorization", &bearer)], file)
}

/// A ranked card game and a ballgame, both played to the end.
pub fn finished_games(server: &Server) -> [String; 2] {
    let ballgame = json!({"innings": 1, "home_team_is_ai": true});
    let cards = Regular::card_table(server, "strategic", json!({"mode": "solo"}), 1);
    [cards, Regular::ballgame(server, ballgame)].map(|(id, mut people)| {
        let mut socket = people[0].connect(&server.address).unwrap();
        people[0].play(&mut socket, |_| true);
        assert!(people[0].is_done());
        id
    })
}

#[test]
fn a_backup_taken_while_games_are_played_is_whole_and_can_be_served() {
    let server = Server::on_sqlite(&[]);
    let (_, mut people, mut ann, _bob) = first_round(&server);
    let command = pick(&ann);
    ann.play(command.clone());
    let is_done = AtomicBool::new(false);
    let output = std::thread::scope(|scope| {
        scope.spawn(|| {
            while !is_done.load(Ordering::Relaxed) {
                finished_games(&server);
            }
        });
        let output = server.cli(&["db", "backup", "backup.db"]);
        is_done.store(true, Ordering::Relaxed);
        output
    });
    assert!(output.status.success(), "{output:?}");

    let backup = server.file("backup.db");
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&backup.metadata().unwrap()) & 0o077, 0);
    let torn = "(SELECT sum(seq) FROM room_heads) - (SELECT count(*) FROM steps)";
    assert_eq!(Sql::sqlite(&backup).number(torn), 0);
    let restored = Server::on_sqlite(&["--database", backup.to_str().unwrap()]);
    let snapshot = &people[0].connect(&restored.address).unwrap().heard[0];
    assert_eq!(snapshot["selected_card_id"], command["card_id"]);
}

#[test]
fn a_backup_that_cannot_be_taken_says_why_and_leaves_every_file_as_it_was() {
    let (server, folder) = (Server::on_sqlite(&[]), TempDir::new().unwrap());
    fs::write(folder.path().join("notes"), "precious, and no database").unwrap();
    fs::write(folder.path().join("empty"), "").unwrap();
    let served = server.file("rumpus.db");
    for (database, to, cause) in [
        (served.to_str().unwrap(), "notes", "exists already"),
        (served.to_str().unwrap(), "nowhere/backup.db", "nowhere"),
        ("missing.db", "backup.db", "no such SQLite file"),
        ("notes", "backup.db", "not a database"),
        ("empty", "backup.db", "not a Rumpus database"),
        ("postgres://127.0.0.1/games", "backup.db", "pg_dump"),
    ] {
        let backup = ["db", "backup", to, "--database", database];
        let message = failure(rumpus(folder.path()).args(backup).output().unwrap());
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    assert_eq!(fs::read(folder.path().join("notes")).unwrap(), b"precious, and no database");
}

#[test]
fn an_old_games_record_is_pruned_and_its_result_plays_and_ratings_stay() {
    let server = Server::with(&["--keep-steps-days", "30", "--sweep-interval", "0.05"]);
    let ([cards, ballgame], [recent, _]) = (finished_games(&server), finished_games(&server));
    let kept = || {
        let of_ballgame = |what| format!("/baseball/games/{ballgame}/{what}");
        [of_ballgame("plays"), of_ballgame("box_score"), "/leaderboard?game_type=STRATEGIC".into()]
            .map(|path| server.get(&path).ok())
    };
    let before = kept();
    let age = |days: u64, id: &str| {
        let ms = days * 86_400_000;
        format!("UPDATE rooms SET finished_at_ms = finished_at_ms - {ms} WHERE id = '{id}';")
    };
    let ageing = [age(29, &recent), age(31, &cards), age(31, &ballgame)].concat();
    server.database().batch_execute(&ageing).unwrap();

    for id in [&cards, &ballgame] {
        let record = || server.get(&format!("/rooms/{id}/record"));
        let gone = eventually("it is pruned", || Some(record()).filter(|it| it.status != 200));
        assert!(gone.refused(410, "record_pruned").contains("pruned"));
    }
    server.get(&format!("/rooms/{recent}/record")).ok();
    assert_eq!(kept(), before);
    server.admin("POST", &format!("/admin/rooms/{cards}/restart")).ok();
    assert!(server.socket(&format!("/strategic/watch/{cards}")).next()["seed"].is_string());
}

#[test]
fn a_nul_in_an_id_or_a_name_is_refused_as_the_senders_mistake() {
    let server = Server::start();
    let ann = server.player("Ann");
    let player =
        |lahman_id| json!({"name": "Owls", "players": [{"lahman_id": lahman_id, "season": 1927}]});
    let replies = [
        server.get("/rooms/a%00b/record"),
        server.request("GET", "/join/a%00b", &[("Accept", "application/json")], ""),
        server.get("/baseball/games/a%00b/plays"),
        server.get("/leaderboard?game_type=%00"),
        server.get("/games?game_type=%00"),
        server.admin("POST", "/admin/rooms/a%00b/restart"),
        server.post("/players", json!({"pseudo": "An\0n"})),
        server.post("/players/link", json!({"link_token": "\0"})),
        server.post("/baseball/games", json!({"league_id": "sba", "home_name": "O\0wls"})),
        upload(&server, &ann, "/decks?name=Tr%00ees", &deck_file("Oak", 40)),
        upload(&server, &ann, "/decks?name=Trees&slug=tr%00ees", &deck_file("Oak", 40)),
        upload(&server, &ann, "/baseball/teams?name=O%00wls", &team_file("Owl")),
        upload(&server, &ann, "/baseball/teams", &player("ruth\0ba01").to_string()),
    ];
    for (case, reply) in replies.iter().enumerate() {
        assert!((400..500).contains(&reply.status), "case {case}: {reply:?}");
    }
    let join = json!({"event": "join_game", "game_id": "a\0b"});
    server.socket_io(json!({})).refused(join, "room_not_found");

    // A command's id is stored only as a hash, so any text will do.
    let (_, _, mut ann, _bob) = first_round(&server);
    let mut command = pick(&ann);
    command["id"] = json!("a\0b");
    ann.send(command);
    assert_eq!(ann.until("ack")["id"], "a\0b");
}
