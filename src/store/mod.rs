//! The database: one persistence actor for every write, and a pool for reads.
//!
//! Queries are plain async functions on a [`Connection`], run by [`Store::read`] or
//! [`Store::write`]. Nothing here knows one game from another.

pub mod archives;
pub mod chat;
pub mod codes;
pub mod columns;
pub mod compacting;
pub mod competitions;
pub mod connection;
mod database;
pub mod deadlines;
pub mod errands;
mod error;
#[cfg(test)]
mod fuzz;
pub mod history;
#[cfg(feature = "sheets")]
pub mod keeping;
pub mod kits;
pub mod leaderboard;
pub mod listings;
pub mod match_pools;
mod migrations;
pub mod nodes;
pub mod outbox;
mod persistence;
pub mod players;
mod postgres;
#[cfg(all(test, not(without_server_tests)))]
mod postgres_tests;
mod prepared;
pub mod pruning;
mod readers;
mod reasons;
pub mod rooms;
mod routines;
pub mod running;
mod schema;
mod sqlite;
mod sqlite_writer;
pub mod steps;
#[cfg(all(test, not(without_server_tests)))]
mod tests;
mod token;
pub mod transfer;
pub mod uptime;
mod write;

use std::sync::Arc;
use std::time::{Instant, SystemTime, UNIX_EPOCH};

use actix::{Actor, Addr, Arbiter};
use diesel::QueryResult;
use diesel_async::SimpleAsyncConnection;
use tokio::sync::{Mutex, Semaphore, oneshot};

pub use connection::Connection;
pub use database::Database;
pub use error::{OpenError, StoreError};
pub use postgres::tls_provider;
pub use reasons::StoreReason;
pub use routines::{Claim, Release};
pub use sqlite::{SqliteFile, private_file};
pub use token::Token;

use persistence::{Persistence, Writer};
use readers::Readers;
use rooms::{Head, NewRoom, SavedRoom};
use routines::{Opening, SignUp};
use sqlite::{AsyncSqliteConnection, Blocking};
use steps::{Appended, NewStep};
use write::{Answer, Job, Queries, Routine, RoutineJob, Write};

use crate::rules::Person;

/// Past this many writes waiting for their commit, one more fails as unavailable.
const MOST_WAITING_WRITES: usize = 65_536;

#[derive(Clone)]
pub struct Store {
    persistence: Addr<Persistence>,
    places_in_queue: Arc<Semaphore>,
    readers: Readers,
    /// None on SQLite, which has one writer.
    unqueued: Option<Arc<Mutex<postgres::Link>>>,
}

impl Store {
    /// Migrates the database, and starts the persistence actor on a thread of its own.
    pub async fn open(database: &Database) -> Result<Self, OpenError> {
        let (persistence, unqueued) = match database.clone() {
            Database::Sqlite(file) => {
                file.create()?;
                let mut connection = file.connect(sqlite::FOR_THE_WRITER)?;
                migrations::on_sqlite(&mut connection)?;
                let connection = AsyncSqliteConnection::with_runtime(connection, Blocking::InPlace);
                (start(|| Writer::Sqlite(Connection::Sqlite(connection))), None)
            }
            Database::Postgres(address) => {
                migrations::on_postgres_then(&address, |_| Ok::<_, OpenError>(())).await?;
                let unqueued = Arc::new(Mutex::new(postgres::Link::new(address.clone())));
                (start(|| Writer::Postgres(postgres::Writer::start(address))), Some(unqueued))
            }
        };
        let places_in_queue = Arc::new(Semaphore::new(MOST_WAITING_WRITES));
        Ok(Self { persistence, places_in_queue, readers: Readers::new(database.clone()), unqueued })
    }

    /// Runs queries that only read. They see every write that has been answered.
    pub async fn read<T>(
        &self,
        queries: impl AsyncFnOnce(&mut Connection) -> QueryResult<T>,
    ) -> Result<T, StoreError> {
        self.readers.read(queries).await
    }

    /// Runs queries, all or none, and answers once they are durable. After `Unavailable` they may have
    /// committed all the same. Writes that are waiting at the same time commit in any order.
    ///
    /// They are in a transaction already, and must pass every error on.
    pub async fn write<T: Send + 'static>(
        &self,
        queries: impl AsyncFnOnce(&mut Connection) -> QueryResult<T> + Send + 'static,
    ) -> Result<T, StoreError> {
        let (asker, answer) = oneshot::channel();
        self.enqueue(Box::new(Queries::new(queries, asker)))?;
        answer.await.map_err(stopping)?
    }

    /// Commits a step with the others that are waiting. Appending the same step twice stores it
    /// once, so a commit whose answer was lost can be retried.
    pub async fn append(&self, step: Arc<NewStep>) -> Result<Appended, StoreError> {
        self.routine(step).await
    }

    pub async fn sign_up(&self, pseudo: String) -> Result<(Person, Token), StoreError> {
        let token = Token::random();
        let sign_up = SignUp { pseudo: pseudo.clone(), token_hash: token.hash() };
        Ok((Person { player_id: self.routine(sign_up).await?, pseudo }, token))
    }

    /// Gives its short code. Nothing, and no room, if its kit is not stored.
    pub async fn open_room(
        &self,
        rows: Arc<(NewRoom, Head)>,
    ) -> Result<Option<String>, StoreError> {
        self.routine(Opening(rows)).await
    }

    /// Nothing if the room is not this node's to take.
    pub async fn claim(&self, claim: Claim) -> Result<Option<SavedRoom>, StoreError> {
        self.routine(claim).await
    }

    pub async fn release(&self, release: Release) -> Result<(), StoreError> {
        self.routine(release).await
    }

    /// As [`Store::write`], but on PostgreSQL it has a connection of its own, and waits for no
    /// write in the queue. Dropping it there rolls it back, unless it has committed.
    pub async fn write_unqueued<T: Send + 'static>(
        &self,
        queries: impl AsyncFnOnce(&mut Connection) -> QueryResult<T> + Send + 'static,
    ) -> Result<T, StoreError> {
        let Some(link) = &self.unqueued else { return self.write(queries).await };
        let asked_at = Instant::now();
        let mut link = link.lock().await;
        let answer = match link.outage_since(asked_at) {
            Some(error) => Err(error),
            None => link.transact(async |db| Ok(queries(db).await?)).await,
        };
        answer.inspect_err(write::count_failure)
    }

    /// For whoever has written much. It moves SQLite's log into the file from a reader's connection,
    /// or the writer would, with every room waiting.
    pub async fn checkpoint_beside_writes(&self) -> Result<(), StoreError> {
        self.read(async |db| match db {
            Connection::Sqlite(db) => db.batch_execute("PRAGMA wal_checkpoint(PASSIVE)").await,
            Connection::Postgres(_) => Ok(()),
        })
        .await
    }

    async fn routine<R: Routine>(&self, routine: R) -> Answer<R::Output> {
        let (asker, answer) = oneshot::channel();
        self.enqueue(Box::new(RoutineJob::new(routine, asker)))?;
        answer.await.map_err(stopping)?
    }

    fn enqueue(&self, job: Box<dyn Job>) -> Answer<()> {
        let place = self.places_in_queue.clone().try_acquire_owned().map_err(|_| {
            StoreError::unavailable(format!("{MOST_WAITING_WRITES} writes are waiting"))
        })?;
        self.persistence.do_send(Write::new(job, place));
        Ok(())
    }
}

fn stopping(_: oneshot::error::RecvError) -> StoreError {
    StoreError::unavailable("the server is stopping")
}

fn start(writer: impl FnOnce() -> Writer + Send + 'static) -> Addr<Persistence> {
    Persistence::start_in_arbiter(&Arbiter::new().handle(), |_| Persistence::new(writer()))
}

/// Milliseconds since the Unix epoch.
pub fn now_ms() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as u64)
}
