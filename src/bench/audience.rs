//! The spectators of one game. They have a thread of their own, so that reading their sockets
//! never holds up the stopwatch on a player's.

use actix::Arbiter;
use anyhow::Context;
use futures_util::{StreamExt, stream};
use tokio::runtime::Handle;
use tokio::sync::{OnceCell, oneshot};
use tokio::task::JoinSet;

use super::AT_ONCE;
use super::client::Client;
use super::game::Visitor;

#[derive(Default)]
pub struct Audience {
    watching: JoinSet<anyhow::Result<Client>>,
    /// Those who read no more, and keep their sockets open.
    silent: Vec<Client>,
}

impl Audience {
    /// The first of them reads nothing after the snapshot.
    pub async fn gather(spectators: impl Iterator<Item = Visitor>) -> anyhow::Result<Self> {
        let join = async |(number, mut spectator): (usize, Visitor)| {
            let is_narrow = number == 0;
            spectator.door.is_narrow = is_narrow;
            let joined = thread().await.spawn(Client::join(spectator)).await?;
            anyhow::Ok((joined.context("a spectator cannot join")?, !is_narrow))
        };
        let mut arrivals = stream::iter(spectators.enumerate()).map(join).buffer_unordered(AT_ONCE);
        let mut audience = Self::default();
        while let Some(arrival) = arrivals.next().await {
            match arrival? {
                (reader, true) => drop(audience.watching.spawn_on(watch(reader), thread().await)),
                (other, false) => audience.silent.push(other),
            }
        }
        Ok(audience)
    }

    /// Waits for one more to have seen the end. None if all have.
    pub async fn next(&mut self) -> Option<anyhow::Result<()>> {
        let watched = self.watching.join_next().await?;
        Some(watched.unwrap_or_else(|panic| Err(panic.into())).map(|done| self.silent.push(done)))
    }
}

async fn watch(mut spectator: Client) -> anyhow::Result<Client> {
    spectator.hear_until(|seat| seat.has_ended).await.context("for a spectator")?;
    Ok(spectator)
}

async fn thread() -> &'static Handle {
    static THREAD: OnceCell<Handle> = OnceCell::const_new();
    let start = async || {
        let (tell, handle) = oneshot::channel();
        Arbiter::new().spawn_fn(|| drop(tell.send(Handle::current())));
        handle.await.expect("a new arbiter runs what it is given")
    };
    THREAD.get_or_init(start).await
}
