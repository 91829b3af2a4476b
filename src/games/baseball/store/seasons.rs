//! A season's cards: made from the bundled statistics when first asked for, or imported.
//!
//! One node claims the season, and stores it in small writes that hold up no room. The last of them
//! marks it as made. If that node dies, its claim runs out and the next to ask starts again.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use diesel::prelude::*;

use super::schema::{seasons, teams};
use super::season_rows::{ROWS_A_STATEMENT, SeasonRows, save_players};
use crate::games::baseball::cards::{FORMULAS, Season, make_season};
use crate::games::baseball::import::lahman::{Source, read_season};
use crate::store::connection::AdvisoryLock;
use crate::store::running::RunQueryDsl;
use crate::store::{Connection, Store, StoreError, now_ms};
use crate::tasks;

/// How long a claim lasts after its node's last write.
const CLAIM: Duration = Duration::from_secs(5);
/// How often to ask whether another node has finished.
const POLL: Duration = Duration::from_millis(50);

/// Which cards will do.
#[derive(Clone, Copy, PartialEq)]
pub enum Cards {
    /// To look at what is stored.
    Any,
    /// To play with: those of today's formulas, unless the season was imported.
    Current,
}

#[derive(Clone)]
pub struct Seasons(Arc<Shared>);

struct Shared {
    store: Store,
    /// The years that are known to have current cards.
    made: Mutex<BTreeSet<u16>>,
    /// A node makes one season at a time.
    turn: tokio::sync::Mutex<()>,
}

impl Seasons {
    pub fn new(store: Store) -> Self {
        Self(Arc::new(Shared { store, made: Mutex::default(), turn: Default::default() }))
    }

    /// Answers once the season has its cards, or is found not to exist. True if it had to wait.
    pub async fn ensure(&self, year: u16, cards: Cards) -> Result<bool, StoreError> {
        let mut has_waited = false;
        while !self.0.has(year, cards).await? {
            has_waited = true;
            let shared = self.0.clone();
            // As a task, it goes on if whoever asked goes away.
            let made = tokio::task::spawn_local(async move { shared.try_to_make(year).await });
            if !made.await.map_err(|cause| StoreError::unavailable(cause.to_string()))?? {
                tokio::time::sleep(POLL).await;
            }
        }
        Ok(has_waited)
    }
}

impl Shared {
    async fn has(&self, year: u16, cards: Cards) -> Result<bool, StoreError> {
        let made = || self.made.lock().unwrap_or_else(PoisonError::into_inner);
        if made().contains(&year) {
            return Ok(true);
        }
        let query =
            seasons::table.find(i32::from(year)).select((seasons::formulas, seasons::is_imported));
        let row: Option<(i32, bool)> =
            self.store.read(async |db| query.first(db).await.optional()).await?;
        let Some((formulas, is_imported)) = row else { return Ok(true) };
        if is_imported || formulas >= FORMULAS {
            made().insert(year);
            return Ok(true);
        }
        Ok(cards == Cards::Any && formulas > 0)
    }

    /// False if another node is making it.
    async fn try_to_make(&self, year: u16) -> Result<bool, StoreError> {
        let _turn = self.turn.lock().await;
        if self.has(year, Cards::Current).await? {
            return Ok(true);
        }
        if !self.store.write(async move |db| claim(db, year, now_ms() as i64).await).await? {
            return Ok(false);
        }
        let making = tasks::spawn_blocking(move || {
            let stats = read_season(&Source::Bundled, year).expect("the bundled seasons are sound");
            SeasonRows::new(make_season(&stats))
        });
        let rows =
            Arc::new(making.await.map_err(|cause| StoreError::unavailable(cause.to_string()))??);
        for first in (0..rows.players.len()).step_by(ROWS_A_STATEMENT).map(Some).chain([None]) {
            let rows = rows.clone();
            let write = async move |db: &mut Connection| {
                // An import, or a node that took the claim over, may have got there first.
                if !claim(db, year, i64::MAX).await? {
                    return Ok(());
                }
                let Some(first) = first else {
                    rows.save_teams(db).await?;
                    let made = seasons::formulas.eq(FORMULAS);
                    return diesel::update(seasons::table.find(i32::from(year)))
                        .set(made)
                        .execute(db)
                        .await
                        .map(drop);
                };
                save_players(
                    db,
                    &rows.players[first..rows.players.len().min(first + ROWS_A_STATEMENT)],
                )
                .await
            };
            self.store.write(write).await?;
        }
        tracing::info!(year, "Made a season's cards");
        Ok(true)
    }
}

/// Claims a season that has yet to be made, unless it is claimed beyond `free_by_ms`.
async fn claim(connection: &mut Connection, year: u16, free_by_ms: i64) -> QueryResult<bool> {
    let unmade = seasons::table
        .find(i32::from(year))
        .filter(seasons::formulas.lt(FORMULAS).and(seasons::is_imported.eq(false)))
        .filter(seasons::claimed_until_ms.le(free_by_ms));
    let until = seasons::claimed_until_ms.eq((now_ms() + CLAIM.as_millis() as u64) as i64);
    Ok(diesel::update(unmade).set(until).execute(connection).await? > 0)
}

/// Stores the operator's own season in one write, in place of any of that year. Games under way
/// keep the cards that they began with.
pub async fn import(store: &Store, season: Season) -> Result<(), StoreError> {
    let rows = SeasonRows::new(season)?;
    let year = i32::from(rows.year);
    let write = async move |db: &mut Connection| {
        AdvisoryLock::GameData.take(db).await?;
        let mark = format!(
            "INSERT INTO seasons (year, formulas, is_imported, is_listed, claimed_until_ms)
            VALUES ({year}, {FORMULAS}, TRUE, TRUE, 0)
            ON CONFLICT (year) DO UPDATE SET formulas = {FORMULAS}, is_imported = TRUE, is_listed = TRUE"
        );
        diesel::sql_query(mark).execute(db).await?;
        for players in rows.players.chunks(ROWS_A_STATEMENT) {
            save_players(db, players).await?;
        }
        rows.save_teams(db).await?;
        let without_cards = teams::table.filter(teams::season.eq(year).and(teams::sheet.eq("")));
        diesel::delete(without_cards).execute(db).await.map(drop)
    };
    store.write(write).await
}
