//! Seasons from the Lahman database: the bundled extracts, or any folder of its CSV files.

mod awards;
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
pub use source::Source;

use crate::games::baseball::cards::NEIGHBOURS;
use crate::games::baseball::cards::statistics::SeasonStats;

/// The first season of the two leagues.
pub const FIRST_SEASON: u16 = 1901;

pub const BUNDLED_SEASONS: std::ops::RangeInclusive<u16> = FIRST_SEASON..=2025;
/// Seasons of several eras, on which tests try cards and bots.
#[cfg(test)]
pub const SAMPLE_SEASONS: [u16; 5] = [1927, 1975, 1998, 2023, 2025];

/// Reads the AL and NL of that year, and their fielding in the years around it.
///
/// # Errors
/// Names the file, and where there is one the row and the column, of the first thing wrong.
pub fn read_season(source: &Source, year: u16) -> Result<SeasonStats, LahmanError> {
    let years = year.saturating_sub(NEIGHBOURS)..=year.saturating_add(NEIGHBOURS);
    let mut seasons = teams::read(source, &years, Some(year))?;
    lines::read(source, year, &years, &mut seasons)?;
    awards::read(source, &years, &mut seasons)?;
    let own = seasons.iter().position(|season| season.year == year);
    let mut season = seasons.remove(own.expect("a missing season has been refused"));
    people::read(source, &mut season)?;
    Ok(SeasonStats { neighbours: seasons, ..season })
}

/// Every bundled season, with its teams and no players.
pub fn bundled_teams() -> Vec<SeasonStats> {
    teams::read(&Source::Bundled, &BUNDLED_SEASONS, None).expect("the bundled teams are sound")
}
