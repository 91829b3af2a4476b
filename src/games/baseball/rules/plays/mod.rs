//! From a roll to an [`UnscoredPlay`]: who goes where, and who makes the outs. Nothing here changes the board.

pub mod at_bat;
mod draft;
pub mod extra_base;
mod ground_ball;
pub mod odds;
pub mod outcome;
pub mod playbook;
mod prospect;
mod rare;
pub mod reported;
mod roller;
pub mod small_ball;
pub mod steal;
pub mod wild_pitch;
mod x_check;

pub use draft::{Finals, Misplay, UnscoredPlay};
pub use prospect::{Prospect, Upshot};
pub use roller::{HeldDice, Roller};

use super::terms::{Base, Position};

/// Where balls of one kind go, in hundredths, from the pitcher to right field.
pub type Spray = [u8; 9];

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
