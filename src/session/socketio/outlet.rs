//! The packets on their way to one Socket.IO client: to its socket, or to its next poll.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use actix::{Message, Recipient};
use bytestring::ByteString;
use tokio::sync::oneshot;

use super::packet;
use crate::limiter::{Rank, Slot};
use crate::metrics::{METRICS, Share};
use crate::session::transport::{CloseReason, Transport};

/// Some clients refuse a polling body with more.
const MOST_PACKETS_A_POLL: usize = 16;

pub struct Outlet {
    engine: Recipient<CloseReason>,
    most_unread: usize,
    way: Mutex<Way>,
}

enum Way {
    Waiting(Backlog),
    Socket(Arc<dyn Transport>),
    /// The client has left too much unread, and is being hung up on.
    Blocked,
}

struct Backlog {
    packets: Vec<ByteString>,
    bytes: Share,
    poll: Option<Poll>,
    /// The client's own, which it holds between polls too.
    slot: Slot,
    rank: Rank,
}

/// A polling client's GET. Dropping it refuses the request.
#[derive(Message)]
#[rtype(result = "()")]
pub struct Poll {
    pub reply: oneshot::Sender<String>,
    pub connection: Slot,
}

impl Outlet {
    pub fn new(engine: Recipient<CloseReason>, most_unread: usize, slot: Slot) -> Self {
        let bytes = Share::of(&METRICS.socket_bytes, 0);
        let (packets, rank) = (Vec::new(), Rank::Unjoined);
        let way = Way::Waiting(Backlog { packets, bytes, poll: None, slot, rank });
        Self { engine, most_unread, way: Mutex::new(way) }
    }

    pub fn send(&self, packet: impl Into<ByteString>) {
        self.send_all(&[packet.into()]);
    }

    /// False if another poll is being held, which the protocol forbids.
    pub fn hold(&self, poll: Poll) -> bool {
        let Way::Waiting(backlog) = &mut *self.way() else { return true };
        if backlog.poll.is_some() {
            return false;
        }
        poll.connection.set_rank(backlog.rank);
        backlog.poll = Some(poll);
        backlog.answer_poll();
        true
    }

    /// Ends the poll that is being held. False if there is none.
    pub fn end_poll(&self, packet: &str) -> bool {
        let Way::Waiting(backlog) = &mut *self.way() else { return false };
        backlog.poll.take().map(|poll| poll.answer(packet.into())).is_some()
    }

    /// What is waiting, and all that follows, goes by this socket.
    pub fn switch_to(&self, socket: Arc<dyn Transport>) {
        let mut way = self.way();
        if let Way::Waiting(backlog) = &*way {
            socket.set_rank(backlog.rank);
            socket.say(&backlog.packets);
            *way = Way::Socket(socket);
        }
    }

    fn send_all(&self, packets: &[ByteString]) {
        let mut way = self.way();
        match &mut *way {
            Way::Socket(socket) => socket.say(packets),
            Way::Waiting(backlog) if backlog.bytes.get() > self.most_unread => {
                *way = Way::Blocked;
                self.hang_up(CloseReason::NotReading);
            }
            Way::Waiting(backlog) => {
                backlog.bytes.update(|bytes| bytes + length(packets));
                backlog.packets.extend_from_slice(packets);
                backlog.answer_poll();
            }
            Way::Blocked => {}
        }
    }

    fn way(&self) -> MutexGuard<'_, Way> {
        self.way.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Transport for Outlet {
    fn say(&self, objects: &[ByteString]) {
        self.send_all(&Vec::from_iter(objects.iter().map(|object| packet::event(object).into())));
    }

    fn call_back(&self, number: u64, object: &str) {
        self.send(packet::acknowledgement(number, object));
    }

    fn set_rank(&self, rank: Rank) {
        match &mut *self.way() {
            Way::Waiting(backlog) => {
                backlog.rank = rank;
                backlog.slot.set_rank(rank);
            }
            Way::Socket(socket) => socket.set_rank(rank),
            Way::Blocked => {}
        }
    }

    fn hang_up(&self, reason: CloseReason) {
        self.engine.do_send(reason);
    }
}

impl Backlog {
    fn answer_poll(&mut self) {
        let Some(poll) = self.poll.take_if(|_| !self.packets.is_empty()) else { return };
        let count = self.packets.len().min(MOST_PACKETS_A_POLL);
        let packets: Vec<_> = self.packets.drain(..count).collect();
        self.bytes.update(|bytes| bytes - length(&packets));
        poll.answer(packets.join(packet::SEPARATOR));
    }
}

impl Poll {
    pub fn answer(self, body: String) {
        self.reply.send(body).ok();
    }
}

fn length(packets: &[ByteString]) -> usize {
    packets.iter().map(|packet| packet.len()).sum()
}
