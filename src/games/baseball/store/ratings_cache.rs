//! Position ratings, from Redis or this process's memory where they can be, and else the database.
//!
//! A cached copy is used only if it has the digest that the database holds, so a cache that is
//! empty, down, stale or corrupt costs time and changes nothing.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use redis::aio::MultiplexedConnection;
use redis::{Client, FromRedisValue, Pipeline};

use super::ballplayers::{PositionRatings, RatingsKey, digest, position_ratings};
use crate::store::columns::unreadable;
use crate::store::{Store, StoreError};

/// How long Redis has to answer, connecting included.
const PATIENCE: Duration = Duration::from_millis(250);
/// How long a Redis that failed is left alone.
const REST: Duration = Duration::from_secs(2);
const KEPT_FOR: Duration = Duration::from_secs(24 * 60 * 60);
/// The cache in memory is emptied when it passes this many players.
const MOST_IN_MEMORY: usize = 20_000;

#[derive(Clone)]
pub struct RatingsCache(Arc<Backing>);

enum Backing {
    Memory(Mutex<HashMap<RatingsKey, Vec<u8>>>),
    Redis(Box<Redis>),
}

struct Redis {
    client: Client,
    link: Mutex<Link>,
}

#[derive(Clone)]
enum Link {
    Up(MultiplexedConnection),
    DownUntil(Instant),
}

impl RatingsCache {
    /// It connects when it is first needed.
    pub fn new(redis: Option<Client>) -> Self {
        Self(Arc::new(match redis {
            Some(client) => {
                let link = Mutex::new(Link::DownUntil(Instant::now()));
                Backing::Redis(Box::new(Redis { client, link }))
            }
            None => Backing::Memory(Mutex::default()),
        }))
    }

    /// The ratings of each key, in order.
    pub(super) async fn read(
        &self,
        store: &Store,
        keys: &[RatingsKey],
    ) -> Result<Vec<PositionRatings>, StoreError> {
        let mut copies = self.get(keys).await;
        copies.resize(keys.len(), None);
        let mut missing = Vec::from_iter(keys.iter().zip(&mut copies));
        missing.retain(|(key, copy)| copy.as_deref().map(digest) != Some(key.digest));
        if !missing.is_empty() {
            let ids = missing.iter().map(|(key, _)| key.id).collect();
            let stored = store.read(async |db| position_ratings(db, ids).await).await?;
            let mut fresh = Vec::new();
            for (&key, copy) in missing {
                *copy = stored.get(&key.id).cloned().map(String::into_bytes);
                fresh.extend(copy.clone().map(|json| (key, json)));
            }
            self.put(fresh).await;
        }
        let parse = |copy: Option<Vec<u8>>| {
            Ok(serde_json::from_slice(&copy.unwrap_or_default()).map_err(unreadable)?)
        };
        copies.into_iter().map(parse).collect()
    }

    async fn get(&self, keys: &[RatingsKey]) -> Vec<Option<Vec<u8>>> {
        match &*self.0 {
            _ if keys.is_empty() => Vec::new(),
            Backing::Memory(copies) => {
                let copies = lock(copies);
                keys.iter().map(|key| copies.get(key).cloned()).collect()
            }
            Backing::Redis(redis) => {
                let names = Vec::from_iter(keys.iter().map(name_in_redis));
                let answer = redis.ask::<(_,)>(redis::pipe().cmd("MGET").arg(names)).await;
                answer.unwrap_or_default().0
            }
        }
    }

    async fn put(&self, fresh: Vec<(RatingsKey, Vec<u8>)>) {
        match &*self.0 {
            Backing::Memory(copies) => {
                let mut copies = lock(copies);
                if copies.len() > MOST_IN_MEMORY {
                    copies.clear();
                }
                copies.extend(fresh);
            }
            Backing::Redis(redis) => {
                let mut commands = redis::pipe();
                for (key, json) in fresh {
                    commands.set_ex(name_in_redis(&key), json, KEPT_FOR.as_secs()).ignore();
                }
                redis.ask::<()>(&commands).await;
            }
        }
    }
}

impl Redis {
    /// Nothing if Redis is resting, fails or is slow.
    async fn ask<T: FromRedisValue>(&self, commands: &Pipeline) -> Option<T> {
        let link = lock(&self.link).clone();
        if matches!(link, Link::DownUntil(then) if Instant::now() < then) {
            return None;
        }
        let exchange = async {
            let mut connection = match link {
                Link::Up(connection) => connection,
                Link::DownUntil(_) => self.client.get_multiplexed_async_connection().await?,
            };
            let answer = commands.query_async(&mut connection).await?;
            Ok::<_, redis::RedisError>((connection, answer))
        };
        let cause = match tokio::time::timeout(PATIENCE, exchange).await {
            Ok(Ok((connection, answer))) => {
                *lock(&self.link) = Link::Up(connection);
                return Some(answer);
            }
            Ok(Err(error)) => error.to_string(),
            Err(late) => late.to_string(),
        };
        tracing::warn!(cause, "Redis failed, so position ratings come from the database");
        *lock(&self.link) = Link::DownUntil(Instant::now() + REST);
        None
    }
}

fn name_in_redis(key: &RatingsKey) -> String {
    format!("rumpus:position_ratings:{}:{:016x}", key.id, key.digest)
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
