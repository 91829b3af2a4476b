//! How a room leaves this node: it is handed over, or finds that another node has it.

use actix::Recipient;

use super::lease_state::Ownership;
use super::parts::Parts;
use super::phase::{Phase, Stall};
use super::request::Request;
use crate::rules::Game;
use crate::store::Release;

/// Comes before every piece of work, since the process may have been frozen since the last.
pub(super) fn heed_ownership<G: Game>(room: &mut Parts<G>, phase: Phase<G>) -> Phase<G> {
    let ownership = room.services.lease_state().ownership(&room.residence.owner);
    match (ownership, phase) {
        (Ownership::Serve, phase) | (_, phase @ (Phase::Busy | Phase::Gone)) => phase,
        (Ownership::Evicted, _) => Phase::Leaving,
        (Ownership::Lapsed, Phase::Ready(_) | Phase::Stalled(Stall::Load(_))) => {
            room.health.pause(&"this node's lease has lapsed", &mut room.guests);
            Phase::load_later()
        }
        (Ownership::Lapsed, Phase::Stalled(Stall::Commit(_, held))) => Phase::commit_later(held),
        (Ownership::Lapsed, phase)
        | (Ownership::HandOver, phase @ Phase::Stalled(Stall::Commit(..))) => phase,
        (Ownership::HandOver, _) => hand_over(room),
    }
}

fn hand_over<G: Game>(room: &Parts<G>) -> Phase<G> {
    let (store, node) = (room.services.store.clone(), room.residence.owner.clone());
    let release = Release { room: room.key.number, node, epoch: i64::MAX };
    let released = async move { store.release(release).await };
    // Should the release fail, the room's guests wake it here again, and it tries anew.
    Phase::after(released, |_, _| Ok(Phase::Leaving))
}

/// The inbox is left unanswered, for its senders to take to the room's next node.
pub(super) fn leave<G: Game>(room: &mut Parts<G>, actor: Recipient<Request>) {
    tracing::debug!(room_id = &*room.key.id, "a room left this node");
    room.residence.report_gone(&room.key, actor);
    while room.guests.spectators.is_behind() {
        room.guests.spectators.tell_a_few();
    }
    room.residence.tell_followers_of_move(room.guests.owes_an_answer());
}
