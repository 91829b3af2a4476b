//! What an outcome does to the batter and the runners, once the dice have settled it.

use super::{UnscoredPlay, extra_base, ground_ball};
use crate::games::baseball::rules::diamond::Diamond;
use crate::games::baseball::rules::terms::{Base, Outcome, Position};
use crate::games::baseball::rules::wire::{Credit, Trajectory};

/// An outcome that needs no more dice. Only a ball that was not hit has no location.
pub fn plain(diamond: Diamond, outcome: Outcome, location: Option<Position>) -> UnscoredPlay {
    use Outcome::*;
    let Some(at) = location else { return not_in_play(diamond, outcome) };
    let hit = |bases, runners_take| {
        let how = match outcome {
            Homerun => Trajectory::Fly,
            _ if at.is_outfield() => Trajectory::Line,
            _ => Trajectory::Ground,
        };
        let mut draft = UnscoredPlay::batted(diamond, outcome, how, at);
        draft.hit(bases, runners_take);
        draft
    };
    let caught = |how| {
        let mut draft = UnscoredPlay::batted(diamond, outcome, how, at);
        draft.batter_is_caught(at, Credit::Out);
        draft
    };
    let mut draft = match outcome {
        Single1 | SingleUncapped => hit(1, 1),
        Single2 => hit(1, 2),
        Double2 | DoubleUncapped => hit(2, 2),
        Double3 => hit(2, 3),
        Triple => hit(3, 3),
        Homerun => hit(4, 4),
        Popout => caught(Trajectory::Pop),
        Lineout | LineoutMax => caught(Trajectory::Line),
        FlyoutA | FlyoutB | FlyoutBq | FlyoutC => caught(Trajectory::Fly),
        _ => ground_ball::field(diamond, outcome, at),
    };
    match outcome {
        FlyoutA => draft.advance_runners(1),
        FlyoutB => {
            draft.advance(Base::Third, 1);
            draft.attempt = extra_base::open(diamond, &draft, at);
        }
        LineoutMax => {
            let runners = diamond.board.occupied().iter();
            runners.fold(at, |thrower, base| draft.throw_out(thrower, base, base));
        }
        SingleUncapped | DoubleUncapped | FlyoutBq => {
            draft.attempt = extra_base::open(diamond, &draft, at)
        }
        _ => {}
    }
    draft
}

fn not_in_play(diamond: Diamond, outcome: Outcome) -> UnscoredPlay {
    let mut draft = UnscoredPlay::new(diamond, outcome);
    let credit = match outcome {
        Outcome::Walk => Credit::Walk,
        Outcome::IntentionalWalk => Credit::IntentionalWalk,
        Outcome::HitByPitch => Credit::HitByPitch,
        _ => {
            draft.batter_is_caught(Position::Catcher, Credit::Strikeout);
            return draft;
        }
    };
    draft.advance_forced_runners();
    draft.batter_reaches(Base::First, credit);
    draft
}
