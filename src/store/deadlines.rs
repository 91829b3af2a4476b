//! When rooms must be woken, by the calendar.

use diesel::prelude::*;

use super::Connection;
use super::connection::on_either;
use super::prepared::Prepare;
use super::running::RunQueryDsl;
use super::schema::{deadlines, rooms};
use crate::rules::GameType;

/// Sets a room's deadline, or takes it away.
pub(super) async fn set(
    connection: &mut Connection,
    room: i64,
    due_ms: Option<u64>,
    set_at_ms: i64,
) -> QueryResult<()> {
    let Some(due_ms) = due_ms else {
        return diesel::delete(deadlines::table.find(room)).execute(connection).await.map(drop);
    };
    let due_ms = i64::try_from(due_ms).unwrap_or(i64::MAX);
    let due = (deadlines::due_ms.eq(due_ms), deadlines::set_at_ms.eq(set_at_ms));
    let upsert = diesel::insert_into(deadlines::table)
        .values((deadlines::room.eq(room), due))
        .on_conflict(deadlines::room)
        .do_update()
        .set(due);
    on_either!(connection, |db| upsert.prepared().execute(db).await).map(drop)
}

/// The rooms that are due by then, the earliest first: each id, its deadline, and when that was set.
pub async fn due_by(
    connection: &mut Connection,
    by_ms: u64,
    hosted: &[GameType],
) -> QueryResult<Vec<(String, i64, i64)>> {
    deadlines::table
        .inner_join(rooms::table.on(rooms::number.eq(deadlines::room)))
        .filter(deadlines::due_ms.le(by_ms as i64))
        .filter(rooms::game_type.eq_any(hosted).and(rooms::quarantined.eq(false)))
        .order(deadlines::due_ms)
        .select((rooms::id, deadlines::due_ms, deadlines::set_at_ms))
        .load(connection)
        .await
}
