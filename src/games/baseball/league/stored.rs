//! Reading a league as last committed. Its room stays asleep.

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::sync::{Arc, Mutex, PoisonError};

use super::rules::{GameRow, LOG_ROWS, League, LeagueKit, LeagueReason, LogEntry, Row};
use crate::cluster::Rooms;
use crate::http::blocking::off_the_rooms_thread;
use crate::rules::{Game, Refusal};
use crate::store::history::{self, SavedGame};
use crate::store::{Store, StoreError, columns};

/// A large league's takes some milliseconds to read, and about 3 MB.
const KITS_KEPT: usize = 16;

/// Each is unpacked as it is asked for: a season's would take megabytes.
pub type GameRows<'a> = &'a mut dyn Iterator<Item = GameRow>;

pub struct StoredLeague {
    pub id: String,
    /// Its room's.
    pub number: i64,
    pub league: League,
    pub kit: Arc<LeagueKit>,
}

/// Keeps the kits that were used last in memory, where rooms find them too.
#[derive(Default)]
pub struct LeagueReader(Mutex<VecDeque<Arc<LeagueKit>>>);

impl LeagueReader {
    pub async fn read(&self, rooms: &Rooms, id: &str) -> Result<StoredLeague, Refusal> {
        let (number, league, kit_hash) =
            state(rooms.store(), id).await?.ok_or(LeagueReason::NoSuchLeague)?;
        let kit: Arc<LeagueKit> = rooms.kit(&kit_hash).await?.ok_or(LeagueReason::NoSuchLeague)?;
        let mut recent = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        recent.retain(|other| !Arc::ptr_eq(other, &kit));
        recent.push_front(kit.clone());
        recent.truncate(KITS_KEPT);
        Ok(StoredLeague { id: id.into(), number, league, kit })
    }
}

/// Its room's number, its state and its kit's hash. None if there is no such league any more.
pub async fn state(store: &Store, id: &str) -> Result<Option<(i64, League, String)>, Refusal> {
    let found = store.read(async |db| SavedGame::find(db, League::NAME, id).await).await?;
    let Some(saved) = found else { return Ok(None) };
    let unpack = move || saved.unpack().map(|league: League| (saved.room, league, saved.kit_hash));
    Ok(Some(off_the_rooms_thread(unpack).await??).filter(|(_, league, _)| !league.is_deleted))
}

impl StoredLeague {
    /// Gives `work`, off the rooms' thread, the rows of the games that count.
    pub async fn with_games<T: Send + 'static>(
        self,
        store: &Store,
        work: impl FnOnce(&Self, GameRows) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let packed = self.packed_rows(store, 1..=LOG_ROWS).await?;
        let unpack_and_work = move || {
            let mut fault = Ok(());
            let rows = packed.iter().map(|bytes| columns::unpack(bytes));
            let rows = rows.map_while(|row| row.map_err(|cause| fault = Err(cause)).ok());
            let mut games = rows.filter_map(Row::into_game).filter(|row| self.league.counts(row));
            let answer = work(&self, &mut games);
            fault.map(|()| answer).map_err(StoreError::from)
        };
        Ok(off_the_rooms_thread(unpack_and_work).await??)
    }

    pub async fn game_row(&self, store: &Store, number: u32) -> Result<Option<GameRow>, Refusal> {
        Ok(unpack(&self.packed_rows(store, number..=number).await?, Row::into_game)?.pop())
    }

    pub async fn log(
        &self,
        store: &Store,
        entries: RangeInclusive<u32>,
    ) -> Result<Vec<LogEntry>, Refusal> {
        let numbers = LOG_ROWS + entries.start()..=LOG_ROWS + entries.end();
        unpack(&self.packed_rows(store, numbers).await?, Row::into_log_entry)
    }

    async fn packed_rows(
        &self,
        store: &Store,
        numbers: RangeInclusive<u32>,
    ) -> Result<Vec<Vec<u8>>, StoreError> {
        let numbers = *numbers.start() as i32..=*numbers.end() as i32;
        store.read(async |db| history::packed_plays(db, self.number, numbers).await).await
    }
}

fn unpack<T>(packed: &[Vec<u8>], wanted: fn(Row) -> Option<T>) -> Result<Vec<T>, Refusal> {
    let rows = packed.iter().filter_map(|bytes| columns::unpack(bytes).map(wanted).transpose());
    Ok(rows.collect::<Result<_, _>>().map_err(StoreError::from)?)
}
