//! A gateway: it stands in for a room behind one link, and follows the room from node to node. That
//! is why a socket stays open, and keeps its seat, through a failover or a deploy.

mod pending;

use std::sync::Arc;
use std::time::Duration;

use actix::prelude::*;
use tokio::time::{sleep, timeout};

use self::pending::{Asker, Pending};
use super::call::{Ask, Asked, CallId, Query, Replied, Reply};
use super::switchboard::{Switchboard, Whereabouts};
use crate::games::{Code, Language, Refusal};
use crate::room::{
    Command, Credential, Delivery, Health, Join, Moved, News, Notice, Place, Request, RoomKey,
    RoomLink, Ticket, frame,
};

/// A room that is found again sooner than this is not said to be paused.
const UNNOTICED: Duration = Duration::from_millis(750);
/// Between attempts to find a room: the first delay, which doubles, and the longest.
const FIRST_DELAY: Duration = Duration::from_millis(20);
const LONGEST_DELAY: Duration = Duration::from_secs(1);
/// With the relay down, how often to look whether the room has become free.
const WITHOUT_RELAY: Duration = Duration::from_secs(3);

pub(super) struct Gateway {
    room: RoomKey,
    switchboard: Arc<Switchboard>,
    /// None while the room is being looked for.
    call: Option<(CallId, Recipient<Asked>)>,
    failed_attempts: u32,
    guest: Option<Guest>,
    pending: Vec<Pending>,
    last_number: u64,
}

struct Guest {
    deliveries: Recipient<Delivery>,
    language: Language,
    since_ms: u64,
    /// None until the room has let them in.
    place: Option<Place>,
    seq: u64,
    contact: Contact,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Contact {
    Kept,
    Lost,
    /// Lost for long enough that the guest has been told.
    Paused,
}

impl Gateway {
    pub fn open(switchboard: Arc<Switchboard>, whereabouts: Whereabouts) -> RoomLink {
        let room = whereabouts.key().clone();
        let gateway = Self::create(|ctx| {
            let (room, pending) = (room.clone(), Vec::new());
            let mut gateway = Self {
                room,
                switchboard,
                call: None,
                failed_attempts: 0,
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
        if let Some(&Guest { place: Some(place), language, since_ms, .. }) = self.guest.as_ref() {
            let credential = Credential::Resumed(place);
            self.ask(Asker::Resumption, |number| {
                let ticket = Ticket { id: None, callback: Some(number), is_join: true };
                Ask::Join { language, credential, since_ms, is_repeat: true, ticket }
            });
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
            self.answer(pending.asker, Err(Code::Unavailable.because(why)));
        }
        self.pending.iter_mut().for_each(|pending| pending.is_sent = false);
        if let Some(guest @ Guest { place: Some(_), contact: Contact::Kept, .. }) = &mut self.guest
        {
            guest.contact = Contact::Lost;
            ctx.run_later(UNNOTICED, |gateway, _| gateway.pass(Contact::Lost, Contact::Paused));
        }
        self.look_for_room(ctx);
    }

    fn look_for_room(&mut self, ctx: &mut Context<Self>) {
        let delay = match self.failed_attempts {
            0 => Duration::ZERO,
            failed => LONGEST_DELAY.min(FIRST_DELAY * (1 << (failed - 1).min(10))),
        };
        self.failed_attempts += 1;
        let (switchboard, id) = (self.switchboard.clone(), self.room.id.clone());
        let search = async move {
            sleep(delay).await;
            let found = switchboard.locate(&id).await;
            if let (Err(_), Some(relay)) = (&found, &switchboard.relay) {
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
        match (&news, &mut self.guest) {
            (News::Answer(ticket, answer), guest) => {
                // A step may have no event but its `ack`, and a repeated `ack` is an old one.
                if let (Some(guest), &Ok(seq)) = (guest, answer) {
                    guest.seq = guest.seq.max(seq);
                }
                return match (self.take_asker(ticket.callback), answer.clone()) {
                    (Some(Asker::Resumption), Err(no)) if no.code == Code::Unavailable => {
                        self.lose_call(Moved { in_doubt: true }, ctx);
                    }
                    (Some(Asker::Resumption), Err(no)) => self.hear(News::Dismissed(no), ctx),
                    (Some(asker), answer) => self.answer(asker, answer),
                    (None, _) => {}
                };
            }
            (_, None) => return,
            (&News::Welcome(place, seq, _), Some(guest)) => {
                (guest.place, guest.seq) = (Some(place), seq)
            }
            (&News::Events(seq, _), Some(guest)) => guest.seq = seq,
            (News::Dismissed(_), Some(guest)) => {
                (guest.place, guest.contact) = (None, Contact::Kept)
            }
        }
        self.failed_attempts = 0;
        self.pass(Contact::Lost, Contact::Kept);
        self.pass(Contact::Paused, Contact::Kept);
        self.guest.iter().for_each(|guest| self.deliver(&guest.deliveries, news.clone()));
    }

    /// Tells the guest, even that a room is running which we never called paused: it may have itself.
    fn pass(&mut self, from: Contact, to: Contact) {
        let Some(guest) = self.guest.as_mut().filter(|guest| guest.contact == from) else { return };
        guest.contact = to;
        let (seq, deliveries) = (guest.seq, guest.deliveries.clone());
        let status = if to == Contact::Paused { Health::Paused } else { Health::Running };
        let kind = self.switchboard.host.kind(self.room.game_type);
        let game_id = kind.filter(|kind| kind.messages_carry_game_id).map(|_| &*self.room.id);
        let notice = frame(&Notice::RoomStatus { status }, Some(seq), game_id);
        self.deliver(&deliveries, News::Events(seq, vec![notice]));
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
        session: Recipient<Delivery>,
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

    fn answer(&self, asker: Asker, answer: Result<u64, Refusal>) {
        if let Asker::Session(session, ticket) = asker {
            self.deliver(&session, News::Answer(ticket, answer));
        }
    }

    fn deliver(&self, session: &Recipient<Delivery>, news: News) {
        session.do_send(Delivery { room_id: self.room.id.clone(), news });
    }

    fn tell(&self, ask: Ask) {
        self.call.iter().for_each(|(call, deputy)| deputy.do_send(Asked(*call, ask.clone())));
    }

    fn hang_up(&mut self) {
        self.tell(Ask::HangUp);
        self.call = None;
    }

    fn is_paused(&self) -> bool {
        self.guest.as_ref().is_some_and(|guest| guest.contact == Contact::Paused)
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
                let Join { deliveries, language, credential, since_ms, is_repeat, ticket, .. } =
                    *join;
                let (place, seq, contact) = (self.guest.take())
                    .map_or((None, 0, Contact::Kept), |former| {
                        (former.place, former.seq, former.contact)
                    });
                self.guest = Some(Guest {
                    deliveries: deliveries.clone(),
                    language,
                    since_ms,
                    place,
                    seq,
                    contact,
                });
                self.ask_for_session(deliveries, ticket, |ticket| Ask::Join {
                    language,
                    credential,
                    since_ms,
                    is_repeat,
                    ticket,
                });
            }
            Request::Command(Command { deliveries, ticket, .. }) if self.is_paused() => {
                let why = "The room is paused until this server can reach it again.";
                self.deliver(
                    &deliveries,
                    News::Answer(ticket, Err(Code::Unavailable.because(why))),
                );
            }
            Request::Command(Command { deliveries, json, turn, ticket, .. }) => {
                self.ask_for_session(deliveries, ticket, |ticket| Ask::Command {
                    json,
                    turn,
                    ticket,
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
            Request::ExpireIfDue => self.tell(Ask::ExpireIfDue),
            Request::Redirect(room_id) => self.tell(Ask::Redirect(room_id)),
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
