//! Where the fielders stand, whom to walk, and where to throw.

use rand::RngExt;
use rand::rngs::SmallRng;

use crate::games::baseball::rules::diamond::Diamond;
use crate::games::baseball::rules::plays::UnscoredPlay;
use crate::games::baseball::rules::terms::{Base, Infield, Outs, Position};
use crate::games::baseball::rules::wire::Command;

/// A runner with a better number than this is given his base, to hold the others.
const WORTH_A_THROW: u8 = 14;

pub fn set_field(diamond: Diamond, intentional_walk: bool) -> Command {
    let board = diamond.board;
    let run_is_dear =
        diamond.innings_left() <= 3 && (-3..=1).contains(&board.lead(board.fielding()));
    let can_cut_it_off = board.runner(Base::Third).is_some() && board.outs < Outs::TWO;
    let infield = match can_cut_it_off {
        true if run_is_dear => Infield::In,
        // The corners can throw home, and the middle still turn two.
        true if board.runner(Base::First).is_some() => Infield::CornersIn,
        _ => Infield::Normal,
    };
    Command::SetDefense {
        infield: Some(infield),
        hold_runners: Some(diamond.usual_field().held.iter().collect()),
        intentional_walk: Some(intentional_walk),
    }
}

/// Only with first base open: to set up a force behind the winning run, or to get to the pitcher.
pub fn walks_batter(diamond: Diamond, bot_seed: &mut SmallRng) -> bool {
    let board = diamond.board;
    if board.occupied().is_empty() || board.runner(Base::First).is_some() {
        return false;
    }
    let pitcher_is_next =
        board.lineup(board.batting()).at(Position::Pitcher) == Some(board.batter_after(1));
    let sets_up_a_force = diamond.runs_to_win() == Some(1) && board.outs == Outs(1);
    (sets_up_a_force || (pitcher_is_next && board.outs == Outs::TWO)) && bot_seed.random_bool(0.4)
}

pub fn throws(diamond: Diamond, draft: &UnscoredPlay) -> bool {
    draft.attempt.is_some_and(|attempt| {
        let lead = diamond.board.lead(diamond.board.fielding()) - i32::from(draft.runs());
        let decides_the_game = diamond.innings_left() == 0 && (0..=1).contains(&lead);
        // Real runners are seldom thrown out with two down.
        let worth_a_throw = WORTH_A_THROW - 2 * u8::from(diamond.board.outs == Outs::TWO);
        attempt.needed <= worth_a_throw || (attempt.to == Base::Home && decides_the_game)
    })
}
