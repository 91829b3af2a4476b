//! The life of a step: made by the rules, committed, and only then told.

use std::sync::Arc;
use std::time::{Duration, Instant};

use actix::Context;

use super::actor::{Next, Phase, Room};
use super::faults::Fault;
use super::guest::Guest;
use super::guests::replaced;
use super::live::Live;
use super::notice::{Frame, Health, Notice};
use super::reasons::RoomReason;
use super::recovery::Stall;
use super::request::News;
use super::seating::{Claim, Holder, Place};
use crate::metrics::METRICS;
use crate::rules::{
    Departure, Entry, Game, Input, Language, Presence, Refusal, Seat, Seats, SnapshotContext,
    Status, StepContext, To, Told,
};
use crate::store::rooms::{Head, NewRoom};
use crate::store::steps::{Appended, NewStep};
use crate::store::{StoreError, Token, now_ms};

/// How long a room waits before it tries an unavailable database again.
pub(super) const RETRY_DELAY: Duration = Duration::from_millis(500);

pub(super) enum Cause {
    /// A clock, a bot or an operator. The rules must accept it.
    Room,
    /// With its key, if it has an id.
    Command(Option<i64>),
    Join(Claim, Arrival),
    /// The new room's rows, and who to tell what.
    Rematch(Box<(NewRoom, Head)>, Vec<(To, Notice)>),
}

pub(super) struct Arrival {
    pub guest: Guest,
    pub new_token: Option<Token>,
}

/// A step that nobody may learn of yet, with the game as it is after it.
pub(super) struct Uncommitted<G: Game> {
    live: Box<Live<G>>,
    step: Arc<NewStep>,
    events: Vec<Told<Frame>>,
    arrival: Option<Arrival>,
    unseated: Seats,
    /// A timeout or a departure, which a player may have been unable to prevent during an outage.
    is_penalty: bool,
}

impl<G: Game> Room<G> {
    pub(super) fn step(
        &mut self,
        mut live: Box<Live<G>>,
        input: Input<G::Command>,
        cause: Cause,
        ctx: &mut Context<Self>,
    ) -> Next<G> {
        let step_context = self.step_context(&live);
        let (at_ms, absent) = (step_context.now_ms, step_context.absent);
        let was_thinking = self.clocks.thinking_time().is_some();
        let applied = live.table.apply(&input, step_context).and_then(|effects| {
            effects
                .rematch_offer
                .map_or(Ok(()), |seat| self.take_rematch_offer(&mut live, seat))?;
            Ok(effects)
        });
        let effects = match (applied, &cause) {
            (Ok(effects), _) => effects,
            (Err(refusal), Cause::Command(_) | Cause::Join(..)) => {
                self.answer(Err(refusal));
                return Ok(Phase::Ready(live));
            }
            (Err(why), _) => return Err(Fault(format!("{input:?} was refused: {why}"))),
        };
        let (mut command_key, mut arrival, mut successor, mut notices) =
            (None, None, None, Vec::new());
        match cause {
            Cause::Room => {}
            Cause::Command(key) => command_key = key,
            Cause::Join(claim, Arrival { guest, new_token }) => {
                effects.seated.into_iter().for_each(|seat| live.seating.seat(seat, &claim));
                arrival =
                    Some(Arrival { guest: Guest { seat: effects.seated, ..guest }, new_token });
            }
            Cause::Rematch(room, moved) => (successor, notices) = (Some(room), moved),
        }
        let entry = Entry { at_ms, absent, input: &input, rolls: effects.rolls.clone() };
        let step = live.advance(&self.key, &entry, &effects, command_key)?;
        let step = Arc::new(NewStep { successor, ..step });
        let serialize = |Told { to, language, event }| Told {
            to,
            language,
            event: self.guests.frame(&event, live.seq),
        };
        let notices = notices
            .iter()
            .flat_map(|(to, notice)| self.guests.in_any_language(*to, notice, live.seq));
        let events = effects.events.into_iter().map(serialize).chain(notices).collect();
        let is_penalty = match input {
            Input::Timeout => was_thinking,
            Input::Departure(_, how) => how != Departure::Forgotten,
            _ => false,
        };
        let unseated = effects.unseated;
        Ok(self.commit(Uncommitted { live, step, events, arrival, unseated, is_penalty }, ctx))
    }

    fn step_context(&self, live: &Live<G>) -> StepContext {
        let (now_ms, connected) = (now_ms(), self.guests.connected());
        let is_waiting = live.table.game.status() == Status::Waiting;
        StepContext {
            now_ms,
            absent: if is_waiting { live.playing().without(connected) } else { Seats::default() },
            connected,
            seats_kept: live.seating.expected(now_ms).count(),
            languages: self.guests.languages(),
            unwatched: self.guests.spectators() == 0,
            clock_held: self.clocks.is_held(),
            time_left: self.clocks.time_left(Instant::now()),
            outages: self.outages(live, now_ms),
        }
    }

    pub(super) fn commit(&mut self, held: Uncommitted<G>, ctx: &mut Context<Self>) -> Phase<G> {
        let (services, step) = (self.services.clone(), held.step.clone());
        let written = async move { services.store.append(step).await };
        self.after(ctx, written, |room, written, ctx| match written {
            Ok(Appended::Yes) => Ok(Phase::Ready(room.publish(held))),
            Ok(Appended::KitGone) => Ok(room.give_up_without_kit()),
            Ok(Appended::Fenced) if room.services.is_shared() => Ok(room.move_away(ctx)),
            Ok(Appended::Fenced) => Err(Fault("the room was loaded by another owner".into())),
            Err(error @ StoreError::Rejected(_)) => Err(Fault(error.to_string())),
            Err(error @ StoreError::Unavailable(_)) => {
                room.pause(&error);
                let retry_at = Instant::now() + RETRY_DELAY;
                Ok(Phase::Stalled(match held.is_penalty {
                    true => Stall::Load(retry_at),
                    false => Stall::Commit(retry_at, Box::new(held)),
                }))
            }
        })
    }

    fn publish(&mut self, held: Uncommitted<G>) -> Box<Live<G>> {
        let Uncommitted { live, events, arrival, unseated, .. } = held;
        METRICS.steps.inc();
        self.seq = live.seq;
        self.guests.tell(events, live.seq);
        match arrival {
            Some(arrival) => self.admit(&live, arrival, false),
            None => self.answer(Ok(live.seq)),
        }
        for seat in unseated.iter() {
            self.guests.dismiss(seat, RoomReason::SeatLost.into());
        }
        match self.health {
            Health::Running => self.sync_clocks(&live),
            _ => self.resume(&live),
        }
        live
    }

    /// Lets a guest in, beginning with a snapshot. `is_back` tells the others.
    pub(super) fn admit(&mut self, live: &Live<G>, arrival: Arrival, is_back: bool) {
        let Arrival { guest, new_token } = arrival;
        // A session that joins again gives up its former place, unless that is the same seat.
        match self.guests.find(guest.session) {
            Some(former) if former.seat == guest.seat => drop(self.guests.remove(guest.session)),
            _ => self.leave(live, guest.session),
        }
        if let Some(seat) = guest.seat {
            self.guests.dismiss(seat, replaced());
            if is_back {
                self.guests.announce(&live.table.game.presence(seat, Presence::Present), self.seq);
            }
        }
        let connected = self.guests.connected().iter().chain(guest.seat).collect();
        self.sync_clocks_for(live, connected);
        let (seat, language, deliveries) = (guest.seat, guest.language, guest.deliveries.clone());
        self.guests.add(guest);
        let snapshot = self.snapshot(live, seat, language, new_token);
        let place = Place { seat, player: seat.and_then(|seat| live.seating.player_at(seat)) };
        self.guests.send(&deliveries, News::Welcome(place, self.seq, snapshot));
        self.answer(Ok(self.seq));
    }

    /// After a load or a pause: every clock starts again in full, and every guest gets a snapshot.
    pub(super) fn resume(&mut self, live: &Live<G>) {
        self.reset_clocks(live);
        self.set_health(Health::Running);
        let mut snapshots: Vec<Told<Frame>> = Vec::new();
        for &Guest { seat, language, .. } in self.guests.iter() {
            let to = seat.map_or(To::Spectators, To::Seat);
            if !snapshots.iter().any(|told| told.to == to && told.language == language) {
                snapshots.push(Told {
                    to,
                    language,
                    event: self.snapshot(live, seat, language, None),
                });
            }
        }
        self.guests.tell(snapshots, self.seq);
    }

    pub(super) fn snapshot(
        &self,
        live: &Live<G>,
        viewer: Option<Seat>,
        language: Language,
        new_token: Option<Token>,
    ) -> Frame {
        let (game, seed, now_ms) = (&live.table.game, live.table.dice.seed(), now_ms());
        let context = SnapshotContext {
            room_id: self.key.id.to_string(),
            language,
            connected: self.guests.connected(),
            gone: self.attendance.gone(),
            reconnect_time: self.services.settings.reconnect_time,
            expected: live.seating.expected(now_ms).filter_map(Holder::pseudo).collect(),
            countdown: self.countdown(),
            outages: self.outages(live, now_ms),
            seed_hash: seed.hash(),
            seed: (game.status() == Status::Finished).then(|| seed.to_hex()),
            new_token: new_token.map(Token::expose),
            code: viewer.and(live.code.clone()).filter(|_| game.status() == Status::Waiting),
            rematch_offers: live.seating.rematch_offers(),
            rematch_room_id: live.seating.rematch_room_id().map(Into::into),
        };
        self.guests.frame(&game.snapshot(&live.table.kit, viewer, &context), self.seq)
    }

    pub(super) fn answer(&mut self, answer: Result<u64, Refusal>) {
        if let Some(asker) = self.asker.take() {
            self.guests.answer(asker, answer);
        }
    }
}
