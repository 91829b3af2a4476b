//! What passes between a transport and the actor that it serves.

use std::sync::Arc;

use actix::prelude::*;
use bytestring::ByteString;

use crate::limiter::Rank;

/// How far a transport may read ahead of the actor that it serves.
const MOST_UNHANDLED: u8 = 8;

/// From a transport.
#[derive(Message)]
#[rtype(result = "()")]
pub enum TransportEvent {
    Opened(Arc<dyn Transport>),
    Message(Incoming),
    /// Something that is no message, and gets an error saying this.
    Unreadable {
        why: &'static str,
        callback: Option<u64>,
    },
    /// Traffic that means nothing above the transport, but can be a flood.
    Noise,
    /// Nothing: the transport waits for this to be handled, and so for all that came before.
    Marker,
    Closed,
}

pub struct Incoming {
    pub text: ByteString,
    /// The event's name, on a transport that carries it outside the text.
    pub event: Option<String>,
    /// The number of an acknowledgement callback.
    pub callback: Option<u64>,
}

/// The actor that a transport serves. A mailbox has no bound, so the transport keeps one.
pub struct Listener {
    actor: Recipient<TransportEvent>,
    unhandled: u8,
}

impl Listener {
    pub fn new(actor: Recipient<TransportEvent>) -> Self {
        Self { actor, unhandled: 0 }
    }

    pub fn opened(&self, transport: Arc<dyn Transport>) {
        self.actor.do_send(TransportEvent::Opened(transport));
    }

    pub fn closed(&self) {
        self.actor.do_send(TransportEvent::Closed);
    }

    /// Every so often, this holds the transport up until the listener has caught up.
    pub fn tell<A: Actor<Context: AsyncContext<A>>>(
        &mut self,
        event: TransportEvent,
        ctx: &mut A::Context,
    ) {
        self.actor.do_send(event);
        self.unhandled = (self.unhandled + 1) % MOST_UNHANDLED;
        if self.unhandled == 0 {
            let caught_up = self.actor.send(TransportEvent::Marker);
            ctx.wait(fut::wrap_future(async { caught_up.await.unwrap_or_default() }));
        }
    }
}

/// The way to a client. Nothing waits: a client that leaves too much unread is hung up on.
///
/// These are calls and not messages, which spares each event a trip through one or two mailboxes.
pub trait Transport: Send + Sync {
    fn say(&self, texts: &[ByteString]);

    /// Answers an acknowledgement callback, on a transport that has them.
    fn call_back(&self, _number: u64, _text: &str) {}

    /// How much the connection matters, should there be too many.
    fn set_rank(&self, rank: Rank);

    /// What has been said goes first, but to a polling client only if it is polling now.
    fn hang_up(&self, reason: CloseReason);
}

/// As a message, it tells a transport's actor to close the connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Message)]
#[rtype(result = "()")]
pub enum CloseReason {
    Done,
    TooLarge,
    Flood,
    NotReading,
    Silent,
    JoinedNothing,
    BrokeProtocol,
    NotUtf8,
    /// The client should connect again, and so reach another node.
    Restart,
}
