//! People coming into a running room, and going out of it.

use actix::Context;

use super::actor::{Next, Phase, Room};
use super::guest::{Asker, Guest};
use super::guests::replaced;
use super::live::Live;
use super::notice::Notice;
use super::reasons::RoomReason;
use super::request::{Join, SessionId};
use super::seating::Admission;
use super::stepping::{Arrival, Cause};
use crate::rules::{Departure, Game, Input, PlayerId, Presence, Seat, Status};

impl<G: Game> Room<G> {
    pub(super) fn join(
        &mut self,
        live: Box<Live<G>>,
        join: Join,
        ctx: &mut Context<Self>,
    ) -> Next<G> {
        let Join { session, deliveries, language, credential, since_ms, is_repeat, ticket } = join;
        let admission = live.seating.admit(credential, ticket.id.as_deref(), live.code.as_deref());
        self.asker = Some(Asker { deliveries: deliveries.clone(), ticket });
        let guest = |seat| Guest { session, deliveries, language, seat, since_ms };
        let is_outdated =
            |seat| is_repeat && self.guests.at(seat).is_some_and(|there| there.since_ms > since_ms);
        let most_spectators = self.services.settings.most_spectators;
        match admission {
            Err(RoomReason::InviteUsed) if live.table.game.status() == Status::Finished => {
                self.answer(Err(RoomReason::InviteToFinishedGame.into()));
            }
            Err(reason) => self.answer(Err(reason.into())),
            Ok(Admission::Spectator) if self.guests.spectators() >= most_spectators => {
                self.answer(Err(RoomReason::TooManySpectators { most: most_spectators }.into()));
            }
            Ok(Admission::Spectator) => {
                self.admit(&live, Arrival { guest: guest(None), new_token: None }, false);
            }
            // They gave up on this connection while it was cut off, and opened another.
            Ok(Admission::Returning { seat, .. }) if is_outdated(seat) => {
                self.answer(Err(replaced()))
            }
            Ok(Admission::Returning { seat, new_token }) => {
                let is_back = !self.guests.connected().contains(seat);
                self.admit(&live, Arrival { guest: guest(Some(seat)), new_token }, is_back);
            }
            Ok(Admission::Newcomer { claim, new_token }) => {
                let (person, invited_to) = (claim.person.clone(), claim.invited_to);
                let cause = Cause::Join(claim, Arrival { guest: guest(None), new_token });
                return self.step(live, Input::Join { person, invited_to }, cause, ctx);
            }
        }
        Ok(Phase::Ready(live))
    }

    pub(super) fn leave(&mut self, live: &Live<G>, session: SessionId) {
        let were_cut_off = self.guests.cut_off_seats();
        let seat = self.guests.remove(session).and_then(|guest| guest.seat);
        if let Some(seat) = seat {
            self.guests.announce(&live.table.game.presence(seat, Presence::Away), self.seq);
        }
        if seat.is_some() || were_cut_off != self.guests.cut_off_seats() {
            self.sync_clocks(live);
        }
    }

    pub(super) fn cut_off(&mut self, live: &Live<G>, session: SessionId) {
        let Some(seat) = self.guests.cut_off(session) else { return };
        let was_held = self.clocks.is_held();
        self.guests.announce(&live.table.game.presence(seat, Presence::Away), self.seq);
        self.sync_clocks(live);
        if !was_held && self.countdown().clock_held {
            self.guests.announce(&Notice::Clock(self.countdown()), self.seq);
        }
    }

    /// A seat that is lost by staying away is left to its socket, for as long as that is open.
    pub(super) fn withdraw(
        &mut self,
        live: Box<Live<G>>,
        player: PlayerId,
        ctx: &mut Context<Self>,
    ) -> Next<G> {
        let (game, connected) = (&live.table.game, self.guests.connected());
        let theirs =
            live.playing().iter().find(|&seat| live.seating.player_at(seat) == Some(player));
        let is_due = |&seat: &Seat| {
            game.status() != Status::Finished
                && !(game.can_lose_seat(seat) && connected.contains(seat))
        };
        match theirs.filter(is_due) {
            Some(seat) => {
                self.step(live, Input::Departure(seat, Departure::Forgotten), Cause::Room, ctx)
            }
            None => Ok(Phase::Ready(live)),
        }
    }
}
