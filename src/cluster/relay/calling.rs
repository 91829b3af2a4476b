//! The gateways' end of a line.

use std::collections::HashMap;

use actix::prelude::*;

use super::line::{Body, End, Flush, Opening, Packet};
use crate::cluster::call::{Ask, Asked, CallId, Replied, Reply};
use crate::room::{Moved, RoomKey};

pub(super) struct Calling {
    end: End,
    callers: HashMap<CallId, Caller>,
    unsent: Vec<(CallId, Opening)>,
}

/// However a call is dropped, even unread in a mailbox, its gateway learns of it.
pub(super) struct Caller(pub CallId, pub Recipient<Replied>);

impl Drop for Caller {
    fn drop(&mut self) {
        self.1.do_send(Replied(self.0, Reply::Moved(Moved { in_doubt: true })));
    }
}

#[derive(Message)]
#[rtype(result = "()")]
pub(super) struct PlaceCall(pub Caller, pub RoomKey);

impl Calling {
    pub fn new(end: End) -> Self {
        Self { end, callers: HashMap::new(), unsent: Vec::new() }
    }

    fn send(&mut self, call: CallId, what: Opening, ctx: &mut Context<Self>) {
        if self.unsent.is_empty() {
            // A notification is handled once the mailbox is empty: that gathers the packet.
            ctx.notify(Flush);
        }
        self.unsent.push((call, what));
    }

    fn flush(&mut self) {
        self.end.send(Body::Asks(std::mem::take(&mut self.unsent)));
    }

    /// Nothing that is still in the mailbox reaches a gateway after this.
    fn break_off(&mut self, ctx: &mut Context<Self>) {
        self.callers.clear();
        ctx.terminate();
    }
}

impl Actor for Calling {
    type Context = Context<Self>;

    fn started(&mut self, ctx: &mut Context<Self>) {
        ctx.spawn(
            self.end.loses_a_node().into_actor(self).map(|(), line, ctx| line.break_off(ctx)),
        );
        ctx.run_interval(self.end.exchange.heartbeat, |line, ctx| {
            line.flush();
            if !line.end.beat() || line.callers.is_empty() {
                line.break_off(ctx);
            }
        });
    }
}

impl Handler<PlaceCall> for Calling {
    type Result = ();

    fn handle(&mut self, PlaceCall(caller, room): PlaceCall, ctx: &mut Context<Self>) {
        let (id, game_type) = (room.id.to_string(), room.game_type.into());
        self.send(caller.0, Opening::Room { number: room.number, id, game_type }, ctx);
        self.callers.insert(caller.0, caller);
    }
}

impl Handler<Asked> for Calling {
    type Result = ();

    fn handle(&mut self, Asked(call, ask): Asked, ctx: &mut Context<Self>) {
        if let Ask::HangUp = ask {
            self.callers.remove(&call);
        }
        self.send(call, Opening::Then(ask), ctx);
    }
}

impl Handler<Flush> for Calling {
    type Result = ();

    fn handle(&mut self, _: Flush, _: &mut Context<Self>) {
        self.flush();
    }
}

impl Handler<Packet> for Calling {
    type Result = ();

    fn handle(&mut self, packet: Packet, ctx: &mut Context<Self>) {
        let replies = match packet.body {
            Body::Replies(replies) if self.end.receive(packet.number) => replies,
            _ => return self.break_off(ctx),
        };
        for (calls, reply) in replies {
            for Caller(call, gateway) in calls.iter().filter_map(|call| self.callers.get(call)) {
                gateway.do_send(Replied(*call, reply.clone()));
            }
        }
    }
}
