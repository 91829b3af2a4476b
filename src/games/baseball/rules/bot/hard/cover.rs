//! Filling the positions that pinch hitters and runners leave empty, with men who play them.

use super::bullpen::reliever;
use super::reserves::hitters;
use super::scouting::rest_of_game;
use crate::games::baseball::rules::bot::bench::change;
use crate::games::baseball::rules::diamond::Diamond;
use crate::games::baseball::rules::team::{Lineup, LineupId, Slot};
use crate::games::baseball::rules::terms::{Position, Side};
use crate::games::baseball::rules::wire::Change;

/// Only the best few are tried at each position, which bounds the search on any roster.
const CANDIDATES: usize = 3;

/// Men for the empty positions other than the pitcher's, and their runs for the rest of the game.
#[derive(Default)]
struct Cover {
    slots: Vec<Slot>,
    runs: f64,
}

impl Cover {
    /// From the lineup's pinch hitters and runners, and the bench.
    fn of(diamond: Diamond, side: Side, lineup: &Lineup) -> Option<Self> {
        let bench = hitters(diamond, side).map(|(id, _)| id).filter(|&id| !lineup.has(id));
        let men = Vec::from_iter(pinch_men(lineup).chain(bench));
        let empty = Vec::from_iter(lineup.vacancies().filter(|&at| at != Position::Pitcher));
        Self::best(diamond, &empty, &men)
    }

    fn best(diamond: Diamond, empty: &[Position], men: &[LineupId]) -> Option<Self> {
        let Some((&position, others)) = empty.split_first() else { return Some(Self::default()) };
        let plays_it = |id| diamond.rosters.player(id).ratings.fielding.contains_key(&position);
        let able = men.iter().copied().filter(|&id| plays_it(id));
        let mut able = Vec::from_iter(able.map(|id| (rest_of_game(diamond, id, position), id)));
        able.sort_by(|a, b| b.0.total_cmp(&a.0));
        let covers = able.into_iter().take(CANDIDATES).filter_map(|(runs, lineup_id)| {
            let rest = Vec::from_iter(men.iter().copied().filter(|&id| id != lineup_id));
            let mut cover = Self::best(diamond, others, &rest)?;
            cover.slots.push(Slot { lineup_id, position });
            Some(Self { runs: cover.runs + runs, ..cover })
        });
        covers.max_by(|a, b| a.runs.total_cmp(&b.runs))
    }
}

fn pinch_men(lineup: &Lineup) -> impl Iterator<Item = LineupId> {
    lineup.order.into_iter().filter(|slot| slot.position.is_pinch()).map(|slot| slot.lineup_id)
}

/// The worth of the men who would fill a lineup's empty positions, and of `regular` if he is still
/// in the field. None if some position would have nobody who plays it.
pub fn runs_in_the_field(
    diamond: Diamond,
    side: Side,
    lineup: &Lineup,
    regular: LineupId,
) -> Option<f64> {
    let is_he =
        |slot: &&Slot| slot.lineup_id == regular && Position::FIELD[1..].contains(&slot.position);
    let his = lineup.order.iter().find(is_he);
    let his = his.map_or(0.0, |slot| rest_of_game(diamond, regular, slot.position));
    Some(his + Cover::of(diamond, side, lineup)?.runs)
}

/// None if somebody will have to play out of position.
pub fn fill_vacancies(diamond: Diamond) -> Option<Vec<Change>> {
    let side = diamond.board.fielding();
    let lineup = diamond.board.lineup(side);
    let mut slots = Cover::of(diamond, side, lineup)?.slots;
    if lineup.at(Position::Pitcher).is_none() {
        slots.push(Slot { lineup_id: reliever(diamond)?, position: Position::Pitcher });
    }
    // In the order in which they are due up, so that the pitcher bats last.
    let mut order = *lineup;
    order.order.rotate_left(diamond.board.dugouts[side].due_up.into());
    let mut leaving = pinch_men(&order).filter(|&id| slots.iter().all(|slot| slot.lineup_id != id));
    let changes = slots.iter().map(|&Slot { lineup_id, position }| {
        let out_id = if lineup.has(lineup_id) { lineup_id } else { leaving.next()? };
        Some(change(out_id, lineup_id, position))
    });
    changes.collect()
}
