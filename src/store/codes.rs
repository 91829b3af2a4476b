//! Short codes, by which a person can find a room without its link.

use diesel::dsl::exists;
use diesel::prelude::*;
use diesel_async::RunQueryDsl;

use super::Connection;
use super::schema::{listings, rooms};

/// No vowels, so that it spells no word, and nothing that reads like something else.
const ALPHABET: &[u8] = b"BCDFGHJKMNPQRTVWXZ2346789";
const LENGTH: usize = 6;

/// As people type it: in any case, with spaces or dashes.
pub fn normalize(typed: &str) -> String {
    typed.chars().filter(|c| !c.is_whitespace() && *c != '-').collect::<String>().to_uppercase()
}

pub(super) async fn unused(connection: &mut Connection) -> QueryResult<String> {
    loop {
        let letter = |_| char::from(ALPHABET[rand::random_range(..ALPHABET.len())]);
        let code: String = (0..LENGTH).map(letter).collect();
        let is_taken = diesel::select(exists(listings::table.filter(listings::code.eq(&code))));
        if !is_taken.get_result::<bool>(connection).await? {
            return Ok(code);
        }
    }
}

pub(super) async fn release(connection: &mut Connection, room: i64) -> QueryResult<()> {
    let update = diesel::update(listings::table.find(room)).set(listings::code.eq(None::<String>));
    update.execute(connection).await.map(drop)
}

/// The id and the game type of the unfinished room with this code.
pub async fn find(
    connection: &mut Connection,
    code: &str,
) -> QueryResult<Option<(String, String)>> {
    let room = rooms::table
        .inner_join(listings::table)
        .filter(listings::code.eq(code))
        .select((rooms::id, rooms::game_type));
    room.first(connection).await.optional()
}
