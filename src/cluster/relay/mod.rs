//! The relay: calls to rooms on other nodes, over Redis pub/sub. All the calls from one node to
//! another share a line.

mod answering;
mod calling;
mod line;
mod pubsub;
mod subscribers;

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use actix::prelude::*;
use tokio::sync::{mpsc, watch};

use self::answering::Answering;
use self::calling::{Caller, Calling, PlaceCall};
use self::line::{Body, End, Exchange, LineId, Packet};
use self::pubsub::Carrier;
use self::subscribers::Subscribers;
use super::call::{Asked, CallId, Replied};
use super::view::View;
use crate::room::{Host, RoomKey};
use crate::rules::unpack_named;
use crate::store::nodes::NodeId;
use crate::tasks;

/// Past this many packets waiting for Redis, one more is dropped, and its line starts anew.
const MOST_WAITING_PACKETS: usize = 4096;

/// The line that this node has opened to each other one.
type OwnLines = HashMap<NodeId, (LineId, Addr<Calling>)>;

#[derive(Clone)]
pub(super) struct Relay {
    exchange: Exchange,
    /// Of its own, so that busy rooms do not delay its heartbeats.
    thread: ArbiterHandle,
    own_lines: Arc<Mutex<OwnLines>>,
    has_heard_of_eviction: Arc<AtomicBool>,
    subscribers: Subscribers,
}

impl Relay {
    pub fn start(
        redis: redis::Client,
        host: Host,
        view: watch::Receiver<View>,
        heartbeat: Duration,
    ) -> Self {
        let (post, outbox) = mpsc::channel(MOST_WAITING_PACKETS);
        let is_up = watch::Sender::new(false);
        let exchange = Exchange { outbox: post, is_up: is_up.subscribe(), view, heartbeat };
        let subscribers = Subscribers::default();
        let carrier = Carrier {
            redis,
            exchange: exchange.clone(),
            outbox,
            is_up,
            subscribers: subscribers.clone(),
        };
        let relay = Self {
            exchange,
            thread: Arbiter::new().handle(),
            own_lines: Arc::default(),
            has_heard_of_eviction: Arc::default(),
            subscribers,
        };
        let mut sorter = Sorter {
            relay: relay.clone(),
            host,
            rooms_thread: Arbiter::current(),
            lines: HashMap::new(),
        };
        relay.thread.spawn_fn(|| drop(tasks::spawn(carrier.run(move |bytes| sorter.sort(bytes)))));
        relay
    }

    pub fn is_up(&self) -> bool {
        *self.exchange.is_up.borrow()
    }

    pub async fn comes_up(&self) {
        self.exchange.is_up.clone().wait_for(|&is_up| is_up).await.ok();
    }

    pub async fn goes_down(&self) {
        self.exchange.is_up.clone().wait_for(|&is_up| !is_up).await.ok();
    }

    /// The nodes that have lost their subscriptions, as of the last heartbeat.
    pub fn unsubscribed(&self) -> Vec<NodeId> {
        self.subscribers.lost_within(self.exchange.heartbeat * 2)
    }

    pub fn tell_of_eviction(&self, node: &NodeId) {
        self.post_off_line(node, 0, Body::Evicted);
    }

    /// Whether another node has said so since this was last asked.
    pub fn take_news_of_eviction(&self) -> bool {
        self.has_heard_of_eviction.swap(false, Ordering::Relaxed)
    }

    fn post_off_line(&self, to: &NodeId, line: LineId, body: Body) {
        let from = self.exchange.view.borrow().me.clone();
        self.exchange.post(to, &Packet { from, line, number: 0, body });
    }

    pub fn call(
        &self,
        node: NodeId,
        room: RoomKey,
        call: CallId,
        caller: Recipient<Replied>,
    ) -> Recipient<Asked> {
        let mut lines = self.own_lines();
        lines.retain(|_, (_, line)| line.connected());
        let (_, line) = lines.entry(node.clone()).or_insert_with(|| {
            let id = rand::random();
            let end = End::new(self.exchange.clone(), id, node);
            (id, Calling::start_in_arbiter(&self.thread, |_| Calling::new(end)))
        });
        line.do_send(PlaceCall(Caller(call, caller), room));
        line.clone().recipient()
    }

    fn own_lines(&self) -> MutexGuard<'_, OwnLines> {
        self.own_lines.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Gives each packet that comes in to its line.
struct Sorter {
    relay: Relay,
    host: Host,
    rooms_thread: ArbiterHandle,
    /// Those that other nodes have opened.
    lines: HashMap<LineId, Addr<Answering>>,
}

impl Sorter {
    fn sort(&mut self, bytes: &[u8]) {
        let packet: Packet = match unpack_named(bytes) {
            Ok(packet) => packet,
            // The error could quote a token.
            Err(_) => {
                return tracing::warn!("the relay brought a packet that this release cannot read");
            }
        };
        match packet.body {
            Body::Replies(_) | Body::Broken => self.give_to_callers(packet),
            Body::Evicted => self.relay.has_heard_of_eviction.store(true, Ordering::Relaxed),
            Body::Asks(_) => self.answering(&packet).do_send(packet),
            Body::Forgotten => {
                drop(self.lines.remove(&packet.line).inspect(|line| line.do_send(packet)))
            }
        }
    }

    fn give_to_callers(&self, packet: Packet) {
        match self.relay.own_lines().get(&packet.from) {
            Some((id, line)) if *id == packet.line && line.connected() => line.do_send(packet),
            _ => self.relay.post_off_line(&packet.from, packet.line, Body::Forgotten),
        }
    }

    fn answering(&mut self, packet: &Packet) -> &Addr<Answering> {
        self.lines.retain(|_, line| line.connected());
        self.lines.entry(packet.line).or_insert_with(|| {
            let end = End::new(self.relay.exchange.clone(), packet.line, packet.from.clone());
            Answering::new(end, self.host.clone(), self.rooms_thread.clone()).start()
        })
    }
}
