//! Moving a finished game's plays and steps from their rows into an archive.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::time::Duration;

use diesel::dsl::{exists, select, sql};
use diesel::prelude::*;
use diesel::sql_types::Bool;
use serde::de::IgnoredAny;
use tokio::time::sleep;

use super::archives::{self, Archive};
use super::columns::parse;
use super::connection::on_either;
use super::history::StepRow;
use super::running::RunQueryDsl;
use super::schema::{self, plays, room_heads as heads, steps, sweeps};
use super::{Connection, Store, StoreError, history, now_ms, rooms};
use crate::rules::{Entry, GameType, Input};
use crate::tasks;

/// At least these stay as rows, so that the room can take more steps.
const NEWEST_STEPS_KEPT: usize = 8;
/// A shorter game would gain little, and a longer one would hold up the writer.
const STEPS_WORTH_IT: RangeInclusive<i64> = 64..=2000;
/// By then its players have gone, and no step that finished a game earlier is still to commit.
const LEFT_ALONE_FOR: Duration = Duration::from_mins(10);
/// Between two games, so that live ones have the writer most of the time.
const REST: Duration = Duration::from_millis(20);
const ROOMS_TO_A_READ: i64 = 200;
const GAMES_TO_A_CHECKPOINT: usize = 8;

pub async fn sweep_for_ever(store: Store, interval: Duration, game_types: Vec<GameType>) {
    loop {
        let finished_by_ms = now_ms() as i64 - LEFT_ALONE_FOR.as_millis() as i64;
        if let Err(error) = sweep(&store, finished_by_ms, &game_types, REST).await {
            tracing::warn!(%error, "could not archive finished games");
        }
        sleep(interval).await;
    }
}

/// Gives the number of games archived. It may stop anywhere, and several nodes may run it at once.
pub async fn sweep(
    store: &Store,
    finished_by_ms: i64,
    game_types: &[GameType],
    rest: Duration,
) -> Result<usize, StoreError> {
    // Nodes that host other games keep another mark, or they would pass each other's rooms for good.
    let name = format!("archives of {}", game_types.join(", "));
    let mark = sweeps::table.find(&name).select(sweeps::until_ms);
    let mark: Option<i64> = store.read(async |db| mark.first(db).await.optional()).await?;
    let (mut after, mut games) = ((mark.unwrap_or(0), 0), 0);
    loop {
        let page = store.read(async |db| finished(db, after, finished_by_ms).await).await?;
        let Some(last) = page.last() else { return Ok(games) };
        after = (last.at_ms, last.room);
        let is_due = |it: &&Finished| {
            STEPS_WORTH_IT.contains(&it.steps) && game_types.contains(&&*it.game_type)
        };
        for &Finished { room, .. } in page.iter().filter(is_due) {
            match compact(store, room).await {
                Ok(true) => games += 1,
                Ok(false) => continue,
                Err(StoreError::Rejected(error)) => {
                    tracing::warn!(room, error, "could not archive a game")
                }
                Err(error) => return Err(error),
            }
            if games % GAMES_TO_A_CHECKPOINT == 0 {
                store.checkpoint_beside_writes().await?;
            }
            sleep(rest).await;
        }
        let name = name.clone();
        store.write(async move |db| set_mark(db, &name, after.0).await).await?;
    }
}

#[derive(Queryable)]
struct Finished {
    at_ms: i64,
    room: i64,
    game_type: String,
    steps: i64,
}

/// The next few, in the order of their ends and then of their numbers.
async fn finished(
    connection: &mut Connection,
    (after_ms, after_room): (i64, i64),
    by_ms: i64,
) -> QueryResult<Vec<Finished>> {
    use schema::rooms::{finished_at_ms, game_type, number, table};
    (table.inner_join(heads::table))
        .filter(sql::<Bool>("finished_at_ms IS NOT NULL AND NOT pruned"))
        .filter(finished_at_ms.between(after_ms, by_ms))
        .filter(finished_at_ms.gt(after_ms).or(number.gt(after_room)))
        .order((finished_at_ms, number))
        .select((finished_at_ms.assume_not_null(), number, game_type, heads::seq))
        .limit(ROOMS_TO_A_READ)
        .load(connection)
        .await
}

async fn set_mark(connection: &mut Connection, name: &str, until_ms: i64) -> QueryResult<()> {
    let upsert = diesel::insert_into(sweeps::table)
        .values((sweeps::name.eq(name), sweeps::until_ms.eq(until_ms)))
        .on_conflict(sweeps::name)
        .do_update()
        .set(sweeps::until_ms.eq(until_ms));
    on_either!(connection, |db| upsert.execute(db).await).map(drop)
}

/// False for a room that has an archive already, or whose steps are being pruned.
pub async fn compact(store: &Store, room: i64) -> Result<bool, StoreError> {
    let rows = store.read(async |db| {
        if select(exists(schema::archives::table.find(room))).get_result(db).await? {
            return Ok(Default::default());
        }
        let steps = history::step_rows(db, room, i64::MAX).await?;
        Ok((steps, history::packed_plays(db, room, 0..=i32::MAX).await?))
    });
    let (mut old, plays): (Vec<_>, _) = rows.await?;
    let count = count_to_archive(&old)?;
    if count == 0 {
        return Ok(false);
    }
    let oldest_kept = old.split_off(count)[0].id;
    let (ids, entries): (Vec<_>, Vec<_>) = old.into_iter().map(|it| (it.id, it.entry)).unzip();
    let archive = tasks::spawn_blocking(move || Archive::compress(&entries, plays));
    let archive = archive.await.map_err(StoreError::unavailable)?;
    store.write(async move |db| replace(db, room, &ids, oldest_kept, &archive).await).await
}

/// Only a row has its command's key, and each person may still send their last command again.
fn count_to_archive(steps: &[StepRow]) -> QueryResult<usize> {
    let mut last_commands = HashMap::new();
    let remembered = steps.iter().enumerate().rev().take(rooms::REMEMBERED_STEPS as usize);
    for (index, step) in remembered.filter(|(_, step)| step.command_key.is_some()) {
        let sender = match parse::<Entry<Input<IgnoredAny>>>(&step.entry)?.input {
            Input::Command { seat, .. } => (Some(seat), None),
            Input::FromMember { member, .. } => (None, Some(member)),
            _ => continue,
        };
        last_commands.entry(sender).or_insert(index);
    }
    Ok(last_commands.into_values().fold(steps.len().saturating_sub(NEWEST_STEPS_KEPT), usize::min))
}

async fn replace(
    connection: &mut Connection,
    room: i64,
    old_steps: &[i64],
    oldest_kept: i64,
    archive: &Archive,
) -> QueryResult<bool> {
    rooms::lock(connection, room).await?;
    // Since the rows were read, another node may have cut the chain here, or pruning from its top.
    let link = steps::room.eq(room).and(steps::previous.is_not_null());
    let cut = diesel::update(steps::table.find(oldest_kept).filter(link));
    if cut.set(steps::previous.eq(None::<i64>)).execute(connection).await? == 0 {
        return Ok(false);
    }
    archives::insert(connection, room, archive).await?;
    // A statement takes only so many parameters.
    for ids in old_steps.chunks(1000) {
        diesel::delete(steps::table.filter(steps::id.eq_any(ids))).execute(connection).await?;
    }
    diesel::delete(plays::table.filter(plays::room.eq(room)))
        .execute(connection)
        .await
        .map(|_| true)
}
