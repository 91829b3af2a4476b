//! Nothing is won, lost or shown by a trick or an absence, in either game.

mod absences;
mod assistance;
mod clocks;
mod listing;
mod random_comings_and_goings;
mod ratings;
mod rematches;
mod talk;

use serde_json::{Value, json};

use crate::support::{Server, Socket};

const BOTH_GAMES: [Kind; 2] = [Kind::Cards, Kind::Baseball];
const SHORT_RECONNECT: [&str; 2] = ["--reconnect-time", "0.3"];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Cards,
    Baseball,
}

#[derive(Clone)]
struct Room {
    kind: Kind,
    id: String,
    invites: [Value; 2],
}

/// A player's connection to a room, and the snapshot that it began with.
struct Sitter {
    socket: Socket,
    room: Room,
    view: Value,
}

impl Room {
    /// Strategic between friends, or one inning from paper cards.
    fn new(server: &Server, kind: Kind, options: Value) -> Self {
        let positions = ["C", "1B", "2B", "3B", "SS", "LF", "CF", "RF", "DH", "P"];
        let lineup = positions.map(|at| json!({"name": format!("Our {at}"), "position": at}));
        let (path, mut request) = match kind {
            Kind::Cards => ("/strategic/create_room", json!({"mode": "private"})),
            Kind::Baseball => (
                "/baseball/games",
                json!({"league_id": "sba", "innings": 1, "away_name": "Foxes", "home_name": "Owls",
                    "away_lineup": lineup, "home_lineup": lineup, "assistance": "odds"}),
            ),
        };
        request.as_object_mut().unwrap().extend(options.as_object().unwrap().clone());
        let made = server.post(path, request).ok();
        let id = made["room_id"].as_str().or(made["game_id"].as_str()).unwrap().into();
        Self { kind, id, invites: ["away", "home"].map(|side| made["invites"][side].clone()) }
    }

    fn rematch(&self, id: &Value) -> Self {
        Self { kind: self.kind, id: id.as_str().unwrap().into(), invites: Default::default() }
    }

    /// The sitter's `view` is an error if they were turned away.
    fn knock(&self, server: &Server, player: &Value, place: usize) -> Sitter {
        let token = player["token"].as_str().unwrap();
        let mut socket = match self.kind {
            Kind::Cards => server.socket(&format!("/strategic/ws/{}/me/{token}", self.id)),
            Kind::Baseball => {
                let mut socket = server.socket_io(json!({"token": token}));
                socket.send(json!({"event": "join_game", "game_id": self.id, "invite": self.invites[place]}));
                socket
            }
        };
        Sitter { view: socket.next(), socket, room: self.clone() }
    }

    #[track_caller]
    fn sit(&self, server: &Server, player: &Value, place: usize) -> Sitter {
        let sitter = self.knock(server, player, place);
        assert_ne!(sitter.view["event"], "error", "{}", sitter.view);
        sitter
    }

    fn watch(&self, server: &Server) -> Sitter {
        let mut socket = match self.kind {
            Kind::Cards => server.socket(&format!("/strategic/watch/{}", self.id)),
            Kind::Baseball => {
                let mut socket = server.socket_io(json!({}));
                socket.send(json!({"event": "join_game", "game_id": self.id}));
                socket
            }
        };
        Sitter { view: socket.next(), socket, room: self.clone() }
    }

    /// Seats them all, and reads on to the first decision.
    fn start<const N: usize>(&self, server: &Server, players: [&Value; N]) -> [Sitter; N] {
        let mut sitters = std::array::from_fn(|place| self.sit(server, players[place], place));
        if self.kind == Kind::Baseball {
            sitters.iter_mut().for_each(|sitter| sitter.play(json!({"event": "start_game"})));
        }
        sitters.iter_mut().for_each(Sitter::until_begun);
        sitters
    }
}

impl Sitter {
    fn ask(&mut self, mut command: Value) -> Value {
        if self.room.kind == Kind::Baseball {
            command["game_id"] = json!(self.room.id);
        }
        self.socket.ask(command)
    }

    #[track_caller]
    fn play(&mut self, command: Value) {
        let answer = self.ask(command.clone());
        assert_eq!(answer["event"], "ack", "{command} got {answer}");
    }

    /// The last such event, whether it has been read yet or not.
    fn hears(&mut self, is_it: impl Fn(&Value) -> bool) -> Value {
        let heard = self.socket.heard.iter().rfind(|event| is_it(event)).cloned();
        heard.unwrap_or_else(|| self.socket.until_one(is_it))
    }

    fn until_begun(&mut self) {
        self.hears(|event| event["event"] == "round_start" || event["event"] == "awaiting");
    }

    fn the_end(&mut self) -> Value {
        self.hears(|event| event["seed"].is_string())
    }

    fn give_up(&mut self) {
        let name = if self.room.kind == Kind::Cards { "leave" } else { "concede" };
        self.play(json!({"event": name}));
    }

    fn pick_in(&mut self, round: u8) {
        let start = self.hears(|event| event["event"] == "round_start" && event["round"] == round);
        self.play(json!({"event": "selected_card", "card_id": start["hand"][0]["card_id"]}));
    }

    /// With the bases empty, so that every roll asks for an outcome.
    fn bat(&mut self, outcome: &str) {
        self.play(json!({"event": "roll_dice"}));
        self.play(json!({"event": "submit_manual_outcome", "outcome": outcome}));
    }
}

fn players<const N: usize>(server: &Server) -> [Value; N] {
    std::array::from_fn(|place| server.player(["Ann", "Bob", "Cyd", "Dee"][place]))
}

/// In baseball it is then the bottom of the last inning, with no score.
fn everyone_moves(sitters: &mut [Sitter]) {
    match sitters[0].room.kind {
        Kind::Cards => sitters.iter_mut().for_each(|sitter| sitter.pick_in(1)),
        Kind::Baseball => {
            (0..3).for_each(|_| sitters[0].bat("strikeout"));
            sitters[1].bat("strikeout");
        }
    }
}

fn play_out(sitters: &mut [Sitter]) {
    everyone_moves(sitters);
    match sitters[0].room.kind {
        Kind::Cards => {
            (2..=7).for_each(|round| sitters.iter_mut().for_each(|one| one.pick_in(round)));
        }
        Kind::Baseball => {
            sitters[1].bat("homerun");
            sitters[0].play(json!({"event": "answer", "accept": true}));
        }
    }
    sitters.iter_mut().for_each(|sitter| drop(sitter.the_end()));
}

fn as_player(server: &Server, player: &Value, method: &str) -> Value {
    let authorization = format!("Bearer {}", player["token"].as_str().unwrap());
    server.request(method, "/players/me?limit=200", &[("Authorization", &authorization)], "").body
}

/// Nothing if they have no entry.
fn rating_of(server: &Server, player: &Value) -> Option<i64> {
    as_player(server, player, "GET")["ratings"][0]["rating"].as_i64()
}

fn has_dropped(event: &Value) -> bool {
    event["event"] == "player_status" && event["connected"] == false
}

fn rematch() -> Value {
    json!({"event": "rematch"})
}

fn now_ms() -> u64 {
    std::time::UNIX_EPOCH.elapsed().unwrap().as_millis() as u64
}
