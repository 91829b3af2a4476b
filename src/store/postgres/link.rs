//! One connection for writes, which gives up on a silent database and connects again by itself.

use std::sync::Arc;
use std::time::Instant;

use diesel::connection::InstrumentationEvent;
use diesel_async::pooled_connection::PoolableConnection;
use diesel_async::{AsyncConnection, SimpleAsyncConnection};
use tokio::sync::Notify;
use tokio::time::error::Elapsed;
use tokio::time::timeout;

use super::address::Address;
use super::session::{self, LONGEST_LOCK_WAIT, LONGEST_SILENCE, no_answer};
use crate::store::connection::Connection;
use crate::store::error::StoreError;
use crate::store::write::Answer;

pub struct Link {
    address: Arc<Address>,
    /// Taken while in use, so that work which is cancelled takes its transaction with it.
    connection: Option<Connection>,
    /// Statements for each new connection.
    set_up: Option<&'static str>,
    progress: Arc<Notify>,
    /// When the database was last found to be away, and how.
    outage: Option<(Instant, StoreError)>,
}

impl Link {
    pub fn new(address: Arc<Address>) -> Self {
        Self { address, connection: None, set_up: None, progress: Arc::default(), outage: None }
    }

    pub fn set_up_by(self, statements: &'static str) -> Self {
        Self { set_up: Some(statements), ..self }
    }

    /// What waited while the database was found to be away fails at once, or each in the queue
    /// would wait out a timeout of its own.
    pub fn outage_since(&self, asked_at: Instant) -> Option<StoreError> {
        self.outage.clone().filter(|(found_at, _)| asked_at <= *found_at).map(|(_, error)| error)
    }

    pub async fn transact<T>(
        &mut self,
        work: impl AsyncFnOnce(&mut Connection) -> Answer<T>,
    ) -> Answer<T> {
        self.run(async |connection| {
            connection.batch_execute(&format!("BEGIN; {}", session::in_a_transaction())).await?;
            let answer = work(connection).await;
            match &answer {
                Ok(_) => connection.batch_execute("COMMIT").await?,
                Err(StoreError::Rejected(_)) => connection.batch_execute("ROLLBACK").await?,
                // The connection is about to be closed.
                Err(StoreError::Unavailable(_)) => {}
            }
            answer
        })
        .await
    }

    pub async fn run<T>(
        &mut self,
        work: impl AsyncFnOnce(&mut Connection) -> Answer<T>,
    ) -> Answer<T> {
        let mut connection = self.connect().await.inspect_err(|error| self.note_outage(error))?;
        let start = Instant::now();
        let answer = tokio::select! {
            biased;
            answer = work(&mut connection) => answer,
            elapsed = until_silent(&self.progress) => {
                self.address.abandon(connection);
                let error = silence(elapsed);
                self.note_outage(&error);
                return Err(error);
            }
        };
        match &answer {
            Err(error @ StoreError::Unavailable(_)) if start.elapsed() >= LONGEST_LOCK_WAIT => {
                self.note_outage(error);
            }
            // A new connection may find a new primary.
            Err(StoreError::Unavailable(_)) => {}
            _ => self.connection = Some(connection),
        }
        answer
    }

    fn note_outage(&mut self, error: &StoreError) {
        self.outage = Some((Instant::now(), error.clone()));
    }

    async fn connect(&mut self) -> Answer<Connection> {
        if let Some(Connection::Postgres(mut connection)) = self.connection.take()
            && !connection.is_broken()
        {
            return Ok(Connection::Postgres(connection));
        }
        let mut connection = self.address.connect().await.map_err(StoreError::unavailable)?;
        if let Some(statements) = self.set_up {
            timeout(LONGEST_SILENCE, connection.batch_execute(statements))
                .await
                .map_err(silence)??;
        }
        let progress = self.progress.clone();
        connection.set_instrumentation(move |_: InstrumentationEvent<'_>| progress.notify_one());
        Ok(Connection::Postgres(connection))
    }
}

/// The time is each query's and not the whole write's, since an import can take thousands.
async fn until_silent(progress: &Notify) -> Elapsed {
    loop {
        if let Err(elapsed) = timeout(LONGEST_SILENCE, progress.notified()).await {
            return elapsed;
        }
    }
}

pub fn silence(_: Elapsed) -> StoreError {
    StoreError::Unavailable(no_answer(LONGEST_SILENCE))
}
