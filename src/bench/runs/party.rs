//! How long a party takes from its draw to its tables, and what each phone is sent meanwhile.

use std::collections::BTreeSet;
use std::fmt;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use futures_util::future::try_join_all;
use indicatif::ProgressBar;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tokio::time::timeout;

use super::figure::{Figure, rows};
use crate::bench::PATIENCE;
use crate::bench::command::Command;
use crate::bench::game::BenchGame;
use crate::bench::socket::Socket;
use crate::bench::target::{Endpoint, Target};

pub struct Party {
    pub people: usize,
}

#[derive(Serialize)]
pub struct Figures {
    people: usize,
    tables: usize,
    /// From the host's command until a phone has its table's snapshot.
    median_ms: Figure,
    last_ms: Figure,
    /// On the party's socket, from joining until then, for the phone that was sent most.
    most_bytes: u64,
}

/// As much of any event as it takes to find a table.
#[derive(Deserialize)]
struct Message {
    event: String,
    token: Option<String>,
    your_room_id: Option<String>,
}

struct Phone<'a> {
    node: &'a Endpoint,
    token: String,
    party: Socket,
}

struct Arrival {
    took: Duration,
    table_id: String,
    /// Held until everyone is in, since leaving would give the server other work.
    _table: Socket,
}

impl Party {
    pub(super) async fn on(
        &self,
        target: &Target,
        game: &dyn BenchGame,
        progress: &ProgressBar,
    ) -> anyhow::Result<Figures> {
        #[derive(Deserialize)]
        struct Created {
            room_id: String,
        }
        anyhow::ensure!(game.suits_a_party(), "{} has no parties", game.name());
        let game_type = game.game_type();
        let node = &target.endpoints[0];
        let host = node.new_player("Host").await?;
        let request = json!({"game_type": game_type, "options": {}, "games": 1});
        let Created { room_id } = node.with_token(&host).post("/parties", &request).await?;

        progress.set_prefix("Opening");
        progress.set_message("the party");
        let mut phones = Vec::new();
        for (number, node) in (1..=self.people).zip(target.endpoints.iter().cycle()) {
            phones.push(Phone::join(node, &room_id, &format!("Guest {number}")).await?);
        }
        let (mut projector, _) = join(node, &room_id, json!({"token": host})).await?;

        progress.set_prefix("Measuring");
        let drawn_at = Instant::now();
        projector.send("start", &Command::new(json!({"event": "start_party"}))).await?;
        let going = try_join_all(phones.iter_mut().map(|phone| phone.go_to_table(drawn_at)));
        let mut arrivals = tokio::select! {
            arrivals = going => arrivals?,
            Err(fault) = until(&mut projector, |_| false) => return Err(fault),
        };

        arrivals.sort_by_key(|arrival| arrival.took);
        let ms = |place: usize| Figure::new(arrivals[place].took.as_secs_f64() * 1e3, 1);
        let tables = BTreeSet::from_iter(arrivals.iter().map(|arrival| &arrival.table_id));
        Ok(Figures {
            people: self.people,
            tables: tables.len(),
            median_ms: ms(self.people / 2),
            last_ms: ms(self.people - 1),
            most_bytes: phones.iter().map(|phone| phone.party.bytes).max().unwrap_or_default(),
        })
    }
}

impl<'a> Phone<'a> {
    async fn join(node: &'a Endpoint, party_id: &str, pseudo: &str) -> anyhow::Result<Self> {
        let (party, state) = join(node, party_id, json!({"pseudo": pseudo})).await?;
        Ok(Self { node, token: state.token.context("a new guest was given no token")?, party })
    }

    async fn go_to_table(&mut self, drawn_at: Instant) -> anyhow::Result<Arrival> {
        let state = until(&mut self.party, |state| state.your_room_id.is_some()).await?;
        let table_id = state.your_room_id.unwrap_or_default();
        let (table, _) = join(self.node, &table_id, json!({"token": self.token})).await?;
        Ok(Arrival { took: drawn_at.elapsed(), table_id, _table: table })
    }
}

/// Gives the room's snapshot too.
async fn join(node: &Endpoint, room_id: &str, mut who: Value) -> anyhow::Result<(Socket, Message)> {
    let mut socket = Socket::open(&node.door(&format!("/rooms/{room_id}/ws"))).await?;
    who["event"] = json!("join");
    socket.send("join", &Command::new(who)).await?;
    let is_notice = |name: &str| ["joined", "ack", "clock", "room_status"].contains(&name);
    let snapshot = until(&mut socket, |message| !is_notice(&message.event)).await?;
    Ok((socket, snapshot))
}

async fn until(socket: &mut Socket, is_it: impl Fn(&Message) -> bool) -> anyhow::Result<Message> {
    loop {
        let text = timeout(PATIENCE, socket.next()).await.context("a room has gone quiet")??;
        let message: Message = serde_json::from_str(&text)?;
        ensure!(message.event != "error", "the server refused: {text}");
        if is_it(&message) {
            return Ok(message);
        }
    }
}

impl fmt::Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        rows(
            f,
            &[
                ("People", &self.people),
                ("Tables", &self.tables),
                ("From draw to table, median, ms", &self.median_ms),
                ("From draw to table, last, ms", &self.last_ms),
                ("Most bytes on one phone's socket", &self.most_bytes),
            ],
        )
    }
}
