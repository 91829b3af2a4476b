//! A session's joins, of which there is one at a time.

use std::rc::Rc;

use actix::prelude::*;

use super::Session;
use crate::limiter::Rank;
use crate::room::{Frame, Join, Place, RoomEvent, RoomLink, Ticket, frame};
use crate::rules::{Code, PlayerId, Refusal};
use crate::session::admission::Terms;
use crate::session::scope::Scope;
use crate::session::transport::CloseReason;
use crate::session::visit::{Arrival, Visit};
use crate::store::{Token, now_ms, players};
use crate::tasks;

const MOST_ROOMS: usize = 64;

#[derive(Default)]
pub(super) struct Joining {
    /// None until the room has been found.
    pub room: Option<Rc<RoomLink>>,
    /// A player stored for this join alone, to forget if it is refused.
    new_player: Option<(PlayerId, Token)>,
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
        let served = self.rooms.kinds().iter().filter(|kind| self.scope.serves(kind));
        let (rooms, served) = (self.rooms.clone(), served.map(|kind| kind.game_type).collect());
        self.joining = Some(Joining::default());
        let link =
            self.joined.iter().find(|room| Some(&**room.id()) == room_id.as_deref()).cloned();
        let arrival = async move {
            let (visit, terms) = visit?;
            Ok((visit.arrive(rooms, served, link).await?, terms))
        };
        ctx.spawn(arrival.into_actor(self).map(move |arrival, this, ctx| match arrival {
            Ok((Arrival { room, credential, new_player }, terms)) => {
                let (session, deliveries) = (this.id, this.deliveries.clone());
                room.join(Join {
                    session,
                    deliveries,
                    last_heard: None,
                    dialect: this.dialect,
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
        let is_player = place.seat.is_some() || place.player.is_some();
        let rank = if is_player { Rank::Player } else { Rank::Spectator };
        if let Some(Joining { room: Some(room), terms, new_player }) = &mut self.joining
            && **room.id() == *room_id
        {
            if !terms.accept(rank) {
                return;
            }
            let made = new_player.clone().filter(|(player, _)| Some(*player) == place.player);
            let joined = RoomEvent::Joined {
                room_id: room_id.into(),
                game_type: room.game_type(),
                seat: place.seat,
                player_id: place.player,
                token: made.map(|(_, token)| token.expose()),
            };
            self.set_rank(self.rank.map_or(rank, |former| former.max(rank)));
            if let Scope::OneRoom(..) = self.scope {
                return self.say(&[frame(&joined, None, None), snapshot]);
            }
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
        let code = answer.as_ref().err().map(|refusal| refusal.code.clone());
        // After `unavailable` the seat may have been stored all the same.
        if let Some((player, _)) =
            new_player.filter(|_| !matches!(code, None | Some(Code::Unavailable)))
        {
            let store = self.rooms.store().clone();
            tasks::spawn(async move {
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
        match code {
            Some(_) if self.scope.is_one_room() => self.hang_up(CloseReason::Done, ctx),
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
