//! A finished game's steps and plays, compressed. One that bots played out in one go is stored so
//! from the first, in one write.

use std::io::Read;

use diesel::prelude::*;
use flate2::Compression;
use flate2::bufread::{ZlibDecoder, ZlibEncoder};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_bytes::ByteBuf;

use super::columns::{unpack, unreadable};
use super::rooms::{Head, NewRoom};
use super::running::RunQueryDsl;
use super::schema::{archives, rooms};
use super::{Connection, outbox};
use crate::rules::pack;

pub struct Archive {
    steps: Vec<u8>,
    plays: Vec<u8>,
}

impl Archive {
    /// Each as its row would have it.
    pub fn compress(steps: &[String], plays: Vec<Vec<u8>>) -> Self {
        Self {
            steps: compress(&steps),
            plays: compress(&Vec::from_iter(plays.into_iter().map(ByteBuf::from))),
        }
    }
}

pub struct PlayedRoom {
    pub room: NewRoom,
    pub head: Head,
    pub result: String,
    pub archive: Archive,
}

/// This write must have kept or held its kit. False if the parent has a child of that key.
pub async fn create(
    connection: &mut Connection,
    played: &PlayedRoom,
    parent: i64,
    key: &str,
) -> QueryResult<bool> {
    if outbox::child(connection, parent, key).await?.is_some() {
        return Ok(false);
    }
    let PlayedRoom { room, head, result, archive } = played;
    let (number, _) = super::rooms::insert(connection, room, head).await?;
    let end = (rooms::finished_at_ms.eq(room.created_at_ms), rooms::result.eq(result));
    diesel::update(rooms::table.find(number)).set(end).execute(connection).await?;
    insert(connection, number, archive).await?;
    outbox::adopt(connection, parent, key, number).await.map(|()| true)
}

pub(super) async fn insert(
    connection: &mut Connection,
    room: i64,
    archive: &Archive,
) -> QueryResult<()> {
    let row = (
        archives::room.eq(room),
        archives::steps.eq(&archive.steps),
        archives::plays.eq(&archive.plays),
    );
    diesel::insert_into(archives::table).values(row).execute(connection).await.map(drop)
}

/// Empty for a room that has no archive.
pub(super) async fn steps(connection: &mut Connection, room: i64) -> QueryResult<Vec<String>> {
    let query = archives::table.find(room).select(archives::steps);
    let stored: Option<Option<Vec<u8>>> = query.first(connection).await.optional()?;
    stored.flatten().map_or(Ok(Vec::new()), |bytes| expand(&bytes))
}

/// Likewise.
pub(super) async fn plays(connection: &mut Connection, room: i64) -> QueryResult<Vec<Vec<u8>>> {
    let query = archives::table.find(room).select(archives::plays);
    let stored: Option<Vec<u8>> = query.first(connection).await.optional()?;
    let plays: Vec<ByteBuf> = stored.map_or(Ok(Vec::new()), |bytes| expand(&bytes))?;
    Ok(plays.into_iter().map(ByteBuf::into_vec).collect())
}

fn compress(list: &impl Serialize) -> Vec<u8> {
    let (packed, mut bytes) = (pack(list).expect("it is plain data"), Vec::new());
    ZlibEncoder::new(&packed[..], Compression::default())
        .read_to_end(&mut bytes)
        .expect("memory can be read");
    bytes
}

fn expand<T: DeserializeOwned>(bytes: &[u8]) -> QueryResult<T> {
    let mut packed = Vec::new();
    ZlibDecoder::new(bytes).read_to_end(&mut packed).map_err(unreadable)?;
    unpack(&packed)
}
