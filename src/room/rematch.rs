//! A rematch: once everyone who has not gone has offered one, a new room with the same seats.
//!
//! The new room is stored by the step that tells of it, so there is one, whatever crashes.

use actix::Context;

use super::actor::{Next, Room};
use super::faults::Fault;
use super::live::Live;
use super::notice::Notice;
use super::opening::Opening;
use super::reasons::RoomReason;
use super::seating::Holder;
use super::stepping::Cause;
use crate::rules::{Game, Input, Seat, Seats, To};
use crate::store::now_ms;

impl<G: Game> Room<G> {
    pub(super) fn take_rematch_offer(
        &self,
        live: &mut Live<G>,
        seat: Seat,
    ) -> Result<(), RoomReason> {
        let remaining = live.playing().without(self.attendance.gone());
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
    pub(super) fn is_rematch_agreed(&self, live: &Live<G>) -> bool {
        let staying = self.staying(live);
        !staying.is_empty()
            && staying.without(live.seating.rematch_offers()).is_empty()
            && self.attendance.away().is_empty()
            && live.seating.rematch_room_id().is_none()
            && live.table.game.can_rematch(staying)
    }

    fn staying(&self, live: &Live<G>) -> Seats {
        live.playing().among(self.guests.connected())
    }

    pub(super) fn open_rematch(
        &mut self,
        mut live: Box<Live<G>>,
        ctx: &mut Context<Self>,
    ) -> Next<G> {
        let game = &live.table.game;
        let staying = self.staying(&live);
        let options = serde_json::from_str(&live.origin.options)
            .map_err(Fault::while_("reading the options"))?;
        let (seating, mut tokens) = live.seating.for_rematch(staying, now_ms());
        let opening = Opening::<G> {
            game_type: self.key.game_type,
            kit: live.table.kit.clone(),
            kit_hash: live.origin.kit_hash.clone(),
            options: &game.rematch(options, staying),
            seating: &seating,
        };
        let (room, head) = opening.rows()?;
        live.seating.move_to(room.id.clone());
        let moved = staying.iter().map(|seat| {
            let token = tokens.extract_if(.., |token| token.0 == seat).next();
            let seat_token = token.map(|(_, token)| token.expose());
            (To::Seat(seat), Notice::RoomMoved { room_id: room.id.clone(), seat_token })
        });
        let followed = Notice::RoomMoved { room_id: room.id.clone(), seat_token: None };
        let notices = moved.chain([(To::Spectators, followed)]).collect();
        self.step(live, Input::Rematch, Cause::Rematch(Box::new((room, head)), notices), ctx)
    }
}
