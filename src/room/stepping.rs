//! The life of a step: made by the rules, committed, and only then told.

use std::sync::Arc;
use std::time::Instant;

use super::faults::Fault;
use super::guest::{Arrival, Guest};
use super::live::Live;
use super::notice::Health;
use super::parts::Parts;
use super::phase::{Next, Phase, Uncommitted};
use super::progress::Before;
use super::proposal::{Cause, Proposal};
use super::reasons::RoomReason;
use super::recovery::{self, Load};
use super::{admission, rematch, snapshots};
use crate::metrics::METRICS;
use crate::rules::{Code, Departure, Entry, Game, Input, Refusal, Seats, Status, StepContext};
use crate::store::steps::{Appended, NewStep};
use crate::store::{StoreError, now_ms};

pub(super) fn step<G: Game>(
    room: &mut Parts<G>,
    mut live: Box<Live<G>>,
    Proposal { input, cause }: Proposal<G::Command>,
) -> Next<G> {
    let context = context(room, &live);
    let (at_ms, absent) = (context.now_ms, context.absent);
    let before = Before::of(&live.table.game);
    if matches!(input, Input::Timeout) && room.timing.clocks.thinking_time().is_some() {
        room.timing.stand_ins.count_timeout(live.table.game.awaited());
    }
    let applied = live.table.apply(&input, context).and_then(|effects| {
        effects.rematch_offer.map_or(Ok(()), |seat| rematch::take_offer(room, &mut live, seat))?;
        Ok(effects)
    });
    let effects = match (applied, &cause) {
        (Ok(effects), _) => effects,
        (Err(refusal), Cause::Command(_) | Cause::Join(..)) => {
            room.guests.answer(Err(refusal));
            return Ok(Phase::Ready(live));
        }
        (Err(why), _) => return Err(Fault(format!("{input:?} was refused: {why}"))),
    };

    before.check(&input, &live.table.game, effects.unseated)?;

    let (mut command_key, mut arrival, mut news_heard) = (None, None, None);
    let (mut successor, mut notices) = (None, Vec::new());
    match cause {
        Cause::Room => {}
        Cause::Command(key) => command_key = key,
        Cause::Join(claim, Arrival { guest, new_token }) => {
            effects.seated.into_iter().try_for_each(|seat| live.seat(seat, &claim))?;
            arrival = Some(Arrival { guest: Guest { seat: effects.seated, ..guest }, new_token });
        }
        Cause::Absentee(claim) => {
            effects.seated.into_iter().try_for_each(|seat| live.seat(seat, &claim))?
        }
        Cause::Rematch(next, moved) => (successor, notices) = (Some(next), moved),
        Cause::News(row) => news_heard = Some(row),
    }
    let entry = Entry { at_ms, absent, input: &input, rolls: effects.rolls.clone() };
    let step = live.advance(&room.key, &entry, &effects, command_key)?;
    let (children, errands) = (effects.children, effects.errands);
    let step = Arc::new(NewStep { successor, news_heard, children, errands, ..step });

    let mut events = room.guests.address::<G>(effects.events, live.seq);
    let notice = |(to, notice): &(_, _)| room.guests.in_any_dialect(*to, notice, live.seq);
    events.extend(notices.iter().map(notice));
    let is_penalty = match input {
        Input::Timeout => room.timing.clocks.thinking_time().is_some(),
        Input::Deadline => true,
        Input::Departure(_, how) => how != Departure::Forgotten,
        _ => false,
    };
    let (unseated, refreshed) = (effects.unseated, effects.refreshed);
    Ok(commit(room, Uncommitted { live, step, events, arrival, unseated, refreshed, is_penalty }))
}

fn context<G: Game>(room: &Parts<G>, live: &Live<G>) -> StepContext {
    let (now_ms, connected) = (now_ms(), room.guests.connected());
    let is_waiting = live.table.game.status() == Status::Waiting;
    StepContext {
        now_ms,
        absent: if is_waiting { live.playing().without(connected) } else { Seats::default() },
        connected,
        kept: live.seating.reserved_seats(),
        languages: room.guests.languages(),
        unwatched: room.guests.spectators() == 0,
        clock_held: room.timing.clocks.is_held(),
        time_left: room.timing.clocks.time_left(Instant::now()),
        outages: room.outages(live, now_ms),
    }
}

pub(super) fn commit<G: Game>(room: &Parts<G>, held: Uncommitted<G>) -> Phase<G> {
    let (services, step) = (room.services.clone(), held.step.clone());
    let written = async move { services.store.append(step).await };
    Phase::after(written, |room, written| match written {
        Ok(Appended::Yes) if held.step.new_kit_hash.is_some() => {
            publish(room, held);
            Ok(recovery::load(room, Load::NewKit))
        }
        Ok(Appended::Yes) => Ok(Phase::Ready(publish(room, held))),
        Ok(Appended::KitGone) if held.step.new_kit_hash.is_some() => {
            Ok(take_back(room, Code::Unavailable.because("The change was not made. Try again.")))
        }
        Ok(Appended::EnteredElsewhere) => Ok(take_back(room, RoomReason::EnteredAlready.into())),
        Ok(Appended::KitGone) => Ok(recovery::give_up_without_kit(room)),
        Ok(Appended::Fenced) if room.services.is_shared() => Ok(Phase::Leaving),
        Ok(Appended::Fenced) => Err(Fault("the room was loaded by another owner".into())),
        Err(error @ StoreError::Rejected(_)) => Err(Fault(error.to_string())),
        Err(error @ StoreError::Unavailable(_)) => {
            room.health.pause(&error, &mut room.guests);
            Ok(if held.is_penalty {
                Phase::load_later()
            } else {
                Phase::commit_later(Box::new(held))
            })
        }
    })
}

/// Refuses a step that the rules have made and the database has not taken.
fn take_back<G: Game>(room: &mut Parts<G>, why: Refusal) -> Phase<G> {
    room.guests.answer(Err(why));
    recovery::load(room, Load::Plain)
}

fn publish<G: Game>(room: &mut Parts<G>, held: Uncommitted<G>) -> Box<Live<G>> {
    let Uncommitted { live, step, events, arrival, unseated, refreshed, .. } = held;
    METRICS.steps.inc();
    if step.has_follow_up() {
        room.services.follow_up.notify_one();
    }
    room.guests.seq = live.seq;
    room.guests.tell(events);
    if !refreshed.is_empty() {
        snapshots::send_where(room, &live, |guest| refreshed.iter().any(|&to| guest.is_among(to)));
    }
    if G::SENDS_SNAPSHOTS && arrival.is_none() {
        // A snapshot shows the clock, and comes before the answer.
        room.sync_clocks(&live);
        snapshots::send(room, &live, None);
    }
    match arrival {
        Some(arrival) => {
            let seat = arrival.guest.seat;
            admission::let_in(room, &live, arrival, false);
            snapshots::refresh(room, &live, seat);
        }
        None => room.guests.answer(Ok(live.seq)),
    }
    for seat in unseated.iter() {
        room.guests.dismiss(seat, RoomReason::SeatLost.into());
    }
    match room.health.status() {
        Health::Running => room.sync_clocks(&live),
        _ => snapshots::resume(room, &live),
    }
    live
}
