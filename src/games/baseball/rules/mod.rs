//! Baseball's rules, its scorer and its bots. Nothing here knows a socket, a file or a database.

mod board;
mod bot;

pub mod charts;
mod diamond;
pub mod expectancy;
mod flow;
mod new_game;
pub mod options;
pub mod pace;
mod plays;
mod reconstruction;
pub mod refusals;
pub mod rest;
mod rosters;
mod saves;
pub mod scorebook;
mod scoring;
pub mod series;
pub mod setup;
pub mod team;
pub mod terms;
#[cfg(test)]
mod tests;
pub mod wire;

pub use board::RosterSet;
pub use bot::runs_of;
pub use diamond::{A_WORKHORSE, PATIENCE_A_RUN};
pub use flow::Baseball;
pub use new_game::{Entries, set_up};
pub use rosters::{LONGEST_NAME, check_name};
#[cfg(test)]
pub use {flow::BallgameTurnReason, plays::reported::ReportReason};
