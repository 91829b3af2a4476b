//! The batting side's chance of winning after each choice that a manager has.
//!
//! The man at bat is played out on his own card and the pitcher's, against these fielders. What
//! comes after him is left to the table.

use super::Spot;
use crate::games::baseball::rules::diamond::Diamond;
use crate::games::baseball::rules::plays::odds::{Shares, prospects};
use crate::games::baseball::rules::plays::outcome::plain;
use crate::games::baseball::rules::plays::steal::Steal;
use crate::games::baseball::rules::plays::{
    Prospect, UnscoredPlay, Upshot, chance, extra_base, small_ball,
};
use crate::games::baseball::rules::terms::{Action, Base, Outcome, Outs, Position};
use crate::games::baseball::rules::wire::{Call, Odds};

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
            let win = of_action(diamond, action);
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
        true => of_action(diamond, Action::Swing),
        false => from_the_table(diamond),
    }
}

fn of_action(diamond: Diamond, action: Action) -> f64 {
    let (spot, mut win) = (Spot::of(diamond), 0.0);
    prospects(diamond, action, |chance, play| win += chance * of_prospect(diamond, spot, play));
    win
}

/// An action's chance of winning, and its other odds. A swing has those only when the server holds
/// both cards.
pub fn with_odds(diamond: Diamond, action: Action) -> (f64, Odds) {
    if action == Action::Swing && !diamond.knows_cards() {
        return (from_the_table(diamond), Odds::default());
    }
    let (spot, mut win, mut shares) = (Spot::of(diamond), 0.0, Shares::new(diamond));
    prospects(diamond, action, |chance, play| {
        win += chance * of_prospect(diamond, spot, play);
        shares.add(chance, play.upshot);
    });
    (win, shares.odds())
}

/// If the play allows an extra base, both managers choose well.
fn of_prospect(diamond: Diamond, spot: Spot, play: &Prospect) -> f64 {
    let held = of_upshot(spot, play.upshot);
    if play.extra_base.is_some() { held.max(of_call(diamond, play, Call::Go)) } else { held }
}

fn of_upshot(spot: Spot, play: Upshot) -> f64 {
    spot.after(play).win_chance(spot.half.batting())
}

fn of_outcome(diamond: Diamond, outcome: Outcome, at: Option<Position>) -> f64 {
    of_upshot(Spot::of(diamond), Upshot::of(plain(diamond, outcome, at)))
}

pub fn of_call(diamond: Diamond, play: &Prospect, call: Call) -> f64 {
    let spot = Spot::of(diamond);
    let after = |upshot| of_upshot(spot, upshot);
    let Some(ends) = &play.extra_base else { return after(play.upshot) };
    let thrown = || {
        let (safe, out) = (after(ends.safe), after(ends.out));
        out + chance(extra_base::needed(diamond, ends.from, ends.to, ends.thrower)) * (safe - out)
    };
    match (call, ends.cut_off) {
        (Call::Go, Some(cut_off)) => thrown().min(after(cut_off)),
        (Call::Go | Call::Throw, _) => thrown(),
        (Call::CutOff, Some(cut_off)) => after(cut_off),
        _ => after(play.upshot),
    }
}

/// `swing` is the chance if he gets no jump. However it ends, the same batter then has his turn.
pub fn of_steal(diamond: Diamond, steal: Steal, swing: f64) -> f64 {
    weigh_steal(diamond, steal, swing, |play| {
        of_upshot(Spot::of(diamond), play) + next_batters_edge(diamond, play)
    })
}

/// Whether it would pay with an average batter up and a slightly better runner. This is far quicker
/// to work out than the steal's real worth.
fn is_promising(diamond: Diamond, mut steal: Steal) -> bool {
    let stays = from_the_table(diamond);
    steal.safe += 1;
    weigh_steal(diamond, steal, stays, |play| of_upshot(Spot::of(diamond), play)) > stays
}

fn weigh_steal(diamond: Diamond, steal: Steal, stays: f64, after: impl Fn(Upshot) -> f64) -> f64 {
    let [safe, out] = [true, false].map(|is_safe| {
        let mut play = UnscoredPlay::new(diamond, Outcome::StolenBase);
        steal.run(diamond, &mut play, is_safe);
        after(Upshot::of(play))
    });
    let goes = out + chance(steal.safe) * (safe - out);
    stays + chance(steal.jump) * (goes - stays) + steal.pickoff_chance() * (out - stays)
}

pub fn of_intentional_walk(diamond: Diamond) -> f64 {
    of_outcome(diamond, Outcome::IntentionalWalk, None)
}

/// What an intentional walk gives the batting side over a swing, with the man on deck played out
/// too. It is negative when the walk is the better move.
pub fn cost_of_intentional_walk(diamond: Diamond) -> f64 {
    let mut edges: Vec<(Spot, f64)> = Vec::new();
    let now = Spot::of(diamond);
    let mut two_batters_on = |play: &Prospect| {
        let spot = now.after(play.upshot);
        let known = edges.iter().find(|(other, _)| *other == spot).map(|&(_, edge)| edge);
        let edge = known.unwrap_or_else(|| next_batters_edge(diamond, play.upshot));
        edges.extend(known.is_none().then_some((spot, edge)));
        of_prospect(diamond, now, play) + edge
    };
    let mut pitched_to = 0.0;
    prospects(diamond, Action::Swing, |chance, play| pitched_to += chance * two_batters_on(play));
    two_batters_on(&Prospect::of(&plain(diamond, Outcome::IntentionalWalk, None))) - pitched_to
}

/// How much hangs on this batter: 1 is about the average, and 2 is a tight spot.
pub fn leverage(diamond: Diamond) -> f64 {
    /// The gap between a double and a strikeout in an average spot.
    const USUAL_STAKES: f64 = 0.09;
    let double = of_outcome(diamond, Outcome::Double2, Some(Position::CenterField));
    (double - of_outcome(diamond, Outcome::Strikeout, None)) / USUAL_STAKES
}

fn from_the_table(diamond: Diamond) -> f64 {
    Spot::of(diamond).win_chance(diamond.board.batting())
}

/// What the side's next turn at bat after this play is worth, over an average man's.
fn next_batters_edge(diamond: Diamond, play: Upshot) -> f64 {
    let mut board = play.applied_to(diamond.board);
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
