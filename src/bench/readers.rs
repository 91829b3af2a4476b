//! Clients that fetch a finished game's record over and over, while others play.

use std::cell::Cell;

use futures_util::future::try_join_all;

use super::room_factory::RoomFactory;
use super::table::BenchRoom;
use super::target::Endpoint;

#[derive(Default)]
pub struct RecordReaders {
    count: usize,
    path: String,
    pub records_read: Cell<u64>,
}

impl RecordReaders {
    /// Plays the game that they will read.
    pub async fn new(count: usize, room_factory: &RoomFactory) -> anyhow::Result<Self> {
        if count == 0 {
            return Ok(Self::default());
        }
        let (id, _) = BenchRoom::open(room_factory, u32::MAX).await?.into_players();
        Ok(Self { count, path: format!("/rooms/{id}/record"), ..Self::default() })
    }

    pub async fn read_during<T>(
        &self,
        node: &Endpoint,
        work: impl Future<Output = anyhow::Result<T>>,
    ) -> anyhow::Result<T> {
        let reading = try_join_all((0..self.count).map(|_| self.read_for_ever(node)));
        tokio::select! {
            done = work => done,
            Err(error) = reading => Err(error),
        }
    }

    async fn read_for_ever(&self, node: &Endpoint) -> anyhow::Result<()> {
        loop {
            node.get(&self.path).await?;
            self.records_read.update(|count| count + 1);
        }
    }
}
