//! Whole messages from a WebSocket's bytes, within a size limit.

use std::future::poll_fn;
use std::io;
use std::mem::MaybeUninit;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use actix_http::ws::{Codec, Frame, Item, ProtocolError};
use bytes::{Bytes, BytesMut};
use bytestring::ByteString;
use futures_util::{Stream, stream};
use tokio::io::{AsyncRead, ReadBuf};
use tokio::net::tcp::OwnedReadHalf;
use tokio_util::codec::Decoder;

use crate::session::transport::CloseReason;

const BYTES_A_READ: usize = 4096;

pub enum Received {
    Text(ByteString),
    NotText,
    Ping(Bytes),
    Noise,
    Close,
    Fatal(CloseReason),
}

/// Takes more from the connection only when no whole frame is left, so TCP slows a flood down.
pub fn messages(
    connection: OwnedReadHalf,
    unread: BytesMut,
    limit: usize,
) -> impl Stream<Item = Received> {
    let codec = Codec::new().max_size(limit);
    let reader = Reader { connection, codec, limit, unread, fragments: None };
    stream::unfold(reader, async |mut reader| Some((reader.next().await?, reader)))
}

struct Reader {
    connection: OwnedReadHalf,
    codec: Codec,
    limit: usize,
    unread: BytesMut,
    /// The message so far, and whether it is text.
    fragments: Option<(Vec<u8>, bool)>,
}

impl Reader {
    async fn next(&mut self) -> Option<Received> {
        loop {
            match self.codec.decode(&mut self.unread) {
                Ok(Some(frame)) => {
                    // Many other sockets share this thread.
                    tokio::task::consume_budget().await;
                    if let Some(received) = self.assemble(frame) {
                        return Some(received);
                    }
                }
                Ok(None) => poll_fn(|cx| self.poll_read(cx)).await.ok()?,
                Err(ProtocolError::Overflow) => {
                    return Some(Received::Fatal(CloseReason::TooLarge));
                }
                Err(_) => {
                    self.unread.clear();
                    return Some(Received::Fatal(CloseReason::BrokeProtocol));
                }
            }
        }
    }

    /// It reads onto the stack, so that a socket that waits holds no buffer.
    fn poll_read(&mut self, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        if self.unread.is_empty() {
            self.unread = BytesMut::new();
        }
        let mut space = [MaybeUninit::uninit(); BYTES_A_READ];
        let mut read = ReadBuf::uninit(&mut space);
        ready!(Pin::new(&mut self.connection).poll_read(cx, &mut read))?;
        self.unread.extend_from_slice(read.filled());
        Poll::Ready(match read.filled() {
            [] => Err(io::ErrorKind::UnexpectedEof.into()),
            _ => Ok(()),
        })
    }

    fn assemble(&mut self, frame: Frame) -> Option<Received> {
        let (fragment, is_last) = match frame {
            Frame::Text(bytes) => return Some(text(bytes)),
            Frame::Binary(_) => return Some(Received::NotText),
            Frame::Ping(payload) => return Some(Received::Ping(payload)),
            Frame::Pong(_) => return Some(Received::Noise),
            Frame::Close(_) => return Some(Received::Close),
            Frame::Continuation(Item::FirstText(bytes)) => {
                self.fragments = Some((bytes.into(), true));
                return None;
            }
            Frame::Continuation(Item::FirstBinary(bytes)) => {
                self.fragments = Some((bytes.into(), false));
                return None;
            }
            Frame::Continuation(Item::Continue(bytes)) => (bytes, false),
            Frame::Continuation(Item::Last(bytes)) => (bytes, true),
        };
        let (mut message, is_text) = self.fragments.take()?;
        message.extend_from_slice(&fragment);
        match (is_last, is_text) {
            _ if message.len() > self.limit => Some(Received::Fatal(CloseReason::TooLarge)),
            (true, true) => Some(text(message.into())),
            (true, false) => Some(Received::NotText),
            (false, _) => {
                self.fragments = Some((message, is_text));
                // Empty fragments never reach the size limit.
                fragment.is_empty().then_some(Received::Noise)
            }
        }
    }
}

fn text(bytes: Bytes) -> Received {
    ByteString::try_from(bytes).map_or(Received::Fatal(CloseReason::NotUtf8), Received::Text)
}
