//! How people placed in finished games, and the sums of that.

use diesel::dsl::case_when;
use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use schemars::JsonSchema;
use serde::Serialize;

use super::Connection;
use super::schema::{leaderboard as board, placings, players};
use crate::games::{GameType, Placing};

#[derive(Debug, Queryable, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LeaderboardEntry {
    pub player_id: i64,
    pub pseudo: String,
    pub games: i32,
    pub wins: i32,
    pub best_score: i32,
}

pub(super) async fn enter(
    connection: &mut Connection,
    room: i64,
    game_type: GameType,
    &Placing { player_id, score, rank }: &Placing,
) -> QueryResult<()> {
    diesel::insert_into(placings::table)
        .values((
            placings::room.eq(room),
            placings::player_id.eq(player_id.0),
            placings::score.eq(score),
            placings::rank.eq(i32::from(rank)),
        ))
        .execute(connection)
        .await?;
    let wins = i32::from(rank == 1);
    let best = case_when(board::best_score.ge(score), board::best_score).otherwise(score);
    diesel::insert_into(board::table)
        .values((
            board::game_type.eq(game_type),
            board::player_id.eq(player_id.0),
            board::games.eq(1),
            board::wins.eq(wins),
            board::best_score.eq(score),
        ))
        .on_conflict((board::game_type, board::player_id))
        .do_update()
        .set((
            board::games.eq(board::games + 1),
            board::wins.eq(board::wins + wins),
            board::best_score.eq(best),
        ))
        .execute(connection)
        .await?;
    Ok(())
}

pub async fn page(
    connection: &mut Connection,
    game_type: GameType,
    limit: u32,
    offset: u32,
) -> QueryResult<Vec<LeaderboardEntry>> {
    board::table
        .inner_join(players::table)
        .filter(board::game_type.eq(game_type))
        .order((board::wins.desc(), board::best_score.desc(), board::player_id))
        .select((board::player_id, players::pseudo, board::games, board::wins, board::best_score))
        .limit(limit.into())
        .offset(offset.into())
        .load(connection)
        .await
}
