//! Three people who play one move at a time, so that a game can be left at a chosen moment.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{StoredGame, StoredSeat, ask_as, card_door};
use crate::support::{Door, Regular, Server, Socket};

pub const BASEBALL: &str = "/baseball/games";

/// These depend on the moment, or may be improved by any release.
const PASSING: [&str; 7] = [
    "remaining_ms",
    "deadline_ms",
    "forfeit_at_ms",
    "clock_held",
    "connected",
    "prompt",
    "options",
];
const MOST_TURNS: usize = 5000;

pub struct Club {
    pub server: Server,
    pub games: Vec<StoredGame>,
    people: [Value; 3],
}

impl Club {
    pub fn new(server: Server) -> Self {
        let people = ["Ann", "Bob", "Cyd"].map(|pseudo| server.player(pseudo));
        Self { server, people, games: Vec::new() }
    }

    pub fn token(&self, person: usize) -> &str {
        self.people[person]["token"].as_str().unwrap()
    }

    pub fn get(&self, path: &str) -> Value {
        ask_as(&self.server, self.token(0), "GET", path, "")
    }

    pub fn post(&self, path: &str, body: impl ToString) -> Value {
        ask_as(&self.server, self.token(0), "POST", path, &body.to_string())
    }

    /// Makes a card room, in which the first `joining` people sit down.
    pub fn cards(&mut self, about: &str, path: &str, request: Value, joining: usize) {
        let room = self.post(path, &request);
        let id = room["room_id"].as_str().unwrap();
        let people = request["max_players"].as_u64().unwrap_or(1) as usize;
        let seats = (0..people).map(|person| {
            let pseudo = self.people[person]["pseudo"].as_str().unwrap();
            let mut seat = StoredSeat::at(card_door(path, id, pseudo, self.token(person)));
            if person < joining {
                seat.snapshot = self.visit(&seat).1.heard.remove(0);
            }
            seat
        });
        let seats = seats.collect();
        self.games.push(StoredGame { about: about.into(), id: id.into(), seats });
        if joining == people {
            self.gather(|event| event["round"].as_u64() > Some(0));
        }
    }

    /// Makes a ballgame, of whose invites the first `joining` are taken up.
    pub fn baseball(&mut self, about: &str, request: Value, joining: usize) {
        let game = self.post(BASEBALL, request);
        let id = game["game_id"].as_str().unwrap();
        let join = |pass: &str, token: &Value| json!({"event": "join_game", "game_id": id, pass: token, "id": "claim"});
        let invites = ["away", "home"].map(|side| &game["invites"][side]);
        let invites = invites.into_iter().filter(|invite| !invite.is_null());
        let seats = invites.enumerate().map(|(person, invite)| {
            if person >= joining {
                return StoredSeat::at(Door::Baseball { join: join("invite", invite) });
            }
            let mut socket = self.server.socket_io(json!({"token": self.token(person)}));
            socket.send(join("invite", invite));
            let snapshot = socket.until("game_state");
            let door = Door::Baseball { join: join("seat_token", &snapshot["seat_token"]) };
            StoredSeat { snapshot, ..StoredSeat::at(door) }
        });
        let seats = seats.collect();
        self.games.push(StoredGame { about: about.into(), id: id.into(), seats });
        if joining == self.latest().seats.len() {
            (0..joining).for_each(|person| self.send(person, json!({"event": "start_game"})));
            self.gather(|event| event["status"] == "active");
        }
    }

    /// The latest game starts only with all its people there.
    fn gather(&self, has_begun: impl Fn(&Value) -> bool) {
        let mut sockets = Vec::from_iter(self.latest().seats.iter().map(|seat| self.visit(seat).1));
        if !has_begun(&sockets[0].heard[0]) {
            sockets[0].until_one(has_begun);
        }
    }

    /// Plays the latest game until a snapshot shows the moment, with no bot about to move.
    pub fn play_until(&mut self, is_the_moment: impl Fn(&Value) -> bool) {
        let StoredGame { about, seats, .. } = self.latest();
        let (about, people) = (about.clone(), seats.len());
        for person in (0..people).cycle().take(MOST_TURNS) {
            let (mut regular, socket) = self.visit(&self.latest().seats[person]);
            let view = &socket.heard[0];
            let mut awaited = view["waiting_for"].as_array().into_iter().flatten();
            if awaited.any(|id| id.as_i64() < Some(0)) {
                continue;
            }
            if is_the_moment(view) {
                return;
            }
            if let Some(command) = regular.make_move() {
                self.send(person, with_runners(command.clone()));
            }
        }
        panic!("{about}: the moment never came");
    }

    /// Sends a command, which must be accepted, in the latest game.
    pub fn send(&mut self, person: usize, mut command: Value) {
        let (_, mut socket) = self.visit(&self.latest().seats[person]);
        command["id"] = json!(format!("at step {}", socket.heard[0]["seq"]));
        command["game_id"] = json!(self.latest().id);
        let ack = socket.ask(command.clone());
        assert_eq!(ack["event"], "ack", "{command} got {ack}");
        self.games.last_mut().unwrap().seats[person].last_exchange = Some((command, ack));
    }

    pub fn take_snapshots(&mut self) {
        let mut games = std::mem::take(&mut self.games);
        let seats = games.iter_mut().flat_map(|game| &mut game.seats);
        for seat in seats.filter(|seat| !seat.snapshot.is_null()) {
            seat.snapshot = without(self.visit(seat).1.heard.remove(0), &["roster"]);
        }
        self.games = games;
    }

    /// What the server says of the games so far, and of those who played them.
    pub fn pages(&self) -> BTreeMap<String, Value> {
        let boards = ["STRATEGIC", "SUPER_STRATEGIC", "BASEBALL"];
        let mut paths = Vec::from(boards.map(|game| format!("/leaderboard?game_type={game}")));
        paths.push("/players/me".into());
        let mut pages = BTreeMap::new();
        for StoredGame { id, seats, .. } in &self.games {
            if matches!(seats[0].door, Door::Baseball { .. }) {
                paths.extend(["plays", "box_score"].map(|page| format!("{BASEBALL}/{id}/{page}")));
            }
            let path = format!("/rooms/{id}/record");
            let record = self.server.as_bearer(self.token(0), "GET", &path, "");
            if record.status == 200 {
                // `rumpus verify` holds these to the record's `steps_hash` and `result`.
                let mut record = without(record.body, &["kit", "steps", "roster"]);
                record.as_object_mut().unwrap().remove("plays");
                pages.insert(path, record);
            }
        }
        pages.extend(paths.into_iter().map(|path| (path.clone(), without(self.get(&path), &[]))));
        pages
    }

    fn latest(&self) -> &StoredGame {
        self.games.last().unwrap()
    }

    fn visit(&self, seat: &StoredSeat) -> (Regular, Socket) {
        let mut regular = Regular::new(seat.door.clone());
        let socket = regular.connect(&self.server.address).unwrap();
        (regular, socket)
    }
}

impl StoredSeat {
    fn at(door: Door) -> Self {
        Self { door, snapshot: Value::Null, last_exchange: None }
    }
}

/// Has a walk followed by a hit on which the runner may try for third.
fn with_runners(mut command: Value) -> Value {
    let outcome = match command["play_number"].as_u64().map(|number| number % 6) {
        Some(3) => "walk",
        Some(4) => "single_uncapped",
        _ => return command,
    };
    if command["event"] == "submit_manual_outcome" {
        (command["outcome"], command["hit_location"]) = (json!(outcome), Value::Null);
    }
    command
}

/// Without the fields of these names, at any depth, or those that are [`PASSING`].
fn without(mut value: Value, names: &[&str]) -> Value {
    let strip = |inner: &mut Value| *inner = without(inner.take(), names);
    match &mut value {
        Value::Object(fields) => {
            fields.retain(|name, _| !names.contains(&&**name) && !PASSING.contains(&&**name));
            fields.values_mut().for_each(strip);
        }
        Value::Array(items) => items.iter_mut().for_each(strip),
        _ => {}
    }
    value
}
