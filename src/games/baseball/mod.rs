//! Baseball with dice and cards.

pub mod cardmaking;
pub mod charts;
mod rosters;
pub mod setup;
pub mod team;
pub mod terms;
pub mod wire;
