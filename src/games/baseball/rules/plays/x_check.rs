//! The X-check: range, speed, the `#` conversion, the error chart, and the final outcome.

use super::outcome::plain;
use super::roller::Purpose;
use super::{Finals, Misplay, Roller, UnscoredPlay, rare};
use crate::games::baseball::rules::charts::{ErrorResult, RangeResult};
use crate::games::baseball::rules::diamond::Diamond;
use crate::games::baseball::rules::terms::{Base, Outcome, Position};
use crate::games::baseball::rules::wire::{CheckKind, Credit, XCheckDetails};

pub fn roll(diamond: Diamond, position: Position, roller: &mut Roller) -> UnscoredPlay {
    let charts = diamond.charts();
    let fielding = diamond.fielding(position);
    let d20_roll = roller.roll(Purpose::Range, |dice| dice.d20());
    let base_result = charts.range_result(position, fielding.range, d20_roll);
    let converted_result = match base_result {
        RangeResult::Speed if roller.passes(CheckKind::Speed, speed(diamond)) => RangeResult::Si1,
        result => convert(diamond, position, result),
    };
    let d6_roll = roller.roll(Purpose::Error, |dice| dice.d6() + dice.d6() + dice.d6());
    let error_result = charts.error_result(position, fielding.error, d6_roll);

    let outcome = converted_result.outcome();
    let mut draft = match error_result {
        ErrorResult::No => plain(diamond, outcome, Some(position)),
        ErrorResult::RarePlay => rare::roll(diamond, outcome, position, roller),
        error => with_error(diamond, outcome, position, error.bases()),
    };
    let defender_id = diamond.board.fielder(position);
    draft.x_check = Some(Box::new(XCheckDetails {
        position,
        defender_id,
        defender_name: diamond.rosters.name(defender_id).to_owned(),
        defender_range: fielding.range,
        defender_error_rating: fielding.error,
        d20_roll,
        d6_roll,
        base_result,
        converted_result,
        error_result,
        final_outcome: draft.outcome,
    }));
    draft
}

pub fn speed(diamond: Diamond) -> u8 {
    diamond.batter().ratings.running.get() as u8
}

/// Settles a `#`, and a speed test that the batter has lost.
pub fn convert(diamond: Diamond, position: Position, result: RangeResult) -> RangeResult {
    use RangeResult::*;
    match result {
        G2Hash | G3Hash if diamond.is_out_of_place(position) => Si2,
        G2Hash => G2,
        G3Hash | Speed => G3,
        result => result,
    }
}

/// An error of `bases` bases on a ball that would have been `outcome`.
pub fn with_error(diamond: Diamond, outcome: Outcome, by: Position, bases: u8) -> UnscoredPlay {
    // A scorer may not assume a double play.
    let outcome = if outcome == Outcome::GroundballA { Outcome::GroundballB } else { outcome };
    let clean = plain(diamond, outcome, Some(by)).settled();
    let is_hit = clean.credit.is_some_and(Credit::is_hit);
    if is_hit && clean.wins_the_game() {
        return clean;
    }
    let misplay =
        Some(Misplay { error_by: Some(by), cost_an_out: !is_hit, otherwise: clean.finals });
    let mut draft = if is_hit {
        clean
    } else {
        // A dropped fly is still a sacrifice if the run would have scored. Rule 9.08(d).
        let credit = clean.credit.filter(|&credit| credit == Credit::SacrificeFly);
        let mut draft = UnscoredPlay::new(diamond, Outcome::Error);
        (draft.location, draft.trajectory) = (clean.location, clean.trajectory);
        draft.batter_reaches(Base::Plate, credit.unwrap_or(Credit::ReachedOnError));
        draft
    };
    for from in Finals::STARTS {
        draft.advance(from, bases);
    }
    draft.misplay = misplay;
    draft
}
