//! A database for one test, and the test's own connections to it.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use diesel::connection::SimpleConnection;
use diesel::dsl::sql;
use diesel::prelude::*;
use diesel::sql_types::BigInt;

use super::postgres::{PgConnection, Postgres};

static POSTGRES: LazyLock<Postgres> = LazyLock::new(|| Postgres::start("", &[]));

/// A database in the PostgreSQL that all tests share. It goes with its last clone.
#[derive(Clone)]
pub struct PgDatabase(Arc<Name>);

struct Name(String);

impl PgDatabase {
    /// With no tables.
    pub fn empty() -> Self {
        Self::create("template0")
    }

    /// Nobody may be connected to the original.
    pub fn copy(&self) -> Self {
        Self::create(&self.0.0)
    }

    fn create(template: &str) -> Self {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let name = format!("test_{}", COUNT.fetch_add(1, Ordering::Relaxed));
        let create = format!("CREATE DATABASE {name} TEMPLATE {template}");
        POSTGRES.connect("postgres").batch_execute(&create).unwrap();
        Self(Arc::new(Name(name)))
    }

    pub fn port(&self) -> u16 {
        POSTGRES.port
    }

    pub fn url(&self) -> String {
        self.url_through(self.port())
    }

    /// Its URL by way of a proxy on this port.
    pub fn url_through(&self, port: u16) -> String {
        Postgres::url(port, &self.0.0)
    }

    pub fn connect(&self) -> Sql {
        Sql::Postgres(Box::new(POSTGRES.connect(&self.0.0)))
    }
}

impl Drop for Name {
    fn drop(&mut self) {
        // This only frees the disk early.
        let drop = format!("DROP DATABASE {} WITH (FORCE)", self.0);
        if let Ok(mut db) = PgConnection::establish(&Postgres::url(POSTGRES.port, "postgres")) {
            db.batch_execute(&drop).ok();
        }
    }
}

pub enum Sql {
    Sqlite(SqliteConnection),
    Postgres(Box<PgConnection>),
}

impl Sql {
    pub fn sqlite(file: &std::path::Path) -> Self {
        let mut db = SqliteConnection::establish(file.to_str().unwrap()).unwrap();
        db.batch_execute("PRAGMA busy_timeout = 30000; PRAGMA foreign_keys = ON").unwrap();
        Self::Sqlite(db)
    }

    /// The value of an expression or a query.
    #[track_caller]
    pub fn number(&mut self, query: &str) -> i64 {
        let select = diesel::select(sql::<BigInt>(&format!("CAST(({query}) AS BIGINT)")));
        match self {
            Self::Sqlite(db) => select.get_result(db).unwrap(),
            Self::Postgres(db) => select.get_result(&mut **db).unwrap(),
        }
    }

    /// Keeps rooms from committing until a `ROLLBACK`. Reads go on, and on PostgreSQL so do leases.
    pub fn block_writes(&mut self) {
        let block = match self {
            Self::Sqlite(_) => "BEGIN IMMEDIATE",
            Self::Postgres(_) => "BEGIN; LOCK room_heads IN EXCLUSIVE MODE",
        };
        self.batch_execute(block).unwrap();
    }
}

impl SimpleConnection for Sql {
    fn batch_execute(&mut self, query: &str) -> QueryResult<()> {
        match self {
            Self::Sqlite(db) => db.batch_execute(query),
            Self::Postgres(db) => db.batch_execute(query),
        }
    }
}
