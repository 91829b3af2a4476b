//! The servers that use this database.

use diesel::prelude::*;
use diesel_async::RunQueryDsl;

use super::Connection;
use super::connection::on_either;
use super::schema::{clock_ms, nodes};

/// A real write, so that its commit shows that games can be saved.
pub async fn check_in(connection: &mut Connection, name: &str) -> QueryResult<()> {
    let seen = || nodes::lease_until_ms.eq(clock_ms());
    let row = (nodes::name.eq(name), nodes::incarnation.eq(""), seen());
    let upsert = diesel::insert_into(nodes::table)
        .values(row)
        .on_conflict(nodes::name)
        .do_update()
        .set(seen());
    on_either!(connection, |db| upsert.execute(db).await).map(drop)
}
