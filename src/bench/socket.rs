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

use super::command::Command;

/// The library's default is 128 KiB for each socket, which it clears before every read.
const READ_BUFFER_BYTES: usize = 4096;
const MASK_BYTES: u64 = 4;

/// The way into a room.
pub struct Door {
    pub address: SocketAddr,
    pub url: String,
    pub socket_io: Option<Auth>,
    /// For one who will not read, so that what is sent backs up at the server.
    pub is_narrow: bool,
}

/// What a Socket.IO client connects with.
#[derive(Serialize)]
pub struct Auth {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub token: Option<String>,
}

pub struct Socket {
    stream: WebSocketStream<TcpStream>,
    is_socket_io: bool,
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
        let mut socket = Self { stream, is_socket_io: door.socket_io.is_some(), bytes: 0 };
        if let Some(auth) = &door.socket_io {
            socket.expect_packet("0").await?;
            socket.write(format!("40{}", serde_json::to_string(auth)?)).await?;
            socket.expect_packet("40").await?;
        }
        Ok(socket)
    }

    pub async fn send(&mut self, id: &str, command: &Command) -> anyhow::Result<()> {
        let (name, object) = (command.name(), command.with_id(id)?);
        let text = if self.is_socket_io { format!("42[{name},{object}]") } else { object };
        self.write(text).await
    }

    /// Answers pings until an event comes. Dropping the future loses no event.
    pub async fn next(&mut self) -> anyhow::Result<Utf8Bytes> {
        loop {
            let text = self.read().await?;
            if !self.is_socket_io || text != "2" {
                return Ok(text);
            }
            self.write("3".into()).await?;
        }
    }

    /// The event's object, out of whatever packet it came in.
    pub fn event_in<'a>(&self, text: &'a str) -> Option<&'a str> {
        if self.is_socket_io { argument(text) } else { Some(text) }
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
