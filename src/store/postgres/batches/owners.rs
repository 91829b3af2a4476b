//! Many rooms that a node takes over, or gives up.

use std::collections::HashMap;

use diesel::sql_types::{BigInt, Integer, Nullable, Text};
use diesel::{QueryResult, QueryableByName};
use diesel_async::AsyncPgConnection;
use futures_util::future::try_join;

use super::Batched;
use super::statement::Statement;
use crate::store::rooms::{LOAD_ROOM, REMEMBERED_STEPS, SavedRoom};
use crate::store::routines::{Claim, Release};

/// Gives each room that it could lock, with its new epoch if it was free to take.
const CLAIM: &str = "
    held AS MATERIALIZED (
        SELECT room, node, format <= newest_format
            AND node IN (SELECT incarnation FROM nodes)
            AND (owner IS NULL OR owner = node OR owner NOT IN (SELECT incarnation FROM nodes)) AS is_free
        FROM unnest($1, $2, $3) AS wanted (room, node, newest_format) JOIN room_heads AS head USING (room)
        WHERE EXISTS (SELECT FROM settings)
        FOR NO KEY UPDATE OF head SKIP LOCKED
    ), claimed AS (
        UPDATE room_heads AS head SET epoch = epoch + 1, owner = node
        FROM held WHERE head.room = held.room AND is_free
        RETURNING head.room, epoch
    )
    SELECT room, epoch FROM held LEFT JOIN claimed USING (room)";

const RELEASE: &str = "
    held AS MATERIALIZED (
        SELECT room, owner = node AND epoch <= last_epoch AS is_own
        FROM unnest($1, $2, $3) AS wanted (room, node, last_epoch) JOIN room_heads AS head USING (room)
        WHERE EXISTS (SELECT FROM settings)
        FOR NO KEY UPDATE OF head SKIP LOCKED
    ), released AS (
        UPDATE room_heads AS head SET owner = NULL FROM held WHERE head.room = held.room AND is_own
    )
    SELECT room FROM held";

#[derive(QueryableByName)]
struct Verdict {
    #[diesel(sql_type = BigInt)]
    room: i64,
    #[diesel(sql_type = Nullable<BigInt>)]
    epoch: Option<i64>,
}

#[derive(QueryableByName)]
struct Loaded {
    #[diesel(sql_type = BigInt)]
    room: i64,
    #[diesel(embed)]
    saved: SavedRoom,
}

impl Batched for Claim {
    const MOST_AT_ONCE: usize = 128;

    fn room(&self) -> Option<i64> {
        Some(self.room)
    }

    /// The rooms are read by a second statement, since the first would not see all of a step that
    /// committed while it ran. Both are sent at once.
    async fn commit(
        db: &mut AsyncPgConnection,
        batch: &[&Self],
    ) -> QueryResult<Vec<Option<Option<SavedRoom>>>> {
        let claim = Statement::writing(CLAIM)
            .column::<BigInt, _, _>(batch, |it| it.room)
            .column::<Text, _, _>(batch, |it| it.node.as_str())
            .column::<Integer, _, _>(batch, |it| it.newest_format);
        let (verdicts, mut loaded) = try_join(claim.load::<Verdict>(db), load(db, batch)).await?;
        let epochs = HashMap::<_, _>::from_iter(verdicts.iter().map(|it| (it.room, it.epoch)));
        let outcome = |claim: &&Self| match *epochs.get(&claim.room)? {
            None => Some(None),
            // With another epoch, it was read too soon, or has been claimed again already.
            Some(epoch) => {
                loaded.remove(&claim.room).filter(|saved| saved.epoch == epoch).map(Some)
            }
        };
        Ok(batch.iter().map(outcome).collect())
    }
}

async fn load(db: &AsyncPgConnection, claims: &[&Claim]) -> QueryResult<HashMap<i64, SavedRoom>> {
    let each = LOAD_ROOM.replace("$1", "wanted.room").replace("$2", &REMEMBERED_STEPS.to_string());
    let all = format!("SELECT * FROM unnest($1) AS wanted (room), LATERAL (\n{each}\n) AS saved");
    let rows =
        Statement::reading(all).column::<BigInt, _, _>(claims, |it| it.room).load(db).await?;
    Ok(rows.into_iter().map(|Loaded { room, saved }| (room, saved)).collect())
}

impl Batched for Release {
    const MOST_AT_ONCE: usize = 1024;

    fn room(&self) -> Option<i64> {
        Some(self.room)
    }

    async fn commit(db: &mut AsyncPgConnection, batch: &[&Self]) -> QueryResult<Vec<Option<()>>> {
        let release = Statement::writing(RELEASE)
            .column::<BigInt, _, _>(batch, |it| it.room)
            .column::<Text, _, _>(batch, |it| it.node.as_str())
            .column::<BigInt, _, _>(batch, |it| it.epoch);
        let done = release.rooms(db).await?;
        Ok(batch.iter().map(|it| done.contains(&it.room).then_some(())).collect())
    }
}
