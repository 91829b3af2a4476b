//! A write on its way to the database, and whoever waits for its commit.

use std::any::Any;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Instant;

use diesel::QueryResult;
use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;
use tokio::sync::{OwnedSemaphorePermit, oneshot};

use super::connection::Connection;
use super::error::StoreError;
use super::steps::NewStep;
use crate::metrics::{METRICS, Share};

pub(super) type Answer<T> = Result<T, StoreError>;

#[derive(actix::Message)]
#[rtype(result = "()")]
pub(super) struct Write {
    job: Box<dyn Job>,
    /// When it joined the queue that it is in.
    pub queued_at: Instant,
    _place_in_queue: OwnedSemaphorePermit,
    _waiting: Share,
}

impl Write {
    pub fn new(job: Box<dyn Job>, place_in_queue: OwnedSemaphorePermit) -> Self {
        Self {
            job,
            queued_at: Instant::now(),
            _place_in_queue: place_in_queue,
            _waiting: Share::of(&METRICS.writes_waiting, 1),
        }
    }

    pub async fn run(&mut self, connection: &mut Connection) -> Answer<()> {
        guarded(self.job.run(connection)).await
    }

    pub fn of_kind<R: Routine>(&self) -> Option<&R> {
        (&*self.job as &dyn Any).downcast_ref::<RoutineJob<R>>().map(|job| &job.routine)
    }

    pub fn step(&self) -> Option<&Arc<NewStep>> {
        self.of_kind()
    }

    /// After `run`, or after a failure.
    pub fn answer(self, outcome: Answer<()>) {
        self.job.answer(outcome.inspect_err(count_failure));
    }

    /// For a routine that has been committed by other means than `run`.
    pub fn answer_with<R: Routine>(self, output: R::Output) {
        let job = (self.job as Box<dyn Any>).downcast::<RoutineJob<R>>();
        job.expect("it is of that kind").asker.send(Ok(output)).ok();
    }
}

/// A write that panics fails alone.
pub(super) async fn guarded(write: impl Future<Output = QueryResult<()>>) -> Answer<()> {
    match AssertUnwindSafe(write).catch_unwind().await {
        Ok(outcome) => Ok(outcome?),
        Err(_) => Err(StoreError::Rejected("the write panicked".into())),
    }
}

pub(super) fn count_failure(error: &StoreError) {
    if let StoreError::Unavailable(_) = error {
        METRICS.failed_commits.inc();
    }
}

/// A write that every game makes. It is plain data, so a writer can put many of one kind into one
/// statement, and try one again after a rollback.
pub(super) trait Routine: Send + 'static {
    type Output: Send;

    /// Makes it by itself, in a transaction, and waits for any lock that it needs.
    async fn run(&self, connection: &mut Connection) -> QueryResult<Self::Output>;
}

/// A write, whatever the type of its result, which it keeps until the commit.
pub(super) trait Job: Any + Send {
    fn run<'a>(&'a mut self, db: &'a mut Connection) -> LocalBoxFuture<'a, QueryResult<()>>;
    fn answer(self: Box<Self>, outcome: Answer<()>);
}

pub(super) struct Queries<F, T> {
    queries: Option<F>,
    result: Option<T>,
    asker: oneshot::Sender<Answer<T>>,
}

impl<F, T> Queries<F, T> {
    pub fn new(queries: F, asker: oneshot::Sender<Answer<T>>) -> Self {
        Self { queries: Some(queries), result: None, asker }
    }
}

impl<F, T> Job for Queries<F, T>
where
    F: AsyncFnOnce(&mut Connection) -> QueryResult<T> + Send + 'static,
    T: Send + 'static,
{
    fn run<'a>(&'a mut self, db: &'a mut Connection) -> LocalBoxFuture<'a, QueryResult<()>> {
        Box::pin(async move {
            let queries = self.queries.take().expect("a job runs once");
            self.result = Some(queries(db).await?);
            Ok(())
        })
    }

    fn answer(self: Box<Self>, outcome: Answer<()>) {
        send(self.asker, outcome, self.result);
    }
}

pub(super) struct RoutineJob<R: Routine> {
    routine: R,
    result: Option<R::Output>,
    asker: oneshot::Sender<Answer<R::Output>>,
}

impl<R: Routine> RoutineJob<R> {
    pub fn new(routine: R, asker: oneshot::Sender<Answer<R::Output>>) -> Self {
        Self { routine, result: None, asker }
    }
}

impl<R: Routine> Job for RoutineJob<R> {
    fn run<'a>(&'a mut self, db: &'a mut Connection) -> LocalBoxFuture<'a, QueryResult<()>> {
        Box::pin(async move {
            self.result = Some(self.routine.run(db).await?);
            Ok(())
        })
    }

    fn answer(self: Box<Self>, outcome: Answer<()>) {
        send(self.asker, outcome, self.result);
    }
}

fn send<T>(asker: oneshot::Sender<Answer<T>>, outcome: Answer<()>, result: Option<T>) {
    asker.send(outcome.map(|()| result.expect("a job that succeeded has a result"))).ok();
}
