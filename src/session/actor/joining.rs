//! A session's joins, of which there is one at a time.

use std::rc::Rc;

use actix::prelude::*;

use super::{Scope, Session};
use crate::limiter::Rank;
use crate::room::{Credential, Frame, Join, Place, RoomLink, Ticket};
use crate::rules::{Code, PlayerId, Refusal};
use crate::session::admission::Terms;
use crate::session::transport::CloseReason;
use crate::session::visit::Visit;
use crate::store::{now_ms, players};

const MOST_ROOMS: usize = 64;

#[derive(Default)]
pub(super) struct Joining {
    /// None until the room has been found.
    pub room: Option<Rc<RoomLink>>,
    /// A player stored for this join alone, to forget if it is refused.
    new_player: Option<PlayerId>,
    terms: Terms,
}

impl Session {
    pub(super) fn join(
        &mut self,
        visit: Result<Visit, Refusal>,
        ticket: Ticket,
        ctx: &mut Context<Self>,
    ) {
        let ticket = Ticket { is_join: true, ..ticket };
        let room_id = visit.as_ref().ok().map(|visit| visit.room_id.clone());
        let visit = visit.and_then(|visit| match self.joined.len() {
            MOST_ROOMS.. => Err(Code::RateLimited
                .because(format!("One connection may follow at most {MOST_ROOMS} games."))),
            _ => Terms::of(visit, &self.client, self.rank.unwrap_or(Rank::Unjoined)),
        });
        let (rooms, game_type) = (self.rooms.clone(), self.kind.game_type);
        self.joining = Some(Joining::default());
        let link =
            self.joined.iter().find(|room| Some(&**room.id()) == room_id.as_deref()).cloned();
        let arrival = async move {
            let (visit, terms) = visit?;
            Ok((visit.arrive(rooms, game_type, link).await?, terms))
        };
        ctx.spawn(arrival.into_actor(self).map(move |arrival, this, ctx| match arrival {
            Ok(((room, credential), terms)) => {
                let new_player = match &credential {
                    Credential::Player { person, new_token: Some(_) } => Some(person.player_id),
                    _ => None,
                };
                let (session, deliveries) = (this.id, this.deliveries.clone());
                room.join(Join {
                    session,
                    deliveries,
                    language: this.language,
                    credential,
                    since_ms: now_ms(),
                    is_repeat: false,
                    ticket,
                });
                this.joining = Some(Joining { room: Some(room), new_player, terms });
            }
            Err(refusal) => this.join_answered(ticket, Err(refusal), room_id.as_deref(), ctx),
        }));
    }

    /// A snapshot: of the room that is being joined, or of one that has moved.
    pub(super) fn welcomed(&mut self, room_id: &str, place: Place, snapshot: Frame) {
        let rank = if place.seat.is_some() { Rank::Player } else { Rank::Spectator };
        if let Some(Joining { room: Some(room), terms, .. }) = &mut self.joining
            && **room.id() == *room_id
        {
            if !terms.accept(rank) {
                return;
            }
            self.set_rank(self.rank.map_or(rank, |former| former.max(rank)));
        }
        self.say(&[snapshot]);
    }

    pub(super) fn join_answered(
        &mut self,
        ticket: Ticket,
        answer: Result<u64, Refusal>,
        room_id: Option<&str>,
        ctx: &mut Context<Self>,
    ) {
        let Joining { room, new_player, terms } = self.joining.take().unwrap_or_default();
        let answer = terms.settle(answer, &self.client);
        let code = answer.as_ref().err().map(|refusal| refusal.code);
        // After `unavailable` the seat may have been stored all the same.
        if let Some(player) = new_player.filter(|_| code.is_some_and(|c| c != Code::Unavailable)) {
            let store = self.rooms.store().clone();
            actix::spawn(async move {
                store.write(async move |db| players::delete(db, player).await).await.ok();
            });
        }
        match room.filter(|room| self.joined.iter().all(|joined| joined.id() != room.id())) {
            Some(room) if code.is_none() => self.joined.push(room),
            // A room that faulted halfway through the join may have let us in.
            Some(room) => room.leave(self.id),
            None => {}
        }
        self.answer(ticket, answer, room_id);
        match (&self.scope, code) {
            (Scope::OneRoom(_), Some(_)) => self.hang_up(CloseReason::Done, ctx),
            _ => self.work_off_backlog(ctx),
        }
        self.go_if_sent_off(ctx);
    }

    pub(super) fn set_rank(&mut self, rank: Rank) {
        self.rank = Some(rank);
        if let Some(transport) = &self.transport {
            transport.set_rank(rank);
        }
    }

    /// One that has been sent out of its room stays: if it were closed, a stock client would
    /// connect again, and take its seat back from the player's other tab.
    pub(super) fn go_if_never_joined(&mut self, ctx: &mut Context<Self>) {
        if self.rank.is_none() {
            self.hang_up(CloseReason::JoinedNothing, ctx);
        }
    }
}
