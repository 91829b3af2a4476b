//! Many writes of one kind in one statement: one round trip, and one flush.
//!
//! No statement here waits for a row's lock. It leaves out the writes that would have to, so it holds up
//! nobody and cannot deadlock, in whatever order its rows come.

mod owners;
mod rooms;
mod statement;
mod steps;

use diesel::QueryResult;
use diesel_async::AsyncPgConnection;

use crate::store::write::Routine;

/// Each statement is planned once, and by its indexes however small the tables are at the time.
pub(super) const PLANNING: &str =
    "SET plan_cache_mode = force_generic_plan; SET enable_seqscan = off; SET jit = off";

pub(super) trait Batched: Routine {
    /// Keeps a statement short enough not to hold up the other kinds.
    const MOST_AT_ONCE: usize;

    /// No room may be in a batch twice.
    fn room(&self) -> Option<i64>;

    /// Commits those that it can. Gives each one's output, or nothing for one that it has left out.
    async fn commit(
        db: &mut AsyncPgConnection,
        batch: &[&Self],
    ) -> QueryResult<Vec<Option<Self::Output>>>;
}
