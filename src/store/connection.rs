//! Finding, locking, migrating and connecting to the database.

use std::error::Error;
use std::fs::{File, OpenOptions, TryLockError};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use diesel::connection::SimpleConnection;
use diesel::migration::MigrationSource;
use diesel::sqlite::Sqlite;
use diesel::{Connection as _, ConnectionError, ConnectionResult, SqliteConnection};
use diesel_async::pooled_connection::deadpool::Pool;
use diesel_async::pooled_connection::{
    AsyncDieselConnectionManager, ManagerConfig, RecyclingMethod,
};
use diesel_async::sync_connection_wrapper::{SpawnBlocking, SyncConnectionWrapper};
use diesel_migrations::{EmbeddedMigrations, MigrationHarness, embed_migrations};
use futures_util::FutureExt;
use futures_util::future::BoxFuture;

const MIGRATIONS: EmbeddedMigrations = embed_migrations!("migrations/sqlite");
const READERS: usize = 4;

/// With `synchronous = FULL`, a commit has reached the disk by the time that it returns.
const PRAGMAS: &str = "PRAGMA busy_timeout = 2000; PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY;";

pub type Connection = SyncConnectionWrapper<SqliteConnection, Blocking>;
pub(super) type Readers = Pool<Connection>;

type AnyError = Box<dyn Error + Send + Sync>;

/// Where a connection's calls into SQLite block.
pub enum Blocking {
    /// The persistence actor has its thread to itself, and saves two context switches a query.
    InPlace,
    OnThreadPool,
}

impl SpawnBlocking for Blocking {
    fn spawn_blocking<'a, R: Send + 'static>(
        &mut self,
        task: impl FnOnce() -> R + Send + 'static,
    ) -> BoxFuture<'a, Result<R, AnyError>> {
        match self {
            Self::InPlace => std::future::ready(Ok(task())).boxed(),
            Self::OnThreadPool => tokio::task::spawn_blocking(task).map(|r| Ok(r?)).boxed(),
        }
    }

    fn get_runtime() -> Self {
        Self::OnThreadPool
    }
}

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("another Rumpus server is using it; stop that one, or choose another database")]
    InUse,
    #[error("a newer Rumpus has migrated it (to {0}); upgrade this one")]
    TooNew(String),
    #[error("it could not be migrated: {0}")]
    Migration(AnyError),
    #[error(transparent)]
    Connection(#[from] ConnectionError),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

/// Where the database is.
#[derive(Clone, Debug)]
pub struct Database {
    path: PathBuf,
}

impl FromStr for Database {
    type Err = String;

    fn from_str(url: &str) -> Result<Self, String> {
        let path = url.strip_prefix("sqlite://").unwrap_or(url);
        if let Some((scheme, _)) = path.split_once("://") {
            return Err(format!("{scheme}:// is not supported: give the path of a SQLite file"));
        }
        if path.is_empty() || path == ":memory:" || path.starts_with("file:") {
            return Err("give the path of a SQLite file, so that games outlive the server".into());
        }
        Ok(Self { path: path.into() })
    }
}

impl Database {
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// A file next to the database, wherever links to it lead: `rumpus.db.lock`.
    pub fn companion(&self, extension: &str) -> PathBuf {
        self.path.canonicalize().as_ref().unwrap_or(&self.path).with_added_extension(extension)
    }

    /// Makes this process the database's only server, until it drops the file or dies.
    /// Call it before connecting.
    pub fn lock(&self) -> Result<File, OpenError> {
        // The database holds the seeds of live games, so it is made private before SQLite sees it.
        Self::private_file().open(&self.path)?;
        let lock = Self::private_file().open(self.companion("lock"))?;
        match lock.try_lock() {
            Ok(()) => Ok(lock),
            Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }

    /// Opens a file for writing and keeps its content. A new one is readable by its owner alone.
    pub fn private_file() -> OpenOptions {
        let mut options = OpenOptions::new();
        options.write(true).create(true).truncate(false);
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        options
    }

    pub(super) fn writer(&self) -> Result<Connection, OpenError> {
        let mut connection = connect(&self.path.to_string_lossy(), "")?;
        if let Some(version) = unknown_migration(&mut connection).map_err(OpenError::Migration)? {
            return Err(OpenError::TooNew(version));
        }
        connection.run_pending_migrations(MIGRATIONS).map_err(OpenError::Migration)?;
        Ok(Connection::with_runtime(connection, Blocking::InPlace))
    }

    pub(super) fn readers(&self) -> Readers {
        let mut config = ManagerConfig::default();
        config.recycling_method = RecyclingMethod::Fast;
        config.custom_setup = Box::new(|path| {
            let connection = connect(path, "PRAGMA query_only = ON;");
            std::future::ready(connection.map(Connection::new)).boxed()
        });
        let path = self.path.to_string_lossy();
        Pool::builder(AsyncDieselConnectionManager::new_with_config(path, config))
            .max_size(READERS)
            .build()
            .expect("a pool with no timeouts needs no runtime")
    }
}

fn connect(path: &str, more_pragmas: &str) -> ConnectionResult<SqliteConnection> {
    let mut connection = SqliteConnection::establish(path)?;
    connection
        .batch_execute(&format!("{PRAGMAS} {more_pragmas}"))
        .map_err(ConnectionError::CouldntSetupConfiguration)?;
    Ok(connection)
}

fn unknown_migration(connection: &mut SqliteConnection) -> Result<Option<String>, AnyError> {
    let known = MigrationSource::<Sqlite>::migrations(&MIGRATIONS)?;
    let mut applied = connection.applied_migrations()?.into_iter();
    let unknown = applied.find(|version| known.iter().all(|m| m.name().version() != *version));
    Ok(unknown.map(|version| version.to_string()))
}
