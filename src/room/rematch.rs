//! A rematch: once everyone who has not gone has offered one, a new room with the same seats.
//!
//! The new room is stored by the step that tells of it, so there is one, whatever crashes.

use super::faults::Fault;
use super::live::Live;
use super::notice::Notice;
use super::opening::{Opening, SetUp};
use super::parts::Parts;
use super::proposal::{Cause, Proposal};
use super::reasons::RoomReason;
use super::seating::Holder;
use crate::rules::{Game, Input, Seat, Seats, Seed, To};
use crate::store::now_ms;

pub(super) fn take_offer<G: Game>(
    room: &Parts<G>,
    live: &mut Live<G>,
    seat: Seat,
) -> Result<(), RoomReason> {
    if live.seating.is_party_table {
        return Err(RoomReason::NoRematchAtAParty);
    }
    let remaining = live.playing().without(room.timing.attendance.gone());
    if live.seating.rematch_room_id().is_none() && !live.table.game.can_rematch(remaining) {
        let left = live.seating.holders().filter(|holder| !remaining.contains(holder.seat));
        return Err(match Vec::from_iter(left.filter_map(Holder::pseudo)).join(", ") {
            who if who.is_empty() => RoomReason::OpponentLeft,
            who => RoomReason::PlayersLeft { who },
        });
    }
    live.seating.offer_rematch(seat)
}

/// Whoever is away may still want it, and is waited for.
pub(super) fn is_agreed<G: Game>(room: &Parts<G>, live: &Live<G>) -> bool {
    let staying = staying(room, live);
    !staying.is_empty()
        && staying.without(live.seating.rematch_offers()).is_empty()
        && room.timing.attendance.away().is_empty()
        && live.seating.rematch_room_id().is_none()
        && live.table.game.can_rematch(staying)
}

fn staying<G: Game>(room: &Parts<G>, live: &Live<G>) -> Seats {
    live.playing().among(room.guests.connected())
}

pub(super) fn open<G: Game>(
    room: &Parts<G>,
    live: &mut Live<G>,
) -> Result<Proposal<G::Command>, Fault> {
    let staying = staying(room, live);
    let options =
        serde_json::from_str(&live.origin.options).map_err(Fault::while_("reading the options"))?;
    let opening = Opening::<G> {
        game_type: room.key.game_type,
        kit: live.table.kit.clone(),
        options: live.table.game.rematch(options, staying),
    };
    let (seating, mut tokens) = live.seating.for_rematch(staying, opening.count_places(), now_ms());
    let (next, head) =
        opening.rows(live.origin.kit_hash.clone(), &seating, Seed(rand::random()))?;
    live.seating.move_to(next.id.clone());

    let moved = staying.iter().map(|seat| {
        let token = tokens.extract_if(.., |token| token.0 == seat).next();
        let seat_token = token.map(|(_, token)| token.expose());
        (To::Seat(seat), Notice::RoomMoved { room_id: next.id.clone(), seat_token })
    });
    let followed = Notice::RoomMoved { room_id: next.id.clone(), seat_token: None };
    let notices = moved.chain([(To::Spectators, followed)]).collect();
    Ok(Proposal { input: Input::Rematch, cause: Cause::Rematch(Box::new((next, head)), notices) })
}
