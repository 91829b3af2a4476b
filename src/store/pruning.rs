//! Deleting the steps of games that finished long ago, and all of a game that its owner deletes.

use std::time::Duration;

use diesel::prelude::*;
use diesel::sql_types::{BigInt, Nullable, Text};

use super::running::RunQueryDsl;
use super::schema::{self, archives, listings, plays, room_heads as heads, room_players, steps};
use super::{Connection, Store, StoreError, chat, now_ms, rooms};
use crate::rules::{GameType, Listing};

/// One write deletes this many at most, so that live games' steps get their turn.
pub(super) const STEPS_AT_ONCE: i64 = 500;

/// `$2` is the games that this server hosts, each between spaces.
const DUE: &str = "SELECT number FROM rooms
    WHERE finished_at_ms IS NOT NULL AND NOT pruned AND finished_at_ms <= $1
        AND replace($2, ' ' || game_type || ' ', '') <> $2
    ORDER BY finished_at_ms LIMIT 100";

const NEWEST_STEPS: &str = "
    WITH RECURSIVE chain AS (
        SELECT id, previous, 1 AS depth
        FROM room_heads JOIN steps ON steps.id = last_step WHERE room_heads.room = $1
        UNION ALL
        SELECT steps.id, steps.previous, depth + 1
        FROM chain JOIN steps ON steps.id = chain.previous WHERE depth < $2
    )
    SELECT id, previous FROM chain ORDER BY depth";

#[derive(QueryableByName)]
struct DueRoom {
    #[diesel(sql_type = BigInt)]
    number: i64,
}

#[derive(QueryableByName)]
struct Link {
    #[diesel(sql_type = BigInt)]
    id: i64,
    #[diesel(sql_type = Nullable<BigInt>)]
    previous: Option<i64>,
}

pub async fn prune_for_ever(
    store: Store,
    keep: Duration,
    interval: Duration,
    hosted: Vec<GameType>,
) {
    loop {
        match prune(&store, now_ms() as i64 - keep.as_millis() as i64, &hosted).await {
            Ok(0) => {}
            Ok(games) => tracing::info!(games, "pruned the steps of old games"),
            Err(error) => tracing::warn!(%error, "could not prune the steps of old games"),
        }
        tokio::time::sleep(interval).await;
    }
}

/// Gives the number of games pruned. It may stop anywhere, and several nodes may run it at once.
pub(super) async fn prune(
    store: &Store,
    finished_by_ms: i64,
    hosted: &[GameType],
) -> Result<usize, StoreError> {
    let (mut games, hosted) = (0, format!(" {} ", hosted.join(" ")));
    loop {
        let due = diesel::sql_query(DUE).bind::<BigInt, _>(finished_by_ms).bind::<Text, _>(&hosted);
        let due: Vec<DueRoom> = store.read(async |db| due.load(db).await).await?;
        if due.is_empty() {
            return Ok(games);
        }
        for DueRoom { number } in due {
            while store.write(async move |db| delete_newest(db, number).await).await? {}
            games += 1;
        }
    }
}

/// Of a finished room, with every name in it. It then answers as one whose kit is gone. This may
/// stop anywhere, and be done again.
pub async fn erase(store: &Store, room: i64) -> Result<(), StoreError> {
    let some_of_it = async move |db: &mut Connection| {
        if delete_newest(db, room).await? {
            return Ok(true);
        }
        diesel::delete(plays::table.filter(plays::room.eq(room))).execute(db).await?;
        diesel::delete(archives::table.find(room)).execute(db).await?;
        diesel::delete(room_players::table.filter(room_players::room.eq(room))).execute(db).await?;
        diesel::update(heads::table.find(room)).set(heads::state.eq(&[][..])).execute(db).await?;
        chat::delete(db, room).await?;
        let blank = serde_json::to_string(&Listing::default()).expect("a listing is plain data");
        let unlisted = listings::billing.eq(blank);
        diesel::update(listings::table.find(room)).set(unlisted).execute(db).await?;
        let nothing = (
            schema::rooms::kit_hash.eq(None::<String>),
            schema::rooms::result.eq(None::<String>),
            schema::rooms::options.eq("null"),
            schema::rooms::seating.eq("{}"),
        );
        diesel::update(schema::rooms::table.find(room))
            .set(nothing)
            .execute(db)
            .await
            .map(|_| false)
    };
    while store.write(some_of_it).await? {}
    Ok(())
}

/// Whether any are left. They go newest first, since a room's head is the only way to find them.
async fn delete_newest(connection: &mut Connection, room: i64) -> QueryResult<bool> {
    rooms::lock(connection, room).await?;
    let newest = diesel::sql_query(NEWEST_STEPS).bind::<BigInt, _>(room);
    let chain: Vec<Link> = newest.bind::<BigInt, _>(STEPS_AT_ONCE).load(connection).await?;
    let ids = Vec::from_iter(chain.iter().map(|link| link.id));
    diesel::delete(steps::table.filter(steps::id.eq_any(ids))).execute(connection).await?;
    let rest = chain.last().and_then(|link| link.previous);
    diesel::update(heads::table.find(room))
        .set(heads::last_step.eq(rest))
        .execute(connection)
        .await?;
    if rest.is_none() {
        let archive = diesel::update(archives::table.find(room));
        archive.set(archives::steps.eq(None::<Vec<u8>>)).execute(connection).await?;
        let done = diesel::sql_query("UPDATE rooms SET pruned = TRUE WHERE number = $1");
        done.bind::<BigInt, _>(room).execute(connection).await?;
    }
    Ok(rest.is_some())
}
