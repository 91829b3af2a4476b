//! Reading the cards, and what each result on them does.

use super::outcome::plain;
use super::{Roller, Spray, UnscoredPlay, x_check};
use crate::games::baseball::rules::diamond::Diamond;
use crate::games::baseball::rules::team::{AtBatRoll, Reading};
use crate::games::baseball::rules::terms::Outcome;
use crate::games::baseball::rules::wire::CheckKind;

/// A hard ground ball gets past a drawn-in infielder on a d20 of at most this.
const THROUGH_A_DRAWN_IN_INFIELD: u8 = 6;
/// An out on a pitcher's card is a single on a d20 of at most this as he tires. It rises by one for
/// every third batter after that, up to the second number.
const TIRED: (i32, i32) = (4, 10);

/// Where a ballpark single goes.
const INFIELD_HITS: Spray = [10, 0, 10, 22, 26, 32, 0, 0, 0];

pub(super) const SINGLE: Reading = Reading { outcome: Outcome::Single2, location: None };

/// What the cards say, for this batter against this pitcher as he now is.
pub fn read_cards(diamond: Diamond, roll: AtBatRoll, roller: &mut Roller) -> Reading {
    let is_pitchers = roll.is_on_pitchers_card();
    let printed = for_batter(diamond, diamond.grid(is_pitchers).read(roll), is_pitchers);
    let reading = located(printed, roller);
    match single_risk(diamond, reading, fatigue(diamond, is_pitchers)) {
        Some((kind, needed)) if roller.passes(kind, needed) => SINGLE,
        _ => reading,
    }
}

/// A weak hitter hits no home runs off a pitcher's card.
pub(super) fn for_batter(diamond: Diamond, reading: Reading, is_pitchers: bool) -> Reading {
    let is_deep = matches!(reading.outcome, Outcome::Homerun | Outcome::BallparkHomerun);
    if is_deep && is_pitchers && diamond.batter().ratings.weak_hitter { SINGLE } else { reading }
}

/// The d20 number at which the outs on this card are singles, if it is a tired pitcher's.
pub(super) fn fatigue(diamond: Diamond, is_pitchers: bool) -> Option<u8> {
    let left = is_pitchers.then(|| diamond.batters_left(diamond.board.fielding()))??;
    (left <= 0).then(|| (TIRED.0 - left / 3).min(TIRED.1) as u8)
}

/// The d20, if any, that can turn this out into a single.
pub(super) fn single_risk(
    diamond: Diamond,
    Reading { outcome, location }: Reading,
    fatigue: Option<u8>,
) -> Option<(CheckKind, u8)> {
    use Outcome::*;
    if outcome == GroundballA && location.is_some_and(|at| diamond.board.field.infield.draws_in(at))
    {
        return Some((CheckKind::DrawnIn, THROUGH_A_DRAWN_IN_INFIELD));
    }
    let is_out = outcome <= LineoutMax || (GroundballA..=FlyoutC).contains(&outcome);
    fatigue.filter(|_| is_out).map(|needed| (CheckKind::Fatigue, needed))
}

/// Plays out a reading, whoever made it.
pub fn resolve(diamond: Diamond, reading: Reading, roller: &mut Roller) -> UnscoredPlay {
    let reading = match ballpark(diamond, reading.outcome) {
        Some((needed, inside, outside)) => {
            let outcome = if roller.passes(CheckKind::Ballpark, needed) { inside } else { outside };
            let is_infield_hit = outcome == Outcome::Single1 && reading.location.is_none();
            let location =
                is_infield_hit.then(|| roller.fielder(INFIELD_HITS)).or(reading.location);
            Reading { outcome, location }
        }
        None => reading,
    };
    match located(reading, roller) {
        Reading { outcome: Outcome::XCheck, location: Some(at) } => {
            x_check::roll(diamond, at, roller)
        }
        Reading { outcome, location } => plain(diamond, outcome, location),
    }
}

/// The park's number, and the outcomes at or under it and over it.
pub(super) fn ballpark(diamond: Diamond, outcome: Outcome) -> Option<(u8, Outcome, Outcome)> {
    let park = &diamond.rosters.kit.park;
    match outcome {
        Outcome::BallparkHomerun => {
            Some((park.homerun.get() as u8, Outcome::Homerun, Outcome::FlyoutB))
        }
        Outcome::BallparkSingle => {
            Some((park.single.get() as u8, Outcome::Single1, Outcome::Lineout))
        }
        _ => None,
    }
}

/// Draws a fielder for a batted ball that has none.
fn located(reading: Reading, roller: &mut Roller) -> Reading {
    let drawn = || spray(reading.outcome).map(|spray| roller.fielder(spray));
    Reading { location: reading.location.or_else(drawn), ..reading }
}

pub(super) fn spray(outcome: Outcome) -> Option<Spray> {
    use Outcome::*;
    Some(match outcome {
        GroundballA | GroundballB | GroundballC => [7, 1, 14, 26, 22, 30, 0, 0, 0],
        Popout => [2, 10, 20, 24, 20, 24, 0, 0, 0],
        Lineout => [3, 0, 7, 12, 9, 12, 18, 20, 19],
        LineoutMax => [8, 0, 22, 25, 20, 25, 0, 0, 0],
        FlyoutA | FlyoutB | FlyoutBq | FlyoutC => [0, 0, 0, 0, 0, 0, 30, 39, 31],
        Single1 => [6, 1, 3, 9, 14, 15, 22, 14, 16],

        Single2 | SingleUncapped => [0, 0, 0, 0, 0, 0, 31, 37, 32],
        Double2 | Double3 | DoubleUncapped | Homerun => [0, 0, 0, 0, 0, 0, 42, 24, 34],
        Triple => [0, 0, 0, 0, 0, 0, 15, 40, 45],
        _ => return None,
    })
}
