//! One of a crowd: a [`Regular`] who takes time to think, and goes to another node when theirs fails.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use rand::seq::IteratorRandom;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use tokio::sync::Notify;
use tokio::time::{Instant, sleep, sleep_until};
use tokio_tungstenite::connect_async_with_config;
use tungstenite::Message;
use tungstenite::protocol::WebSocketConfig;

use crate::support::Regular;
use crate::support::regular::{Door, is_snapshot};

const BEFORE_SENDING_AGAIN: Duration = Duration::from_secs(1);
const BEFORE_CONNECTING_AGAIN: Duration = Duration::from_millis(100);
/// Most of a baseball snapshot, which would cost the test more to parse than the node to write.
const UNREAD: [&str; 3] = ["teams", "away_lineup", "home_lineup"];

/// The address of each node that takes new connections, as a load balancer would know them.
pub type Addresses = Arc<Mutex<Vec<Option<String>>>>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sign {
    Snapshot,
    Paused,
    Closed { node: usize, code: Option<u16> },
}

pub struct Player {
    pub regular: Regular,
    /// The node that it is on, or will try next.
    pub node: usize,
    pub is_seated: bool,
    pub is_paused: bool,
    /// When it made the move that has not been acknowledged yet.
    pub waiting_since: Option<Instant>,
    signs: Vec<(Instant, Sign)>,
    /// Whether it goes on sending to a room that has said that it is paused.
    is_pushy: bool,
    thinking_time: Duration,
    is_rushed: bool,
    nudge: Arc<Notify>,
    sends_at: Option<Instant>,
    was_refused: bool,
}

impl Player {
    pub fn new(regular: Regular, node: usize, thinking_time: Duration, is_pushy: bool) -> Self {
        Self {
            regular,
            node,
            is_seated: false,
            is_paused: false,
            waiting_since: None,
            signs: Vec::new(),
            is_pushy,
            thinking_time,
            is_rushed: false,
            nudge: Arc::default(),
            sends_at: None,
            was_refused: false,
        }
    }

    /// It makes its next move as soon as it has one.
    pub fn rush(&mut self) {
        self.is_rushed = true;
        self.nudge.notify_one();
    }

    pub(super) fn stop_thinking(&mut self) {
        self.thinking_time = Duration::ZERO;
        self.rush();
    }

    pub fn signs_since(&self, start: Instant) -> impl Iterator<Item = (Instant, Sign)> {
        self.signs.iter().copied().filter(move |&(at, _)| at >= start)
    }

    pub fn has_seen(&self, sign: Sign, start: Instant) -> bool {
        self.signs_since(start).any(|(_, seen)| seen == sign)
    }

    /// Reads a frame, and gives the one that answers it.
    fn read(&mut self, text: &str) -> Option<String> {
        let Door::Baseball { join } = &self.regular.door else { return self.hear(parse(text)) };
        match text {
            "2" => Some("3".into()),
            _ if text.starts_with("0{") => Some("40".into()),
            _ if text.starts_with("40") => Some(self.frame(join)),
            _ if text.starts_with("42") => self.hear(parse(&text[text.find('{')?..text.len() - 1])),
            _ => None,
        }
    }

    fn hear(&mut self, event: Value) -> Option<String> {
        let now = Instant::now();
        if event["event"] == "error" && event["code"] == "unavailable" {
            (self.was_refused, self.sends_at) = (true, Some(now + BEFORE_SENDING_AGAIN));
            return None;
        }
        if event["event"] == "room_status" {
            assert_ne!(event["status"], "quarantined");
            self.is_paused = event["status"] == "paused";
            self.signs.extend(self.is_paused.then_some((now, Sign::Paused)));
            // A node that is cut off from a room cannot know its step.
            if event["seq"].is_null() || !self.is_seated {
                return None;
            }
        }
        if is_snapshot(&event) {
            self.signs.push((now, Sign::Snapshot));
            self.sends_at = if self.was_refused { Some(now) } else { self.sends_at };
        }
        if !std::mem::replace(&mut self.is_seated, true) {
            self.regular.arrive(event);
            (self.was_refused, self.sends_at) = (false, None);
            return self.regular.unanswered().map(|command| self.frame(command));
        }
        self.regular.hear(event);
        self.waiting_since = self.waiting_since.filter(|_| self.regular.unanswered().is_some());
        None
    }

    /// When it will next send something.
    fn plan(&mut self) -> Option<Instant> {
        let now = Instant::now();
        self.sends_at = match (self.was_refused, self.regular.has_move()) {
            (true, _) => self.sends_at,
            (false, true) if self.is_rushed => Some(now),
            (false, true) => self.sends_at.or(Some(now + self.thinking_time)),
            (false, false) => None,
        };
        let may_send = (self.is_seated || self.was_refused) && (self.is_pushy || !self.is_paused);
        self.sends_at.filter(|_| may_send)
    }

    fn speak(&mut self) -> Option<String> {
        self.sends_at = None;
        let command = match (std::mem::take(&mut self.was_refused), &self.regular.door) {
            (true, Door::Baseball { join }) if !self.is_seated => join.clone(),
            (true, _) => self.regular.unanswered().filter(|_| self.is_seated)?.clone(),
            (false, _) => {
                (self.waiting_since, self.is_rushed) = (Some(Instant::now()), false);
                self.regular.make_move()?.clone()
            }
        };
        Some(self.frame(&command))
    }

    fn frame(&self, command: &Value) -> String {
        match self.regular.door {
            Door::Cards { .. } => command.to_string(),
            Door::Baseball { .. } => format!("42{}", json!([command["event"], command])),
        }
    }

    /// Where its node takes it, if it takes anyone.
    fn url(&self, addresses: &[Option<String>]) -> Option<String> {
        let address = addresses[self.node].as_ref()?;
        Some(match &self.regular.door {
            Door::Cards { path } => format!("ws://{address}{path}"),
            Door::Baseball { .. } => format!("ws://{address}/socket.io/?EIO=4&transport=websocket"),
        })
    }
}

impl Display for Player {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let Self { node, is_seated, is_paused, regular, .. } = self;
        let latest = self.signs.iter().rev().take(6).rev();
        let signs: Vec<_> = latest.map(|(at, sign)| (sign, at.elapsed())).collect();
        writeln!(out, "- on node {node}, seated: {is_seated}, paused: {is_paused}, {signs:.1?}")?;
        writeln!(out, "  unanswered: {}", json!(regular.unanswered()))?;
        write!(out, "  last heard: {}", json!(regular.heard.last()))
    }
}

/// Plays to the end of the game.
pub async fn play(player: Arc<Mutex<Player>>, addresses: Addresses) {
    loop {
        let url = player.lock().unwrap().url(&addresses.lock().unwrap());
        if let Some(url) = url {
            let code = visit(&player, &url).await;
            let mut player = player.lock().unwrap();
            if player.regular.is_done() {
                return;
            }
            (player.is_seated, player.is_paused, player.was_refused) = (false, false, false);
            let closed = Sign::Closed { node: player.node, code };
            player.signs.push((Instant::now(), closed));
        }
        sleep(BEFORE_CONNECTING_AGAIN).await;
        let addresses = addresses.lock().unwrap().clone();
        let open = (0..addresses.len()).filter(|&node| addresses[node].is_some());
        if let Some(node) = open.choose(&mut rand::rng()) {
            player.lock().unwrap().node = node;
        }
    }
}

/// Plays for as long as one connection lasts, and gives its close code.
async fn visit(player: &Mutex<Player>, url: &str) -> Option<u16> {
    let config = WebSocketConfig::default().read_buffer_size(4096);
    let (mut socket, _) = connect_async_with_config(url, Some(config), true).await.ok()?;
    let player = || player.lock().unwrap();
    let nudge = player().nudge.clone();
    while !player().regular.is_done() {
        let sends_at = player().plan();
        let frame = tokio::select! {
            biased;
            message = socket.next() => match message?.ok()? {
                Message::Text(text) => player().read(&text),
                Message::Close(frame) => return frame.map(|frame| frame.code.into()),
                _ => None,
            },
            () = nudge.notified() => None,
            () = sleep_until(sends_at.unwrap_or_else(Instant::now)), if sends_at.is_some() => {
                player().speak()
            }
        };
        if let Some(frame) = frame {
            // A closed socket shows when it is next read, with its code.
            socket.send(Message::text(frame)).await.ok();
        }
    }
    None
}

fn parse(text: &str) -> Value {
    let fields: BTreeMap<&str, &RawValue> = serde_json::from_str(text).unwrap();
    let read = fields.into_iter().filter(|(name, _)| !UNREAD.contains(name));
    read.map(|(name, raw)| (name, serde_json::from_str::<Value>(raw.get()).unwrap())).collect()
}
