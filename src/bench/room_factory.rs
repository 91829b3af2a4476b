//! Making rooms over HTTP, on each node in turn.

use std::cell::Cell;

use clap::ArgMatches;

use super::game::{BenchGame, NewRoom, RoomMaker, RoomRequest, Visitor};
use super::target::{Endpoint, Target};

const PSEUDOS: [&str; 2] = ["Ann", "Bob"];

/// What is played in every room.
#[derive(Clone, Copy)]
pub struct Games<'a> {
    pub game: &'a dyn BenchGame,
    /// The run's, among which are the game's own.
    pub flags: &'a ArgMatches,
    pub spectators: usize,
}

pub struct RoomFactory {
    pub usual_moves: u32,
    maker: Box<dyn RoomMaker>,
    spectators: usize,
    nodes: Vec<Endpoint>,
    /// Games on somebody's own server stay off its leaderboard.
    listed: bool,
    created: Cell<usize>,
    takes_nodes_in_turn: bool,
}

impl RoomFactory {
    pub async fn new(target: &Target, games: Games<'_>) -> anyhow::Result<Self> {
        let nodes = target.endpoints.clone();
        Ok(Self {
            usual_moves: games.game.usual_moves(),
            maker: games.game.prepare(games.flags, &nodes[0]).await?,
            spectators: games.spectators,
            nodes,
            listed: target.is_ours(),
            created: Cell::new(0),
            takes_nodes_in_turn: true,
        })
    }

    pub fn on_the_first_node(self) -> Self {
        Self { takes_nodes_in_turn: false, ..self }
    }

    /// Its two players come in by different nodes, if there are several.
    pub async fn create_room(&self) -> anyhow::Result<NewRoom> {
        let number = self.created.replace(self.created.get() + 1);
        let first = if self.takes_nodes_in_turn { number } else { 0 };
        let nodes = [self.node(first), self.node(first + 1)];
        let request = RoomRequest { number, listed: self.listed, nodes, pseudos: PSEUDOS };
        self.maker.create(request).await
    }

    pub fn spectators(&self, id: &str) -> impl Iterator<Item = Visitor> {
        (0..self.spectators).map(move |number| self.maker.spectator(self.node(number), id))
    }

    fn node(&self, number: usize) -> &Endpoint {
        &self.nodes[number % self.nodes.len()]
    }
}
