//! A player or a spectator, on their socket.

use super::seat::Seat;
use super::socket::{Door, Socket};
use super::wire::Command;

pub struct Client {
    pub seat: Seat,
    pub socket: Socket,
}

impl Client {
    /// Comes back once it has the snapshot.
    pub async fn join(door: Door) -> anyhow::Result<Self> {
        let mut client = Self { seat: Seat::default(), socket: Socket::open(&door).await? };
        if let Some(join) = door.socket_io {
            client.send(&Command::JoinGame { invite: join.invite }, None).await?;
        }
        client.hear_until(|seat| seat.seq.is_some() && seat.is_answered()).await?;
        Ok(client)
    }

    pub async fn send(&mut self, command: &Command, step: Option<u64>) -> anyhow::Result<()> {
        self.socket.send(self.seat.ask(step), command).await
    }

    pub async fn hear(&mut self) -> anyhow::Result<()> {
        self.seat.hear(self.socket.next().await?)
    }

    pub async fn hear_until(&mut self, is_so: impl Fn(&Seat) -> bool) -> anyhow::Result<()> {
        while !is_so(&self.seat) {
            self.hear().await?;
        }
        Ok(())
    }
}
