//! A remote session: on a room's own node, it is to the room what a session is, on behalf of one call.

use std::sync::Arc;

use actix::prelude::*;
use futures_util::{FutureExt, TryFutureExt};

use super::call::{Ask, Asked, CallId, Finding, Query, Replied, Reply};
use crate::room::{Command, Delivery, Join, LastHeard, Moved, RoomLink, SessionId};
use crate::rules::Refusal;

pub(super) struct RemoteSession {
    call: CallId,
    caller: Recipient<Replied>,
    /// Its own, so that the end of one call cannot unseat the next.
    session: SessionId,
    last_heard: LastHeard,
    room: Option<RoomLink>,
}

impl RemoteSession {
    pub fn spawn(
        thread: &ArbiterHandle,
        call: CallId,
        caller: Recipient<Replied>,
        last_heard: LastHeard,
        room: impl Future<Output = Result<RoomLink, Refusal>> + Send + 'static,
    ) -> Recipient<Asked> {
        let remote_session = Self::start_in_arbiter(thread, move |ctx| {
            let remote_session =
                Self { call, caller, session: SessionId::unique(), last_heard, room: None };
            ctx.wait(room.into_actor(&remote_session).map(
                |room, remote_session, ctx| match room {
                    Ok(room) => {
                        room.follow(ctx.address().downgrade().recipient());
                        remote_session.room = Some(room);
                    }
                    Err(_) => remote_session.handle(Moved { in_doubt: false }, ctx),
                },
            ));
            remote_session
        });
        remote_session.recipient()
    }

    fn reply(&self, reply: Reply) {
        self.caller.do_send(Replied(self.call, reply));
    }
}

impl Actor for RemoteSession {
    type Context = Context<Self>;
}

impl Drop for RemoteSession {
    fn drop(&mut self) {
        self.room.iter().for_each(|room| room.leave(self.session));
    }
}

impl Handler<Asked> for RemoteSession {
    type Result = ();

    fn handle(&mut self, Asked(_, ask): Asked, ctx: &mut Context<Self>) {
        let Some(room) = &self.room else { return };
        let (session, deliveries) = (self.session, Arc::new(ctx.address().recipient()));
        match ask {
            Ask::Join { dialect, credential, since_ms, is_repeat, ticket } => {
                room.join(Join {
                    session,
                    deliveries,
                    last_heard: self.last_heard.clone(),
                    dialect,
                    credential,
                    since_ms,
                    is_repeat,
                    ticket,
                });
            }
            Ask::Command { json, turn, ticket, is_servers } => {
                room.command(Command { session, deliveries, json, turn, ticket, is_servers });
            }
            Ask::Leave => room.leave(session),
            Ask::CutOff => room.cut_off(session),
            Ask::Redirect(room_id) => room.redirect(room_id),
            Ask::ReadNews => room.read_news(),
            Ask::ExpireIfDue => room.expire_if_due(),
            Ask::Withdraw(player) => room.withdraw(player),
            Ask::HangUp => ctx.stop(),
            Ask::Query(number, query) => {
                let finding = match query {
                    Query::Look(language) => room.look(language).map_ok(Finding::Snapshot).boxed(),
                    Query::Inspect => room.inspect().map_ok(Finding::Report).boxed(),
                    Query::Restart => room.restart().map_ok(|()| Finding::Done).boxed(),
                    Query::Close => room.close().map_ok(|()| Finding::Done).boxed(),
                };
                let finding = finding.into_actor(self);
                ctx.spawn(
                    finding.map(move |found, this, _| this.reply(Reply::Finding(number, found))),
                );
            }
        }
    }
}

impl Handler<Delivery> for RemoteSession {
    type Result = ();

    fn handle(&mut self, delivery: Delivery, _: &mut Context<Self>) {
        self.reply(Reply::News(delivery.news));
    }
}

impl Handler<Moved> for RemoteSession {
    type Result = ();

    fn handle(&mut self, moved: Moved, ctx: &mut Context<Self>) {
        self.reply(Reply::Moved(moved));
        ctx.stop();
    }
}
