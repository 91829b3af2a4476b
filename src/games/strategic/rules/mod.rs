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
mod repeating;
mod resolution;
mod review;
mod reviewing;
mod scoring;
mod seating;
mod seating_reasons;
mod showing;
mod state;
mod tally;
mod tallying;
#[cfg(test)]
mod tests;
mod tutorial;
mod view;

pub use command::{Command, TableChange};
pub use deck::{Deck, DeckId, Indicator, Text, Thing};
pub use event::Phase;
pub use options::{HAND_SIZE, Mode, Options, Variant};
pub use repeating::Challenge;
pub use review::RankedHands;
#[cfg(test)]
pub use seating_reasons::CardSeatingReason;
pub use state::Strategic;
pub use view::{DeckSummary, WholeDeck};
#[cfg(test)]
pub use {event::Event, move_reasons::CardMoveReason, tally::Tally};
