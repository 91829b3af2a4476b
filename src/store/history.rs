//! Reading back what a room has done: its steps, its plays and its record.

use std::ops::RangeInclusive;
use std::sync::Arc;

use diesel::prelude::*;
use diesel::sql_types::{BigInt, Nullable, Text};
use serde::de::DeserializeOwned;
use serde_json::value::{RawValue, to_raw_value};

use super::columns::{parse, unpack, unreadable};
use super::connection::is_storable;
use super::rooms::RoomSummary;
use super::running::RunQueryDsl;
use super::schema::{plays, room_heads as heads, rooms};
use super::{Connection, StoreError, archives, kits, outbox};
use crate::rules::{Entry, Game, GameType, Record, Seed, Table, saved_game};

const LAST_STEPS: &str = "
    WITH RECURSIVE chain AS (
        SELECT steps.id, steps.seq, previous, command_key, entry, 1 AS depth
        FROM room_heads JOIN steps ON steps.id = last_step WHERE room_heads.room = $1
        UNION ALL
        SELECT steps.id, steps.seq, steps.previous, steps.command_key, steps.entry, depth + 1
        FROM chain JOIN steps ON steps.id = chain.previous WHERE depth < $2
    )
    SELECT id, seq, command_key, entry FROM chain ORDER BY seq";

#[derive(QueryableByName)]
pub(super) struct StepRow {
    #[diesel(sql_type = BigInt)]
    pub id: i64,
    #[diesel(sql_type = BigInt)]
    seq: i64,
    #[diesel(sql_type = Nullable<BigInt>)]
    pub command_key: Option<i64>,
    #[diesel(sql_type = Text)]
    pub entry: String,
}

/// A room's last `count` steps with their `seq`, the oldest first.
pub async fn last_steps(
    connection: &mut Connection,
    room: i64,
    count: i64,
) -> QueryResult<Vec<(i64, Entry<Box<RawValue>>)>> {
    let rows = step_rows(connection, room, count).await?;
    let mut steps = Vec::new();
    if (rows.len() as i64) < count {
        // They may have been archived since the rows were read.
        let first_row = rows.first().map_or(i64::MAX, |row| row.seq);
        steps.extend((1..first_row).zip(archives::steps(connection, room).await?));
    }
    steps.extend(rows.into_iter().map(|row| (row.seq, row.entry)));
    let wanted = &steps[steps.len().saturating_sub(count as usize)..];
    wanted.iter().map(|(seq, entry)| Ok((*seq, parse(entry)?))).collect()
}

/// The last `count` of those that are in no archive, the oldest first.
pub(super) async fn step_rows(
    connection: &mut Connection,
    room: i64,
    count: i64,
) -> QueryResult<Vec<StepRow>> {
    let query = diesel::sql_query(LAST_STEPS).bind::<BigInt, _>(room).bind::<BigInt, _>(count);
    query.load(connection).await
}

/// A room's plays in order.
pub async fn plays<P: DeserializeOwned>(
    connection: &mut Connection,
    room: i64,
) -> QueryResult<Vec<P>> {
    stored_plays(connection, room).await?.iter().map(|body| unpack(body)).collect()
}

async fn stored_plays(connection: &mut Connection, room: i64) -> QueryResult<Vec<Vec<u8>>> {
    match packed_plays(connection, room, 0..=i32::MAX).await? {
        none if none.is_empty() => archives::plays(connection, room).await,
        plays => Ok(plays),
    }
}

/// Those with these numbers, in order, for [`unpack`].
pub async fn packed_plays(
    connection: &mut Connection,
    room: i64,
    numbers: RangeInclusive<i32>,
) -> QueryResult<Vec<Vec<u8>>> {
    let wanted = plays::room.eq(room).and(plays::number.between(*numbers.start(), *numbers.end()));
    plays::table.filter(wanted).order(plays::number).select(plays::body).load(connection).await
}

/// A room's game as last committed.
pub struct SavedGame {
    pub room: i64,
    pub kit_hash: String,
    state: Vec<u8>,
}

impl SavedGame {
    /// Nothing if there is no such room of that game, or its kit has been deleted.
    pub async fn find(
        connection: &mut Connection,
        game_type: GameType,
        id: &str,
    ) -> QueryResult<Option<Self>> {
        if !is_storable(id) {
            return Ok(None);
        }
        let query = (rooms::table.inner_join(heads::table))
            .filter(rooms::id.eq(id).and(rooms::game_type.eq(game_type)))
            .select((rooms::number, rooms::kit_hash, heads::state));
        let row: Option<(i64, Option<String>, Vec<u8>)> =
            query.first(connection).await.optional()?;
        Ok(row.and_then(|(room, hash, state)| Some(Self { room, kit_hash: hash?, state })))
    }

    pub fn unpack<G: Game>(&self) -> Result<G, StoreError> {
        Ok(saved_game(&self.state).map_err(unreadable)?)
    }
}

/// The states of a room's finished children, with the JSON of each kit that some of them share.
pub async fn finished_children(
    connection: &mut Connection,
    parent: i64,
) -> QueryResult<Vec<(String, Vec<Vec<u8>>)>> {
    let numbers = outbox::children_of(connection, parent).await?.into_iter().map(|child| child.1);
    let rows: Vec<(i64, Option<String>, Vec<u8>)> = (rooms::table.inner_join(heads::table))
        .filter(rooms::number.eq_any(Vec::from_iter(numbers)))
        .filter(rooms::finished_at_ms.is_not_null().and(rooms::kit_hash.is_not_null()))
        .order(rooms::kit_hash)
        .select((rooms::number, rooms::kit_hash, heads::state))
        .load(connection)
        .await?;
    let mut by_kit = Vec::new();
    for rows in rows.chunk_by(|one, other| one.1 == other.1) {
        let states = rows.iter().map(|(.., state)| state.clone()).collect();
        by_kit.push((kits::json_of_room(connection, rows[0].0).await?, states));
    }
    Ok(by_kit)
}

/// One game's [`play_as_json`].
pub type PlayAsJson = fn(&[u8]) -> QueryResult<Box<RawValue>>;

pub fn play_as_json<G: Game>(stored: &[u8]) -> QueryResult<Box<RawValue>> {
    to_raw_value(&unpack::<G::Play>(stored)?).map_err(unreadable)
}

/// The kit and the options that a room was made with.
pub async fn setup<K: DeserializeOwned, O: DeserializeOwned>(
    connection: &mut Connection,
    room: i64,
) -> QueryResult<(K, O)> {
    let kit = kits::json_of_room(connection, room).await?;
    let options: String = rooms::table.find(room).select(rooms::options).first(connection).await?;
    Ok((parse(&kit)?, parse(&options)?))
}

/// A room's game as last committed, with its options, for reading only.
pub async fn table<G: Game>(
    connection: &mut Connection,
    room: i64,
) -> QueryResult<(Table<G>, G::Options)> {
    let (kit, options) = setup(connection, room).await?;
    let query =
        rooms::table.find(room).inner_join(heads::table).select((rooms::seed, heads::state));
    let (seed, state): (Vec<u8>, Vec<u8>) = query.first(connection).await?;
    let table = Table::load(Arc::new(kit), parse_seed(&seed)?, &state);
    Ok((table.map_err(unreadable)?, options))
}

/// Of a finished room. None if its steps have been pruned.
pub async fn record(
    connection: &mut Connection,
    room: &RoomSummary,
    play_as_json: PlayAsJson,
) -> QueryResult<Option<Record>> {
    let (rules_version, seed, result): (i32, Vec<u8>, Option<String>) = rooms::table
        .find(room.number)
        .select((rooms::rules_version, rooms::seed, rooms::result))
        .first(connection)
        .await?;
    let seed = parse_seed(&seed)?;
    let (kit, options) = setup(connection, room.number).await?;
    let steps = last_steps(connection, room.number, room.seq).await?;
    if (steps.len() as i64) < room.seq {
        return Ok(None);
    }
    let steps: Vec<_> = steps.into_iter().map(|(_, entry)| entry).collect();
    let plays = stored_plays(connection, room.number).await?;
    Ok(Some(Record {
        room_id: room.room_id.clone(),
        game_type: room.game_type.clone(),
        rules_version: rules_version as u32,
        seed: seed.to_hex(),
        seed_hash: seed.hash(),
        options,
        kit,
        steps_hash: Record::hash_of(&steps).map_err(unreadable)?,
        steps,
        plays: plays.iter().map(|play| play_as_json(play)).collect::<Result<_, _>>()?,
        result: result.as_deref().map(parse).transpose()?,
    }))
}

pub(super) fn parse_seed(bytes: &[u8]) -> QueryResult<Seed> {
    bytes.try_into().map(Seed).map_err(unreadable)
}
