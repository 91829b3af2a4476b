//! What a running room does next, and who does it.

use std::time::Instant;

use serde::de::DeserializeOwned;

use super::bot_job::BotAnswer;
use super::clocks::Alarm;
use super::faults::Fault;
use super::live::Live;
use super::notice::Notice;
use super::parts::Parts;
use super::phase::{Next, Phase};
use super::proposal::{Cause, Proposal};
use super::recovery::{self, Load};
use super::request::{LiveReport, RandomMatch, Request, SeatReport};
use super::{admission, commands, rematch, snapshots, stepping};
use crate::rules::{Ending, Game, Input, Presence, Seat, Status, To};
use crate::store::{StoreError, now_ms, outbox};

pub(super) enum Task<C> {
    Request(Request),
    Step(Proposal<C>),
    /// With its row in the outbox.
    News(i64, outbox::News),
    Alarm(Alarm),
    /// Somebody has been away for too long.
    Gone(Seat),
    /// At a party's table, somebody is to be played for from now on.
    StandIn,
    Rematch,
    BotMove(Result<Input<C>, Fault>),
}

/// Requests come before alarms, so a command that beat its deadline here is never late.
pub(super) fn next_task<G: Game>(
    room: &mut Parts<G>,
    live: &mut Live<G>,
) -> Option<Task<G::Command>> {
    let step = |input| Some(Task::Step(Proposal::by_room(input)));
    let game = &live.table.game;
    if game.status() == Status::Finished {
        room.health.confirm_close();
    } else if room.health.is_to_close() {
        return step(Input::End(Ending::Closed));
    } else if let Some((row, news)) = live.unheard_news.pop_front() {
        return Some(Task::News(row, news));
    }
    if let Some(request) = room.inbox.pop_front() {
        return Some(Task::Request(request));
    }

    let is_anyone_absent = !live.playing().without(room.guests.connected()).is_empty();
    if game.awaits_audience() && !room.guests.is_empty() && !is_anyone_absent {
        return step(Input::Audience);
    }
    if let Some(proposal) = admission::seat_an_absentee(room, live) {
        return Some(Task::Step(proposal));
    }
    let attendance = &room.timing.attendance;
    if let Some(seat) = attendance.gone().iter().find(|&seat| game.can_lose_seat(seat)) {
        return step(Input::Departure(seat, attendance.departure_of(seat)));
    }
    if has_reached_deadline(room, live) {
        return step(Input::Deadline);
    }
    if rematch::is_agreed(room, live) {
        return Some(Task::Rematch);
    }
    match room.bot.take_answer(live) {
        Some(BotAnswer::Move(input)) => return Some(Task::BotMove(input)),
        Some(BotAnswer::Outdated) => room.sync_clocks(live),
        None => {}
    }
    let now = Instant::now();
    if room.timing.stand_ins.take_due(now) {
        return Some(Task::StandIn);
    }
    // A move may be stuck on a node that has failed. Either it is heard from, or its players are cut off.
    let is_in_doubt = |ran_out_at| room.guests.is_any_silent(game.awaited(), ran_out_at);
    room.timing.clocks.put_off_timeout_if(now, is_in_doubt);
    let gone = room.timing.attendance.take_due(now).map(Task::Gone);
    gone.or_else(|| room.timing.clocks.take_due(now).map(Task::Alarm))
}

pub(super) fn serve<G: Game>(
    room: &mut Parts<G>,
    mut live: Box<Live<G>>,
    task: Task<G::Command>,
) -> Next<G> {
    let proposal = match task {
        Task::Request(Request::Restart(operator)) => {
            room.health.ask_to_restart(operator);
            return Ok(recovery::load(room, Load::Restart));
        }
        Task::Request(Request::ReadNews) => return Ok(read_news(room, live)),
        Task::Request(request) => serve_request(room, &live, request),
        Task::Step(proposal) => Some(proposal),
        Task::News(row, news) => Some(Proposal { input: input_of(news)?, cause: Cause::News(row) }),
        Task::Rematch => Some(rematch::open(room, &mut live)?),
        Task::BotMove(input) => Some(Proposal::by_room(input?)),
        Task::Alarm(Alarm::Timeout) => Some(Proposal::by_room(Input::Timeout)),
        Task::Alarm(Alarm::Bot) => {
            room.bot.start(&live, room.timing.stand_ins.played_for()).map(Proposal::by_room)
        }
        Task::Alarm(Alarm::HoldOver) => {
            room.sync_clocks(&live);
            if room.timing.countdown().remaining_ms.is_some() {
                room.announce_clock();
            }
            None
        }
        Task::StandIn => {
            room.sync_clocks(&live);
            None
        }
        // If it costs them the seat, that is the next step, and says so itself.
        Task::Gone(seat) if live.table.game.can_lose_seat(seat) => None,
        Task::Gone(seat) => {
            snapshots::announce_presence(room, &live, seat, Presence::Gone);
            None
        }
    };
    match proposal {
        Some(proposal) => stepping::step(room, live, proposal),
        None => Ok(Phase::Ready(live)),
    }
}

fn serve_request<G: Game>(
    room: &mut Parts<G>,
    live: &Live<G>,
    request: Request,
) -> Option<Proposal<G::Command>> {
    let checked = match request {
        Request::Join(join) => admission::join(room, live, *join),
        Request::Command(command) => commands::check(room, live, command),
        Request::Withdraw(player) => Ok(admission::withdraw(room, live, player)),
        Request::ExpireIfDue => {
            Ok(has_expired(room, live).then(|| Proposal::by_room(Input::End(Ending::Expired))))
        }
        request => {
            serve_without_step(room, live, request);
            Ok(None)
        }
    };
    checked.unwrap_or_else(|refusal| {
        room.guests.answer(Err(refusal));
        None
    })
}

fn serve_without_step<G: Game>(room: &mut Parts<G>, live: &Live<G>, request: Request) {
    match request {
        Request::Leave(session) => admission::leave(room, live, session),
        Request::CutOff(session) => admission::cut_off(room, live, session),
        Request::Look(language, reply) => {
            reply.send(Ok(snapshots::of(room, live, To::Spectators, language.into(), None))).ok();
        }
        Request::Inspect(reply) => drop(reply.send(Ok(Some(report(room, live))))),
        Request::Close(operator) => room.health.ask_to_close(operator),
        Request::Redirect(room_id) if live.table.game.status() == Status::Waiting => {
            room.guests.announce(&Notice::RoomMoved { room_id, seat_token: None });
        }
        _ => {}
    }
}

/// The room reads its own news, between two steps, so it never holds any that it has heard.
fn read_news<G: Game>(room: &Parts<G>, mut live: Box<Live<G>>) -> Phase<G> {
    let (store, number) = (room.services.store.clone(), room.key.number);
    let news = async move { store.read(async |db| outbox::news(db, number).await).await };
    Phase::after(news, |_, news| {
        match news {
            Ok(news) => live.unheard_news = news.into(),
            // It stays in the outbox.
            Err(StoreError::Unavailable(_)) => {}
            Err(error) => return Err(Fault(error.to_string())),
        }
        Ok(Phase::Ready(live))
    })
}

fn input_of<C: DeserializeOwned>(news: outbox::News) -> Result<Input<C>, Fault> {
    Ok(match news {
        outbox::News::Child(news) => Input::Child(news),
        outbox::News::Command(json) => {
            let command = serde_json::from_str(json.get())
                .map_err(Fault::while_("reading an errand's answer"))?;
            Input::Command { seat: Seat::SERVER, command }
        }
    })
}

fn has_reached_deadline<G: Game>(room: &Parts<G>, live: &Live<G>) -> bool {
    live.deadline_ms().is_some_and(|due_ms| {
        let (now_ms, least) = (now_ms(), room.services.settings.reconnect_time);
        due_ms <= now_ms
            && room.outages(live, now_ms).with_grace(due_ms, live.deadline_set_at_ms, least)
                <= now_ms
    })
}

fn has_expired<G: Game>(room: &Parts<G>, live: &Live<G>) -> bool {
    live.table.game.status() != Status::Finished
        && live.expires_at_ms <= now_ms()
        && live.deadline_ms().is_none()
        && room.guests.connected().is_empty()
}

fn report<G: Game>(room: &Parts<G>, live: &Live<G>) -> LiveReport {
    let (game, countdown) = (&live.table.game, room.timing.countdown());
    let seats = live.seating.holders().map(|holder| SeatReport {
        seat: holder.seat.0,
        player_id: holder.player_id(),
        pseudo: holder.pseudo(),
        connected: room.guests.connected().contains(holder.seat),
    });
    let pool = live.seating.match_pool.clone().filter(|_| game.status() == Status::Waiting);
    LiveReport {
        phase: game.phase().into(),
        turn: game.turn(),
        waiting_for: game.awaited().iter().map(|seat| seat.0).collect(),
        seats: seats.collect(),
        spectators: room.guests.spectators(),
        remaining_ms: countdown.remaining_ms,
        clock_held: countdown.clock_held,
        random_match: pool.map(|pool| RandomMatch {
            pool,
            places: live.seating.places,
            seq: live.seq,
        }),
    }
}
