//! Doing rooms' errands. One node does each at a time, and another takes over if that one is lost.

use std::time::Duration;

use super::parents::Setback;
use super::rooms::Rooms;
use crate::rules::Refusal;
use crate::store::errands::{self, Lane};
use crate::store::now_ms;

/// After a failure. It doubles with each.
const FIRST_WAIT: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_mins(10);

/// Until the lane is empty, or its first errand must wait or is another node's.
pub(super) async fn work_through(rooms: &Rooms, lane: &Lane) -> Result<(), Refusal> {
    let (host, store, room) = (&rooms.locator.host, rooms.store(), lane.room);
    let Some(services) = rooms.services_of(&lane.game_type) else { return Ok(()) };
    loop {
        let first = store.read(async |db| errands::first(db, lane).await).await?;
        let Some(errand) = first.filter(|errand| errand.due_ms <= now_ms() as i64) else {
            return Ok(());
        };
        let (id, failures, node) = (errand.id, errand.failures, host.lease_state().node);
        if host.is_shared()
            && !store.write(async move |db| errands::claim(db, id, failures, &node).await).await?
        {
            return Ok(());
        }
        match services.run_errand(rooms, lane, &errand).await {
            Ok(answer) => {
                store.write(async move |db| errands::finish(db, id, room, answer).await).await?;
                host.follow_up().notify_one();
            }
            Err(Setback { cause, wait }) => {
                tracing::warn!(room_id = lane.room_id, cause, "an errand will be tried again");
                let wait = wait.unwrap_or(LONGEST_WAIT.min(FIRST_WAIT * (1 << failures.min(10))));
                let until_ms = now_ms() + wait.as_millis() as u64;
                store.write(async move |db| errands::put_off(db, id, until_ms).await).await?;
            }
        }
    }
}
