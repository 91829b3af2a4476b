//! A baseball team from JSON or from a table.
//!
//! A file gives a [`Draft`]. Once the stored ballplayers that it names have been looked up, that
//! becomes an [`EnteredTeam`], which is ready to be stored.

mod average;
mod cards;
mod draft;
mod file;
mod lineups;
mod member;
mod positions;
mod reasons;
mod report;
mod sheet;
mod sites;
#[cfg(test)]
mod tests;
mod titles;
mod whole;

use clap::Args;
use schemars::JsonSchema;
use serde::Deserialize;

pub use draft::{EnteredTeam, Found, Reference, TeamDraft};
pub use file::TeamFile;
pub use lineups::Start;
#[cfg(test)]
pub use reasons::TeamReason;
pub use report::TeamReport;

use crate::sheets::error::FileError;
use crate::sheets::table::{FileOptions, Limits, Source};

#[derive(Clone, Debug, Default, Deserialize, Args, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct TeamOptions {
    /// The team's name; a saved team that has it is replaced [default: from the file]
    #[arg(long)]
    pub name: Option<String>,
    /// Give a league-average card to each player who has none, so that bots can play the team
    #[arg(long)]
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub average_cards: bool,
}

pub fn read(
    bytes: &[u8],
    file: &FileOptions,
    options: &TeamOptions,
    limits: Limits,
) -> Result<TeamDraft, FileError> {
    let (mut team, reading) = match Source::open(bytes, file, limits)? {
        Source::Text(json) if json.text.trim_start().starts_with(['{', '[']) => {
            (TeamFile::from_json(&json.text)?, None)
        }
        table => sheet::read(table, file, limits).map(|(team, reading)| (team, Some(reading)))?,
    };
    team.name = options.name.clone().or(team.name);
    Ok(TeamDraft { team, reading, average_cards: options.average_cards })
}
