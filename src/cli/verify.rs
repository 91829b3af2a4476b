//! `rumpus verify`.

use std::path::PathBuf;

use anyhow::{Context, bail};
use clap::Args;

use crate::room::GameKind;
use crate::rules::{Record, Refusal, Verdict};

#[derive(Args)]
pub struct Arguments {
    /// A record, as GET /rooms/ID/record gives it
    file: PathBuf,
}

pub fn run(Arguments { file }: Arguments, hosted: &[GameKind]) -> anyhow::Result<()> {
    let name = file.display();
    let json = std::fs::read_to_string(&file).with_context(|| format!("cannot read {name}"))?;
    let json = json.trim_start_matches('\u{feff}');
    if let Ok(refusal) = serde_json::from_str::<Refusal>(json) {
        bail!("{name} holds the server's refusal, and no record: {:?}", refusal.message);
    }
    let record: Record =
        serde_json::from_str(json).with_context(|| format!("{name} is not a game's record"))?;
    let kind = hosted.iter().find(|kind| kind.game_type == record.game_type);
    let kind = kind.with_context(|| format!("{:?} is not a game of ours", record.game_type))?;
    let rolls: usize = record.steps.iter().map(|step| step.rolls.len()).sum();
    match (kind.verify)(&record).with_context(|| format!("{name} does not check"))? {
        Verdict::Replayed => println!(
            "The seed's hash, all {rolls} rolls and the result agree.\n\
             If the hash is the one that you saw during the game, the dice were fixed before it \
             began: {}",
            record.seed_hash
        ),
        Verdict::DiceOnly => println!(
            "The seed's hash and all {rolls} rolls agree. No more was checked: the game was played \
             under other rules (version {}), or was closed without a result.",
            record.rules_version
        ),
    }
    Ok(())
}
