//! All the open rooms. Each waits for a turn before it moves, and turns are given out in windows,
//! between which rooms are opened and closed.

use std::cell::Cell;
use std::pin::pin;
use std::rc::Rc;
use std::time::Duration;

use anyhow::anyhow;
use futures_util::{StreamExt, stream};
use indicatif::ProgressBar;
use tokio::sync::{Notify, Semaphore, mpsc};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};

use super::AT_ONCE;
use super::room_factory::RoomFactory;
use super::table::BenchRoom;
use super::tally::{Move, Tally};

/// A paced window closes once one room in this many has finished.
const ROOMS_TO_AN_ENDING: usize = 5;
const MOVES_TO_A_REDRAW: u64 = 100;

pub struct RoomPool {
    room_factory: RoomFactory,
    progress: ProgressBar,
    signals: Rc<Signals>,
    moves: mpsc::UnboundedReceiver<Move>,
    tables: JoinSet<anyhow::Result<()>>,
    /// Games that are over, and whose players are still connected.
    over: usize,
}

struct Signals {
    /// First come, first served, so the rooms move in rotation.
    turns: Semaphore,
    /// It holds at most one move for each turn given.
    moves: mpsc::UnboundedSender<Move>,
    clearing: Notify,
}

#[derive(Clone, Copy)]
pub struct Window {
    /// Moves a second, for `length` at most. With none, every game is played out at full speed.
    pub rate: Option<f64>,
    pub length: Duration,
    pub most_moves: u64,
}

/// How far on new games are.
#[derive(Clone, Copy)]
pub enum Stage {
    FirstMove,
    /// Evenly from the first move to the last, as on a server that has been up for a while.
    Spread,
}

impl RoomPool {
    pub fn new(room_factory: RoomFactory, progress: &ProgressBar) -> Self {
        let (sender, moves) = mpsc::unbounded_channel();
        let signals = Signals { turns: Semaphore::new(0), moves: sender, clearing: Notify::new() };
        let (progress, signals) = (progress.clone(), Rc::new(signals));
        Self { room_factory, progress, signals, moves, tables: JoinSet::new(), over: 0 }
    }

    pub fn games_in_progress(&self) -> usize {
        self.tables.len() - self.over
    }

    /// Closes the rooms whose games are over, and opens others until there are `rooms`.
    pub async fn fill(&mut self, rooms: usize, stage: Stage) -> anyhow::Result<()> {
        self.signals.clearing.notify_waiters();
        for _ in 0..std::mem::take(&mut self.over) {
            self.tables.join_next().await.expect("a game that is over has a table")??;
        }
        let stages = match stage {
            Stage::FirstMove => 1,
            Stage::Spread => self.room_factory.usual_moves,
        };
        while self.tables.len() < rooms {
            let head_starts = (0..stages).cycle().take(rooms - self.tables.len());
            let open = |head_start| BenchRoom::open(&self.room_factory, head_start);
            let mut opening = stream::iter(head_starts).map(open).buffer_unordered(AT_ONCE);
            while let Some(table) = attending(&mut self.tables, opening.next()).await? {
                match table? {
                    table if table.is_over() => table.close().await?,
                    table => drop(self.tables.spawn_local(sit(table, self.signals.clone()))),
                }
                self.progress.set_message(format!("{} of {rooms} rooms open", self.tables.len()));
            }
        }
        Ok(())
    }

    pub async fn wait(&mut self, time: Duration) -> anyhow::Result<()> {
        attending(&mut self.tables, sleep(time)).await
    }

    /// Comes back when the window has closed and no move is in flight.
    pub async fn play(&mut self, window: Window, tally: &mut Tally) -> anyhow::Result<()> {
        let (signals, before) = (self.signals.clone(), tally.moves());
        let given = Cell::new(0);
        let give = |turns: u64| {
            signals.turns.add_permits(turns as usize);
            given.update(|given| given + turns);
        };
        let endings = self.tables.len().div_ceil(window.rate.map_or(1, |_| ROOMS_TO_AN_ENDING));
        let mut giving = pin!(window.give_turns(give));
        while self.over < endings && tally.moves() - before < window.most_moves {
            tokio::select! {
                biased;
                () = &mut giving => break,
                counted = self.count_a_move(tally) => counted?,
            }
        }
        let taken = given.get() - signals.turns.forget_permits(usize::MAX) as u64;
        while tally.moves() - before < taken {
            self.count_a_move(tally).await?;
        }
        Ok(())
    }

    async fn count_a_move(&mut self, tally: &mut Tally) -> anyhow::Result<()> {
        let made = attending(&mut self.tables, self.moves.recv()).await?;
        let made = made.expect("the pool holds a sender");
        self.over += usize::from(made.ended_the_game);
        tally.add(&made);
        if tally.moves() < MOVES_TO_A_REDRAW || tally.moves().is_multiple_of(MOVES_TO_A_REDRAW) {
            self.progress.set_message(format!("{} moves", tally.moves()));
        }
        Ok(())
    }
}

impl Window {
    /// Comes back when the time is up.
    async fn give_turns(self, give: impl Fn(u64)) {
        let Some(rate) = self.rate else {
            give(self.most_moves);
            return std::future::pending().await;
        };
        let mut due = Instant::now();
        let end = due + self.length;
        for _ in 0..self.most_moves {
            give(1);
            due += gap(rate);
            if due >= end {
                break;
            }
            sleep_until(due).await;
        }
        sleep_until(end).await;
    }
}

/// The time to the next move, among many rooms that know nothing of each other.
fn gap(rate: f64) -> Duration {
    Duration::from_secs_f64(-(1.0 - rand::random::<f64>()).ln() / rate)
}

/// Does some work, unless a room fails first.
async fn attending<T>(
    tables: &mut JoinSet<anyhow::Result<()>>,
    work: impl Future<Output = T>,
) -> anyhow::Result<T> {
    tokio::select! {
        biased;
        Some(left) = tables.join_next() => Err(left?.err().unwrap_or(anyhow!("a room left early"))),
        done = work => Ok(done),
    }
}

async fn sit(mut table: BenchRoom, signals: Rc<Signals>) -> anyhow::Result<()> {
    while !table.is_over() {
        tokio::select! {
            biased;
            turn = signals.turns.acquire() => turn?.forget(),
            Err(error) = table.listen() => return Err(error),
        }
        signals.moves.send(table.play().await?).ok();
    }
    tokio::select! {
        biased;
        () = signals.clearing.notified() => {}
        Err(error) = table.listen() => return Err(error),
    }
    table.close().await
}
