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

#[cfg(test)]
mod tests {
    use super::*;

    fn read(url: &str) -> String {
        url.parse::<Database>().map_or_else(|error| error, |database| database.to_string())
    }

    #[test]
    fn a_url_is_shown_without_its_password() {
        assert_eq!(read("postgres://ann:s3%40cret@db:5433/games"), "postgres://db:5433/games");
        assert_eq!(read("postgresql://db/games?password=s3cret"), "postgresql://db/games");
        assert_eq!(read("sqlite://data/rumpus.db"), "data/rumpus.db");
    }

    #[test]
    fn a_url_that_cannot_be_used_is_explained_without_its_password() {
        for (url, cause) in [
            ("postgres://ann:a@s3cret@db/games", "%40"),
            ("postgres://ann:s3cret/b@db/games", "%2F"),
            ("postgres://ann:s3cret?b@db/games", "%3F"),
            ("postgres://ann:s3cret@db:port/games", "port"),
            ("postgres://ann:s3cret@/games", "give a host"),
            ("postgres://ann:s3cret@db/games?sslmode=on", "verify-full"),
            ("postgres://ann:s3cret@db/games?sslmode=verify-ca", "sslrootcert"),
            ("postgres://ann:s3cret@db/games?colour=red", "colour"),
            ("postgres://ann:s3cret@db/games?gssencmode=require", "GSSAPI"),
            ("postgres://ann:s3cret@db/games?sslcrldir=lists", "sslcrldir"),
            ("postgres://ann:s3cret@db/games?target_session_attrs=standby", "primary"),
            ("postgres://ann:s3cret@db/games?ssl_max_protocol_version=TLSv1.1", "TLSv1.2"),
            ("postgres://ann:s3cret@a,b,c/games?port=1,2", "as many"),
            ("host=db password=s3cret", "postgres://"),
        ] {
            let message = read(url);
            assert!(message.contains(cause) && !message.contains("s3cret"), "{url}: {message}");
        }
    }
}
