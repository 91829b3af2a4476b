//! The card games' routes.

pub mod decks;
pub mod rooms;
