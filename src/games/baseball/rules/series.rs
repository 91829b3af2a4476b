//! A game and its rematches.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::rosters::Rosters;
use super::team::{Lineup, Role};
use super::terms::{BySide, Position, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Series {
    /// Those that were begun and are over.
    pub games: u16,
    pub wins: BySide<u16>,
}

impl Series {
    pub fn is_new(&self) -> bool {
        self.games == 0
    }

    pub fn after(mut self, winner: Option<Side>) -> Self {
        self.games = self.games.saturating_add(1);
        if let Some(side) = winner {
            self.wins[side] = self.wins[side].saturating_add(1);
        }
        self
    }
}

/// The same lineup behind the next starter on the roster, going round. A side with no other keeps
/// the one that it has.
pub fn with_next_starter(mut lineup: Lineup, rosters: Rosters, side: Side) -> Lineup {
    let Some(last) = lineup.at(Position::Pitcher) else { return lineup };
    let job_of =
        |id| lineup.order.iter().find(|slot| slot.lineup_id == id).map(|slot| slot.position);
    let starters = rosters.of(side).filter(|&(id, player)| {
        player.ratings.pitching.is_some_and(|his| his.role == Role::Starter)
            && job_of(id).is_none_or(|job| job == Position::DesignatedHitter)
    });
    let Some(next) = starters.map(|(id, _)| id).min_by_key(|&id| (id <= last, id)) else {
        return lineup;
    };
    match lineup.order.iter_mut().find(|slot| slot.position == Position::Pitcher) {
        Some(slot) => slot.lineup_id = next,
        None => lineup.tenth = Some(next),
    }
    lineup
}
