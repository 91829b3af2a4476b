//! Cards that are given as chances out of 108.

use std::collections::BTreeMap;

use super::file::{CardEntry, GridEntry};
use super::reasons::TeamReason;
use crate::games::baseball::cards::{Chances, Versus};
use crate::games::baseball::rules::team::Reading;
use crate::games::baseball::rules::terms::{Outcome, Position};
use crate::sheets::quote::quoted;
use crate::sheets::text::key;

/// How far from 108 rounding may leave a card, in twentieths of a chance.
const SLACK: u32 = 6;

/// The result that a title such as `single_1`, `Home run` or `xcheck_ss` stands for.
pub fn result_named(title: &str) -> Option<Reading> {
    let title = key(title);
    if let Some(position) = title.strip_prefix("xcheck") {
        return Reading::new(Outcome::XCheck, Some(position.parse().ok()?)).ok();
    }
    let outcome = Outcome::ALL.iter().find(|outcome| key(outcome.spelling()) == title)?;
    Reading::new(*outcome, None).ok()
}

impl CardEntry {
    pub fn of(card: Versus<Chances>) -> Self {
        let written = |chances: Chances| {
            let outcomes = chances.outcomes().map(|(outcome, part)| (outcome.to_string(), part));
            let x_checks =
                chances.x_checks().map(|(at, part)| (format!("xcheck_{at}").to_lowercase(), part));
            let given = outcomes.chain(x_checks).filter(|&(_, part)| part > 0);
            given.map(|(result, part)| (result, f64::from(part) / 20.0)).collect()
        };
        Self::ByHand { vs_left: written(card.left), vs_right: written(card.right) }
    }

    /// `name` is that of the player whose card it is.
    pub fn chances(&self, name: &str) -> Result<Versus<Chances>, TeamReason> {
        match self {
            Self::Alike(both) => grid(both, name).map(|both| Versus { left: both, right: both }),
            Self::ByHand { vs_left, vs_right } => {
                Ok(Versus { left: grid(vs_left, name)?, right: grid(vs_right, name)? })
            }
        }
    }
}

fn grid(entry: &GridEntry, name: &str) -> Result<Chances, TeamReason> {
    let (name, mut results) = (quoted(name), BTreeMap::new());
    for (title, &chances) in entry {
        let result = quoted(title);
        let Some(reading) = result_named(title) else {
            let outcomes = Outcome::ALL.iter().take_while(|&&outcome| outcome < Outcome::XCheck);
            let known = Vec::from_iter(outcomes.map(|outcome| outcome.spelling())).join(", ");
            return Err(TeamReason::ChancesOfUnknown { name, result, known });
        };
        if !(0.0..=108.0).contains(&chances) {
            return Err(TeamReason::ChancesOutOfRange { name, result, chances });
        }
        if results.insert(reading, chances).is_some() {
            return Err(TeamReason::ChancesGivenTwice { result });
        }
    }
    let of =
        |outcome, location| results.get(&Reading { outcome, location }).copied().unwrap_or(0.0);
    let chances =
        Chances::new(|outcome| of(outcome, None), |at: Position| of(Outcome::XCheck, Some(at)));
    let parts =
        chances.outcomes().map(|(_, part)| part).chain(chances.x_checks().map(|(_, part)| part));
    match parts.map(u32::from).sum::<u32>() {
        twentieths if twentieths.abs_diff(108 * 20) <= SLACK => Ok(chances),
        twentieths => {
            Err(TeamReason::ChancesMiscounted { name, chances: f64::from(twentieths) / 20.0 })
        }
    }
}
