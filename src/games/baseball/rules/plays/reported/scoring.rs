//! The scorer's judgement on a reported play: the batter's line, steals, and what an error gave.

use super::reasons::ReportReason;
use super::sort::Sort;
use crate::games::baseball::rules::board::Board;
use crate::games::baseball::rules::plays::{Finals, Misplay, UnscoredPlay};
use crate::games::baseball::rules::terms::{Action, Base, Outcome};
use crate::games::baseball::rules::wire::{Credit, RarePlay, Report, Trajectory};

pub(super) fn credit(
    board: &Board,
    draft: &mut UnscoredPlay,
    sort: Sort,
    report: &Report,
) -> Result<(), ReportReason> {
    draft.credit = batters_line(draft, sort, report);
    draft.action = match sort {
        _ if draft.trajectory == Some(Trajectory::Bunt) => Some(Action::Bunt),
        Sort::Steal | Sort::CaughtStealing => Some(Action::Steal),
        _ => {
            draft.credit.filter(|&credit| credit != Credit::IntentionalWalk).map(|_| Action::Swing)
        }
    };
    draft.rare_play = match (report.outcome, draft.credit) {
        (_, Some(Credit::Interference)) => Some(RarePlay::CatchersInterference),
        (Outcome::RarePlay, Some(Credit::HomeRun)) => Some(RarePlay::InsideThePark),
        _ => None,
    };
    let standing = Finals::standing(board.occupied());
    if report.outcome == Outcome::PassedBall || draft.credit == Some(Credit::Interference) {
        draft.misplay =
            Some(Misplay { error_by: report.error_by, cost_an_out: false, otherwise: standing });
    }
    *draft = draft.clone().settled();

    let is_running = sort == Sort::Steal
        || (sort == Sort::Strikeout
            && draft.putouts.len() == 1
            && draft.finals[Base::Plate].is_none());
    if is_running {
        let movers =
            Vec::from_iter(Base::BAGS.into_iter().filter(|&from| draft.finals[from] > Some(from)));
        // A man who comes home while the throw for another gets away has not stolen home.
        let has_stolen =
            |&from: &Base| from != Base::Third || report.error_by.is_none() || movers.len() == 1;
        draft.stolen_from = movers.iter().copied().filter(has_stolen).collect();
    }
    if report.error_by.is_some() && draft.credit != Some(Credit::Interference) {
        let judged = misplay(draft, sort, report, standing)?;
        draft.misplay.get_or_insert(judged);
    }
    Ok(())
}

fn batters_line(draft: &UnscoredPlay, sort: Sort, report: &Report) -> Option<Credit> {
    let is_safe = draft.finals[Base::Plate].is_some();
    let forces = draft.putouts.iter().filter(|out| out.forced).count();
    Some(match (sort, report.outcome) {
        (Sort::Hit { bases }, _) => Credit::hit_of(bases),
        // Rule 9.02(a)(17).
        (Sort::Grounder, _) if forces > 1 => Credit::GroundedIntoDoublePlay,
        (Sort::Grounder, Outcome::FieldersChoice) if is_safe => Credit::FieldersChoice,
        (Sort::Grounder, _) if is_safe && draft.putouts.is_empty() && report.error_by.is_some() => {
            Credit::ReachedOnError
        }
        (Sort::Grounder, _) if is_safe => Credit::FieldersChoice,
        (Sort::Grounder | Sort::Caught(_), _) => Credit::Out,
        (Sort::Sacrifice, _) => Credit::SacrificeBunt,
        (Sort::Error, _) if forces > 0 => Credit::FieldersChoice,
        (Sort::Error, _) => Credit::ReachedOnError,
        (Sort::Strikeout, _) => Credit::Strikeout,
        (Sort::Award, Outcome::Walk) => Credit::Walk,
        (Sort::Award, Outcome::IntentionalWalk) => Credit::IntentionalWalk,
        (Sort::Award, Outcome::HitByPitch) => Credit::HitByPitch,
        (Sort::Award, _) => Credit::Interference,
        _ => return None,
    })
}

/// The error is taken to have given every base beyond those that the play itself gives.
fn misplay(
    draft: &UnscoredPlay,
    sort: Sort,
    report: &Report,
    standing: Finals,
) -> Result<Misplay, ReportReason> {
    let is_batter_spared = draft.finals[Base::Plate].is_some()
        && !matches!(sort, Sort::Hit { .. })
        && (draft.putouts.is_empty() || draft.credit == Some(Credit::ReachedOnError));
    let due = |from: Base| match sort {
        Sort::Hit { bases } => bases,
        Sort::Steal | Sort::Strikeout => draft.stolen_from.contains(from).into(),
        Sort::Sacrifice | Sort::Advance => 1,
        Sort::Caught(Trajectory::Fly) => u8::from(from == Base::Third),
        Sort::Grounder | Sort::Error => u8::from(draft.is_force(from, from.next())),
        _ => 0,
    };
    let mut otherwise = standing;
    for from in Finals::STARTS {
        otherwise[from] = draft.finals[from].map(|to| to.min(from.plus(due(from))));
    }
    if is_batter_spared {
        otherwise[Base::Plate] = None;
    }
    if otherwise == draft.finals {
        return Err(ReportReason::ErrorGivesNothing);
    }
    // With two out, the out that was missed would have stopped every run.
    if is_batter_spared && draft.outs_after().plus(1).retire_the_side() {
        otherwise = standing;
    }
    Ok(Misplay { error_by: report.error_by, cost_an_out: is_batter_spared, otherwise })
}
