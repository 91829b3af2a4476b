//! `rumpus import season`.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use super::with_store;
use crate::cli::settings::DatabaseSetting;
use crate::games::baseball::cardmaking::make_season;
use crate::import::lahman::{self, Source};
use crate::store::baseball::seasons;

#[derive(Args)]
pub struct Arguments {
    /// The folder that holds Lahman's CSV files
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The year, from 1901 on
    #[arg(long, value_name = "YEAR")]
    season: u16,
    #[command(flatten)]
    store: DatabaseSetting,
}

pub fn run(arguments: Arguments) -> anyhow::Result<()> {
    let stats = lahman::read_season(&Source::Folder(arguments.folder), arguments.season)?;
    let season = make_season(&stats);
    let (year, teams, players) = (season.year, season.clubs.len(), season.players.len());

    let database = &arguments.store.database;
    with_store(database, async |store| Ok(seasons::save(store, season).await?))?;
    writeln!(
        std::io::stdout(),
        "Stored {year} in {database}: {teams} teams, {players} ballplayers."
    )?;
    Ok(())
}
