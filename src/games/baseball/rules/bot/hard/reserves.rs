//! Who is left to bring into the game.

use crate::games::baseball::rules::diamond::Diamond;
use crate::games::baseball::rules::team::{Ballplayer, LineupId, Role};
use crate::games::baseball::rules::terms::{Position, Side};

/// The bench without its pitchers.
pub fn hitters(diamond: Diamond<'_>, side: Side) -> impl Iterator<Item = (LineupId, &Ballplayer)> {
    diamond.bench(side).filter(|(_, player)| player.ratings.pitching.is_none())
}

pub fn who_can_play(
    diamond: Diamond<'_>,
    side: Side,
    position: Position,
) -> impl Iterator<Item = LineupId> {
    let able =
        move |(_, player): &(_, &Ballplayer)| player.ratings.fielding.contains_key(&position);
    hitters(diamond, side).filter(able).map(|(id, _)| id)
}

/// The rested pitchers who have not yet been in the game.
pub fn arms(diamond: Diamond<'_>, side: Side) -> impl Iterator<Item = (LineupId, Role)> {
    diamond.bullpen(side).map(|(id, pitching)| (id, pitching.role))
}
