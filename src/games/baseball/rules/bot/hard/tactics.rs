//! Steals, bunts, extra bases, the infield and intentional walks: whatever wins most often.

use super::scouting::match_up;
use crate::games::baseball::rules::board::Field;
use crate::games::baseball::rules::diamond::Diamond;
use crate::games::baseball::rules::expectancy::forecast::{self, Order};
use crate::games::baseball::rules::plays::{Prospect, UnscoredPlay};
use crate::games::baseball::rules::team::Grade;
use crate::games::baseball::rules::terms::{Action, Base, Infield, Outs, Position};
use crate::games::baseball::rules::wire::{Call, Command};

/// The least gain in the chance of winning for which it leaves the plain move. This is also what
/// keeps it from stealing and bunting in a rout.
const WORTH_THE_TROUBLE: f64 = 0.0003;
/// A walk must gain more, since the forecast cannot know who would be sent up to pinch hit.
const WORTH_A_WALK: f64 = 0.003;
/// Until the last inning, it weighs a walk only if the man on deck is this many runs a turn weaker.
const WEAKER_MAN_ON_DECK: f64 = 0.04;

pub fn roll(diamond: Diamond) -> Command {
    if diamond.board.occupied().is_empty() {
        return Command::RollDice { action: Some(Action::Swing), from_base: None };
    }
    let orders = forecast::orders(diamond);
    let swing = orders[0];
    let better =
        orders.into_iter().filter(|order| order.win > swing.win + least_gain(order.action));
    let best =
        better.filter(|order| is_sound(diamond, order)).max_by(|a, b| a.win.total_cmp(&b.win));
    let Order { action, from_base, .. } = best.unwrap_or(swing);
    Command::RollDice { action: Some(action), from_base }
}

/// The charts flatter an order that real managers give only now and then.
fn least_gain(action: Action) -> f64 {
    match action {
        Action::HitAndRun => 0.008,
        Action::Bunt | Action::Squeeze => 0.002,
        Action::Steal => 0.001,
        Action::Swing => WORTH_THE_TROUBLE,
    }
}

/// Rules out trading an out for a base where nobody could make use of the base.
fn is_sound(diamond: Diamond, order: &Order) -> bool {
    let board = diamond.board;
    let pitcher_is_next =
        board.lineup(board.batting()).at(Position::Pitcher) == Some(board.batter_after(1));
    match order.action {
        Action::Swing | Action::Steal => true,
        Action::Bunt | Action::Squeeze if diamond.needs_a_rally() => false,
        Action::Bunt => !pitcher_is_next && board.runner(Base::Third).is_none(),
        Action::HitAndRun => {
            let batter = &diamond.batter().ratings;
            batter.pitching.is_none() && batter.hit_and_run <= Grade::B && !diamond.needs_a_rally()
        }
        Action::Squeeze => true,
    }
}

/// The better of two calls for the side that makes them; `plain` if they are even.
pub fn call(diamond: Diamond, draft: &UnscoredPlay, bold: Call, plain: Call) -> Command {
    let play = Prospect::of(draft);
    let win = |call| forecast::of_call(diamond, &play, call);
    let gain = win(bold) - win(plain);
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

/// Holds a runner who would otherwise steal, and comes in against a bunt or a man on third, each
/// only if that helps against the batting side's best answer.
fn best_field(diamond: Diamond) -> Field {
    let occupied = diamond.board.occupied();
    if occupied.is_empty() {
        return Field::default();
    }
    let mut board = diamond.board.clone();
    let mut answered = |field| {
        board.field = field;
        (field, forecast::best_order(Diamond { board: &board, ..diamond }))
    };
    let safer = |so_far: (Field, Order), other: (Field, Order)| {
        if other.1.win < so_far.1.win { other } else { so_far }
    };
    let mut best = answered(Field::default());
    if let Some(thief) = best.1.from_base {
        best = safer(best, answered(Field { held: [thief].into_iter().collect(), ..best.0 }));
    }
    let depths: &[Infield] = match best.1.action {
        _ if diamond.board.outs == Outs::TWO => &[],
        _ if occupied.contains(Base::Third) => &[Infield::CornersIn, Infield::In],
        Action::Bunt => &[Infield::CornersIn],
        _ => &[],
    };
    for &infield in depths {
        best = safer(best, answered(Field { infield, ..best.0 }));
    }
    best.0
}

/// Only with first base open, so it never forces a runner along.
pub fn walks_batter(diamond: Diamond) -> bool {
    let occupied = diamond.board.occupied();
    let threat = |places| {
        match_up(diamond.rosters.player(diamond.board.batter_after(places)), diamond.pitcher())
    };
    !occupied.is_empty()
        && !occupied.contains(Base::First)
        && (diamond.innings_left() == 0 || threat(0) - threat(1) > WEAKER_MAN_ON_DECK)
        && forecast::cost_of_intentional_walk(diamond) < -WORTH_A_WALK
}
