//! The part of the outbox that a game's own services act on.
//!
//! An errand is written by its room's step, and deleted by the write that delivers its answer. So it
//! may be done more than once, and is answered once.

use diesel::dsl::not;
use diesel::prelude::*;
use diesel::sql_types::{BigInt, Integer, Text};
use serde_json::value::RawValue;

use super::nodes::NodeId;
use super::running::RunQueryDsl;
use super::schema::{errands, nodes};
use super::{Connection, outbox};
use crate::rules::Errand;

const LANES_DUE: &str = "SELECT room, lane, rooms.id AS room_id, game_type
    FROM errands JOIN rooms ON number = room
    WHERE errands.id IN (SELECT min(id) FROM errands GROUP BY room, lane)
        AND due_ms <= $1 AND NOT quarantined";

#[derive(QueryableByName)]
pub struct Lane {
    #[diesel(sql_type = BigInt)]
    pub room: i64,
    #[diesel(sql_type = Integer)]
    pub lane: i32,
    #[diesel(sql_type = Text)]
    pub room_id: String,
    #[diesel(sql_type = Text)]
    pub game_type: String,
}

#[derive(Queryable, Selectable)]
#[diesel(table_name = errands)]
pub struct StoredErrand {
    pub id: i64,
    pub body: String,
    pub failures: i32,
    pub due_ms: i64,
}

pub(super) async fn ask(
    connection: &mut Connection,
    room: i64,
    errand: &Errand,
) -> QueryResult<()> {
    let row = (
        errands::room.eq(room),
        errands::lane.eq(i32::from(errand.lane)),
        errands::body.eq(&errand.body),
    );
    diesel::insert_into(errands::table).values(row).execute(connection).await.map(drop)
}

/// Those whose first errand is due.
pub async fn lanes_due(connection: &mut Connection, now_ms: u64) -> QueryResult<Vec<Lane>> {
    diesel::sql_query(LANES_DUE).bind::<BigInt, _>(now_ms as i64).load(connection).await
}

pub async fn first(connection: &mut Connection, lane: &Lane) -> QueryResult<Option<StoredErrand>> {
    let rows = errands::table.filter(errands::room.eq(lane.room).and(errands::lane.eq(lane.lane)));
    rows.order(errands::id).select(StoredErrand::as_select()).first(connection).await.optional()
}

/// False if another node has it, or has done it or put it off since it was read.
pub async fn claim(
    connection: &mut Connection,
    id: i64,
    failures: i32,
    node: &NodeId,
) -> QueryResult<bool> {
    let is_held = errands::owner.assume_not_null().eq_any(nodes::table.select(nodes::incarnation));
    let is_free = errands::owner.is_null().or(errands::owner.eq(node.as_str())).or(not(is_held));
    let errand = errands::table.find(id).filter(errands::failures.eq(failures)).filter(is_free);
    Ok(diesel::update(errand).set(errands::owner.eq(node.as_str())).execute(connection).await? > 0)
}

pub async fn put_off(connection: &mut Connection, id: i64, until_ms: u64) -> QueryResult<()> {
    let later = (
        errands::owner.eq(None::<String>),
        errands::failures.eq(errands::failures + 1),
        errands::due_ms.eq(until_ms as i64),
    );
    diesel::update(errands::table.find(id)).set(later).execute(connection).await.map(drop)
}

/// `answer` is a command for its room. Nothing happens if it is finished already.
pub async fn finish(
    connection: &mut Connection,
    id: i64,
    room: i64,
    answer: Option<Box<RawValue>>,
) -> QueryResult<()> {
    let was_open = diesel::delete(errands::table.find(id)).execute(connection).await? > 0;
    match answer.filter(|_| was_open) {
        Some(command) => outbox::tell(connection, room, outbox::News::Command(command)).await,
        None => Ok(()),
    }
}
