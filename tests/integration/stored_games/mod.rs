//! Every release must open the databases that earlier ones left, and play their games out.
//!
//! Each folder of `tests/stored` has a database, and what its server said of it. None is ever
//! changed once it has been released: a new format gets a new folder, from [`making`].

mod club;
mod making;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, thread};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tempfile::TempDir;

use crate::leagues::League;
use crate::parties::Party;
use crate::support::{Door, PgDatabase, Regular, Server, eventually, rumpus};

const DATABASE: &str = "rumpus.db";
const MANIFEST: &str = "manifest.json";

/// The games' time ran out long ago. Only a sweep expires a game, and the first sweep does not.
const NO_SECOND_SWEEP: [&str; 2] = ["--sweep-interval", "86400"];

#[derive(Serialize, Deserialize)]
struct Manifest {
    /// Of the player who uploaded the deck and the team. Pages are asked for with it.
    token: String,
    /// What a request needs in order to make a new game from what is stored, by its path.
    new_games: BTreeMap<String, Value>,
    /// By their paths. What depends on the moment, or is very long, is left out.
    pages: BTreeMap<String, Value>,
    games: Vec<StoredGame>,
    /// The ids of unfinished ones, whose commissioner has `token`.
    #[serde(default)]
    leagues: Vec<String>,
    /// The host's token, by the id of each unfinished one. Each has two pupils.
    #[serde(default)]
    parties: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
struct StoredGame {
    about: String,
    id: String,
    seats: Vec<StoredSeat>,
}

#[derive(Serialize, Deserialize)]
struct StoredSeat {
    door: Door,
    /// Null for somebody who has yet to join.
    snapshot: Value,
    /// The last command from this seat, and its `ack`.
    last_exchange: Option<(Value, Value)>,
}

fn stored() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored")
}

#[test]
fn the_databases_of_earlier_releases_open_and_their_games_are_played_out() {
    let folders = Vec::from_iter(fs::read_dir(stored()).unwrap().map(|one| one.unwrap().path()));
    assert!(!folders.is_empty());
    for folder in folders {
        println!("{}", folder.display());
        let manifest = fs::read(folder.join(MANIFEST)).unwrap();
        let manifest: Manifest = serde_json::from_slice(&manifest).unwrap();
        let scratch = TempDir::new().unwrap();
        fs::write(scratch.path().join(DATABASE), fs::read(folder.join(DATABASE)).unwrap()).unwrap();
        check(&serve(scratch.path()), &manifest);
    }
}

/// On PostgreSQL it goes as an operator would take it: one start to migrate it, and then a copy.
fn serve(folder: &Path) -> Server {
    let server = serve_file(&folder.join(DATABASE), &NO_SECOND_SWEEP);
    if std::env::var("RUMPUS_TEST_DATABASE").as_deref() != Ok("postgres") {
        return server;
    }
    drop(server);
    let target = PgDatabase::empty();
    let copied = rumpus(folder).args(["db", "copy", "--to", &target.url()]).output().unwrap();
    assert!(copied.status.success(), "{copied:?}");
    Server::on(&target, &NO_SECOND_SWEEP)
}

fn serve_file(file: &Path, flags: &[&str]) -> Server {
    Server::on_sqlite(&[&["--database", file.to_str().unwrap()], flags].concat())
}

fn check(server: &Server, manifest: &Manifest) {
    let token = &manifest.token;
    for (path, page) in &manifest.pages {
        assert_holds(&ask_as(server, token, "GET", path, ""), page, path);
    }
    for game in &manifest.games {
        game.seats.iter().for_each(|seat| check_seat(server, seat, &game.about));
    }

    for id in &manifest.leagues {
        let league = League::stored(id, token);
        assert_eq!(league.advance(server, "season")["status"], "finished");
        league.assert_adds_up(server);
    }

    for (id, host) in &manifest.parties {
        assert_eq!(Party::stored(id, host).until_over(server), 3.0);
    }

    let mut todays_rules = BTreeMap::new();
    for (path, request) in &manifest.new_games {
        let made = ask_as(server, token, "POST", path, &request.to_string());
        let doors = made["room_id"].as_str().map(|id| card_door(path, id, "Ann", token));
        let id = made["room_id"].as_str().or(made["game_id"].as_str()).unwrap();
        let record = play_out(server, token, id, doors);
        todays_rules.insert(record["game_type"].to_string(), record["rules_version"].clone());
    }
    for StoredGame { about, id, seats } in &manifest.games {
        println!("{about}");
        let record = play_out(server, token, id, seats.iter().map(|seat| seat.door.clone()));
        for seat in seats.iter().filter(|seat| !seat.snapshot.is_null()) {
            assert_eq!(record["seed_hash"], seat.snapshot["seed_hash"]);
        }
        fs::write(server.file("record.json"), record.to_string()).unwrap();
        let verified = server.cli(&["verify", "record.json"]);
        assert!(verified.status.success(), "{verified:?}");
        // Under other rules only the dice can be checked.
        if todays_rules[&record["game_type"].to_string()] == record["rules_version"] {
            assert!(String::from_utf8_lossy(&verified.stdout).contains("the result agree"));
        }
    }
}

/// Its player finds the game as they left it, and a repeat of their last command is known.
fn check_seat(server: &Server, seat: &StoredSeat, about: &str) {
    if seat.snapshot.is_null() {
        return;
    }
    let mut socket = Regular::new(seat.door.clone()).connect(&server.address).unwrap();
    assert_holds(&socket.heard[0], &seat.snapshot, about);
    if let Some((command, ack)) = &seat.last_exchange {
        assert_holds(&socket.ask(command.clone()), ack, about);
    }
}

/// Gives the game's record.
fn play_out(
    server: &Server,
    token: &str,
    id: &str,
    doors: impl IntoIterator<Item = Door>,
) -> Value {
    thread::scope(|scope| {
        for mut person in doors.into_iter().map(Regular::new) {
            let mut socket = person.connect(&server.address).unwrap();
            scope.spawn(move || {
                person.play(&mut socket, |_| true);
                assert!(person.is_done());
            });
        }
    });
    let path = format!("/rooms/{id}/record");
    let ask = || Some(server.as_bearer(token, "GET", &path, "")).filter(|got| got.status != 409);
    let record = eventually("the game ends", ask).ok();
    assert_eq!(record["result"]["reason"], "completed");
    record
}

/// `made_at` is the path that the room was made at.
fn card_door(made_at: &str, id: &str, pseudo: &str, token: &str) -> Door {
    Door::Cards { path: made_at.replace("create_room", &format!("ws/{id}/{pseudo}/{token}")) }
}

#[track_caller]
fn ask_as(server: &Server, token: &str, method: &str, path: &str, body: &str) -> Value {
    server.as_bearer(token, method, path, body).ok()
}

/// A later release may add fields, and change none.
fn assert_holds(now: &Value, then: &Value, place: &str) {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            for (name, then) in then {
                let now = now.get(name).unwrap_or_else(|| panic!("{place} has lost {name}"));
                assert_holds(now, then, &format!("{place}.{name}"));
            }
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            for (index, (now, then)) in now.iter().zip(then).enumerate() {
                assert_holds(now, then, &format!("{place}[{index}]"));
            }
        }
        _ => assert_eq!(now, then, "{place} has changed"),
    }
}
