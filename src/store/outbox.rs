//! What passes between a parent room and its children.
//!
//! A row is written by the transaction that makes it true, and deleted by the one that acts on it.
//! So it may be picked up any number of times, on any node, and takes effect once.

use diesel::prelude::*;
use diesel::result::Error;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::Connection;
use super::columns::parse;
use super::running::RunQueryDsl;
use super::schema::{children, listings, outbox, rooms};
use crate::rules::{ChildNews, ChildRoom, GameType, Listing, Refusal};

/// How many of one parent's rows are read at once.
const AT_ONCE: i64 = 256;

/// A room that has rows in the outbox.
#[derive(Queryable)]
pub struct Parent {
    pub number: i64,
    pub id: String,
    pub game_type: String,
    pub is_finished: bool,
}

/// A parent's request, as its row is known.
#[derive(Clone)]
pub struct Request {
    id: i64,
    parent: i64,
    pub room: ChildRoom,
}

/// What a room has yet to hear.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    Child(ChildNews),
    /// The answer to an errand, as a command from the server.
    Command(Box<RawValue>),
}

/// Those that can act on their rows, or never will.
pub async fn parents(connection: &mut Connection, hosted: &[GameType]) -> QueryResult<Vec<Parent>> {
    rooms::table
        .filter(rooms::number.eq_any(outbox::table.select(outbox::parent)))
        .filter(rooms::game_type.eq_any(hosted).and(rooms::quarantined.eq(false)))
        .select((rooms::number, rooms::id, rooms::game_type, rooms::finished_at_ms.is_not_null()))
        .load(connection)
        .await
}

/// A parent's oldest requests. One that has finished has none.
pub async fn requests(connection: &mut Connection, parent: i64) -> QueryResult<Vec<Request>> {
    let rows = oldest(connection, parent, true).await?;
    // Read last, since the step that finishes it may be the one that asks.
    let finished = rooms::table.find(parent).select(rooms::finished_at_ms.is_not_null());
    if !rows.is_empty() && finished.first::<bool>(connection).await? {
        return Ok(Vec::new());
    }
    rows.into_iter().map(|(id, body)| Ok(Request { id, parent, room: parse(&body)? })).collect()
}

/// The oldest news for a parent, each with its row's id.
pub async fn news(connection: &mut Connection, parent: i64) -> QueryResult<Vec<(i64, News)>> {
    let rows = oldest(connection, parent, false).await?;
    rows.into_iter().map(|(id, body)| Ok((id, parse(&body)?))).collect()
}

/// The row of a parent's oldest news.
pub async fn oldest_news(connection: &mut Connection, parent: i64) -> QueryResult<Option<i64>> {
    let rows = outbox::table.filter(outbox::parent.eq(parent).and(outbox::is_request.eq(false)));
    rows.select(diesel::dsl::min(outbox::id)).get_result(connection).await
}

/// For a parent that has finished, and hears nothing more.
pub async fn discard(connection: &mut Connection, parent: i64) -> QueryResult<()> {
    let rows = outbox::table.filter(outbox::parent.eq(parent));
    diesel::delete(rows).execute(connection).await.map(drop)
}

/// Answers a request with a refusal, unless it has been answered.
pub async fn refuse(
    connection: &mut Connection,
    request: &Request,
    refusal: Refusal,
) -> QueryResult<()> {
    if !take_request(connection, request).await? {
        return Ok(());
    }
    let news = ChildNews::Refused { key: request.room.key.clone(), refusal };
    tell(connection, request.parent, News::Child(news)).await
}

/// Whether this write is the one to answer it. A request under a key in use needs no answer.
pub(super) async fn take_request(
    connection: &mut Connection,
    request: &Request,
) -> QueryResult<bool> {
    if !take(connection, request.id).await? {
        return Ok(false);
    }
    Ok(child(connection, request.parent, &request.room.key).await?.is_none())
}

/// The number of a parent's child.
pub async fn child(
    connection: &mut Connection,
    parent: i64,
    key: &str,
) -> QueryResult<Option<i64>> {
    children::table.find((parent, key)).select(children::room).first(connection).await.optional()
}

/// A parent's children: each one's key, number and id.
pub async fn children_of(
    connection: &mut Connection,
    parent: i64,
) -> QueryResult<Vec<(String, i64, String)>> {
    let made = children::table.inner_join(rooms::table.on(rooms::number.eq(children::room)));
    made.filter(children::parent.eq(parent))
        .select((children::key, rooms::number, rooms::id))
        .load(connection)
        .await
}

pub(super) async fn adopt(
    connection: &mut Connection,
    parent: i64,
    key: &str,
    room: i64,
) -> QueryResult<()> {
    let row = (children::parent.eq(parent), children::key.eq(key), children::room.eq(room));
    diesel::insert_into(children::table).values(row).execute(connection).await.map(drop)
}

/// Answers a request that this write has taken, with the room that it has made.
pub(super) async fn grant(
    connection: &mut Connection,
    request: &Request,
    room: i64,
    room_id: &str,
) -> QueryResult<()> {
    let key = request.room.key.clone();
    adopt(connection, request.parent, &key, room).await?;
    let news = ChildNews::Opened { key, room_id: room_id.into() };
    tell(connection, request.parent, News::Child(news)).await
}

pub(super) async fn tell(connection: &mut Connection, room: i64, news: News) -> QueryResult<()> {
    write(connection, room, false, &news).await
}

pub(super) async fn ask(
    connection: &mut Connection,
    parent: i64,
    room: &ChildRoom,
) -> QueryResult<()> {
    write(connection, parent, true, room).await
}

/// For the write that finishes a room, once its listing is up to date.
pub(super) async fn tell_parent_of_end(connection: &mut Connection, room: i64) -> QueryResult<()> {
    let child =
        children::table.filter(children::room.eq(room)).select((children::parent, children::key));
    let Some((parent, key)) = child.first(connection).await.optional()? else { return Ok(()) };
    let listed =
        rooms::table.find(room).inner_join(listings::table).select((rooms::id, listings::billing));
    let (room_id, listing): (String, String) = listed.first(connection).await?;
    let entrants = serde_json::from_str::<Listing>(&listing).unwrap_or_default().entrants;
    tell(connection, parent, News::Child(ChildNews::Ended { key, room_id, entrants })).await
}

/// Deletes a row. False if it has gone already.
pub(super) async fn take(connection: &mut Connection, id: i64) -> QueryResult<bool> {
    Ok(diesel::delete(outbox::table.find(id)).execute(connection).await? > 0)
}

async fn oldest(
    connection: &mut Connection,
    parent: i64,
    is_request: bool,
) -> QueryResult<Vec<(i64, String)>> {
    let rows =
        outbox::table.filter(outbox::parent.eq(parent).and(outbox::is_request.eq(is_request)));
    rows.order(outbox::id).limit(AT_ONCE).select((outbox::id, outbox::body)).load(connection).await
}

async fn write(
    connection: &mut Connection,
    parent: i64,
    is_request: bool,
    body: &impl Serialize,
) -> QueryResult<()> {
    let body =
        serde_json::to_string(body).map_err(|cause| Error::SerializationError(cause.into()))?;
    let row = (outbox::parent.eq(parent), outbox::is_request.eq(is_request), outbox::body.eq(body));
    diesel::insert_into(outbox::table).values(row).execute(connection).await.map(drop)
}
