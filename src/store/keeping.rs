//! What saving any upload shares, whatever its game.

/// On what terms an owner saves one.
#[derive(Clone, Copy)]
pub struct Terms {
    /// How many the owner may keep.
    pub most: usize,
    pub may_replace: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum Unsaved {
    #[error("there is no room for another")]
    NoRoom,
    #[error("it would replace another")]
    WouldReplace,
}

impl Terms {
    pub const OPERATOR: Self = Self { most: usize::MAX, may_replace: true };

    pub fn check(self, kept: usize, replaces: bool) -> Result<(), Unsaved> {
        match replaces {
            true if !self.may_replace => Err(Unsaved::WouldReplace),
            false if kept >= self.most => Err(Unsaved::NoRoom),
            _ => Ok(()),
        }
    }
}
