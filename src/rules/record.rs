//! A finished game's record, and the check that it holds together.

use std::collections::BTreeMap;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value, to_value};
use sha2::{Digest, Sha256};

use super::dice::{Dice, Roll, Seed};
use super::effects::StepContext;
use super::game::Game;
use super::seat::Seats;
use super::snapshot::SnapshotContext;
use super::table::{Input, Table};

/// One step of a record. `I` is an [`Input`], parsed or not.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Entry<I> {
    pub at_ms: u64,
    /// Until the game starts, the seats whose people were not connected.
    #[serde(default, skip_serializing_if = "is_nobody")]
    pub absent: Seats,
    pub input: I,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rolls: Vec<Roll>,
}

fn is_nobody(seats: &Seats) -> bool {
    seats.is_empty()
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
    /// Shows a change to a step even where it would have made no difference to the game.
    pub steps_hash: String,
    pub plays: Vec<Box<RawValue>>,
    /// A spectator's snapshot of the end, without what the kit holds; absent if the game was closed
    /// without its state.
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
    #[error("no game can be set up like this one: {0}")]
    SetUp(String),
    #[error("step {0} is against the rules: {1}")]
    Refused(usize, String),
    #[error("the steps lead to another result than the one recorded")]
    Result,
    #[error("the steps are not those that `steps_hash` was made from")]
    Steps,
    #[error("the record is malformed: {0}")]
    Malformed(#[from] serde_json::Error),
}

type Look<'a, G> = dyn FnMut(&Table<G>, &Input<<G as Game>::Command>) + 'a;

impl Record {
    /// The `result` of a record of this table.
    pub fn result_of<G: Game>(table: &Table<G>, room_id: &str) -> serde_json::Result<String> {
        let seed = table.dice.seed();
        let context = SnapshotContext {
            room_id: room_id.to_owned(),
            seed_hash: seed.hash(),
            seed: Some(seed.to_hex()),
            ..SnapshotContext::default()
        };
        serde_json::to_string(&table.game.result(&table.kit, &context))
    }

    /// Of the steps as compact JSON with sorted keys, so that reformatting a record is harmless.
    pub fn hash_of(steps: &[Entry<Box<RawValue>>]) -> serde_json::Result<String> {
        let mut steps = to_value(steps)?;
        steps.sort_all_objects();
        Ok(hex::encode(Sha256::digest(steps.to_string())))
    }

    pub fn verify<G: Game>(&self) -> Result<Verdict, Mismatch> {
        let seed = Seed::from_hex(&self.seed).ok_or(Mismatch::MalformedSeed)?;
        if seed.hash() != self.seed_hash {
            return Err(Mismatch::Hash);
        }
        self.check_dice(seed)?;
        let Some(result) = self.result.as_ref().filter(|_| self.rules_version == G::RULES_VERSION)
        else {
            return Ok(Verdict::DiceOnly);
        };
        let (table, plays) = self.replay::<G>(seed, &mut |_, _| ())?;
        let replayed = (RawValue::from_string(Self::result_of(&table, &self.room_id)?)?, plays);
        if !is_same(&to_value(replayed)?, &to_value((result, &self.plays))?) {
            return Err(Mismatch::Result);
        }
        if Self::hash_of(&self.steps)? != self.steps_hash {
            return Err(Mismatch::Steps);
        }
        Ok(Verdict::Replayed)
    }

    /// Shows `look` the table before each step. False if these rules cannot replay the game.
    pub fn walk<G: Game>(
        &self,
        mut look: impl FnMut(&Table<G>, &Input<G::Command>),
    ) -> Result<bool, Mismatch> {
        if self.rules_version != G::RULES_VERSION {
            return Ok(false);
        }
        self.replay(Seed::from_hex(&self.seed).ok_or(Mismatch::MalformedSeed)?, &mut look)
            .map(|_| true)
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

    fn replay<G: Game>(
        &self,
        seed: Seed,
        look: &mut Look<'_, G>,
    ) -> Result<(Table<G>, Vec<Box<RawValue>>), Mismatch> {
        let kit: Arc<G::Kit> = Arc::new(serde_json::from_str(self.kit.get())?);
        let options = serde_json::from_str(self.options.get())?;
        G::check_recorded_set_up(&kit, &options)
            .map_err(|refusal| Mismatch::SetUp(refusal.to_string()))?;
        let mut table = Table::<G>::open(kit, &options, seed);
        let mut plays = BTreeMap::new();
        for (number, entry) in (1..).zip(&self.steps) {
            let input: Input<G::Command> = serde_json::from_str(entry.input.get())?;
            look(&table, &input);
            let effects = table
                .apply(
                    &input,
                    StepContext {
                        now_ms: entry.at_ms,
                        absent: entry.absent,
                        ..StepContext::default()
                    },
                )
                .map_err(|refusal| Mismatch::Refused(number, refusal.to_string()))?;
            if effects.rolls != entry.rolls {
                return Err(Mismatch::Rolls(number));
            }
            plays.extend(effects.plays);
        }
        Ok((table, plays.values().map(to_raw_value).collect::<Result<_, _>>()?))
    }
}

/// A record may have been saved again by a program that reorders keys, or writes 44.0 as 44.
pub(super) fn is_same(one: &Value, other: &Value) -> bool {
    match (one, other) {
        (Value::Number(one), Value::Number(other)) => one.as_f64() == other.as_f64(),
        (Value::Array(one), Value::Array(other)) => {
            one.len() == other.len() && one.iter().zip(other).all(|(a, b)| is_same(a, b))
        }
        (Value::Object(one), Value::Object(other)) => {
            one.len() == other.len()
                && one.iter().all(|(key, a)| other.get(key).is_some_and(|b| is_same(a, b)))
        }
        _ => one == other,
    }
}
