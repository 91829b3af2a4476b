//! Where each kind of play leaves the men. That depends on the situation and not on who they are,
//! so the rules work it out once for the process, and the odds read it from here.

use std::array::from_fn;
use std::sync::OnceLock;

use super::outcome::plain;
use super::{Prospect, small_ball, x_check};
use crate::games::baseball::rules::charts::BuntResult;
use crate::games::baseball::rules::diamond::Diamond;
use crate::games::baseball::rules::terms::{Outcome, Position};

pub const GROUND_BALLS: [Outcome; 3] =
    [Outcome::GroundballA, Outcome::GroundballB, Outcome::GroundballC];

/// Those on which a runner's chance at third depends on the outfielder.
pub const THROWS_TO_THIRD: [Outcome; 3] =
    [Outcome::SingleUncapped, Outcome::FlyoutB, Outcome::FlyoutBq];

/// What an error can spoil. The first stands for every out, since all move up alike on a muffed one.
pub const SPOILED: [Outcome; 6] = {
    use Outcome::*;
    [Popout, Single1, Single2, Double2, Double3, Triple]
};

/// One thing for each kind of swing that moves the men differently.
#[derive(Debug, Default, PartialEq)]
pub struct Swings<T> {
    /// By each outcome that needs no more dice.
    pub plain: [T; Outcome::BallparkHomerun as usize],
    /// By [`GROUND_BALLS`], and then the infielder.
    pub ground_balls: [[T; 6]; 3],
    /// By [`THROWS_TO_THIRD`], and then from left field to right.
    pub throws_to_third: [[T; 3]; 3],
    /// By [`SPOILED`], and then from one base to three.
    pub errors: [[T; 3]; 6],
}

#[derive(Debug, PartialEq)]
pub struct Playbook {
    pub swings: Swings<Prospect>,
    /// A plain bunt and then a squeeze, by the chart's result.
    pub bunts: [[Prospect; BuntResult::ALL.len()]; 2],
}

/// No play scores this many, so needing them to win is like having no chance to.
const OUT_OF_REACH: u8 = 5;

impl Playbook {
    pub fn of(diamond: Diamond) -> &'static Self {
        type ByRunsToWin = [OnceLock<Box<Playbook>>; OUT_OF_REACH as usize + 1];
        static BOOKS: [[[ByRunsToWin; 3]; 8]; 3] =
            [const { [const { [const { [const { OnceLock::new() }; _] }; _] }; _] }; _];

        let board = diamond.board;
        let by_infield = &BOOKS[usize::from(board.outs.0)][usize::from(board.occupied().0)];
        let runs_to_win = diamond.runs_to_win().unwrap_or(OUT_OF_REACH).min(OUT_OF_REACH);
        let book = &by_infield[board.field.infield as usize][usize::from(runs_to_win)];
        book.get_or_init(|| Box::new(Self::work_out(diamond)))
    }

    pub fn work_out(diamond: Diamond) -> Self {
        let anyone = |outcome: Outcome| outcome.locations().iter().rev().nth(1).copied();
        let clean = |outcome, at| Prospect::of(&plain(diamond, outcome, at));
        let error = |outcome, bases| {
            let by = anyone(outcome).expect("a fielder can muff only a ball that is hit");
            Prospect::of(&x_check::with_error(diamond, outcome, by, bases))
        };
        let bunt = |is_squeeze, result| {
            Prospect::of(&small_ball::bunt(diamond, is_squeeze, result, Position::Pitcher))
        };
        let swings = Swings {
            plain: from_fn(|place| clean(Outcome::ALL[place], anyone(Outcome::ALL[place]))),
            ground_balls: GROUND_BALLS
                .map(|outcome| from_fn(|at| clean(outcome, Some(Position::INFIELD[at])))),
            throws_to_third: THROWS_TO_THIRD
                .map(|outcome| from_fn(|at| clean(outcome, Some(Position::OUTFIELD[at])))),
            errors: SPOILED.map(|outcome| [1, 2, 3].map(|bases| error(outcome, bases))),
        };
        let bunts =
            [false, true].map(|is_squeeze| from_fn(|at| bunt(is_squeeze, BuntResult::ALL[at])));
        Self { swings, bunts }
    }
}
