//! The lead runner's try for one more base, and the throw.

use serde::{Deserialize, Serialize};

use super::{Finals, Roller, UnscoredPlay};
use crate::games::baseball::rules::diamond::Diamond;
use crate::games::baseball::rules::terms::{Base, Outcome, Outs, Position};
use crate::games::baseball::rules::wire::{CheckKind, Trajectory};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Attempt {
    /// Where he began the play.
    pub from: Base,
    pub to: Base,
    /// He beats a throw on a d20 of at most this.
    pub needed: u8,
    pub thrower: Position,
}

/// The try that this play allows, if any.
pub(super) fn open(diamond: Diamond, draft: &UnscoredPlay, thrower: Position) -> Option<Attempt> {
    if draft.outs_after().retire_the_side() || draft.wins_the_game() {
        return None;
    }
    let on_base = |from| Some((from, draft.finals[from].filter(|&at| at != Base::Home)?));
    let (from, at) = Base::LEAD_FIRST.into_iter().find_map(on_base)?;
    let may_tag = match from {
        Base::Third => draft.outcome == Outcome::FlyoutBq,
        Base::Second => thrower == Position::RightField,
        _ => false,
    };
    if draft.trajectory == Some(Trajectory::Fly) && !may_tag {
        return None;
    }
    let to = at.next();
    Some(Attempt { from, to, needed: needed(diamond, from, to, thrower), thrower })
}

/// The d20 number of the man who began on `from`, against this arm.
pub fn needed(diamond: Diamond, from: Base, to: Base, thrower: Position) -> u8 {
    let running = diamond.runner(from).map(|man| man.ratings.running).unwrap_or_default();
    let head_start = if diamond.board.outs == Outs::TWO { 2 } else { 0 };
    let distance = match (to, thrower) {
        (Base::Third, Position::LeftField) => -2,
        (Base::Third, Position::RightField) => 2,
        _ => 0,
    };
    (running.get() + diamond.fielding(thrower).arm.get() + head_start + distance).clamp(1, 19) as u8
}

impl Attempt {
    /// Where those behind him began: they move up on a throw.
    fn trailers(self, draft: &UnscoredPlay) -> impl Iterator<Item = Base> + use<> {
        let finals = draft.finals;
        Finals::STARTS.into_iter().filter(move |&from| from < self.from && finals[from].is_some())
    }

    /// With nobody to hold, the defense has no choice to make.
    pub fn can_be_cut_off(self, draft: &UnscoredPlay) -> bool {
        self.trailers(draft).next().is_some()
    }

    pub fn cut_off(self, draft: &mut UnscoredPlay) {
        draft.advance(self.from, 1);
    }

    pub fn throw(self, draft: &mut UnscoredPlay, roller: &mut Roller) {
        self.thrown(draft, roller.passes(CheckKind::ExtraBase, self.needed));
    }

    pub fn thrown(self, draft: &mut UnscoredPlay, is_safe: bool) {
        if is_safe {
            draft.advance(self.from, 1);
        } else {
            draft.throw_out(self.thrower, self.from, self.to);
        }
        if !draft.outs_after().retire_the_side() && !draft.wins_the_game() {
            for trailer in self.trailers(draft) {
                draft.advance(trailer, 1);
            }
        }
    }
}
