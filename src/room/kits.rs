//! Kits in memory: a thousand rooms with one deck hold one copy of it.

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use serde::de::DeserializeOwned;

type ByHash = HashMap<(TypeId, String), Weak<dyn Any + Send + Sync>>;

#[derive(Default)]
pub struct Kits(Mutex<ByHash>);

impl Kits {
    /// Parses `json` only if no room that is awake has a kit with this hash.
    pub fn share<K>(&self, hash: &str, json: &str) -> serde_json::Result<Arc<K>>
    where
        K: DeserializeOwned + Any + Send + Sync,
    {
        let key = (TypeId::of::<K>(), hash.to_owned());
        if let Some(kit) = self.lock().get(&key).and_then(|kit| kit.upgrade()?.downcast().ok()) {
            return Ok(kit);
        }
        let kit: Arc<K> = serde_json::from_str(json)?;
        let mut kits = self.lock();
        kits.retain(|_, kit| kit.strong_count() > 0);
        kits.insert(key, Arc::downgrade(&kit) as _);
        Ok(kit)
    }

    fn lock(&self) -> MutexGuard<'_, ByHash> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
