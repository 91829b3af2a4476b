//! Rumpus hosts live tabletop games, and never loses a move that anyone has seen.
//!
//! Write a game's rules as a [`Game`], and give it to a [`Server`].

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
mod room;
mod rules;
mod server;
mod session;
#[cfg(feature = "sheets")]
mod sheets;
mod store;

pub use rules::{
    BotLevel, BotTurn, ChildNews, ChildRoom, Clock, ClockKind, Code, Countdown, Departure, Dice,
    Ending, Entrant, Finisher, Game, GameType, Language, Listing, Person, PlayerId, Presence,
    Refusal, Results, RoomView, Seat, Seats, SnapshotContext, Status, Step, StepContext, To,
};
pub use server::Server;

/// The `rumpus` command: a [`Server`] of the bundled games.
pub fn run() -> std::process::ExitCode {
    Server::new().bundled_games().run()
}
