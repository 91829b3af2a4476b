//! From a roll to a [`Draft`]: who goes where, and who makes the outs. Nothing here changes the board.

pub mod at_bat;
mod draft;
pub mod extra_base;
mod ground_ball;
pub mod odds;
pub mod outcome;
pub mod playbook;
mod prospect;
mod rare;
pub mod small_ball;
pub mod steal;
pub mod wild_pitch;
mod x_check;

pub use draft::{Draft, Finals, Misplay};
pub use prospect::{Prospect, Upshot};

use super::team::AtBatRoll;
use super::terms::{Base, Position};
use super::wire::{Check, CheckKind};
use crate::games::Dice;

/// The game's dice, with a note of the d20s that a play's row will show.
pub struct Roller<'a> {
    dice: &'a mut Dice,
    checks: Vec<Check>,
}

impl<'a> Roller<'a> {
    pub fn new(dice: &'a mut Dice) -> Self {
        Self { dice, checks: Vec::new() }
    }

    pub fn at_bat(&mut self) -> AtBatRoll {
        let dice = &mut *self.dice;
        AtBatRoll { d6_one: dice.d6(), d6_two_total: dice.d6() + dice.d6(), chaos_d20: dice.d20() }
    }

    /// Moves the noted d20s into a play.
    pub fn sign(mut self, mut draft: Draft) -> Draft {
        draft.checks.append(&mut self.checks);
        draft
    }

    fn d20(&mut self, kind: CheckKind, needed: Option<u8>) -> u8 {
        let d20 = self.dice.d20();
        self.checks.push(Check { kind, d20, needed });
        d20
    }

    fn passes(&mut self, kind: CheckKind, needed: u8) -> bool {
        self.d20(kind, Some(needed)) <= needed
    }

    fn fielder(&mut self, spray: Spray) -> Position {
        let mut d100 = self.dice.roll(100);
        for (&position, share) in Position::FIELD.iter().zip(spray.map(u32::from)) {
            if d100 <= share {
                return position;
            }
            d100 -= share;
        }
        unreachable!("a spray adds up to 100")
    }
}

/// Where balls of one kind go, in hundredths, from the pitcher to right field.
type Spray = [u8; 9];

/// Who takes `thrower`'s throw at a base.
fn receiver(base: Base, thrower: Position) -> Position {
    use Position::*;
    match (base, thrower) {
        (Base::First, _) => FirstBase,
        (Base::Second, ThirdBase | Shortstop | LeftField) => SecondBase,
        (Base::Second, _) => Shortstop,
        (Base::Third, _) => ThirdBase,
        (Base::Plate | Base::Home, _) => Catcher,
    }
}

/// The chance that a d20 is at most `needed`.
pub fn chance(needed: u8) -> f64 {
    f64::from(needed) / 20.0
}
