//! Moving a finished game's plays and steps from their rows into an archive.

use diesel::dsl::{exists, select};
use diesel::prelude::*;
use diesel_async::RunQueryDsl;

use super::archives::{self, Archive};
use super::schema::{self, plays, steps};
use super::{Connection, history, rooms};

/// These stay as rows, so that a last command is known if it comes again, and so that the room can
/// take more steps.
const NEWEST_STEPS_KEPT: usize = 8;

/// It does nothing to a room that has an archive, or whose steps are pruned.
pub async fn compact(connection: &mut Connection, room: i64) -> QueryResult<()> {
    rooms::lock(connection, room).await?;
    let has_archive = select(exists(schema::archives::table.find(room)));
    let mut old = history::step_rows(connection, room, i64::MAX).await?;
    if old.len() <= NEWEST_STEPS_KEPT || has_archive.get_result(connection).await? {
        return Ok(());
    }
    let kept = old.split_off(old.len() - NEWEST_STEPS_KEPT);
    let (ids, entries): (Vec<_>, Vec<_>) = old.into_iter().map(|it| (it.id, it.entry)).unzip();
    let packed = history::packed_plays(connection, room, 0..=i32::MAX).await?;
    archives::insert(connection, room, &Archive::compress(&entries, packed)).await?;

    let oldest_kept = diesel::update(steps::table.find(kept[0].id));
    oldest_kept.set(steps::previous.eq(None::<i64>)).execute(connection).await?;
    // A statement takes only so many parameters.
    for ids in ids.chunks(1000) {
        diesel::delete(steps::table.filter(steps::id.eq_any(ids))).execute(connection).await?;
    }
    diesel::delete(plays::table.filter(plays::room.eq(room))).execute(connection).await.map(drop)
}
