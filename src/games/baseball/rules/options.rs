//! All that is chosen for one game, beside its kit.

use serde::{Deserialize, Serialize};

use super::board::RosterSet;
use super::refusals::LineupReason;
use super::rosters::{Rosters, WriteIns};
use super::series::{Series, with_next_starter};
use super::setup::{Kit, Settings};
use super::team::{Lineup, LineupFault};
use super::terms::{BySide, Side};
use crate::rules::Refusal;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Options {
    pub settings: Settings,
    /// A side without one must send `set_lineup` before it can start.
    pub lineups: BySide<Option<Lineup>>,
    #[serde(default, skip_serializing_if = "WriteIns::is_empty")]
    pub write_ins: WriteIns,
    /// Those that were typed, in place of the kit's.
    #[serde(default, skip_serializing_if = "are_untyped")]
    pub team_names: BySide<Option<String>>,
    /// The pitchers who have not had their rest.
    #[serde(default, skip_serializing_if = "is_everyone_rested")]
    pub unrested: BySide<RosterSet>,
    /// The games before this one, if it is a rematch.
    #[serde(default, skip_serializing_if = "Series::is_new")]
    pub series: Series,
    /// `lineups` are those of the game before, and each side goes on to its next starter.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub changes_starters: bool,
    /// The id of the league that it is a game of. It is then played by the rosters as they are.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub league: Option<String>,
}

fn is_everyone_rested(unrested: &BySide<RosterSet>) -> bool {
    *unrested == BySide::default()
}

fn are_untyped(names: &BySide<Option<String>>) -> bool {
    names.away.is_none() && names.home.is_none()
}

impl Options {
    pub(super) fn starting_lineups(&self, kit: &Kit) -> BySide<Option<Lineup>> {
        let rosters = Rosters::new(kit, &self.write_ins, self.settings.league_id);
        BySide::from_fn(|side| match self.lineups[side] {
            Some(lineup) if self.changes_starters => Some(with_next_starter(lineup, rosters, side)),
            lineup => lineup,
        })
    }

    /// Whether [`set_up`](super::set_up) could have made these.
    pub(super) fn check(&self, kit: &Kit) -> Result<(), Refusal> {
        let Self { settings, lineups, write_ins, .. } = self;
        settings.check(kit)?;
        let rosters = Rosters::new(kit, write_ins, settings.league_id);
        for side in Side::BOTH {
            let refuse = |faults| Refusal::from(LineupReason::FaultyLineup { side, faults });
            let slots = Vec::from_iter(lineups[side].iter().flat_map(Lineup::slots));
            let typed = write_ins.ids().filter(|id| id.side() == side);
            let mut named = slots.iter().map(|slot| slot.lineup_id).chain(typed);
            if let Some(lineup_id) = named.find(|&id| rosters.of(side).all(|(on, _)| on != id)) {
                return Err(refuse(LineupFault::UnknownLineupId { lineup_id, side }.into()));
            }
            if lineups[side].is_some() || settings.auto_mode || settings.is_ai[side] {
                Lineup::new(&slots, settings.designated_hitter, |id| rosters.name(id))
                    .map_err(refuse)?;
            }
        }
        Ok(())
    }
}
