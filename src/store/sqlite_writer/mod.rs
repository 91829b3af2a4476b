//! How the persistence actor commits to SQLite: a whole batch in one transaction.
//!
//! Steps, which are most writes, go first and all together. Every other write has a
//! savepoint, so that one that fails takes no other with it. A savepoint copies each page that is
//! changed under it, which would double the cost of a step.

mod plain_steps;

use std::sync::Arc;
use std::time::Instant;

use diesel::QueryResult;
use diesel_async::SimpleAsyncConnection;

use super::connection::Connection;
use super::error::StoreError;
use super::steps::{self, Appended, NewStep};
use super::write::{Answer, Write, guarded};
use crate::metrics::METRICS;

/// What became of a write in a transaction that has yet to commit.
enum Outcome {
    /// It is a usual step, and went with the others.
    Appended,
    Ran(Answer<()>),
}

pub(super) async fn commit(sqlite: &mut Connection, mut batch: Vec<Write>) {
    match transact(sqlite, &mut batch).await {
        Ok(outcomes) => {
            for (write, outcome) in batch.into_iter().zip(outcomes) {
                match outcome {
                    Outcome::Appended => write.answer_with::<Arc<NewStep>>(Appended::Yes),
                    Outcome::Ran(outcome) => write.answer(outcome),
                }
            }
        }
        Err(error) => {
            roll_back(sqlite).await;
            let error = StoreError::unavailable(error);
            batch.into_iter().for_each(|write| write.answer(Err(error.clone())));
        }
    }
}

async fn transact(sqlite: &mut Connection, batch: &mut [Write]) -> QueryResult<Vec<Outcome>> {
    let began = Instant::now();
    sqlite.batch_execute("BEGIN IMMEDIATE").await?;
    let are_appended = append_steps(sqlite, batch).await.is_ok();
    if !are_appended {
        // Taken singly, each will show whether it is bad, fenced or stored already.
        roll_back(sqlite).await;
        sqlite.batch_execute("BEGIN IMMEDIATE").await?;
    }
    let mut outcomes = Vec::with_capacity(batch.len());
    for write in batch {
        outcomes.push(match write.step().filter(|_| are_appended) {
            Some(step) if step.is_usual() => Outcome::Appended,
            Some(_) => Outcome::Ran(Ok(())),
            None => Outcome::Ran(under_a_savepoint(sqlite, write).await?),
        });
    }
    sqlite.batch_execute("COMMIT").await?;
    METRICS.committed(outcomes.len(), began.elapsed());
    Ok(outcomes)
}

async fn append_steps(sqlite: &mut Connection, batch: &mut [Write]) -> Answer<()> {
    let usual_steps = || batch.iter().filter_map(Write::step).filter(|step| step.is_usual());
    plain_steps::append(sqlite, usual_steps().cloned().collect()).await?;
    for step in usual_steps().filter(|step| !step.is_plain()) {
        guarded(steps::store_the_rest(sqlite, step)).await?;
    }
    for write in batch.iter_mut().filter(|write| write.step().is_some_and(|step| !step.is_usual()))
    {
        write.run(sqlite).await?;
    }
    Ok(())
}

async fn under_a_savepoint(sqlite: &mut Connection, write: &mut Write) -> QueryResult<Answer<()>> {
    sqlite.batch_execute("SAVEPOINT write").await?;
    let outcome = write.run(sqlite).await;
    let end = if outcome.is_ok() { "RELEASE write" } else { "ROLLBACK TO write; RELEASE write" };
    sqlite.batch_execute(end).await.map(|()| outcome)
}

/// This fails if SQLite has rolled back already, as it may on a full disk.
async fn roll_back(sqlite: &mut Connection) {
    sqlite.batch_execute("ROLLBACK").await.ok();
}
