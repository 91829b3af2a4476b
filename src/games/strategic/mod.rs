//! Strategic, a game of comparing cards whose values are hidden, and Super Strategic, which adds
//! event cards to it.

pub mod decks;
pub mod import_command;
pub mod routes;
pub mod rules;
