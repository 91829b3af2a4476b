//! The batting side's chance of winning after each choice that a manager has.
//!
//! The man at bat is played out on his own card and the pitcher's, against these fielders. What
//! comes after him is left to the table.

use super::Spot;
use crate::games::baseball::diamond::Diamond;
use crate::games::baseball::plays::odds::{Prospects, prospects};
use crate::games::baseball::plays::outcome::plain;
use crate::games::baseball::plays::steal::Steal;
use crate::games::baseball::plays::{Draft, chance, small_ball};
use crate::games::baseball::scoring;
use crate::games::baseball::terms::{Action, Base, Outcome, Outs, Position};
use crate::games::baseball::wire::Call;

/// An order that the batting side can give, with its chance of winning then.
#[derive(Clone, Copy, Debug)]
pub struct Order {
    pub action: Action,
    pub from_base: Option<Base>,
    pub win: f64,
}

/// The swing, and then the other orders that could be better. With two out, only a steal can be.
pub fn orders(diamond: Diamond) -> Vec<Order> {
    orders_beside(diamond, of_swing(diamond))
}

fn orders_beside(diamond: Diamond, swing: f64) -> Vec<Order> {
    let mut orders = vec![Order { action: Action::Swing, from_base: None, win: swing }];
    for action in [Action::Bunt, Action::Squeeze, Action::HitAndRun] {
        if diamond.board.outs < Outs::TWO && small_ball::check(diamond, action).is_ok() {
            let win = of_plays(diamond, &prospects(diamond, action));
            orders.push(Order { action, from_base: None, win });
        }
    }
    let steals = Steal::on_offer(diamond).filter(|&steal| is_promising(diamond, steal));
    orders.extend(steals.map(|steal| Order {
        action: Action::Steal,
        from_base: Some(steal.from),
        win: of_steal(diamond, steal, swing),
    }));
    orders
}

/// The batting side's best answer to the field as it is set.
pub fn best_order(diamond: Diamond) -> Order {
    best_order_beside(diamond, of_swing(diamond))
}

/// The same, for one who knows the swing's chance already.
pub fn best_order_beside(diamond: Diamond, swing: f64) -> Order {
    let best = orders_beside(diamond, swing).into_iter().max_by(|a, b| a.win.total_cmp(&b.win));
    best.expect("a swing is always on offer")
}

/// A man whose card the server does not hold is taken to be average.
pub fn of_swing(diamond: Diamond) -> f64 {
    match diamond.knows_cards() {
        true => of_plays(diamond, &prospects(diamond, Action::Swing)),
        false => from_the_table(diamond),
    }
}

pub fn of_plays(diamond: Diamond, plays: &Prospects) -> f64 {
    let spot = Spot::of(diamond);
    plays.iter().map(|(chance, play)| chance * of_settled(spot, play)).sum()
}

fn of_play(diamond: Diamond, play: &Draft) -> f64 {
    of_settled(Spot::of(diamond), &play.clone().settled())
}

/// If the play allows an extra base, both managers choose well.
fn of_settled(spot: Spot, play: &Draft) -> f64 {
    let held = spot.after(play).win_chance(spot.half.batting());
    if play.attempt.is_some() { held.max(of_call(spot, play, Call::Go)) } else { held }
}

pub fn of_call(spot: Spot, play: &Draft, call: Call) -> f64 {
    let after = |finish: &dyn Fn(&mut Draft)| {
        let mut play = play.clone();
        finish(&mut play);
        spot.after(&play.settled()).win_chance(spot.half.batting())
    };
    match (call, play.attempt) {
        (Call::Go, Some(attempt)) if attempt.can_be_cut_off(play) => {
            of_call(spot, play, Call::Throw).min(of_call(spot, play, Call::CutOff))
        }
        (Call::Go | Call::Throw, Some(attempt)) => {
            let [safe, out] =
                [true, false].map(|is_safe| after(&|play| attempt.thrown(play, is_safe)));
            out + chance(attempt.needed) * (safe - out)
        }
        (Call::CutOff, Some(attempt)) => after(&|play| attempt.cut_off(play)),
        _ => after(&|_| ()),
    }
}

/// `swing` is the chance if he gets no jump. However it ends, the same batter then has his turn.
pub fn of_steal(diamond: Diamond, steal: Steal, swing: f64) -> f64 {
    weigh_steal(diamond, steal, swing, |play| {
        of_play(diamond, play) + next_batters_edge(diamond, play)
    })
}

/// Whether it would pay with an average batter up and a slightly better runner. This is far quicker
/// to work out than the steal's real worth.
fn is_promising(diamond: Diamond, mut steal: Steal) -> bool {
    let stays = from_the_table(diamond);
    steal.safe += 1;
    weigh_steal(diamond, steal, stays, |play| of_play(diamond, play)) > stays
}

fn weigh_steal(diamond: Diamond, steal: Steal, stays: f64, after: impl Fn(&Draft) -> f64) -> f64 {
    let [safe, out] = [true, false].map(|is_safe| {
        let mut play = Draft::new(diamond, Outcome::StolenBase);
        steal.run(diamond, &mut play, is_safe);
        after(&play)
    });
    let goes = out + chance(steal.safe) * (safe - out);
    stays + chance(steal.jump) * (goes - stays) + steal.pickoff_chance() * (out - stays)
}

pub fn of_intentional_walk(diamond: Diamond) -> f64 {
    of_play(diamond, &plain(diamond, Outcome::IntentionalWalk, None))
}

/// What an intentional walk gives the batting side over a swing, with the man on deck played out
/// too. It is negative when the walk is the better move.
pub fn cost_of_intentional_walk(diamond: Diamond) -> f64 {
    let mut edges: Vec<(Spot, f64)> = Vec::new();
    let mut two_batters_on = |play: &Draft| {
        let spot = Spot::of(diamond).after(&play.clone().settled());
        let known = edges.iter().find(|(other, _)| *other == spot).map(|&(_, edge)| edge);
        let edge = known.unwrap_or_else(|| next_batters_edge(diamond, play));
        edges.extend(known.is_none().then_some((spot, edge)));
        of_play(diamond, play) + edge
    };
    let plays = prospects(diamond, Action::Swing);
    let pitched_to: f64 = plays.iter().map(|(chance, play)| chance * two_batters_on(play)).sum();
    two_batters_on(&plain(diamond, Outcome::IntentionalWalk, None)) - pitched_to
}

/// How much hangs on this batter: 1 is about the average, and 2 is a tight spot.
pub fn leverage(diamond: Diamond) -> f64 {
    /// The gap between a double and a strikeout in an average spot.
    const USUAL_STAKES: f64 = 0.09;
    let after = |outcome, at| of_play(diamond, &plain(diamond, outcome, at));
    let double = after(Outcome::Double2, Some(Position::CenterField));
    (double - after(Outcome::Strikeout, None)) / USUAL_STAKES
}

fn from_the_table(diamond: Diamond) -> f64 {
    Spot::of(diamond).win_chance(diamond.board.batting())
}

/// What the side's next turn at bat after this play is worth, over an average man's.
fn next_batters_edge(diamond: Diamond, play: &Draft) -> f64 {
    let mut board = diamond.board.clone();
    scoring::score(&mut board, play.clone().settled(), 0);
    if board.outs.retire_the_side() {
        if diamond.innings_left() == 0 {
            return 0.0;
        }
        board.change_sides();
        board.change_sides();
    }
    board.field = Diamond { board: &board, ..diamond }.usual_field();
    let next = Diamond { board: &board, ..diamond };
    if next.winner().is_some() { 0.0 } else { of_swing(next) - from_the_table(next) }
}
