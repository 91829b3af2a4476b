//! Files that come in from outside.

pub mod charts;
pub mod decks;
pub mod lahman;
