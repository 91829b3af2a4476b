//! Showing guests the whole game, and who has come and gone.

use super::dialect::{Addressed, Dialect};
use super::guest::Guest;
use super::live::Live;
use super::notice::{Frame, Health, RoomEvent};
use super::parts::Parts;
use super::seating::Holder;
use crate::rules::{Game, Presence, Seat, SnapshotContext, Status, To};
use crate::store::{Token, now_ms};

pub(super) fn of<G: Game>(
    room: &Parts<G>,
    live: &Live<G>,
    viewer: To,
    dialect: Dialect,
    new_token: Option<Token>,
) -> Frame {
    let (game, seed, now_ms) = (&live.table.game, live.table.dice.seed(), now_ms());
    let (seat, member) = match viewer {
        To::Seat(seat) => (Some(seat), None),
        To::Member(member) => (None, Some(member)),
        To::Everyone | To::Spectators => (None, None),
    };
    let shows_code = match member {
        Some(_) => game.status() != Status::Finished,
        None => seat.is_some() && game.status() == Status::Waiting,
    };
    let context = SnapshotContext {
        room_id: room.key.id.to_string(),
        language: dialect.language,
        member,
        connected: room.guests.connected(),
        gone: room.timing.attendance.gone(),
        reconnect_time: room.services.settings.reconnect_time,
        expected: live.seating.expected(now_ms).filter_map(Holder::pseudo).collect(),
        countdown: room.timing.countdown(),
        outages: room.outages(live, now_ms),
        seed_hash: seed.hash(),
        seed: (game.status() == Status::Finished).then(|| seed.to_hex()),
        new_token: new_token.map(Token::expose),
        code: live.code.clone().filter(|_| shows_code),
        rematch_offers: live.seating.rematch_offers(),
        rematch_room_id: live.seating.rematch_room_id().map(Into::into),
    };
    let snapshot = game.snapshot(&live.table.kit, seat, &context);
    room.guests.frame_in::<G>(dialect, &snapshot, room.guests.seq)
}

/// Sends every guest theirs, but for a player who has just had one.
pub(super) fn send<G: Game>(room: &mut Parts<G>, live: &Live<G>, but: Option<Seat>) {
    send_where(room, live, |guest| guest.seat.is_none() || guest.seat != but);
}

pub(super) fn send_where<G: Game>(
    room: &mut Parts<G>,
    live: &Live<G>,
    is_due: impl Fn(&Guest) -> bool,
) {
    let mut snapshots: Vec<Addressed> = Vec::new();
    for guest in room.guests.iter().filter(|guest| is_due(guest)) {
        let (to, dialect) = (guest.viewer(), Some(guest.dialect));
        if !snapshots.iter().any(|made| made.to == to && made.dialect == dialect) {
            snapshots.push(Addressed {
                to,
                dialect,
                frame: of(room, live, to, guest.dialect, None),
            });
        }
    }
    room.guests.tell(snapshots);
}

/// After any change, in a game that has no events for its changes.
pub(super) fn refresh<G: Game>(room: &mut Parts<G>, live: &Live<G>, but: Option<Seat>) {
    if G::SENDS_SNAPSHOTS {
        send(room, live, but);
    }
}

/// After a load or a pause: every clock starts again in full, and every guest gets a snapshot.
pub(super) fn resume<G: Game>(room: &mut Parts<G>, live: &Live<G>) {
    room.reset_clocks(live);
    room.health.set(Health::Running, &mut room.guests);
    send(room, live, None);
}

pub(super) fn announce_presence<G: Game>(
    room: &mut Parts<G>,
    live: &Live<G>,
    seat: Seat,
    presence: Presence,
) {
    match live.table.game.presence(seat, presence) {
        Some(event) => room.guests.announce(&event),
        None => room.guests.announce(&RoomEvent::PlayerStatus {
            seat,
            connected: presence == Presence::Present,
            gone: presence == Presence::Gone,
        }),
    };
}
