//! Strategic, a game of comparing cards whose values are hidden, and Super Strategic, which adds
//! event cards to it.

mod command;
mod deck;
mod event;
mod event_card;
mod options;
mod packed;
mod view;

pub use command::Command;
pub use deck::{Deck, DeckId};
pub use event::Event;
pub use options::{Mode, Options, Variant};
pub use view::DeckSummary;
