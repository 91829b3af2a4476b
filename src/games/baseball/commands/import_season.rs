//! `rumpus import season`.

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};

use crate::cli::import::with_store;
use crate::cli::settings::DatabaseSetting;
use crate::games::baseball::cards::make_season;
use crate::games::baseball::import::lahman::{self, Source};
use crate::games::baseball::store::seasons;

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
    let style = ProgressStyle::with_template("{wide_bar} {msg}, {elapsed}")?;
    let progress = ProgressBar::new(3).with_style(style).with_message("reading the files");
    progress.enable_steady_tick(Duration::from_millis(200));
    let go_on_to = |stage| {
        progress.set_message(stage);
        progress.inc(1);
    };

    let stats = lahman::read_season(&Source::Folder(arguments.folder), arguments.season)?;
    go_on_to("making the cards");
    let season = make_season(&stats);
    let (year, teams, players) = (season.year, season.clubs.len(), season.players.len());
    go_on_to("storing the season");
    let database = &arguments.store.database;
    with_store(database, async |store| Ok(seasons::import(store, season).await?))?;
    progress.finish_and_clear();

    writeln!(
        std::io::stdout(),
        "Stored {year} in {database}: {teams} teams, {players} ballplayers."
    )?;
    Ok(())
}
