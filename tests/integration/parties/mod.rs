//! Parties, from their sockets and their routes.

mod crowds;
mod evenings;
mod faults;
mod privacy;
mod stand_ins;

use std::thread;

use serde_json::{Value, json};

pub use self::faults::goes_through_faults;
use crate::support::{Door, Regular, Reply, Server, Socket, eventually};

fn text(value: &Value) -> String {
    value.as_str().unwrap().into()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap_or_else(|| panic!("not a list: {value}"))
}

pub struct Party {
    pub id: String,
    code: String,
    /// A token, as are the guests'.
    host: String,
}

fn ask_for_party(server: &Server, host: &str, request: Value) -> Reply {
    server.as_bearer(host, "POST", "/parties", &request.to_string())
}

/// Nothing if the server is gone.
fn knock(address: &str, room_id: &str, mut join: Value) -> Option<Socket> {
    join["event"] = json!("join");
    let mut socket = Socket::open(address, &format!("/rooms/{room_id}/ws"))?;
    socket.send(join);
    Some(socket)
}

/// The latest state that is as wanted, which may have been read already.
#[track_caller]
fn sees(socket: &mut Socket, is_wanted: impl Fn(&Value) -> bool) -> Value {
    let is_state = |event: &&Value| event["event"] == "party_state";
    match socket.heard.iter().rfind(is_state).filter(|state| is_wanted(state)) {
        Some(state) => state.clone(),
        None => socket.until_one(|event| is_state(&event) && is_wanted(event)),
    }
}

fn is_over(state: &Value) -> bool {
    state["status"] == "finished"
}

fn all_points(state: &Value) -> f64 {
    list(&state["members"]).iter().map(|member| member["points"].as_f64().unwrap()).sum()
}

impl Party {
    #[track_caller]
    fn new(server: &Server, game_type: &str, options: Value, games: u8) -> Self {
        Self::of(text(&server.player("Teacher")["token"]), server, game_type, options, games)
    }

    #[track_caller]
    pub fn of(host: String, server: &Server, game_type: &str, options: Value, games: u8) -> Self {
        let request = json!({"game_type": game_type, "options": options, "games": games});
        let made = ask_for_party(server, &host, request).ok();
        Self { id: text(&made["room_id"]), code: text(&made["code"]), host }
    }

    pub fn stored(id: &str, host: &str) -> Self {
        Self { id: id.into(), code: String::new(), host: host.into() }
    }

    /// Gives the sum of everyone's points.
    #[track_caller]
    pub fn until_over(&self, server: &Server) -> f64 {
        all_points(&sees(&mut self.projector(server), is_over))
    }

    /// With its first state read.
    #[track_caller]
    fn join(&self, server: &Server, join: Value) -> Socket {
        let mut socket = knock(&server.address, &self.id, join).unwrap();
        socket.until("party_state");
        socket
    }

    fn projector(&self, server: &Server) -> Socket {
        self.join(server, json!({"token": self.host}))
    }

    /// Gives the new player's token.
    fn welcome(&self, server: &Server, pseudo: &str) -> String {
        text(&sees(&mut self.join(server, json!({"pseudo": pseudo})), |_| true)["token"])
    }

    pub fn welcome_many(&self, server: &Server, count: usize) -> Vec<String> {
        (1..=count).map(|number| self.welcome(server, &format!("Pupil {number}"))).collect()
    }

    /// The host then goes away.
    pub fn start(&self, server: &Server) {
        self.projector(server).play(json!({"event": "start_party"}));
    }

    fn read(&self, server: &Server, token: &str, page: &str) -> Reply {
        server.as_bearer(token, "GET", &format!("/parties/{}/{page}", self.id), "")
    }

    #[track_caller]
    pub fn table_of(&self, server: &Server, token: &str) -> String {
        let mut phone = self.join(server, json!({"token": token}));
        text(&sees(&mut phone, |state| state["your_room_id"].is_string())["your_room_id"])
    }

    /// Plays at every table of Super Strategic that they are sent to, and gives their ids.
    fn play_the_evening(&self, server: &Server, token: &str) -> Vec<String> {
        let (mut phone, mut tables) = (self.join(server, json!({"token": token})), Vec::new());
        loop {
            let is_new = |id: &Value| id.as_str().is_some_and(|id| !tables.contains(&id.into()));
            let state = sees(&mut phone, |state| is_over(state) || is_new(&state["your_room_id"]));
            if is_over(&state) {
                return tables;
            }
            let id = text(&state["your_room_id"]);
            let mut player = Regular::new(card_door(&id, token));
            let mut socket = player.connect(&server.address).unwrap();
            player.play(&mut socket, |_| true);
            tables.push(id);
        }
    }
}

fn card_door(table: &str, token: &str) -> Door {
    Door::Cards { path: format!("/super_strategic/ws/{table}/x/{token}") }
}
