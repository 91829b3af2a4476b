//! How the persistence actor commits to PostgreSQL.
//!
//! Plain steps, which are most writes, go as one statement that waits for no row. Every other
//! write follows on a second connection, in order, as a transaction of its own. Sharing one would
//! hold many rows' locks in an order that no node chooses, and two nodes' batches would deadlock.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Instant;

use tokio::sync::mpsc;

use super::address::Address;
use super::link::Link;
use super::plain_steps;
use crate::metrics::METRICS;
use crate::store::write::Write;

/// Keeps a statement well within its timeout, however long the queue has grown.
const MOST_STEPS_AT_ONCE: usize = 2048;

pub struct Writer {
    link: Link,
    /// Bounded by the places in the store's queue, which writes keep until they are answered.
    singly: mpsc::UnboundedSender<Write>,
}

impl Writer {
    pub fn start(address: Arc<Address>) -> Self {
        let (singly, writes) = mpsc::unbounded_channel();
        actix::spawn(commit_singly(Link::new(address.clone()), writes));
        Self { link: Link::new(address), singly }
    }

    pub async fn commit(&mut self, batch: Vec<Write>) {
        let mut batch = batch.into_iter().peekable();
        while batch.peek().is_some() {
            let writes: Vec<_> = batch.by_ref().take(MOST_STEPS_AT_ONCE).collect();
            let mut appended = self.append_plain_steps(&writes).await;
            for write in writes {
                if write.plain_step().is_some_and(|step| appended.remove(&step.room)) {
                    write.answer(Ok(()));
                } else if let Some(error) = self.link.outage_since(write.asked_at) {
                    write.answer(Err(error));
                } else {
                    self.singly.send(write).ok();
                }
            }
        }
    }

    /// Gives the rooms whose first plain step has committed. A step that is left out is tried
    /// singly, which tells whether it is bad, fenced, held up by a lock, or stored already.
    async fn append_plain_steps(&mut self, writes: &[Write]) -> HashSet<i64> {
        let mut rooms = HashSet::new();
        let in_time = |write: &&Write| self.link.outage_since(write.asked_at).is_none();
        let steps = writes.iter().filter(in_time).filter_map(Write::plain_step).map(Arc::as_ref);
        let steps: Vec<_> = steps.filter(|step| rooms.insert(step.room)).collect();
        if steps.is_empty() {
            return HashSet::new();
        }
        let began = Instant::now();
        let appended = self.link.run(async |db| Ok(plain_steps::append(db, &steps).await?)).await;
        let appended = appended
            .inspect(|_| METRICS.committed(steps.len(), began.elapsed()))
            .inspect_err(|error| tracing::warn!(%error, "a batch of steps failed"));
        appended.into_iter().flatten().collect()
    }
}

async fn commit_singly(mut link: Link, mut writes: mpsc::UnboundedReceiver<Write>) {
    while let Some(mut write) = writes.recv().await {
        let began = Instant::now();
        let outcome = match link.outage_since(write.asked_at) {
            Some(error) => Err(error),
            None => link.transact(async |db| write.run(db).await).await,
        };
        write.answer(outcome.inspect(|()| METRICS.committed(1, began.elapsed())));
    }
}
