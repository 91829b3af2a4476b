//! Whole seasons. Each is stored by one write, so it is either all there or not at all.

use std::sync::Arc;
use std::time::Duration;

use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use rayon::prelude::*;

use super::ballplayers::{self, NewBallplayer};
use super::schema::teams as teams_table;
use super::teams::{self, TeamSheet, UsualStart};
use crate::games::baseball::cards::{Club, Season, make_season};
use crate::games::baseball::import::lahman::{BUNDLED_SEASONS, Source, read_seasons};
use crate::games::baseball::rules::team::BallplayerId;
use crate::store::connection::AdvisoryLock;
use crate::store::{Connection, Store, StoreError};

/// How often to ask whether another process has finished storing a season.
const TURN_POLL: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, PartialEq)]
enum IfStored {
    Keep,
    Replace,
}

/// Stores those of the bundled seasons that the database lacks.
pub async fn load_bundled(store: &Store) -> Result<(), StoreError> {
    let stored = store.read(async |db| list(db).await).await?;
    let mut missing = BUNDLED_SEASONS.to_vec();
    missing.retain(|&year| !stored.contains(&year.into()));
    if missing.is_empty() {
        return Ok(());
    }
    let stats = read_seasons(&Source::Bundled, &missing).expect("the bundled seasons are sound");
    for season in stats.par_iter().map(make_season).collect::<Vec<_>>() {
        // A node that started at the same time may have stored it by now.
        store_in_turn(store, season, IfStored::Keep).await?;
    }
    Ok(())
}

/// Stores a season, in place of any of that year. Games under way keep the cards they began with.
pub async fn save(store: &Store, season: Season) -> Result<(), StoreError> {
    store_in_turn(store, season, IfStored::Replace).await
}

async fn store_in_turn(store: &Store, season: Season, mode: IfStored) -> Result<(), StoreError> {
    let Season { year, players, clubs } = season;
    let encode = |profile| NewBallplayer::new(Some(year), profile);
    let players: Vec<_> = players.into_par_iter().map(encode).collect::<QueryResult<_>>()?;
    let rows = Arc::new((players, clubs));
    loop {
        let rows = rows.clone();
        let write = async move |db: &mut Connection| {
            // A season can take longer to store than a write may wait for a lock.
            let is_our_turn = AdvisoryLock::GameData.try_take(db).await?;
            if is_our_turn && (mode == IfStored::Replace || !list(db).await?.contains(&year.into()))
            {
                insert(db, year, &rows.0, &rows.1).await?;
            }
            Ok(is_our_turn)
        };
        if store.write(write).await? {
            return Ok(());
        }
        tokio::time::sleep(TURN_POLL).await;
    }
}

async fn insert(
    connection: &mut Connection,
    year: u16,
    players: &[NewBallplayer],
    clubs: &[Club],
) -> QueryResult<()> {
    let mut ids = Vec::with_capacity(players.len());
    for player in players {
        ids.push(ballplayers::save(connection, player).await?);
    }
    for club in clubs {
        teams::save(connection, year, &club.code, &club.name, &sheet(club, &ids)).await?;
    }
    Ok(())
}

/// The seasons that are stored, the latest first.
pub async fn list(connection: &mut Connection) -> QueryResult<Vec<i32>> {
    teams_table::table
        .filter(teams_table::season.is_not_null())
        .select(teams_table::season.assume_not_null())
        .distinct()
        .order(teams_table::season.desc())
        .load(connection)
        .await
}

fn sheet(club: &Club, ids: &[BallplayerId]) -> TeamSheet {
    let id = |member: usize| ids[club.members[member].player];
    let lineup = |with_dh| {
        let starts = club.usual_lineup(with_dh).into_iter().flatten();
        starts.map(|start| UsualStart { ballplayer_id: id(start.member), position: start.position })
    };
    let roster = club.roster();
    let reserves = (0..club.members.len()).filter(|member| !roster.contains(member));
    TeamSheet {
        park: club.park.clone(),
        designated_hitter: club.designated_hitter,
        extra_inning_runner: club.extra_inning_runner,
        reserves: reserves.map(id).collect(),
        roster: roster.into_iter().map(id).collect(),
        lineup_with_dh: lineup(true).collect(),
        lineup_without_dh: lineup(false).collect(),
    }
}
