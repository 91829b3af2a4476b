//! Moving an installation from SQLite to PostgreSQL.

use diesel::connection::{DefaultLoadingMode, SimpleConnection};
use diesel::dsl::sql;
use diesel::prelude::*;
use diesel::sql_types::{BigInt, Bool, Text};
use diesel_migrations::MigrationHarness;

use super::tables::{self, TableSchema, TextRow};
use super::{TransferError, open_source};
use crate::store::migrations::{self, BlockingPgConnection};
use crate::store::postgres::Address;
use crate::store::{OpenError, SqliteFile};

/// About how much is held in memory, and sent in one statement.
const BYTES_AT_ONCE: usize = 1 << 20;

/// Gives each table's name and number of rows. It is one transaction, the making of the tables
/// included, and a node that starts meanwhile waits for it.
pub async fn copy(from: &SqliteFile, to: &Address) -> Result<Vec<(String, usize)>, TransferError> {
    let mut source = open_source(from)?;
    let _lock = from.lock().map_err(|error| match error {
        OpenError::InUse => TransferError::Served,
        error => error.into(),
    })?;
    let copying = move |target: &mut _| source.transaction(|source| copy_tables(source, target));
    migrations::on_postgres_then(to, copying).await
}

fn copy_tables(
    source: &mut SqliteConnection,
    target: &mut BlockingPgConnection,
) -> Result<Vec<(String, usize)>, TransferError> {
    let versions = source.applied_migrations().map_err(OpenError::Migration)?;
    if versions != target.applied_migrations().map_err(OpenError::Migration)? {
        return Err(TransferError::OtherRelease);
    }
    let tables = tables::to_copy(source)?;
    for TableSchema { name, .. } in &tables {
        let has_rows = sql::<Bool>(&format!(r#"EXISTS (SELECT FROM "{name}")"#));
        if diesel::select(has_rows).get_result(target)? {
            return Err(TransferError::NotEmpty(name.clone()));
        }
    }
    let copy = |table: TableSchema| match copy_table(&table, source, target) {
        Ok(rows) => Ok((table.name, rows)),
        Err(error) => Err(TransferError::TableSchema(table.name, error)),
    };
    tables.into_iter().map(copy).collect()
}

fn copy_table(
    table: &TableSchema,
    source: &mut SqliteConnection,
    target: &mut BlockingPgConnection,
) -> QueryResult<usize> {
    if let Some((column, last)) = table.last_id(source)? {
        // Where PostgreSQL does not number the column, there is no sequence and nothing is set.
        diesel::sql_query("SELECT setval(pg_get_serial_sequence($1, $2), $3)")
            .bind::<Text, _>(&table.name)
            .bind::<Text, _>(column)
            .bind::<BigInt, _>(last)
            .execute(target)?;
    }
    let select = diesel::sql_query(table.select_as_json());
    let mut rows = select.load_iter::<TextRow, DefaultLoadingMode>(source)?.peekable();
    let mut copied = 0;
    while rows.peek().is_some() {
        let mut json = String::new();
        while let Some(row) = rows.next_if(|_| json.len() < BYTES_AT_ONCE) {
            json.push(if json.is_empty() { '[' } else { ',' });
            json.push_str(&row?.text);
        }
        let insert = diesel::sql_query(table.insert_from_json()).bind::<Text, _>(json + "]");
        copied += insert.execute(target)?;
    }
    target.batch_execute(&format!(r#"ANALYZE "{}""#, table.name))?;
    Ok(copied)
}
