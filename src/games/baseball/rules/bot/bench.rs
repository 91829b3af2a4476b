//! The bullpen and the bench.

use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;

use crate::games::baseball::rules::diamond::Diamond;
use crate::games::baseball::rules::team::{Ballplayer, LineupId, Role};
use crate::games::baseball::rules::terms::{Position, Side};
use crate::games::baseball::rules::wire::Change;

/// How far past his endurance a starter may go while he has a shutout.
const SHUTOUT_GRACE: i32 = 4;

pub fn pitching_change(diamond: Diamond, bot_seed: &mut SmallRng) -> Option<Change> {
    let (board, side) = (diamond.board, diamond.board.fielding());
    let stint = board.stint();
    let is_starter = board.dugouts[side].relieved.is_empty();
    let grace = if is_starter && stint.runs == 0 { SHUTOUT_GRACE } else { 0 };
    // Better to hand a reliever a whole inning than to call him after one more batter.
    let is_spent = diamond.batters_left(side)? + grace <= i32::from(board.is_leadoff);
    let wants_closer = board.is_leadoff
        && !is_starter
        && is_save(diamond, side)
        && diamond.pitching().role != Role::Closer;
    if stint.batters_faced == 0 || !(is_spent || wants_closer) {
        return None;
    }
    let reliever = reliever(diamond, side, bot_seed)?;
    let is_closer = diamond.rosters.pitching(reliever).role == Role::Closer;
    (is_spent || is_closer)
        .then(|| change(board.fielder(Position::Pitcher), reliever, Position::Pitcher))
}

fn is_save(diamond: Diamond, side: Side) -> bool {
    diamond.innings_left() == 0 && (1..=3).contains(&diamond.board.lead(side))
}

/// The closer for a save; otherwise a reliever, each as often as he really pitched.
fn reliever(diamond: Diamond, side: Side, bot_seed: &mut SmallRng) -> Option<LineupId> {
    let preference = match is_save(diamond, side) {
        true => [Role::Closer, Role::Reliever, Role::Starter],
        false => [Role::Reliever, Role::Closer, Role::Starter],
    };
    preference.into_iter().find_map(|role| {
        let pitchers =
            diamond.bench(side).filter_map(|(id, player)| Some((id, player.ratings.pitching?)));
        let pitchers: Vec<_> = pitchers.filter(|(_, pitching)| pitching.role == role).collect();
        let chosen = pitchers
            .choose_weighted(bot_seed, |(_, pitching)| u32::from(pitching.relief_games.max(1)));
        chosen.ok().map(|&(id, _)| id)
    })
}

/// Bats for a pitcher who is nearly done, or whose side is behind late.
pub fn pinch_hitter(diamond: Diamond, bot_seed: &mut SmallRng) -> Option<Change> {
    let (board, side) = (diamond.board, diamond.board.batting());
    if board.lineup(side).order[usize::from(board.batting_order())].position != Position::Pitcher {
        return None;
    }
    let needs_runs = diamond.innings_left() <= 2 && board.lead(side) < 0;
    let is_nearly_done = diamond.batters_left(side)? <= 2;
    let has_reliever = || diamond.bench(side).any(|(_, player)| player.ratings.pitching.is_some());
    if !((needs_runs || is_nearly_done) && has_reliever()) {
        return None;
    }
    let hitters: Vec<_> = diamond.bench(side).filter(|(_, player)| is_hitter(player)).collect();
    hitters.choose(bot_seed).map(|&(id, _)| change(board.batter(), id, Position::PinchHitter))
}

fn is_hitter(player: &Ballplayer) -> bool {
    player.ratings.pitching.is_none()
}

/// Gives each empty position to a pinch hitter or runner who plays it, or to a man from the bench
/// in his place. With nobody suitable left, he plays it regardless.
pub fn fill_vacancies(diamond: Diamond, bot_seed: &mut SmallRng) -> Vec<Change> {
    let side = diamond.board.fielding();
    let lineup = diamond.board.lineup(side);
    let pinch_slots = lineup.order.iter().filter(|slot| slot.position.is_pinch());
    let mut unplaced: Vec<_> = pinch_slots.map(|slot| slot.lineup_id).collect();
    let mut changes: Vec<Change> = Vec::new();
    for position in lineup.vacancies() {
        let plays_it = |id| diamond.rosters.player(id).ratings.fielding.contains_key(&position);
        let stayer = unplaced.iter().position(|&id| plays_it(id) && position != Position::Pitcher);
        let out_id = unplaced.remove(stayer.unwrap_or(0));
        let is_free = |id| changes.iter().all(|change| change.in_id != Some(id));
        let newcomer = match position {
            _ if stayer.is_some() => None,
            Position::Pitcher => reliever(diamond, side, bot_seed),
            _ => diamond.bench(side).map(|(id, _)| id).find(|&id| plays_it(id) && is_free(id)),
        };
        changes.push(change(out_id, newcomer.unwrap_or(out_id), position));
    }
    changes
}

pub fn change(out_id: LineupId, in_id: LineupId, position: Position) -> Change {
    Change {
        out_id,
        in_id: Some(in_id),
        name: None,
        position: Some(position),
        ratings: None,
        bats: None,
        throws: None,
    }
}
