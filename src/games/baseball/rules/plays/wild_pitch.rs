//! The d20 that comes before the at-bat's dice when there are runners on.

use super::{Misplay, Roller, UnscoredPlay};
use crate::games::baseball::rules::diamond::Diamond;
use crate::games::baseball::rules::terms::{Outcome, Position};
use crate::games::baseball::rules::wire::{Check, CheckKind};

/// A wild pitch, a balk or a passed ball; most often none.
pub fn roll(diamond: Diamond, roller: &mut Roller) -> Option<UnscoredPlay> {
    if diamond.board.occupied().is_empty() {
        return None;
    }
    let outcome = match roller.dice.d20() {
        1 if roller.passes(CheckKind::WildPitch, diamond.pitching().wild_pitch.get() as u8) => {
            Outcome::WildPitch
        }
        2 => balk_or_passed_ball(diamond, roller)?,
        _ => return None,
    };
    Some(everyone_moves_up(diamond, outcome))
}

/// One d20 serves both: the pitcher's faces come first, and the catcher's follow.
fn balk_or_passed_ball(diamond: Diamond, roller: &mut Roller) -> Option<Outcome> {
    let catcher = diamond.rosters.player(diamond.board.fielder(Position::Catcher));
    let balk = diamond.pitching().balk.get() as u8;
    let passed_ball = balk + catcher.ratings.passed_ball.get() as u8;
    let (outcome, kind, d20, needed) = match roller.dice.d20() {
        d20 if d20 <= balk => (Outcome::Balk, CheckKind::Balk, d20, balk),
        d20 if d20 <= passed_ball => (Outcome::PassedBall, CheckKind::PassedBall, d20, passed_ball),
        _ => return None,
    };
    roller.checks.push(Check { kind, d20, needed: Some(needed.min(20)) });
    Some(outcome)
}

pub(super) fn everyone_moves_up(diamond: Diamond, outcome: Outcome) -> UnscoredPlay {
    let mut draft = UnscoredPlay::new(diamond, outcome);
    if outcome == Outcome::PassedBall {
        draft.misplay =
            Some(Misplay { error_by: None, cost_an_out: false, otherwise: draft.finals });
    }
    draft.advance_runners(1);
    draft
}
