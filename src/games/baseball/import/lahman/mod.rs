//! Seasons from the Lahman database: the bundled extracts, or any folder of its CSV files.

#[cfg(test)]
mod card_tests;
mod error;
mod lines;
mod people;
mod sheet;
mod source;
mod teams;
#[cfg(test)]
mod tests;

pub use error::LahmanError;
pub use source::{BUNDLED_SEASONS, Source};

use crate::games::baseball::cards::statistics::SeasonStats;

/// The first season of the two leagues.
pub const FIRST_SEASON: u16 = 1901;

/// Reads the AL and NL of each of `years`, with one pass over each file.
///
/// # Errors
/// Names the file, and where there is one the row and the column, of the first thing wrong.
pub fn read_seasons(source: &Source, years: &[u16]) -> Result<Vec<SeasonStats>, LahmanError> {
    let mut seasons = teams::read(source, years)?;
    lines::read(source, &mut seasons)?;
    people::read(source, &mut seasons)?;
    Ok(seasons)
}

pub fn read_season(source: &Source, year: u16) -> Result<SeasonStats, LahmanError> {
    Ok(read_seasons(source, &[year])?.remove(0))
}
