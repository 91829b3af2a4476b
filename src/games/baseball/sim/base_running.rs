//! How often runners take the next base, in the situations whose real rates are known.

use serde::Serialize;

use crate::games::baseball::rules::terms::{Action, Base, Outcome, Outs};
use crate::games::baseball::rules::wire::{Credit, Play, Trajectory};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Rate {
    /// These are on a single to the outfield or a double, with under two out and then with two.
    FirstToThird,
    FirstToThirdTwoOut,
    ScoresFromSecond,
    ScoresFromSecondTwoOut,
    ScoresFromFirst,
    ScoresFromFirstTwoOut,
    ScoresOnAFly,
    /// These three share the ground outs with a man on first only, and under two out.
    DoublePlay,
    Force,
    BatterOut,
    Sacrifice,
    BuntHit,
    StealOfSecond,
    StealOfThird,
}

impl Rate {
    pub const ALL: [Self; 14] = {
        use Rate::*;
        [
            FirstToThird,
            FirstToThirdTwoOut,
            ScoresFromSecond,
            ScoresFromSecondTwoOut,
            ScoresFromFirst,
            ScoresFromFirstTwoOut,
            ScoresOnAFly,
            DoublePlay,
            Force,
            BatterOut,
            Sacrifice,
            BuntHit,
            StealOfSecond,
            StealOfThird,
        ]
    };
}

/// Calls `count` for each rate that this play bears on, with whether the thing happened.
pub fn classify(play: &Play, mut count: impl FnMut(Rate, bool)) {
    use Rate::*;
    let (occupied, is_two_out) = (play.on_base_code, play.outs_before == Outs::TWO);
    if occupied.is_empty() {
        return;
    }
    let mut runner = |from, reached: bool, rates: [Rate; 2]| {
        if occupied.contains(from) {
            count(rates[usize::from(is_two_out)], reached);
        }
    };
    let (home, is_outfield) =
        (Some(Base::Home), play.hit_location.is_some_and(|at| at.is_outfield()));
    let is_bunt = matches!(play.action, Some(Action::Bunt | Action::Squeeze));
    match (play.credit, play.trajectory) {
        (Some(credit), _) if is_bunt => {
            count(Sacrifice, credit == Credit::SacrificeBunt);
            count(BuntHit, credit.is_hit());
        }
        (Some(Credit::Single), _) if is_outfield => {
            runner(
                Base::First,
                play.on_first_final >= Some(Base::Third),
                [FirstToThird, FirstToThirdTwoOut],
            );
            runner(
                Base::Second,
                play.on_second_final == home,
                [ScoresFromSecond, ScoresFromSecondTwoOut],
            );
        }
        (Some(Credit::Double), _) => {
            runner(
                Base::First,
                play.on_first_final == home,
                [ScoresFromFirst, ScoresFromFirstTwoOut],
            );
        }
        (Some(Credit::Out | Credit::SacrificeFly), Some(Trajectory::Fly)) if !is_two_out => {
            runner(Base::Third, play.on_third_final == home, [ScoresOnAFly; 2]);
        }
        (Some(credit), Some(Trajectory::Ground))
            if occupied.0 == 1 && !is_two_out && !credit.is_hit() && play.outs_recorded > 0 =>
        {
            count(DoublePlay, play.outs_recorded == 2);
            count(Force, credit == Credit::FieldersChoice);
            count(BatterOut, credit == Credit::Out);
        }
        _ if matches!(play.outcome, Outcome::StolenBase | Outcome::CaughtStealing) => {
            let from =
                play.stolen_from.iter().next().or(play.putouts.first().map(|out| out.from_base));
            let rate = if from == Some(Base::First) { StealOfSecond } else { StealOfThird };
            count(rate, play.outcome == Outcome::StolenBase);
        }
        _ => {}
    }
}
