//! The real binary over real sockets. It is one crate, so that it links once.

mod startup;
mod support;
