//! The rooms' end of a line.

use std::collections::HashMap;
use std::time::Instant;

use actix::prelude::*;
use tokio::sync::watch;

use super::line::{Body, End, Flush, Opening, Packet};
use crate::cluster::call::{Ask, Asked, CallId, Replied, Reply};
use crate::cluster::remote_session::RemoteSession;
use crate::room::{Host, News, RoomKey, no_such_room};

pub(super) struct Answering {
    end: End,
    host: Host,
    /// For remote sessions, until the threads for rooms have started.
    thread: ArbiterHandle,
    remote_sessions: HashMap<CallId, Recipient<Asked>>,
    last_heard: watch::Sender<Instant>,
    unsent: Vec<(Vec<CallId>, Reply)>,
    /// The remote sessions of a broken line keep their seats until its other end is heard from, or gone.
    is_broken: bool,
}

impl Answering {
    pub fn new(end: End, host: Host, thread: ArbiterHandle) -> Self {
        Self {
            end,
            host,
            thread,
            remote_sessions: HashMap::new(),
            last_heard: watch::Sender::new(Instant::now()),
            unsent: Vec::new(),
            is_broken: false,
        }
    }

    fn take(&mut self, call: CallId, opening: Opening, ctx: &mut Context<Self>) {
        match opening {
            Opening::Room { number, id, game_type } => {
                let (host, thread) = (self.host.clone(), self.host.threads().any_for(number));
                let room = async move {
                    let game_type = host.kind(&game_type).ok_or_else(no_such_room)?.game_type;
                    host.wake(RoomKey { number, id: id.into(), game_type }).await
                };
                let remote_session = RemoteSession::spawn(
                    thread.as_ref().unwrap_or(&self.thread),
                    call,
                    ctx.address().recipient(),
                    Some(self.last_heard.subscribe()),
                    room,
                );
                self.remote_sessions.insert(call, remote_session);
            }
            Opening::Then(ask) => {
                let is_last = matches!(ask, Ask::HangUp);
                self.remote_sessions
                    .get(&call)
                    .inspect(|remote_session| remote_session.do_send(Asked(call, ask)));
                if is_last {
                    self.remote_sessions.remove(&call);
                }
            }
        }
    }

    fn flush(&mut self) {
        let replies = std::mem::take(&mut self.unsent);
        self.end.send(if self.is_broken { Body::Broken } else { Body::Replies(replies) });
    }

    fn break_off(&mut self) {
        if !std::mem::replace(&mut self.is_broken, true) {
            self.tell_remote_sessions(&Ask::CutOff);
        }
    }

    fn forget(&mut self, ctx: &mut Context<Self>) {
        self.break_off();
        self.tell_remote_sessions(&Ask::HangUp);
        ctx.stop();
    }

    fn tell_remote_sessions(&self, ask: &Ask) {
        self.remote_sessions
            .iter()
            .for_each(|(&call, remote_session)| remote_session.do_send(Asked(call, ask.clone())));
    }
}

impl Actor for Answering {
    type Context = Context<Self>;

    fn started(&mut self, ctx: &mut Context<Self>) {
        ctx.spawn(self.end.loses_a_node().into_actor(self).map(|(), line, ctx| line.forget(ctx)));
        ctx.run_interval(self.end.exchange.heartbeat, |line, _| {
            if !line.is_broken && !line.end.beat() {
                line.break_off();
            }
            line.flush();
        });
    }
}

impl Handler<Packet> for Answering {
    type Result = ();

    fn handle(&mut self, packet: Packet, ctx: &mut Context<Self>) {
        match packet.body {
            Body::Forgotten => self.forget(ctx),
            _ if self.is_broken => {}
            Body::Asks(asks) if self.end.receive(packet.number) => {
                asks.into_iter().for_each(|(call, opening)| self.take(call, opening, ctx));
                self.last_heard.send_replace(Instant::now());
            }
            _ => {
                self.break_off();
                self.flush();
            }
        }
    }
}

impl Handler<Replied> for Answering {
    type Result = ();

    fn handle(&mut self, Replied(call, reply): Replied, ctx: &mut Context<Self>) {
        match self.unsent.last_mut() {
            _ if self.is_broken => {}
            Some((calls, last)) if are_same_events(last, &reply) => calls.push(call),
            Some(_) => self.unsent.push((vec![call], reply)),
            None => {
                self.unsent.push((vec![call], reply));
                ctx.notify(Flush);
            }
        }
    }
}

impl Handler<Flush> for Answering {
    type Result = ();

    fn handle(&mut self, _: Flush, _: &mut Context<Self>) {
        self.flush();
    }
}

/// A room serializes an event once, so its copies share their bytes.
fn are_same_events(one: &Reply, other: &Reply) -> bool {
    let (Reply::News(News::Events(_, one)), Reply::News(News::Events(_, other))) = (one, other)
    else {
        return false;
    };
    one.iter().map(|frame| frame.as_ptr()).eq(other.iter().map(|frame| frame.as_ptr()))
}
