//! Kits in memory: a thousand rooms with equal kits hold one copy.

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use diesel::QueryResult;
use serde::de::DeserializeOwned;

use crate::store::Connection;
use crate::store::kits::{self, StoredKit};

pub trait Kit: DeserializeOwned + Any + Send + Sync {}

impl<K: DeserializeOwned + Any + Send + Sync> Kit for K {}

type ByHash = HashMap<(TypeId, String), Weak<dyn Any + Send + Sync>>;

#[derive(Default)]
pub struct Kits(Mutex<ByHash>);

/// A kit that a room is about to use.
pub enum Fetched<K> {
    Shared(Arc<K>),
    Stored(StoredKit),
}

impl Kits {
    /// Reads the database only if no room that is awake has a kit with this hash. None if it
    /// has been deleted.
    pub async fn fetch<K: Kit>(
        &self,
        db: &mut Connection,
        hash: &str,
    ) -> QueryResult<Option<Fetched<K>>> {
        Ok(match self.find(hash) {
            Some(kit) => Some(Fetched::Shared(kit)),
            None => kits::find(db, hash).await?.map(Fetched::Stored),
        })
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
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
