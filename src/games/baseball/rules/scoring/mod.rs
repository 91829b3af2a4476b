//! The official scorer: turns a draft into a play's row, and moves the board on.

mod commentary;
mod earned;

pub use commentary::commentary;

use super::board::{Board, Runner};
use super::plays::{Finals, UnscoredPlay};
use super::reconstruction::Charge;
use super::terms::{Base, Position};
use super::wire::{Credit, Play};

/// Applies a settled draft. The row lacks only its substitutions, commentary and win probability.
pub fn score(board: &mut Board, draft: UnscoredPlay, play_number: u32) -> Play {
    let men = men_after(board, &draft);
    let (runs, earned_after_all) = earned::judge(board, &draft, &men);
    let mut play = row(board, draft, play_number);
    play.rbi = runs.iter().filter(|run| run.rbi).count() as u8;
    (play.runs, play.earned_after_all) = (runs, earned_after_all);

    board.runners = [None; 3];
    for man in men.into_iter().flatten() {
        let Man { runner, to, charge, .. } = man;
        board.place(to, Runner { charge: Some(charge), ..runner });
    }
    board.count_play(play.outs_recorded, play.runs_scored, play.is_plate_appearance);
    (play.away_score, play.home_score) = (board.score.away, board.score.home);
    play
}

/// A man who is on base or has scored when the play ends.
#[derive(Clone, Copy)]
struct Man {
    runner: Runner,
    from: Base,
    to: Base,
    charge: Charge,
}

/// Lead runner first.
fn men_after(board: &Board, draft: &UnscoredPlay) -> [Option<Man>; 4] {
    let now = board.charge();
    let batter = Runner { id: board.batter(), charge: None, deserves: Some(Base::Plate) };
    let started = |from| if from == Base::Plate { Some(batter) } else { board.runner(from) };
    // A pitcher answers for the number of men he left on, whoever they become through fielder's
    // choices: the charge of a man who is retired passes to the next. Rule 9.16(g).
    let mut in_order = Finals::STARTS.into_iter().filter_map(started).map(|man| man.charge);
    Finals::STARTS.map(|from| {
        let runner = started(from).filter(|_| !is_out_by_fielders_choice(draft, from))?;
        let (charge, to) = (in_order.next().flatten(), draft.finals[from]?);
        let deserves = earned::deserved(board, draft, from, runner.deserves).min(Some(to));
        Some(Man { runner: Runner { deserves, ..runner }, from, to, charge: charge.unwrap_or(now) })
    })
}

/// Whether the fielders chose to play on the man from `from`, and not on the batter. One who is
/// thrown out on a hit or an error, or after the last force, ran of his own accord.
fn is_out_by_fielders_choice(draft: &UnscoredPlay, from: Base) -> bool {
    let outs = &draft.putouts;
    let Some(place) = outs.iter().position(|out| out.from_base == from) else { return false };
    let is_muff = draft.finals[Base::Plate].is_some()
        && draft.credit != Some(Credit::FieldersChoice)
        && draft.misplay.is_some_and(|misplay| misplay.error_by.is_some());
    let is_batter_first =
        outs[0].from_base == Base::Plate && draft.credit != Some(Credit::GroundedIntoDoublePlay);
    let last_force = outs.iter().rposition(|out| out.forced || out.at_base == out.from_base);
    draft.trajectory.is_some()
        && !draft.credit.is_some_and(Credit::is_hit)
        && !is_muff
        && !is_batter_first
        && last_force.is_none_or(|last| place <= last)
}

/// The row of a play that begins on this board, before its runs are judged.
pub fn row(board: &Board, draft: UnscoredPlay, play_number: u32) -> Play {
    let mut fielders = [board.batter(); 9];
    for slot in
        board.lineup(board.fielding()).slots().filter(|slot| slot.position.is_in_the_field())
    {
        fielders[slot.position as usize] = slot.lineup_id;
    }
    Play {
        play_number,
        inning: board.inning,
        half: board.half,
        outs_before: board.outs,
        outs_recorded: draft.putouts.len() as u8,
        runs_scored: draft.runs(),
        is_plate_appearance: draft.credit.is_some(),
        batting_order: board.batting_order(),
        batter_id: board.batter(),
        pitcher_id: fielders[Position::Pitcher as usize],
        catcher_id: fielders[Position::Catcher as usize],
        on_base_code: board.occupied(),
        on_first_id: board.runner_id(Base::First),
        on_second_id: board.runner_id(Base::Second),
        on_third_id: board.runner_id(Base::Third),
        on_first_final: draft.finals[Base::First],
        on_second_final: draft.finals[Base::Second],
        on_third_final: draft.finals[Base::Third],
        batter_final: draft.finals[Base::Plate],
        outcome: draft.outcome,
        hit_location: draft.location,
        trajectory: draft.trajectory,
        action: draft.action,
        d6_one: draft.roll.map(|roll| roll.d6_one),
        d6_two_total: draft.roll.map(|roll| roll.d6_two_total),
        chaos_d20: draft.roll.map(|roll| roll.chaos_d20),
        x_check_details: draft.x_check.map(|details| *details),
        rare_play: draft.rare_play,
        checks: draft.checks,
        away_score: board.score.away,
        home_score: board.score.home,
        credit: draft.credit,
        rbi: 0,
        runs: Vec::new(),
        earned_after_all: Vec::new(),
        putouts: draft.putouts.to_vec(),
        error_by: draft.misplay.and_then(|misplay| misplay.error_by),
        stolen_from: draft.stolen_from,
        fielders,
        substitutions: Vec::new(),
        commentary: String::new(),
        struck: false,
        home_win_probability: 0.0,
        reported: draft.reported,
        rolls: Vec::new(),
    }
}
