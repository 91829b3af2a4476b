//! Decks: those that are bundled, reading one from a file, and storing it.

pub mod bundled;
pub mod import;
pub mod offered;
pub mod store;
