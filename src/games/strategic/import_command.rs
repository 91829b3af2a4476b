//! `rumpus import deck`.

use clap::Args;

use crate::cli::import::{Import, NOTHING_STORED, describe, with_store};
use crate::games::strategic::decks::bundled::bundled;
use crate::games::strategic::decks::import::{
    self as deck, ColumnRole, DeckOptions, DeckReport, Label,
};
use crate::games::strategic::decks::store::{self as decks, NewDeck, Saved};
use crate::rules::Code;
use crate::sheets::error::FileError;
use crate::sheets::quote::{listed, quoted};
use crate::store::keeping::Terms;

const CARDS_SHOWN: usize = 3;
const VALUES_SHOWN: usize = 12;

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
        let cause =
            Code::InvalidRequest.because(format!("{} is a bundled deck", quoted(&label.slug)));
        return Err(import.refusal(FileError::new(cause).set("slug", "another")));
    }
    let new = NewDeck::new(report.contents.to_deck(&label), None, label.known_by);
    let database = &import.store.database;
    let Saved { deck_id, slug } = with_store(database, async |store| {
        Ok(store.write(async move |db| decks::save(db, &new, Terms::OPERATOR).await).await??)
    })?;
    lines.push(format!("Stored {slug} as deck {} in {database}.", deck_id.0));
    import.print(&report.contents, &lines)
}

fn account_of(DeckReport { contents, columns, reading }: &DeckReport) -> Vec<String> {
    let titles = Vec::from_iter(contents.indicators.iter().map(|one| match &*one.unit {
        "" => one.name.clone(),
        unit => format!("{} ({unit})", one.name),
    }));
    let names = contents.cards.iter().map(|card| &card.name);
    let mut lines = describe(reading, names.chain(&titles).map(String::as_str));
    let with_role =
        |role| listed(columns.iter().filter(|one| one.role == role).map(|one| &*one.title));
    for (heading, titles) in [
        ("Names", with_role(ColumnRole::Name)),
        ("Symbols", with_role(ColumnRole::Symbol)),
        ("Indicators", listed(titles.iter().map(String::as_str))),
        ("Columns not used", with_role(ColumnRole::Unused)),
    ] {
        lines.extend(titles.if_any().map(|titles| format!("{heading}: {titles}.")));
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
        let values = Vec::from_iter(card.values.iter().take(VALUES_SHOWN).map(f64::to_string));
        let more = if card.values.len() > VALUES_SHOWN { "  …" } else { "" };
        format!("  {}: {}{more}", card.name, values.join("  "))
    }));
    lines
}
