//! The database: one persistence actor for every write, and a pool for reads.
//!
//! Queries are plain async functions on a [`Connection`], run by [`Store::read`] or
//! [`Store::write`]. Nothing here knows one game from another, but for stored decks and teams.

pub mod baseball;
pub mod codes;
mod connection;
pub mod decks;
mod error;
pub mod history;
pub mod leaderboard;
pub mod listings;
pub mod nodes;
mod persistence;
pub mod players;
pub mod rooms;
mod schema;
pub mod steps;
#[cfg(test)]
mod tests;
mod token;

use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use actix::{Actor, Addr, Arbiter};
use diesel::QueryResult;
use tokio::sync::Semaphore;

pub use connection::{Connection, Database, OpenError};
pub use error::StoreError;
pub use token::Token;

use connection::Readers;
use persistence::{Persistence, Write};

/// Past this many writes waiting for their commit, one more fails as unavailable.
const MOST_WAITING_WRITES: usize = 65_536;

#[derive(Clone)]
pub struct Store {
    persistence: Addr<Persistence>,
    places_in_queue: Arc<Semaphore>,
    readers: Readers,
}

impl Store {
    /// Migrates the database, and starts the persistence actor on a thread of its own.
    pub fn open(database: &Database) -> Result<Self, OpenError> {
        let writer = database.writer()?;
        let thread = Arbiter::new().handle();
        Ok(Self {
            persistence: Persistence::start_in_arbiter(&thread, |_| Persistence::new(writer)),
            places_in_queue: Arc::new(Semaphore::new(MOST_WAITING_WRITES)),
            readers: database.readers(),
        })
    }

    /// Runs queries that only read. They see every write that has been answered.
    pub async fn read<T>(
        &self,
        queries: impl AsyncFnOnce(&mut Connection) -> QueryResult<T>,
    ) -> Result<T, StoreError> {
        let mut connection = self.readers.get().await.map_err(StoreError::unavailable)?;
        Ok(queries(&mut connection).await?)
    }

    /// Runs queries, all or none, after every write asked for before; answers once they are durable.
    ///
    /// They share a transaction with other writes, and so must not open one.
    pub async fn write<T: Send + 'static>(
        &self,
        queries: impl AsyncFnOnce(&mut Connection) -> QueryResult<T> + Send + 'static,
    ) -> Result<T, StoreError> {
        let _place = self.places_in_queue.try_acquire().map_err(|_| {
            StoreError::unavailable(format!("{MOST_WAITING_WRITES} writes are waiting"))
        })?;
        let (write, answer) = Write::new(queries);
        self.persistence.do_send(write);
        answer.await.map_err(|_| StoreError::unavailable("the server is stopping"))?
    }
}

/// Milliseconds since the Unix epoch.
pub fn now_ms() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as u64)
}
