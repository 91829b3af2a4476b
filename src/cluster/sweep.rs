//! Waking the rooms that no guest will: those that play by themselves, and those whose time is up.

use std::time::{Duration, Instant};

use futures_util::{StreamExt, stream};
use tokio::time::sleep;

use super::rooms::Rooms;
use crate::rules::Refusal;
use crate::store::{now_ms, rooms};

/// Few, so that a backlog does not crowd out live games.
const AT_ONCE: usize = 8;
const AFTER_A_FAILURE: Duration = Duration::from_secs(2);

/// Sweeps at the start, at each interval, and whenever a node comes or goes.
pub(super) async fn for_ever(rooms: Rooms, interval: Duration) {
    let mut views = rooms.locator.view.clone();
    // The first sweep expires nothing: after a long outage, players need time to come back.
    let (mut expired_by_ms, mut next) = (0, Instant::now() + interval);
    loop {
        let seen = views.borrow().clone();
        if let Err(error) = once(&rooms, expired_by_ms).await {
            tracing::debug!(%error, "could not look for rooms to wake");
            sleep(AFTER_A_FAILURE).await;
            continue;
        }
        tokio::select! {
            () = tokio::time::sleep_until(next.into()) => (expired_by_ms, next) = (now_ms(), Instant::now() + interval),
            Ok(_) = views.wait_for(|view| !view.ids().eq(seen.ids())) => {}
        }
    }
}

pub(super) async fn once(rooms: &Rooms, expired_by_ms: u64) -> Result<(), Refusal> {
    let hosted = rooms.game_types();
    let due = rooms.store().read(async |db| rooms::due(db, expired_by_ms, &hosted).await).await?;
    let wake = async |id: String| {
        if let Ok(room) = rooms.find(&id).await {
            // A room that plays by itself is due in a sweep that expires nothing, too.
            if expired_by_ms > 0 {
                room.expire_if_due();
            }
            room.inspect().await.ok();
        }
    };
    stream::iter(due).for_each_concurrent(AT_ONCE, wake).await;
    Ok(())
}
