//! Starts tasks with their types erased. Otherwise tokio's handling of a task is compiled anew,
//! and twice, for every place that starts one.

use std::any::Any;

use futures_util::{FutureExt, TryFutureExt};
use tokio::task::{JoinError, JoinHandle};

/// On this thread.
pub fn spawn(task: impl Future<Output = ()> + 'static) -> JoinHandle<()> {
    actix::spawn(task.boxed_local())
}

/// The work begins at once, on the pool of threads that may block. It fails if the work panics.
pub fn spawn_blocking<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> impl Future<Output = Result<T, JoinError>> {
    let work: Box<dyn FnOnce() -> Box<dyn Any + Send> + Send> = Box::new(|| Box::new(work()));
    tokio::task::spawn_blocking(work).map_ok(|result| *result.downcast().expect("the work gave it"))
}
