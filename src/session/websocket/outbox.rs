//! The bytes on their way to one WebSocket. All that gathers between two turns of the connection's
//! task goes out in one write.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker};

use actix_http::ws::{OpCode, Parser};
use bytes::{Bytes, BytesMut};
use bytestring::ByteString;
use futures_util::{Stream, stream};

use crate::metrics::{METRICS, Share};

/// actix-http copies each chunk into a buffer that never shrinks. This keeps that to one page.
const LONGEST_CHUNK: usize = 4096;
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
    unread: Share,
    stage: Stage,
    connection: Option<Waker>,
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
        let queue = Queue { frames: BytesMut::new(), unread, stage: Stage::Open, connection: None };
        Self { most_unread, queue: Mutex::new(queue) }
    }

    /// The response's body.
    pub fn chunks(self: Arc<Self>) -> impl Stream<Item = Bytes> {
        stream::poll_fn(move |cx| self.queue().poll_chunk(cx))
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
        let connection = queue.connection.take();
        drop(queue);
        connection.into_iter().for_each(Waker::wake);
        outcome
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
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
        write(&mut self.frames);
        self.unread.set(self.frames.len());
    }

    fn poll_chunk(&mut self, cx: &Context<'_>) -> Poll<Option<Bytes>> {
        let chunk = match self.frames.len() {
            ..=LONGEST_CHUNK => std::mem::take(&mut self.frames),
            _ => self.frames.split_to(LONGEST_CHUNK),
        };
        self.unread.set(self.frames.len());
        if !chunk.is_empty() {
            return Poll::Ready(Some(chunk.freeze()));
        }
        if self.stage == Stage::Ended {
            return Poll::Ready(None);
        }
        self.connection = Some(cx.waker().clone());
        Poll::Pending
    }
}
