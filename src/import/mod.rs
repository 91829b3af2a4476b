//! Files that come in from outside.

pub mod charts;
pub mod deck;
pub mod decks;
pub mod error;
pub mod lahman;
pub mod table;
pub mod team;
mod text;
