//! Players: a pseudo, and a token for each of their devices.

use diesel::prelude::*;

use super::connection::{AdvisoryLock, locking, on_either};
use super::running::RunQueryDsl;
use super::schema::{device_links, leaderboard, placings, player_tokens, players, room_players};
use super::{Connection, Token, now_ms};
use crate::rules::{Person, PlayerId};

pub(super) async fn create(
    connection: &mut Connection,
    pseudo: &str,
    token_hash: &str,
) -> QueryResult<PlayerId> {
    let id: i64 = diesel::insert_into(players::table)
        .values((players::pseudo.eq(pseudo), players::created_at_ms.eq(now_ms() as i64)))
        .returning(players::id)
        .get_result(connection)
        .await?;
    add_token(connection, id, token_hash).await?;
    Ok(PlayerId(id))
}

/// Whatever changes a player's results, links or uploads locks the player first.
pub async fn lock(connection: &mut Connection, player: PlayerId) -> QueryResult<()> {
    locking!(players::table.find(player.0).select(players::id), execute, connection).map(drop)
}

/// The operator's uploads have no owner.
pub async fn lock_uploads(connection: &mut Connection, owner: Option<PlayerId>) -> QueryResult<()> {
    match owner {
        Some(owner) => lock(connection, owner).await,
        None => AdvisoryLock::PublicUploads.take(connection).await,
    }
}

async fn add_token(connection: &mut Connection, player: i64, hash: &str) -> QueryResult<()> {
    let row = (player_tokens::hash.eq(hash), player_tokens::player_id.eq(player));
    diesel::insert_into(player_tokens::table).values(row).execute(connection).await.map(drop)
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

pub async fn rename(connection: &mut Connection, person: &Person) -> QueryResult<()> {
    let player = players::table.find(person.player_id.0);
    diesel::update(player)
        .set(players::pseudo.eq(&person.pseudo))
        .execute(connection)
        .await
        .map(drop)
}

/// Removes a player with their tokens, results and uploads. Other people's games stay whole.
pub async fn delete(connection: &mut Connection, PlayerId(id): PlayerId) -> QueryResult<()> {
    lock(connection, PlayerId(id)).await?;
    let their_rooms = room_players::table.filter(room_players::player_id.eq(id));
    let their_placings = placings::table
        .filter(placings::room.eq_any(their_rooms.select(room_players::room)))
        .filter(placings::player_id.eq(id));
    diesel::delete(their_placings).execute(connection).await?;
    diesel::delete(their_rooms).execute(connection).await?;
    diesel::delete(leaderboard::table.filter(leaderboard::player_id.eq(id)))
        .execute(connection)
        .await?;
    diesel::delete(players::table.find(id)).execute(connection).await?;
    Ok(())
}

/// Makes the token that brings this player to another device. Any earlier one stops working.
pub async fn link_device(
    connection: &mut Connection,
    player: PlayerId,
    expires_at_ms: u64,
) -> QueryResult<Token> {
    let token = Token::random();
    let link = || {
        (device_links::hash.eq(token.hash()), device_links::expires_at_ms.eq(expires_at_ms as i64))
    };
    let upsert = diesel::insert_into(device_links::table)
        .values((device_links::player_id.eq(player.0), link()))
        .on_conflict(device_links::player_id)
        .do_update()
        .set(link());
    on_either!(connection, |db| upsert.execute(db).await)?;
    Ok(token)
}

/// Nobody, once the link is spent or has expired.
pub async fn link_maker(connection: &mut Connection, link: &Token) -> QueryResult<Option<Person>> {
    let row = device_links::table
        .inner_join(players::table)
        .filter(device_links::hash.eq(link.hash()))
        .filter(device_links::expires_at_ms.gt(now_ms() as i64))
        .select((players::id, players::pseudo))
        .first(connection)
        .await
        .optional()?;
    Ok(row.map(|(id, pseudo)| Person { player_id: PlayerId(id), pseudo }))
}

/// Spends a device link, for a token of the new device's own.
pub async fn follow_link(
    connection: &mut Connection,
    link: &Token,
) -> QueryResult<Option<(Person, Token)>> {
    let Some(maker) = link_maker(connection, link).await? else { return Ok(None) };
    lock(connection, maker.player_id).await?;
    let unspent = device_links::table.filter(device_links::hash.eq(link.hash()));
    if diesel::delete(unspent).execute(connection).await? == 0 {
        return Ok(None);
    }
    let token = Token::random();
    add_token(connection, maker.player_id.0, &token.hash()).await?;
    Ok(Some((maker, token)))
}
