//! One client's connection, which outlives any one request or socket.

use std::time::Duration;

use actix::prelude::*;
use bytestring::ByteString;
use tokio::sync::oneshot;

use super::Listener;
use super::packet::{self, Packet};
use crate::metrics::{METRICS, Share};
use crate::session::limits::Limits;
use crate::session::line::{Farewell, Heard, Incoming, Say};
use crate::store::Token;

const PING_INTERVAL: Duration = Duration::from_secs(25);
const PING_TIMEOUT: Duration = Duration::from_secs(20);
/// For a client to connect after its handshake, and to finish an upgrade that it has begun.
const STEP_TIMEOUT: Duration = Duration::from_secs(20);
/// Some clients refuse a polling body with more.
const MOST_PACKETS_A_POLL: usize = 16;

pub enum Start {
    Polling,
    OnWebSocket,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Polling,
    /// A socket is on its way to take over from polling.
    Upgrading,
    /// The socket has been probed. Polls must not be held, as the client waits for the last to end.
    Probed,
    OnWebSocket,
}

pub struct Engine {
    sid: String,
    limits: Limits,
    stage: Stage,
    socket: Option<Recipient<Say>>,
    poll: Option<oneshot::Sender<String>>,
    outbox: Vec<String>,
    outbox_bytes: Share,
    polling: Share,
    listener: Option<Listener>,
    session: Option<Recipient<Heard>>,
    awaits_pong: bool,
    forget: Option<Box<dyn FnOnce()>>,
}

impl Engine {
    pub fn new(
        sid: String,
        start: Start,
        limits: Limits,
        listener: Listener,
        forget: Box<dyn FnOnce()>,
    ) -> Self {
        Self {
            sid,
            limits,
            stage: match start {
                Start::Polling => Stage::Polling,
                Start::OnWebSocket => Stage::OnWebSocket,
            },
            socket: None,
            poll: None,
            outbox: Vec::new(),
            outbox_bytes: Share::of(&METRICS.socket_bytes, 0),
            polling: Share::of(&METRICS.polling_clients, matches!(start, Start::Polling).into()),
            listener: Some(listener),
            session: None,
            awaits_pong: false,
            forget: Some(forget),
        }
    }

    /// Acts on a packet, and gives what the session should hear of it.
    fn receive(&mut self, text: &str, ctx: &mut Context<Self>) -> Heard {
        match (packet::parse(text), self.session.is_some()) {
            (Packet::Event { name, argument, callback }, true) => {
                let text = ByteString::from(argument);
                return Heard::Message(Incoming { text, event: Some(name), callback });
            }
            (Packet::Unreadable(why), true) => return Heard::Unreadable(why),
            (Packet::Connect { token }, false) => self.connect(token, ctx),
            (Packet::ConnectElsewhere { namespace }, _) => {
                self.send([packet::no_such_namespace(namespace)], ctx);
            }
            (Packet::Pong, _) => self.awaits_pong = false,
            (Packet::Ignored, _) => {}
            (Packet::Close | Packet::Disconnect, _) => self.close(Farewell::Done, ctx),
            _ => self.close(Farewell::BrokeProtocol, ctx),
        }
        Heard::Noise
    }

    fn connect(&mut self, token: Option<Token>, ctx: &mut Context<Self>) {
        self.session = self.listener.take().map(|listener| listener(token));
        if let Some(session) = &self.session {
            session.do_send(Heard::Opened(ctx.address().recipient()));
        }
        // Not the `sid`, which is as good as a password, since clients show this one as their id.
        self.send([packet::connected(&Token::random().expose())], ctx);
    }

    /// Reads no more until the session has dealt with the last of these.
    fn pass_on(&mut self, heard: Vec<Heard>, ctx: &mut Context<Self>) {
        let Some(session) = self.session.clone() else { return };
        let each_in_turn = async move {
            for heard in heard {
                session.send(heard).await.ok();
            }
        };
        ctx.wait(each_in_turn.into_actor(self));
    }

    fn upgrade_with(&mut self, text: &str) {
        match (packet::parse(text), self.stage, &self.socket) {
            (Packet::Probe, Stage::Upgrading, Some(socket)) => {
                socket.do_send(Say::Texts(vec![packet::PROBE_ANSWER.into()]));
                self.stage = Stage::Probed;
            }
            (Packet::Upgrade, Stage::Probed, _) => {
                self.stage = Stage::OnWebSocket;
                self.polling.set(0);
            }
            _ => self.abandon_upgrade(),
        }
        self.flush();
    }

    /// The socket's `Closed` then puts the connection back to polling.
    fn abandon_upgrade(&mut self) {
        match (&self.socket, self.stage) {
            (_, Stage::Polling | Stage::OnWebSocket) => {}
            (Some(socket), _) => socket.do_send(Say::Close(Farewell::BrokeProtocol)),
            (None, _) => self.stage = Stage::Polling,
        }
    }

    fn send(&mut self, packets: impl IntoIterator<Item = String>, ctx: &mut Context<Self>) {
        if self.outbox_bytes.get() > self.limits.queued_bytes {
            return self.close(Farewell::NotReading, ctx);
        }
        for packet in packets {
            self.outbox_bytes.update(|bytes| bytes + packet.len());
            self.outbox.push(packet);
        }
        self.flush();
    }

    fn flush(&mut self) {
        if self.stage == Stage::OnWebSocket {
            if let Some(socket) = self.socket.as_ref().filter(|_| !self.outbox.is_empty()) {
                socket.do_send(Say::Texts(self.outbox.drain(..).map(Into::into).collect()));
                self.outbox_bytes.set(0);
            }
        } else if let Some(poll) = self.poll.take_if(|_| !self.outbox.is_empty()) {
            let count = self.outbox.len().min(MOST_PACKETS_A_POLL);
            let packets: Vec<_> = self.outbox.drain(..count).collect();
            let sent: usize = packets.iter().map(String::len).sum();
            self.outbox_bytes.update(|bytes| bytes - sent);
            poll.send(packets.join(packet::SEPARATOR)).ok();
        } else if let Some(poll) = self.poll.take_if(|_| self.stage == Stage::Probed) {
            poll.send(packet::NOOP.into()).ok();
        }
    }

    /// The next ping is set only once this one has been judged. After a stall of the process both
    /// would be due at once, and the client would be blamed for a ping that had only just gone.
    fn ping(&mut self, ctx: &mut Context<Self>) {
        self.awaits_pong = true;
        self.send([packet::PING.into()], ctx);
        ctx.run_later(PING_TIMEOUT, |engine, ctx| {
            if engine.awaits_pong {
                engine.close(Farewell::Silent, ctx);
            } else {
                ctx.run_later(PING_INTERVAL - PING_TIMEOUT, Self::ping);
            }
        });
    }

    fn close(&mut self, farewell: Farewell, ctx: &mut Context<Self>) {
        if let Some(socket) = self.socket.take() {
            socket.do_send(Say::Close(farewell));
        }
        if let Some(poll) = self.poll.take() {
            poll.send(packet::CLOSE.into()).ok();
        }
        self.listener = None;
        // Not at once: events that came in the same body as a disconnect are still passed on.
        ctx.run_later(Duration::ZERO, |_, ctx| ctx.stop());
    }
}

impl Actor for Engine {
    type Context = Context<Self>;

    fn started(&mut self, ctx: &mut Context<Self>) {
        let ping_ms = (PING_INTERVAL.as_millis(), PING_TIMEOUT.as_millis());
        let can_upgrade = self.stage == Stage::Polling;
        self.send([packet::open(&self.sid, can_upgrade, ping_ms, self.limits.message_bytes)], ctx);
        ctx.run_later(STEP_TIMEOUT, |engine, ctx| {
            if engine.session.is_none() {
                engine.close(Farewell::Silent, ctx);
            }
        });
        ctx.run_later(PING_INTERVAL, Self::ping);
    }

    fn stopped(&mut self, _: &mut Context<Self>) {
        if let Some(session) = &self.session {
            session.do_send(Heard::Closed);
        }
        if let Some(forget) = self.forget.take() {
            forget();
        }
    }
}

/// From the WebSocket.
impl Handler<Heard> for Engine {
    type Result = ();

    fn handle(&mut self, heard: Heard, ctx: &mut Context<Self>) {
        match (heard, self.stage) {
            (Heard::Opened(socket), _) => {
                self.socket = Some(socket);
                self.flush();
            }
            (Heard::Closed, Stage::OnWebSocket) => self.close(Farewell::Done, ctx),
            (Heard::Closed, _) => (self.socket, self.stage) = (None, Stage::Polling),
            (Heard::Message(incoming), Stage::OnWebSocket) => {
                let heard = self.receive(&incoming.text, ctx);
                self.pass_on(vec![heard], ctx);
            }
            (Heard::Message(incoming), _) => self.upgrade_with(&incoming.text),
            (other, _) => self.pass_on(vec![other], ctx),
        }
    }
}

/// From the session.
impl Handler<Say> for Engine {
    type Result = ();

    fn handle(&mut self, what: Say, ctx: &mut Context<Self>) {
        match what {
            Say::Texts(objects) => self.send(objects.iter().map(|o| packet::event(o)), ctx),
            Say::Callback(number, object) => {
                self.send([packet::acknowledgement(number, &object)], ctx);
            }
            Say::Close(farewell) => self.close(farewell, ctx),
        }
    }
}

/// A polling client's GET. Dropping it refuses the request.
#[derive(Message)]
#[rtype(result = "()")]
pub struct Poll(pub oneshot::Sender<String>);

impl Handler<Poll> for Engine {
    type Result = ();

    fn handle(&mut self, Poll(poll): Poll, ctx: &mut Context<Self>) {
        if self.poll.is_some() {
            self.close(Farewell::BrokeProtocol, ctx);
        } else if self.stage != Stage::OnWebSocket {
            self.poll = Some(poll);
            self.flush();
        }
    }
}

/// A polling client's POST. False refuses the request.
#[derive(Message)]
#[rtype(result = "bool")]
pub struct Posted(pub ByteString);

impl Handler<Posted> for Engine {
    type Result = bool;

    fn handle(&mut self, Posted(body): Posted, ctx: &mut Context<Self>) -> bool {
        if self.stage == Stage::OnWebSocket {
            return false;
        }
        let heard = body.split(packet::SEPARATOR).map(|text| self.receive(text, ctx)).collect();
        self.pass_on(heard, ctx);
        true
    }
}

/// Asks whether a WebSocket may begin to take over.
#[derive(Message)]
#[rtype(result = "bool")]
pub struct Upgrade;

impl Handler<Upgrade> for Engine {
    type Result = bool;

    fn handle(&mut self, _: Upgrade, ctx: &mut Context<Self>) -> bool {
        let may = self.stage == Stage::Polling;
        if may {
            self.stage = Stage::Upgrading;
            ctx.run_later(STEP_TIMEOUT, |engine, _| engine.abandon_upgrade());
        }
        may
    }
}
