//! Kits in memory: a thousand rooms with equal kits hold one copy.

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use serde::de::DeserializeOwned;
use tokio::sync::OnceCell;

use crate::store::kits::{self, StoredKit};
use crate::store::{Store, StoreError};

pub trait Kit: DeserializeOwned + Any + Send + Sync {}

impl<K: DeserializeOwned + Any + Send + Sync> Kit for K {}

type ByHash = HashMap<(TypeId, String), Weak<dyn Any + Send + Sync>>;

#[derive(Default)]
pub struct Kits {
    shared: Mutex<ByHash>,
    readings: Mutex<HashMap<String, Weak<Reading>>>,
}

type Reading = OnceCell<Result<Option<StoredKit>, StoreError>>;

/// A kit that a room is about to use.
pub enum Fetched<K> {
    Shared(Arc<K>),
    Stored(StoredKit),
}

impl Kits {
    /// Reads the database only if no room that is awake has a kit with this hash, and then once for
    /// all who ask meanwhile. None if it has been deleted.
    pub async fn fetch<K: Kit>(
        &self,
        store: &Store,
        hash: &str,
    ) -> Result<Option<Fetched<K>>, StoreError> {
        if let Some(kit) = self.find(hash) {
            return Ok(Some(Fetched::Shared(kit)));
        }
        let reading = {
            let mut readings = self.readings.lock().unwrap_or_else(PoisonError::into_inner);
            readings.retain(|_, reading| reading.strong_count() > 0);
            let reading = readings.get(hash).and_then(Weak::upgrade).unwrap_or_default();
            readings.insert(hash.to_owned(), Arc::downgrade(&reading));
            reading
        };
        let read = || store.read(async |db| kits::find(db, hash).await);
        let stored = reading.get_or_init(read).await.clone()?;
        Ok(stored.map(Fetched::Stored))
    }

    pub fn share<K: Kit>(&self, hash: &str, fetched: Fetched<K>) -> io::Result<Arc<K>> {
        let kit: Arc<K> = match (fetched, self.find(hash)) {
            (Fetched::Shared(kit), _) | (_, Some(kit)) => return Ok(kit),
            (Fetched::Stored(kit), None) => serde_json::from_str(&kit.json()?)?,
        };
        let mut kits = self.lock();
        kits.retain(|_, kit| kit.strong_count() > 0);
        kits.insert((TypeId::of::<K>(), hash.to_owned()), Arc::downgrade(&kit) as _);
        Ok(kit)
    }

    fn find<K: Kit>(&self, hash: &str) -> Option<Arc<K>> {
        self.lock().get(&(TypeId::of::<K>(), hash.to_owned()))?.upgrade()?.downcast().ok()
    }

    fn lock(&self) -> MutexGuard<'_, ByHash> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
