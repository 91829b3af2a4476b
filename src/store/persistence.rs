//! The persistence actor. It commits all the writes that are waiting together, so that they share
//! one flush to disk, and it never delays a write in order to gather more.

use std::time::Instant;

use actix::prelude::*;
use diesel::QueryResult;
use diesel_async::SimpleAsyncConnection;

use super::connection::Connection;
use super::error::StoreError;
use super::postgres;
use super::write::{Answer, Write};
use crate::metrics::METRICS;

#[derive(Message)]
#[rtype(result = "()")]
struct Flush;

pub(super) enum Writer {
    Sqlite(Connection),
    Postgres(postgres::Writer),
}

pub(super) struct Persistence {
    /// Away while a batch is being committed.
    writer: Option<Box<Writer>>,
    waiting: Vec<Write>,
}

impl Persistence {
    pub fn new(writer: Writer) -> Self {
        Self { writer: Some(Box::new(writer)), waiting: Vec::new() }
    }
}

impl Actor for Persistence {
    type Context = Context<Self>;
}

impl Handler<Write> for Persistence {
    type Result = ();

    fn handle(&mut self, write: Write, ctx: &mut Context<Self>) {
        if self.waiting.is_empty() {
            // A notification is handled once the mailbox is empty: that gathers the batch.
            ctx.notify(Flush);
        }
        self.waiting.push(write);
    }
}

impl Handler<Flush> for Persistence {
    type Result = ();

    fn handle(&mut self, _: Flush, ctx: &mut Context<Self>) {
        let mut writer = self.writer.take().expect("`wait` holds back the next flush");
        let batch = std::mem::take(&mut self.waiting);
        let commit = async move {
            match &mut *writer {
                Writer::Sqlite(connection) => commit(connection, batch).await,
                Writer::Postgres(writer) => writer.commit(batch).await,
            }
            writer
        };
        ctx.wait(commit.into_actor(self).map(|back, actor, _| actor.writer = Some(back)));
    }
}

async fn commit(sqlite: &mut Connection, mut batch: Vec<Write>) {
    match transact(sqlite, &mut batch).await {
        Ok(outcomes) => batch.into_iter().zip(outcomes).for_each(|(w, outcome)| w.answer(outcome)),
        Err(error) => {
            // This fails if SQLite has rolled back already, as it may on a full disk.
            sqlite.batch_execute("ROLLBACK").await.ok();
            let error = StoreError::unavailable(error);
            batch.into_iter().for_each(|write| write.answer(Err(error.clone())));
        }
    }
}

/// Each write has a savepoint, so that one that fails takes no other with it.
async fn transact(sqlite: &mut Connection, batch: &mut [Write]) -> QueryResult<Vec<Answer<()>>> {
    let began = Instant::now();
    sqlite.batch_execute("BEGIN IMMEDIATE").await?;
    let mut outcomes = Vec::with_capacity(batch.len());
    for write in batch {
        sqlite.batch_execute("SAVEPOINT write").await?;
        let outcome = write.run(sqlite).await;
        let end =
            if outcome.is_ok() { "RELEASE write" } else { "ROLLBACK TO write; RELEASE write" };
        sqlite.batch_execute(end).await?;
        outcomes.push(outcome);
    }
    sqlite.batch_execute("COMMIT").await?;
    METRICS.committed(outcomes.len(), began.elapsed());
    Ok(outcomes)
}
