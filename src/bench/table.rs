//! One room with its two players, who make one move at a time.

use std::convert::Infallible;
use std::time::Instant;

use anyhow::{Context, anyhow, ensure};
use futures_util::future::{FutureExt, join_all};
use tokio::time::timeout;

use super::PATIENCE;
use super::audience::Audience;
use super::client::Client;
use super::room_factory::RoomFactory;
use super::seat::Seat;
use super::tally::Move;

/// Far more than any game takes.
const MOST_MOVES: u32 = 5_000;

pub struct BenchRoom {
    id: String,
    players: [Client; 2],
    audience: Audience,
    moves: u32,
}

impl BenchRoom {
    /// Comes back with the game begun, `head_start` moves made, and then the spectators in.
    pub async fn open(room_factory: &RoomFactory, head_start: u32) -> anyhow::Result<Self> {
        let open = async {
            let room = room_factory.create_room().await?;
            let [first, second] = room.players;
            let players = [Client::join(first).await?, Client::join(second).await?];
            let mut table = Self { id: room.id, players, audience: Audience::default(), moves: 0 };
            for client in &mut table.players {
                if let Some(start) = client.player.start() {
                    client.send(&start, None).await?;
                }
            }
            table.until_both(|seat| seat.has_begun && seat.is_answered()).await?;
            anyhow::Ok(table)
        };
        let mut table = patiently("the game to begin", open).await.context("cannot open a room")?;
        while table.moves < head_start && !table.is_over() {
            table.play().await?;
        }
        table.take_bytes();
        let gathering = Audience::gather(room_factory.spectators(&table.id));
        let audience = patiently("the spectators to join", gathering).await;
        table.audience = audience.with_context(|| table.place())?;
        Ok(table)
    }

    /// With its id.
    pub fn into_players(self) -> (String, [Client; 2]) {
        (self.id, self.players)
    }

    pub fn is_over(&self) -> bool {
        self.players.iter().all(|player| player.seat.has_ended)
    }

    /// Makes a move, and waits out whatever the server does before it asks for another.
    pub async fn play(&mut self) -> anyhow::Result<Move> {
        self.make_move().await.with_context(|| self.place())
    }

    /// Answers pings, and checks whatever else comes.
    pub async fn listen(&mut self) -> anyhow::Result<Infallible> {
        loop {
            let [first, second] = &mut self.players;
            let heard = tokio::select! {
                heard = first.hear() => heard,
                heard = second.hear() => heard,
                Some(watched) = self.audience.next() => watched,
            };
            heard.with_context(|| self.place())?;
        }
    }

    pub async fn close(self) -> anyhow::Result<()> {
        let place = self.place();
        let closing = join_all(self.players.map(|player| player.socket.close()));
        patiently("the sockets to close", closing.map(Ok)).await.map(drop).context(place)
    }

    async fn make_move(&mut self) -> anyhow::Result<Move> {
        ensure!(self.moves < MOST_MOVES, "the game has not ended in {MOST_MOVES} moves");
        self.moves += 1;
        let asked = self.players.iter_mut().find_map(|p| Some((p.seat.next_move.take()?, p)));
        let (command, mover) = asked.context("the game asks nobody for a move")?;
        let step = mover.seat.seq.unwrap_or_default() + 1;

        let sent_at = Instant::now();
        mover.send(&command, Some(step)).await?;
        let told = self.until_both(|seat| seat.seq >= Some(step));
        patiently("both players to have a move's event", told).await?;
        let latency = sent_at.elapsed();

        patiently("the game to go on after a move", self.settle()).await?;
        let last_step = self.players.iter().filter_map(|player| player.seat.seq).max();
        Ok(Move {
            latency,
            steps: last_step.unwrap_or(step) + 1 - step,
            bytes: self.take_bytes(),
            ended_the_game: self.is_over(),
        })
    }

    /// Until the move has its `ack`, and both have heard of the step that asks for another, if any.
    async fn settle(&mut self) -> anyhow::Result<()> {
        self.until_both(Seat::is_answered).await?;
        while !self.is_over() && self.players.iter().all(|player| player.seat.next_move.is_none()) {
            self.hear().await?;
        }
        let latest = self.players.iter().filter_map(|player| player.seat.seq).max();
        self.until_both(|seat| seat.seq >= latest).await?;
        while self.is_over()
            && let Some(watched) = self.audience.next().await
        {
            watched?;
        }
        Ok(())
    }

    async fn until_both(&mut self, is_so: impl Fn(&Seat) -> bool) -> anyhow::Result<()> {
        while !self.players.iter().all(|player| is_so(&player.seat)) {
            self.hear().await?;
        }
        Ok(())
    }

    async fn hear(&mut self) -> anyhow::Result<()> {
        let [first, second] = &mut self.players;
        tokio::select! {
            heard = first.hear() => heard,
            heard = second.hear() => heard,
        }
    }

    fn take_bytes(&mut self) -> u64 {
        self.players.iter_mut().map(|player| std::mem::take(&mut player.socket.bytes)).sum()
    }

    fn place(&self) -> String {
        format!("in room {}", self.id)
    }
}

async fn patiently<T>(
    what: &str,
    work: impl Future<Output = anyhow::Result<T>>,
) -> anyhow::Result<T> {
    timeout(PATIENCE, work).await.map_err(|_| anyhow!("waited {PATIENCE:?} for {what}"))?
}
