//! How a league names its teams and games.

/// From 0.
pub type TeamNumber = u8;
/// From 1, in the order of play.
pub type GameNumber = u16;
