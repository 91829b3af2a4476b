//! The room actor: a queue of work, and a loop that does one piece at a time under a panic guard.
//! `serving`, `joining`, `stepping`, `recovery` and `moving` do the work itself.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Instant;

use actix::WeakRecipient;
use actix::prelude::*;

use super::attendance::Attendance;
use super::clocks::Clocks;
use super::faults::{Fault, RecentFaults};
use super::gauges::RoomGauges;
use super::guest::Asker;
use super::guests::Guests;
use super::live::{Live, RoomKey};
use super::notice::Health;
use super::recovery::Stall;
use super::request::{Moved, Reply, Request};
use super::services::{Report, Services};
use super::serving::BotJob;
use super::spectators;
use crate::rules::{Code, Game};
use crate::store::nodes::NodeId;

/// Past this many waiting requests, a join or a command is refused as unavailable.
const MOST_WAITING_REQUESTS: usize = 4096;

/// The game travels with the phase, so a panic that unwinds through it drops it half-changed, and
/// nothing can read it while it holds a step that has not committed.
pub(super) enum Phase<G: Game> {
    Ready(Box<Live<G>>),
    /// Waiting for the persistence actor.
    Busy,
    Stalled(Stall<G>),
    /// The room is no longer this node's. The actor ends when its last link is dropped.
    Gone,
}

pub(super) type Next<G> = Result<Phase<G>, Fault>;

pub(super) struct Room<G: Game> {
    pub key: RoomKey,
    pub services: Arc<Services>,
    phase: Phase<G>,
    pub inbox: VecDeque<Request>,
    pub guests: Guests,
    pub attendance: Attendance,
    pub clocks: Clocks,
    pub bot_job: BotJob<G>,
    /// The last committed step.
    pub seq: u64,
    /// Who this node was when it woke the room, and the epoch of its last load.
    pub owner: NodeId,
    pub epoch: i64,
    pub followers: Vec<WeakRecipient<Moved>>,
    pub health: Health,
    pub faults: RecentFaults,
    /// Whose join or command is being served. It is kept here so that a panic still answers it.
    pub asker: Option<Asker>,
    pub restarters: Vec<Reply<()>>,
    pub closers: Vec<Reply<()>>,
    gauges: RoomGauges,
    is_pacing_spectators: bool,
    timer: Option<(Instant, SpawnHandle)>,
    pub supervisor: Recipient<Report>,
    links_released: u64,
}

impl<G: Game> Room<G> {
    pub fn new(key: RoomKey, services: Arc<Services>, supervisor: Recipient<Report>) -> Self {
        let owner = services.lease_state().node.clone();
        Self {
            guests: Guests::new(key.id.clone(), G::MESSAGES_CARRY_GAME_ID),
            attendance: Attendance::new(services.settings.reconnect_time),
            clocks: Clocks::new(services.settings.pace, services.settings.reconnect_time),
            key,
            services,
            phase: Phase::Stalled(Stall::Load(Instant::now())),
            inbox: VecDeque::new(),
            bot_job: BotJob::None,
            seq: 0,
            owner,
            epoch: 0,
            followers: Vec::new(),
            health: Health::Running,
            faults: RecentFaults::default(),
            asker: None,
            restarters: Vec::new(),
            closers: Vec::new(),
            gauges: RoomGauges::new(),
            is_pacing_spectators: false,
            timer: None,
            supervisor,
            links_released: 0,
        }
    }

    /// Waits for the database, and then goes on with `then`.
    pub fn after<T: 'static>(
        &mut self,
        ctx: &mut Context<Self>,
        answer: impl Future<Output = T> + 'static,
        then: impl FnOnce(&mut Self, T, &mut Context<Self>) -> Next<G> + 'static,
    ) -> Phase<G> {
        ctx.spawn(answer.into_actor(self).map(|answer, room, ctx| {
            room.guarded(ctx, |room, ctx| then(room, answer, ctx));
            room.work(ctx);
        }));
        Phase::Busy
    }

    /// Does all that can be done now, and then sleeps until the next deadline, if there is one.
    pub fn work(&mut self, ctx: &mut Context<Self>) {
        let mut worked = true;
        while worked {
            worked = false;
            let phase = std::mem::replace(&mut self.phase, Phase::Busy);
            self.guarded(ctx, |room, ctx| match room.heed_ownership(phase, ctx) {
                phase @ (Phase::Busy | Phase::Gone) => Ok(phase),
                Phase::Ready(live) => match room.next_task(&live) {
                    Some(task) => {
                        worked = true;
                        room.serve(live, task, ctx)
                    }
                    None => Ok(Phase::Ready(live)),
                },
                Phase::Stalled(stall) => Ok(room.serve_stalled(stall, ctx)),
            });
        }
        self.pace_spectators(ctx);
        self.gauges.note(self.health, self.inbox.len());
        match &self.phase {
            Phase::Busy => {}
            Phase::Gone => self.cancel_timer_unless_by(None, ctx),
            Phase::Ready(_) => {
                let alarm = self.clocks.next().map(|(_, at)| at);
                self.rest_until(
                    alarm.into_iter().chain(self.attendance.next_deadline()).min(),
                    ctx,
                );
            }
            Phase::Stalled(stall) => self.rest_until(stall.retry_at(), ctx),
        }
    }

    fn pace_spectators(&mut self, ctx: &mut Context<Self>) {
        if !self.guests.spectators.is_behind()
            || std::mem::replace(&mut self.is_pacing_spectators, true)
        {
            return;
        }
        ctx.run_later(spectators::REST, |room, ctx| {
            room.is_pacing_spectators = false;
            room.guests.spectators.tell_a_few();
            room.pace_spectators(ctx);
        });
    }

    fn guarded(
        &mut self,
        ctx: &mut Context<Self>,
        work: impl FnOnce(&mut Self, &mut Context<Self>) -> Next<G>,
    ) {
        let next = catch_unwind(AssertUnwindSafe(|| work(self, ctx)));
        self.phase = match next.unwrap_or_else(|panic| Err(Fault::of_panic(panic))) {
            Ok(phase) => phase,
            Err(fault) => self.recover_from(fault, ctx),
        };
    }

    /// A timer that is early is left to ring and be set again, since most steps put the deadline off.
    fn cancel_timer_unless_by(&mut self, deadline: Option<Instant>, ctx: &mut Context<Self>) {
        let is_no_use = |timer: &mut (Instant, _)| deadline.is_none_or(|due| timer.0 > due);
        if let Some((_, outdated)) = self.timer.take_if(is_no_use) {
            ctx.cancel_future(outdated);
        }
    }

    fn rest_until(&mut self, deadline: Option<Instant>, ctx: &mut Context<Self>) {
        self.cancel_timer_unless_by(deadline, ctx);
        match deadline {
            Some(deadline) if self.timer.is_none() => {
                let delay = deadline.saturating_duration_since(Instant::now());
                let handle = ctx.run_later(delay, move |room, ctx| {
                    room.timer.take_if(|timer| timer.0 == deadline);
                    room.work(ctx);
                });
                self.timer = Some((deadline, handle));
            }
            None if self.guests.is_empty() && !self.bot_job.is_pending() => {
                let (id, links_released) = (self.key.id.clone(), self.links_released);
                let (owner, epoch) = (self.owner.clone(), self.epoch);
                self.supervisor.do_send(Report::Idle { id, links_released, owner, epoch });
            }
            _ => {}
        }
    }
}

impl<G: Game> Actor for Room<G> {
    type Context = Context<Self>;

    fn started(&mut self, ctx: &mut Context<Self>) {
        self.work(ctx);
    }
}

impl<G: Game> Handler<Request> for Room<G> {
    type Result = ();

    fn handle(&mut self, request: Request, ctx: &mut Context<Self>) {
        match request {
            Request::Retire => {
                self.phase = Phase::Gone;
                ctx.stop();
            }
            Request::Release => self.links_released += 1,
            Request::Review => {}
            Request::Follow(follower) if matches!(self.phase, Phase::Gone) => {
                self.tell_of_move(&follower);
            }
            Request::Follow(follower) => {
                self.followers.retain(|follower| follower.upgrade().is_some());
                self.followers.push(follower);
            }
            Request::Leave(_) | Request::CutOff(_) => self.inbox.push_back(request),
            _ if self.inbox.len() >= MOST_WAITING_REQUESTS => {
                self.refuse(request, Code::Unavailable.because("The room is too busy. Try again."));
            }
            _ => self.inbox.push_back(request),
        }
        self.work(ctx);
    }
}
