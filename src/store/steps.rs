//! The write path: one step of any game, with everything that must commit with it.

use diesel::prelude::*;
use diesel_async::RunQueryDsl;

use super::rooms::{Head, NewRoom, create};
use super::schema::{listings, plays, room_heads as heads, room_players, rooms, steps};
use super::{Connection, codes, leaderboard};
use crate::games::{GameType, Placing, PlayerId, Status};

pub struct NewStep {
    pub room: i64,
    pub epoch: i64,
    pub at_ms: i64,
    pub head: Head,
    pub command_key: Option<i64>,
    pub entry: String,
    pub plays: Vec<(u32, String)>,
    pub reseating: Option<Reseating>,
    pub billing: Option<String>,
    pub starts_game: bool,
    pub finish: Option<Finish>,
    /// The room of a rematch.
    pub successor: Option<Box<(NewRoom, Head)>>,
}

pub struct Reseating {
    pub seating: String,
    pub players: Vec<PlayerId>,
}

pub struct Finish {
    pub game_type: GameType,
    pub result: String,
    pub placings: Vec<Placing>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Appended {
    Yes,
    /// The room has been loaded again since this step was made, which therefore never happened.
    Fenced,
}

/// Appending the same step twice stores it once, so a commit whose answer was lost can be retried.
pub async fn append(connection: &mut Connection, step: &NewStep) -> QueryResult<Appended> {
    let head = heads::table.find(step.room);
    let (epoch, seq, previous): (i64, i64, Option<i64>) =
        head.select((heads::epoch, heads::seq, heads::last_step)).get_result(connection).await?;
    if epoch == step.epoch && seq == step.head.seq {
        return Ok(Appended::Yes);
    }
    if epoch != step.epoch || seq + 1 != step.head.seq {
        return Ok(Appended::Fenced);
    }
    let id: i64 = diesel::insert_into(steps::table)
        .values((
            steps::room.eq(step.room),
            steps::seq.eq(step.head.seq),
            steps::previous.eq(previous),
            steps::command_key.eq(step.command_key),
            steps::entry.eq(&step.entry),
        ))
        .returning(steps::id)
        .get_result(connection)
        .await?;
    diesel::update(head).set((&step.head, heads::last_step.eq(id))).execute(connection).await?;

    for (number, body) in &step.plays {
        store_play(connection, step.room, *number, body).await?;
    }
    if let Some(reseating) = &step.reseating {
        reseat(connection, step.room, reseating).await?;
    }
    if let Some(billing) = &step.billing {
        let room = listings::table.find(step.room);
        diesel::update(room).set(listings::billing.eq(billing)).execute(connection).await?;
    }
    if step.starts_game {
        diesel::update(rooms::table.find(step.room))
            .set((rooms::status.eq(Status::Active.name()), rooms::started_at_ms.eq(step.at_ms)))
            .execute(connection)
            .await?;
    }
    if let Some(end) = &step.finish {
        finish(connection, step, end).await?;
    }
    if let Some((room, head)) = step.successor.as_deref() {
        create(connection, room, head).await?;
    }
    Ok(Appended::Yes)
}

async fn store_play(
    connection: &mut Connection,
    room: i64,
    number: u32,
    body: &str,
) -> QueryResult<()> {
    diesel::insert_into(plays::table)
        .values((plays::room.eq(room), plays::number.eq(number as i32), plays::body.eq(body)))
        .on_conflict((plays::room, plays::number))
        .do_update()
        .set(plays::body.eq(body))
        .execute(connection)
        .await?;
    Ok(())
}

async fn reseat(connection: &mut Connection, room: i64, reseating: &Reseating) -> QueryResult<()> {
    diesel::update(rooms::table.find(room))
        .set(rooms::seating.eq(&reseating.seating))
        .execute(connection)
        .await?;
    diesel::delete(room_players::table.filter(room_players::room.eq(room)))
        .execute(connection)
        .await?;
    for player in &reseating.players {
        diesel::insert_into(room_players::table)
            .values((room_players::room.eq(room), room_players::player_id.eq(player.0)))
            .on_conflict_do_nothing()
            .execute(connection)
            .await?;
    }
    Ok(())
}

async fn finish(connection: &mut Connection, step: &NewStep, finish: &Finish) -> QueryResult<()> {
    diesel::update(rooms::table.find(step.room))
        .set((
            rooms::status.eq(Status::Finished.name()),
            rooms::finished_at_ms.eq(step.at_ms),
            rooms::result.eq(&finish.result),
        ))
        .execute(connection)
        .await?;
    codes::release(connection, step.room).await?;
    leaderboard::enter(connection, step.room, finish.game_type, &finish.placings).await
}
