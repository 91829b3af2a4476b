//! Bringing a database's tables up to this release.

use diesel::backend::Backend;
use diesel::connection::SimpleConnection;
use diesel::migration::MigrationSource;
use diesel::prelude::*;
use diesel::query_dsl::LoadQuery;
use diesel::sql_types::Text;
use diesel_async::AsyncPgConnection;
use diesel_async::async_connection_wrapper::AsyncConnectionWrapper;
use diesel_migrations::{EmbeddedMigrations, MigrationHarness, embed_migrations};

use super::connection::AdvisoryLock;
use super::error::OpenError;
use super::postgres::{Address, in_a_transaction};
use super::schema::additive_migrations;
use crate::tasks;

pub(super) type BlockingPgConnection = AsyncConnectionWrapper<AsyncPgConnection>;

const SQLITE: EmbeddedMigrations = embed_migrations!("migrations/sqlite");
const POSTGRES: EmbeddedMigrations = embed_migrations!("migrations/postgres");

/// A migration may take long, and so may waiting for another node's.
const PATIENCE: &str = "SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = 0;
    SET LOCAL tcp_user_timeout = '60s'; SET LOCAL idle_in_transaction_session_timeout = '60s'";

pub(super) fn on_sqlite(connection: &mut SqliteConnection) -> Result<(), OpenError> {
    migrate(connection, SQLITE)
}

/// Migrates, and runs `then` in the same transaction. Nodes that start together take turns, and
/// all but the first find nothing to do.
pub(super) async fn on_postgres_then<T, E>(
    address: &Address,
    then: impl FnOnce(&mut BlockingPgConnection) -> Result<T, E> + Send + 'static,
) -> Result<T, E>
where
    T: Send + 'static,
    E: From<OpenError> + From<diesel::result::Error> + Send + 'static,
{
    let connection = address.connect_first().await.map_err(OpenError::from)?;
    let migrating = tasks::spawn_blocking(move || {
        BlockingPgConnection::from(connection).transaction(|db| {
            db.batch_execute(&format!("{}; {PATIENCE}", in_a_transaction()))?;
            let encoding = diesel::dsl::sql::<Text>("current_setting('server_encoding')");
            let encoding: String = diesel::select(encoding).get_result(db)?;
            if !matches!(&*encoding, "UTF8" | "SQL_ASCII") {
                return Err(OpenError::Encoding(encoding).into());
            }
            AdvisoryLock::Migrations.query().execute(db)?;
            migrate(db, POSTGRES)?;
            then(db)
        })
    });
    migrating.await.map_err(|panic| OpenError::Migration(panic.into()))?
}

fn migrate<C, DB>(connection: &mut C, migrations: EmbeddedMigrations) -> Result<(), OpenError>
where
    DB: Backend,
    C: MigrationHarness<DB>,
    for<'q> additive_migrations::table: LoadQuery<'q, C, (String,)>,
{
    let known = MigrationSource::<DB>::migrations(&migrations).map_err(OpenError::Migration)?;
    let mut newer = connection.applied_migrations().map_err(OpenError::Migration)?;
    newer.retain(|version| known.iter().all(|known| known.name().version() != *version));
    for version in newer.iter().map(ToString::to_string) {
        let additive: Vec<(String,)> = additive_migrations::table.load(connection)?;
        if additive.iter().all(|(additive,)| *additive != version) {
            return Err(OpenError::TooNew(version));
        }
    }
    connection.run_pending_migrations(migrations).map(drop).map_err(OpenError::Migration)
}
