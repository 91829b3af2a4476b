//! How a room leaves this node: it is handed over, or finds that another node has it.

use std::time::Instant;

use actix::{AsyncContext, Context, WeakRecipient};

use super::actor::{Phase, Room};
use super::lease_state::Ownership;
use super::recovery::Stall;
use super::request::Moved;
use super::services::Report;
use super::stepping::RETRY_DELAY;
use crate::rules::Game;
use crate::store::rooms;

impl<G: Game> Room<G> {
    /// Comes before every piece of work, since the process may have been frozen since the last.
    pub(super) fn heed_ownership(&mut self, phase: Phase<G>, ctx: &mut Context<Self>) -> Phase<G> {
        let later = || Instant::now() + RETRY_DELAY;
        let ownership = self.services.lease_state().ownership(&self.owner);
        match (ownership, phase) {
            (Ownership::Serve, phase) | (_, phase @ (Phase::Busy | Phase::Gone)) => phase,
            (Ownership::Evicted, _) => self.move_away(ctx),
            (Ownership::Lapsed, Phase::Ready(_) | Phase::Stalled(Stall::Load(_))) => {
                self.pause(&"this node's lease has lapsed");
                Phase::Stalled(Stall::Load(later()))
            }
            (Ownership::Lapsed, Phase::Stalled(Stall::Commit(_, held))) => {
                Phase::Stalled(Stall::Commit(later(), held))
            }
            (Ownership::Lapsed, phase)
            | (Ownership::HandOver, phase @ Phase::Stalled(Stall::Commit(..))) => phase,
            (Ownership::HandOver, _) => self.hand_over(ctx),
        }
    }

    fn hand_over(&mut self, ctx: &mut Context<Self>) -> Phase<G> {
        let (store, room, owner) =
            (self.services.store.clone(), self.key.number, self.owner.clone());
        let released = async move {
            store.write(async move |db| rooms::release(db, room, &owner, i64::MAX).await).await
        };
        // Should the release fail, the room's guests wake it here again, and it tries anew.
        self.after(ctx, released, |room, _, ctx| Ok(room.move_away(ctx)))
    }

    /// The inbox is left unanswered, for its senders to take to the room's next node.
    pub(super) fn move_away(&mut self, ctx: &mut Context<Self>) -> Phase<G> {
        tracing::debug!(room_id = &*self.key.id, "a room left this node");
        self.supervisor.do_send(Report::Gone(self.key.id.clone(), ctx.address().recipient()));
        while self.guests.spectators.is_behind() {
            self.guests.spectators.tell_a_few();
        }
        for follower in std::mem::take(&mut self.followers) {
            self.tell_of_move(&follower);
        }
        Phase::Gone
    }

    pub(super) fn tell_of_move(&self, follower: &WeakRecipient<Moved>) {
        if let Some(follower) = follower.upgrade() {
            follower.do_send(Moved { in_doubt: self.asker.is_some() });
        }
    }
}
