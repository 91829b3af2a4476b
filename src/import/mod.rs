//! Files that come in from outside.

pub mod charts;
pub mod deck;
pub mod decks;
pub mod error;
#[cfg(test)]
mod fuzz;
pub mod lahman;
pub mod note;
pub mod quote;
pub mod table;
pub mod team;
mod text;
