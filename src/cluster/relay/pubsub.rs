//! The connections to Redis. Each node listens on one channel, and nothing is stored there.

use std::time::{Duration, Instant};

use futures_util::StreamExt;
use redis::aio::{MultiplexedConnection, PubSub};
use redis::{AsyncConnectionConfig, Client, RedisError};
use tokio::sync::{mpsc, watch};
use tokio::time::error::Elapsed;
use tokio::time::{interval, sleep, timeout};

use super::line::{BEATS_OF_SILENCE, Exchange};
use super::subscribers::Subscribers;
use crate::metrics::METRICS;
use crate::store::nodes::NodeId;

const RECONNECT_DELAY: Duration = Duration::from_millis(250);
const MOST_PACKETS_A_WRITE: usize = 256;

pub(super) struct Carrier {
    pub redis: Client,
    pub exchange: Exchange,
    pub outbox: mpsc::Receiver<(NodeId, Vec<u8>)>,
    pub is_up: watch::Sender<bool>,
    pub subscribers: Subscribers,
}

#[derive(Debug, thiserror::Error)]
enum Outage {
    #[error(transparent)]
    Redis(#[from] RedisError),
    #[error("Redis does not answer")]
    Silent(#[from] Elapsed),
    #[error("Redis closed the connection")]
    Closed,
}

impl Carrier {
    pub async fn run(mut self, mut receive: impl FnMut(&[u8])) {
        let mut is_reported = false;
        loop {
            let Err(error) = self.carry(&mut receive).await else { continue };
            METRICS.relay_up.set(0);
            self.subscribers.keep_only(|_| false);
            if self.is_up.send_replace(false) || !is_reported {
                tracing::warn!(%error, "the relay is down; rooms on other nodes are out of reach");
            }
            is_reported = true;
            sleep(RECONNECT_DELAY).await;
            while self.outbox.try_recv().is_ok() {}
        }
    }

    /// Ends well when this node enrols anew, and so has another channel. The outbox waits meanwhile.
    async fn carry(&mut self, receive: &mut impl FnMut(&[u8])) -> Result<(), Outage> {
        let (me, heartbeat) = (self.exchange.view.borrow().me.clone(), self.exchange.heartbeat);
        let patience = heartbeat * BEATS_OF_SILENCE;
        let (mut publisher, subscriber) = timeout(patience, self.connect(&me)).await??;
        tracing::info!("the relay is up");
        METRICS.relay_up.set(1);
        self.is_up.send_replace(true);

        let view = self.exchange.view.clone();
        let publishing = async {
            let (mut packets, mut beats) = (Vec::new(), interval(heartbeat));
            loop {
                tokio::select! {
                    _ = self.outbox.recv_many(&mut packets, MOST_PACKETS_A_WRITE) => {}
                    // Empty messages show that our own subscription lives, and which others do.
                    _ = beats.tick() => {
                        let view = view.borrow();
                        self.subscribers.keep_only(|node| view.ids().any(|id| id == node));
                        packets.extend(view.ids().map(|node| (node.clone(), Vec::new())));
                    }
                }
                let (mut pipeline, sent_at) = (redis::pipe(), Instant::now());
                for (node, bytes) in &packets {
                    pipeline.publish(channel(node), bytes);
                }
                let receivers: Vec<u32> =
                    timeout(patience, pipeline.query_async(&mut publisher)).await??;
                self.subscribers
                    .note(sent_at, packets.drain(..).map(|(node, _)| node).zip(receivers));
            }
        };
        let listening = async {
            let mut messages = subscriber.into_on_message();
            loop {
                let message = timeout(patience, messages.next()).await?.ok_or(Outage::Closed)?;
                match message.get_payload_bytes() {
                    [] => {}
                    bytes => receive(bytes),
                }
            }
        };
        tokio::select! {
            outage = publishing => outage,
            outage = listening => outage,
            Ok(_) = self.exchange.view.wait_for(|view| view.me != me) => Ok(()),
        }
    }

    async fn connect(&self, me: &NodeId) -> Result<(MultiplexedConnection, PubSub), RedisError> {
        let config =
            AsyncConnectionConfig::new().set_connection_timeout(None).set_response_timeout(None);
        let publisher = self.redis.get_multiplexed_async_connection_with_config(&config).await?;
        let mut subscriber = self.redis.get_async_pubsub().await?;
        subscriber.subscribe(channel(me)).await?;
        Ok((publisher, subscriber))
    }
}

fn channel(node: &NodeId) -> String {
    format!("rumpus:relay:{}", node.as_str())
}
