//! `rumpus import team`.

use clap::Args;

use super::charts::ChartsSetting;
use crate::cli::import::{Import, NOTHING_STORED, describe, encoding_check, with_store};
use crate::games::baseball::import::team::{self, Found, TeamDraft, TeamOptions, TeamReport};
use crate::games::baseball::store::{RatingsCache, Seasons, catalogue, saved_teams};
use crate::sheets::quote::listed;
use crate::store::Store;
use crate::store::keeping::Terms;

#[derive(Args)]
#[command(mut_arg("file", |file| file.help("JSON, CSV, TSV, xlsx, ods or Retrosheet's .ROS")))]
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
    let names = report.players.iter().map(|player| &*player.name);
    let mut lines = match &team.reading {
        Some(reading) => describe(reading, names),
        None => Vec::from_iter(encoding_check(names)),
    };
    lines.extend(account_of(&report));
    if import.dry_run {
        lines.push(NOTHING_STORED.into());
        return import.print(&report, &lines);
    }
    let id = with_store(database, async |store| {
        let save =
            store.write(async move |db| saved_teams::save(db, &team, None, Terms::OPERATOR).await);
        Ok(save.await??)
    })?;
    lines.push(format!("Stored {} as team {id} in {database}.", report.name));
    import.print(&report, &lines)
}

/// The bundled seasons are there to be named even if no server has used the database yet.
async fn look_up(store: &Store, draft: &TeamDraft) -> anyhow::Result<Found> {
    catalogue::fill(store).await?;
    Ok(saved_teams::look_up(
        store,
        &Seasons::new(store.clone()),
        &RatingsCache::new(None),
        draft,
        None,
    )
    .await?)
}

fn account_of(report: &TeamReport) -> Vec<String> {
    let mut lines =
        vec![format!("{} has {} players. Its lineup:", report.name, report.players.len())];
    lines
        .extend(report.lineup.iter().map(|start| format!("  {:2} {}", start.position, start.name)));
    if let Some(names) = listed(report.given_cards.iter().map(String::as_str)).if_any() {
        lines.push(format!("These are given an average card: {names}."));
    }
    if !report.plays_auto {
        let without = report.players.iter().filter(|player| !player.has_card);
        let names = listed(without.map(|player| &*player.name));
        lines.push(format!(
            "It plays only between people in manual mode, since these have no card: {names}. \
             --average-cards gives them one."
        ));
    }
    lines
}
