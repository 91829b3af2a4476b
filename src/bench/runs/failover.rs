//! How long players wait when the node that has their rooms is stopped.

use std::fmt;
use std::time::{Duration, Instant};

use anyhow::Context;
use futures_util::future::try_join_all;
use futures_util::{StreamExt, TryStreamExt, stream};
use indicatif::ProgressBar;
use serde::Serialize;
use tokio::time::{sleep, timeout};

use super::figure::{Figure, rows};
use crate::bench::client::{Client, Pass};
use crate::bench::command::Command;
use crate::bench::nodes::Stop;
use crate::bench::room_factory::{Games, RoomFactory};
use crate::bench::socket::Socket;
use crate::bench::table::BenchRoom;
use crate::bench::target::{Endpoint, Target};
use crate::bench::{AT_ONCE, PATIENCE};

/// After a join is refused, as the web client waits at first.
const BEFORE_ANOTHER_TRY: Duration = Duration::from_millis(250);

pub struct Failover {
    pub rooms: usize,
    pub stop: Stop,
}

#[derive(Serialize)]
pub struct Figures {
    rooms: usize,
    stop: Stop,
    median_pause_ms: Figure,
    longest_pause_ms: Figure,
    joins_refused: u32,
}

#[derive(Default)]
struct Wait {
    pause: Duration,
    refusals: u32,
}

impl Failover {
    /// Each room is on the first node with one of its players. The other is on the second.
    pub(super) async fn on(
        &self,
        target: &Target,
        games: Games<'_>,
        progress: &ProgressBar,
    ) -> anyhow::Result<Figures> {
        progress.set_prefix("Opening");
        let factory = RoomFactory::new(target, games).await?.on_the_first_node();
        // No game may end, and none is so short.
        let head_starts = (0..factory.usual_moves / 2).cycle().take(self.rooms);
        let opening = stream::iter(head_starts).map(|moves| BenchRoom::open(&factory, moves));
        let rooms: Vec<_> = opening.buffer_unordered(AT_ONCE).try_collect().await?;

        progress.set_prefix("Waiting for the rooms to come back");
        let (survivor, stopped_at) = (&target.endpoints[1], Instant::now());
        target.stop_the_first_node(self.stop)?;
        let wait_in = async |room: BenchRoom| {
            let (id, [mut near, mut far]) = room.into_players();
            let relayed = async { until_snapshot(&mut far).await.map(|()| stopped_at.elapsed()) };
            // A frozen node's sockets stay open, and how soon a player gives up on one is not its doing.
            let moved = async {
                match self.stop {
                    Stop::Freeze => Ok(Wait::default()),
                    _ => follow(&mut near, &id, survivor, stopped_at).await,
                }
            };
            let (pause, wait) = tokio::try_join!(relayed, moved)?;
            // They stay until all are back, since leaving would be more work for the server.
            anyhow::Ok((Wait { pause: pause.max(wait.pause), ..wait }, [near, far]))
        };
        let waits = timeout(PATIENCE, try_join_all(rooms.into_iter().map(wait_in))).await;
        let waits = waits.context("some rooms did not come back")??;

        let mut pauses = Vec::from_iter(waits.iter().map(|(wait, _)| wait.pause));
        pauses.sort();
        let in_ms = |pause: Duration| Figure::new(pause.as_secs_f64() * 1000.0, 0);
        Ok(Figures {
            rooms: self.rooms,
            stop: self.stop,
            median_pause_ms: in_ms(pauses[pauses.len() / 2]),
            longest_pause_ms: in_ms(pauses[pauses.len() - 1]),
            joins_refused: waits.iter().map(|(wait, _)| wait.refusals).sum(),
        })
    }
}

/// Fails if the socket closes first, as it does after a join that is refused.
async fn until_snapshot(client: &mut Client) -> anyhow::Result<()> {
    loop {
        let text = client.socket.next().await?;
        let json = client.socket.event_in(&text).context("the socket was closed")?;
        if client.player.hear(json)?.is_snapshot {
            return Ok(());
        }
    }
}

/// A player of the node that stops. In a deploy, they may play on through it for a while.
async fn follow(
    client: &mut Client,
    room_id: &str,
    survivor: &Endpoint,
    stopped_at: Instant,
) -> anyhow::Result<Wait> {
    let (mut wait, mut waiting_since) = (Wait::default(), Some(stopped_at));
    while until_snapshot(client).await.is_ok() {
        wait.pause += waiting_since.take().map(|since| since.elapsed()).unwrap_or_default();
    }
    let waiting_since = waiting_since.unwrap_or_else(Instant::now);
    let join = Command::new(Rejoin::Join(&client.pass));
    loop {
        client.socket = Socket::open(&survivor.door(&format!("/rooms/{room_id}/ws"))).await?;
        client.socket.send("back", &join).await?;
        if until_snapshot(client).await.is_ok() {
            return Ok(Wait { pause: wait.pause + waiting_since.elapsed(), ..wait });
        }
        wait.refusals += 1;
        sleep(BEFORE_ANOTHER_TRY).await;
    }
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Rejoin<'a> {
    Join(&'a Pass),
}

impl fmt::Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        rows(
            f,
            &[
                ("Rooms on the node that stopped", &self.rooms),
                ("A room's pause: median, ms", &self.median_pause_ms),
                ("A room's pause: longest, ms", &self.longest_pause_ms),
                ("Joins refused", &self.joins_refused),
            ],
        )
    }
}
