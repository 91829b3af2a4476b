//! The real binary over real sockets. It is one crate, so that it links once.

mod baseball_routes;
mod cards;
mod seasons;
mod startup;
mod support;
