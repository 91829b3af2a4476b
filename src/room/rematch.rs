//! A rematch: once everyone who is still there has offered one, a new room with the same seats.
//!
//! The new room is stored by the step that tells of it, so there is one, whatever crashes.

use actix::Context;

use super::actor::{Next, Room};
use super::faults::Fault;
use super::live::Live;
use super::notice::Notice;
use super::opening::Opening;
use super::stepping::Cause;
use crate::games::{Game, Input, Seats, To};

impl<G: Game> Room<G> {
    /// After an outage, those who are not back yet may still want it, and are waited for.
    pub(super) fn is_rematch_agreed(&self, live: &Live<G>) -> bool {
        let (seating, still_there) = (&live.seating, self.still_there(live));
        !still_there.is_empty()
            && still_there.iter().all(|seat| seating.rematch_offers().contains(seat))
            && seating.rematch_room_id().is_none()
            && !self.clocks.is_held()
    }

    fn still_there(&self, live: &Live<G>) -> Seats {
        self.guests.connected().iter().filter(|&seat| live.table.game.is_playing(seat)).collect()
    }

    pub(super) fn open_rematch(
        &mut self,
        mut live: Box<Live<G>>,
        ctx: &mut Context<Self>,
    ) -> Next<G> {
        let game = &live.table.game;
        let staying = self.still_there(&live);
        let options = serde_json::from_str(&live.origin.options)
            .map_err(Fault::while_("reading the options"))?;
        let (seating, mut tokens) = live.seating.for_rematch();
        let opening = Opening::<G> {
            game_type: self.key.game_type,
            kit: live.table.kit.clone(),
            kit_hash: live.origin.kit_hash.clone(),
            options: &game.rematch(options, staying),
            seating: &seating,
            watchable: live.origin.watchable,
        };
        let (room, head) = opening.rows()?;
        live.seating.move_to(room.id.clone());
        let moved = staying.iter().map(|seat| {
            let token = tokens.extract_if(.., |token| token.0 == seat).next();
            let seat_token = token.map(|(_, token)| token.expose());
            (To::Seat(seat), Notice::RoomMoved { room_id: room.id.clone(), seat_token })
        });
        let notices = moved.collect();
        self.step(live, Input::Rematch, Cause::Rematch(Box::new((room, head)), notices), ctx)
    }
}
