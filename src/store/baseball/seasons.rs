//! Whole seasons. Each is stored by one write, so it is either all there or not at all.

use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use rayon::prelude::*;

use super::ballplayers::{self, NewBallplayer};
use super::schema::teams as teams_table;
use super::teams::{self, TeamSheet, UsualStart};
use crate::games::baseball::cardmaking::{Club, Season, make_season};
use crate::games::baseball::team::BallplayerId;
use crate::import::lahman::{BUNDLED_SEASONS, Source, read_seasons};
use crate::store::{Connection, Store, StoreError};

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
        save(store, season).await?;
    }
    Ok(())
}

/// Stores a season, in place of any of that year. Games under way keep the cards they began with.
pub async fn save(store: &Store, season: Season) -> Result<(), StoreError> {
    let Season { year, players, clubs } = season;
    let encode = |profile| NewBallplayer::new(Some(year), profile);
    let players: Vec<_> = players.into_par_iter().map(encode).collect::<QueryResult<_>>()?;
    let write = async move |db: &mut Connection| {
        let mut ids = Vec::with_capacity(players.len());
        for player in &players {
            ids.push(ballplayers::save(db, player).await?);
        }
        for club in &clubs {
            teams::save(db, year, &club.code, &club.name, &sheet(club, &ids)).await?;
        }
        Ok(())
    };
    store.write(write).await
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
