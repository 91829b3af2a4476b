//! The card games' rules and bots. Nothing here knows a socket, a file or a database.

mod action;
mod bot;
mod command;
mod deck;
mod effect;
mod event;
mod event_card;
mod flow;
mod hosting;
mod move_reasons;
mod options;
mod packed;
mod questions;
mod resolution;
mod review;
mod scoring;
mod seating;
mod seating_reasons;
mod showing;
mod state;
#[cfg(test)]
mod tests;
mod tutorial;
mod view;

pub use deck::{Deck, DeckId, Indicator, Text, Thing};
pub use event::Phase;
pub use options::{HAND_SIZE, Mode, Options, Variant};
#[cfg(test)]
pub use seating_reasons::CardSeatingReason;
pub use state::Strategic;
pub use view::{DeckSummary, WholeDeck};
#[cfg(test)]
pub use {command::Command, event::Event, move_reasons::CardMoveReason};
