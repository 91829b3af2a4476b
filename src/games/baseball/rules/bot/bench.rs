//! The bullpen and the bench.

use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;

use crate::games::baseball::rules::diamond::Diamond;
use crate::games::baseball::rules::saves::is_save_situation;
use crate::games::baseball::rules::team::{Ballplayer, LineupId, Role};
use crate::games::baseball::rules::terms::{Position, Side};
use crate::games::baseball::rules::wire::Change;

/// About how many batters a side sends up in an inning.
const BATTERS_AN_INNING: i32 = 4;

/// Whether the man on the mound has done all that his manager asks of him.
pub fn is_spent(diamond: Diamond) -> bool {
    // Better to hand a reliever a whole inning than to call him after one more batter.
    let least = i32::from(diamond.board.is_leadoff);
    diamond.patience_left(diamond.board.fielding()).is_some_and(|left| left <= least)
}

pub fn pitching_change(diamond: Diamond, bot_seed: &mut SmallRng) -> Option<Change> {
    let (board, side) = (diamond.board, diamond.board.fielding());
    let is_starter = board.dugouts[side].relieved.is_empty();
    let wants_closer =
        !is_starter && is_save(diamond, side) && diamond.pitching().role != Role::Closer;
    if !board.stint().may_end() || !(is_spent(diamond) || wants_closer) {
        return None;
    }
    let reliever = reliever(diamond, side, bot_seed)?;
    let is_closer = diamond.rosters.pitching(reliever).role == Role::Closer;
    (is_spent(diamond) || is_closer)
        .then(|| change(board.fielder(Position::Pitcher), reliever, Position::Pitcher))
}

/// Whether whoever pitches for that side from now on could save the game.
pub fn is_save(diamond: Diamond, side: Side) -> bool {
    let runners = diamond.board.runners.iter().flatten().count() as u16;
    diamond.innings_left() == 0 && is_save_situation(diamond.board.lead(side), runners)
}

/// The closer for a save; otherwise a reliever, each as often as he really pitched.
fn reliever(diamond: Diamond, side: Side, bot_seed: &mut SmallRng) -> Option<LineupId> {
    let preference = match is_save(diamond, side) {
        true => [Role::Closer, Role::Reliever, Role::Starter],
        false => [Role::Reliever, Role::Closer, Role::Starter],
    };
    preference.into_iter().find_map(|role| {
        let pitchers = Vec::from_iter(diamond.bullpen(side).filter(|(_, his)| his.role == role));
        let chosen = pitchers
            .choose_weighted(bot_seed, |(_, pitching)| u32::from(pitching.relief_games.max(1)));
        chosen.ok().map(|&(id, _)| id)
    })
}

/// Bats for a pitcher who is nearly done, or who is behind late and would not finish anyway.
pub fn pinch_hitter(diamond: Diamond, bot_seed: &mut SmallRng) -> Option<Change> {
    let (board, side) = (diamond.board, diamond.board.batting());
    if board.lineup(side).order[usize::from(board.batting_order())].position != Position::Pitcher {
        return None;
    }
    let (left, innings_left) = (diamond.patience_left(side)?, diamond.innings_left());
    let would_finish = innings_left > 0 && left > BATTERS_AN_INNING * i32::from(innings_left + 1);
    let needs_runs = innings_left <= 2 && board.lead(side) < 0 && !would_finish;
    let can_leave =
        || board.dugouts[side].stint.may_end() && diamond.bullpen(side).next().is_some();
    if !((needs_runs || left <= 2) && can_leave()) {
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
            Position::Pitcher => reliever(diamond, side, bot_seed).or_else(|| {
                diamond.bench(side).find(|(_, unrested)| !is_hitter(unrested)).map(|(id, _)| id)
            }),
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
