//! The checks on a command that are the same in every game.

use std::sync::atomic::Ordering;

use serde::Deserialize;

use super::command_names::{is_name_of, unknown_event};
use super::guest::Asker;
use super::live::Live;
use super::parts::Parts;
use super::proposal::{Cause, Proposal};
use super::reasons::RoomReason;
use super::receipts::Receipts;
use super::request::Command;
use super::talk::{Speaker, TalkCommand};
use super::talking;
use crate::rules::{Code, Game, Input, Refusal, Seat};
use crate::store::now_ms;

#[derive(Deserialize)]
struct Named {
    event: String,
}

/// Nothing for talk, which is no step, or for a repeat, which is answered as it was the first time.
pub(super) fn check<G: Game>(
    room: &mut Parts<G>,
    live: &Live<G>,
    command: Command,
) -> Result<Option<Proposal<G::Command>>, Refusal> {
    let Command { session, deliveries, json, turn, ticket, is_servers } = command;
    if !is_servers {
        room.services.last_move_ms.store(now_ms(), Ordering::Relaxed);
    }
    let member = room.guests.find(session).and_then(|guest| guest.member);
    let has_no_seat = is_servers || member.is_some();
    let seat = has_no_seat.then_some(Seat::SERVER).or_else(|| room.guests.find(session)?.seat);
    if seat.is_some_and(|seat| room.timing.stand_ins.note_sign_of_life(seat)) {
        room.sync_clocks(live);
    }
    let id = seat.zip(ticket.id.as_deref());
    let key = id.map(|(seat, id)| Receipts::key(seat, member.or(live.seating.player_at(seat)), id));
    room.guests.owe(Asker { deliveries, ticket });
    if let Some(seq) = key.and_then(|key| live.receipts.seq_of(key)) {
        room.guests.answer(Ok(seq));
        return Ok(None);
    }

    let malformed = |error| Code::BadMessage.because(format!("The command is malformed: {error}."));
    let command = match serde_json::from_str(&json) {
        Ok(command) => command,
        Err(error) => {
            let Named { event } = serde_json::from_str(&json).map_err(malformed)?;
            if !is_name_of::<TalkCommand>(&event) {
                let is_known = is_name_of::<G::Command>(&event);
                return Err(if is_known { malformed(error) } else { unknown_event(&event) });
            }
            let seat = seat.filter(|_| !has_no_seat);
            let player_id = member.or(seat.and_then(|seat| live.seating.player_at(seat)));
            let speaker = Speaker { seat: seat.map(|seat| seat.0), player_id };
            let command = serde_json::from_str(&json).map_err(malformed)?;
            return talking::serve(room, live, (speaker, key), command).map(|()| None);
        }
    };
    let seat = seat.ok_or(RoomReason::NotSeated)?;
    let now = live.table.game.turn();
    match turn {
        Some(meant) if meant != now => Err(RoomReason::GameMovedOn { meant, now }.into()),
        _ => Ok(Some(Proposal {
            input: match member {
                Some(member) => Input::FromMember { member, command },
                None => Input::Command { seat, command },
            },
            cause: Cause::Command(key),
        })),
    }
}
