//! A client that plays a seat of either game to the end, through any number of lost connections.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Server, Socket};

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Door {
    Cards { path: String },
    Baseball { join: Value },
}

#[derive(Clone)]
pub struct Regular {
    pub door: Door,
    /// Every event, over all its connections.
    pub heard: Vec<Value>,
    /// Its commands, by the `seq` in their `ack`.
    pub acked: BTreeMap<u64, Value>,
    /// The latest step that it has heard of.
    pub seq: u64,
    has_heard_the_end: bool,
    /// Sent again on every new connection, whether it was acknowledged or not.
    last_sent: Option<Value>,
    awaits_answer: bool,
    /// The move that the game last asked for, and the `seq` at which it asked.
    prompt: Option<(u64, Value)>,
    view: Value,
}

impl Regular {
    /// A new card room, and the people who will play in it.
    pub fn card_table(
        server: &Server,
        variant: &str,
        options: Value,
        people: usize,
    ) -> (String, Vec<Self>) {
        let room = server.post(&format!("/{variant}/create_room"), options).ok();
        let id = room["room_id"].as_str().unwrap();
        let seat = |pseudo: &&str| {
            let player = server.player(pseudo);
            let path = format!("/{variant}/ws/{id}/{pseudo}/{}", player["token"].as_str().unwrap());
            Self::new(Door::Cards { path })
        };
        (id.into(), ["Ann", "Bob", "Cyd", "Dee"][..people].iter().map(seat).collect())
    }

    /// A new `pd` game between two 2025 teams, and a manager for each invite.
    pub fn ballgame(server: &Server, mut options: Value) -> (String, Vec<Self>) {
        let teams = &server.get("/baseball/teams?season=2025").ok()["teams"];
        options["league_id"] = json!("pd");
        options["away_team_id"] = teams[0]["team_id"].clone();
        options["home_team_id"] = teams[1]["team_id"].clone();
        let game = server.post("/baseball/games", options).ok();
        let invites = ["away", "home"].map(|side| &game["invites"][side]);
        let seat = |invite| {
            let join = json!({"event": "join_game", "game_id": game["game_id"], "invite": invite, "id": "claim"});
            Self::new(Door::Baseball { join })
        };
        let managers = invites.into_iter().filter(|invite| !invite.is_null()).map(seat).collect();
        (game["game_id"].as_str().unwrap().into(), managers)
    }

    pub fn new(door: Door) -> Self {
        Self {
            door,
            heard: Vec::new(),
            acked: BTreeMap::new(),
            seq: 0,
            has_heard_the_end: false,
            last_sent: None,
            awaits_answer: false,
            prompt: None,
            view: Value::Null,
        }
    }

    /// Joins, and reads the snapshot. Nothing if the server is gone.
    pub fn connect(&mut self, address: &str) -> Option<Socket> {
        let mut socket = match &self.door {
            Door::Cards { path } => Socket::open(address, path)?,
            Door::Baseball { join } => {
                let mut socket = Socket::open_socket_io(address, json!({}))?;
                socket.send(join.clone());
                socket
            }
        };
        self.arrive(socket.try_next()?);
        if let Some(command) = self.unanswered() {
            socket.send(command.clone());
        }
        Some(socket)
    }

    /// Plays until the game is over, the socket closes, or `goes_on` says false of an event.
    pub fn play(&mut self, socket: &mut Socket, mut goes_on: impl FnMut(&Value) -> bool) {
        while !self.is_done() {
            if let Some(command) = self.make_move() {
                socket.send(command.clone());
            }
            let Some(event) = socket.try_next() else { return };
            self.hear(event.clone());
            if !goes_on(&event) {
                return;
            }
        }
    }

    pub fn is_done(&self) -> bool {
        self.has_heard_the_end && !self.awaits_answer
    }

    /// Takes the first event of a connection.
    pub fn arrive(&mut self, snapshot: Value) {
        assert!(is_snapshot(&snapshot), "a join began with {snapshot}");
        self.awaits_answer = self.last_sent.is_some();
        self.hear(snapshot);
    }

    pub fn unanswered(&self) -> Option<&Value> {
        self.last_sent.as_ref().filter(|_| self.awaits_answer)
    }

    pub fn has_move(&self) -> bool {
        let last_acked = self.acked.keys().last().copied().unwrap_or_default();
        !self.awaits_answer && self.prompt.as_ref().is_some_and(|(seq, _)| *seq >= last_acked)
    }

    /// The command that the game is waiting for, which the caller must send.
    pub fn make_move(&mut self) -> Option<&Value> {
        let is_due = self.has_move();
        let (_, mut command) = self.prompt.take_if(|_| is_due)?;
        command["id"] = json!(format!("move {}", self.acked.len()));
        if let Door::Baseball { join } = &self.door {
            command["game_id"] = join["game_id"].clone();
        }
        self.awaits_answer = true;
        Some(self.last_sent.insert(command))
    }

    pub fn hear(&mut self, event: Value) {
        let seq =
            event["seq"].as_u64().unwrap_or_else(|| panic!("{event} for {:?}", self.last_sent));
        if event["event"] != "ack" {
            assert!(seq >= self.seq, "step {} was seen, and then came {event}", self.seq);
        } else if event["id"] != "claim" {
            let command = self.unanswered().unwrap_or_else(|| panic!("{event} came twice")).clone();
            assert_eq!(event["id"], command["id"]);
            let first = self.acked.iter().find(|(_, acked)| acked["id"] == command["id"]);
            assert!(first.is_none_or(|(&first, _)| first == seq), "{command} was acted on twice");
            self.acked.insert(seq, command);
            self.awaits_answer = false;
        }
        if is_snapshot(&event) {
            (self.view, self.prompt) = (event.clone(), None);
        }
        let command = match self.door {
            Door::Cards { .. } => self.card_move(&event),
            Door::Baseball { .. } => self.baseball_move(&event),
        };
        self.prompt = command.map(|command| (seq, command)).or(self.prompt.take());
        self.seq = self.seq.max(seq);
        self.has_heard_the_end |= event["seed"].is_string();
        self.heard.push(event);
    }

    fn card_move(&mut self, event: &Value) -> Option<Value> {
        for field in ["hand", "event_cards", "round", "players"] {
            if !event[field].is_null() {
                self.view[field] = event[field].clone();
            }
        }
        let view = &self.view;
        let card_id = &view["hand"][0]["card_id"];
        let phase = match event["event"].as_str().unwrap() {
            "event_time_start" => "event_time",
            "selection_start" => "game_time",
            "round_start" if event["event_phase"] == false => "game_time",
            "game_context" if event["waiting_for"].as_array()?.contains(&view["player_id"]) => {
                event["phase"].as_str().unwrap()
            }
            _ => return None,
        };
        let round = &view["round"];
        let others = view["players"].as_array()?.iter().map(|player| &player["player_id"]);
        let target_id = others.into_iter().find(|&id| *id != view["player_id"]);
        Some(match (phase, view["event_cards"][0].as_str()) {
            ("game_time", _) => {
                json!({"event": "selected_card", "card_id": card_id, "round": round})
            }
            ("event_time", Some(_)) if round.as_u64()? % 2 == 0 => {
                json!({"event": "event_skip", "round": round})
            }
            ("event_time", Some(kind)) => {
                let mut command = json!({"event": "event_card", "type": kind, "round": round});
                if ["swap", "trade", "reveal"].contains(&kind) {
                    command["card_id"] = card_id.clone();
                }
                if ["steal", "trade"].contains(&kind) {
                    command["target_id"] = json!(target_id);
                }
                command
            }
            _ => return None,
        })
    }

    fn baseball_move(&mut self, event: &Value) -> Option<Value> {
        let awaiting = match event["event"].as_str().unwrap() {
            "game_state" if event["status"] == "pending" && self.last_sent.is_none() => {
                return Some(json!({"event": "start_game"}));
            }
            "game_state" => &event["awaiting"],
            "awaiting" => event,
            _ => return None,
        };
        let number =
            awaiting["play_number"].as_u64().filter(|_| awaiting["side"] == self.view["side"])?;
        let mut command = match awaiting["decision"].as_str().unwrap() {
            "roll" => json!({"event": "roll_dice"}),
            "outcome" => {
                let outcomes =
                    ["strikeout", "single_2", "x_check", "walk", "popout", "homerun", "strikeout"];
                let outcome = outcomes[event["seq"].as_u64()? as usize % 11 % outcomes.len()];
                let hit_location = (outcome == "x_check").then_some("SS");
                json!({"event": "submit_manual_outcome", "outcome": outcome, "hit_location": hit_location})
            }
            "proposal" => json!({"event": "answer", "accept": true}),
            _ => json!({"event": "decide", "choice": "auto"}),
        };
        command["play_number"] = json!(number);
        Some(command)
    }
}

pub fn is_snapshot(event: &Value) -> bool {
    event["event"] == "game_context" || event["event"] == "game_state"
}

/// Ann and Bob in the first round of Strategic, with nothing left to read.
pub fn first_round(server: &Server) -> (String, Vec<Regular>, Socket, Socket) {
    let (id, mut people) = Regular::card_table(server, "strategic", json!({"mode": "private"}), 2);
    let [mut ann, mut bob] = [0, 1].map(|seat| people[seat].connect(&server.address).unwrap());
    ann.until("round_start");
    bob.until("round_start");
    (id, people, ann, bob)
}

pub fn pick(socket: &Socket) -> Value {
    let hand = socket.heard.iter().rev().find(|event| event["hand"].is_array()).unwrap();
    json!({"event": "selected_card", "card_id": hand["hand"][0]["card_id"], "id": "pick"})
}
