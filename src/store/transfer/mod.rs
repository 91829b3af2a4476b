//! Copies of a whole SQLite database: to a file, or to PostgreSQL.

mod backup;
mod copy;
mod tables;

use diesel::connection::SimpleConnection;
use diesel::prelude::*;

pub use backup::backup;
pub use copy::copy;

use super::error::OpenError;
use super::sqlite::SqliteFile;

#[derive(Debug, thiserror::Error)]
pub enum TransferError {
    #[error("there is no such SQLite file")]
    NoSource,
    #[error("it is not a Rumpus database")]
    NotOurs,
    #[error("a server is using the SQLite file; stop it first")]
    Served,
    #[error("the two are from different releases; start this one on the SQLite file once")]
    OtherRelease,
    #[error("the target has rows in `{0}`; give a new database that no server has started on")]
    NotEmpty(String),
    #[error("the target exists already")]
    Exists,
    #[error("in `{0}`: {1}")]
    TableSchema(String, diesel::result::Error),
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error(transparent)]
    Connection(#[from] ConnectionError),
    #[error(transparent)]
    Query(#[from] diesel::result::Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

/// Connects without making the file or changing it.
fn open_source(file: &SqliteFile) -> Result<SqliteConnection, TransferError> {
    if !file.path().is_file() {
        return Err(TransferError::NoSource);
    }
    let mut source = SqliteConnection::establish(&file.path().to_string_lossy())?;
    source.batch_execute("PRAGMA busy_timeout = 30000")?;
    let tables = tables::names(&mut source)?;
    let is_ours = tables.iter().any(|table| table == "room_heads");
    is_ours.then_some(source).ok_or(TransferError::NotOurs)
}
