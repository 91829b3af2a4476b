//! Steals, bunts, extra bases, the infield and intentional walks: whatever wins most often.

use crate::games::baseball::board::Field;
use crate::games::baseball::diamond::Diamond;
use crate::games::baseball::expectancy::forecast::{self, Order};
use crate::games::baseball::plays::Draft;
use crate::games::baseball::plays::steal::Steal;
use crate::games::baseball::terms::{Action, Base, Infield, Outs, Position};
use crate::games::baseball::wire::{Call, Command};

/// The least gain in the chance of winning for which it leaves the plain move. This is also what
/// keeps it from stealing and bunting in a rout.
const WORTH_THE_TROUBLE: f64 = 0.0003;
/// A walk must gain more, since the forecast cannot know who would be sent up to pinch hit.
const WORTH_A_WALK: f64 = 0.003;

pub fn roll(diamond: Diamond) -> Command {
    if diamond.board.occupied().is_empty() {
        return Command::RollDice { action: Some(Action::Swing), from_base: None };
    }
    let orders = forecast::orders(diamond);
    let swing = orders[0];
    let better = orders.into_iter().filter(|order| order.win > swing.win + WORTH_THE_TROUBLE);
    let best =
        better.filter(|order| is_sound(diamond, order)).max_by(|a, b| a.win.total_cmp(&b.win));
    let Order { action, from_base, .. } = best.unwrap_or(swing);
    Command::RollDice { action: Some(action), from_base }
}

/// Rules out trading an out for a base where nobody could make use of the base.
fn is_sound(diamond: Diamond, order: &Order) -> bool {
    let board = diamond.board;
    let pitcher_is_next =
        board.lineup(board.batting()).at(Position::Pitcher) == Some(board.batter_after(1));
    match order.action {
        Action::Swing | Action::Steal => true,
        _ if board.outs == Outs::TWO => false,
        Action::Bunt | Action::Squeeze if diamond.needs_a_rally() => false,
        Action::Bunt => !pitcher_is_next && board.runner(Base::Third).is_none(),
        Action::Squeeze | Action::HitAndRun => true,
    }
}

/// The better of two calls for the side that makes them; `plain` if they are even.
pub fn call(diamond: Diamond, draft: &Draft, bold: Call, plain: Call) -> Command {
    let gain = forecast::of_call(diamond, draft, bold) - forecast::of_call(diamond, draft, plain);
    let is_better = if bold == Call::Go { gain > 0.0 } else { gain < 0.0 };
    Command::Decide { choice: if is_better { bold } else { plain } }
}

pub fn set_field(diamond: Diamond, intentional_walk: bool) -> Command {
    let field = if intentional_walk { Field::default() } else { best_field(diamond) };
    Command::SetDefense {
        infield: Some(field.infield),
        hold_runners: Some(field.held.iter().collect()),
        intentional_walk: Some(intentional_walk),
    }
}

/// Starts from the usual field, and keeps each change that helps against the best answer to it.
fn best_field(diamond: Diamond) -> Field {
    let occupied = diamond.board.occupied();
    let mut field = diamond.usual_field();
    if occupied.is_empty() {
        return field;
    }
    let mut board = diamond.board.clone();
    let mut danger = |field| {
        board.field = field;
        forecast::of_field(Diamond { board: &board, ..diamond })
    };
    let mut least = danger(field);
    let mut consider = |field: &mut Field, other| {
        let danger = danger(other);
        if danger < least - WORTH_THE_TROUBLE {
            (*field, least) = (other, danger);
        }
    };
    for steal in Steal::on_offer(diamond).filter(|steal| steal.from != Base::Third) {
        let is_held = |&base: &Base| field.held.contains(base) != (base == steal.from);
        let other = Field { held: occupied.iter().filter(is_held).collect(), ..field };
        consider(&mut field, other);
    }
    let depths: &[Infield] = match (diamond.board.outs, occupied.contains(Base::Third)) {
        (Outs::TWO, _) => &[],
        (_, true) => &[Infield::CornersIn, Infield::In],
        (_, false) => &[Infield::CornersIn],
    };
    for &infield in depths {
        let other = Field { infield, ..field };
        consider(&mut field, other);
    }
    field
}

/// Only with first base open, so it never forces a runner along.
pub fn walks_batter(diamond: Diamond) -> bool {
    let occupied = diamond.board.occupied();
    !occupied.is_empty()
        && !occupied.contains(Base::First)
        && forecast::cost_of_intentional_walk(diamond) < -WORTH_A_WALK
}
