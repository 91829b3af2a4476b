//! A finished game's record, and the check that it holds together.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::dice::{Dice, Roll, Seed};
use super::game::{Game, Scene};
use super::step::Moment;
use super::table::{Input, Table};

/// One step of a record. `I` is an [`Input`], parsed or not.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Entry<I> {
    pub at_ms: u64,
    pub input: I,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rolls: Vec<Roll>,
}

/// What belongs to one game is left unparsed, so that a record made under other rules still opens.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct Record {
    pub room_id: String,
    pub game_type: String,
    pub rules_version: u32,
    pub seed: String,
    pub seed_hash: String,
    pub options: Box<RawValue>,
    pub kit: Box<RawValue>,
    pub steps: Vec<Entry<Box<RawValue>>>,
    /// A spectator's snapshot of the end; absent if the game was closed without its state.
    pub result: Option<Box<RawValue>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Replayed,
    /// The hash and every roll agree, but these rules cannot replay the game.
    DiceOnly,
}

#[derive(Debug, thiserror::Error)]
pub enum Mismatch {
    #[error("the seed is not 32 bytes in hex")]
    MalformedSeed,
    #[error("the seed does not have the hash that the players were shown")]
    Hash,
    #[error("step {0} has rolls that the seed does not give")]
    Rolls(usize),
    #[error("step {0} is against the rules: {1}")]
    Refused(usize, String),
    #[error("the steps lead to another result than the one recorded")]
    Result,
    #[error("the record is malformed: {0}")]
    Malformed(#[from] serde_json::Error),
}

impl Record {
    /// The `result` of a record of this table.
    pub fn result_of<G: Game>(table: &Table<G>, room_id: &str) -> serde_json::Result<String> {
        let seed = table.dice.seed();
        let scene = Scene {
            room_id: room_id.to_owned(),
            seed_hash: seed.hash(),
            seed: Some(seed.to_hex()),
            ..Scene::default()
        };
        serde_json::to_string(&table.game.snapshot(&table.kit, None, &scene))
    }

    pub fn verify<G: Game>(&self) -> Result<Verdict, Mismatch> {
        let seed = Seed::from_hex(&self.seed).ok_or(Mismatch::MalformedSeed)?;
        if seed.hash() != self.seed_hash {
            return Err(Mismatch::Hash);
        }
        self.check_dice(seed)?;
        match &self.result {
            Some(result) if self.rules_version == G::RULES_VERSION => {
                let replayed = Self::result_of(&self.replay::<G>(seed)?, &self.room_id)?;
                // Compared as values, since a record may have been reformatted.
                let parse = serde_json::from_str::<serde_json::Value>;
                if parse(&replayed)? != parse(result.get())? {
                    return Err(Mismatch::Result);
                }
                Ok(Verdict::Replayed)
            }
            _ => Ok(Verdict::DiceOnly),
        }
    }

    fn check_dice(&self, seed: Seed) -> Result<(), Mismatch> {
        let mut dice = Dice::resume(seed, 0);
        for (number, entry) in (1..).zip(&self.steps) {
            let is_true = |&Roll(sides, face): &Roll| sides > 0 && dice.roll(sides) == face;
            if !entry.rolls.iter().all(is_true) {
                return Err(Mismatch::Rolls(number));
            }
        }
        Ok(())
    }

    fn replay<G: Game>(&self, seed: Seed) -> Result<Table<G>, Mismatch> {
        let kit = Arc::new(serde_json::from_str(self.kit.get())?);
        let mut table = Table::<G>::open(kit, &serde_json::from_str(self.options.get())?, seed);
        for (number, entry) in (1..).zip(&self.steps) {
            let input: Input<G::Command> = serde_json::from_str(entry.input.get())?;
            let effects = table
                .apply(&input, Moment { now_ms: entry.at_ms, ..Moment::default() })
                .map_err(|refusal| Mismatch::Refused(number, refusal.to_string()))?;
            if effects.rolls != entry.rolls {
                return Err(Mismatch::Rolls(number));
            }
        }
        Ok(table)
    }
}
