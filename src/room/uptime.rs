//! When the service was down, so that no game charges that time to a player.
//!
//! Every node notes in the database that it is up. A gap between the notes is an outage, whether
//! of the servers or of the database.

use std::sync::{Arc, PoisonError, RwLock};
use std::time::Duration;

use crate::rules::Outages;
use crate::store::{Store, StoreError, now_ms, uptime};
use crate::tasks;

const BETWEEN_NOTES: Duration = Duration::from_secs(10);
const AFTER_A_FAILURE: Duration = Duration::from_secs(1);
/// A note that is later than this, and every start, ends an outage.
const LONGEST_GAP_MS: u64 = 2 * BETWEEN_NOTES.as_millis() as u64;

#[derive(Clone)]
pub struct Uptime(Arc<RwLock<Noted>>);

struct Noted {
    at_ms: u64,
    outages: Outages,
}

impl Uptime {
    /// Makes the first note, and goes on making them.
    pub async fn start(store: Store) -> Result<Self, StoreError> {
        let uptime = Self(Arc::new(RwLock::new(note(&store, 0).await?)));
        tasks::spawn(uptime.clone().keep_noting(store));
        Ok(uptime)
    }

    async fn keep_noting(self, store: Store) {
        let mut rest = BETWEEN_NOTES;
        loop {
            tokio::time::sleep(rest).await;
            rest = match note(&store, LONGEST_GAP_MS).await {
                Ok(noted) => {
                    *self.0.write().unwrap_or_else(PoisonError::into_inner) = noted;
                    BETWEEN_NOTES
                }
                Err(_) => AFTER_A_FAILURE,
            };
        }
    }

    /// With one that has ended too lately to have been noted.
    pub(super) fn outages(&self, now_ms: u64) -> Outages {
        let Noted { at_ms, outages } = &*self.0.read().unwrap_or_else(PoisonError::into_inner);
        if now_ms > at_ms + LONGEST_GAP_MS { outages.and(*at_ms..now_ms) } else { outages.clone() }
    }
}

async fn note(store: &Store, longest_gap_ms: u64) -> Result<Noted, StoreError> {
    let at_ms = now_ms();
    let gaps = store.write(async move |db| uptime::note(db, at_ms, longest_gap_ms).await).await?;
    Ok(Noted { at_ms, outages: Outages::new(gaps) })
}
