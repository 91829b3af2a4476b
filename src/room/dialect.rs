//! How a connection has asked to be spoken to, and a message for those who asked alike.

use serde::{Deserialize, Serialize};

use super::notice::Frame;
use crate::rules::{Language, To};

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dialect {
    pub language: Language,
    /// It reads a game's [compact events](crate::Game::compact), which do not name their room.
    pub is_compact: bool,
}

impl From<Language> for Dialect {
    fn from(language: Language) -> Self {
        Self { language, is_compact: false }
    }
}

pub struct Addressed {
    pub to: To,
    /// None if it reads the same in all.
    pub dialect: Option<Dialect>,
    pub frame: Frame,
}
