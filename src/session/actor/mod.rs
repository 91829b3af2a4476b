//! The session actor: it reads a connection's messages, and carries them to and from its rooms.

mod joining;

use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use actix::prelude::*;

use self::joining::Joining;
use super::header::{Header, read_id};
use super::limits::{Limits, Pace, Throttle};
use super::reasons::SessionReason;
use super::register::{Entry, Register, SendOff};
use super::scope::{Scope, no_game_id};
use super::transport::{CloseReason, Incoming, Transport, TransportEvent};
use crate::cluster::Rooms;
use crate::limiter::{Client, Rank, Rate};
use crate::metrics::METRICS;
use crate::room::{
    Command, Deliveries, Delivery, Dialect, Frame, GameKind, News, Notice, RoomLink, SessionId,
    Ticket, frame, unknown_event,
};
use crate::rules::{Code, Refusal};

/// This bounds what one connection can put in its rooms' mailboxes.
const MOST_UNANSWERED: usize = 256;
/// How long a session that is sent off waits for its last answers.
const LAST_ANSWERS: Duration = Duration::from_secs(5);

/// What a connection's request has settled for its session.
pub struct Setup {
    pub rooms: Rooms,
    pub register: Register,
    pub limits: Limits,
    pub client: Client,
    pub dialect: Dialect,
}

pub struct Session {
    id: SessionId,
    rooms: Rooms,
    dialect: Dialect,
    client: Client,
    scope: Scope,
    throttle: Option<(Rate, Throttle)>,
    transport: Option<Arc<dyn Transport>>,
    /// Its own address, which is costly to make.
    deliveries: Deliveries,
    joined: Vec<Rc<RoomLink>>,
    /// None until it has first joined a room.
    rank: Option<Rank>,
    joining: Option<Joining>,
    /// What came during a join, which it may depend on.
    backlog: VecDeque<(Header, Ticket)>,
    unanswered: usize,
    /// The client must go to another node: the socket closes once its commands have their answers.
    is_sent_off: bool,
    _entry: Entry,
}

impl Session {
    pub fn spawn(setup: &Setup, scope: Scope) -> Recipient<TransportEvent> {
        let session = Self::create(|ctx| {
            if !matches!(scope, Scope::JoinedByUrl(..)) {
                ctx.run_later(setup.limits.join_time, Self::go_if_never_joined);
            }
            let throttle = |rate| (rate, Throttle::new(rate, Instant::now()));
            Self {
                id: SessionId::unique(),
                rooms: setup.rooms.clone(),
                dialect: setup.dialect,
                client: setup.client.clone(),
                scope,
                throttle: setup.limits.commands.map(throttle),
                transport: None,
                deliveries: Arc::new(ctx.address().recipient()),
                joined: Vec::new(),
                rank: None,
                joining: None,
                backlog: VecDeque::new(),
                unanswered: 0,
                is_sent_off: false,
                _entry: setup.register.enter(ctx.address().downgrade().recipient()),
            }
        });
        session.recipient()
    }

    fn receive(
        &mut self,
        message: Result<Incoming, Refusal>,
        callback: Option<u64>,
        ctx: &mut Context<Self>,
    ) {
        let pace =
            self.throttle.as_mut().map(|(rate, t)| (rate.per_second, t.command(Instant::now())));
        let mut ticket = Ticket { callback, ..Ticket::default() };
        let header = message.and_then(|incoming| {
            ticket.id = read_id(&incoming.text)?;
            Header::read(incoming)
        });
        let (refusal, game_id) = match (pace, header) {
            (Some((_, Pace::Flood)), _) => return self.hang_up(CloseReason::Flood, ctx),
            (Some((per_second, Pace::TooFast)), header) => {
                let too_fast = SessionReason::CommandsTooFast { per_second };
                (too_fast.into(), header.ok().and_then(|h| h.game_id))
            }
            (_, Err(refusal)) => (refusal, None),
            (_, Ok(header)) if header.event == "ping" => {
                let pong = frame(&Notice::Pong, None, None);
                self.say(std::slice::from_ref(&pong));
                return self.call_back(callback, &pong);
            }
            (_, Ok(header)) if self.unanswered + self.backlog.len() >= MOST_UNANSWERED => {
                let limit = format!("the limit is {MOST_UNANSWERED} commands awaiting answers");
                (Code::RateLimited.because(format!("Too fast: {limit}.")), header.game_id)
            }
            (_, Ok(header)) if self.joining.is_some() => {
                return self.backlog.push_back((header, ticket));
            }
            (_, Ok(header)) => return self.carry_out(header, ticket, ctx),
        };
        self.answer(ticket, Err(refusal), game_id.as_deref());
    }

    fn work_off_backlog(&mut self, ctx: &mut Context<Self>) {
        while self.joining.is_none()
            && let Some((header, ticket)) = self.backlog.pop_front()
        {
            self.carry_out(header, ticket, ctx);
        }
    }

    fn carry_out(&mut self, header: Header, ticket: Ticket, ctx: &mut Context<Self>) {
        if let Some(visit) = self.scope.read_join(&header) {
            return self.join(visit, ticket, ctx);
        }
        match self.destination(&header) {
            Ok((room, turn)) => {
                let (session, deliveries) = (self.id, self.deliveries.clone());
                room.command(Command {
                    session,
                    deliveries,
                    json: header.json,
                    turn,
                    ticket,
                    is_servers: false,
                });
                self.unanswered += 1;
            }
            Err(refusal) => self.answer(ticket, Err(refusal), header.game_id.as_deref()),
        }
    }

    /// The room that a command is for, and the turn that it names.
    fn destination(&self, header: &Header) -> Result<(&RoomLink, Option<u32>), Refusal> {
        let not_joined = || Refusal::from(SessionReason::NotInThatGame);
        let room = match (&self.scope, &header.game_id) {
            (Scope::OneRoom(..), _) if self.joined.is_empty() => {
                return Err(Code::BadMessage.because("The first message must be `join`."));
            }
            (Scope::ManyRooms(_), None) => Err(no_game_id()),
            (_, Some(id)) => self.joined.iter().find(|r| **r.id() == **id).ok_or_else(not_joined),
            (_, None) => self.joined.first().ok_or_else(not_joined),
        };
        let has_it = |kind: &GameKind| self.scope.serves(kind) && (kind.has_command)(&header.event);
        match room {
            Ok(room) => {
                let kind =
                    self.rooms.kind(room.game_type()).expect("a joined room's game is hosted");
                Ok((room, header.turn(kind.turn_field)?))
            }
            Err(refusal) if self.rooms.kinds().iter().any(has_it) => Err(refusal),
            Err(_) => Err(unknown_event(&header.event)),
        }
    }

    /// A refusal is always sent, and an `ack` if the command had an id or a callback.
    fn answer(&self, ticket: Ticket, answer: Result<u64, Refusal>, room_id: Option<&str>) {
        let Ticket { id, callback, .. } = ticket;
        let answer = answer.inspect_err(|refusal| METRICS.refused(&refusal.code));
        let is_event = id.is_some() || answer.is_err();
        if !is_event && callback.is_none() {
            return;
        }
        let game_id = room_id.filter(|_| !self.scope.is_one_room());
        let text = match answer {
            Ok(seq) => frame(&Notice::Ack { id }, Some(seq), game_id),
            Err(refusal) => frame(&Notice::Error { id, refusal }, None, game_id),
        };
        if is_event {
            self.say(std::slice::from_ref(&text));
        }
        self.call_back(callback, &text);
    }

    fn call_back(&self, callback: Option<u64>, text: &str) {
        if let Some((transport, callback)) = self.transport.as_ref().zip(callback) {
            transport.call_back(callback, text);
        }
    }

    fn say(&self, texts: &[Frame]) {
        if let Some(transport) = &self.transport {
            transport.say(texts);
        }
    }

    /// A join is waited for too, since its answer may hold a token that is told only once.
    fn go_if_sent_off(&mut self, ctx: &mut Context<Self>) {
        if self.is_sent_off
            && self.transport.is_some()
            && self.unanswered == 0
            && self.joining.is_none()
        {
            self.joined.iter().for_each(|room| room.cut_off(self.id));
            self.hang_up(CloseReason::Restart, ctx);
        }
    }

    fn hang_up(&mut self, reason: CloseReason, ctx: &mut Context<Self>) {
        if let Some(transport) = self.transport.take() {
            transport.hang_up(reason);
        }
        ctx.stop();
    }
}

impl Actor for Session {
    type Context = Context<Self>;
}

impl Drop for Session {
    fn drop(&mut self) {
        let joining = self.joining.as_ref().and_then(|joining| joining.room.as_ref());
        self.joined.iter().chain(joining).for_each(|room| room.leave(self.id));
    }
}

impl Handler<TransportEvent> for Session {
    type Result = ();

    fn handle(&mut self, event: TransportEvent, ctx: &mut Context<Self>) {
        match event {
            TransportEvent::Opened(transport) => {
                self.transport = Some(transport);
                self.go_if_sent_off(ctx);
                if let Scope::JoinedByUrl(_, visit) = &mut self.scope
                    && !self.is_sent_off
                    && let Some(visit) = visit.take()
                {
                    self.join(Ok(visit), Ticket::default(), ctx);
                }
            }
            // The mailbox is drained even after `stop`.
            _ if self.transport.is_none() => {}
            TransportEvent::Message(_) if self.is_sent_off => {}
            TransportEvent::Message(incoming) => {
                let callback = incoming.callback;
                self.receive(Ok(incoming), callback, ctx);
            }
            TransportEvent::Unreadable { why, callback } => {
                self.receive(Err(Code::BadMessage.because(why)), callback, ctx);
            }
            TransportEvent::Noise => {
                if self
                    .throttle
                    .as_mut()
                    .is_some_and(|(_, t)| t.excess(Instant::now()) == Pace::Flood)
                {
                    self.hang_up(CloseReason::Flood, ctx);
                }
            }
            TransportEvent::Marker => {}
            TransportEvent::Closed => {
                // The line may go on to serve another session.
                self.transport = None;
                ctx.stop();
            }
        }
    }
}

impl Handler<SendOff> for Session {
    type Result = ();

    fn handle(&mut self, _: SendOff, ctx: &mut Context<Self>) {
        self.is_sent_off = true;
        ctx.run_later(LAST_ANSWERS, |this, ctx| this.hang_up(CloseReason::Restart, ctx));
        self.go_if_sent_off(ctx);
    }
}

impl Handler<Delivery> for Session {
    type Result = ();

    fn handle(&mut self, Delivery { room_id, news }: Delivery, ctx: &mut Context<Self>) {
        match news {
            News::Events(_, frames) => self.say(&frames),
            News::Welcome(place, _, snapshot) => self.welcomed(&room_id, place, snapshot),
            News::Answer(ticket, answer) if ticket.is_join => {
                self.join_answered(ticket, answer, Some(&room_id), ctx);
            }
            News::Answer(ticket, answer) => {
                self.unanswered -= 1;
                self.answer(ticket, answer, Some(&room_id));
                self.go_if_sent_off(ctx);
            }
            News::Dismissed(why) => {
                self.joined.retain(|room| *room.id() != room_id);
                if self.joined.is_empty() {
                    self.set_rank(Rank::Unjoined);
                }
                self.answer(Ticket::default(), Err(why), Some(&room_id));
                if self.scope.is_one_room() {
                    self.hang_up(CloseReason::Done, ctx);
                }
            }
        }
    }
}
