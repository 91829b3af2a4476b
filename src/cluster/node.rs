//! This server's life as a node: it enrols, may be drained, and leaves.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tokio::sync::watch;
use tokio::time::{sleep, timeout, timeout_at};

use super::lease::{Lease, RenewalError};
use super::locator::RoomLocator;
use super::look_ups::LookUps;
use super::relay::Relay;
use super::rooms::{Factories, Rooms};
use super::view::View;
use super::{follow_up, sweep};
use crate::metrics::METRICS;
use crate::room::{self, GameKind, Host, LeaseState, OutageReason, Uptime};
use crate::rules::{Code, Refusal};
use crate::store::nodes::{self, Enrolment, Formats, NodeId};
use crate::store::{Store, StoreError, rooms};
use crate::tasks;

const HEARTBEATS_A_LEASE: u32 = 12;
/// A sole server's row must only outlast it.
const FOR_EVER: Duration = Duration::from_hours(24 * 365 * 100);
/// How often a drain looks whether its rooms have gone.
const DRAIN_CHECK: Duration = Duration::from_millis(50);
/// How long a starting node waits for Redis before it serves without.
const RELAY_START: Duration = Duration::from_secs(2);

pub struct Settings {
    pub name: String,
    /// None for the sole server of its database.
    pub lease: Option<Duration>,
    pub redis: Option<redis::Client>,
    /// The longest that a drain waits for its rooms to move.
    pub drain_time: Duration,
    /// How often to look for expired rooms.
    pub sweep_interval: Duration,
    pub rooms: room::Settings,
}

#[derive(Clone)]
pub struct Node {
    rooms: Rooms,
    lease: Arc<Lease>,
    drain_time: Duration,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NodeReport {
    pub name: String,
    /// Whether it is the node that answered.
    pub this: bool,
    /// Whether its lease is good.
    pub alive: bool,
    pub draining: bool,
    /// The unfinished rooms that are awake on it.
    pub rooms: u32,
    /// The games that it hosts, each with the newest format of its state that it reads.
    #[cfg_attr(test, ts(type = "Record<string, number>"))]
    pub games: Formats,
}

impl Node {
    /// Takes the place of any node of the same name, whose rooms are then free.
    pub async fn start(
        store: Store,
        settings: Settings,
        kinds: &'static [GameKind],
        factories: Factories,
    ) -> Result<Self, StoreError> {
        let Settings { name, lease, redis, drain_time, sweep_interval, rooms } = settings;
        let (me, length, as_of) = (NodeId::random(), lease.unwrap_or(FOR_EVER), Instant::now());
        let node = Enrolment {
            name: name.clone(),
            id: me.clone(),
            lease: length,
            formats: GameKind::formats(kinds),
            is_draining: false,
        };
        let members = store.write(async move |db| {
            nodes::strike_off(db, lease.map(|_| &*node.name)).await?;
            nodes::enrol(db, &node).await?;
            nodes::all(db).await
        });
        let view = View {
            me: me.clone(),
            is_draining: false,
            is_isolated: false,
            members: members.await?,
            as_of,
        };
        if redis.is_none()
            && view.members.iter().any(|member| member.id != me && member.takes_rooms())
        {
            tracing::warn!(
                "another node uses this database; without --redis, its rooms are out of reach"
            );
        }
        let lease_state =
            LeaseState { node: me, lease_ends: lease.map(|l| as_of + l), hands_over: false };
        let uptime = Uptime::start(store.clone()).await?;
        let host = Host::start(store, rooms, lease_state, uptime, kinds);
        warn_of_unhosted_games(&host).await?;
        let view = watch::Sender::new(view);
        let relay = redis.zip(lease).map(|(redis, lease)| {
            Relay::start(redis, host.clone(), view.subscribe(), lease / HEARTBEATS_A_LEASE)
        });
        match &relay {
            Some(relay) => drop(timeout(RELAY_START, relay.comes_up()).await),
            None => drop(METRICS.relay_up.set(1)),
        }
        let look_ups = LookUps::start(host.clone());
        let locator = RoomLocator {
            host: host.clone(),
            relay: relay.clone(),
            view: view.subscribe(),
            look_ups,
        };
        let rooms = Rooms::new(locator, factories);
        tasks::spawn(follow_up::for_ever(rooms.clone()));
        tasks::spawn(sweep::for_ever(rooms.clone(), sweep_interval));
        let lease = Lease {
            name,
            length,
            host,
            relay,
            view,
            is_stopping: false.into(),
            evicts_from: as_of.into(),
        };
        Ok(Self { rooms, lease: Arc::new(lease), drain_time })
    }

    pub fn rooms(&self) -> &Rooms {
        &self.rooms
    }

    /// Must be polled for as long as the node serves. It ends only if the node cannot go on.
    pub async fn keep_lease(&self) -> RenewalError {
        match self.lease.host.is_shared() {
            true => self.lease.keep().await,
            false => std::future::pending().await,
        }
    }

    /// Calls `send_off` each time that this node finds itself cut off from the others.
    pub async fn watch_for_isolation(self, send_off: impl Fn()) {
        let mut view = self.lease.view.subscribe();
        while view.wait_for(|view| view.is_isolated).await.is_ok() {
            send_off();
            view.wait_for(|view| !view.is_isolated).await.ok();
        }
    }

    /// A refusal here, before the upgrade, makes a load balancer try another node.
    pub fn admit_socket(&self) -> Result<(), Refusal> {
        match self.lease.view.borrow().is_isolated {
            true => Err(Code::Unavailable.because("This node is cut off from its database.")),
            false => Ok(()),
        }
    }

    /// Succeeds if the node can commit, and is not draining.
    pub async fn check_ready(&self) -> Result<(), Refusal> {
        let LeaseState { node, lease_ends, .. } = self.lease.host.lease_state();
        if self.lease.view.borrow().is_draining || self.lease.is_stopping.load(Ordering::Relaxed) {
            return Err(Code::Unavailable.because("The server is draining."));
        }
        if lease_ends.is_some_and(|end| end <= Instant::now()) {
            return Err(
                Code::Unavailable.because("The server cannot renew its lease in the database.")
            );
        }
        // A sole server proves that it can commit. On a shared database its renewals prove that, so
        // this leaves their row alone, and only asks whether rooms can be written.
        let write = self.rooms.store().write(async move |db| match lease_ends {
            Some(_) => rooms::check_writable(db).await,
            None => nodes::renew(db, &node, FOR_EVER).await,
        });
        Ok(write.await?)
    }

    pub async fn reports(&self) -> Result<Vec<NodeReport>, Refusal> {
        let stored = self
            .rooms
            .store()
            .read(async |db| Ok((nodes::all(db).await?, nodes::room_counts(db).await?)));
        let ((members, counts), me) = (stored.await?, self.lease.host.lease_state().node);
        let reports = members.into_iter().map(|member| NodeReport {
            this: member.id == me,
            alive: member.is_alive(),
            draining: member.draining,
            rooms: counts.get(&member.id).map_or(0, |&count| count as u32),
            name: member.name,
            games: member.formats,
        });
        Ok(reports.collect())
    }

    /// Drains this node or another, or undoes that. If another node is serving, this answers
    /// when they have gone, or says why they have not.
    pub async fn drain(
        &self,
        name: Option<&str>,
        is_draining: bool,
    ) -> Result<NodeReport, Refusal> {
        let name = name.unwrap_or(&self.lease.name);
        let give_up_at = Instant::now() + self.drain_time;
        let named = name.to_owned();
        self.rooms
            .store()
            .write(async move |db| nodes::set_draining(db, &named, is_draining).await)
            .await?;
        if name == self.lease.name {
            self.lease
                .renew()
                .await
                .map_err(|error| Code::Unavailable.because(error.to_string()))?;
        }
        loop {
            let mut reports = self.reports().await?;
            let is_serving = |node: &&NodeReport| node.alive && !node.draining;
            let ours = reports.iter().find(|node| node.name == name).map(|node| &node.games);
            let has_successor = ours.is_some_and(|ours| {
                reports.iter().filter(is_serving).any(|node| node.games.reads_all_of(ours))
            });
            let node = reports
                .extract_if(.., |node| node.name == name)
                .next()
                .ok_or_else(|| OutageReason::NoSuchNode { name: name.into() })?;
            if !is_draining || !has_successor {
                return Ok(node);
            }
            if node.rooms == 0 {
                // Guests take their rooms with them, but those that play by themselves have none.
                sweep::once(&self.rooms, 0).await?;
                return Ok(node);
            }
            let NodeReport { name, rooms, .. } = node;
            if !self.lease.relay.as_ref().is_some_and(Relay::is_up) {
                return Err(OutageReason::DrainNeedsRedis { name, rooms }.into());
            }
            if Instant::now() >= give_up_at {
                return Err(OutageReason::DrainTooSlow { name, rooms }.into());
            }
            sleep(DRAIN_CHECK).await;
        }
    }

    /// Drains for good, because the process is ending. It fails if another node could have taken rooms
    /// that are still here when the time is up.
    pub async fn stop(&self, deadline: tokio::time::Instant) -> Result<(), Refusal> {
        self.lease.is_stopping.store(true, Ordering::Relaxed);
        let drained = timeout_at(deadline, self.drain(None, true)).await.unwrap_or_else(|_| {
            Err(Code::Unavailable.because("Its rooms did not all move within --drain-time."))
        });
        let has_successor = self.lease.view.borrow().has_successor(&self.lease.host.formats());
        let drained =
            drained.map(drop).or_else(|why| if has_successor { Err(why) } else { Ok(()) });
        drained.inspect_err(|error| tracing::warn!(%error, "could not hand over every room"))
    }

    /// Frees whatever rooms are left. A step that is still waiting has been seen by nobody.
    pub async fn leave(&self) -> Result<(), StoreError> {
        let me = self.lease.host.lease_state().node;
        self.rooms.store().write(async move |db| nodes::leave(db, &me).await).await
    }
}

async fn warn_of_unhosted_games(host: &Host) -> Result<(), StoreError> {
    let hosted = host.game_types();
    let unhosted = host.store().read(async |db| rooms::count_unhosted(db, &hosted).await).await?;
    for (game_type, rooms) in unhosted {
        tracing::warn!(
            game_type,
            rooms,
            "this server does not host a stored game, and leaves its rooms alone"
        );
    }
    Ok(())
}
