//! A copy of a SQLite database as it was at one instant, taken while it is served.

use std::fs::File;
use std::io::ErrorKind;
use std::path::Path;

use diesel::prelude::*;
use diesel::sql_types::Text;

use super::{TransferError, open_source};
use crate::store::SqliteFile;

/// Gives the copy's size. It has its name only once it is whole and on the disk.
pub fn backup(file: &SqliteFile, to: &Path) -> Result<u64, TransferError> {
    let mut source = open_source(file)?;
    if to.symlink_metadata().is_ok() {
        return Err(TransferError::Exists);
    }
    let to = std::path::absolute(to)?;
    let folder = to.parent().ok_or(TransferError::Exists)?;
    // A temporary file is readable by its owner alone, and SQLite fills one that is empty.
    let copy = tempfile::Builder::new().prefix(".rumpus-backup-").tempfile_in(folder)?;
    let vacuum = diesel::sql_query("VACUUM INTO ?").bind::<Text, _>(copy.path().to_string_lossy());
    vacuum.execute(&mut source)?;
    copy.as_file().sync_all()?;
    let copy = copy.persist_noclobber(&to).map_err(|failure| match failure.error.kind() {
        ErrorKind::AlreadyExists => TransferError::Exists,
        _ => failure.error.into(),
    })?;
    if cfg!(unix) {
        File::open(folder)?.sync_all()?;
    }
    Ok(copy.metadata()?.len())
}
