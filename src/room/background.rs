//! Threads for long work that no move should wait behind.

use actix::{Arbiter, ArbiterHandle};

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

    pub fn handle(&self) -> &ArbiterHandle {
        &self.0
    }
}
