use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{BallplayerId, EnteredRatings, LineupFault, LineupFaults, LineupId};
use super::{Bats, Hand};
use crate::games::baseball::rules::terms::Position;

/// A line of a lineup as a manager sends it. It names its player by one of the first three fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct LineupEntry {
    pub ballplayer_id: Option<BallplayerId>,
    pub lineup_id: Option<LineupId>,
    pub name: Option<String>,
    pub position: Position,
    pub ratings: Option<EnteredRatings>,
    /// With `throws`, for an `sba` player. Both are right-handed unless given.
    pub bats: Option<Bats>,
    pub throws: Option<Hand>,
}

impl LineupEntry {
    pub fn stored(ballplayer_id: BallplayerId, position: Position) -> Self {
        let ballplayer_id = Some(ballplayer_id);
        Self {
            ballplayer_id,
            lineup_id: None,
            name: None,
            position,
            ratings: None,
            bats: None,
            throws: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slot {
    pub lineup_id: LineupId,
    pub position: Position,
}

/// Who is in the game for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lineup {
    pub order: [Slot; 9],
    /// The pitcher, while a designated hitter bats for him. A two-way player can be both.
    pub tenth: Option<LineupId>,
}

impl Lineup {
    /// A starting lineup from its slots in batting order, the pitcher tenth if there is a DH.
    /// A side may do without the DH that the game allows. Fails with all that is wrong.
    pub fn new<'a>(
        slots: &[Slot],
        allows_dh: bool,
        name_of: impl Fn(LineupId) -> &'a str,
    ) -> Result<Self, LineupFaults> {
        let count = |position| slots.iter().filter(|slot| slot.position == position).count();
        let has_dh = count(Position::DesignatedHitter) > 0;
        let mut faults = Vec::new();
        for &position in Position::ALL {
            match count(position) {
                0 if position.is_in_the_field() => faults.push(LineupFault::Unfilled { position }),
                0 => {}
                _ if position.is_pinch() => faults.push(LineupFault::PinchStarter { position }),
                1 => {}
                count => faults.push(LineupFault::Shared { position, count }),
            }
        }
        let (batters, rest) = slots.split_at(slots.len().min(9));
        if batters.len() < 9 {
            faults.push(LineupFault::TooFewBatters { count: batters.len() });
        }
        if has_dh && !allows_dh {
            faults.push(LineupFault::NoDh);
        } else if has_dh && batters.iter().any(|slot| slot.position == Position::Pitcher) {
            faults.push(LineupFault::PitcherNotTenth);
        } else if !has_dh && !rest.is_empty() {
            faults.push(LineupFault::TenthWithoutDh);
        }
        for (place, slot) in slots.iter().enumerate() {
            let is_two_way = |earlier: &Slot| {
                (earlier.position, slot.position) == (Position::DesignatedHitter, Position::Pitcher)
            };
            if slots[..place].iter().any(|s| s.lineup_id == slot.lineup_id && !is_two_way(s)) {
                faults.push(LineupFault::ListedTwice { name: name_of(slot.lineup_id).to_owned() });
            }
        }
        match batters.try_into() {
            Ok(order) if faults.is_empty() => {
                Ok(Self { order, tenth: rest.first().map(|slot| slot.lineup_id) })
            }
            _ => Err(LineupFaults(faults)),
        }
    }

    /// The batting order, and then the pitcher if he does not bat.
    pub fn slots(&self) -> impl Iterator<Item = Slot> {
        let tenth = self.tenth.map(|lineup_id| Slot { lineup_id, position: Position::Pitcher });
        self.order.into_iter().chain(tenth)
    }

    pub fn at(&self, position: Position) -> Option<LineupId> {
        self.slots().find(|slot| slot.position == position).map(|slot| slot.lineup_id)
    }

    pub fn has(&self, id: LineupId) -> bool {
        self.slots().any(|slot| slot.lineup_id == id)
    }

    /// The places in the field that pinch hitters and runners have left empty.
    pub fn vacancies(&self) -> impl Iterator<Item = Position> {
        Position::FIELD.iter().copied().filter(|&position| self.at(position).is_none())
    }
}
