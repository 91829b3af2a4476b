//! The card games' routes.

pub mod challenges;
pub mod daily;
pub mod decks;
pub mod hands;
pub mod rooms;
