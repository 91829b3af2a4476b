//! One client's connection, which outlives any one request or socket.

use std::sync::Arc;
use std::time::Duration;

use actix::prelude::*;
use bytestring::ByteString;

use super::outlet::{Outlet, Poll};
use super::packet::{self, Packet};
use crate::limiter::{Rank, Slot};
use crate::metrics::{METRICS, Share};
use crate::session::actor::{Session, Setup};
use crate::session::scope::Scope;
use crate::session::transport::{CloseReason, Incoming, Listener, Transport, TransportEvent};
use crate::store::Token;

const PING_INTERVAL: Duration = Duration::from_secs(25);
const PING_TIMEOUT: Duration = Duration::from_secs(20);
const UPGRADE_TIMEOUT: Duration = Duration::from_secs(20);
/// For a poll that the client's own close has overtaken.
const LAST_POLL: Duration = Duration::from_secs(1);
/// On one connection. Each begins a session, which has a fresh allowance of commands.
const MOST_CONNECTS: u8 = 16;

pub enum Start {
    Polling,
    OnWebSocket(Slot),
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
    setup: Setup,
    stage: Stage,
    socket: Option<Arc<dyn Transport>>,
    outlet: Arc<Outlet>,
    polling: Share,
    session: Option<Listener>,
    connects: u8,
    upgrade_deadline: Option<SpawnHandle>,
    awaits_pong: bool,
    closed: Option<CloseReason>,
    awaits_last_poll: bool,
    forget: Option<Box<dyn FnOnce()>>,
}

impl Engine {
    pub fn spawn(sid: String, start: Start, setup: Setup, forget: Box<dyn FnOnce()>) -> Addr<Self> {
        let (stage, slot) = match start {
            Start::Polling => (Stage::Polling, setup.client.connect()),
            Start::OnWebSocket(connection) => (Stage::OnWebSocket, connection),
        };
        Self::create(|ctx| {
            if stage == Stage::Polling {
                let close =
                    |(), engine: &mut Self, ctx: &mut _| engine.close(CloseReason::Done, ctx);
                ctx.spawn(fut::wrap_future(slot.displaced()).map(close));
            }
            let outlet = Outlet::new(ctx.address().recipient(), setup.limits.queued_bytes, slot);
            Self {
                sid,
                setup,
                stage,
                socket: None,
                outlet: Arc::new(outlet),
                polling: Share::of(&METRICS.polling_clients, (stage == Stage::Polling).into()),
                session: None,
                connects: 0,
                upgrade_deadline: None,
                awaits_pong: false,
                closed: None,
                awaits_last_poll: false,
                forget: Some(forget),
            }
        })
    }

    /// Acts on a packet, and gives what the session should hear of it.
    fn receive(&mut self, text: &str, ctx: &mut Context<Self>) -> TransportEvent {
        match (packet::parse(text), self.session.is_some()) {
            _ if self.closed.is_some() => {}
            (Packet::Event { name, argument, callback }, true) => {
                let text = ByteString::from(argument);
                return TransportEvent::Message(Incoming { text, event: Some(name), callback });
            }
            (Packet::Unreadable { why, callback }, true) => {
                return TransportEvent::Unreadable { why, callback };
            }
            (Packet::Connect { token }, false) => self.connect(token, ctx),
            (Packet::ConnectElsewhere { namespace }, _) => {
                self.outlet.send(packet::no_such_namespace(namespace));
            }
            (Packet::Disconnect, true) => self.disconnect(ctx),
            (Packet::Pong, _) => self.awaits_pong = false,
            (Packet::Ignored, _) => {}
            (Packet::Close, _) => {
                self.awaits_last_poll =
                    self.stage != Stage::OnWebSocket && !self.outlet.end_poll(packet::NOOP);
                self.close(CloseReason::Done, ctx);
            }
            _ => self.close(CloseReason::BrokeProtocol, ctx),
        }
        TransportEvent::Noise
    }

    fn connect(&mut self, token: Option<Token>, ctx: &mut Context<Self>) {
        if self.connects == MOST_CONNECTS {
            return self.close(CloseReason::Flood, ctx);
        }
        self.connects += 1;
        // Not the `sid`, which is as good as a password, since clients show this one as their id.
        self.outlet.send(packet::connected(&Token::random().expose()));
        let session = Listener::new(Session::spawn(&self.setup, Scope::ManyRooms(token)));
        session.opened(self.outlet.clone());
        self.session = Some(session);
    }

    /// The client leaves the namespace, and may connect to it again.
    fn disconnect(&mut self, ctx: &mut Context<Self>) {
        self.end_session();
        self.expect_connect(ctx);
    }

    fn end_session(&mut self) {
        if let Some(session) = self.session.take() {
            session.closed();
        }
        self.outlet.set_rank(Rank::Unjoined);
    }

    fn expect_connect(&self, ctx: &mut Context<Self>) {
        let so_far = self.connects;
        ctx.run_later(self.setup.limits.join_time, move |engine, ctx| {
            if engine.connects == so_far {
                engine.close(CloseReason::JoinedNothing, ctx);
            }
        });
    }

    fn pass_on(&mut self, event: TransportEvent, ctx: &mut Context<Self>) {
        if let Some(session) = &mut self.session {
            session.tell::<Self>(event, ctx);
        }
    }

    fn upgrade_with(&mut self, text: &str) {
        match (packet::parse(text), self.stage, &self.socket) {
            (Packet::Probe, Stage::Upgrading, Some(socket)) => {
                socket.say(&[packet::PROBE_ANSWER.into()]);
                self.outlet.end_poll(packet::NOOP);
                self.stage = Stage::Probed;
            }
            (Packet::Upgrade, Stage::Probed, Some(socket)) => {
                self.outlet.switch_to(socket.clone());
                self.stage = Stage::OnWebSocket;
                self.polling.set(0);
            }
            _ => self.abandon_upgrade(),
        }
    }

    /// The socket's `Closed` then puts the connection back to polling.
    fn abandon_upgrade(&mut self) {
        match (&self.socket, self.stage) {
            (_, Stage::Polling | Stage::OnWebSocket) => {}
            (Some(socket), _) => socket.hang_up(CloseReason::BrokeProtocol),
            (None, _) => self.stage = Stage::Polling,
        }
    }

    /// The next ping is set only once this one has been judged. After a stall of the process both
    /// would be due at once, and the client would be blamed for a ping that had only just gone.
    fn ping(&mut self, ctx: &mut Context<Self>) {
        self.awaits_pong = true;
        self.outlet.send(packet::PING);
        ctx.run_later(PING_TIMEOUT, |engine, ctx| {
            if engine.awaits_pong {
                engine.close(CloseReason::Silent, ctx);
            } else {
                ctx.run_later(PING_INTERVAL - PING_TIMEOUT, Self::ping);
            }
        });
    }

    fn close(&mut self, reason: CloseReason, ctx: &mut Context<Self>) {
        if let Some(socket) = self.socket.take() {
            socket.hang_up(reason);
        }
        self.outlet.end_poll(packet::CLOSE);
        self.closed.get_or_insert(reason);
        self.end_session();
        // Never at once, so that the requests in the mailbox get their answers.
        let wait = if self.awaits_last_poll { LAST_POLL } else { Duration::ZERO };
        ctx.run_later(wait, |_, ctx| ctx.stop());
    }
}

impl Actor for Engine {
    type Context = Context<Self>;

    fn started(&mut self, ctx: &mut Context<Self>) {
        let ping_ms = (PING_INTERVAL.as_millis(), PING_TIMEOUT.as_millis());
        let can_upgrade = self.stage == Stage::Polling;
        self.outlet.send(packet::open(
            &self.sid,
            can_upgrade,
            ping_ms,
            self.setup.limits.message_bytes,
        ));
        self.expect_connect(ctx);
        ctx.run_later(PING_INTERVAL, Self::ping);
    }

    fn stopped(&mut self, _: &mut Context<Self>) {
        self.end_session();
        if let Some(forget) = self.forget.take() {
            forget();
        }
    }
}

/// From the WebSocket.
impl Handler<TransportEvent> for Engine {
    type Result = ();

    fn handle(&mut self, event: TransportEvent, ctx: &mut Context<Self>) {
        match (event, self.stage) {
            (TransportEvent::Opened(socket), _) => {
                if self.stage == Stage::OnWebSocket {
                    self.outlet.switch_to(socket.clone());
                }
                self.socket = Some(socket);
            }
            (TransportEvent::Closed, Stage::OnWebSocket) => self.close(CloseReason::Done, ctx),
            (TransportEvent::Closed, _) => (self.socket, self.stage) = (None, Stage::Polling),
            (TransportEvent::Message(incoming), Stage::OnWebSocket) => {
                let event = self.receive(&incoming.text, ctx);
                self.pass_on(event, ctx);
            }
            (TransportEvent::Message(incoming), _) => self.upgrade_with(&incoming.text),
            (TransportEvent::Marker, _) => {}
            (other, _) => self.pass_on(other, ctx),
        }
    }
}

impl Handler<CloseReason> for Engine {
    type Result = ();

    fn handle(&mut self, reason: CloseReason, ctx: &mut Context<Self>) {
        self.close(reason, ctx);
    }
}

impl Handler<Poll> for Engine {
    type Result = ();

    fn handle(&mut self, poll: Poll, ctx: &mut Context<Self>) {
        if std::mem::take(&mut self.awaits_last_poll) {
            return poll.answer(packet::NOOP.into());
        }
        if self.stage == Stage::OnWebSocket || self.closed.is_some() {
            return;
        }
        if !self.outlet.hold(poll) {
            self.close(CloseReason::BrokeProtocol, ctx);
        } else if self.stage == Stage::Probed {
            self.outlet.end_poll(packet::NOOP);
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
        if self.stage == Stage::OnWebSocket || self.closed.is_some() {
            return false;
        }
        for text in body.split(packet::SEPARATOR) {
            let event = self.receive(text, ctx);
            self.pass_on(event, ctx);
        }
        self.closed != Some(CloseReason::BrokeProtocol)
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
            let deadline = ctx.run_later(UPGRADE_TIMEOUT, |engine, _| engine.abandon_upgrade());
            if let Some(of_an_earlier_try) = self.upgrade_deadline.replace(deadline) {
                ctx.cancel_future(of_an_earlier_try);
            }
        }
        may
    }
}
