//! Where the database is.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::postgres;
use super::sqlite::SqliteFile;

/// It is displayed without its password.
#[derive(Clone)]
pub enum Database {
    Sqlite(SqliteFile),
    Postgres(Arc<postgres::Address>),
}

impl Database {
    /// Whether several nodes may serve it at once.
    pub fn is_shared(&self) -> bool {
        matches!(self, Self::Postgres(_))
    }

    pub fn file(&self) -> Option<&SqliteFile> {
        match self {
            Self::Sqlite(file) => Some(file),
            Self::Postgres(_) => None,
        }
    }
}

impl FromStr for Database {
    type Err = String;

    fn from_str(url: &str) -> Result<Self, String> {
        let path = match url.split_once("://") {
            Some(("postgres" | "postgresql", _)) => {
                return Ok(Self::Postgres(Arc::new(url.parse()?)));
            }
            Some(("sqlite", path)) => path,
            None if !["host=", "dbname=", "password="].iter().any(|key| url.contains(key)) => url,
            _ => return Err("give the path of a SQLite file, or a postgres:// URL".into()),
        };
        if path.is_empty() || path == ":memory:" || path.starts_with("file:") {
            return Err("give the path of a SQLite file, so that games outlive the server".into());
        }
        Ok(Self::Sqlite(SqliteFile(path.into())))
    }
}

impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(file) => file.path().display().fmt(f),
            Self::Postgres(address) => address.fmt(f),
        }
    }
}
