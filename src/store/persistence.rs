//! The persistence actor. It commits all the writes that are waiting in one transaction, so that
//! they share one flush to disk, and it never delays a write in order to gather more.

use std::panic::AssertUnwindSafe;

use actix::prelude::*;
use diesel::QueryResult;
use diesel_async::SimpleAsyncConnection;
use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;
use tokio::sync::oneshot;

use super::connection::Connection;
use super::error::StoreError;

type Answer<T> = Result<T, StoreError>;

#[derive(Message)]
#[rtype(result = "()")]
pub(super) struct Write(Box<dyn Job>);

#[derive(Message)]
#[rtype(result = "()")]
struct Flush;

pub(super) struct Persistence {
    /// Away while a batch is being committed.
    connection: Option<Connection>,
    waiting: Vec<Write>,
}

impl Persistence {
    pub fn new(connection: Connection) -> Self {
        Self { connection: Some(connection), waiting: Vec::new() }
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
        let mut connection = self.connection.take().expect("`wait` holds back the next flush");
        let batch = std::mem::take(&mut self.waiting);
        let commit = async move {
            commit(&mut connection, batch).await;
            connection
        };
        ctx.wait(commit.into_actor(self).map(|back, actor, _| actor.connection = Some(back)));
    }
}

async fn commit(connection: &mut Connection, mut batch: Vec<Write>) {
    match transact(connection, &mut batch).await {
        Ok(outcomes) => {
            batch.into_iter().zip(outcomes).for_each(|(w, outcome)| w.0.answer(outcome))
        }
        Err(error) => {
            // This fails if SQLite has rolled back already, as it may on a full disk.
            connection.batch_execute("ROLLBACK").await.ok();
            let error = StoreError::unavailable(error);
            batch.into_iter().for_each(|write| write.0.answer(Err(error.clone())));
        }
    }
}

/// Each write has a savepoint, so that one that fails takes no other with it.
async fn transact(
    connection: &mut Connection,
    batch: &mut [Write],
) -> QueryResult<Vec<Answer<()>>> {
    connection.batch_execute("BEGIN IMMEDIATE").await?;
    let mut outcomes = Vec::with_capacity(batch.len());
    for Write(job) in batch {
        connection.batch_execute("SAVEPOINT write").await?;
        let outcome = match AssertUnwindSafe(job.run(connection)).catch_unwind().await {
            Ok(outcome) => outcome.map_err(StoreError::from),
            Err(_) => Err(StoreError::Rejected("the write panicked".into())),
        };
        let end =
            if outcome.is_ok() { "RELEASE write" } else { "ROLLBACK TO write; RELEASE write" };
        connection.batch_execute(end).await?;
        outcomes.push(outcome);
    }
    connection.batch_execute("COMMIT").await?;
    Ok(outcomes)
}

/// A write, whatever the type of its result, which it keeps until the commit.
trait Job: Send {
    fn run<'a>(&'a mut self, connection: &'a mut Connection)
    -> LocalBoxFuture<'a, QueryResult<()>>;
    fn answer(self: Box<Self>, outcome: Answer<()>);
}

struct Queries<F, T> {
    queries: Option<F>,
    result: Option<T>,
    asker: oneshot::Sender<Answer<T>>,
}

impl<F, T> Job for Queries<F, T>
where
    F: AsyncFnOnce(&mut Connection) -> QueryResult<T> + Send,
    T: Send,
{
    fn run<'a>(
        &'a mut self,
        connection: &'a mut Connection,
    ) -> LocalBoxFuture<'a, QueryResult<()>> {
        Box::pin(async move {
            let queries = self.queries.take().expect("a job runs once");
            self.result = Some(queries(connection).await?);
            Ok(())
        })
    }

    fn answer(self: Box<Self>, outcome: Answer<()>) {
        let Self { result, asker, .. } = *self;
        asker.send(outcome.map(|()| result.expect("a job that succeeded has a result"))).ok();
    }
}

impl Write {
    pub fn new<T: Send + 'static>(
        queries: impl AsyncFnOnce(&mut Connection) -> QueryResult<T> + Send + 'static,
    ) -> (Self, oneshot::Receiver<Answer<T>>) {
        let (asker, answer) = oneshot::channel();
        (Self(Box::new(Queries { queries: Some(queries), result: None, asker })), answer)
    }
}
