//! Rumpus hosts live tabletop games, and never loses a move that anyone has seen.
//!
//! Write a game's rules as a [`Game`], check them with [`testing::playout`], and give them to a
//! [`Server`]. That adds storage, reconnects, clocks, bots, spectators, matching, rematches, ratings,
//! records and several nodes. In the repository, `docs/own-game.md` is the guide, and
//! `examples/liars_dice` is a game that has all of these, with its page.
//!
//! This is a whole program:
//!
//! ```no_run
#![doc = include_str!("rules/doc/race.rs")]
//!
//! fn main() -> std::process::ExitCode {
//!     Server::new().game::<Race>().run()
//! }
//! ```
//!
//! # Features
//!
//! All are on by default, and a game of your own needs none.
//!
//! | Feature | |
//! |---|---|
//! | `baseball`, `strategic` | The [bundled games](Server::bundled_games) |
//! | `web` | Their pages and the operator's console. Building it needs Node.js |

#![warn(missing_docs)]
// Some of the runtime is there for games that have routes, tables and commands of their own.
#![cfg_attr(
    not(all(feature = "baseball", feature = "strategic")),
    allow(dead_code, unused_imports, unused_macros)
)]

mod bench;
mod cli;
#[cfg(all(test, feature = "baseball", feature = "strategic"))]
mod client_types;
mod cluster;
#[cfg(test)]
mod fuzz;
mod games;
mod http;
mod limiter;
mod metrics;
mod party;
mod room;
mod rules;
mod server;
mod session;
#[cfg(feature = "sheets")]
mod sheets;
mod store;
mod tasks;

pub use rules::{
    BotTurn, ChildNews, ChildRoom, Clock, Code, Countdown, Departure, Dice, Ending, Entrant,
    Finisher, Game, GameType, Language, Listing, Person, PlayerId, Refusal, Results, RoomView,
    Seat, Seats, SnapshotContext, Status, Step, To, testing,
};
pub use server::Server;

/// The `rumpus` command: a [`Server`] of the bundled games.
pub fn run() -> std::process::ExitCode {
    Server::new().bundled_games().run()
}
