//! Many rooms' steps in one round trip.

use diesel::QueryResult;
use diesel::pg::Pg;
use diesel::query_builder::{AstPass, Query, QueryFragment, QueryId};
use diesel::query_dsl::RunQueryDslSupport;
use diesel::sql_types::{Array, BigInt, Binary, Bool, Integer, Nullable, Text};
use diesel_async::RunQueryDsl;

use super::session;
use crate::store::connection::Connection;
use crate::store::steps::NewStep;

/// Gives the rooms whose step was appended. No room may have two.
pub(super) async fn append(db: &mut Connection, steps: &[&NewStep]) -> QueryResult<Vec<i64>> {
    let Connection::Postgres(db) = db else { unreachable!("a link leads to PostgreSQL") };
    let mut columns = Columns::default();
    steps.iter().for_each(|step| columns.push(step));
    columns.load(db).await
}

/// The arguments of `plain_steps.sql`. As a `sql_query` it would be prepared anew each time.
#[derive(Default)]
struct Columns<'a> {
    room: Vec<i64>,
    epoch: Vec<i64>,
    seq: Vec<i64>,
    expires_at_ms: Vec<i64>,
    runs_unattended: Vec<bool>,
    format: Vec<i32>,
    state: Vec<&'a [u8]>,
    command_key: Vec<Option<i64>>,
    entry: Vec<&'a str>,
    awaited: Vec<i32>,
    play_room: Vec<i64>,
    play_number: Vec<i32>,
    play_body: Vec<&'a [u8]>,
}

impl<'a> Columns<'a> {
    fn push(&mut self, step: &'a NewStep) {
        self.room.push(step.room);
        self.epoch.push(step.epoch);
        self.seq.push(step.head.seq);
        self.expires_at_ms.push(step.head.expires_at_ms);
        self.runs_unattended.push(step.head.runs_unattended);
        self.format.push(step.head.format);
        self.state.push(&step.head.state);
        self.command_key.push(step.command_key);
        self.entry.push(&step.entry);
        self.awaited.push(step.head.awaited);
        for (number, body) in &step.plays {
            self.play_room.push(step.room);
            self.play_number.push(*number as i32);
            self.play_body.push(body);
        }
    }
}

impl QueryFragment<Pg> for Columns<'_> {
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, Pg>) -> QueryResult<()> {
        out.push_sql("WITH settings AS MATERIALIZED (");
        out.push_sql(&session::FOR_A_TRANSACTION);
        out.push_sql("),\n");
        out.push_sql(include_str!("plain_steps.sql"));
        out.push_bind_param_value_only::<Array<BigInt>, _>(&self.room)?;
        out.push_bind_param_value_only::<Array<BigInt>, _>(&self.epoch)?;
        out.push_bind_param_value_only::<Array<BigInt>, _>(&self.seq)?;
        out.push_bind_param_value_only::<Array<BigInt>, _>(&self.expires_at_ms)?;
        out.push_bind_param_value_only::<Array<Bool>, _>(&self.runs_unattended)?;
        out.push_bind_param_value_only::<Array<Integer>, _>(&self.format)?;
        out.push_bind_param_value_only::<Array<Binary>, _>(&self.state)?;
        out.push_bind_param_value_only::<Array<Nullable<BigInt>>, _>(&self.command_key)?;
        out.push_bind_param_value_only::<Array<Text>, _>(&self.entry)?;
        out.push_bind_param_value_only::<Array<Integer>, _>(&self.awaited)?;
        out.push_bind_param_value_only::<Array<BigInt>, _>(&self.play_room)?;
        out.push_bind_param_value_only::<Array<Integer>, _>(&self.play_number)?;
        out.push_bind_param_value_only::<Array<Binary>, _>(&self.play_body)
    }
}

impl QueryId for Columns<'_> {
    type QueryId = Columns<'static>;
}

impl Query for Columns<'_> {
    type SqlType = BigInt;
}

impl RunQueryDslSupport for Columns<'_> {}
