//! Players: a pseudo and the tokens that stand for it.

use diesel::prelude::*;
use diesel_async::RunQueryDsl;

use super::schema::{player_tokens, players};
use super::{Connection, Token, now_ms};
use crate::games::{Person, PlayerId};

pub async fn create(connection: &mut Connection, pseudo: String) -> QueryResult<(Person, Token)> {
    let id: i64 = diesel::insert_into(players::table)
        .values((players::pseudo.eq(&pseudo), players::created_at_ms.eq(now_ms() as i64)))
        .returning(players::id)
        .get_result(connection)
        .await?;
    let token = Token::random();
    diesel::insert_into(player_tokens::table)
        .values((player_tokens::hash.eq(token.hash()), player_tokens::player_id.eq(id)))
        .execute(connection)
        .await?;
    Ok((Person { player_id: PlayerId(id), pseudo }, token))
}

pub async fn find(connection: &mut Connection, token: &Token) -> QueryResult<Option<Person>> {
    let row = player_tokens::table
        .inner_join(players::table)
        .filter(player_tokens::hash.eq(token.hash()))
        .select((players::id, players::pseudo))
        .first(connection)
        .await
        .optional()?;
    Ok(row.map(|(id, pseudo)| Person { player_id: PlayerId(id), pseudo }))
}

pub async fn delete(connection: &mut Connection, player: PlayerId) -> QueryResult<()> {
    diesel::delete(players::table.find(player.0)).execute(connection).await?;
    Ok(())
}
