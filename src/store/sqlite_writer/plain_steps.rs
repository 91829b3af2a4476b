//! The statements of a plain step, each prepared once. diesel prepares an `update` anew each time.

use std::sync::Arc;

use diesel::query_builder::{AstPass, QueryFragment, QueryId};
use diesel::query_dsl::methods::ExecuteDsl;
use diesel::result::Error;
use diesel::sql_types::{BigInt, Binary, Bool, Integer, Nullable, Text};
use diesel::sqlite::Sqlite;
use diesel::{QueryResult, SqliteConnection};

use crate::store::connection::Connection;
use crate::store::steps::NewStep;

/// Fails, and leaves some stored, unless every step is the next of its room's epoch.
pub(super) async fn append(db: &mut Connection, steps: Vec<Arc<NewStep>>) -> QueryResult<()> {
    let Connection::Sqlite(db) = db else { unreachable!("this is SQLite's writer") };
    db.spawn_blocking(move |db| steps.iter().try_for_each(|step| append_one(db, step))).await
}

fn append_one(db: &mut SqliteConnection, step: &NewStep) -> QueryResult<()> {
    ExecuteDsl::execute(Log(step), db)?;
    if ExecuteDsl::execute(Advance(step), db)? == 0 {
        return Err(Error::NotFound);
    }
    for (number, body) in &step.plays {
        ExecuteDsl::execute(Play { room: step.room, number: *number as i32, body }, db)?;
    }
    Ok(())
}

#[derive(QueryId)]
struct Log<'a>(&'a NewStep);

impl QueryFragment<Sqlite> for Log<'_> {
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, Sqlite>) -> QueryResult<()> {
        out.push_sql(
            "INSERT INTO steps (room, seq, previous, command_key, entry)
             VALUES (?1, ?2, (SELECT last_step FROM room_heads WHERE room = ?1), ?3, ?4)",
        );
        out.push_bind_param_value_only::<BigInt, _>(&self.0.room)?;
        out.push_bind_param_value_only::<BigInt, _>(&self.0.head.seq)?;
        out.push_bind_param_value_only::<Nullable<BigInt>, _>(&self.0.command_key)?;
        out.push_bind_param_value_only::<Text, _>(&self.0.entry)
    }
}

#[derive(QueryId)]
struct Advance<'a>(&'a NewStep);

impl QueryFragment<Sqlite> for Advance<'_> {
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, Sqlite>) -> QueryResult<()> {
        out.push_sql(
            "UPDATE room_heads
             SET (seq, last_step, expires_at_ms, runs_unattended, format, state, awaited) =
                 (?3, last_insert_rowid(), ?4, ?5, ?6, ?7, ?8)
             WHERE room = ?1 AND epoch = ?2 AND seq = ?3 - 1",
        );
        let NewStep { room, epoch, head, .. } = self.0;
        out.push_bind_param_value_only::<BigInt, _>(room)?;
        out.push_bind_param_value_only::<BigInt, _>(epoch)?;
        out.push_bind_param_value_only::<BigInt, _>(&head.seq)?;
        out.push_bind_param_value_only::<BigInt, _>(&head.expires_at_ms)?;
        out.push_bind_param_value_only::<Bool, _>(&head.runs_unattended)?;
        out.push_bind_param_value_only::<Integer, _>(&head.format)?;
        out.push_bind_param_value_only::<Binary, _>(&head.state)?;
        out.push_bind_param_value_only::<Integer, _>(&head.awaited)
    }
}

#[derive(QueryId)]
struct Play<'a> {
    room: i64,
    number: i32,
    body: &'a [u8],
}

impl QueryFragment<Sqlite> for Play<'_> {
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, Sqlite>) -> QueryResult<()> {
        out.push_sql(
            "INSERT INTO plays (room, number, body) VALUES (?1, ?2, ?3)
             ON CONFLICT (room, number) DO UPDATE SET body = ?3",
        );
        out.push_bind_param_value_only::<BigInt, _>(&self.room)?;
        out.push_bind_param_value_only::<Integer, _>(&self.number)?;
        out.push_bind_param_value_only::<Binary, _>(self.body)
    }
}
