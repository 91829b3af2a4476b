//! How much the database and Redis hold.

use std::time::Duration;

use anyhow::Context;
use diesel::dsl::sql;
use diesel::sql_types::BigInt;
use diesel_async::SimpleAsyncConnection;

use crate::rules::GameType;
use crate::store::running::RunQueryDsl;
use crate::store::{Connection, Database, Store, compacting, now_ms};

/// With no store, the database is out of reach.
pub struct Scales(Option<Store>);

impl Scales {
    pub async fn new(database: Option<&Database>) -> anyhow::Result<Self> {
        let Some(database) = database else { return Ok(Self(None)) };
        Ok(Self(Some(Store::open(database).await.context("cannot read the database's size")?)))
    }

    /// Tables and indexes, without the write-ahead log or SQLite's free pages.
    pub async fn bytes(&self) -> anyhow::Result<Option<i64>> {
        let Some(store) = &self.0 else { return Ok(None) };
        let select = |query| diesel::select(sql::<BigInt>(query));
        let pages = "(page_count - freelist_count) * page_size
            FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
        let size = store.read(async |connection| match connection {
            Connection::Sqlite(db) => select(pages).get_result(db).await,
            Connection::Postgres(db) => {
                select("pg_database_size(current_database())").get_result(db).await
            }
        });
        size.await.map(Some).context("cannot read the database's size")
    }

    /// Archives the finished games now, as a server would later, and gives how many it took.
    pub async fn archive(&self, game_type: GameType) -> anyhow::Result<usize> {
        let store = self.0.as_ref().context("--archive needs a server that this has started")?;
        let games = compacting::sweep(store, now_ms() as i64, &[game_type], Duration::ZERO).await?;
        // The space would be used again, but PostgreSQL does not say how much of it there is.
        let give_back = store.read(async |connection| match connection {
            Connection::Sqlite(_) => Ok(()),
            Connection::Postgres(db) => db.batch_execute("VACUUM FULL steps, plays").await,
        });
        Ok(give_back.await.map(|()| games)?)
    }
}

pub async fn redis_keys(url: &str) -> anyhow::Result<u64> {
    let count = async {
        let mut redis = redis::Client::open(url)?.get_multiplexed_async_connection().await?;
        redis::cmd("DBSIZE").query_async(&mut redis).await
    };
    count.await.context("cannot use --redis")
}
