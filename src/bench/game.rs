//! What a game supplies to be measured: how its rooms are made, and how one seat is played.

use std::rc::Rc;

use clap::ArgMatches;
use futures_util::future::LocalBoxFuture;

use super::command::Command;
use super::socket::Door;
use super::target::Endpoint;
use crate::rules::GameType;

/// One value of `--game`.
pub trait BenchGame {
    fn name(&self) -> &'static str;

    fn game_type(&self) -> GameType;

    /// About how many moves one game takes.
    fn usual_moves(&self) -> u32;

    /// Adds its flags to those of each kind of run.
    fn add_flags(&self, run: clap::Command) -> clap::Command {
        run
    }

    fn jobs(&self) -> Vec<Rc<dyn BenchJob>> {
        Vec::new()
    }

    /// Whether a party can play it with the default options.
    fn suits_a_party(&self) -> bool {
        false
    }

    /// Learns from `node` whatever its rooms need, once for a run.
    fn prepare<'a>(
        &'a self,
        flags: &'a ArgMatches,
        node: &'a Endpoint,
    ) -> LocalBoxFuture<'a, anyhow::Result<Box<dyn RoomMaker>>>;
}

pub trait RoomMaker {
    fn create<'a>(&'a self, room: RoomRequest<'a>) -> LocalBoxFuture<'a, anyhow::Result<NewRoom>>;

    fn spectator(&self, node: &Endpoint, room_id: &str) -> Visitor;
}

pub struct RoomRequest<'a> {
    /// How many were asked for before it.
    pub number: usize,
    pub listed: bool,
    /// For each seat. The room is made on the first.
    pub nodes: [&'a Endpoint; 2],
    pub pseudos: [&'static str; 2],
}

pub struct NewRoom {
    pub id: String,
    pub players: [Visitor; 2],
}

/// A player or a spectator who has not connected yet.
pub struct Visitor {
    pub door: Door,
    pub player: Box<dyn Player>,
}

/// Follows a game from one socket, and chooses that seat's moves.
pub trait Player: Send {
    /// What it sends to be let in, if the socket's path is not enough.
    fn join(&self) -> Option<Command> {
        None
    }

    /// What it sends once both players are in, if the game does not begin by itself.
    fn start(&self) -> Option<Command> {
        None
    }

    /// It reads the runtime's fields with its own, since parsing twice would take CPU from the
    /// server that is being measured.
    fn hear<'a>(&mut self, json: &'a str) -> anyhow::Result<Event<'a>>;
}

pub struct Event<'a> {
    pub name: &'a str,
    pub seq: Option<u64>,
    pub id: Option<&'a str>,
    pub is_snapshot: bool,
    pub progress: Option<Progress>,
}

pub enum Progress {
    /// The game waits for a move: this one, or with none, another seat's.
    Turn(Option<Command>),
    End,
}

/// Long work that a server does by itself when asked, measured as a subcommand of `rumpus bench`.
pub trait BenchJob {
    /// Its name, what it measures, and its flags.
    fn command(&self) -> clap::Command;

    /// Stores whatever the job is to be measured among.
    fn prepare<'a>(
        &'a self,
        flags: &'a ArgMatches,
        node: &'a Endpoint,
    ) -> LocalBoxFuture<'a, anyhow::Result<()>>;

    /// Asks for the work, and comes back when it is done.
    fn run<'a>(
        &'a self,
        flags: &'a ArgMatches,
        node: &'a Endpoint,
    ) -> LocalBoxFuture<'a, anyhow::Result<JobDone>>;
}

pub struct JobDone {
    pub games: usize,
    /// The paths of its results, each of which is timed.
    pub pages: Vec<String>,
}
