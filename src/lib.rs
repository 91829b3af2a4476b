//! Rumpus hosts live tabletop games, and never loses a move that anyone has seen.
//!
//! It is used through its command line, routes and sockets, so [`run`] is all that is public.

mod bench;
mod cli;
#[cfg(test)]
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
mod session;
mod sheets;
mod store;

pub use cli::run;
