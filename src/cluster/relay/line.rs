//! A line between two nodes. It carries every message in order, or else both ends learn that it is
//! broken: packets are numbered, and a heartbeat is a numbered packet with nothing in it.

use std::time::{Duration, Instant};

use actix::Message;
use serde::{Deserialize, Serialize};
use tokio::sync::{mpsc, watch};

use crate::cluster::call::{Ask, CallId, Reply};
use crate::cluster::view::View;
use crate::metrics::METRICS;
use crate::rules::pack_named;
use crate::store::nodes::NodeId;

/// A line that has been silent for this many heartbeats is broken.
pub(super) const BEATS_OF_SILENCE: u32 = 6;

pub(super) type LineId = u64;

#[derive(Message, Serialize, Deserialize)]
#[rtype(result = "()")]
pub(super) struct Packet {
    pub from: NodeId,
    pub line: LineId,
    pub number: u64,
    pub body: Body,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Body {
    /// From the node that opened the line.
    Asks(Vec<(CallId, Opening)>),
    /// What is the same for many calls, as for spectators, is sent once.
    Replies(Vec<(Vec<CallId>, Reply)>),
    /// From the room's end, until it hears `Forgotten`.
    Broken,
    /// The node that opened the line has no calls on it any more.
    Forgotten,
    /// On no line: the receiver is no longer in the database, which it may be unable to read.
    Evicted,
}

/// A call begins by naming its room.
#[derive(Serialize, Deserialize)]
pub(super) enum Opening {
    Room { number: i64, id: String, game_type: String },
    Then(Ask),
}

/// What every line needs of its node.
#[derive(Clone)]
pub(super) struct Exchange {
    pub outbox: mpsc::Sender<(NodeId, Vec<u8>)>,
    pub is_up: watch::Receiver<bool>,
    pub view: watch::Receiver<View>,
    pub heartbeat: Duration,
}

impl Exchange {
    /// A packet that finds the outbox full is dropped, which breaks its line.
    pub fn post(&self, to: &NodeId, packet: &Packet) {
        let bytes = pack_named(packet).expect("a packet is plain data");
        self.outbox.try_send((to.clone(), bytes)).ok();
    }
}

/// One end of a line.
pub(super) struct End {
    pub exchange: Exchange,
    id: LineId,
    me: NodeId,
    peer: NodeId,
    opened_at: Instant,
    sent: u64,
    received: u64,
    silent_beats: u32,
}

impl End {
    pub fn new(exchange: Exchange, id: LineId, peer: NodeId) -> Self {
        let me = exchange.view.borrow().me.clone();
        Self {
            exchange,
            id,
            me,
            peer,
            opened_at: Instant::now(),
            sent: 0,
            received: 0,
            silent_beats: 0,
        }
    }

    pub fn send(&mut self, body: Body) {
        let packet = Packet { from: self.me.clone(), line: self.id, number: self.sent, body };
        self.sent += 1;
        self.exchange.post(&self.peer, &packet);
    }

    /// False if a packet before this one was lost.
    pub fn receive(&mut self, number: u64) -> bool {
        if number != self.received {
            METRICS.relay_gaps.inc();
            tracing::warn!("the relay lost messages; their sessions get new snapshots");
            return false;
        }
        (self.received, self.silent_beats) = (number + 1, 0);
        true
    }

    /// Counts a heartbeat. False if the other end cannot be heard.
    ///
    /// Beats are counted and not seconds, so that a pause of this process breaks nothing.
    pub fn beat(&mut self) -> bool {
        self.silent_beats += 1;
        let is_up = *self.exchange.is_up.borrow();
        if is_up && self.silent_beats == BEATS_OF_SILENCE + 1 {
            METRICS.relay_gaps.inc();
            let view = self.exchange.view.borrow();
            let silent =
                view.members.iter().find(|member| member.id == self.peer).map(|m| &*m.name);
            tracing::warn!(
                silent,
                "a node is silent on the relay: it is down, or on another Redis"
            );
        }
        is_up && self.silent_beats <= BEATS_OF_SILENCE
    }

    /// Ends when either node has left or been evicted.
    pub fn loses_a_node(&self) -> impl Future<Output = ()> + use<> {
        let (me, peer, opened_at) = (self.me.clone(), self.peer.clone(), self.opened_at);
        let mut view = self.exchange.view.clone();
        async move {
            view.wait_for(|view| view.me != me || view.has_lost(&peer, opened_at)).await.ok();
        }
    }
}

#[derive(Message)]
#[rtype(result = "()")]
pub(super) struct Flush;
