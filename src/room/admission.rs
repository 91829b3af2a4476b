//! People coming into a running room, and going out of it.

use super::credential::Place;
use super::guest::{Arrival, Asker, Guest};
use super::guests::replaced;
use super::live::Live;
use super::parts::Parts;
use super::proposal::{Cause, Proposal};
use super::reasons::RoomReason;
use super::request::{Join, News, SessionId};
use super::seating::Admission;
use super::snapshots;
use crate::rules::{
    Departure, Game, Input, PlayerId, Presence, Refusal, Seat, Status, StepContext, Table,
};
use crate::store::now_ms;

/// Answers a join, unless it takes a new seat, which is for the rules to give.
pub(super) fn join<G: Game>(
    room: &mut Parts<G>,
    live: &Live<G>,
    join: Join,
) -> Result<Option<Proposal<G::Command>>, Refusal> {
    let Join { session, deliveries, last_heard, dialect, credential, since_ms, is_repeat, ticket } =
        join;
    let player = credential.player();
    let is_member = player.is_some_and(|player| live.table.game.members().contains(&player));
    let admission =
        live.seating.admit(credential, ticket.id.as_deref(), live.code.as_deref(), now_ms());
    room.guests.owe(Asker { deliveries: deliveries.clone(), ticket });
    let is_newcomer = matches!(admission, Ok(Admission::Newcomer { .. }));
    let member = player.filter(|_| is_member || (is_newcomer && G::IS_JOINED_BY_MEMBERS));
    let guest = |seat| Guest { session, deliveries, last_heard, dialect, seat, member, since_ms };
    let is_outdated =
        |seat| is_repeat && room.guests.at(seat).is_some_and(|there| there.since_ms > since_ms);
    let most = room.services.settings.most_spectators;

    match admission {
        _ if is_member => {
            let_in(room, live, Arrival { guest: guest(None), new_token: None }, false)
        }
        Err(RoomReason::InviteUsed) if live.table.game.status() == Status::Finished => {
            return Err(RoomReason::InviteToFinishedGame.into());
        }
        Err(reason) => return Err(reason.into()),
        Ok(Admission::Spectator) if !live.table.game.admits_spectators() => {
            return Err(RoomReason::NoSpectators.into());
        }
        Ok(Admission::Spectator) if room.guests.spectators() >= most => {
            return Err(RoomReason::TooManySpectators { most }.into());
        }
        Ok(Admission::Spectator) => {
            let_in(room, live, Arrival { guest: guest(None), new_token: None }, false)
        }
        // They gave up on this connection while it was cut off, and opened another.
        Ok(Admission::Returning { seat, .. }) if is_outdated(seat) => return Err(replaced()),
        Ok(Admission::Returning { seat, new_token }) => {
            let is_back = !room.guests.connected().contains(seat);
            let_in(room, live, Arrival { guest: guest(Some(seat)), new_token }, is_back);
            if is_back {
                snapshots::refresh(room, live, Some(seat));
            }
        }
        Ok(Admission::Newcomer { claim, new_token }) => {
            let input = Input::Join { person: claim.person.clone(), invited_to: claim.invited_to };
            if live.seating.holders().count() >= usize::from(*G::PLAYERS.end()) {
                return Err(why_full(live, &input));
            }
            let cause = Cause::Join(claim, Arrival { guest: guest(None), new_token });
            return Ok(Some(Proposal { input, cause }));
        }
    }
    Ok(None)
}

/// A party's table starts without those who have not come in time, and keeps their seats.
pub(super) fn seat_an_absentee<G: Game>(
    room: &Parts<G>,
    live: &Live<G>,
) -> Option<Proposal<G::Command>> {
    let claim = live.seating.claim_of_one(room.timing.stand_ins.played_for())?;
    let input = Input::Join { person: claim.person.clone(), invited_to: claim.invited_to };
    (live.table.game.status() == Status::Waiting)
        .then_some(Proposal { input, cause: Cause::Absentee(claim) })
}

/// The rules are asked on a copy: they know best why, but may have forgotten to refuse.
fn why_full<G: Game>(live: &Live<G>, join: &Input<G::Command>) -> Refusal {
    let Table { kit, dice, .. } = &live.table;
    let copy = live
        .table
        .save()
        .ok()
        .and_then(|saved| Table::<G>::load(kit.clone(), dice.seed(), &saved).ok());
    let refusal = copy.and_then(|mut copy| copy.apply(join, StepContext::default()).err());
    refusal.unwrap_or_else(|| RoomReason::NoSeatLeft.into())
}

/// Begins with a snapshot. `is_back` tells the others.
pub(super) fn let_in<G: Game>(
    room: &mut Parts<G>,
    live: &Live<G>,
    arrival: Arrival,
    is_back: bool,
) {
    let Arrival { guest, new_token } = arrival;
    // A session that joins again gives up its former place, unless that is the same seat.
    match room.guests.find(guest.session) {
        Some(former) if former.seat == guest.seat => drop(room.guests.remove(guest.session)),
        _ => leave(room, live, guest.session),
    }
    if let Some(seat) = guest.seat {
        room.guests.dismiss(seat, replaced());
        room.timing.stand_ins.note_sign_of_life(seat);
        if is_back {
            snapshots::announce_presence(room, live, seat, Presence::Present);
        }
    }
    room.sync_clocks_for(live, room.guests.connected().iter().chain(guest.seat).collect());

    let (viewer, dialect, deliveries) = (guest.viewer(), guest.dialect, guest.deliveries.clone());
    let player = guest.member.or(guest.seat.and_then(|seat| live.seating.player_at(seat)));
    let place = Place { seat: guest.seat, player };
    room.guests.add(guest);
    let snapshot = snapshots::of(room, live, viewer, dialect, new_token);
    room.guests.send(&deliveries, News::Welcome(place, room.guests.seq, snapshot));
    room.guests.answer(Ok(room.guests.seq));
}

pub(super) fn leave<G: Game>(room: &mut Parts<G>, live: &Live<G>, session: SessionId) {
    let were_cut_off = room.guests.cut_off_seats();
    match room.guests.remove(session).and_then(|guest| guest.seat) {
        Some(seat) => note_absence(room, live, seat),
        None if were_cut_off != room.guests.cut_off_seats() => room.sync_clocks(live),
        None => {}
    }
}

pub(super) fn cut_off<G: Game>(room: &mut Parts<G>, live: &Live<G>, session: SessionId) {
    let Some(seat) = room.guests.cut_off(session) else { return };
    let was_held = room.timing.clocks.is_held();
    note_absence(room, live, seat);
    if !was_held && room.timing.countdown().clock_held {
        room.announce_clock();
    }
}

fn note_absence<G: Game>(room: &mut Parts<G>, live: &Live<G>, seat: Seat) {
    snapshots::announce_presence(room, live, seat, Presence::Away);
    room.sync_clocks(live);
    snapshots::refresh(room, live, None);
}

/// A seat that is lost by staying away is left to its socket, for as long as that is open.
pub(super) fn withdraw<G: Game>(
    room: &Parts<G>,
    live: &Live<G>,
    player: PlayerId,
) -> Option<Proposal<G::Command>> {
    let (game, connected) = (&live.table.game, room.guests.connected());
    if let Some(command) = game.forget(player) {
        return Some(Proposal::by_room(Input::Command { seat: Seat::SERVER, command }));
    }
    let seat = live.playing().iter().find(|&seat| live.seating.player_at(seat) == Some(player))?;
    let is_due = game.status() != Status::Finished
        && !(game.can_lose_seat(seat) && connected.contains(seat));
    is_due.then(|| Proposal::by_room(Input::Departure(seat, Departure::Forgotten)))
}
