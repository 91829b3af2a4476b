//! Baseball's part of the command line.

pub mod charts;
pub mod import_season;
pub mod import_team;
pub mod sim;
