//! Competitions: rooms that roll the same dice, of which each player may sit down in one.

use diesel::dsl::count_star;
use diesel::prelude::*;
use diesel::sql_types::{BigInt, Text};
use serde::{Deserialize, Serialize};

use super::connection::on_either;
use super::history::parse_seed;
use super::running::RunQueryDsl;
use super::schema::{competition_entries as entries, competition_seeds as seeds, rooms};
use super::{Connection, Store, StoreError};
use crate::rules::{PlayerId, Seed};

/// A player who has been forgotten enters nothing.
const ENTER: &str = "INSERT INTO competition_entries (name, edition, room, player_id)
    SELECT $1, $2, $3, id FROM players WHERE id = $4 ON CONFLICT DO NOTHING";

/// One edition of a competition, such as one day's.
#[derive(Clone, Serialize, Deserialize)]
pub struct Competition {
    pub name: String,
    pub edition: i64,
}

#[derive(Queryable)]
pub struct Entry {
    pub room: i64,
    pub room_id: String,
    pub is_over: bool,
    /// None unless it was played to its end.
    pub score: Option<i32>,
}

impl Competition {
    /// Drawn when it is first asked for.
    pub async fn seed(self, store: &Store) -> Result<Seed, StoreError> {
        if let Some(seed) = store.read(async |db| self.kept_seed(db).await.optional()).await? {
            return Ok(seed);
        }
        let draw = async move |db: &mut Connection| {
            let drawn = rand::random::<[u8; 32]>();
            let row = (
                seeds::name.eq(&self.name),
                seeds::edition.eq(self.edition),
                seeds::seed.eq(&drawn[..]),
            );
            let insert = diesel::insert_into(seeds::table).values(row).on_conflict_do_nothing();
            on_either!(db, |db| insert.execute(db).await)?;
            self.kept_seed(db).await
        };
        store.write(draw).await
    }

    async fn kept_seed(&self, connection: &mut Connection) -> QueryResult<Seed> {
        let kept = seeds::table.find((&self.name, self.edition)).select(seeds::seed);
        parse_seed(&kept.first::<Vec<u8>>(connection).await?)
    }

    /// False if the player has entered by another room.
    pub(super) async fn enter(
        &self,
        connection: &mut Connection,
        player: PlayerId,
        room: i64,
    ) -> QueryResult<bool> {
        let enter = diesel::sql_query(ENTER).bind::<Text, _>(&self.name);
        let enter = enter.bind::<BigInt, _>(self.edition).bind::<BigInt, _>(room);
        enter.bind::<BigInt, _>(player.0).execute(connection).await?;
        Ok(self.entry_of(connection, player).await?.is_none_or(|entry| entry.room == room))
    }

    pub(super) async fn keep_score(
        &self,
        connection: &mut Connection,
        player: PlayerId,
        score: i32,
    ) -> QueryResult<()> {
        let entry = diesel::update(entries::table.find((&self.name, self.edition, player.0)));
        entry.set(entries::score.eq(score)).execute(connection).await.map(drop)
    }

    pub async fn entry_of(
        &self,
        connection: &mut Connection,
        player: PlayerId,
    ) -> QueryResult<Option<Entry>> {
        let entry = entries::table.find((&self.name, self.edition, player.0));
        entry
            .inner_join(rooms::table.on(rooms::number.eq(entries::room)))
            .select((entries::room, rooms::id, rooms::finished_at_ms.is_not_null(), entries::score))
            .first(connection)
            .await
            .optional()
    }

    /// Each score that was made, the lowest first, and how many made it.
    pub async fn scores(&self, connection: &mut Connection) -> QueryResult<Vec<(i32, i64)>> {
        entries::table
            .filter(entries::name.eq(&self.name).and(entries::edition.eq(self.edition)))
            .filter(entries::score.is_not_null())
            .group_by(entries::score)
            .select((entries::score.assume_not_null(), count_star()))
            .order(entries::score)
            .load(connection)
            .await
    }

    /// Those that the player has played to their end, from this one back.
    pub async fn editions_played(
        &self,
        connection: &mut Connection,
        player: PlayerId,
    ) -> QueryResult<Vec<i64>> {
        entries::table
            .filter(entries::player_id.eq(player.0).and(entries::name.eq(&self.name)))
            .filter(entries::edition.le(self.edition).and(entries::score.is_not_null()))
            .select(entries::edition)
            .order(entries::edition.desc())
            .load(connection)
            .await
    }
}
