//! The runtime as a game from outside meets it, on the server of `tests/toys`.

#[cfg(all(feature = "baseball", feature = "strategic"))]
mod bundled;
mod children;
mod deadlines;
mod kept_seats;
mod kills;
mod matches;
mod panics;
mod production;
mod routes;
mod unhosted;

use std::time::SystemTime;

use serde_json::{Value, json};

use crate::support::{Program, Reply, Server, Socket, eventually};

const TOYS: Program = Program::Toys("organiser race");

fn toys() -> Server {
    Server::of(TOYS, &[])
}

fn now_ms() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis() as u64
}

fn post(server: &Server, path: &str, game_type: &str, options: Value) -> Reply {
    server.post(path, json!({"game_type": game_type, "options": options}))
}

/// Gives the new room's id.
#[track_caller]
fn create(server: &Server, game_type: &str, options: Value) -> String {
    text(&post(server, "/rooms", game_type, options).ok()["room_id"])
}

/// Gives the id of the room in which a place is held.
#[track_caller]
fn find_match(server: &Server, game_type: &str, options: Value) -> String {
    text(&post(server, "/matches", game_type, options).ok()["room_id"])
}

/// A room as the operator's list has it, which is the one view that does not wake it.
#[track_caller]
fn listed(server: &Server, id: &str) -> Value {
    server.admin("GET", &format!("/admin/rooms?q={id}")).ok()["rooms"][0].take()
}

#[track_caller]
fn until_status(server: &Server, id: &str, status: &str) -> Value {
    let room = || Some(listed(server, id)).filter(|room| room["status"] == status);
    eventually(&format!("{id} is {status}"), room)
}

fn operate(server: &Server, id: &str, action: &str) -> Reply {
    server.admin("POST", &format!("/admin/rooms/{id}/{action}"))
}

#[track_caller]
fn until_outbox_is_empty(server: &Server) {
    let mut db = server.database();
    let is_empty = || (db.number("SELECT count(*) FROM outbox") == 0).then_some(());
    eventually("the outbox is empty", is_empty);
}

/// Whether the room waits for the player. Nothing if it is not among their games.
fn your_turn(server: &Server, player: &Value, id: &str) -> Option<bool> {
    let me = server.as_bearer(&text(&player["token"]), "GET", "/players/me", "").ok();
    let game = list(&me["games_in_progress"]).iter().find(|game| game["room_id"] == id)?;
    Some(game["your_turn"].as_bool().unwrap())
}

#[track_caller]
pub fn assert_verifies(server: &Server, id: &str) {
    let record = server.get(&format!("/rooms/{id}/record")).ok();
    std::fs::write(server.file("record.json"), record.to_string()).unwrap();
    let verified = server.cli(&["verify", "record.json"]);
    assert!(String::from_utf8_lossy(&verified.stdout).contains("the result agree"), "{verified:?}");
}

/// Opens the room's socket, and sends a `join` with these fields.
fn knock(server: &Server, id: &str, mut join: Value) -> Socket {
    (join["event"], join["id"]) = (json!("join"), json!("claim"));
    let mut socket = server.socket(&format!("/rooms/{id}/ws"));
    socket.send(join);
    socket
}

/// Checks that a join gets one error and a closed socket, and gives the error.
#[track_caller]
fn turned_away(server: &Server, id: &str, join: Value, code: &str) -> Value {
    let mut socket = knock(server, id, join);
    let error = socket.next();
    assert_eq!((&error["code"], &error["id"]), (&json!(code), &json!("claim")), "{error}");
    assert_eq!(socket.try_next(), None);
    error
}

fn token_of(player: &Value) -> Value {
    json!({"token": player["token"]})
}

/// Somebody in a room, by way of `/rooms/{id}/ws`.
struct Guest {
    socket: Socket,
    joined: Value,
    /// The snapshot that came with it.
    snapshot: Value,
}

impl Guest {
    #[track_caller]
    fn join(server: &Server, id: &str, join: Value) -> Self {
        let mut socket = knock(server, id, join);
        let joined = socket.next();
        assert_eq!(
            (&joined["event"], &joined["room_id"]),
            (&json!("joined"), &json!(id)),
            "{joined}"
        );
        let snapshot = socket.next();
        assert_eq!(socket.next()["event"], "ack");
        Self { socket, joined, snapshot }
    }

    #[track_caller]
    fn named(server: &Server, id: &str, pseudo: &str) -> Self {
        Self::join(server, id, json!({"pseudo": pseudo}))
    }

    #[track_caller]
    fn watch(server: &Server, id: &str) -> Self {
        Self::join(server, id, json!({}))
    }

    /// The latest snapshot that is as wanted, which may have been read already.
    #[track_caller]
    fn sees(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        let is_wanted =
            |event: &Value| event["event"] == self.snapshot["event"] && is_wanted(event);
        let seen = self.socket.heard.iter().rfind(|event| is_wanted(event)).cloned();
        seen.unwrap_or_else(|| self.socket.until_one(is_wanted))
    }

    /// Runs a lap of a race.
    #[track_caller]
    fn run(&mut self) {
        self.socket.play(json!({"event": "run"}));
    }

    /// Has an organiser ask for rooms.
    #[track_caller]
    fn ask_for(&mut self, rooms: &[Value]) {
        self.socket.play(json!({"event": "ask", "rooms": rooms}));
    }

    /// What an organiser has heard of a key, once that is `opened`, `refused` or `ended`.
    #[track_caller]
    fn hears(&mut self, what: &str, key: &str) -> Value {
        let find = |snapshot: &Value| {
            let mut news = list(&snapshot["heard"]).iter().map(|news| &news[what]);
            news.find(|news| news["key"] == key).cloned()
        };
        find(&self.sees(|snapshot| find(snapshot).is_some())).unwrap()
    }

    /// Has an organiser ask for a room, and gives its id.
    #[track_caller]
    fn open(&mut self, room: Value) -> String {
        self.ask_for(std::slice::from_ref(&room));
        text(&self.hears("opened", &text(&room["key"]))["room_id"])
    }
}

/// A new organiser's id, and the person who tells it what to do.
fn organiser(server: &Server) -> (String, Guest) {
    let id = create(server, "ORGANISER", json!({}));
    let person = Guest::named(server, &id, "Olga");
    (id, person)
}

/// A room for an organiser to ask for, with seats kept for these players.
fn wanted(key: &str, game_type: &str, options: Value, kept: &[(u8, &Value)]) -> Value {
    let kept = kept.iter().map(|(seat, player)| {
        json!([seat, {"player_id": player["player_id"], "pseudo": player["pseudo"]}])
    });
    json!({"key": key, "game_type": game_type, "options": options, "kept": Vec::from_iter(kept)})
}

fn race(key: &str, options: Value) -> Value {
    wanted(key, "RACE", options, &[])
}

/// All that an organiser has heard, in order, each piece as in `opened final`.
fn news_of(server: &Server, id: &str) -> Vec<String> {
    let headline = |news: &Value| {
        let (what, news) = news.as_object().unwrap().iter().next().unwrap();
        format!("{what} {}", text(&news["key"]))
    };
    list(&Guest::watch(server, id).snapshot["heard"]).iter().map(headline).collect()
}

/// Each entrant's pseudo and rank, from the news of a child's end.
fn ranks(ended: &Value) -> Value {
    list(&ended["entrants"]).iter().map(|one| json!([one["pseudo"], one["rank"]])).collect()
}

#[track_caller]
fn text(value: &Value) -> String {
    value.as_str().unwrap().into()
}

#[track_caller]
fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}
