//! When to change pitchers, whom to bring in, and where he bats.

use super::reserves::{arms, who_can_play};
use super::scouting::{against_those_due_up, rest_of_game};
use crate::games::baseball::rules::bot::bench::{self, change, is_save};
use crate::games::baseball::rules::diamond::Diamond;
use crate::games::baseball::rules::expectancy::forecast::leverage;
use crate::games::baseball::rules::team::{LineupId, Role};
use crate::games::baseball::rules::terms::{Half, Position};
use crate::games::baseball::rules::wire::Change;

// In runs a batter.
/// About what a pitcher gives away once he is tired.
const FATIGUE: f64 = 0.035;
/// A gap between two pitchers that is worth a trip to the mound.
const CLEARLY_BETTER: f64 = 0.02;

/// A tired pitcher who is still the best there is gets this many more batters.
const GRACE: i32 = 4;
/// A starter with no more batters left than this can be lifted for a better arm.
const NEARLY_SPENT: i32 = 3;
/// The relievers that it keeps back for extra innings, while the man on the mound can go on.
const ARMS_IN_RESERVE: usize = 2;
/// The runs that a double switch may cost at the fielder's position.
const PRICE_OF_A_SWITCH: f64 = 0.04;

pub fn pitching_change(diamond: Diamond) -> Option<Vec<Change>> {
    let (board, side) = (diamond.board, diamond.board.fielding());
    let (stint, left) = (board.stint(), diamond.patience_left(side)?);
    let has_had_his_turn = stint.batters_faced >= if board.is_leadoff || left <= 0 { 1 } else { 3 };
    let is_spent = bench::is_spent(diamond);
    let is_starter = board.dugouts[side].relieved.is_empty();
    // A starter stays while he has plenty left, and with a shutout until he is well past tiring.
    if is_starter && left > if stint.runs == 0 { -GRACE } else { NEARLY_SPENT } {
        return None;
    }
    if !has_had_his_turn || !(is_spent || diamond.innings_left() <= 2) {
        return None;
    }
    let (pitcher, reliever) = (board.fielder(Position::Pitcher), reliever(diamond)?);
    let gain = against_those_due_up(diamond, pitcher) - against_those_due_up(diamond, reliever);

    let is_closer = diamond.rosters.pitching(reliever).role == Role::Closer;
    let is_wanted = match () {
        () if is_spent => gain + FATIGUE > 0.0 || left <= -GRACE,
        () if diamond.pitching().role == Role::Closer => false,
        () if is_closer && board.is_leadoff && is_save(diamond, side) => gain > -CLEARLY_BETTER,
        () => {
            gain > CLEARLY_BETTER
                && leverage(diamond) >= 1.3
                && arms(diamond, side).count() > ARMS_IN_RESERVE
        }
    };
    let straight = || vec![change(pitcher, reliever, Position::Pitcher)];
    is_wanted.then(|| double_switch(diamond, reliever).unwrap_or_else(straight))
}

/// The man for these batters and these stakes. The closer waits for a close last inning, and
/// starters are the last resort.
pub fn reliever(diamond: Diamond) -> Option<LineupId> {
    let side = diamond.board.fielding();
    let lead = diamond.board.lead(side);
    let is_closing_time = diamond.innings_left() == 0 && (0..=3).contains(&lead);
    let call_order = |role| match role {
        Role::Closer if !is_closing_time => 1,
        Role::Starter => 2,
        _ => 0,
    };
    let first = arms(diamond, side).map(|(_, role)| call_order(role)).min()?;
    let ready = arms(diamond, side).filter(|&(_, role)| call_order(role) == first);
    let mut ranked = Vec::from_iter(ready.map(|(id, role)| {
        let trust = if role == Role::Closer { CLEARLY_BETTER } else { 0.0 };
        (against_those_due_up(diamond, id) - trust, id)
    }));
    ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
    let saved_for_later = match leverage(diamond) {
        2.0.. => 0,
        _ if lead.abs() >= 5 => ranked.len() / 2,
        _ => usize::from(diamond.innings_left().saturating_sub(1).min(2)),
    };
    Some(ranked[saved_for_later.min(ranked.len() - 1)].1)
}

/// When the pitcher's turn at bat is near, a fielder takes that place in the order, and the reliever
/// the place of a man who has just batted.
fn double_switch(diamond: Diamond, reliever: LineupId) -> Option<Vec<Change>> {
    let (board, side) = (diamond.board, diamond.board.fielding());
    let due_up = usize::from(board.dugouts[side].due_up);
    let due = |places: usize| board.lineup(side).order[(due_up + places) % 9];
    let pitcher = (0..3).map(due).find(|slot| slot.position == Position::Pitcher)?;
    let stamina = diamond.rosters.pitching(reliever).relief_endurance.get();
    let outlasts_the_inning = stamina >= 8 - 2 * i32::from(board.outs.0);
    let bats_again = diamond.innings_left() > 0
        || (board.half == Half::Top && !is_save(diamond, diamond.board.fielding()));
    if !(outlasts_the_inning && bats_again) {
        return None;
    }
    let fielders = (6..9).map(due).filter(|slot| slot.position != Position::Catcher);
    let switches = fielders.flat_map(|slot| {
        let runs = move |id| rest_of_game(diamond, id, slot.position);
        let able = who_can_play(diamond, side, slot.position);
        able.map(move |id| (runs(slot.lineup_id) - runs(id), slot, id))
    });
    let (price, slot, newcomer) = switches.min_by(|a, b| a.0.total_cmp(&b.0))?;
    (price <= PRICE_OF_A_SWITCH).then(|| {
        vec![
            change(pitcher.lineup_id, newcomer, slot.position),
            change(slot.lineup_id, reliever, Position::Pitcher),
        ]
    })
}
