//! `rumpus import`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Context;
use clap::{Args, Subcommand};

use super::settings::DatabaseSetting;
use crate::games::baseball::cardmaking::make_season;
use crate::import::lahman::{self, Source};
use crate::store::baseball::seasons;
use crate::store::{Database, Store};

#[derive(Subcommand)]
pub enum Command {
    /// Add a baseball season from the Lahman database, or replace it; a server may be running
    Season(Season),
}

#[derive(Args)]
pub struct Season {
    /// The folder that holds Lahman's CSV files
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The year, from 1901 on
    #[arg(long, value_name = "YEAR")]
    season: u16,
    #[command(flatten)]
    store: DatabaseSetting,
}

pub fn run(Command::Season(arguments): Command) -> anyhow::Result<()> {
    let stats = lahman::read_season(&Source::Folder(arguments.folder), arguments.season)?;
    let season = make_season(&stats);
    let (year, teams, players) = (season.year, season.clubs.len(), season.players.len());

    let database = &arguments.store.database;
    let path = database.path().display();
    let store = async {
        Database::private_file().open(database.path())?;
        anyhow::Ok(seasons::save(&Store::open(database)?, season).await?)
    };
    actix::System::new()
        .block_on(store)
        .with_context(|| format!("cannot use --database {path}"))?;
    writeln!(std::io::stdout(), "Stored {year} in {path}: {teams} teams, {players} ballplayers.")?;
    Ok(())
}
