//! The pool of connections for queries that only read.

use diesel::result::Error;
use diesel::{ConnectionError, QueryResult};
use diesel_async::pooled_connection::deadpool::{Object, Pool};
use diesel_async::pooled_connection::{
    AsyncDieselConnectionManager, ManagerConfig, PoolableConnection, RecyclingMethod,
};
use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;
use tokio::task::JoinError;
use tokio::time::{Instant, timeout_at};

use super::connection::Connection;
use super::database::Database;
use super::error::StoreError;
use super::postgres::{self, LONGEST_SILENCE};
use super::sqlite::{AsyncSqliteConnection, FOR_A_READER};

const SQLITE_READERS: usize = 4;
const POSTGRES_READERS: usize = 8;

#[derive(Clone)]
pub(super) struct Readers {
    pool: Pool<Connection>,
    database: Database,
}

impl Readers {
    pub fn new(database: Database) -> Self {
        let is_remote = database.is_shared();
        let mut config = ManagerConfig::default();
        config.recycling_method = RecyclingMethod::CustomFunction(Box::new(|connection| {
            let is_closed = match connection {
                Connection::Postgres(db) => db.is_broken(),
                Connection::Sqlite(_) => false,
            };
            std::future::ready(if is_closed {
                Err(Error::BrokenTransactionManager)
            } else {
                Ok(())
            })
            .boxed()
        }));
        // A connection is served by the thread that makes it, which must not be one that does long work.
        let (target, home) = (database.clone(), tokio::runtime::Handle::current());
        config.custom_setup = Box::new(move |_| {
            let stopping = |cause: JoinError| ConnectionError::BadConnection(cause.to_string());
            home.spawn(connect(target.clone())).map(move |made| made.map_err(stopping)?).boxed()
        });
        let pool = Pool::builder(AsyncDieselConnectionManager::new_with_config("", config))
            .max_size(if is_remote { POSTGRES_READERS } else { SQLITE_READERS })
            .build()
            .expect("a pool with no timeouts needs no runtime");
        Self { pool, database }
    }

    pub async fn read<T>(
        &self,
        queries: impl AsyncFnOnce(&mut Connection) -> QueryResult<T>,
    ) -> Result<T, StoreError> {
        let mut reading = Reading { queries: Some(queries), result: None };
        self.run(&mut reading).await?;
        Ok(reading.result.expect("a read that succeeded has a result"))
    }

    async fn run(&self, read: &mut dyn Read) -> Result<(), StoreError> {
        let Database::Postgres(address) = &self.database else {
            let mut connection = self.pool.get().await.map_err(StoreError::unavailable)?;
            return Ok(read.run(&mut connection).await?);
        };
        let deadline = Instant::now() + LONGEST_SILENCE;
        let connection = timeout_at(deadline, self.pool.get()).await.map_err(postgres::silence)?;
        let mut connection = connection.map_err(StoreError::unavailable)?;
        let answer = timeout_at(deadline, read.run(&mut connection)).await;
        let is_silent = answer.is_err();
        let answer = answer.map_err(postgres::silence).and_then(|answer| Ok(answer?));
        if let Err(StoreError::Unavailable(_)) = answer {
            let connection = Object::take(connection);
            if is_silent {
                address.abandon(connection);
            }
            // The idle ones are likely dead too, and each would cost a request to find that out.
            self.pool.retain(|_, _| false);
        }
        answer
    }
}

/// A read, whatever its queries, so that the pool's part in it is compiled once.
trait Read {
    fn run<'a>(&'a mut self, db: &'a mut Connection) -> LocalBoxFuture<'a, QueryResult<()>>;
}

struct Reading<F, T> {
    queries: Option<F>,
    result: Option<T>,
}

impl<F: AsyncFnOnce(&mut Connection) -> QueryResult<T>, T> Read for Reading<F, T> {
    fn run<'a>(&'a mut self, db: &'a mut Connection) -> LocalBoxFuture<'a, QueryResult<()>> {
        Box::pin(async move {
            let queries = self.queries.take().expect("a read runs once");
            self.result = Some(queries(db).await?);
            Ok(())
        })
    }
}

async fn connect(database: Database) -> diesel::ConnectionResult<Connection> {
    Ok(match database {
        Database::Postgres(address) => Connection::Postgres(address.connect().await?),
        Database::Sqlite(file) => {
            Connection::Sqlite(AsyncSqliteConnection::new(file.connect(FOR_A_READER)?))
        }
    })
}
