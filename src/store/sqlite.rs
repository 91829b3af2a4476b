//! A SQLite database: its file, the files beside it, and connections to it.

use std::error::Error;
use std::fs::{File, OpenOptions, TryLockError};
use std::path::{Path, PathBuf};

use diesel::connection::SimpleConnection;
use diesel::{Connection as _, ConnectionError, ConnectionResult, SqliteConnection};
use diesel_async::sync_connection_wrapper::{SpawnBlocking, SyncConnectionWrapper};
use futures_util::FutureExt;
use futures_util::future::BoxFuture;

use super::error::OpenError;
use super::now_ms;
use super::schema::clock_ms_utils;

/// With `synchronous = FULL`, a commit has reached the disk by the time that it returns. On macOS
/// it would only have reached the drive's cache, but for `fullfsync`.
const PRAGMAS: &str = "PRAGMA busy_timeout = 2000; PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
    PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY;";

/// The cache, in KiB, holds the heads of some 10,000 games. A checkpoint holds up every room, and
/// copies a page once however often it was written, so it comes after 16 MiB and not 4. A log that
/// outgrew that, behind another program's long read, is cut back to 17 MiB.
///
/// `secure_delete` leaves nothing of a forgotten player in the file's free pages.
pub(super) const FOR_THE_WRITER: &str = "PRAGMA cache_size = -8192; PRAGMA secure_delete = ON;
    PRAGMA wal_autocheckpoint = 4000; PRAGMA journal_size_limit = 17825792;";
/// Every commit empties a reader's cache.
pub(super) const FOR_A_READER: &str = "PRAGMA query_only = ON; PRAGMA cache_size = -256;";

pub type AsyncSqliteConnection = SyncConnectionWrapper<SqliteConnection, Blocking>;

/// Where a connection's calls into SQLite block.
pub enum Blocking {
    /// The persistence actor has its thread to itself, and saves two context switches a query.
    InPlace,
    OnThreadPool,
}

impl Blocking {
    /// The task is boxed, or tokio's handling of a task would be compiled anew for every query.
    fn run<'a, R: Send + 'static>(
        &self,
        task: Box<dyn FnOnce() -> R + Send>,
    ) -> BoxFuture<'a, Result<R, Box<dyn Error + Send + Sync>>> {
        match self {
            Self::InPlace => std::future::ready(Ok(task())).boxed(),
            Self::OnThreadPool => tokio::task::spawn_blocking(task).map(|r| Ok(r?)).boxed(),
        }
    }
}

impl SpawnBlocking for Blocking {
    fn spawn_blocking<'a, R: Send + 'static>(
        &mut self,
        task: impl FnOnce() -> R + Send + 'static,
    ) -> BoxFuture<'a, Result<R, Box<dyn Error + Send + Sync>>> {
        self.run(Box::new(task))
    }

    fn get_runtime() -> Self {
        Self::OnThreadPool
    }
}

#[derive(Clone, Debug)]
pub struct SqliteFile(pub(super) PathBuf);

impl SqliteFile {
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// A file next to the database, wherever links to it lead: `rumpus.db.lock`.
    pub fn companion(&self, extension: &str) -> PathBuf {
        self.0.canonicalize().as_ref().unwrap_or(&self.0).with_added_extension(extension)
    }

    /// Makes this process the database's only server, until it drops the file or dies.
    /// Call it before connecting.
    pub fn lock(&self) -> Result<File, OpenError> {
        self.create()?;
        let lock = private_file().open(self.companion("lock"))?;
        match lock.try_lock() {
            Ok(()) => Ok(lock),
            Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }

    /// Moves the write-ahead log into the file, unless another program is using the database.
    pub fn checkpoint(&self) -> ConnectionResult<()> {
        self.connect("PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE);").map(drop)
    }

    /// The database holds the seeds of live games, so it is made private before SQLite sees it.
    pub(super) fn create(&self) -> std::io::Result<()> {
        // Closing a file drops every lock that the process has on it, SQLite's too.
        if self.0.exists() { Ok(()) } else { private_file().open(&self.0).map(drop) }
    }

    pub(super) fn connect(&self, more_pragmas: &str) -> ConnectionResult<SqliteConnection> {
        let mut connection = SqliteConnection::establish(&self.0.to_string_lossy())?;
        clock_ms_utils::register_nondeterministic_impl(&mut connection, || now_ms() as i64)
            .and_then(|()| connection.batch_execute(&format!("{PRAGMAS} {more_pragmas}")))
            .map_err(ConnectionError::CouldntSetupConfiguration)?;
        Ok(connection)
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
