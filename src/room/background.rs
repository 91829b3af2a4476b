//! Threads for long work that no move should wait behind.

use actix::{Arbiter, ArbiterHandle};
use tokio::sync::oneshot;

use super::faults::Fault;
use crate::tasks;

/// On Linux it gives way to the process's other threads, as do any that it starts.
pub struct BackgroundThread(ArbiterHandle);

impl BackgroundThread {
    pub fn start() -> Self {
        let thread = Arbiter::new().handle();
        // Elsewhere, this would lower the whole process. With 10, it still gets a tenth of a busy core.
        #[cfg(target_os = "linux")]
        thread.spawn_fn(|| {
            rustix::process::nice(10).ok();
        });
        Self(thread)
    }

    /// One that runs only on a core that nothing else wants. A merely low priority would let it finish
    /// its slice of a millisecond or two while a move waits.
    pub fn start_idle() -> Self {
        let thread = Arbiter::new().handle();
        #[cfg(target_os = "linux")]
        thread.spawn_fn(|| {
            use thread_priority::{
                NormalThreadSchedulePolicy::Idle, ThreadPriority, ThreadSchedulePolicy, unix,
            };
            let (this, policy) = (unix::thread_native_id(), ThreadSchedulePolicy::Normal(Idle));
            unix::set_thread_priority_and_policy(this, ThreadPriority::Min, policy).ok();
        });
        Self(thread)
    }

    /// The work goes on to its end, even if nobody waits for it any more.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl AsyncFnOnce() -> T + Send + 'static,
    ) -> Result<T, Fault> {
        let (answer, answered) = oneshot::channel();
        self.0.spawn_fn(move || drop(tasks::spawn(async move { _ = answer.send(work().await) })));
        answered.await.map_err(Fault::while_("working in the background"))
    }

    pub(super) fn handle(&self) -> &ArbiterHandle {
        &self.0
    }
}
