//! A Rumpus program: its games, its pages, and the whole command line.

use std::marker::PhantomData;
use std::path::PathBuf;
use std::process::ExitCode;

use crate::cli::{self, GameModule, PlainModule, Registry};
use crate::http::OwnPages;
use crate::party;
use crate::rules::Game;

/// Registers games, and runs them with the commands and the settings of `rumpus` itself.
///
/// ```no_run
/// # mod game { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/rules/doc/race.rs")); }
/// # use game::Race;
/// fn main() -> std::process::ExitCode {
///     rumpus::Server::new().game::<Race>().pages("web").run()
/// }
/// ```
///
/// That program serves on `127.0.0.1:8080`, and keeps its games in `rumpus.db`. `--help` lists its
/// settings, and its other commands, such as `rooms`, `drain` and `verify`.
#[derive(Default)]
#[must_use = "nothing is served until `run` is called"]
pub struct Server(Registry);

impl Server {
    /// One with no game.
    pub fn new() -> Self {
        Self::default()
    }

    /// Hosts a game under its [`NAME`](Game::NAME). Every room of it has the default kit.
    pub fn game<G: Game<Kit: Default>>(self) -> Self {
        self.module(PlainModule::<G>(PhantomData))
    }

    /// Serves a folder's files as they are on disk. Its `index.html` is the page at `/`, and at
    /// `/play/{game_type}/{room_id}`, where a room's short code leads.
    pub fn pages(mut self, folder: impl Into<PathBuf>) -> Self {
        self.0.pages = Some(OwnPages::Folder(folder.into()));
        self
    }

    /// As [`pages`](Self::pages), for one page that is part of the program.
    pub fn page(mut self, html: &'static str) -> Self {
        self.0.pages = Some(OwnPages::Html(html));
        self
    }

    /// Does what this process's arguments and environment say. With no command, it serves.
    pub fn run(self) -> ExitCode {
        cli::run(&self.module(party::Module).0)
    }

    pub(crate) fn module(mut self, module: impl GameModule + 'static) -> Self {
        self.0.modules.push(Box::new(module));
        self
    }
}
