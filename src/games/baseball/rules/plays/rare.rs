//! Rare plays: three for each kind of X-check result.

use super::outcome::plain;
use super::roller::Purpose;
use super::{Misplay, Roller, UnscoredPlay};
use crate::games::baseball::rules::diamond::Diamond;
use crate::games::baseball::rules::terms::{Base, Outcome, Position};
use crate::games::baseball::rules::wire::{Credit, RarePlay, Trajectory};

pub fn roll(diamond: Diamond, outcome: Outcome, at: Position, roller: &mut Roller) -> UnscoredPlay {
    use self::RarePlay::*;
    use Outcome::*;
    let candidates = match outcome {
        GroundballA | GroundballB | GroundballC => [BadHop, Deflection, CatchersInterference],
        FlyoutA | FlyoutB | FlyoutC => [LostInTheSky, CatchAtTheWall, DivingCatch],
        Popout => [PopFallsIn, JuggledPop, CatchersInterference],
        Single1 | Single2 => [OutStretchingSingle, HustleDouble, OffTheUmpire],
        _ => [GroundRuleDouble, OutStretchingDouble, InsideThePark],
    };
    let drawn = roller.roll(Purpose::RarePlay, |dice| dice.index(candidates.len()) as u8);
    let rare_play = candidates[usize::from(drawn)];
    let mut draft = play(diamond, rare_play, at);
    (draft.outcome, draft.rare_play) = (Outcome::RarePlay, Some(rare_play));
    draft
}

fn play(diamond: Diamond, rare_play: RarePlay, at: Position) -> UnscoredPlay {
    use RarePlay::*;
    let like = |outcome| plain(diamond, outcome, Some(at));
    let hit = |how, bases, runners_take| {
        let mut draft = UnscoredPlay::batted(diamond, Outcome::RarePlay, how, at);
        draft.hit(bases, runners_take);
        draft
    };
    match rare_play {
        BadHop => hit(Trajectory::Ground, 1, 2),
        LostInTheSky => hit(Trajectory::Fly, 2, 2),
        PopFallsIn => hit(Trajectory::Pop, 1, 1),
        InsideThePark => hit(Trajectory::Line, 4, 4),
        // Rule 5.06(c)(6): the ball is dead, and only those who are forced move up.
        OffTheUmpire => {
            let mut draft =
                UnscoredPlay::batted(diamond, Outcome::RarePlay, Trajectory::Ground, at);
            draft.advance_forced_runners();
            draft.batter_reaches(Base::First, Credit::Single);
            draft
        }
        HustleDouble | GroundRuleDouble => like(Outcome::Double2),
        CatchAtTheWall => like(Outcome::FlyoutA),
        OutStretchingSingle => out_stretching(like(Outcome::Single2), at, Base::Second),
        OutStretchingDouble => out_stretching(like(Outcome::Double3), at, Base::Third),
        DivingCatch => {
            let mut draft = like(Outcome::FlyoutC);
            if let Some(trailer) = diamond.board.occupied().iter().last() {
                draft.throw_out(at, trailer, trailer);
            }
            draft
        }
        Deflection => {
            let mut draft =
                UnscoredPlay::batted(diamond, Outcome::RarePlay, Trajectory::Ground, at);
            draft.advance_runners(1);
            draft.credit = Some(Credit::Out);
            let fielders = &[at, neighbor(at), Position::FirstBase];
            draft.put_out(Base::Plate, Base::First, true, fielders);
            draft
        }
        JuggledPop => {
            let mut draft = like(Outcome::Popout);
            draft.putouts[0].fielders.push(neighbor(at));
            draft
        }
        CatchersInterference => {
            let mut draft = UnscoredPlay::new(diamond, Outcome::RarePlay);
            let error_by = Some(Position::Catcher);
            draft.misplay = Some(Misplay { error_by, cost_an_out: false, otherwise: draft.finals });
            draft.advance_forced_runners();
            draft.batter_reaches(Base::First, Credit::Interference);
            draft
        }
    }
}

fn out_stretching(mut draft: UnscoredPlay, thrower: Position, at: Base) -> UnscoredPlay {
    // Nobody runs on once the game is won.
    if !draft.wins_the_game() {
        draft.throw_out(thrower, Base::Plate, at);
    }
    draft
}

/// The infielder that a ball bounces to.
fn neighbor(position: Position) -> Position {
    match position {
        Position::Catcher => Position::Pitcher,
        Position::FirstBase | Position::Shortstop => Position::SecondBase,
        _ => Position::Shortstop,
    }
}
