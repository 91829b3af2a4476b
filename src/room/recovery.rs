//! Waking, a fault and an operator's restart all take one path: load the last commit.

use std::fmt::Display;
use std::time::Instant;

use actix::Context;

use super::actor::{Next, Phase, Room};
use super::faults::{Fault, RecentFaults};
use super::guest::Asker;
use super::kits::Fetched;
use super::live::{FORMAT, Live, seed_of};
use super::notice::{Frame, Health, Notice};
use super::outages::OutageReason;
use super::request::{News, Request};
use super::seating::Credential;
use super::stepping::{RETRY_DELAY, Uncommitted};
use crate::metrics::METRICS;
use crate::rules::{Code, Game, Refusal};
use crate::store::rooms::{self, SavedRoom};
use crate::store::{StoreError, StoreReason};

/// Why a room has no game to serve from.
pub(super) enum Stall<G: Game> {
    /// The database is away, and this step will be tried again.
    Commit(Instant, Box<Uncommitted<G>>),
    /// The database is away, or the room is resting after a fault.
    Load(Instant),
    Quarantined,
    /// It was closed without its state; this is its final event.
    Closed(Frame),
    /// It is over, and its kit has been deleted.
    KitGone,
}

impl<G: Game> Stall<G> {
    pub fn retry_at(&self) -> Option<Instant> {
        match self {
            Self::Commit(at, _) | Self::Load(at) => Some(*at),
            Self::Quarantined | Self::Closed(_) | Self::KitGone => None,
        }
    }

    /// What a request is told, unless it should wait for the room to come back.
    fn refusal(&self, request: &Request) -> Option<Refusal> {
        Some(match (self, request) {
            (Self::Load(_), _) | (Self::Commit(..), Request::Join(_)) => return None,
            (Self::Commit(..), _) => OutageReason::RoomPaused.into(),
            (Self::Quarantined, _) => OutageReason::RoomQuarantined.into(),
            (Self::KitGone, _) => StoreReason::KitGone.into(),
            (Self::Closed(_), _) => OutageReason::RoomClosed.into(),
        })
    }
}

#[derive(Clone, Copy)]
pub(super) enum Load {
    Plain,
    Restart,
    /// An operator wants the room closed: by its rules if it loads, quarantined or not.
    ToClose,
    CloseWithoutState,
}

impl<G: Game> Room<G> {
    pub(super) fn load(&mut self, why: Load, ctx: &mut Context<Self>) -> Phase<G> {
        if let Load::Restart = why {
            METRICS.restarts_by_operator.inc();
            self.faults = RecentFaults::default();
        }
        let (services, room) = (self.services.clone(), self.key.number);
        let owner = self.owner.clone();
        // A sole server takes a room that it cannot read, so that an operator can close it.
        let newest_format = if services.is_shared() { FORMAT } else { i32::MAX };
        let saved = async move {
            let store = services.store.clone();
            let claim = store.write(async move |db| {
                if !rooms::claim(db, room, &owner, newest_format).await? {
                    return Ok(None);
                }
                match why {
                    Load::Plain => {}
                    Load::Restart => rooms::note_restart(db, room, None, false).await?,
                    Load::ToClose => rooms::lift_quarantine(db, room).await?,
                    Load::CloseWithoutState => rooms::close_without_state(db, room).await?,
                }
                let saved = rooms::load(db, room).await?;
                let kit = services.kits.fetch(db, &saved.kit_hash).await?;
                Ok(Some((saved, kit)))
            });
            claim.await
        };
        self.after(ctx, saved, move |room, saved, ctx| match saved {
            Ok(Some((saved, Some(kit)))) => room.loaded(&saved, kit, why),
            Ok(Some((saved, None))) => {
                room.epoch = saved.epoch;
                Ok(room.give_up_without_kit())
            }
            Ok(None) if room.services.is_shared() => Ok(room.move_away(ctx)),
            Ok(None) => Err(Fault("the database no longer lists this server".into())),
            Err(error) => {
                room.answer_operators(&Err(Code::Unavailable.because(error.to_string())));
                if let StoreError::Rejected(_) = error {
                    return Err(Fault(error.to_string()));
                }
                room.pause(&error);
                Ok(Phase::Stalled(Stall::Load(Instant::now() + RETRY_DELAY)))
            }
        })
    }

    fn loaded(&mut self, saved: &SavedRoom, kit: Fetched<G::Kit>, why: Load) -> Next<G> {
        (self.seq, self.epoch) = (saved.seq as u64, saved.epoch);
        if saved.closed_without_state || matches!(why, Load::CloseWithoutState) {
            self.answer_operators(&Ok(()));
            self.seq += 1;
            let last_event = G::closed_without_state(seed_of(saved)?.to_hex());
            self.guests.announce(&last_event, self.seq);
            return Ok(Phase::Stalled(Stall::Closed(self.guests.frame(&last_event, self.seq))));
        }
        if saved.quarantined {
            self.set_health(Health::Quarantined);
            return Ok(Phase::Stalled(Stall::Quarantined));
        }
        let live = Live::load(saved, kit, &self.services.kits)?;
        self.resume(&live);
        self.restarters.drain(..).for_each(|restarter| drop(restarter.send(Ok(()))));
        Ok(Phase::Ready(live))
    }

    pub(super) fn give_up_without_kit(&mut self) -> Phase<G> {
        self.answer_operators(&Ok(()));
        for seat in self.guests.connected().iter() {
            self.guests.dismiss(seat, StoreReason::KitGone.into());
        }
        Phase::Stalled(Stall::KitGone)
    }

    /// Runs outside the panic guard, so it calls nothing of the game's.
    pub(super) fn recover_from(
        &mut self,
        Fault(fault): Fault,
        ctx: &mut Context<Self>,
    ) -> Phase<G> {
        tracing::error!(room_id = &*self.key.id, fault, "a room faulted");
        METRICS.restarts_by_fault.inc();
        self.answer(Err(Code::Unavailable.because("The room faulted, and is restarting.")));
        if !self.closers.is_empty() {
            return self.load(Load::CloseWithoutState, ctx);
        }
        self.answer_operators(&Err(OutageReason::RoomFaulted { fault: fault.clone() }.into()));
        let delay = self.faults.add(Instant::now());
        let (services, room) = (self.services.clone(), self.key.number);
        let noted = async move {
            let quarantined = delay.is_none();
            let note = async move |db: &mut _| {
                rooms::note_restart(db, room, Some(fault), quarantined).await
            };
            services.store.write(note).await
        };
        // Should the note fail, the log still has the fault, and the room does the same.
        self.after(ctx, noted, move |room, _, _| {
            room.set_health(if delay.is_some() { Health::Paused } else { Health::Quarantined });
            let rest = delay.map(|delay| Stall::Load(Instant::now() + delay));
            Ok(Phase::Stalled(rest.unwrap_or(Stall::Quarantined)))
        })
    }

    /// Answers what can be answered with no game, leaves the rest waiting, and retries when due.
    pub(super) fn serve_stalled(&mut self, stall: Stall<G>, ctx: &mut Context<Self>) -> Phase<G> {
        for request in std::mem::take(&mut self.inbox) {
            match (request, &stall) {
                // Otherwise it waits its turn, since it may follow a join that is still waiting.
                (
                    Request::Leave(session) | Request::CutOff(session),
                    Stall::Quarantined | Stall::Closed(_) | Stall::KitGone,
                ) => {
                    self.guests.remove(session);
                }
                (Request::Inspect(reply), _) => drop(reply.send(Ok(None))),
                (Request::Restart(reply), _) => self.restarters.push(reply),
                (Request::Close(reply), _) => self.closers.push(reply),
                (Request::Join(join), Stall::Closed(last_event)) => {
                    self.guests
                        .send(&join.deliveries, News::Events(self.seq, vec![last_event.clone()]));
                    let asker = Asker { deliveries: join.deliveries, ticket: join.ticket };
                    self.guests.answer(asker, Ok(self.seq));
                }
                // Somebody who was here before the room moved is told why it does not come back.
                (Request::Join(join), Stall::Quarantined)
                    if matches!(join.credential, Credential::Resumed(_)) =>
                {
                    let notice = self
                        .guests
                        .frame(&Notice::RoomStatus { status: Health::Quarantined }, self.seq);
                    self.guests.send(&join.deliveries, News::Events(self.seq, vec![notice]));
                    self.refuse(Request::Join(join), OutageReason::RoomQuarantined.into());
                }
                (request @ (Request::Leave(_) | Request::CutOff(_)), _) => {
                    self.inbox.push_back(request)
                }
                (request, _) => match stall.refusal(&request) {
                    Some(refusal) => self.refuse(request, refusal),
                    None => self.inbox.push_back(request),
                },
            }
        }
        if !self.closers.is_empty() || !self.restarters.is_empty() {
            self.answer(Err(Code::Unavailable.because("The room restarted. Send that again.")));
            let why = if self.closers.is_empty() { Load::Restart } else { Load::ToClose };
            return self.load(why, ctx);
        }
        match stall {
            Stall::Commit(at, held) if at <= Instant::now() => self.commit(*held, ctx),
            Stall::Load(at) if at <= Instant::now() => self.load(Load::Plain, ctx),
            stall => Phase::Stalled(stall),
        }
    }

    pub(super) fn refuse(&self, request: Request, refusal: Refusal) {
        let (deliveries, ticket) = match request {
            Request::Join(join) => (join.deliveries, join.ticket),
            Request::Command(command) => (command.deliveries, command.ticket),
            Request::Look(_, reply) => return drop(reply.send(Err(refusal))),
            Request::Inspect(reply) => return drop(reply.send(Err(refusal))),
            Request::Restart(reply) | Request::Close(reply) => {
                return drop(reply.send(Err(refusal)));
            }
            Request::Leave(_)
            | Request::CutOff(_)
            | Request::Follow(_)
            | Request::Review
            | Request::Redirect(_)
            | Request::Withdraw(_)
            | Request::ExpireIfDue
            | Request::Release
            | Request::Retire => return,
        };
        self.guests.answer(Asker { deliveries, ticket }, Err(refusal));
    }

    pub(super) fn pause(&mut self, error: &impl Display) {
        if self.health != Health::Paused {
            tracing::warn!(room_id = &*self.key.id, %error, "a room is paused");
        }
        self.set_health(Health::Paused);
    }

    pub(super) fn set_health(&mut self, status: Health) {
        if std::mem::replace(&mut self.health, status) != status {
            tracing::info!(room_id = &*self.key.id, ?status, "a room's status changed");
            self.guests.announce(&Notice::RoomStatus { status }, self.seq);
        }
    }

    fn answer_operators(&mut self, answer: &Result<(), Refusal>) {
        for operator in self.restarters.drain(..).chain(self.closers.drain(..)) {
            operator.send(answer.clone()).ok();
        }
    }
}
