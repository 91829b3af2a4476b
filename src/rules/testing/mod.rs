//! Tests of a game's rules, with no server.
//!
//! [`playout`] plays random games and checks all that a room relies on. A [`Trial`] plays the moves
//! that a test chooses.

mod playable;
#[cfg(test)]
mod tests;
mod trial;

pub use playable::{Playable, playout};
pub use trial::Trial;
