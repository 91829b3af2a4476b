//! Deleting the kits that no room needs.
//!
//! An unfinished room needs its kit. So does a game that was played, for its record and its final
//! state, unless the kit's owner has been forgotten. A room that never began does not, though it
//! keeps a public one for a day, to tell whoever follows its link what became of it.

use std::time::{Duration, Instant};

use diesel::prelude::*;
use diesel::sql_types::{BigInt, Text};

use crate::store::prepared::Prepare;
use crate::store::running::RunQueryDsl;
use crate::store::schema::{kits, plays, rooms};
use crate::store::{Connection, Store, StoreError, now_ms};

const UNPLAYED_ROOMS_KEEP: Duration = Duration::from_hours(24);
/// How often forgotten players' kits are looked for, which is one look-up in an index.
const PROMPTLY: Duration = Duration::from_secs(1);

/// `$1` is the time before which a room that never began must have finished.
const UNNEEDED: &str = "SELECT hash FROM kits WHERE NOT EXISTS (
    SELECT 1 FROM rooms WHERE kit_hash = kits.hash AND (
        finished_at_ms IS NULL
        OR (NOT private AND (started_at_ms IS NOT NULL OR finished_at_ms > $1))
        OR (owner_id IS NOT NULL AND started_at_ms IS NOT NULL)))";

#[derive(QueryableByName)]
struct Unneeded {
    #[diesel(sql_type = Text)]
    hash: String,
}

#[derive(Clone, Copy)]
pub(in crate::store) enum Among {
    All,
    Ownerless,
}

pub async fn sweep_for_ever(store: Store, interval: Duration) {
    let mut next_full_sweep = Instant::now();
    loop {
        let among = if next_full_sweep <= Instant::now() { Among::All } else { Among::Ownerless };
        if let Among::All = among {
            next_full_sweep = Instant::now() + interval;
        }
        match (sweep(&store, among).await, among) {
            (Ok(0), _) | (Err(_), Among::Ownerless) => {}
            (Ok(kits), _) => tracing::info!(kits, "deleted kits that no game needs"),
            (Err(error), Among::All) => tracing::warn!(%error, "could not delete unneeded kits"),
        }
        tokio::time::sleep(PROMPTLY.min(interval)).await;
    }
}

/// Gives the number deleted. It may stop anywhere, and several nodes may run it at once.
pub(in crate::store) async fn sweep(store: &Store, among: Among) -> Result<usize, StoreError> {
    let query = match among {
        Among::All => UNNEEDED.into(),
        Among::Ownerless => format!("{UNNEEDED} AND owner_id IS NULL AND private = TRUE"),
    };
    let query = diesel::sql_query(query).bind::<BigInt, _>(unplayed_by_ms()).prepared();
    let found: Vec<Unneeded> = store.read(async |db| query.load(db).await).await?;
    let mut deleted = 0;
    for Unneeded { hash } in found {
        deleted += store.write(async move |db| delete_if_unneeded(db, &hash).await).await?;
    }
    Ok(deleted)
}

/// What quotes the kit goes with it. Its rooms keep their places in lists and leaderboards.
async fn delete_if_unneeded(connection: &mut Connection, hash: &str) -> QueryResult<usize> {
    let kit = kits::table.find(hash);
    // This waits for any room that is being made with it, which the next query then sees.
    if let Connection::Postgres(db) = connection {
        kit.select(kits::private).for_update().execute(db).await?;
    }
    let again = diesel::sql_query(format!("{UNNEEDED} AND hash = $2"));
    let again = again.bind::<BigInt, _>(unplayed_by_ms()).bind::<Text, _>(hash);
    if again.load::<Unneeded>(connection).await?.is_empty() {
        return Ok(0);
    }
    let its_rooms = rooms::table.filter(rooms::kit_hash.eq(hash));
    diesel::delete(plays::table.filter(plays::room.eq_any(its_rooms.select(rooms::number))))
        .execute(connection)
        .await?;
    diesel::update(its_rooms)
        .set((rooms::kit_hash.eq(None::<String>), rooms::result.eq(None::<String>)))
        .execute(connection)
        .await?;
    diesel::delete(kit).execute(connection).await
}

fn unplayed_by_ms() -> i64 {
    now_ms() as i64 - UNPLAYED_ROOMS_KEEP.as_millis() as i64
}
