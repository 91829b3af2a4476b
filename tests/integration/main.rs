//! The real binary over real sockets. It is one crate, so that it links once.

mod cards;
mod startup;
mod support;
