//! Ground balls A, B and C, with the infield back and with it in.

use super::UnscoredPlay;
use crate::games::baseball::rules::diamond::Diamond;
use crate::games::baseball::rules::terms::{Base, Infield, Outcome, Outs, Position};
use crate::games::baseball::rules::wire::{Credit, Trajectory};

pub fn field(diamond: Diamond, outcome: Outcome, by: Position) -> UnscoredPlay {
    let board = diamond.board;
    let mut draft = UnscoredPlay::batted(diamond, outcome, Trajectory::Ground, by);
    draft.advance_forced_runners();
    draft.batter_reaches(Base::First, Credit::FieldersChoice);
    let infield = board.field.infield;
    let is_close = infield.draws_in(by) || (infield != Infield::Normal && by <= Position::Catcher);
    if is_close && board.runner(Base::Third).is_some() && board.outs < Outs::TWO {
        guard_the_plate(diamond, &mut draft, by);
    } else {
        play_back(diamond, &mut draft, by);
    }
    draft
}

fn play_back(diamond: Diamond, draft: &mut UnscoredPlay, by: Position) {
    use Position::*;
    let occupied = diamond.board.occupied();
    let is_slow = draft.outcome == Outcome::GroundballC;
    if !occupied.is_forced(Base::Third) && (is_slow || matches!(by, SecondBase | Shortstop)) {
        draft.advance(Base::Third, 1);
    }
    if !occupied.is_forced(Base::Second) && (is_slow || matches!(by, FirstBase | SecondBase)) {
        move_up_from_second(draft);
    }
    if is_slow || !occupied.contains(Base::First) {
        return retire_the_batter(draft, by, Credit::Out);
    }
    let pivot = draft.throw_out(by, Base::First, Base::Second);
    if draft.outcome == Outcome::GroundballA && !draft.outs_after().retire_the_side() {
        retire_the_batter(draft, pivot, Credit::GroundedIntoDoublePlay);
    }
}

/// The man on third holds or is thrown out.
fn guard_the_plate(diamond: Diamond, draft: &mut UnscoredPlay, by: Position) {
    let is_forced = diamond.board.occupied().is_forced(Base::Third);
    if !is_forced && draft.outcome != Outcome::GroundballB {
        return retire_the_batter(draft, by, Credit::Out);
    }
    let catcher = draft.throw_out(by, Base::Third, Base::Home);
    if !is_forced {
        move_up_from_second(draft);
    }
    if draft.outcome == Outcome::GroundballA {
        retire_the_batter(draft, catcher, Credit::GroundedIntoDoublePlay);
    }
}

fn move_up_from_second(draft: &mut UnscoredPlay) {
    if draft.finals[Base::Third] != Some(Base::Third) {
        draft.advance(Base::Second, 1);
    }
}

fn retire_the_batter(draft: &mut UnscoredPlay, thrower: Position, credit: Credit) {
    draft.throw_out(thrower, Base::Plate, Base::First);
    draft.credit = Some(credit);
}
