//! The list of seasons. Every bundled team has an id from the first start, long before it has cards.

use std::ops::RangeInclusive;

use diesel::prelude::*;

use super::schema::{seasons, teams};
use super::season_rows;
use crate::games::baseball::import::lahman::{BUNDLED_SEASONS, bundled_teams};
use crate::store::connection::AdvisoryLock;
use crate::store::running::RunQueryDsl;
use crate::store::{Connection, Store, StoreError};

/// Lists the bundled seasons that the database lacks.
pub async fn fill(store: &Store) -> Result<(), StoreError> {
    if store.read(async |db| is_listed(db, BUNDLED_SEASONS).await).await? {
        return Ok(());
    }
    let bundled = bundled_teams();
    let write = async move |db: &mut Connection| {
        // Another node may be starting too.
        AdvisoryLock::GameData.take(db).await?;
        let known: Vec<(i32, bool, bool)> = seasons::table
            .select((seasons::year, seasons::is_imported, seasons::is_listed))
            .load(db)
            .await?;
        let (mut rows, mut new_years) = (Vec::new(), Vec::new());
        for season in &bundled {
            let year = i32::from(season.year);
            let mut listed = Vec::from_iter(&season.teams);
            match known.iter().find(|known| known.0 == year) {
                Some((.., true)) => continue,
                Some((_, true, _)) => {
                    let query = teams::table.filter(teams::season.eq(year)).select(teams::code);
                    let imported: Vec<Option<String>> = query.load(db).await?;
                    listed.retain(|team| imported.iter().flatten().any(|code| *code == team.code));
                }
                Some(_) => {}
                None => new_years.push(format!("({year}, 0, FALSE, TRUE, 0)")),
            }
            rows.extend(listed.into_iter().map(|team| (season.year, team, String::new())));
        }
        season_rows::save_teams(db, &rows, "").await?;
        if !new_years.is_empty() {
            let columns = "year, formulas, is_imported, is_listed, claimed_until_ms";
            let insert = format!("INSERT INTO seasons ({columns}) VALUES {}", new_years.join(", "));
            diesel::sql_query(insert).execute(db).await?;
        }
        diesel::update(seasons::table).set(seasons::is_listed.eq(true)).execute(db).await.map(drop)
    };
    store.write(write).await
}

async fn is_listed(connection: &mut Connection, years: RangeInclusive<u16>) -> QueryResult<bool> {
    let query = seasons::table.filter(seasons::is_listed).select(seasons::year);
    let listed: Vec<i32> = query.load(connection).await?;
    Ok(years.into_iter().all(|year| listed.contains(&year.into())))
}

/// The latest first.
pub async fn years(connection: &mut Connection) -> QueryResult<Vec<i32>> {
    seasons::table.select(seasons::year).order(seasons::year.desc()).load(connection).await
}
