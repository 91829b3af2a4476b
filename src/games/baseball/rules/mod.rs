//! Baseball's rules, its scorer and its bots. Nothing here knows a socket, a file or a database.

mod board;
mod bot;

pub mod charts;
mod diamond;
pub mod expectancy;
mod flow;
mod new_game;
pub mod options;
mod plays;
mod reconstruction;
pub mod refusals;
mod rosters;
pub mod scorebook;
mod scoring;
pub mod setup;
pub mod team;
pub mod terms;
#[cfg(test)]
mod tests;
pub mod wire;

#[cfg(test)]
pub use flow::BallgameTurnReason;
pub use flow::Baseball;
pub use new_game::set_up;
pub use rosters::{LONGEST_NAME, check_name};
