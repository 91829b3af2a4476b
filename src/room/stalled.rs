//! What a room does while it has no game to serve from.

use std::time::Instant;

use super::credential::Credential;
use super::guest::Asker;
use super::notice::{Health, Notice};
use super::outages::OutageReason;
use super::parts::Parts;
use super::phase::{Phase, Stall};
use super::recovery::{self, Load};
use super::request::{News, Request};
use super::stepping;
use crate::rules::{Code, Game, Refusal};
use crate::store::StoreReason;

/// Answers what can be answered with no game, leaves the rest waiting, and retries when due.
pub(super) fn serve<G: Game>(room: &mut Parts<G>, stall: Stall<G>) -> Phase<G> {
    for request in std::mem::take(&mut room.inbox) {
        let waiting = answer(room, &stall, request);
        room.inbox.extend(waiting);
    }
    if room.health.is_to_close() || room.health.is_to_restart() {
        room.guests.answer(Err(Code::Unavailable.because("The room restarted. Send that again.")));
        let why = if room.health.is_to_close() { Load::ToClose } else { Load::Restart };
        return recovery::load(room, why);
    }
    match stall {
        Stall::Commit(at, held) if at <= Instant::now() => stepping::commit(room, *held),
        Stall::Load(at) if at <= Instant::now() => recovery::load(room, Load::Plain),
        stall => Phase::Stalled(stall),
    }
}

/// Gives the request back if it must wait for the room.
fn answer<G: Game>(room: &mut Parts<G>, stall: &Stall<G>, request: Request) -> Option<Request> {
    let Parts { guests, health, .. } = room;
    match (request, stall) {
        (Request::Leave(session) | Request::CutOff(session), _) if stall.retry_at().is_none() => {
            guests.remove(session);
        }
        // It may follow a join that is still waiting.
        (request @ (Request::Leave(_) | Request::CutOff(_)), _) => return Some(request),
        (Request::Inspect(reply), _) => drop(reply.send(Ok(None))),
        (Request::Restart(reply), _) => health.ask_to_restart(reply),
        (Request::Close(reply), _) => health.ask_to_close(reply),
        // It is sent again for as long as there is any.
        (Request::ReadNews, _) => {}
        (Request::Join(join), Stall::Closed(last_event)) => {
            guests.send(&join.deliveries, News::Events(guests.seq, vec![last_event.clone()]));
            guests
                .reply(Asker { deliveries: join.deliveries, ticket: join.ticket }, Ok(guests.seq));
        }
        // Somebody who was here before the room moved is told why it does not come back.
        (Request::Join(join), Stall::Quarantined)
            if matches!(join.credential, Credential::Resumed(_)) =>
        {
            let notice =
                guests.frame(&Notice::RoomStatus { status: Health::Quarantined }, guests.seq);
            guests.send(&join.deliveries, News::Events(guests.seq, vec![notice]));
            guests.refuse(Request::Join(join), OutageReason::RoomQuarantined.into());
        }
        (request, _) => match refusal(stall, &request) {
            Some(refusal) => guests.refuse(request, refusal),
            None => return Some(request),
        },
    }
    None
}

fn refusal<G: Game>(stall: &Stall<G>, request: &Request) -> Option<Refusal> {
    Some(match (stall, request) {
        (Stall::Load(_), _) | (Stall::Commit(..), Request::Join(_)) => return None,
        (Stall::Commit(..), _) => OutageReason::RoomPaused.into(),
        (Stall::Quarantined, _) => OutageReason::RoomQuarantined.into(),
        (Stall::KitGone, _) => StoreReason::KitGone.into(),
        (Stall::Closed(_), _) => OutageReason::RoomClosed.into(),
    })
}
