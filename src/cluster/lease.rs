//! This node's lease: renewing it, and evicting the nodes that have not renewed theirs.
//!
//! A lapsed lease takes nothing away by itself; an eviction does. So a node whose renewal succeeds,
//! however late, knows that its rooms are still its own.
//!
//! A node that has lost its subscription in Redis has only a [short lease](nodes::short_lease), both
//! by its own count and by the others'. So nobody waits long for one that has died.

use std::convert::Infallible;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use tokio::sync::{Mutex, watch};
use tokio::time::{sleep, timeout};

use super::relay::Relay;
use super::view::View;
use crate::metrics::METRICS;
use crate::room::{Host, LeaseState};
use crate::store::StoreError;
use crate::store::nodes::{self, Enrolment, NodeId, NodeRow};

const RENEWALS_A_LEASE: u32 = 12;

pub(super) struct Lease {
    pub name: String,
    pub length: Duration,
    pub host: Host,
    pub relay: Option<Relay>,
    pub view: watch::Sender<View>,
    /// The process is ending, whatever the database says of draining.
    pub is_stopping: AtomicBool,
    /// Locked for a whole renewal.
    pub evicts_from: Mutex<Instant>,
}

#[derive(Debug, thiserror::Error)]
pub enum RenewalError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("another server has taken this node's name; give each its own --node-name")]
    NameTaken,
}

impl Lease {
    /// Ends only if another process has taken this node's name.
    pub async fn keep(&self) -> RenewalError {
        tokio::select! {
            error = self.renew_for_ever() => error,
            never = self.cut_short_when_the_relay_fails() => match never {},
        }
    }

    async fn cut_short_when_the_relay_fails(&self) -> Infallible {
        let Some(relay) = &self.relay else { return std::future::pending().await };
        loop {
            relay.comes_up().await;
            relay.goes_down().await;
            let renewed_at = self.view.borrow().as_of;
            self.tell_rooms(Some(renewed_at + nodes::short_lease(self.length)));
        }
    }

    async fn renew_for_ever(&self) -> RenewalError {
        let period = self.length / RENEWALS_A_LEASE;
        let mut failing_since = None;
        loop {
            let renewal = self.renew();
            tokio::pin!(renewal);
            // While the database keeps us waiting, rooms must still learn that the lease has lapsed.
            let outcome = loop {
                match timeout(period, &mut renewal).await {
                    Ok(outcome) => break outcome,
                    Err(_) => self.tell_rooms(self.host.lease_state().lease_ends),
                }
            };
            match &outcome {
                Err(RenewalError::NameTaken) => return RenewalError::NameTaken,
                Err(error) => match failing_since {
                    Some(since) => self.note_isolation(since),
                    None => {
                        tracing::warn!(%error, "cannot renew the lease");
                        failing_since = Some(Instant::now());
                    }
                },
                Ok(()) if failing_since.take().is_some() => tracing::info!("the lease is renewed"),
                Ok(()) => {}
            }
            self.tell_rooms(self.host.lease_state().lease_ends);
            sleep(self.next_lapse().unwrap_or(period).min(period)).await;
        }
    }

    /// In an outage of the database itself nobody is evicted, and players should stay where they are.
    fn note_isolation(&self, failing_since: Instant) {
        if failing_since.elapsed() >= self.length
            && !self.view.borrow().is_isolated
            && self
                .relay
                .as_ref()
                .is_some_and(|relay| !relay.is_up() || relay.take_news_of_eviction())
        {
            tracing::warn!("this node is cut off from the others, and sends its clients to them");
            self.view.send_modify(|view| view.is_isolated = true);
        }
    }

    /// Also reads the other nodes, and this one's orders.
    pub async fn renew(&self) -> Result<(), RenewalError> {
        let mut evicts_from = self.evicts_from.lock().await;
        let (asked_at, me) = (Instant::now(), self.view.borrow().me.clone());
        let (id, length) = (me.clone(), self.length);
        let members = self.host.store().write_unqueued(async move |db| {
            nodes::renew(db, &id, length).await?;
            nodes::all(db).await
        });
        let mut members = members.await?;
        // After an outage of the database, the others need time to renew too.
        if self.view.borrow().as_of.elapsed() > self.length / 2 {
            *evicts_from = Instant::now() + self.length;
        }
        let me = match members.iter().any(|member| member.id == me) {
            true => me,
            false => return self.enrol_anew().await,
        };
        self.publish(me.clone(), members.clone(), asked_at);
        if self.host.is_shared()
            && *evicts_from <= Instant::now()
            && self.remaining_ms(&members).iter().any(|&left| left <= 0)
        {
            let unsubscribed = self.unsubscribed();
            let evict = async move |db: &mut _| nodes::evict_lapsed(db, &unsubscribed).await;
            for (name, rooms) in self.host.store().write_unqueued(evict).await? {
                tracing::warn!(
                    evicted = name,
                    rooms,
                    "a node's lease has lapsed, and its rooms are free"
                );
                METRICS.takeovers.inc_by(rooms as u64);
            }
            members = self.host.store().read(nodes::all).await?;
            self.publish(me, members, asked_at);
        }
        Ok(())
    }

    async fn enrol_anew(&self) -> Result<(), RenewalError> {
        let (former, is_draining) = (self.view.borrow().me.clone(), self.view.borrow().is_draining);
        tracing::warn!("this node was evicted, and gives up its rooms");
        // The same at each attempt, in case an answer is lost.
        let id = former.successor();
        let (name, lease, asked_at) = (self.name.clone(), self.length, Instant::now());
        let node =
            Enrolment { name, id: id.clone(), lease, formats: self.host.formats(), is_draining };
        let members = self.host.store().write_unqueued(async move |db| {
            nodes::enrol(db, &node).await?;
            nodes::all(db).await
        });
        let members = members.await?;
        if members.iter().all(|member| member.id != id) {
            return Err(RenewalError::NameTaken);
        }
        self.publish(id, members, asked_at);
        Ok(())
    }

    fn publish(&self, me: NodeId, members: Vec<NodeRow>, asked_at: Instant) {
        let is_draining = self.is_stopping.load(Ordering::Relaxed)
            || members.iter().any(|member| member.id == me && member.draining);
        if is_draining != self.view.borrow().is_draining {
            tracing::info!(
                "this node is {}",
                if is_draining { "draining" } else { "serving again" }
            );
        }
        METRICS.draining.set(is_draining.into());
        if self.relay.is_none() {
            METRICS.relay_up.set((members.len() == 1).into());
        }
        let view = View { me, is_draining, is_isolated: false, members, as_of: asked_at };
        let former = self.view.send_replace(view.clone());
        if let Some(relay) = &self.relay {
            // Old news, since this node has just been found in the database.
            relay.take_news_of_eviction();
            let gone = former.ids().filter(|&id| view.ids().all(|kept| kept != id));
            gone.for_each(|id| relay.tell_of_eviction(id));
        }
        let length = match self.relay.as_ref().is_none_or(Relay::is_up) {
            true => self.length,
            false => nodes::short_lease(self.length),
        };
        self.tell_rooms(self.host.is_shared().then_some(asked_at + length));
    }

    fn tell_rooms(&self, lease_ends: Option<Instant>) {
        let view = self.view.borrow();
        let can_reach_others = self.relay.as_ref().is_some_and(Relay::is_up);
        let hands_over =
            view.is_draining && view.has_successor(&self.host.formats()) && can_reach_others;
        self.host.set_lease_state(LeaseState { node: view.me.clone(), lease_ends, hands_over });
    }

    /// How long until the first of the leases that are still good would lapse.
    fn next_lapse(&self) -> Option<Duration> {
        let remaining_ms = self.remaining_ms(&self.view.borrow().members);
        let shortest = remaining_ms.into_iter().filter(|&left| left > 0).min()?;
        Some(Duration::from_millis(shortest as u64 + 20))
    }

    /// Of each one's lease, whichever sort it has now.
    fn remaining_ms(&self, members: &[NodeRow]) -> Vec<i64> {
        let unsubscribed = self.unsubscribed();
        let left = |member: &NodeRow| match unsubscribed.contains(&member.id) {
            true => member.short_remaining_ms,
            false => member.remaining_ms,
        };
        members.iter().map(left).collect()
    }

    fn unsubscribed(&self) -> Vec<NodeId> {
        self.relay.as_ref().map(Relay::unsubscribed).unwrap_or_default()
    }
}
