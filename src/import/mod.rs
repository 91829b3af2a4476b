//! Files that come in from outside.

pub mod decks;
pub mod lahman;
