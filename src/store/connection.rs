//! A connection to either database, and the few things that a query must say differently to each.
//!
//! SQLite has one writer. On PostgreSQL every node writes at once, so a write that reads before it
//! changes takes a lock first. Locks are taken in one order, which keeps writes from deadlocking:
//! a room's head, its kit, the rest of that room, players by id, and then what is theirs.

use diesel::QueryResult;
use diesel::sql_types::BigInt;
use diesel_async::AsyncPgConnection;

use super::running::RunQueryDsl;
use super::sqlite::AsyncSqliteConnection;

/// Never made by its `establish`, which creates a SQLite file when PostgreSQL refuses.
#[derive(diesel::MultiConnection)]
#[diesel_async]
#[expect(clippy::large_enum_variant, reason = "the derive takes no box, and there are few")]
pub enum Connection {
    Postgres(AsyncPgConnection),
    Sqlite(AsyncSqliteConnection),
}

/// Compiles a query for each database apart, as `ON CONFLICT` needs.
macro_rules! on_either {
    ($connection:expr, |$db:ident| $query:expr) => {
        match &mut *$connection {
            $crate::store::Connection::Postgres($db) => $query,
            $crate::store::Connection::Sqlite($db) => $query,
        }
    };
}

/// Runs a select, and keeps other writes off its rows until this one ends.
macro_rules! locking {
    ($select:expr, $run:ident, $connection:expr) => {
        match &mut *$connection {
            $crate::store::Connection::Postgres(db) => $select.for_no_key_update().$run(db).await,
            $crate::store::Connection::Sqlite(db) => $select.$run(db).await,
        }
    };
}

pub(crate) use {locking, on_either};

/// What has no row to lock. The numbers are those of PostgreSQL's advisory locks.
#[derive(Clone, Copy)]
#[repr(i64)]
pub enum AdvisoryLock {
    Migrations = 0x7275_6d70_7573_0001,
    /// For storing what a game needs before any room of it can be made.
    GameData,
    PublicUploads,
}

diesel::define_sql_function!(fn pg_advisory_xact_lock(key: BigInt) -> Bool);

impl AdvisoryLock {
    pub fn query(self) -> diesel::dsl::select<pg_advisory_xact_lock<i64>> {
        diesel::select(pg_advisory_xact_lock(self as i64))
    }

    /// Waits for the lock, which lasts until this write ends.
    pub async fn take(self, connection: &mut Connection) -> QueryResult<()> {
        let Connection::Postgres(db) = connection else { return Ok(()) };
        self.query().execute(db).await.map(drop)
    }
}

/// PostgreSQL's text cannot hold a NUL, so no row has one and no query may be sent one.
pub fn is_storable(text: &str) -> bool {
    !text.contains('\0')
}
