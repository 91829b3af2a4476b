//! Short codes, by which a person can find a room without its link.

use diesel::prelude::*;

use super::Connection;
use super::connection::is_storable;
use super::prepared::Prepare;
use super::running::RunQueryDsl;
use super::schema::{listings, rooms};

/// No vowels, so that it spells no word, and nothing that reads like something else.
const ALPHABET: &[u8] = b"BCDFGHJKMNPQRTVWXZ2346789";
const LENGTH: usize = 6;

/// As people type it: in any case, with spaces or dashes.
pub fn normalize(typed: &str) -> String {
    typed.chars().filter(|c| !c.is_whitespace() && *c != '-').collect::<String>().to_uppercase()
}

pub fn could_be_one(typed: &str) -> bool {
    normalize(typed).len() == LENGTH
}

pub(super) fn random() -> String {
    (0..LENGTH).map(|_| char::from(ALPHABET[rand::random_range(..ALPHABET.len())])).collect()
}

pub(super) async fn release(connection: &mut Connection, room: i64) -> QueryResult<()> {
    let update = diesel::update(listings::table.find(room)).set(listings::code.eq(None::<String>));
    update.prepared().execute(connection).await.map(drop)
}

/// The id and the game type of the unfinished room with this code.
pub async fn find(
    connection: &mut Connection,
    code: &str,
) -> QueryResult<Option<(String, String)>> {
    if !is_storable(code) {
        return Ok(None);
    }
    let room = rooms::table
        .inner_join(listings::table)
        .filter(listings::code.eq(code))
        .select((rooms::id, rooms::game_type));
    room.first(connection).await.optional()
}
