//! The real server in this process, hosting only the toy game.

use std::marker::PhantomData;
use std::net::TcpListener;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use actix::System;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::socket::Socket;
use super::tally::Tally;
use crate::cluster::{self, Factories, Node};
use crate::http::api::Routes;
use crate::http::{self, App, Settings};
use crate::room::{self, GameKind, PlainFactory};
use crate::session::Limits;
use crate::store::Store;

static TOY: [GameKind; 1] = [GameKind::of::<Tally>("TALLY")];

pub struct ToyServer {
    address: String,
    system: System,
    _folder: TempDir,
}

impl ToyServer {
    pub fn start() -> Self {
        let folder = TempDir::new().unwrap();
        let database = folder.path().join("rumpus.db").to_str().unwrap().parse().unwrap();
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap().to_string();
        let (started, system) = mpsc::channel();
        std::thread::spawn(move || {
            let runner = System::new();
            runner.block_on(async {
                let app = app(Store::open(&database).await.unwrap()).await;
                actix::spawn(http::serve(app, listener, Routes::default(), None, &[]).unwrap());
            });
            started.send(System::current()).unwrap();
            runner.run().unwrap();
        });
        Self { address, system: system.recv().unwrap(), _folder: folder }
    }

    /// A new room's id, and its two players with nothing left to read.
    pub fn table(&self) -> (String, Socket, Socket) {
        let room = self.send("/rooms", &json!({"game_type": "TALLY"}).to_string());
        let id = room["room_id"].as_str().unwrap().to_owned();
        let [mut ann, mut bob] = ["Ann", "Bob"].map(|pseudo| self.join(&id, pseudo));
        ann.until("snapshot");
        bob.until("snapshot");
        (id, ann, bob)
    }

    pub fn join(&self, id: &str, pseudo: &str) -> Socket {
        let mut socket = Socket::open(&self.address, &format!("/rooms/{id}/ws")).unwrap();
        socket.send(json!({"event": "join", "pseudo": pseudo}));
        socket
    }

    pub fn get(&self, path: &str) -> Value {
        let request = ureq::get(format!("http://{}{path}", self.address));
        let request = request.header("Authorization", "Bearer secret").config().proxy(None).build();
        request.call().unwrap().body_mut().read_json().unwrap()
    }

    pub fn post(&self, path: &str) -> Value {
        self.send(path, "")
    }

    fn send(&self, path: &str, body: &str) -> Value {
        let request = ureq::post(format!("http://{}{path}", self.address));
        let request = request.header("Authorization", "Bearer secret").config().proxy(None).build();
        request.send(body).unwrap().body_mut().read_json().unwrap()
    }
}

impl Drop for ToyServer {
    fn drop(&mut self) {
        self.system.stop();
    }
}

async fn app(store: Store) -> App {
    let hour = Duration::from_secs(3600);
    let node = cluster::Settings {
        name: "test".into(),
        lease: None,
        redis: None,
        drain_time: hour,
        sweep_interval: hour,
        rooms: room::Settings {
            pace: 0.0,
            reconnect_time: hour,
            most_spectators: 1,
            moderation: Default::default(),
        },
    };
    let settings = Settings {
        threads: 2.try_into().unwrap(),
        public_url: None,
        admin_token: Some("secret".to_owned().into()),

        moderation: Default::default(),
        body_bytes: 1024,
        #[cfg(feature = "sheets")]
        uploads: crate::http::UploadSettings {
            limits: crate::sheets::table::Limits { bytes: 1024, rows: 1, cells: 1 },
            most_kept: 1,
        },
        socket_limits: Limits {
            message_bytes: 1024,
            queued_bytes: 1 << 20,
            join_time: hour,
            commands: None,
        },
        stall_time: hour,
        limiter: crate::limiter::Settings {
            per_address: None,
            connections: 100,
            #[cfg(feature = "sheets")]
            uploads: crate::limiter::UploadCapacity { readers: 1, file_bytes: 1024 },
            trusted_proxies: Vec::new(),
        },
        allowed_origins: Vec::new(),
    };
    let mut factories = Factories::default();
    factories.insert("TALLY", Arc::new(PlainFactory::<Tally>(PhantomData)));
    App::new(Node::start(store, node, &TOY, factories).await.unwrap(), settings)
}
