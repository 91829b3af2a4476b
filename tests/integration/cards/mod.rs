//! Strategic and Super Strategic.

mod daily;
mod games;
mod hands;
mod joining;
mod matching;
mod mishaps;
mod names;
mod rooms;
mod tables;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use crate::support::{Server, Socket};

const PLAIN: &str = "strategic";
const SUPER: &str = "super_strategic";

struct Room<'a> {
    server: &'a Server,
    game: &'static str,
    id: String,
}

impl<'a> Room<'a> {
    #[track_caller]
    fn create(server: &'a Server, game: &'static str, settings: Value) -> Self {
        let room = server.post(&format!("/{game}/create_room"), settings).ok();
        Self { server, game, id: text(&room["room_id"]).into() }
    }

    fn private(server: &'a Server, game: &'static str, seats: usize) -> Self {
        Self::create(server, game, json!({"mode": "private", "max_players": seats}))
    }

    fn knock(&self, pseudo: &str) -> Socket {
        let pseudo = utf8_percent_encode(pseudo, NON_ALPHANUMERIC);
        self.server.socket(&format!("/{}/ws/{}/{pseudo}", self.game, self.id))
    }

    fn knock_with(&self, token: &str) -> Socket {
        self.server.socket(&format!("/{}/ws/{}/anyone/{token}", self.game, self.id))
    }

    #[track_caller]
    fn join(&self, pseudo: &str) -> Client {
        Client::greeted(self.knock(pseudo))
    }

    #[track_caller]
    fn rejoin(&self, token: &str) -> Client {
        Client::greeted(self.knock_with(token))
    }

    #[track_caller]
    fn watch(&self) -> Client {
        Client::greeted(self.server.socket(&format!("/{}/watch/{}", self.game, self.id)))
    }

    /// Seats that many people, and reads each one's events as far as the first `round_start`.
    fn start<const SEATS: usize>(&self) -> [Client; SEATS] {
        let mut players = std::array::from_fn(|seat| self.join(["Ann", "Ben", "Cat", "Dan"][seat]));
        for player in &mut players {
            player.socket.until("round_start");
        }
        players
    }
}

struct Client {
    socket: Socket,
    /// The snapshot that the connection began with.
    context: Value,
}

impl Client {
    #[track_caller]
    fn greeted(mut socket: Socket) -> Self {
        let context = socket.next();
        assert_eq!(context["event"], "game_context", "{context}");
        Self { socket, context }
    }

    fn id(&self) -> Value {
        self.context["player_id"].clone()
    }

    fn token(&self) -> String {
        text(&self.context["token"]).into()
    }

    /// A field of the last event that had it.
    #[track_caller]
    fn latest(&self, field: &str) -> &Value {
        self.socket.heard.iter().rev().find_map(|event| event.get(field)).expect(field)
    }

    fn all(&self, name: &str) -> Vec<&Value> {
        self.socket.heard.iter().filter(|event| event["event"] == name).collect()
    }

    fn first_card(&self) -> Value {
        self.latest("hand")[0]["card_id"].clone()
    }

    #[track_caller]
    fn pick(&mut self) -> Vec<Value> {
        self.socket.play(selected(&self.first_card()))
    }

    /// Plays its first event card and its first card, whenever it may, and gives `game_finish`.
    fn play_to_the_end(&mut self) -> Value {
        let mut event = self.socket.heard.last().unwrap().clone();
        loop {
            match text(&event["event"]) {
                "game_finish" => return event,
                "error" => panic!("{event}"),
                "event_time_start" => self.play_event_card(&event["event_cards"][0]),
                "round_start" if event["event_phase"] == true => {}
                "round_start" | "selection_start" => self.socket.send(selected(&self.first_card())),
                _ => {}
            }
            event = self.socket.next();
        }
    }

    fn play_event_card(&mut self, card: &Value) {
        let rival = list(self.latest("players")).iter().find(|p| p["player_id"] != self.id());
        self.socket.send(match card {
            Value::Null => skip(),
            _ => json!({
                "event": "event_card",
                "type": card,
                "card_id": self.first_card(),
                "target_id": rival.unwrap()["player_id"],
            }),
        });
    }
}

/// Plays every seat at once, and gives the `game_finish` that all heard, without their reviews.
fn play_out(players: &mut [Client]) -> Value {
    let mut finishes: Vec<Value> = std::thread::scope(|scope| {
        let threads: Vec<_> =
            players.iter_mut().map(|player| scope.spawn(|| player.play_to_the_end())).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    });
    for finish in &mut finishes {
        assert_eq!(list(&finish["review"].take()["rounds"]).len(), 7, "each has their own");
    }
    finishes.dedup();
    assert_eq!(finishes.len(), 1, "{finishes:?}");
    finishes.remove(0)
}

#[track_caller]
fn assert_verifies(room: &Room, token: &str) {
    let path = format!("/rooms/{}/record", room.id);
    let record = room.server.as_bearer(token, "GET", &path, "").ok();
    std::fs::write(room.server.file("record.json"), record.to_string()).unwrap();
    let verdict = room.server.cli(&["verify", "record.json"]);
    assert!(verdict.status.success(), "{verdict:?}");
}

#[track_caller]
fn assert_turned_away(mut socket: Socket, code: &str) {
    socket.until_closed();
    assert_eq!(column(&socket.heard, "code"), [code], "{:?}", socket.heard);
}

fn leaderboard(server: &Server, game: &str) -> Vec<Value> {
    let page = server.get(&format!("/leaderboard?game_type={}", game.to_uppercase())).ok();
    list(&page["entries"]).to_vec()
}

fn selected(card_id: &Value) -> Value {
    json!({"event": "selected_card", "card_id": card_id})
}

fn skip() -> Value {
    json!({"event": "event_skip"})
}

fn leave() -> Value {
    json!({"event": "leave"})
}

#[track_caller]
fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

#[track_caller]
fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn column(items: &[Value], field: &str) -> Vec<Value> {
    items.iter().map(|item| item[field].clone()).collect()
}
