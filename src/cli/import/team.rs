//! `rumpus import team`.

use anyhow::Context;
use clap::Args;

use super::{Import, NOTHING_STORED, describe, with_store};
use crate::cli::settings::ChartsSetting;
use crate::import::error::listed;
use crate::import::team::{self, Draft, Found, TeamOptions, TeamReport};
use crate::store::Store;
use crate::store::baseball::{RatingsCache, saved_teams, seasons};

#[derive(Args)]
#[command(mut_arg("file", |file| file.help("JSON, CSV, TSV or xlsx")))]
pub struct Arguments {
    #[command(flatten)]
    team: TeamOptions,
    #[command(flatten)]
    charts: ChartsSetting,
    #[command(flatten)]
    import: Import,
}

pub fn run(Arguments { team: options, charts, import }: Arguments) -> anyhow::Result<()> {
    let mut draft = team::read(&import.bytes()?, &import.options, &options, import.limits.get())
        .map_err(|error| import.refusal(error))?;
    draft.name_if_nameless(&import.file.file_stem().unwrap_or_default().to_string_lossy());
    let database = &import.store.database;
    let found = match draft.references().next() {
        Some(_) => with_store(database, async |store| look_up(store, &draft).await)?,
        None => Found::new(),
    };
    let team = draft.settle(&found, &*charts.load()?).map_err(|error| import.refusal(error))?;

    let report = team.report();
    let mut lines = team.reading.as_ref().map(describe).unwrap_or_default();
    lines.extend(account_of(&report));
    if import.dry_run {
        lines.push(NOTHING_STORED.into());
        return import.print(&report, &lines);
    }
    let id = with_store(database, async |store| {
        let save =
            store.write(async move |db| saved_teams::save(db, &team, None, usize::MAX).await);
        save.await?.context("there is no room for another team")
    })?;
    lines.push(format!("Stored {} as team {id} in {database}.", report.name));
    import.print(&report, &lines)
}

/// The bundled seasons are there to be named even if no server has used the database yet.
async fn look_up(store: &Store, draft: &Draft) -> anyhow::Result<Found> {
    seasons::load_bundled(store).await?;
    Ok(saved_teams::look_up(store, &RatingsCache::new(None), draft, None).await?)
}

fn account_of(report: &TeamReport) -> Vec<String> {
    let mut lines =
        vec![format!("{} has {} players. Its lineup:", report.name, report.players.len())];
    lines
        .extend(report.lineup.iter().map(|start| format!("  {:2} {}", start.position, start.name)));
    if !report.plays_auto {
        let without = report.players.iter().filter(|player| !player.has_card);
        let names = listed(without.map(|player| &*player.name));
        lines.push(format!("It plays in manual mode only, since these have no card: {names}."));
    }
    lines
}
