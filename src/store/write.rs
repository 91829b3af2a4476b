//! A write on its way to the database, and whoever waits for its commit.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Instant;

use diesel::QueryResult;
use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;
use tokio::sync::{OwnedSemaphorePermit, oneshot};

use super::connection::Connection;
use super::error::StoreError;
use super::steps::{self, Appended, NewStep};
use crate::metrics::{METRICS, Share};

pub(super) type Answer<T> = Result<T, StoreError>;

#[derive(actix::Message)]
#[rtype(result = "()")]
pub(super) struct Write {
    job: Box<dyn Job>,
    pub asked_at: Instant,
    _place_in_queue: OwnedSemaphorePermit,
    _waiting: Share,
}

impl Write {
    pub fn new(job: impl Job + 'static, place_in_queue: OwnedSemaphorePermit) -> Self {
        Self {
            job: Box::new(job),
            asked_at: Instant::now(),
            _place_in_queue: place_in_queue,
            _waiting: Share::of(&METRICS.writes_waiting, 1),
        }
    }

    pub async fn run(&mut self, connection: &mut Connection) -> Answer<()> {
        match AssertUnwindSafe(self.job.run(connection)).catch_unwind().await {
            Ok(outcome) => Ok(outcome?),
            Err(_) => Err(StoreError::Rejected("the write panicked".into())),
        }
    }

    /// A step may be run again after a rollback, unlike other writes.
    pub fn is_step(&self) -> bool {
        self.job.step().is_some()
    }

    /// Such a step may be stored by other means than `run`, and then answered.
    pub fn plain_step(&self) -> Option<&Arc<NewStep>> {
        self.job.step().filter(|step| step.is_plain())
    }

    pub fn answer(self, outcome: Answer<()>) {
        self.job.answer(outcome.inspect_err(count_failure));
    }
}

pub(super) fn count_failure(error: &StoreError) {
    if let StoreError::Unavailable(_) = error {
        METRICS.failed_commits.inc();
    }
}

/// A write, whatever the type of its result, which it keeps until the commit.
pub(super) trait Job: Send {
    fn run<'a>(&'a mut self, db: &'a mut Connection) -> LocalBoxFuture<'a, QueryResult<()>>;
    fn step(&self) -> Option<&Arc<NewStep>>;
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
    F: AsyncFnOnce(&mut Connection) -> QueryResult<T> + Send,
    T: Send,
{
    fn run<'a>(&'a mut self, db: &'a mut Connection) -> LocalBoxFuture<'a, QueryResult<()>> {
        Box::pin(async move {
            let queries = self.queries.take().expect("a job runs once");
            self.result = Some(queries(db).await?);
            Ok(())
        })
    }

    fn step(&self) -> Option<&Arc<NewStep>> {
        None
    }

    fn answer(self: Box<Self>, outcome: Answer<()>) {
        let Self { result, asker, .. } = *self;
        asker.send(outcome.map(|()| result.expect("a job that succeeded has a result"))).ok();
    }
}

pub(super) struct Append {
    step: Arc<NewStep>,
    result: Appended,
    asker: oneshot::Sender<Answer<Appended>>,
}

impl Append {
    pub fn new(step: Arc<NewStep>, asker: oneshot::Sender<Answer<Appended>>) -> Self {
        Self { step, result: Appended::Yes, asker }
    }
}

impl Job for Append {
    fn run<'a>(&'a mut self, db: &'a mut Connection) -> LocalBoxFuture<'a, QueryResult<()>> {
        Box::pin(async move {
            self.result = steps::append(db, &self.step).await?;
            Ok(())
        })
    }

    fn step(&self) -> Option<&Arc<NewStep>> {
        Some(&self.step)
    }

    fn answer(self: Box<Self>, outcome: Answer<()>) {
        let Self { result, asker, .. } = *self;
        asker.send(outcome.map(|()| result)).ok();
    }
}
