//! The latest lines of each room's chat. A writer's go with them, by the table's foreign key.

use std::time::Duration;

use diesel::dsl::{exists, select};
use diesel::prelude::*;
use diesel::sql_types::BigInt;
use schemars::JsonSchema;
use serde::Serialize;

use super::running::RunQueryDsl;
use super::schema::{chat_lines, players};
use super::{Connection, Store, now_ms};

const LINES_KEPT: i64 = 100;
/// People talk on after a game, and may take its chat into a rematch.
const KEPT_AFTER_THE_END: Duration = Duration::from_hours(1);

const OF_ROOMS_LONG_OVER: &str = "DELETE FROM chat_lines WHERE EXISTS (
    SELECT 1 FROM rooms WHERE rooms.number = chat_lines.room AND finished_at_ms <= $1)";

#[derive(Clone, Debug, Queryable, Selectable, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[diesel(table_name = chat_lines)]
pub struct ChatLine {
    /// A later line's is higher.
    number: i64,
    /// Null in a room that has members in place of seats.
    seat: Option<i32>,
    /// With `pseudo`, null for somebody who took their seat by invite and gave no name.
    player_id: Option<i64>,
    pseudo: Option<String>,
    text: String,
    at_ms: i64,
}

#[derive(Insertable)]
#[diesel(table_name = chat_lines, treat_none_as_default_value = false)]
pub struct NewLine {
    pub room: i64,
    pub seat: Option<i32>,
    pub player_id: Option<i64>,
    pub text: String,
    pub at_ms: i64,
    pub command_key: Option<i64>,
}

pub enum Added {
    Line(ChatLine),
    /// Its command has added a line already.
    Before,
    WriterForgotten,
}

/// The line bears the name that its writer has now.
pub async fn add(connection: &mut Connection, line: &NewLine) -> QueryResult<Added> {
    let of_room = chat_lines::table.filter(chat_lines::room.eq(line.room));
    let same_command = of_room.filter(chat_lines::command_key.eq(line.command_key));
    if select(exists(same_command)).get_result(connection).await? {
        return Ok(Added::Before);
    }
    let mut pseudo: Option<String> = None;
    if let Some(writer) = line.player_id {
        let name = players::table.find(writer).select(players::pseudo);
        pseudo = name.first(connection).await.optional()?;
        if pseudo.is_none() {
            return Ok(Added::WriterForgotten);
        }
    }
    let insert =
        diesel::insert_into(chat_lines::table).values((line, chat_lines::pseudo.eq(&pseudo)));
    let number = insert.returning(chat_lines::number).get_result(connection).await?;

    let newest_first = of_room.select(chat_lines::number).order(chat_lines::number.desc());
    let one_too_many: Option<i64> =
        newest_first.offset(LINES_KEPT).first(connection).await.optional()?;
    if let Some(last) = one_too_many {
        diesel::delete(of_room.filter(chat_lines::number.le(last))).execute(connection).await?;
    }
    let &NewLine { seat, player_id, at_ms, .. } = line;
    Ok(Added::Line(ChatLine { number, seat, player_id, pseudo, text: line.text.clone(), at_ms }))
}

/// The oldest first.
pub async fn of_room(connection: &mut Connection, room: i64) -> QueryResult<Vec<ChatLine>> {
    let lines = chat_lines::table.filter(chat_lines::room.eq(room)).order(chat_lines::number);
    lines.select(ChatLine::as_select()).load(connection).await
}

pub(super) async fn hand_on(connection: &mut Connection, from: i64, to: i64) -> QueryResult<()> {
    let lines = diesel::update(chat_lines::table.filter(chat_lines::room.eq(from)));
    lines.set(chat_lines::room.eq(to)).execute(connection).await.map(drop)
}

pub(super) async fn delete(connection: &mut Connection, room: i64) -> QueryResult<()> {
    let lines = chat_lines::table.filter(chat_lines::room.eq(room));
    diesel::delete(lines).execute(connection).await.map(drop)
}

pub async fn sweep_for_ever(store: Store, interval: Duration) {
    loop {
        tokio::time::sleep(interval).await;
        let finished_by_ms = now_ms() as i64 - KEPT_AFTER_THE_END.as_millis() as i64;
        let delete = diesel::sql_query(OF_ROOMS_LONG_OVER).bind::<BigInt, _>(finished_by_ms);
        if let Err(error) = store.write(async |db| delete.execute(db).await).await {
            tracing::warn!(%error, "could not delete the chat of finished games");
        }
    }
}
