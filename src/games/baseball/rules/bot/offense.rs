//! When to steal, bunt and send a runner.

use rand::RngExt;
use rand::rngs::SmallRng;

use crate::games::baseball::rules::diamond::Diamond;
use crate::games::baseball::rules::plays::steal::Steal;
use crate::games::baseball::rules::plays::{UnscoredPlay, chance};
use crate::games::baseball::rules::terms::{Action, Base, Outcome, Outs};
use crate::games::baseball::rules::wire::Command;

/// With a margin of more runs than this, one base is not worth an out.
const SMALL_BALL_MARGIN: i32 = 5;

/// Runs and bunts about as often as each man really did.
pub fn roll(diamond: Diamond, bot_seed: &mut SmallRng) -> Command {
    let order = |action, from_base| Command::RollDice { action: Some(action), from_base };
    let board = diamond.board;
    if board.occupied().is_empty() || board.lead(board.batting()).abs() > SMALL_BALL_MARGIN {
        return order(Action::Swing, None);
    }
    for steal in Steal::on_offer(diamond) {
        if bot_seed.random::<f64>() * chance(steal.jump) < steal_rate(diamond, steal) {
            return order(Action::Steal, Some(steal.from));
        }
    }
    let can_sacrifice =
        board.outs < Outs::TWO && board.runner(Base::Third).is_none() && !diamond.needs_a_rally();
    if can_sacrifice && bot_seed.random_range(0..1000) < diamond.batter().ratings.bunts {
        return order(Action::Bunt, None);
    }
    order(Action::Swing, None)
}

fn steal_rate(diamond: Diamond, steal: Steal) -> f64 {
    let attempts = diamond.runner(steal.from).map_or(0, |runner| runner.ratings.stealing.attempts);
    let share = match steal.from {
        _ if steal.jump == 0 => 0.0,
        // His run would not matter, and his out would.
        _ if diamond.runs_to_win() == Some(1) && diamond.board.runner(Base::Third).is_some() => 0.0,
        // Real runners go far more often with a man on third.
        Base::First if diamond.board.runner(Base::Third).is_some() => 4.0,
        Base::First => 1.0,
        Base::Second => 0.2,
        _ => 0.0,
    };
    f64::from(attempts) / 1000.0 * share
}

/// Sends him when his number is about where the gain and the risk break even.
pub fn sends_runner(diamond: Diamond, draft: &UnscoredPlay) -> bool {
    let by_outs = |numbers: [u8; 3]| numbers[usize::from(diamond.board.outs.0)];
    draft.attempt.is_some_and(|attempt| {
        let worth_it = match attempt.to {
            Base::Home if draft.outcome == Outcome::FlyoutBq => by_outs([13, 8, 8]),
            Base::Home => by_outs([13, 13, 8]),
            _ => 17,
        };
        attempt.needed >= worth_it
    })
}
