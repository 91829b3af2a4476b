//! Work that is too long for a thread that also runs rooms.

use std::sync::{Arc, LazyLock};

use tokio::sync::Semaphore;

use crate::room::{BackgroundThread, Fault};
use crate::rules::Refusal;
use crate::tasks;

pub async fn off_the_rooms_thread<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Refusal> {
    Ok(tasks::spawn_blocking(work).await.map_err(Fault::while_("answering a request"))?)
}

/// Fewer than either database has readers, so that a join always finds one.
const LONG_READS_AT_ONCE: usize = 2;

/// For answers that take much reading and much work, such as a game's whole history. They wait their
/// turn on one thread, which gives way to the rooms'.
pub struct LongReads {
    thread: LazyLock<BackgroundThread>,
    turns: Arc<Semaphore>,
}

impl Default for LongReads {
    fn default() -> Self {
        let turns = Arc::new(Semaphore::new(LONG_READS_AT_ONCE));
        Self { thread: LazyLock::new(BackgroundThread::start), turns }
    }
}

impl LongReads {
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl AsyncFnOnce() -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let turn = self.turns.clone().acquire_owned().await;
        let in_turn = async move || {
            let _turn = turn;
            work().await
        };
        self.thread.run(in_turn).await?
    }
}
