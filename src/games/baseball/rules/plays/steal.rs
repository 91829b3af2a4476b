//! Stealing: the jump, the pickoff move, and the catcher's throw.

use super::wild_pitch::everyone_moves_up;
use super::{Roller, UnscoredPlay, chance};
use crate::games::baseball::rules::diamond::Diamond;
use crate::games::baseball::rules::terms::{Base, Outcome, Position};
use crate::games::baseball::rules::wire::CheckKind;

/// What being held takes off a runner's number.
const HELD: i32 = 2;
/// The face of the jump's d20 that draws a pickoff move.
const PICKOFF_MOVE: u8 = 20;

/// A steal that can be tried, with the d20 numbers that settle it.
#[derive(Clone, Copy, Debug)]
pub struct Steal {
    pub from: Base,
    pub jump: u8,
    pub safe: u8,
    /// On a pickoff move he is out on this or under; the pitcher's balk faces follow.
    picked_off: u8,
}

impl Steal {
    /// Fails with the reason why this man cannot go.
    pub fn from(diamond: Diamond, from: Base) -> Result<Self, &'static str> {
        let board = diamond.board;
        let stealing =
            diamond.runner(from).ok_or("There is no runner on that base.")?.ratings.stealing;
        if board.runner(from.next()).is_some() {
            return Err("The next base is occupied.");
        }
        let is_held = board.field.held.contains(from);
        let distance = match from {
            Base::First => 0,
            Base::Second => 1,
            _ => 12,
        };
        let battery = diamond.fielding(Position::Catcher).arm.get() + diamond.pitching().hold.get();
        let safe = stealing.safe.get() + battery - distance - if is_held { HELD } else { 0 };
        Ok(Self {
            from,
            jump: (stealing.jump.get() as u8).min(PICKOFF_MOVE - 1),
            safe: safe.clamp(1, 19) as u8,
            picked_off: if is_held { 6 } else { 3 },
        })
    }

    /// Those that the batting side can order now, lead runner first.
    pub fn on_offer(diamond: Diamond<'_>) -> impl Iterator<Item = Self> {
        let bases = diamond.board.occupied().iter().filter(move |_| !diamond.board.no_jump);
        bases.filter_map(move |from| Self::from(diamond, from).ok())
    }

    pub fn pickoff_chance(self) -> f64 {
        chance(1) * chance(self.picked_off)
    }

    /// None if he gets no jump and stays where he is.
    pub fn roll(self, diamond: Diamond, roller: &mut Roller) -> Option<UnscoredPlay> {
        match roller.d20(CheckKind::Jump, Some(self.jump)) {
            PICKOFF_MOVE => self.pickoff_move(diamond, roller),
            d20 if d20 <= self.jump => {
                let is_safe = roller.passes(CheckKind::Steal, self.safe);
                let outcome = if is_safe { Outcome::StolenBase } else { Outcome::CaughtStealing };
                let mut draft = UnscoredPlay::new(diamond, outcome);
                self.run(diamond, &mut draft, is_safe);
                Some(draft)
            }
            _ => None,
        }
    }

    pub fn run(self, diamond: Diamond, draft: &mut UnscoredPlay, is_safe: bool) {
        let to = self.from.next();
        if is_safe {
            draft.advance(self.from, 1);
            draft.stolen_from = [self.from].into_iter().collect();
        } else {
            let thrower = if to == Base::Home { Position::Pitcher } else { Position::Catcher };
            draft.put_out(self.from, to, false, &[thrower, diamond.coverer(to)]);
        }
    }

    fn pickoff_move(self, diamond: Diamond, roller: &mut Roller) -> Option<UnscoredPlay> {
        let d20 = roller.d20(CheckKind::Pickoff, Some(self.picked_off));
        if d20 <= self.picked_off {
            let mut draft = UnscoredPlay::new(diamond, Outcome::Pickoff);
            let fielders = &[Position::Pitcher, diamond.coverer(self.from)];
            draft.put_out(self.from, self.from, false, fielders);
            return Some(draft);
        }
        let is_balk = d20 <= self.picked_off + diamond.pitching().balk.get() as u8;
        is_balk.then(|| everyone_moves_up(diamond, Outcome::Balk))
    }
}
