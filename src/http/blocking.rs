//! Work that is too long for a thread that also runs rooms.

use crate::room::Fault;
use crate::rules::Refusal;

pub async fn off_the_rooms_thread<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Refusal> {
    Ok(tokio::task::spawn_blocking(work).await.map_err(Fault::while_("answering a request"))?)
}
