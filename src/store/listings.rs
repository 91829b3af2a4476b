//! Lists of games: a player's own, and those that anyone may watch.

use diesel::prelude::*;

use super::Connection;
use super::nodes::is_awake;
use super::running::RunQueryDsl;
use super::schema::{listings, placings, room_heads, room_players, rooms};
use crate::rules::{GameType, PlayerId, Status};

#[derive(Queryable, Selectable)]
#[diesel(table_name = rooms)]
pub struct ListedRow {
    pub id: String,
    pub game_type: String,
    pub status: String,
    #[diesel(select_expression = listings::billing)]
    pub listing: String,
    pub created_at_ms: i64,
    pub finished_at_ms: Option<i64>,
}

/// Games that are being played just now and may be shown to anyone, the newest first.
pub async fn watchable(
    connection: &mut Connection,
    game_type: Option<GameType>,
    limit: u32,
    offset: u32,
) -> QueryResult<Vec<ListedRow>> {
    let mut games = rooms::table
        .inner_join(listings::table)
        .inner_join(room_heads::table)
        .filter(rooms::finished_at_ms.is_null().and(rooms::status.eq(Status::Active.name())))
        .filter(listings::watchable.and(is_awake()))
        .into_boxed();
    if let Some(game_type) = game_type {
        games = games.filter(rooms::game_type.eq(game_type));
    }
    let newest = games.order(rooms::number.desc()).limit(limit.into()).offset(offset.into());
    newest.select(ListedRow::as_select()).load(connection).await
}

/// A player's finished or unfinished games, the newest first, each with their rating after it if
/// it counted.
pub async fn of_player(
    connection: &mut Connection,
    player: PlayerId,
    finished: bool,
    limit: u32,
    offset: u32,
) -> QueryResult<Vec<(ListedRow, Option<i32>)>> {
    let their_placing = placings::room.eq(room_players::room).and(placings::player_id.eq(player.0));
    room_players::table
        .inner_join(rooms::table.inner_join(listings::table))
        .left_join(placings::table.on(their_placing))
        .filter(room_players::player_id.eq(player.0))
        .filter(rooms::finished_at_ms.is_not_null().eq(finished))
        .order(room_players::room.desc())
        .select((ListedRow::as_select(), placings::rating.nullable()))
        .limit(limit.into())
        .offset(offset.into())
        .load(connection)
        .await
}

/// The ids of a player's rooms of one type, the newest first.
pub async fn of_type(
    connection: &mut Connection,
    player: PlayerId,
    game_type: GameType,
    limit: u32,
) -> QueryResult<Vec<String>> {
    room_players::table
        .inner_join(rooms::table)
        .filter(room_players::player_id.eq(player.0).and(rooms::game_type.eq(game_type)))
        .order(room_players::room.desc())
        .select(rooms::id)
        .limit(limit.into())
        .load(connection)
        .await
}

/// For each of a player's unfinished games: its id, its seating, and the seats that it awaits if
/// that is known.
pub async fn awaited_in_games_of(
    connection: &mut Connection,
    player: PlayerId,
    limit: u32,
) -> QueryResult<Vec<(String, String, Option<i32>)>> {
    room_players::table
        .inner_join(rooms::table.inner_join(room_heads::table))
        .filter(room_players::player_id.eq(player.0).and(rooms::finished_at_ms.is_null()))
        .order(room_players::room.desc())
        .select((rooms::id, rooms::seating, room_heads::awaited))
        .limit(limit.into())
        .load(connection)
        .await
}

/// Does nothing if the room has been loaded again since `epoch`.
pub async fn rewrite(
    connection: &mut Connection,
    room: i64,
    epoch: i64,
    listing: &str,
) -> QueryResult<()> {
    let own = room_heads::table.find(room).filter(room_heads::epoch.eq(epoch));
    let row = listings::table.filter(listings::room.eq_any(own.select(room_heads::room)));
    diesel::update(row).set(listings::billing.eq(listing)).execute(connection).await.map(drop)
}
