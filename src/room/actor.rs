//! The room actor: a queue of work, and a loop that does one piece at a time under a panic guard.
//! `serving`, `stepping` and `recovery` do the work itself.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Instant;

use actix::prelude::*;

use super::census::Census;
use super::clocks::Clocks;
use super::faults::{Fault, RecentFaults};
use super::guests::{Asker, Guests};
use super::kind::{Idle, Services};
use super::live::{Live, RoomKey};
use super::notice::Health;
use super::recovery::{Load, Stall};
use super::request::{Reply, Request};
use super::serving::Thought;
use crate::games::{Code, Game};

/// Past this many waiting requests, a join or a command is refused as unavailable.
const MOST_WAITING_REQUESTS: usize = 4096;

/// The game travels with the phase, so a panic that unwinds through it drops it half-changed, and
/// nothing can read it while it holds a step that has not committed.
pub(super) enum Phase<G: Game> {
    Ready(Box<Live<G>>),
    /// Waiting for the persistence actor.
    Busy,
    Stalled(Stall<G>),
}

pub(super) type Next<G> = Result<Phase<G>, Fault>;

pub(super) struct Room<G: Game> {
    pub key: RoomKey,
    pub services: Arc<Services>,
    phase: Phase<G>,
    pub inbox: VecDeque<Request>,
    pub guests: Guests,
    pub clocks: Clocks,
    pub thought: Thought<G>,
    /// The last committed step.
    pub seq: u64,
    pub health: Health,
    pub faults: RecentFaults,
    /// Whose join or command is being served. It is kept here so that a panic still answers it.
    pub asker: Option<Asker>,
    pub restarters: Vec<Reply<()>>,
    pub closers: Vec<Reply<()>>,
    census: Census,
    timer: Option<(Instant, SpawnHandle)>,
    supervisor: Recipient<Idle>,
    links_released: u64,
}

impl<G: Game> Room<G> {
    pub fn new(key: RoomKey, services: Arc<Services>, supervisor: Recipient<Idle>) -> Self {
        Self {
            guests: Guests::new(key.id.clone(), G::MESSAGES_CARRY_GAME_ID),
            clocks: Clocks::new(services.settings.pace, services.settings.reconnect_time),
            key,
            services,
            phase: Phase::Busy,
            inbox: VecDeque::new(),
            thought: Thought::None,
            seq: 0,
            health: Health::Running,
            faults: RecentFaults::default(),
            asker: None,
            restarters: Vec::new(),
            closers: Vec::new(),
            census: Census::new(),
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
            self.guarded(ctx, |room, ctx| match phase {
                Phase::Busy => Ok(Phase::Busy),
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
        self.census.note(self.health, self.inbox.len());
        match &self.phase {
            Phase::Busy => {}
            Phase::Ready(_) => self.rest_until(self.clocks.next().map(|(_, at)| at), ctx),
            Phase::Stalled(stall) => self.rest_until(stall.retry_at(), ctx),
        }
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

    fn rest_until(&mut self, deadline: Option<Instant>, ctx: &mut Context<Self>) {
        if let Some((_, outdated)) = self.timer.take_if(|timer| Some(timer.0) != deadline) {
            ctx.cancel_future(outdated);
        }
        match deadline {
            Some(deadline) if self.timer.is_none() => {
                let delay = deadline.saturating_duration_since(Instant::now());
                let handle = ctx.run_later(delay, move |room, ctx| {
                    room.timer.take_if(|timer| timer.0 == deadline);
                    room.work(ctx);
                });
                self.timer = Some((deadline, handle));
            }
            None if self.guests.is_empty() && !self.thought.is_pending() => {
                let idle = Idle { id: self.key.id.clone(), links_released: self.links_released };
                self.supervisor.do_send(idle);
            }
            _ => {}
        }
    }
}

impl<G: Game> Actor for Room<G> {
    type Context = Context<Self>;

    fn started(&mut self, ctx: &mut Context<Self>) {
        self.phase = self.load(Load::Plain, ctx);
    }
}

impl<G: Game> Handler<Request> for Room<G> {
    type Result = ();

    fn handle(&mut self, request: Request, ctx: &mut Context<Self>) {
        match request {
            Request::Retire => return ctx.stop(),
            Request::Release => self.links_released += 1,
            Request::Leave(_) => self.inbox.push_back(request),
            _ if self.inbox.len() >= MOST_WAITING_REQUESTS => {
                self.refuse(request, Code::Unavailable.because("The room is too busy. Try again."));
            }
            _ => self.inbox.push_back(request),
        }
        self.work(ctx);
    }
}
