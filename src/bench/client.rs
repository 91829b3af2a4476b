//! A player or a spectator, on their socket.

use anyhow::{Context, ensure};
use serde::{Deserialize, Serialize};

use super::command::Command;
use super::game::{Player, Visitor};
use super::seat::Seat;
use super::socket::Socket;

pub struct Client {
    pub seat: Seat,
    pub socket: Socket,
    pub player: Box<dyn Player>,
    pub pass: Pass,
}

/// From a player's first snapshot: what brings them back to their seat on any node.
#[derive(Default, Serialize, Deserialize)]
pub struct Pass {
    token: Option<String>,
    seat_token: Option<String>,
}

impl Client {
    /// Comes back once it has the snapshot.
    pub async fn join(Visitor { door, player }: Visitor) -> anyhow::Result<Self> {
        let (seat, pass) = Default::default();
        let mut client = Self { seat, socket: Socket::open(&door).await?, player, pass };
        if let Some(join) = client.player.join() {
            client.send(&join, None).await?;
        }
        client.hear_until(|seat| seat.seq.is_some() && seat.is_answered()).await?;
        Ok(client)
    }

    pub async fn send(&mut self, command: &Command, step: Option<u64>) -> anyhow::Result<()> {
        self.socket.send(self.seat.ask(step), command).await
    }

    pub async fn hear(&mut self) -> anyhow::Result<()> {
        let text = self.socket.next().await?;
        let sent = || format!("the server sent {text}");
        let json = self.socket.event_in(&text).with_context(sent)?;
        let event = self.player.hear(json).with_context(sent)?;
        ensure!(!matches!(event.name, "error" | "room_status"), "the server sent {json}");
        if self.seat.seq.is_none() {
            self.pass = serde_json::from_str(json)?;
        }
        self.seat.hear(event)
    }

    pub async fn hear_until(&mut self, is_so: impl Fn(&Seat) -> bool) -> anyhow::Result<()> {
        while !is_so(&self.seat) {
            self.hear().await?;
        }
        Ok(())
    }
}
