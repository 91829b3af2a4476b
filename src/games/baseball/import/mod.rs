//! Files that come in: charts, seasons and teams.

pub mod charts;
#[cfg(test)]
mod fuzz;
pub mod lahman;
pub mod team;
