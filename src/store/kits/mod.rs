//! Kits: what is big and fixed in a game, such as a map. Each is stored once, compressed, by the
//! first room that uses it, and deleted by [`expiry`] when no room needs it.

pub mod expiry;

use std::io::{self, Read};

use diesel::dsl::exists;
use diesel::prelude::*;
use flate2::Compression;
use flate2::bufread::{ZlibDecoder, ZlibEncoder};
use sha2::{Digest, Sha256};

use super::Connection;
use super::columns::unreadable;
use super::connection::on_either;
use super::schema::{kits, room_players, rooms};
use crate::rules::PlayerId;
use crate::store::running::RunQueryDsl;

/// No two owners share a kit, so that each can be forgotten alone.
pub fn hash(json: &str, owner: Option<PlayerId>) -> String {
    let owner = owner.map(|owner| owner.0.to_string()).unwrap_or_default();
    hex::encode(Sha256::new().chain_update(json).chain_update(owner).finalize())
}

#[derive(Insertable)]
#[diesel(table_name = kits, treat_none_as_default_value = false)]
pub struct NewKit {
    hash: String,
    private: bool,
    owner_id: Option<i64>,
    compressed: bool,
    body: Vec<u8>,
}

impl NewKit {
    /// This takes a while for a large one.
    pub fn compress(json: &str, owner: Option<PlayerId>) -> Self {
        let mut body = Vec::new();
        ZlibEncoder::new(json.as_bytes(), Compression::default())
            .read_to_end(&mut body)
            .expect("memory can be read");
        Self {
            hash: hash(json, owner),
            private: owner.is_some(),
            owner_id: owner.map(|owner| owner.0),
            compressed: true,
            body,
        }
    }
}

/// Gives the bytes that it added, which are none if the kit was there.
pub async fn keep(connection: &mut Connection, kit: &NewKit) -> QueryResult<usize> {
    let insert = diesel::insert_into(kits::table).values(kit);
    let added = on_either!(connection, |db| insert.on_conflict_do_nothing().execute(db).await)?;
    Ok(added * kit.body.len())
}

/// Whether a kit is stored. If so, it cannot be deleted until this write ends.
pub async fn hold(connection: &mut Connection, hash: &str) -> QueryResult<bool> {
    let kit = kits::table.find(hash).select(kits::private);
    let found: Vec<bool> = match connection {
        Connection::Postgres(db) => kit.for_key_share().load(db).await?,
        Connection::Sqlite(db) => kit.load(db).await?,
    };
    Ok(!found.is_empty())
}

#[derive(Clone, Queryable, Selectable)]
#[diesel(table_name = kits)]
pub struct StoredKit {
    compressed: bool,
    body: Vec<u8>,
}

impl StoredKit {
    pub fn json(self) -> io::Result<String> {
        match self.compressed {
            true => io::read_to_string(ZlibDecoder::new(&self.body[..])),
            false => io::read_to_string(&self.body[..]),
        }
    }
}

pub async fn find(connection: &mut Connection, hash: &str) -> QueryResult<Option<StoredKit>> {
    kits::table.find(hash).select(StoredKit::as_select()).first(connection).await.optional()
}

pub(super) async fn json_of_room(connection: &mut Connection, room: i64) -> QueryResult<String> {
    let kit = rooms::table.find(room).inner_join(kits::table).select(StoredKit::as_select());
    let kit: StoredKit = kit.first(connection).await?;
    kit.json().map_err(unreadable)
}

/// Who may read a room's kit.
pub enum Access {
    Anyone,
    /// The viewer owns it.
    Granted,
    /// Only the room's players could. `has_played` if the viewer is known to be one.
    Private {
        seating: String,
        has_played: bool,
    },
    /// It has been deleted, or is about to be.
    Gone,
}

pub async fn access(
    connection: &mut Connection,
    room: i64,
    viewer: Option<PlayerId>,
) -> QueryResult<Access> {
    let query = rooms::table.find(room).inner_join(kits::table).select((
        kits::private,
        kits::owner_id,
        rooms::finished_at_ms.is_not_null(),
        rooms::seating,
    ));
    let row: Option<(bool, Option<i64>, bool, String)> =
        query.first(connection).await.optional()?;
    let (owner, seating) = match row {
        Some((false, ..)) => return Ok(Access::Anyone),
        None | Some((true, None, true, _)) => return Ok(Access::Gone),
        Some((true, owner, _, seating)) => (owner, seating),
    };
    let has_played = match viewer {
        Some(PlayerId(viewer)) if owner == Some(viewer) => return Ok(Access::Granted),
        Some(PlayerId(viewer)) => {
            diesel::select(exists(room_players::table.find((room, viewer))))
                .get_result(connection)
                .await?
        }
        None => false,
    };
    Ok(Access::Private { seating, has_played })
}
