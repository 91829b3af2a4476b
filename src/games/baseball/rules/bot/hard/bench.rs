//! Pinch hitters, pinch runners and late defensive changes.

use super::cover::runs_in_the_field;
use super::reserves::{arms, hitters, who_can_play};
use super::scouting::{bat, batters_in, glove, match_up};
use crate::games::baseball::rules::bot::bench::change;
use crate::games::baseball::rules::diamond::Diamond;
use crate::games::baseball::rules::expectancy::forecast::leverage;
use crate::games::baseball::rules::team::{LineupId, Slot};
use crate::games::baseball::rules::terms::Position;
use crate::games::baseball::rules::wire::Change;

// The least gain, in runs, for which a regular is taken out of the game.
const WORTH_A_PINCH_HITTER: f64 = 0.04;
const WORTH_A_GLOVE: f64 = 0.015;
/// About what a point of running is worth when the run matters.
const RUNS_A_STEP: f64 = 0.012;
const WORTH_A_PINCH_RUNNER: f64 = 0.04;

pub fn pinch_hitter(diamond: Diamond) -> Option<Change> {
    let (board, side) = (diamond.board, diamond.board.batting());
    let slot = board.lineup(side).order[usize::from(board.batting_order())];
    let least_gain = match slot.position {
        _ if !diamond.knows_cards() => return None,
        Position::Pitcher => price_of_the_pitcher(diamond)?,
        Position::PinchHitter => return None,
        _ if diamond.innings_left() <= 2 => WORTH_A_PINCH_HITTER,
        _ => return None,
    };
    let (stakes, his) = (leverage(diamond), match_up(diamond.batter(), diamond.pitcher()));
    let gains = hitters(diamond, side).filter_map(|(id, hitter)| {
        let at_the_plate = stakes * (match_up(hitter, diamond.pitcher()) - his);
        let is_better = at_the_plate > least_gain && hitter.has_a_card();
        Some((at_the_plate + is_better.then(|| afterwards(diamond, slot, id))??, id))
    });
    let (gain, hitter) = gains.max_by(|a, b| a.0.total_cmp(&b.0))?;
    let is_free = slot.position == Position::Pitcher && least_gain == 0.0;
    (gain > least_gain || is_free).then(|| change(slot.lineup_id, hitter, Position::PinchHitter))
}

/// The runs that a pinch hitter must be worth to take the pitcher out; None if he has to stay.
fn price_of_the_pitcher(diamond: Diamond) -> Option<f64> {
    let (board, side) = (diamond.board, diamond.board.batting());
    let (stint, left) = (board.dugouts[side].stint, diamond.patience_left(side)?);
    let is_last_chance = diamond.innings_left() == 0 && board.lead(side) < 0;
    let is_starter = board.dugouts[side].relieved.is_empty();
    match arms(diamond, side).count() {
        0 => None,
        _ if !stint.may_end() => None,
        _ if is_starter && stint.runs == 0 && left > -2 && !is_last_chance => None,
        _ if left <= 2 || is_last_chance => Some(0.0),
        1 => None,
        _ if diamond.innings_left() == 0 && board.lead(side) > 0 => None,
        _ if is_starter && (diamond.innings_left() > 3 || board.lead(side) > 0) => None,
        _ => Some(0.04 + 0.015 * f64::from(left)),
    }
}

/// What the side gains in the field once `newcomer` has batted or run for this man.
/// None if that would leave a position that nobody left can play.
fn afterwards(diamond: Diamond, slot: Slot, newcomer: LineupId) -> Option<f64> {
    let side = diamond.board.batting();
    let before = *diamond.board.lineup(side);
    let position = match slot.position {
        Position::DesignatedHitter => slot.position,
        _ => Position::PinchHitter,
    };
    let mut after = before;
    *after.order.iter_mut().find(|other| **other == slot)? = Slot { lineup_id: newcomer, position };
    let runs = |lineup| runs_in_the_field(diamond, side, lineup, slot.lineup_id);
    Some(runs(&after)? - runs(&before)?)
}

/// Late, for a slow man who is the tying or the go-ahead run.
pub fn pinch_runner(diamond: Diamond) -> Option<Change> {
    let (board, side) = (diamond.board, diamond.board.batting());
    let deficit =
        usize::try_from(-board.lead(side)).ok().filter(|_| diamond.innings_left() <= 1)?;
    let runner = board.runner_id(board.occupied().iter().nth(deficit.saturating_sub(1))?)?;
    let slot = *board.lineup(side).order.iter().find(|slot| slot.lineup_id == runner)?;
    if matches!(slot.position, Position::Pitcher | Position::PinchRunner) {
        return None;
    }
    let speed = |id| f64::from(diamond.rosters.player(id).ratings.running.get());
    let gains = hitters(diamond, side).filter_map(|(id, _)| {
        let on_the_bases = RUNS_A_STEP * (speed(id) - speed(runner));
        let is_faster = on_the_bases > WORTH_A_PINCH_RUNNER;
        Some((on_the_bases + is_faster.then(|| afterwards(diamond, slot, id))??, id))
    });
    let (gain, sprinter) = gains.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (gain > WORTH_A_PINCH_RUNNER).then(|| change(runner, sprinter, Position::PinchRunner))
}

/// A better glove to protect a small lead in the last two innings.
pub fn defensive_change(diamond: Diamond) -> Option<Change> {
    let (board, side) = (diamond.board, diamond.board.fielding());
    if !(board.is_leadoff && diamond.innings_left() <= 1 && (1..=3).contains(&board.lead(side))) {
        return None;
    }
    let batters = batters_in(diamond.innings_left() + 1);
    // With the lead, his next turn at bat may never come, and matters less if it does.
    let turns = batters / 9.0 / 2.0;
    let fielders = board.lineup(side).order.into_iter();
    let changes =
        fielders.filter(|slot| Position::FIELD[1..].contains(&slot.position)).flat_map(|slot| {
            let runs =
                move |id| batters * glove(diamond, id, slot.position) + turns * bat(diamond, id);
            let fields_better = move |&id: &LineupId| {
                glove(diamond, id, slot.position) > glove(diamond, slot.lineup_id, slot.position)
            };
            let able = who_can_play(diamond, side, slot.position).filter(fields_better);
            able.map(move |id| (runs(id) - runs(slot.lineup_id), slot, id))
        });
    let (gain, slot, newcomer) = changes.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (gain > WORTH_A_GLOVE).then(|| change(slot.lineup_id, newcomer, slot.position))
}
