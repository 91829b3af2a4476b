//! The simplest manager. It swings away, runs on sure things, and is slow to go to the bullpen.

use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;

use super::bench::{change, pinch_hitter};
use crate::games::baseball::rules::diamond::Diamond;
use crate::games::baseball::rules::plays::UnscoredPlay;
use crate::games::baseball::rules::terms::{Base, Outs, Position};
use crate::games::baseball::rules::wire::Command;

/// The batters that a tired pitcher faces before it notices.
const PATIENCE: i32 = 5;

pub fn defend(diamond: Diamond, bot_seed: &mut SmallRng) -> Command {
    let (board, side) = (diamond.board, diamond.board.fielding());
    let is_spent =
        board.stint().may_end() && diamond.batters_left(side).is_some_and(|left| left <= -PATIENCE);

    match is_spent.then(|| diamond.bullpen(side).choose(bot_seed)).flatten() {
        Some((reliever, _)) => {
            let change = change(board.fielder(Position::Pitcher), reliever, Position::Pitcher);
            Command::Substitute { changes: vec![change] }
        }
        None => Command::SetDefense { infield: None, hold_runners: None, intentional_walk: None },
    }
}

/// It bats for its pitcher only in the last inning.
pub fn bat(diamond: Diamond, bot_seed: &mut SmallRng) -> Command {
    match (diamond.innings_left() == 0).then(|| pinch_hitter(diamond, bot_seed)).flatten() {
        Some(change) => Command::Substitute { changes: vec![change] },
        None => Command::RollDice { action: None, from_base: None },
    }
}

pub fn sends_runner(diamond: Diamond, draft: &UnscoredPlay) -> bool {
    draft.attempt.is_some_and(|attempt| {
        let is_now_or_never = attempt.to == Base::Home && diamond.board.outs == Outs::TWO;
        attempt.needed >= if is_now_or_never { 14 } else { 18 }
    })
}
