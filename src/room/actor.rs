//! The room actor: a queue of work, and a loop that hands it out, one piece at a time, under a
//! panic guard.

use std::sync::Arc;
use std::time::Instant;

use actix::prelude::*;

use super::faults::Fault;
use super::gauges::RoomGauges;
use super::live::RoomKey;
use super::parts::Parts;
use super::phase::{Next, Phase, Stall};
use super::request::Request;
use super::services::{Report, Services};
use super::{moving, recovery, serving, spectators, stalled};
use crate::rules::{Code, Game};

/// Past this many waiting requests, a join or a command is refused as unavailable.
const MOST_WAITING_REQUESTS: usize = 4096;

pub(super) struct Room<G: Game> {
    parts: Parts<G>,
    phase: Phase<G>,
    gauges: RoomGauges,
    timer: Option<(Instant, SpawnHandle)>,
    is_pacing_spectators: bool,
}

impl<G: Game> Room<G> {
    pub fn new(key: RoomKey, services: Arc<Services>, supervisor: Recipient<Report>) -> Self {
        Self {
            parts: Parts::new(key, services, supervisor),
            phase: Phase::Stalled(Stall::Load(Instant::now())),
            gauges: RoomGauges::new(),
            timer: None,
            is_pacing_spectators: false,
        }
    }

    /// Does all that can be done now, and then sleeps until the next deadline, if there is one.
    fn work(&mut self, ctx: &mut Context<Self>) {
        let mut worked = true;
        while std::mem::take(&mut worked) {
            let phase = std::mem::replace(&mut self.phase, Phase::Busy);
            self.guarded(ctx, |room| match moving::heed_ownership(room, phase) {
                Phase::Ready(mut live) => match serving::next_task(room, &mut live) {
                    Some(task) => {
                        worked = true;
                        serving::serve(room, live, task)
                    }
                    None => Ok(Phase::Ready(live)),
                },
                Phase::Stalled(stall) => Ok(stalled::serve(room, stall)),
                phase => Ok(phase),
            });
        }
        self.await_bot(ctx);
        self.await_talk(ctx);
        self.pace_spectators(ctx);
        self.gauges.note(self.parts.health.status(), self.parts.inbox.len());
        match &self.phase {
            Phase::Ready(_) => self.rest_until(self.parts.timing.next_deadline(), ctx),
            Phase::Stalled(stall) => self.rest_until(stall.retry_at(), ctx),
            Phase::Gone => self.cancel_timer_unless_by(None, ctx),
            _ => {}
        }
    }

    fn guarded(&mut self, ctx: &mut Context<Self>, work: impl FnOnce(&mut Parts<G>) -> Next<G>) {
        let room = &mut self.parts;
        let next = Fault::guard(|| work(room));
        self.phase = match next.unwrap_or_else(|fault| recovery::recover_from(room, fault)) {
            Phase::Asking(answer) => {
                ctx.spawn(answer.into_actor(self).map(|go_on, this, ctx| {
                    this.guarded(ctx, go_on);
                    this.work(ctx);
                }));
                Phase::Busy
            }
            Phase::Leaving => {
                moving::leave(room, ctx.address().recipient());
                Phase::Gone
            }
            phase => phase,
        };
    }

    fn await_bot(&mut self, ctx: &mut Context<Self>) {
        let Some(thinking) = self.parts.bot.take_new_job() else { return };
        ctx.spawn(thinking.into_actor(self).map(|command, this, ctx| {
            this.parts.bot.finish(command);
            this.work(ctx);
        }));
    }

    fn await_talk(&mut self, ctx: &mut Context<Self>) {
        for job in std::mem::take(&mut self.parts.talk.jobs) {
            ctx.spawn(job.into_actor(self).map(|outcome, this, ctx| {
                outcome.tell(&mut this.parts.guests);
                this.pace_spectators(ctx);
            }));
        }
    }

    fn pace_spectators(&mut self, ctx: &mut Context<Self>) {
        if !self.parts.guests.spectators.is_behind()
            || std::mem::replace(&mut self.is_pacing_spectators, true)
        {
            return;
        }
        ctx.run_later(spectators::REST, |this, ctx| {
            this.is_pacing_spectators = false;
            this.parts.guests.spectators.tell_a_few();
            this.pace_spectators(ctx);
        });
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
        let Parts { key, guests, bot, residence, .. } = &self.parts;
        match deadline {
            Some(deadline) if self.timer.is_none() => {
                let delay = deadline.saturating_duration_since(Instant::now());
                let handle = ctx.run_later(delay, move |this, ctx| {
                    this.timer.take_if(|timer| timer.0 == deadline);
                    this.work(ctx);
                });
                self.timer = Some((deadline, handle));
            }
            None if guests.is_empty() && !bot.is_pending() => residence.report_idle(key),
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
        let Parts { inbox, guests, residence, .. } = &mut self.parts;
        match request {
            Request::Retire => {
                self.phase = Phase::Gone;
                ctx.stop();
            }
            Request::Release => residence.count_released_link(),
            Request::Review => {}
            Request::Follow(follower) => {
                residence.add_follower(follower);
                if let Phase::Gone = self.phase {
                    residence.tell_followers_of_move(guests.owes_an_answer());
                }
            }
            Request::Leave(_) | Request::CutOff(_) => inbox.push_back(request),
            _ if inbox.len() >= MOST_WAITING_REQUESTS => {
                guests
                    .refuse(request, Code::Unavailable.because("The room is too busy. Try again."));
            }
            _ => inbox.push_back(request),
        }
        self.work(ctx);
    }
}
