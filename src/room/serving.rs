//! What a running room does with each request and alarm.

use std::time::Instant;

use actix::prelude::*;
use tokio::task::JoinError;

use super::actor::{Next, Phase, Room};
use super::clocks::Alarm;
use super::faults::Fault;
use super::guest::Asker;
use super::live::Live;
use super::notice::Notice;
use super::reasons::RoomReason;
use super::receipts::Receipts;
use super::recovery::Load;
use super::request::{Command, LiveReport, Request, SeatReport};
use super::stepping::Cause;
use crate::rules::{Code, Ending, Game, Input, Presence, Refusal, Seat, Status};
use crate::store::now_ms;

pub(super) enum Task<G: Game> {
    Request(Request),
    Alarm(Alarm),
    /// Somebody has been away for too long.
    Gone(Seat),
    Input(Input<G::Command>),
    Rematch,
    BotMove(Seat, Result<G::Command, JoinError>),
}

/// A slow bot's thinking, which runs on another thread.
pub(super) enum BotJob<G: Game> {
    None,
    Running,
    /// `as_of` is the epoch and `seq` of the view that it thought about.
    Done {
        as_of: (i64, u64),
        seat: Seat,
        command: Result<G::Command, JoinError>,
    },
}

impl<G: Game> BotJob<G> {
    pub fn is_pending(&self) -> bool {
        !matches!(self, Self::None)
    }
}

impl<G: Game> Room<G> {
    /// Requests come before alarms, so a command that beat its deadline here is never late.
    pub(super) fn next_task(&mut self, live: &Live<G>) -> Option<Task<G>> {
        let game = &live.table.game;
        if !self.closers.is_empty() {
            if game.status() != Status::Finished {
                return Some(Task::Input(Input::End(Ending::Closed)));
            }
            self.closers.drain(..).for_each(|closer| drop(closer.send(Ok(()))));
        }
        if let Some(request) = self.inbox.pop_front() {
            return Some(Task::Request(request));
        }
        let is_anyone_absent = !live.playing().without(self.guests.connected()).is_empty();
        if game.awaits_audience() && !self.guests.is_empty() && !is_anyone_absent {
            return Some(Task::Input(Input::Audience));
        }
        if let Some(seat) = self.attendance.gone().iter().find(|&seat| game.can_lose_seat(seat)) {
            return Some(Task::Input(Input::Departure(seat, self.attendance.departure_of(seat))));
        }
        if self.is_rematch_agreed(live) {
            return Some(Task::Rematch);
        }
        match std::mem::replace(&mut self.bot_job, BotJob::None) {
            BotJob::Done { as_of, seat, command } if as_of == (live.epoch, live.seq) => {
                return Some(Task::BotMove(seat, command));
            }
            BotJob::Done { .. } => self.sync_clocks(live),
            other => self.bot_job = other,
        }
        let now = Instant::now();
        let gone = self.attendance.take_due(now).map(Task::Gone);
        gone.or_else(|| self.clocks.take_due(now).map(Task::Alarm))
    }

    pub(super) fn serve(
        &mut self,
        live: Box<Live<G>>,
        task: Task<G>,
        ctx: &mut Context<Self>,
    ) -> Next<G> {
        let input = match task {
            Task::Request(request) => return self.serve_request(live, request, ctx),
            Task::Input(input) => input,
            Task::Rematch => return self.open_rematch(live, ctx),
            Task::Alarm(Alarm::Timeout) => Input::Timeout,
            Task::Gone(seat) => {
                // If it costs them the seat, that is the next step, and says so itself.
                if !live.table.game.can_lose_seat(seat) {
                    self.guests.announce(&live.table.game.presence(seat, Presence::Gone), self.seq);
                }
                return Ok(Phase::Ready(live));
            }
            Task::Alarm(Alarm::Bot) => return self.move_bot(live, ctx),
            Task::Alarm(Alarm::HoldOver) => {
                self.sync_clocks(&live);
                if self.countdown().remaining_ms.is_some() {
                    self.guests.announce(&Notice::Clock(self.countdown()), self.seq);
                }
                return Ok(Phase::Ready(live));
            }
            Task::BotMove(seat, command) => {
                Input::Command { seat, command: command.map_err(Fault::while_("a bot thinking"))? }
            }
        };
        self.step(live, input, Cause::Room, ctx)
    }

    fn serve_request(
        &mut self,
        live: Box<Live<G>>,
        request: Request,
        ctx: &mut Context<Self>,
    ) -> Next<G> {
        match request {
            Request::Join(join) => return self.join(live, *join, ctx),
            Request::Command(command) => return self.command(live, command, ctx),
            Request::Leave(session) => self.leave(&live, session),
            Request::CutOff(session) => self.cut_off(&live, session),
            Request::Look(language, reply) => {
                reply.send(Ok(self.snapshot(&live, None, language, None))).ok();
            }
            Request::Inspect(reply) => drop(reply.send(Ok(Some(self.report(&live))))),
            Request::Restart(reply) => {
                self.restarters.push(reply);
                return Ok(self.load(Load::Restart, ctx));
            }
            Request::Close(reply) => self.closers.push(reply),
            Request::ExpireIfDue if self.has_expired(&live) => {
                return self.step(live, Input::End(Ending::Expired), Cause::Room, ctx);
            }
            Request::Withdraw(player) => return self.withdraw(live, player, ctx),
            Request::Redirect(room_id) if live.table.game.status() == Status::Waiting => {
                self.guests.announce(&Notice::RoomMoved { room_id, seat_token: None }, self.seq);
            }
            Request::ExpireIfDue
            | Request::Redirect(_)
            | Request::Follow(_)
            | Request::Review
            | Request::Release
            | Request::Retire => {}
        }
        Ok(Phase::Ready(live))
    }

    fn command(
        &mut self,
        live: Box<Live<G>>,
        command: Command,
        ctx: &mut Context<Self>,
    ) -> Next<G> {
        let Command { session, deliveries, json, turn, ticket } = command;
        let seat = self.guests.find(session).and_then(|guest| guest.seat);
        let id = seat.zip(ticket.id.as_deref());
        let key = id.map(|(seat, id)| Receipts::key(seat, live.seating.player_at(seat), id));
        self.asker = Some(Asker { deliveries, ticket });
        match (
            key.and_then(|key| live.receipts.seq_of(key)),
            read(&live.table.game, seat, &json, turn),
        ) {
            (Some(seq), _) => self.answer(Ok(seq)),
            (None, Err(refusal)) => self.answer(Err(refusal)),
            (None, Ok(input)) => return self.step(live, input, Cause::Command(key), ctx),
        }
        Ok(Phase::Ready(live))
    }

    fn move_bot(&mut self, live: Box<Live<G>>, ctx: &mut Context<Self>) -> Next<G> {
        let kit = live.table.kit.clone();
        let Some(turn) = live.table.game.bot_turn(&kit) else { return Ok(Phase::Ready(live)) };
        let (seat, view) = (turn.seat, turn.view);
        let think = move || G::think(&kit, &view, rand::random());
        if !turn.slow {
            return self.step(live, Input::Command { seat, command: think() }, Cause::Room, ctx);
        }
        let as_of = (live.epoch, live.seq);
        self.bot_job = BotJob::Running;
        ctx.spawn(tokio::task::spawn_blocking(think).into_actor(self).map(
            move |command, room, ctx| {
                room.bot_job = BotJob::Done { as_of, seat, command };
                room.work(ctx);
            },
        ));
        Ok(Phase::Ready(live))
    }

    fn has_expired(&self, live: &Live<G>) -> bool {
        live.table.game.status() != Status::Finished
            && live.expires_at_ms <= now_ms()
            && self.guests.connected().is_empty()
    }

    fn report(&self, live: &Live<G>) -> LiveReport {
        let (game, countdown) = (&live.table.game, self.countdown());
        let seats = live.seating.holders().map(|holder| SeatReport {
            seat: holder.seat.0,
            player_id: holder.player_id(),
            pseudo: holder.pseudo(),
            connected: self.guests.connected().contains(holder.seat),
        });
        LiveReport {
            phase: game.phase().into(),
            turn: game.turn(),
            waiting_for: game.awaited().iter().map(|seat| seat.0).collect(),
            seats: seats.collect(),
            spectators: self.guests.spectators(),
            remaining_ms: countdown.remaining_ms,
            clock_held: countdown.clock_held,
        }
    }
}

/// The checks on a command that are the same in every game.
fn read<G: Game>(
    game: &G,
    seat: Option<Seat>,
    json: &str,
    turn: Option<u32>,
) -> Result<Input<G::Command>, Refusal> {
    let command = serde_json::from_str(json)
        .map_err(|error| Code::BadMessage.because(format!("The command is malformed: {error}.")))?;
    let seat = seat.ok_or(RoomReason::NotSeated)?;
    match turn {
        Some(meant) if meant != game.turn() => {
            Err(RoomReason::GameMovedOn { meant, now: game.turn() }.into())
        }
        _ => Ok(Input::Command { seat, command }),
    }
}
