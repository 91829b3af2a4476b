//! The random matches that are waiting for players, as one versioned list for each pool.

use diesel::prelude::*;

use super::Connection;
use super::connection::on_either;
use super::running::RunQueryDsl;
use super::schema::match_pools as pools;

/// The version and the list. A pool that has never been used is at version 0.
pub async fn read(connection: &mut Connection, name: &str) -> QueryResult<(i64, String)> {
    let pool = pools::table.find(name).select((pools::version, pools::open_rooms));
    Ok(pool.first(connection).await.optional()?.unwrap_or_else(|| (0, "[]".into())))
}

/// False if the pool is no longer at `version`.
pub async fn replace(
    connection: &mut Connection,
    name: &str,
    version: i64,
    open_rooms: &str,
) -> QueryResult<bool> {
    let next = (pools::version.eq(version + 1), pools::open_rooms.eq(open_rooms));
    let changed = if version == 0 {
        let insert = diesel::insert_into(pools::table).values((pools::name.eq(name), next));
        on_either!(connection, |db| insert.on_conflict_do_nothing().execute(db).await)?
    } else {
        let pool = pools::table.find(name).filter(pools::version.eq(version));
        diesel::update(pool).set(next).execute(connection).await?
    };
    Ok(changed > 0)
}
