//! Earned runs and runs batted in.
//!
//! Rule 9.16 has the scorer replay the half-inning without its errors and passed balls. That replay
//! is kept up play by play: the outs that were missed, and the base that each man deserves.

use super::Man;
use crate::games::baseball::rules::board::Board;
use crate::games::baseball::rules::plays::UnscoredPlay;
use crate::games::baseball::rules::reconstruction::{Charge, EarlyRun, Reconstruction};
use crate::games::baseball::rules::terms::{Base, BaseSet, Outcome};
use crate::games::baseball::rules::wire::{Credit, Run};

/// Where errorless play would leave the man from `from`, who deserved `before` as it began.
pub(super) fn deserved(
    board: &Board,
    draft: &UnscoredPlay,
    from: Base,
    before: Option<Base>,
) -> Option<Base> {
    let before = before?;
    let clean = draft.misplay.map_or(draft.finals, |misplay| misplay.otherwise)[from]?;
    if from == Base::Plate {
        // He takes the place of the man he forced, who may not have deserved to be there.
        let undeserving = |base| board.runner(base).is_some_and(|man| man.deserves.is_none());
        let is_swap = draft.credit == Some(Credit::FieldersChoice)
            && draft.putouts.iter().any(|out| undeserving(out.from_base));
        return (!is_swap).then_some(clean);
    }
    let carried = carried(board, draft, before);
    Some(if is_free_pass(draft) {
        carried
    } else {
        carried.max(before.plus(clean as u8 - from as u8))
    })
}

/// The furthest that this play would surely have moved a man on `base`.
fn carried(board: &Board, draft: &UnscoredPlay, base: Base) -> Base {
    let bases = match draft.outcome {
        _ if is_free_pass(draft) => u8::from(deserved_bases(board).is_forced(base)),
        Outcome::WildPitch | Outcome::Balk | Outcome::Single1 => 1,
        Outcome::Single2 => 2,
        Outcome::Double3 => 3,
        Outcome::FlyoutA | Outcome::FlyoutB => u8::from(base == Base::Third),
        _ => draft.credit.map_or(0, Credit::total_bases),
    };
    base.plus(bases)
}

fn is_free_pass(draft: &UnscoredPlay) -> bool {
    matches!(draft.credit, Some(Credit::Walk | Credit::IntentionalWalk | Credit::HitByPitch))
}

fn deserved_bases(board: &Board) -> BaseSet {
    let on_base = board.runners.iter().flatten().filter_map(|runner| runner.deserves);
    on_base.chain(board.reconstruction.early_runs.iter().map(|early| early.deserves)).collect()
}

/// The play's runs, and the earlier ones that it shows to be earned.
pub(super) fn judge(
    board: &mut Board,
    draft: &UnscoredPlay,
    men: &[Option<Man>],
) -> (Vec<Run>, Vec<Run>) {
    let missed_outs = board.reconstruction.missed_outs
        + u8::from(draft.misplay.is_some_and(|misplay| misplay.cost_an_out));
    let outs = draft.outs_before_its_runs();
    let is_alive = |forgiven| !outs.plus(missed_outs - forgiven).retire_the_side();
    let as_earned = |run, charge: Charge| Run {
        earned: is_alive(charge.forgiven),
        team_earned: is_alive(0),
        ..run
    };

    let mut early_runs = Vec::new();
    let mut earned_after_all = Vec::new();
    for &early in &board.reconstruction.early_runs {
        match carried(board, draft, early.deserves) {
            Base::Home => earned_after_all
                .extend(Some(as_earned(early.run, early.charge)).filter(|run| run.earned)),
            deserves => early_runs.push(EarlyRun { deserves, ..early }),
        }
    }
    let scorers = men.iter().flatten().filter(|man| man.to == Base::Home);
    let runs = scorers.map(|&Man { runner, from, charge, .. }| {
        let run = Run {
            runner_id: runner.id,
            from_base: from,
            pitcher_id: charge.pitcher,
            earned: false,
            team_earned: false,
            rbi: is_batted_in(draft, from),
        };
        match runner.deserves {
            Some(Base::Home) => return as_earned(run, charge),
            Some(deserves) => early_runs.push(EarlyRun { run, charge, deserves }),
            None => {}
        }
        run
    });
    let runs = runs.collect();
    board.reconstruction = Reconstruction { missed_outs, early_runs };
    (runs, earned_after_all)
}

/// Rule 9.04.
fn is_batted_in(draft: &UnscoredPlay, from: Base) -> bool {
    match (draft.credit, draft.misplay) {
        (None | Some(Credit::GroundedIntoDoublePlay | Credit::Strikeout), _) => false,
        (Some(Credit::Interference), _) | (_, None) => true,
        (_, Some(misplay)) => misplay.otherwise[from] == Some(Base::Home),
    }
}
