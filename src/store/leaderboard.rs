//! How people placed in finished games, and the ladder that follows from it.
//!
//! The ladder is kept up as each game finishes, so a page of it never reads a game.

use diesel::prelude::*;
use schemars::JsonSchema;
use serde::Serialize;

use super::Connection;
use super::connection::on_either;
use super::players::lock;
use super::prepared::Prepare;
use super::running::RunQueryDsl;
use super::schema::{leaderboard as board, placings, players};
use crate::rules::rating::{self, Contender, Skill};
use crate::rules::{GameType, Placing, PlayerId};

#[derive(Debug, Queryable, Selectable, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[diesel(table_name = board)]
pub struct LeaderboardEntry {
    pub player_id: i64,
    #[diesel(select_expression = players::pseudo)]
    pub pseudo: String,
    pub game_type: String,
    pub games: i32,
    pub wins: i32,
    pub best_score: i32,
    pub rating: i32,
}

#[derive(Clone, Copy, Queryable, Selectable, Insertable, AsChangeset)]
#[diesel(table_name = board)]
pub(super) struct Totals {
    pub games: i32,
    pub wins: i32,
    pub best_score: i32,
    pub rating: i32,
    pub skill: f64,
    pub uncertainty: f64,
    pub games_with_people: i32,
}

impl Totals {
    fn contender(totals: Option<&Self>, rank: u8) -> Contender {
        let skill = totals.map(|t| Skill { rating: t.skill, uncertainty: t.uncertainty });
        let games_with_people = totals.map_or(0, |totals| totals.games_with_people as u32);
        Contender { skill: skill.unwrap_or_default(), games_with_people, rank }
    }

    fn after(before: Option<&Self>, placing: &Placing, skill: Skill, people: usize) -> Self {
        Self {
            games: before.map_or(0, |totals| totals.games) + 1,
            wins: before.map_or(0, |totals| totals.wins) + i32::from(placing.rank == 1),
            best_score: before.map_or(placing.score, |t| t.best_score.max(placing.score)),
            rating: rating::shown(skill),
            skill: skill.rating,
            uncertainty: skill.uncertainty,
            games_with_people: before.map_or(0, |t| t.games_with_people) + i32::from(people > 1),
        }
    }
}

/// From each finisher's totals before the game, if they have any.
pub(super) fn totals_after<'a>(
    people: &[(&'a Placing, Option<Totals>)],
) -> Vec<(&'a Placing, Totals)> {
    let game: Vec<_> =
        people.iter().map(|(p, totals)| Totals::contender(totals.as_ref(), p.rank)).collect();
    // With help, each is entered as if alone among bots.
    let rivals = if people.iter().any(|(p, _)| p.was_assisted) { 1 } else { game.len().max(1) };
    let skills = people.iter().zip(game.chunks(rivals).flat_map(rating::after));
    skills
        .map(|(&(p, before), skill)| (p, Totals::after(before.as_ref(), p, skill, rivals)))
        .collect()
}

pub(super) async fn enter(
    connection: &mut Connection,
    room: i64,
    game_type: GameType,
    results: &[Placing],
) -> QueryResult<()> {
    let mut in_order: Vec<_> = results.iter().map(|placing| placing.player_id).collect();
    in_order.sort_by_key(|player| player.0);
    for player in in_order {
        lock(connection, player).await?;
    }
    let mut people = Vec::new();
    for placing in results {
        let player = players::table.find(placing.player_id.0);
        let their_row = board::player_id.eq(players::id).and(board::game_type.eq(game_type));
        let totals =
            player.left_join(board::table.on(their_row)).select(Option::<Totals>::as_select());
        // Somebody who asked to be forgotten during the game has no row at all.
        if let Some(totals) = totals.first::<Option<Totals>>(connection).await.optional()? {
            people.push((placing, totals));
        }
    }
    for (placing, totals) in totals_after(&people) {
        let player_id = placing.player_id.0;
        diesel::insert_into(placings::table)
            .values((
                placings::room.eq(room),
                placings::player_id.eq(player_id),
                placings::score.eq(placing.score),
                placings::rank.eq(i32::from(placing.rank)),
                placings::rating.eq(totals.rating),
            ))
            .execute(connection)
            .await?;
        let upsert = diesel::insert_into(board::table)
            .values((board::game_type.eq(game_type), board::player_id.eq(player_id), &totals))
            .on_conflict((board::game_type, board::player_id))
            .do_update()
            .set(&totals);
        on_either!(connection, |db| upsert.prepared().execute(db).await)?;
    }
    Ok(())
}

/// Who is on a page. It needs the index alone, so the rows before the page cost little to skip.
#[diesel::dsl::auto_type(no_type_alias)]
pub(super) fn page_query(game_type: GameType, limit: i64, offset: i64) -> _ {
    board::table
        .filter(board::game_type.eq(game_type))
        .order((board::rating.desc(), board::wins.desc(), board::player_id))
        .select(board::player_id)
        .limit(limit)
        .offset(offset)
}

pub async fn page(
    connection: &mut Connection,
    game_type: GameType,
    limit: u32,
    offset: u32,
) -> QueryResult<Vec<LeaderboardEntry>> {
    let ids: Vec<i64> = page_query(game_type, limit.into(), offset.into()).load(connection).await?;
    let mut entries: Vec<LeaderboardEntry> = board::table
        .inner_join(players::table)
        .filter(board::game_type.eq(game_type).and(board::player_id.eq_any(ids)))
        .select(LeaderboardEntry::as_select())
        .load(connection)
        .await?;
    entries.sort_by_key(|entry| (-entry.rating, -entry.wins, entry.player_id));
    Ok(entries)
}

/// A player's entry in each game that they have one in.
pub async fn of_player(
    connection: &mut Connection,
    player: PlayerId,
) -> QueryResult<Vec<LeaderboardEntry>> {
    let entries = board::table.inner_join(players::table).filter(board::player_id.eq(player.0));
    entries.order(board::game_type).select(LeaderboardEntry::as_select()).load(connection).await
}
