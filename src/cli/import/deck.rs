//! `rumpus import deck`.

use anyhow::Context;
use clap::Args;

use super::{Import, NOTHING_STORED, describe, with_store};
use crate::import::deck::{self, ColumnRole, DeckOptions, DeckReport, Label};
use crate::import::decks::bundled;
use crate::import::error::{FileError, listed, quoted};
use crate::store::decks::{self, NewDeck};

const CARDS_SHOWN: usize = 3;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    deck: DeckOptions,
    #[command(flatten)]
    import: Import,
}

pub fn run(Arguments { deck: options, import }: Arguments) -> anyhow::Result<()> {
    let report = deck::read(&import.bytes()?, &import.options, &options, import.limits.get())
        .map_err(|error| import.refusal(error.cause))?;
    let mut lines = account_of(&report);
    if import.dry_run {
        lines.push(NOTHING_STORED.into());
        return import.print(&report.contents, &lines);
    }

    let label = Label::of(&options).map_err(|error| import.refusal(error))?;
    if bundled().iter().any(|deck| deck.slug == label.slug) {
        let error = FileError::new(format!("{} is a bundled deck", quoted(&label.slug)));
        return Err(import.refusal(error.set("slug", "another")));
    }
    let new = NewDeck::new(report.contents.to_deck(&label), None);
    let database = &import.store.database;
    let id = with_store(database, async |store| {
        let saved = store.write(async move |db| decks::save(db, &new, usize::MAX).await).await?;
        saved.context("there is no room for another deck")
    })?;
    lines.push(format!("Stored {} as deck {} in {database}.", label.slug, id.0));
    import.print(&report.contents, &lines)
}

fn account_of(DeckReport { contents, columns, reading }: &DeckReport) -> Vec<String> {
    let mut lines = describe(reading);
    for (role, heading) in [
        (ColumnRole::Name, "Names"),
        (ColumnRole::Indicator, "Indicators"),
        (ColumnRole::Unused, "Columns not used"),
    ] {
        let titles = listed(columns.iter().filter(|one| one.role == role).map(|one| &*one.title));
        lines.extend((!titles.is_empty()).then(|| format!("{heading}: {titles}.")));
    }
    lines.extend(
        contents.skipped.iter().map(|one| format!("Row {} is left out: {}.", one.row, one.reason)),
    );
    lines.push(format!(
        "{} cards, {} indicators, {} rows left out. The first cards:",
        contents.cards.len(),
        contents.indicators.len(),
        contents.skipped.len()
    ));
    lines.extend(contents.cards.iter().take(CARDS_SHOWN).map(|card| {
        let values = Vec::from_iter(card.values.iter().map(f64::to_string));
        format!("  {}: {}", card.name, values.join("  "))
    }));
    lines
}
