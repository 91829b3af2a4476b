//! The rooms of this node.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, PoisonError};

use actix::{Actor, Addr, MailboxError};
use tokio::sync::Notify;

use super::faults::Fault;
use super::kind::GameKind;
use super::kits::{Kit, Kits};
use super::lease_state::{LeaseState, Ownership};
use super::link::RoomLink;
use super::live::RoomKey;
use super::outages::OutageReason;
use super::services::{Services, Settings};
use super::supervisor::{Find, Review, Supervisor, Wake};
use super::threads::RoomThreads;
use super::uptime::Uptime;
use crate::rules::{GameType, Refusal};
use crate::store::nodes::Formats;
use crate::store::{Store, now_ms};
use crate::tasks;

const LATELY_MS: u64 = 2000;

#[derive(Clone)]
pub struct Host {
    services: Arc<Services>,
    supervisor: Addr<Supervisor>,
    kinds: &'static [GameKind],
    threads: Arc<RoomThreads>,
}

impl Host {
    pub fn start(
        store: Store,
        settings: Settings,
        lease_state: LeaseState,
        uptime: Uptime,
        kinds: &'static [GameKind],
    ) -> Self {
        let (kits, lease_state) = (Kits::default(), lease_state.into());
        let services = Arc::new(Services {
            store,
            kits,
            settings,
            lease_state,
            uptime,
            follow_up: Notify::new(),
            last_move_ms: AtomicU64::new(0),
        });
        let supervisor = Supervisor::new(services.clone()).start();
        Self { supervisor, services, kinds, threads: Arc::default() }
    }

    pub fn threads(&self) -> &RoomThreads {
        &self.threads
    }

    pub fn store(&self) -> &Store {
        &self.services.store
    }

    pub fn kinds(&self) -> &'static [GameKind] {
        self.kinds
    }

    pub fn kind(&self, game_type: &str) -> Option<&'static GameKind> {
        self.kinds.iter().find(|kind| kind.game_type == game_type)
    }

    pub fn game_types(&self) -> Vec<GameType> {
        self.kinds.iter().map(|kind| kind.game_type).collect()
    }

    pub fn formats(&self) -> Formats {
        GameKind::formats(self.kinds)
    }

    /// When a deadline by the calendar is kept, given the outages so far.
    pub fn with_grace(&self, due_ms: u64, set_at_ms: u64) -> u64 {
        let outages = self.services.uptime.outages(now_ms());
        outages.with_grace(due_ms, set_at_ms, self.services.settings.reconnect_time)
    }

    /// Told when this node has written to the outbox, or changed a deadline.
    pub fn follow_up(&self) -> &Notify {
        &self.services.follow_up
    }

    /// Whether anybody has sent one of this node's rooms a move of late.
    pub fn are_people_playing(&self) -> bool {
        now_ms() < self.services.last_move_ms.load(Ordering::Relaxed) + LATELY_MS
    }

    /// A stored kit, shared with the rooms that use it. None if it has been deleted.
    pub async fn kit<K: Kit>(&self, hash: &str) -> Result<Option<Arc<K>>, Refusal> {
        let (services, hash) = (self.services.clone(), hash.to_owned());
        let fetched = services.kits.fetch(self.store(), &hash).await?;
        let read = tasks::spawn_blocking(move || {
            fetched.map(|kit| services.kits.share(&hash, kit)).transpose()
        });
        let read = read.await.map_err(Fault::while_("reading the kit"))?;
        Ok(read.map_err(Fault::while_("reading the kit"))?)
    }

    /// A link to the room with this id, if it is awake on this node.
    pub async fn awake(&self, id: &str) -> Result<Option<RoomLink>, Refusal> {
        self.supervisor.send(Find(id.into())).await.map_err(stopping)
    }

    /// Starts the room's actor here, unless it runs already. It stays only if it can claim the room.
    pub async fn wake(&self, key: RoomKey) -> Result<RoomLink, Refusal> {
        let kind = self.kind(key.game_type).ok_or_else(no_such_room)?;
        let wake = Wake { thread: self.threads.for_room(key.number), key, kind };
        self.supervisor.send(wake).await.map_err(stopping)
    }

    /// Whether other nodes may use the database.
    pub fn is_shared(&self) -> bool {
        self.services.is_shared()
    }

    pub fn lease_state(&self) -> LeaseState {
        self.services.lease_state().clone()
    }

    /// Rooms see a change before their next piece of work, and idle ones are roused to heed it.
    pub fn set_lease_state(&self, lease_state: LeaseState) {
        let is_usual = lease_state.ownership(&self.lease_state().node) == Ownership::Serve;
        *self.services.lease_state.write().unwrap_or_else(PoisonError::into_inner) = lease_state;
        if !is_usual {
            self.supervisor.do_send(Review);
        }
    }
}

pub fn no_such_room() -> Refusal {
    OutageReason::NoSuchRoom.into()
}

fn stopping(_: MailboxError) -> Refusal {
    OutageReason::ServerStopping.into()
}
