//! The dice as a play uses them.

use serde::{Deserialize, Serialize};

use super::{Spray, UnscoredPlay};
use crate::games::baseball::rules::team::AtBatRoll;
use crate::games::baseball::rules::terms::Position;
use crate::games::baseball::rules::wire::{Check, CheckKind};
use crate::rules::Dice;

/// What a roll settles, once the card has been read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Purpose {
    Check(CheckKind),
    Fielder,
    Range,
    Error,
    RarePlay,
}

/// The rolls that followed one at-bat's dice. An outcome can be undone or rejected and another
/// submitted, any number of times, and each purpose is still rolled for only once.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct HeldDice(Vec<(Purpose, u8)>);

/// The game's dice, with a note of the d20s that a play's row will show.
pub struct Roller<'a> {
    pub(super) dice: &'a mut Dice,
    pub(super) checks: Vec<Check>,
    held: Option<&'a mut HeldDice>,
}

impl<'a> Roller<'a> {
    pub fn new(dice: &'a mut Dice) -> Self {
        Self { dice, checks: Vec::new(), held: None }
    }

    /// Uses the rolls that are held, and holds any new ones.
    pub fn holding(dice: &'a mut Dice, held: &'a mut HeldDice) -> Self {
        Self { held: Some(held), ..Self::new(dice) }
    }

    pub fn at_bat(&mut self) -> AtBatRoll {
        let dice = &mut *self.dice;
        AtBatRoll { d6_one: dice.d6(), d6_two_total: dice.d6() + dice.d6(), chaos_d20: dice.d20() }
    }

    /// Moves the noted d20s into a play.
    pub fn sign(mut self, mut draft: UnscoredPlay) -> UnscoredPlay {
        draft.checks.append(&mut self.checks);
        draft
    }

    pub(super) fn roll(&mut self, purpose: Purpose, roll: impl FnOnce(&mut Dice) -> u8) -> u8 {
        let Some(HeldDice(held)) = &mut self.held else { return roll(self.dice) };
        if let Some(&(_, total)) = held.iter().find(|(earlier, _)| *earlier == purpose) {
            return total;
        }
        let total = roll(self.dice);
        held.push((purpose, total));
        total
    }

    pub(super) fn d20(&mut self, kind: CheckKind, needed: Option<u8>) -> u8 {
        let d20 = self.roll(Purpose::Check(kind), Dice::d20);
        self.checks.push(Check { kind, d20, needed });
        d20
    }

    pub(super) fn passes(&mut self, kind: CheckKind, needed: u8) -> bool {
        self.d20(kind, Some(needed)) <= needed
    }

    pub fn fielder(&mut self, spray: Spray) -> Position {
        let mut d100 = self.roll(Purpose::Fielder, |dice| dice.roll(100) as u8);
        for (&position, share) in Position::FIELD.iter().zip(spray) {
            if d100 <= share {
                return position;
            }
            d100 -= share;
        }
        unreachable!("a spray adds up to 100")
    }
}
