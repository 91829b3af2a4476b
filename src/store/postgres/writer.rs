//! How the persistence actor commits to PostgreSQL. There are three lanes, so that no write waits behind a
//! slower sort.
//!
//! | Lane | Writes | How |
//! |---|---|---|
//! | First | Plain steps, which are most writes | All that are waiting, in one statement |
//! | Second | The other [routines](crate::store::routines) | All of a kind, in one statement; the kinds in turn |
//! | Third | Any other, and any that a statement left out | Each in a transaction, on one of a few connections |
//!
//! Only the third waits for locks. Sharing a transaction there would hold many rows' locks in an
//! order that no node chooses, and two nodes would deadlock.

use std::collections::HashSet;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Instant;

use tokio::sync::{Mutex, mpsc};

use super::address::Address;
use super::batches::{Batched, PLANNING};
use super::link::Link;
use crate::metrics::METRICS;
use crate::store::connection::Connection;
use crate::store::routines::{Claim, Opening, Release, SignUp};
use crate::store::steps::NewStep;
use crate::store::write::Write;
use crate::tasks;

/// So one fewer than this many writes can wait for locks, and hold up no other.
const SINGLE_WRITES_AT_ONCE: usize = 4;

/// Bounded by the places in the store's queue, which writes keep until they are answered.
type Lane = mpsc::UnboundedSender<Write>;

pub struct Writer {
    plain_steps: Batcher,
    routines: Lane,
}

impl Writer {
    pub fn start(address: Arc<Address>) -> Self {
        let (singly, writes) = mpsc::unbounded_channel();
        let writes = Rc::new(Mutex::new(writes));
        for _ in 0..SINGLE_WRITES_AT_ONCE {
            tasks::spawn(commit_singly(Link::new(address.clone()), writes.clone()));
        }
        let batcher = || Batcher {
            link: Link::new(address.clone()).set_up_by(PLANNING),
            singly: singly.clone(),
        };
        let (routines, writes) = mpsc::unbounded_channel();
        tasks::spawn(commit_routines(batcher(), writes));
        Self { plain_steps: batcher(), routines }
    }

    pub async fn commit(&mut self, mut writes: Vec<Write>) {
        for write in writes.extract_if(.., |write| !write.step().is_some_and(|it| it.is_plain())) {
            match is_batched(&write) {
                true => drop(self.routines.send(write)),
                false => self.plain_steps.hand_on(write),
            }
        }
        while !writes.is_empty() {
            let left_out = self.plain_steps.commit::<Arc<NewStep>>(&mut writes).await;
            left_out.into_iter().for_each(|write| self.plain_steps.hand_on(write));
        }
    }
}

fn is_batched(write: &Write) -> bool {
    write.step().is_some_and(|step| step.is_usual())
        || write.of_kind().is_some_and(|Opening(rows)| rows.0.is_usual())
        || write.of_kind::<SignUp>().is_some()
        || write.of_kind::<Claim>().is_some()
        || write.of_kind::<Release>().is_some()
}

async fn commit_routines(mut batcher: Batcher, mut lane: mpsc::UnboundedReceiver<Write>) {
    let mut writes = Vec::new();
    while !writes.is_empty() || lane.recv_many(&mut writes, usize::MAX).await > 0 {
        batcher.take_turn::<SignUp>(&mut writes, &mut lane).await;
        batcher.take_turn::<Opening>(&mut writes, &mut lane).await;
        batcher.take_turn::<Release>(&mut writes, &mut lane).await;
        batcher.take_turn::<Claim>(&mut writes, &mut lane).await;
        batcher.take_turn::<Arc<NewStep>>(&mut writes, &mut lane).await;
    }
}

struct Batcher {
    link: Link,
    singly: Lane,
}

impl Batcher {
    /// What one statement leaves out gets a second, since most locks are another statement's, and brief.
    async fn take_turn<B: Batched>(
        &mut self,
        writes: &mut Vec<Write>,
        lane: &mut mpsc::UnboundedReceiver<Write>,
    ) {
        writes.extend(std::iter::from_fn(|| lane.try_recv().ok()));
        let mut left_out = self.commit::<B>(writes).await;
        let left_out_twice = self.commit::<B>(&mut left_out).await;
        left_out_twice.into_iter().chain(left_out).for_each(|write| self.hand_on(write));
    }

    /// Takes one batch of this kind out of `writes`, and gives those that its statement left out.
    async fn commit<B: Batched>(&mut self, writes: &mut Vec<Write>) -> Vec<Write> {
        let mut rooms = HashSet::new();
        let fits = |write: &mut Write| {
            write.of_kind::<B>().is_some_and(|it| it.room().is_none_or(|room| rooms.insert(room)))
        };
        let mut batch = Vec::new();
        for write in writes.extract_if(.., fits).take(B::MOST_AT_ONCE) {
            match self.link.outage_since(write.queued_at) {
                Some(error) => write.answer(Err(error)),
                None => batch.push(write),
            }
        }
        if batch.is_empty() {
            return batch;
        }
        let (began, routines) =
            (Instant::now(), Vec::from_iter(batch.iter().filter_map(Write::of_kind)));
        let outputs = self.link.run(async |connection| {
            let Connection::Postgres(db) = connection else {
                unreachable!("a link leads to PostgreSQL")
            };
            Ok(B::commit(db, &routines).await?)
        });
        let outputs = match outputs.await {
            Ok(outputs) => outputs,
            // Taken singly, each will show whether it is the bad one, or is stored already.
            Err(error) => {
                tracing::warn!(%error, "a batch of writes failed");
                for write in batch {
                    match self.link.outage_since(write.queued_at) {
                        Some(error) => write.answer(Err(error)),
                        None => self.hand_on(write),
                    }
                }
                return Vec::new();
            }
        };
        METRICS.committed(batch.len(), began.elapsed());
        let mut left_out = Vec::new();
        for (write, output) in batch.into_iter().zip(outputs) {
            match output {
                Some(output) => write.answer_with::<B>(output),
                None => left_out.push(write),
            }
        }
        left_out
    }

    fn hand_on(&self, mut write: Write) {
        write.queued_at = Instant::now();
        self.singly.send(write).ok();
    }
}

async fn commit_singly(mut link: Link, lane: Rc<Mutex<mpsc::UnboundedReceiver<Write>>>) {
    loop {
        let Some(mut write) = lane.lock().await.recv().await else { return };
        let began = Instant::now();
        let outcome = match link.outage_since(write.queued_at) {
            Some(error) => Err(error),
            None => link.transact(async |db| write.run(db).await).await,
        };
        write.answer(outcome.inspect(|()| METRICS.committed(1, began.elapsed())));
    }
}
