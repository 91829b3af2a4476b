//! How much the database and Redis hold.

use anyhow::Context;
use diesel::dsl::sql;
use diesel::sql_types::BigInt;
use diesel_async::RunQueryDsl;

use crate::store::{Connection, Database, Store};

/// With no store, the database is out of reach.
pub struct Scales(Option<Store>);

impl Scales {
    pub async fn new(database: Option<&Database>) -> anyhow::Result<Self> {
        let Some(database) = database else { return Ok(Self(None)) };
        Ok(Self(Some(Store::open(database).await.context("cannot read the database's size")?)))
    }

    /// Tables and indexes, without the write-ahead log.
    pub async fn bytes(&self) -> anyhow::Result<Option<i64>> {
        let Some(store) = &self.0 else { return Ok(None) };
        let select = |query| diesel::select(sql::<BigInt>(query));
        let pages = "page_count * page_size FROM pragma_page_count, pragma_page_size";
        let size = store.read(async |connection| match connection {
            Connection::Sqlite(db) => select(pages).get_result(db).await,
            Connection::Postgres(db) => {
                select("pg_database_size(current_database())").get_result(db).await
            }
        });
        size.await.map(Some).context("cannot read the database's size")
    }
}

pub async fn redis_keys(url: &str) -> anyhow::Result<u64> {
    let count = async {
        let mut redis = redis::Client::open(url)?.get_multiplexed_async_connection().await?;
        redis::cmd("DBSIZE").query_async(&mut redis).await
    };
    count.await.context("cannot use --redis")
}
