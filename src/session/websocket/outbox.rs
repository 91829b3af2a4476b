//! The bytes on their way to one WebSocket. All that gathers between two turns of its writer's
//! task goes out in one write.

use std::future::poll_fn;
use std::io;
use std::rc::Rc;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker};

use actix_http::ws::{CloseCode, OpCode, Parser};
use bytes::BytesMut;
use bytestring::ByteString;
use socket2::SockRef;
use tokio::net::tcp::OwnedWriteHalf;

use crate::metrics::{METRICS, Share};

const LONGEST_FRAME_HEADER: usize = 10;
/// An `ack` usually follows a step's events.
const ROOM_FOR_AN_ACK: usize = 160;

pub struct Outbox {
    most_unread: usize,
    queue: Mutex<Queue>,
}

/// The client has left too much unread. No more texts are taken, and this is said only once.
pub struct Overfull;

struct Queue {
    frames: BytesMut,
    /// The frames, and those that are being written.
    unread: Share,
    stage: Stage,
    writer: Option<Waker>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    Open,
    /// Only the close frame may follow.
    Closing,
    Ended,
}

impl Outbox {
    pub fn new(most_unread: usize) -> Self {
        let unread = Share::of(&METRICS.socket_bytes, 0);
        let queue = Queue { frames: BytesMut::new(), unread, stage: Stage::Open, writer: None };
        Self { most_unread, queue: Mutex::new(queue) }
    }

    /// Ends when the outbox has ended and is empty, or when the connection breaks.
    pub async fn write_to(self: Arc<Self>, connection: Rc<OwnedWriteHalf>) {
        while let Some(frames) = poll_fn(|cx| self.queue().poll_take(cx)).await {
            if write_all(&connection, &frames).await.is_err() {
                break;
            }
        }
    }

    /// Only if it can be said at once, and not in the middle of another frame.
    pub fn say_try_later(&self, connection: &OwnedWriteHalf) {
        let mut queue = self.queue();
        if queue.stage == Stage::Open && queue.unread.get() == queue.frames.len() {
            Parser::write_close(&mut queue.frames, Some(CloseCode::Again.into()), false);
            connection.try_write(&queue.frames).ok();
        }
    }

    pub fn is_overfull(&self) -> bool {
        self.queue().unread.get() > self.most_unread
    }

    pub fn add_texts(&self, texts: &[ByteString]) -> Result<(), Overfull> {
        self.change(|queue| {
            match queue.stage {
                Stage::Open if queue.unread.get() > self.most_unread => {
                    queue.stage = Stage::Closing;
                    return Err(Overfull);
                }
                Stage::Open => queue.add(|frames| write_texts(frames, texts)),
                Stage::Closing | Stage::Ended => {}
            }
            Ok(())
        })
    }

    pub fn add_control_frames(&self, frames: &[u8]) {
        self.change(|queue| queue.add(|all| all.extend_from_slice(frames)));
    }

    pub fn refuse_texts(&self) {
        self.change(|queue| queue.stage = queue.stage.max(Stage::Closing));
    }

    /// The connection closes once it has written what is here.
    pub fn end(&self) {
        self.change(|queue| queue.stage = Stage::Ended);
    }

    fn change<T>(&self, change: impl FnOnce(&mut Queue) -> T) -> T {
        let mut queue = self.queue();
        let outcome = change(&mut queue);
        let writer = queue.writer.take();
        drop(queue);
        writer.into_iter().for_each(Waker::wake);
        outcome
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

async fn write_all(connection: &OwnedWriteHalf, bytes: &[u8]) -> io::Result<()> {
    // There is nearly always room, and trying costs less than asking tokio. An error comes again below.
    let mut bytes = &bytes[SockRef::from(connection.as_ref()).send(bytes).unwrap_or(0)..];
    while !bytes.is_empty() {
        match connection.try_write(bytes) {
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                connection.writable().await?
            }
            written => bytes = &bytes[written?..],
        }
    }
    Ok(())
}

fn write_texts(frames: &mut BytesMut, texts: &[ByteString]) {
    let length: usize = texts.iter().map(|text| LONGEST_FRAME_HEADER + text.len()).sum();
    frames.reserve(length + if frames.is_empty() { ROOM_FOR_AN_ACK } else { 0 });
    for text in texts {
        Parser::write_message(frames, text.as_bytes(), OpCode::Text, true, false);
    }
}

impl Queue {
    fn add(&mut self, write: impl FnOnce(&mut BytesMut)) {
        let before = self.frames.len();
        write(&mut self.frames);
        self.unread.update(|bytes| bytes + self.frames.len() - before);
    }

    /// Those that were taken before have been written.
    fn poll_take(&mut self, cx: &Context<'_>) -> Poll<Option<BytesMut>> {
        self.unread.set(self.frames.len());
        if !self.frames.is_empty() {
            return Poll::Ready(Some(std::mem::take(&mut self.frames)));
        }
        if self.stage == Stage::Ended {
            return Poll::Ready(None);
        }
        self.writer = Some(cx.waker().clone());
        Poll::Pending
    }
}
