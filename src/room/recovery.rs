//! Waking, a fault and an operator's restart all take one path: load the last commit.

use std::time::Instant;

use super::faults::Fault;
use super::kits::Fetched;
use super::live::{Live, listing_of, seed_of, to_json};
use super::notice::{Health, RoomEvent};
use super::outages::OutageReason;
use super::parts::Parts;
use super::phase::{Next, Phase, Stall};
use super::reasons::RoomReason;
use super::request::Request;
use super::snapshots;
use crate::metrics::METRICS;
use crate::rules::{Code, Game};
use crate::store::rooms::{self, SavedRoom};
use crate::store::{Claim, Store, StoreError, StoreReason, listings};

#[derive(Clone, Copy)]
pub(super) enum Load {
    Plain,
    /// The last step changed its kit.
    NewKit,
    Restart,
    /// An operator wants the room closed: by its rules if it loads, quarantined or not.
    ToClose,
    CloseWithoutState,
}

pub(super) fn load<G: Game>(room: &mut Parts<G>, why: Load) -> Phase<G> {
    if let Load::Restart = why {
        METRICS.restarts_by_operator.inc();
        room.health.forget_faults();
    }
    let (services, node) = (room.services.clone(), room.residence.owner.clone());
    // A sole server takes a room that it cannot read, so that an operator can close it.
    let newest_format = if services.is_shared() { G::FORMAT.into() } else { i32::MAX };
    let claim = Claim { room: room.key.number, node, newest_format };
    let saved = async move {
        let Some(saved) = take_over(&services.store, claim, why).await? else { return Ok(None) };
        let kit = services.kits.fetch(&services.store, &saved.kit_hash).await?;
        Ok::<_, StoreError>(Some((saved, kit)))
    };
    Phase::after(saved, move |room, saved| match saved {
        Ok(Some((saved, Some(kit)))) => loaded(room, &saved, kit, why),
        Ok(Some((saved, None))) => {
            room.residence.epoch = saved.epoch;
            Ok(give_up_without_kit(room))
        }
        Ok(None) if room.services.is_shared() => Ok(Phase::Leaving),
        // As when it is stopping, which is no fault of the room's.
        Ok(None) => fail_to_load(room, StoreError::unavailable("it no longer lists this server")),
        Err(error) => fail_to_load(room, error),
    })
}

fn fail_to_load<G: Game>(room: &mut Parts<G>, error: StoreError) -> Next<G> {
    room.health.answer_operators(&Err(Code::Unavailable.because(error.to_string())));
    if let StoreError::Rejected(_) = error {
        return Err(Fault(error.to_string()));
    }
    room.health.pause(&error, &mut room.guests);
    Ok(Phase::load_later())
}

async fn take_over(
    store: &Store,
    claim: Claim,
    why: Load,
) -> Result<Option<SavedRoom>, StoreError> {
    if let Load::Plain | Load::NewKit = why {
        return store.claim(claim).await;
    }
    let Claim { room, node, newest_format } = claim;
    let for_an_operator = store.write(async move |db| {
        if !rooms::claim(db, room, &node, newest_format).await? {
            return Ok(None);
        }
        match why {
            Load::Plain | Load::NewKit => {}
            Load::Restart => rooms::note_restart(db, room, None, false).await?,
            Load::ToClose => rooms::lift_quarantine(db, room).await?,
            Load::CloseWithoutState => rooms::close_without_state(db, room).await?,
        }
        rooms::load(db, room).await.map(Some)
    });
    for_an_operator.await
}

fn loaded<G: Game>(
    room: &mut Parts<G>,
    saved: &SavedRoom,
    kit: Fetched<G::Kit>,
    why: Load,
) -> Next<G> {
    let Parts { guests, health, residence, .. } = room;
    (guests.seq, residence.epoch) = (saved.seq as u64, saved.epoch);
    if saved.closed_without_state || matches!(why, Load::CloseWithoutState) {
        health.answer_operators(&Ok(()));
        guests.seq += 1;
        let seed = seed_of(saved)?.to_hex();
        let last_event = match G::closed_without_state(seed.clone()) {
            Some(event) => guests.announce(&event),
            None => guests.announce(&RoomEvent::GameClosed { seed }),
        };
        return Ok(Phase::Stalled(Stall::Closed(last_event)));
    }
    if saved.quarantined {
        health.set(Health::Quarantined, guests);
        return Ok(Phase::Stalled(Stall::Quarantined));
    }
    let live = Live::<G>::load(saved, kit, &room.services.kits)?;
    if !live.table.game.admits_spectators() {
        room.guests.dismiss_spectators(&RoomReason::NoSpectators.into());
    }
    snapshots::resume(room, &live);
    room.health.confirm_restart();
    // If news was the cause, the room must meet it again before it sleeps and forgets its faults.
    if room.health.has_faulted() {
        room.inbox.push_back(Request::ReadNews);
    }
    match why {
        Load::NewKit => list_again(room, live),
        _ => Ok(Phase::Ready(live)),
    }
}

/// The step that changed the kit had only the old one to name. Should this fail, the next step does it.
fn list_again<G: Game>(room: &Parts<G>, live: Box<Live<G>>) -> Next<G> {
    let (store, number, epoch) = (room.services.store.clone(), room.key.number, live.epoch);
    let listing = to_json(&listing_of(&live.table, &live.seating))?;
    let rewrite = async move |db: &mut _| listings::rewrite(db, number, epoch, &listing).await;
    Ok(Phase::after(async move { store.write(rewrite).await }, |_, _| Ok(Phase::Ready(live))))
}

pub(super) fn give_up_without_kit<G: Game>(room: &mut Parts<G>) -> Phase<G> {
    room.health.answer_operators(&Ok(()));
    for seat in room.guests.connected().iter() {
        room.guests.dismiss(seat, StoreReason::KitGone.into());
    }
    Phase::Stalled(Stall::KitGone)
}

/// Runs outside the panic guard, so it calls nothing of the game's.
pub(super) fn recover_from<G: Game>(room: &mut Parts<G>, Fault(fault): Fault) -> Phase<G> {
    tracing::error!(room_id = &*room.key.id, fault, "a room faulted");
    METRICS.restarts_by_fault.inc();
    room.guests.answer(Err(OutageReason::FaultedOnThis.into()));
    if room.health.is_to_close() {
        return load(room, Load::CloseWithoutState);
    }
    room.health.answer_operators(&Err(OutageReason::RoomFaulted { fault: fault.clone() }.into()));

    let delay = room.health.count_fault();
    let (store, number) = (room.services.store.clone(), room.key.number);
    let noted = async move {
        let quarantined = delay.is_none();
        store
            .write(async move |db| rooms::note_restart(db, number, Some(fault), quarantined).await)
            .await
    };
    // Should the note fail, the log still has the fault, and the room does the same.
    Phase::after(noted, move |room, _| {
        let status = if delay.is_some() { Health::Paused } else { Health::Quarantined };
        room.health.set(status, &mut room.guests);
        let rest = delay.map(|delay| Stall::Load(Instant::now() + delay));
        Ok(Phase::Stalled(rest.unwrap_or(Stall::Quarantined)))
    })
}
