//! A baseball team from JSON or from a table.
//!
//! A file gives a [`Draft`]. Once the stored ballplayers that it names have been looked up, that
//! becomes an [`EnteredTeam`], which is ready to be stored.

mod cards;
mod draft;
mod file;
mod lineups;
mod member;
mod positions;
mod report;
mod sheet;
#[cfg(test)]
mod tests;

use clap::Args;
use schemars::JsonSchema;
use serde::Deserialize;

pub use draft::{Draft, EnteredTeam, Found, Reference};
pub use file::TeamFile;
pub use lineups::Start;
pub use report::TeamReport;

use super::error::FileError;
use super::table::{FileOptions, Limits};
use super::text;

#[derive(Clone, Debug, Default, Deserialize, Args, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct TeamOptions {
    /// The team's name; a saved team that has it is replaced [default: from the file]
    #[arg(long)]
    pub name: Option<String>,
}

pub fn read(
    bytes: &[u8],
    file: &FileOptions,
    options: &TeamOptions,
    limits: Limits,
) -> Result<Draft, FileError> {
    limits.check_size(bytes.len())?;
    let json = text::decode(bytes, None).0.filter(|text| text.trim_start().starts_with(['{', '[']));
    let (mut team, reading) = match json {
        Some(json) => (TeamFile::from_json(&json)?, None),
        None => sheet::read(bytes, file, limits).map(|(team, reading)| (team, Some(reading)))?,
    };
    team.name = options.name.clone().or(team.name);
    Ok(Draft { team, reading })
}
