//! Quick estimates for comparing players, in runs a batter above the average.

use crate::games::baseball::rules::diamond::Diamond;
use crate::games::baseball::rules::team::{Ballplayer, Grid, Hand, LineupId};
use crate::games::baseball::rules::terms::{Outcome, Position};

/// What it costs when an out becomes a single or an error.
const OUT_LOST: f64 = 0.72;
/// The share of batters who face a left-handed pitcher.
const LEFT_HANDERS: f64 = 0.3;

/// The usual linear weights.
pub fn worth(outcome: Outcome) -> f64 {
    use Outcome::*;
    match outcome {
        Walk | HitByPitch => 0.31,
        Single1 | Single2 | SingleUncapped => 0.45,
        Double2 | Double3 | DoubleUncapped => 0.76,
        Triple => 1.04,
        Homerun => 1.4,
        BallparkHomerun => (worth(Homerun) + worth(FlyoutB)) / 2.0,
        BallparkSingle => (worth(Single1) + worth(Lineout)) / 2.0,
        XCheck => -0.08,
        GroundballA | LineoutMax => -0.33,
        _ => -0.27,
    }
}

/// A grid's part in a turn at bat: half of the rolls land on it.
fn grid_worth(grid: &Grid, worth: impl Fn(Outcome) -> f64) -> f64 {
    grid.chances().map(|(reading, chances)| chances * worth(reading.outcome)).sum::<f64>() / 216.0
}

/// One batter against one pitcher, each on the card for the other's hand.
pub fn match_up(batter: &Ballplayer, pitcher: &Ballplayer) -> f64 {
    let off_the_pitcher = |outcome| match outcome {
        Outcome::Homerun | Outcome::BallparkHomerun if batter.ratings.weak_hitter => {
            worth(Outcome::Single2)
        }
        _ => worth(outcome),
    };
    let stance = batter.bats.against(pitcher.throws);
    grid_worth(batter.card_at_bat().against(pitcher.throws), worth)
        + grid_worth(pitcher.card_on_the_mound().against(stance), off_the_pitcher)
}

/// What a pitcher would allow to the next three batters, on average.
pub fn against_those_due_up(diamond: Diamond, pitcher: LineupId) -> f64 {
    let player = |id| diamond.rosters.player(id);
    let batters = (0..3).map(|places| player(diamond.board.batter_after(places)));
    batters.map(|batter| match_up(batter, player(pitcher))).sum::<f64>() / 3.0
}

/// His bat, against pitchers yet to be named.
pub fn bat(diamond: Diamond, id: LineupId) -> f64 {
    let against = |hand| grid_worth(diamond.rosters.player(id).card_at_bat().against(hand), worth);
    LEFT_HANDERS * against(Hand::Left) + (1.0 - LEFT_HANDERS) * against(Hand::Right)
}

/// What he saves at a position, for each batter that his side faces.
pub fn glove(diamond: Diamond, id: LineupId, position: Position) -> f64 {
    let (charts, fielding) = (diamond.charts(), diamond.rosters.fielding(id, position));
    let results = (1..=20).map(|d20| charts.range_result(position, fielding.range, d20));
    let by_range = results.map(|result| worth(result.outcome())).sum::<f64>() / 20.0;
    let by_errors: f64 = charts.error_chances(position, fielding.error)[1..].iter().sum();
    -(by_range + by_errors * OUT_LOST) * f64::from(position.x_chances()) / 216.0
}

/// About how many batters each side sends up in that many innings.
pub fn batters_in(innings: u16) -> f64 {
    4.3 * f64::from(innings)
}

/// A man's runs at a position from now to the end, with both bat and glove.
pub fn rest_of_game(diamond: Diamond, id: LineupId, position: Position) -> f64 {
    let batters = batters_in(diamond.innings_left() + 1);
    batters * (glove(diamond, id, position) + bat(diamond, id) / 9.0)
}
