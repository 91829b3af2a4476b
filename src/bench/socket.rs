//! A WebSocket that carries events, plainly or in Socket.IO's packets, and counts its bytes.

use std::io::ErrorKind;
use std::net::SocketAddr;

use anyhow::{Context, bail, ensure};
use futures_util::{SinkExt, StreamExt};
use serde::Serialize;
use tokio::net::{TcpSocket, TcpStream};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use super::wire::{Command, Envelope, Event, Kind};

/// The library's default is 128 KiB for each socket, which it clears before every read.
const READ_BUFFER_BYTES: usize = 4096;
const MASK_BYTES: u64 = 4;

/// The way into a room.
#[derive(Clone)]
pub struct Door {
    pub address: SocketAddr,
    pub url: String,
    pub socket_io: Option<Join>,
    /// For one who will not read, so that what is sent backs up at the server.
    pub is_narrow: bool,
}

#[derive(Clone, Serialize)]
pub struct Join {
    #[serde(skip)]
    pub game_id: String,
    #[serde(skip)]
    pub invite: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub token: Option<String>,
}

pub struct Socket {
    stream: WebSocketStream<TcpStream>,
    /// Only Socket.IO has one.
    game_id: Option<String>,
    /// Of frames in both directions, with their headers.
    pub bytes: u64,
}

impl Socket {
    pub async fn open(door: &Door) -> anyhow::Result<Self> {
        let tcp = connect(door).await.map_err(|error| {
            let advice = match error.kind() {
                ErrorKind::AddrNotAvailable => {
                    " (no port is free: see net.ipv4.ip_local_port_range)"
                }
                _ => "",
            };
            anyhow::anyhow!("cannot connect to {}: {error}{advice}", door.address)
        })?;
        let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER_BYTES);
        let upgraded = client_async_with_config(&door.url, tcp, Some(config)).await;
        let (stream, _) = upgraded.context("cannot open a WebSocket")?;
        let game_id = door.socket_io.as_ref().map(|join| join.game_id.clone());
        let mut socket = Self { stream, game_id, bytes: 0 };
        if let Some(auth) = &door.socket_io {
            socket.expect_packet("0").await?;
            socket.write(format!("40{}", serde_json::to_string(auth)?)).await?;
            socket.expect_packet("40").await?;
        }
        Ok(socket)
    }

    pub async fn send(&mut self, id: &str, command: &Command) -> anyhow::Result<()> {
        let (event, game_id) = (command.name(), self.game_id.as_deref());
        let object = serde_json::to_string(&Envelope { event, id, game_id, command })?;
        let text = if game_id.is_some() { format!("42[\"{event}\",{object}]") } else { object };
        self.write(text).await
    }

    /// Answers pings until an event comes. Dropping the future loses no event.
    pub async fn next(&mut self) -> anyhow::Result<Event> {
        loop {
            let text = self.read().await?;
            let object = match self.game_id {
                None => &*text,
                Some(_) if text == "2" => {
                    self.write("3".into()).await?;
                    continue;
                }
                Some(_) => argument(&text).with_context(|| format!("the server sent {text}"))?,
            };
            let event: Event =
                serde_json::from_str(object).with_context(|| format!("the server sent {text}"))?;
            ensure!(event.kind != Kind::Trouble, "the server sent {object}");
            return Ok(event);
        }
    }

    /// Waits until the server has seen it close.
    pub async fn close(mut self) {
        if self.stream.close(None).await.is_ok() {
            while self.stream.next().await.is_some_and(|read| read.is_ok_and(|m| !m.is_close())) {}
        }
    }

    async fn expect_packet(&mut self, kind: &str) -> anyhow::Result<()> {
        let packet = self.read().await?;
        ensure!(packet.starts_with(kind), "Socket.IO's handshake was answered with {packet}");
        Ok(())
    }

    async fn read(&mut self) -> anyhow::Result<Utf8Bytes> {
        loop {
            match self.stream.next().await.transpose().map_err(closed)? {
                Some(Message::Text(text)) => {
                    self.bytes += framed(&text);
                    return Ok(text);
                }
                Some(Message::Close(Some(why))) => bail!("the socket was closed: {why}"),
                Some(Message::Close(None)) | None => bail!("the socket was closed"),
                Some(_) => {}
            }
        }
    }

    async fn write(&mut self, text: String) -> anyhow::Result<()> {
        self.bytes += framed(&text) + MASK_BYTES;
        self.stream.send(Message::text(text)).await.map_err(closed)
    }
}

async fn connect(door: &Door) -> std::io::Result<TcpStream> {
    let socket = if door.address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    if door.is_narrow {
        socket.set_recv_buffer_size(READ_BUFFER_BYTES as u32)?;
    }
    let stream = socket.connect(door.address).await?;
    stream.set_nodelay(true)?;
    Ok(stream)
}

/// The object in `42["name",{…}]`.
fn argument(packet: &str) -> Option<&str> {
    Some(packet.strip_prefix("42[")?.strip_suffix(']')?.split_once(',')?.1)
}

fn framed(text: &str) -> u64 {
    let header = match text.len() {
        ..126 => 2,
        126..65_536 => 4,
        _ => 10,
    };
    text.len() as u64 + header
}

/// tungstenite's errors quote their own causes, which `context` would print again.
fn closed(error: impl std::fmt::Display) -> anyhow::Error {
    anyhow::anyhow!("the socket was closed: {error}")
}
