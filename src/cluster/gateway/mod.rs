//! A gateway: it stands in for a room behind one link, and follows the room from node to node. That
//! is why a socket stays open, and keeps its seat, through a failover or a deploy.

mod guest;
mod pending;

use std::sync::Arc;
use std::time::Duration;

use actix::prelude::*;
use tokio::time::{sleep, timeout};

use self::guest::Guest;
use self::pending::{Asker, Pending};
use super::call::{Ask, Asked, CallId, Query, Replied, Reply};
use super::locator::{RoomLocator, Whereabouts};
use crate::room::{
    Command, Deliveries, Delivery, Join, Moved, News, Request, RoomKey, RoomLink, Ticket,
};
use crate::rules::{Code, Refusal};

/// A room that is found again sooner than this is not said to be paused.
const UNNOTICED: Duration = Duration::from_millis(750);
/// Between attempts to find a room: the first delay, which doubles, and the longest.
const FIRST_DELAY: Duration = Duration::from_millis(20);
const LONGEST_DELAY: Duration = Duration::from_secs(1);
/// With the relay down, how often to look whether the room has become free.
const WITHOUT_RELAY: Duration = Duration::from_secs(3);
/// A first join is refused after this many. A silent call lasts half a lease, so a dead node has
/// been evicted well before.
const MOST_BROKEN_CALLS: u32 = 6;

pub(super) struct Gateway {
    room: RoomKey,
    locator: Arc<RoomLocator>,
    /// None while the room is being looked for.
    call: Option<(CallId, Recipient<Asked>)>,
    failed_attempts: u32,
    broken_calls: u32,
    guest: Option<Guest>,
    pending: Vec<Pending>,
    last_number: u64,
}

impl Gateway {
    pub fn open(locator: Arc<RoomLocator>, whereabouts: Whereabouts) -> RoomLink {
        let room = whereabouts.key().clone();
        let gateway = Self::create(|ctx| {
            let (room, pending) = (room.clone(), Vec::new());
            let mut gateway = Self {
                room,
                locator,
                call: None,
                failed_attempts: 0,
                broken_calls: 0,
                guest: None,
                pending,
                last_number: 0,
            };
            gateway.connect(whereabouts, ctx);
            gateway
        });
        RoomLink::new(room, gateway.recipient())
    }

    /// Calls the room, takes the guest's place there, and asks again what has had no answer.
    fn connect(&mut self, whereabouts: Whereabouts, ctx: &mut Context<Self>) {
        let call = CallId::random();
        self.call = Some((call, whereabouts.call(call, ctx.address().recipient())));
        let mut unanswered = std::mem::take(&mut self.pending);
        if let Some(resumption) = self.guest.as_ref().and_then(Guest::resumption) {
            self.ask(Asker::Resumption, resumption);
        }
        unanswered.retain(Pending::is_still_wanted);
        for mut pending in unanswered {
            if let Ask::Join { is_repeat, .. } = &mut pending.ask {
                *is_repeat = true;
            }
            self.tell(pending.ask.clone());
            self.pending.push(Pending { is_sent: true, ..pending });
        }
    }

    fn lose_call(&mut self, Moved { in_doubt }: Moved, ctx: &mut Context<Self>) {
        self.hang_up();
        let is_doubtful = |pending: &mut Pending| in_doubt && !pending.is_safe_to_repeat();
        for pending in self.pending.extract_if(.., is_doubtful).collect::<Vec<_>>() {
            let why = "The room moved, and may or may not have taken that. Its next snapshot shows which.";
            self.refuse(pending.asker, Code::Unavailable.because(why));
        }
        self.pending.iter_mut().for_each(|pending| pending.is_sent = false);
        if self.guest.as_mut().is_some_and(Guest::lose_contact) {
            ctx.run_later(UNNOTICED, |this, _| {
                this.guest.iter_mut().for_each(Guest::pause_if_still_lost)
            });
        }
        self.broken_calls += u32::from(in_doubt);
        if self.broken_calls >= MOST_BROKEN_CALLS
            && !self.guest.as_ref().is_some_and(Guest::has_place)
        {
            let why =
                Code::Unavailable.because("The room's node does not answer. Try again shortly.");
            for pending in std::mem::take(&mut self.pending) {
                self.refuse(pending.asker, why.clone());
            }
        }
        self.look_for_room(ctx);
    }

    fn look_for_room(&mut self, ctx: &mut Context<Self>) {
        let delay = match self.failed_attempts {
            0 => Duration::ZERO,
            failed => LONGEST_DELAY.min(FIRST_DELAY * (1 << (failed - 1).min(10))),
        };
        self.failed_attempts += 1;
        let (locator, id) = (self.locator.clone(), self.room.id.clone());
        let search = async move {
            sleep(delay).await;
            let found = locator.locate(&id).await;
            if let (Err(_), Some(relay)) = (&found, &locator.relay) {
                timeout(WITHOUT_RELAY, relay.comes_up()).await.ok();
            }
            found
        };
        ctx.spawn(search.into_actor(self).map(|found, gateway, ctx| match found {
            Ok(whereabouts) => gateway.connect(whereabouts, ctx),
            Err(_) => gateway.look_for_room(ctx),
        }));
    }

    fn hear(&mut self, news: News, ctx: &mut Context<Self>) {
        let News::Answer(ticket, answer) = news else {
            if let News::Welcome(..) = news {
                (self.failed_attempts, self.broken_calls) = (0, 0);
            }
            return self.guest.iter_mut().for_each(|guest| guest.hear(news.clone()));
        };
        if let (Some(guest), &Ok(seq)) = (&mut self.guest, &answer) {
            guest.note_ack(seq);
        }
        match (self.take_asker(ticket.callback), answer) {
            (Some(Asker::Resumption), Err(no)) if no.code == Code::Unavailable => {
                self.lose_call(Moved { in_doubt: true }, ctx);
            }
            (Some(Asker::Resumption), Err(no)) => self.hear(News::Dismissed(no), ctx),
            (Some(Asker::Session(session, ticket)), answer) => {
                self.answer(&session, ticket, answer)
            }
            _ => {}
        }
    }

    fn ask(&mut self, asker: Asker, ask: impl FnOnce(u64) -> Ask) {
        self.last_number += 1;
        let (number, is_sent) = (self.last_number, self.call.is_some());
        let ask = ask(number);
        self.tell(ask.clone());
        self.pending.push(Pending { number, ask, asker, is_sent });
    }

    /// The room is given a ticket with our number on it, and the session gets its own back.
    fn ask_for_session(
        &mut self,
        session: Deliveries,
        ticket: Ticket,
        ask: impl FnOnce(Ticket) -> Ask,
    ) {
        let asker = Asker::Session(session, ticket.clone());
        self.ask(asker, |number| ask(Ticket { callback: Some(number), ..ticket }));
    }

    fn query(&mut self, asker: Asker, query: Query) {
        self.ask(asker, |number| Ask::Query(number, query));
    }

    fn take_asker(&mut self, number: Option<u64>) -> Option<Asker> {
        let index = self.pending.iter().position(|pending| Some(pending.number) == number)?;
        Some(self.pending.remove(index).asker)
    }

    fn answer(&self, session: &Deliveries, ticket: Ticket, answer: Result<u64, Refusal>) {
        session.do_send(Delivery {
            room_id: self.room.id.clone(),
            news: News::Answer(ticket, answer),
        });
    }

    fn refuse(&self, asker: Asker, why: Refusal) {
        match asker {
            Asker::Session(session, ticket) => self.answer(&session, ticket, Err(why)),
            other => other.report(Err(why)),
        }
    }

    fn tell(&self, ask: Ask) {
        self.call
            .iter()
            .for_each(|(call, remote_session)| remote_session.do_send(Asked(*call, ask.clone())));
    }

    fn hang_up(&mut self) {
        self.tell(Ask::HangUp);
        self.call = None;
    }

    fn is_paused(&self) -> bool {
        self.guest.as_ref().is_some_and(Guest::is_paused)
    }
}

impl Actor for Gateway {
    type Context = Context<Self>;
}

impl Drop for Gateway {
    fn drop(&mut self) {
        self.hang_up();
    }
}

impl Handler<Request> for Gateway {
    type Result = ();

    fn handle(&mut self, request: Request, ctx: &mut Context<Self>) {
        match request {
            Request::Join(join) => {
                let Join { deliveries, dialect, credential, since_ms, is_repeat, ticket, .. } =
                    *join;
                let kind = self.locator.host.kind(self.room.game_type);
                let names_game = kind.is_some_and(|kind| kind.messages_carry_game_id);
                let newcomer =
                    || Guest::new(self.room.clone(), names_game, deliveries.clone(), dialect);
                self.guest.get_or_insert_with(newcomer).since_ms = since_ms;
                self.ask_for_session(deliveries, ticket, |ticket| Ask::Join {
                    dialect,
                    credential,
                    since_ms,
                    is_repeat,
                    ticket,
                });
            }
            Request::Command(Command { deliveries, ticket, .. }) if self.is_paused() => {
                let why =
                    "The room is not running, or is out of this server's reach. Try again later.";
                self.answer(&deliveries, ticket, Err(Code::Unavailable.because(why)));
            }
            Request::Command(Command { deliveries, json, turn, ticket, is_servers, .. }) => {
                self.ask_for_session(deliveries, ticket, |ticket| Ask::Command {
                    json,
                    turn,
                    ticket,
                    is_servers,
                });
            }
            Request::Leave(_) => {
                self.guest = None;
                self.tell(Ask::Leave);
            }
            Request::CutOff(_) => self.tell(Ask::CutOff),
            Request::Look(language, reply) => self.query(Asker::Look(reply), Query::Look(language)),
            Request::Inspect(reply) => self.query(Asker::Inspect(reply), Query::Inspect),
            Request::Restart(reply) => self.query(Asker::Operator(reply), Query::Restart),
            Request::Close(reply) => self.query(Asker::Operator(reply), Query::Close),
            Request::ReadNews => self.tell(Ask::ReadNews),
            Request::ExpireIfDue => self.tell(Ask::ExpireIfDue),
            Request::Redirect(room_id) => self.tell(Ask::Redirect(room_id)),
            Request::Withdraw(player) => self.tell(Ask::Withdraw(player)),
            Request::Release => ctx.stop(),
            Request::Follow(_) | Request::Review | Request::Retire => {}
        }
    }
}

impl Handler<Replied> for Gateway {
    type Result = ();

    fn handle(&mut self, Replied(call, reply): Replied, ctx: &mut Context<Self>) {
        match reply {
            // Whatever a room's former node still says reaches nobody.
            _ if self.call.as_ref().is_none_or(|current| current.0 != call) => {}
            Reply::News(news) => self.hear(news, ctx),
            Reply::Finding(number, finding) => {
                self.take_asker(Some(number))
                    .into_iter()
                    .for_each(|asker| asker.report(finding.clone()));
            }
            Reply::Moved(moved) => self.lose_call(moved, ctx),
        }
    }
}
