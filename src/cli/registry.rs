//! The games and the pages that a program has registered.

use anyhow::ensure;

use super::module::GameModule;
use crate::http::OwnPages;
use crate::room::GameKind;
use crate::rules::{GameType, Seats};

const LONGEST_NAME: usize = 40;

#[derive(Default)]
pub struct Registry {
    pub modules: Vec<Box<dyn GameModule>>,
    pub pages: Option<OwnPages>,
}

impl Registry {
    pub fn kinds(&self) -> Vec<GameKind> {
        self.modules.iter().flat_map(|module| module.kinds()).collect()
    }

    /// Those that the bundled web client does not know.
    pub fn own_game_types(&self) -> Vec<GameType> {
        let own = self.modules.iter().filter(|module| !module.has_bundled_pages());
        own.flat_map(|module| module.kinds()).map(|kind| kind.game_type).collect()
    }

    /// Finds a programmer's mistakes before anything is stored under them.
    pub fn check(&self) -> anyhow::Result<()> {
        let kinds = self.kinds();
        for GameKind { game_type: name, players, .. } in &kinds {
            let is_plain = |c: char| c.is_ascii_uppercase() || c.is_ascii_digit() || c == '_';
            ensure!(
                (1..=LONGEST_NAME).contains(&name.len()) && name.chars().all(is_plain),
                "a game's NAME is 1 to {LONGEST_NAME} capitals, digits or `_`, and {name:?} is not"
            );
            let count = kinds.iter().filter(|kind| kind.game_type == *name).count();
            ensure!(count == 1, "two games are registered as {name}");
            ensure!(
                *players.start() >= 1 && !players.is_empty() && *players.end() <= Seats::MOST,
                "the PLAYERS of {name} must lie within 1..={}, and are {players:?}",
                Seats::MOST
            );
        }
        Ok(())
    }
}
