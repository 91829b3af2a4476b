use std::io::ErrorKind;
use std::net::TcpStream;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tungstenite::{Error, Message, WebSocket};

use super::PATIENCE;

/// For a wait during which other things keep arriving. It may be for the end of a whole game.
const LONGEST_WAIT: Duration = PATIENCE.saturating_mul(3);

/// A client of either game: a plain WebSocket, or Socket.IO on one.
pub struct Socket {
    pub raw: WebSocket<TcpStream>,
    /// Every event so far. `seq` is checked never to go down.
    pub heard: Vec<Value>,
    pub close_code: Option<u16>,
    is_socket_io: bool,
}

impl Socket {
    pub fn open(address: &str, path: &str) -> Option<Self> {
        let stream = TcpStream::connect(address).ok()?;
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_write_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).ok()?;
        let (raw, _) = tungstenite::client(format!("ws://{address}{path}"), stream).ok()?;
        Some(Self { raw, heard: Vec::new(), close_code: None, is_socket_io: false })
    }

    pub fn open_socket_io(address: &str, auth: Value) -> Option<Self> {
        let mut socket = Self::open(address, "/socket.io/?EIO=4&transport=websocket")?;
        assert!(socket.read_text(Instant::now())?.starts_with("0{"));
        socket.send_text(&format!("40{auth}"));
        assert!(socket.read_text(Instant::now())?.starts_with("40{"));
        socket.is_socket_io = true;
        Some(socket)
    }

    /// A closed socket shows when it is next read.
    pub fn send_text(&mut self, text: &str) {
        self.raw.send(Message::text(text)).ok();
    }

    pub fn send(&mut self, command: Value) {
        match self.is_socket_io {
            true => self.send_text(&format!("42{}", json!([command["event"], command]))),
            false => self.send_text(&command.to_string()),
        }
    }

    /// Sends a command, with an id if it has none, and gives its `ack` or its `error`.
    #[track_caller]
    pub fn ask(&mut self, mut command: Value) -> Value {
        if command["id"].is_null() {
            command["id"] = json!(format!("{:x}", rand::random::<u64>()));
        }
        self.send(command.clone());
        self.until_one(|event| event["id"] == command["id"])
    }

    /// Sends a command that must be accepted, and gives the events that came before its `ack`.
    #[track_caller]
    pub fn play(&mut self, command: Value) -> Vec<Value> {
        let before = self.heard.len();
        let answer = self.ask(command.clone());
        assert_eq!(answer["event"], "ack", "{command} got {answer}");
        self.heard[before..self.heard.len() - 1].to_vec()
    }

    /// Sends a command that must be refused with `code`, and gives the message.
    #[track_caller]
    pub fn refused(&mut self, command: Value, code: &str) -> String {
        let answer = self.ask(command.clone());
        assert_eq!(answer["code"], code, "{command} got {answer}");
        answer["message"].as_str().unwrap().to_owned()
    }

    /// The next event, or nothing once the socket has closed.
    #[track_caller]
    pub fn try_next(&mut self) -> Option<Value> {
        let since = Instant::now();
        let event: Value = loop {
            let text = self.read_text(since)?;
            match text.strip_prefix("42") {
                _ if !self.is_socket_io => break serde_json::from_str(&text).unwrap(),
                Some(array) => break serde_json::from_str::<Value>(array).unwrap()[1].take(),
                None if text == "2" => self.send_text("3"),
                None => panic!("unexpected packet {text}"),
            }
        };
        // A repeated command gets its first `ack` again, old `seq` and all.
        let is_ordered = |e: &&Value| e["seq"].is_u64() && e["event"] != "ack";
        let mut earlier = self.heard.iter().rev().filter(|e| e["game_id"] == event["game_id"]);
        if let Some(last) = earlier.find(is_ordered).filter(|_| is_ordered(&&event)) {
            assert!(last["seq"].as_u64() <= event["seq"].as_u64(), "{event} came after {last}");
        }
        self.heard.push(event.clone());
        Some(event)
    }

    #[track_caller]
    pub fn next(&mut self) -> Value {
        match self.try_next() {
            Some(event) => event,
            None => panic!("closed with {:?} after {:?}", self.close_code, self.heard.last()),
        }
    }

    /// Reads on to the next event of this name.
    #[track_caller]
    pub fn until(&mut self, name: &str) -> Value {
        self.until_one(|event| event["event"] == name)
    }

    #[track_caller]
    pub fn until_one(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        let since = Instant::now();
        loop {
            let event = self.next();
            if is_wanted(&event) {
                return event;
            }
            assert!(since.elapsed() < LONGEST_WAIT, "gave up waiting, after {event}");
        }
    }

    /// Reads to the end, and gives the close code.
    #[track_caller]
    pub fn until_closed(&mut self) -> Option<u16> {
        let since = Instant::now();
        while let Some(event) = self.try_next() {
            assert!(since.elapsed() < LONGEST_WAIT, "it is still open, after {event}");
        }
        self.close_code
    }

    /// Pings keep the stream's own timeout from ever running out, so the wait is timed `since`.
    #[track_caller]
    fn read_text(&mut self, since: Instant) -> Option<String> {
        loop {
            assert!(
                since.elapsed() < LONGEST_WAIT,
                "only pings came after {:?}",
                self.heard.last()
            );
            match self.raw.read() {
                Ok(Message::Text(text)) => return Some(text.to_string()),
                Ok(Message::Close(frame)) => self.close_code = frame.map(|f| f.code.into()),
                Ok(_) => {}
                Err(Error::Io(error))
                    if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) =>
                {
                    panic!("nothing came after {:?}", self.heard.last());
                }
                Err(_) => return None,
            }
        }
    }
}
