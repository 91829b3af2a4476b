//! A client that plays a seat of either game to the end, through any number of lost connections.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{Server, Socket};

enum Door {
    Cards { path: String },
    Baseball { join: Value },
}

pub struct Regular {
    door: Door,
    /// Every event, over all its connections.
    pub heard: Vec<Value>,
    /// Its commands, by the `seq` in their `ack`.
    pub acked: BTreeMap<u64, Value>,
    pub is_done: bool,
    /// Sent again on every new connection, whether it was acknowledged or not.
    last_sent: Option<Value>,
    answers_due: usize,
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

    fn new(door: Door) -> Self {
        Self {
            door,
            heard: Vec::new(),
            acked: BTreeMap::new(),
            is_done: false,
            last_sent: None,
            answers_due: 0,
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
        let snapshot = socket.try_next()?;
        assert!(is_snapshot(&snapshot), "a join began with {snapshot}");
        self.answers_due = usize::from(self.last_sent.is_some());
        self.hear(snapshot);
        if let Some(command) = &self.last_sent {
            socket.send(command.clone());
        }
        Some(socket)
    }

    /// Plays until the game is over, the socket closes, or `goes_on` says false of an event.
    pub fn play(&mut self, socket: &mut Socket, mut goes_on: impl FnMut(&Value) -> bool) {
        while !self.is_done {
            let last_acked = self.acked.keys().last().copied().unwrap_or_default();
            if self.answers_due == 0
                && let Some((seq, mut command)) = self.prompt.take()
                && seq >= last_acked
            {
                command["id"] = json!(format!("move {}", self.acked.len()));
                if let Door::Baseball { join } = &self.door {
                    command["game_id"] = join["game_id"].clone();
                }
                socket.send(command.clone());
                (self.last_sent, self.answers_due) = (Some(command), 1);
            }
            let Some(event) = socket.try_next() else { return };
            self.hear(event.clone());
            if !goes_on(&event) {
                return;
            }
        }
    }

    fn hear(&mut self, event: Value) {
        let seq =
            event["seq"].as_u64().unwrap_or_else(|| panic!("{event} for {:?}", self.last_sent));
        let highest = self.heard.iter().filter_map(|event| event["seq"].as_u64()).max();
        if event["event"] != "ack" {
            assert!(Some(seq) >= highest, "step {highest:?} was seen, and then came {event}");
        } else if event["id"] != "claim" {
            let command = self.last_sent.clone().unwrap();
            assert_eq!(event["id"], command["id"]);
            let first = self.acked.iter().find(|(_, acked)| **acked == command);
            assert!(first.is_none_or(|(&first, _)| first == seq), "{command} was acted on twice");
            self.acked.insert(seq, command);
            self.answers_due -= 1;
        }
        if is_snapshot(&event) {
            (self.view, self.prompt) = (event.clone(), None);
        }
        let command = match self.door {
            Door::Cards { .. } => self.card_move(&event),
            Door::Baseball { .. } => self.baseball_move(&event),
        };
        self.prompt = command.map(|command| (seq, command)).or(self.prompt.take());
        self.heard.push(event);
        let is_over = |event: &Value| event["seed"].is_string();
        self.is_done = self.answers_due == 0 && self.heard.iter().any(is_over);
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
            ("event_time", Some(_)) if round.as_u64()? % 2 == 0 => json!({"event": "event_skip"}),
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
