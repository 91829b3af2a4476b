//! The bunt, the squeeze and the hit and run, which are read on charts in place of the cards.

use super::at_bat::resolve;
use super::outcome::plain;
use super::steal::Steal;
use super::{Roller, Spray, UnscoredPlay};
use crate::games::baseball::rules::charts::{BuntResult, HitAndRunResult};
use crate::games::baseball::rules::diamond::Diamond;
use crate::games::baseball::rules::team::Reading;
use crate::games::baseball::rules::terms::{Action, Base, Infield, Outcome, Outs, Position};
use crate::games::baseball::rules::wire::{CheckKind, Credit, Trajectory};

pub(super) const BUNT_SPRAY: Spray = [42, 14, 18, 0, 26, 0, 0, 0, 0];
/// A runner on a hit and run waits to see the pitch delivered, and loses this much of his number.
const LATE_START: u8 = 3;

/// Fails with the reason why the batter cannot do this now.
pub fn check(diamond: Diamond, action: Action) -> Result<(), &'static str> {
    let board = diamond.board;
    let occupied = board.occupied();
    match action {
        Action::Bunt if occupied.is_forced(Base::Third) => {
            Err("With the bases loaded, a bunt is a squeeze.")
        }
        Action::Squeeze if !occupied.contains(Base::Third) => {
            Err("A squeeze needs a man on third.")
        }
        Action::Squeeze if board.outs == Outs::TWO => Err("A squeeze needs fewer than two out."),
        Action::HitAndRun if !occupied.contains(Base::First) || occupied.is_forced(Base::Third) => {
            Err("A hit and run needs a man on first, with second or third open.")
        }
        _ => Ok(()),
    }
}

pub fn roll_bunt(diamond: Diamond, is_squeeze: bool, roller: &mut Roller) -> UnscoredPlay {
    let result = bunt_result(diamond, is_squeeze, roller.d20(CheckKind::Chart, None));
    bunt(diamond, is_squeeze, result, roller.fielder(BUNT_SPRAY))
}

/// Against charging corners, half the hits are only sacrifices, and a quarter of those fail.
pub(super) fn bunt_result(diamond: Diamond, is_squeeze: bool, d20: u8) -> BuntResult {
    let is_expected = diamond.board.field.infield != Infield::Normal;
    match diamond.charts().bunt(is_squeeze, diamond.batter().ratings.bunting, d20) {
        BuntResult::Single if is_expected && d20.is_multiple_of(2) => BuntResult::Sacrifice,
        BuntResult::Sacrifice if is_expected && d20.is_multiple_of(4) => BuntResult::LeadRunnerOut,
        result => result,
    }
}

pub(super) fn bunt(
    diamond: Diamond,
    is_squeeze: bool,
    result: BuntResult,
    to: Position,
) -> UnscoredPlay {
    let occupied = diamond.board.occupied();
    // Without the squeeze a man on third stays, and so does a man behind him on second.
    let is_going =
        |&base: &Base| is_squeeze || base == Base::First || !occupied.contains(Base::Third);
    let going = || occupied.iter().filter(is_going);
    let lead = going().next().filter(|_| diamond.board.outs < Outs::TWO);
    let on_the_ground = |outcome| {
        let mut draft = UnscoredPlay::batted(diamond, outcome, Trajectory::Bunt, to);
        going().for_each(|from| draft.advance(from, 1));
        draft
    };
    match (result, lead) {
        (BuntResult::Strikeout, _) => plain(diamond, Outcome::Strikeout, None),
        (BuntResult::Single, _) => {
            let mut draft = on_the_ground(Outcome::BuntSingle);
            draft.batter_reaches(Base::First, Credit::Single);
            draft
        }
        (BuntResult::Popout | BuntResult::DoublePlay, _) => {
            let mut draft = plain(diamond, Outcome::Popout, Some(to));
            if let (BuntResult::DoublePlay, Some(lead)) = (result, lead) {
                draft.throw_out(to, lead, lead);
            }
            draft
        }
        (BuntResult::LeadRunnerOut, Some(lead)) => {
            let mut draft = on_the_ground(Outcome::FieldersChoice);
            draft.batter_reaches(Base::First, Credit::FieldersChoice);
            draft.throw_out(to, lead, lead.next());
            draft
        }
        (BuntResult::Sacrifice | BuntResult::LeadRunnerOut, _) => {
            let (outcome, credit) = match lead {
                Some(_) => (Outcome::SacrificeBunt, Credit::SacrificeBunt),
                None => (Outcome::GroundballC, Credit::Out),
            };
            let mut draft = on_the_ground(outcome);
            draft.credit = Some(credit);
            // The second baseman covers first, since the first baseman has charged.
            draft.put_out(Base::Plate, Base::First, true, &[to, Position::SecondBase]);
            draft
        }
    }
}

pub fn roll_hit_and_run(diamond: Diamond, roller: &mut Roller) -> UnscoredPlay {
    let outcome = hit_and_run_outcome(diamond, roller.d20(CheckKind::Chart, None));
    let mut draft = resolve(diamond, Reading { outcome, location: None }, roller);
    if let Some(steal) = stranded_steal(diamond, &draft) {
        run_on_a_miss(diamond, &mut draft, steal, roller.passes(CheckKind::Steal, steal.safe));
    }
    double_off(diamond, &mut draft);
    draft
}

pub(super) fn hit_and_run_outcome(diamond: Diamond, d20: u8) -> Outcome {
    match diamond.charts().hit_and_run(diamond.batter().ratings.hit_and_run, d20) {
        HitAndRunResult::Single => Outcome::Single2,
        HitAndRunResult::Double => Outcome::Double3,
        HitAndRunResult::Walk => Outcome::Walk,
        HitAndRunResult::Groundout => Outcome::GroundballC,
        HitAndRunResult::Flyout => Outcome::FlyoutC,
        HitAndRunResult::Popout => Outcome::Popout,
        HitAndRunResult::LineDrive => Outcome::Lineout,
        HitAndRunResult::Strikeout => Outcome::Strikeout,
    }
}

/// When the batter misses, the runner has to steal the base.
pub(super) fn stranded_steal(diamond: Diamond, draft: &UnscoredPlay) -> Option<Steal> {
    if draft.outcome != Outcome::Strikeout || draft.outs_after().retire_the_side() {
        return None;
    }
    let mut steal = Steal::from(diamond, lead_runner(diamond)).ok()?;
    steal.safe = steal.safe.saturating_sub(LATE_START).max(1);
    Some(steal)
}

/// The throw is for the lead man. One behind him has stolen second only if that throw fails.
pub(super) fn run_on_a_miss(
    diamond: Diamond,
    draft: &mut UnscoredPlay,
    steal: Steal,
    is_safe: bool,
) {
    steal.run(diamond, draft, is_safe);
    if steal.from == Base::Second && !draft.outs_after().retire_the_side() {
        draft.advance(Base::First, 1);
        draft.stolen_from =
            draft.stolen_from.iter().chain(is_safe.then_some(Base::First)).collect();
    }
}

/// A line drive catches the lead man far from his base.
pub(super) fn double_off(diamond: Diamond, draft: &mut UnscoredPlay) {
    if let (Outcome::Lineout, Some(catcher)) = (draft.outcome, draft.location) {
        draft.throw_out(catcher, lead_runner(diamond), lead_runner(diamond));
    }
}

/// Of those who go with the pitch on a hit and run. A man on third waits.
fn lead_runner(diamond: Diamond) -> Base {
    if diamond.board.runner(Base::Second).is_some() { Base::Second } else { Base::First }
}
