//! Runs diesel's queries with their types erased. diesel-async's own `RunQueryDsl` compiles both
//! databases' connection code anew for each query, which makes a long build.

use diesel::QueryResult;
use diesel::backend::Backend;
use diesel::deserialize::FromSqlRow;
use diesel::dsl::Limit;
use diesel::query_builder::{AsQuery, AstPass, Query, QueryFragment, QueryId};
use diesel::query_dsl::methods::LimitDsl;
use diesel::query_dsl::{CompatibleType, RunQueryDslSupport};
use diesel::result::Error;
use diesel::sql_types::Untyped;
use diesel_async::AsyncConnectionCore;
use futures_util::TryStreamExt;

/// It has the name of the trait in `diesel::prelude`, so that importing it hides that one.
pub trait RunQueryDsl<C: AsyncConnectionCore>: Sized {
    fn execute<'a>(self, db: &'a mut C) -> C::ExecuteFuture<'a, 'a>
    where
        Self: QueryFragment<C::Backend> + 'a,
    {
        db.execute_returning_count(Erased(Box::new(self)))
    }

    fn load<'a, T>(self, db: &'a mut C) -> impl Future<Output = QueryResult<Vec<T>>>
    where
        Self: Gives<'a, T, C::Backend>,
    {
        all::<T, Self::Columns, C>(db, self.erased())
    }

    fn get_result<'a, T>(self, db: &'a mut C) -> impl Future<Output = QueryResult<T>>
    where
        Self: Gives<'a, T, C::Backend>,
    {
        one::<T, Self::Columns, C>(db, self.erased())
    }

    fn first<'a, T>(self, db: &'a mut C) -> impl Future<Output = QueryResult<T>>
    where
        Self: LimitDsl<Output: Gives<'a, T, C::Backend>>,
    {
        one::<T, <Limit<Self> as Gives<T, _>>::Columns, C>(db, self.limit(1).erased())
    }
}

impl<Q: RunQueryDslSupport, C: AsyncConnectionCore> RunQueryDsl<C> for Q {}

/// A query whose rows can be read as `T`.
pub trait Gives<'a, T, DB: Backend> {
    type Columns: ReadAs<T, DB>;

    fn erased(self) -> Erased<'a, DB>;
}

impl<'a, Q, T, DB: Backend> Gives<'a, T, DB> for Q
where
    Q: AsQuery<Query: QueryFragment<DB> + 'a>,
    Q::SqlType: CompatibleType<T, DB, SqlType: ReadAs<T, DB>>,
{
    type Columns = <Q::SqlType as CompatibleType<T, DB>>::SqlType;

    fn erased(self) -> Erased<'a, DB> {
        Erased(Box::new(self.as_query()))
    }
}

pub trait ReadAs<T, DB: Backend> {
    fn read<'a>(row: &impl diesel::row::Row<'a, DB>) -> QueryResult<T>;
}

impl<Columns, T: FromSqlRow<Columns, DB>, DB: Backend> ReadAs<T, DB> for Columns {
    fn read<'a>(row: &impl diesel::row::Row<'a, DB>) -> QueryResult<T> {
        T::build_from_row(row).map_err(Error::DeserializationError)
    }
}

async fn all<'a, T, Columns: ReadAs<T, C::Backend>, C: AsyncConnectionCore>(
    db: &'a mut C,
    query: Erased<'a, C::Backend>,
) -> QueryResult<Vec<T>> {
    let mut values = Vec::new();
    for row in rows(db, query).await? {
        values.push(Columns::read(&row)?);
    }
    Ok(values)
}

async fn one<'a, T, Columns: ReadAs<T, C::Backend>, C: AsyncConnectionCore>(
    db: &'a mut C,
    query: Erased<'a, C::Backend>,
) -> QueryResult<T> {
    Columns::read(rows(db, query).await?.as_slice().first().ok_or(Error::NotFound)?)
}

async fn rows<'a, C: AsyncConnectionCore>(
    db: &'a mut C,
    query: Erased<'a, C::Backend>,
) -> QueryResult<Vec<C::Row<'a, 'a>>> {
    AsyncConnectionCore::load(db, query).await?.try_collect().await
}

pub struct Erased<'a, DB>(Box<dyn QueryFragment<DB> + 'a>);

impl<DB: Backend> QueryFragment<DB> for Erased<'_, DB> {
    fn walk_ast<'b>(&'b self, pass: AstPass<'_, 'b, DB>) -> QueryResult<()> {
        self.0.walk_ast(pass)
    }

    fn is_safe_to_cache_prepared(&self, backend: &DB) -> QueryResult<bool> {
        // The box has this method too, and would not ask a `Prepared` query.
        (*self.0).is_safe_to_cache_prepared(backend)
    }
}

/// Once prepared, it is known by its text.
impl<DB> QueryId for Erased<'_, DB> {
    type QueryId = ();
    const HAS_STATIC_QUERY_ID: bool = false;
}

impl<DB> Query for Erased<'_, DB> {
    type SqlType = Untyped;
}

#[cfg(test)]
mod tests {
    use diesel::sqlite::Sqlite;

    use super::*;
    use crate::store::prepared::Prepare;

    #[test]
    fn a_query_is_kept_prepared_just_as_it_would_be_with_its_type() {
        let is_kept = |query| Erased::<Sqlite>(query).is_safe_to_cache_prepared(&Sqlite).unwrap();
        assert!(!is_kept(Box::new(diesel::sql_query("SELECT 1"))));
        assert!(is_kept(Box::new(diesel::sql_query("SELECT 1").prepared())));
    }
}
