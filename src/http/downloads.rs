//! Large answers, sent within a bound on memory however many ask and however slowly they read.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::{Arc, Weak};
use std::time::Duration;

use actix_web::body::{MessageBody, SizedStream};
use bytes::Bytes;
use futures_util::stream;
use tokio::sync::{Mutex, OwnedSemaphorePermit, Semaphore, mpsc};
use tokio::time::{sleep, timeout};

use crate::room::Host;
use crate::rules::Refusal;
use crate::store::StoreReason;
use crate::tasks;

/// Of all the large answers that are on their way.
const MOST_BYTES: usize = 48 << 20;
/// An answer up to this size is never refused, and costs about what its socket does.
const SMALL: usize = 512 << 10;
const CHUNK: usize = 32 << 10;
/// A client that takes nothing for this long loses its download.
const LONGEST_STALL: Duration = Duration::from_secs(20);
/// While people are playing, since the threads that send these also run their rooms.
const LEAST_GAP: Duration = Duration::from_millis(10);

pub struct Downloads {
    turn: Mutex<()>,
    /// Locked while one is made, since that takes several times its size.
    by_name: Mutex<HashMap<String, Weak<Download>>>,
    budget: Arc<Semaphore>,
}

struct Download {
    bytes: Box<[u8]>,
    _share_of_budget: OwnedSemaphorePermit,
}

impl Default for Downloads {
    fn default() -> Self {
        Self {
            turn: Mutex::default(),
            by_name: Mutex::default(),
            budget: Arc::new(Semaphore::new(MOST_BYTES)),
        }
    }
}

impl Downloads {
    pub async fn give_way_to_moves(&self, host: &Host) {
        let _turn = self.turn.lock().await;
        if host.are_people_playing() {
            sleep(LEAST_GAP).await;
        }
    }

    /// Those who ask for one `name` at the same time share one copy.
    pub async fn body(
        &self,
        name: String,
        make: impl Future<Output = Result<Vec<u8>, Refusal>>,
    ) -> Result<impl MessageBody + 'static, Refusal> {
        let mut by_name = self.by_name.lock().await;
        by_name.retain(|_, download| download.strong_count() > 0);
        if let Some(download) = by_name.get(&name).and_then(Weak::upgrade) {
            return Ok(download.send());
        }
        let bytes = make.await?.into_boxed_slice();
        let cost = if bytes.len() <= SMALL { 0 } else { bytes.len().min(MOST_BYTES) };
        let share = self.budget.clone().try_acquire_many_owned(cost as u32);
        let share = share.map_err(|_| StoreReason::RecordsBusy)?;
        let download = Arc::new(Download { bytes, _share_of_budget: share });
        by_name.insert(name, Arc::downgrade(&download));
        Ok(download.send())
    }
}

impl Download {
    /// A task holds the bytes, since a body is not polled while its client reads nothing.
    fn send(self: Arc<Self>) -> impl MessageBody {
        let (length, (sender, mut chunks)) = (self.bytes.len(), mpsc::channel(1));
        tasks::spawn(async move {
            for chunk in self.bytes.chunks(CHUNK) {
                let sent = sender.send(Ok::<_, Infallible>(Bytes::copy_from_slice(chunk)));
                let Ok(Ok(())) = timeout(LONGEST_STALL, sent).await else { break };
            }
        });
        SizedStream::new(length as u64, stream::poll_fn(move |context| chunks.poll_recv(context)))
    }
}
