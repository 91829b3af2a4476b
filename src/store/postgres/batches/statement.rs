//! A statement whose arguments are arrays: one for each column, with an element for each write.

use std::collections::HashSet;

use diesel::pg::Pg;
use diesel::query_builder::{BoxedSqlQuery, SqlQuery};
use diesel::serialize::ToSql;
use diesel::sql_types::{Array, BigInt, HasSqlType};
use diesel::{QueryResult, QueryableByName};
use diesel_async::{AsyncPgConnection, RunQueryDsl};

use crate::store::postgres::session::FOR_A_TRANSACTION;
use crate::store::prepared::Prepare;

pub(super) struct Statement<'a>(BoxedSqlQuery<'a, Pg, SqlQuery>);

#[derive(QueryableByName)]
struct RoomRow {
    #[diesel(sql_type = BigInt)]
    room: i64,
}

impl<'a> Statement<'a> {
    /// `rest` follows `WITH settings AS (…),` and must read `settings`, or they would not be made.
    pub fn writing(rest: &str) -> Self {
        Self::reading(format!("WITH settings AS MATERIALIZED ({}),\n{rest}", *FOR_A_TRANSACTION))
    }

    pub fn reading(sql: String) -> Self {
        Self(diesel::sql_query(sql).into_boxed())
    }

    /// Binds the next argument.
    pub fn column<SqlType, Row, Value>(
        self,
        rows: &'a [Row],
        value: impl Fn(&'a Row) -> Value,
    ) -> Self
    where
        SqlType: Send + 'static,
        Pg: HasSqlType<Array<SqlType>>,
        Vec<Value>: ToSql<Array<SqlType>, Pg> + Send + 'a,
    {
        Self(self.0.bind::<Array<SqlType>, _>(Vec::from_iter(rows.iter().map(value))))
    }

    pub async fn load<Row>(self, mut db: &AsyncPgConnection) -> QueryResult<Vec<Row>>
    where
        Row: QueryableByName<Pg> + Send + 'static,
    {
        self.0.prepared().load(&mut db).await
    }

    /// For one that gives the rooms that it has written.
    pub async fn rooms(self, db: &mut AsyncPgConnection) -> QueryResult<HashSet<i64>> {
        Ok(self.load::<RoomRow>(db).await?.into_iter().map(|row| row.room).collect())
    }
}
