//! Statements that a connection prepares once. diesel prepares an update, an upsert or raw SQL anew
//! each time, which costs SQLite more than running it, and PostgreSQL a round trip.

use diesel::QueryResult;
use diesel::backend::Backend;
use diesel::query_builder::{AstPass, Query, QueryFragment, QueryId};
use diesel::query_dsl::RunQueryDslSupport;

pub(super) struct Prepared<Q>(Q);

pub(super) trait Prepare: Sized {
    /// Each text that the query can have is kept for good, so it must hold no list of values.
    fn prepared(self) -> Prepared<Self> {
        Prepared(self)
    }
}

impl<Q: RunQueryDslSupport> Prepare for Q {}

impl<Q: QueryFragment<DB>, DB: Backend> QueryFragment<DB> for Prepared<Q> {
    fn walk_ast<'b>(&'b self, pass: AstPass<'_, 'b, DB>) -> QueryResult<()> {
        self.0.walk_ast(pass)
    }

    fn is_safe_to_cache_prepared(&self, _: &DB) -> QueryResult<bool> {
        Ok(true)
    }
}

/// It is known by its text.
impl<Q> QueryId for Prepared<Q> {
    type QueryId = ();
    const HAS_STATIC_QUERY_ID: bool = false;
}

impl<Q: Query> Query for Prepared<Q> {
    type SqlType = Q::SqlType;
}

impl<Q> RunQueryDslSupport for Prepared<Q> {}
