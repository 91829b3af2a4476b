//! What passes between a transport and the actor that it serves.

use actix::{Message, Recipient};
use bytestring::ByteString;

/// From a transport. It waits for each to be handled before it reads more.
#[derive(Message)]
#[rtype(result = "()")]
pub enum Heard {
    Opened(Recipient<Say>),
    Message(Incoming),
    /// Something that is no message, and gets an error saying this.
    Unreadable(&'static str),
    /// Traffic that means nothing above the transport, but can be a flood.
    Noise,
    Closed,
}

pub struct Incoming {
    pub text: ByteString,
    /// The event's name, on a transport that carries it outside the text.
    pub event: Option<String>,
    /// The number of an acknowledgement callback.
    pub callback: Option<u64>,
}

#[derive(Message)]
#[rtype(result = "()")]
pub enum Say {
    Texts(Vec<ByteString>),
    Callback(u64, ByteString),
    Close(Farewell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Farewell {
    Done,
    TooLarge,
    Flood,
    NotReading,
    Silent,
    BrokeProtocol,
    /// The client should connect again, and so reach another node.
    Restart,
}
