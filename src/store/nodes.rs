//! The servers that use this database.

use diesel::prelude::*;
use diesel_async::RunQueryDsl;

use super::schema::nodes;
use super::{Connection, now_ms};

/// A real write, so that its commit shows that games can be saved.
pub async fn check_in(connection: &mut Connection, name: &str) -> QueryResult<()> {
    let seen = nodes::seen_at_ms.eq(now_ms() as i64);
    diesel::insert_into(nodes::table)
        .values((nodes::name.eq(name), seen))
        .on_conflict(nodes::name)
        .do_update()
        .set(seen)
        .execute(connection)
        .await?;
    Ok(())
}
