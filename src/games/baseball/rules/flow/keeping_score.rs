//! What the game tells the official scorer beyond its play rows.

use std::sync::Arc;

use super::{Baseball, Stage};
use crate::games::baseball::rules::options::Options;
use crate::games::baseball::rules::scorebook::{Scorebook, fair_copy};
use crate::games::baseball::rules::setup::Kit;
use crate::games::baseball::rules::team::Lineup;
use crate::games::baseball::rules::terms::BySide;
use crate::games::baseball::rules::wire::Play;

impl Baseball {
    /// `rows` are the game's plays in order. Any that are newer than this state are left out.
    pub fn scorebook<'a>(
        &'a self,
        kit: &'a Kit,
        options: &Options,
        rows: impl IntoIterator<Item = Arc<Play>>,
    ) -> Scorebook<'a> {
        let (reason, winner) = match self.stage {
            Stage::Over { reason, winner } => (Some(reason), winner),
            _ => (None, None),
        };
        let has_begun = self.has_begun();
        let BySide { away, home } = self.starting_lineups(options);
        Scorebook {
            rosters: self.rosters(kit),
            team_names: BySide::from_fn(|side| self.team_name(kit, side)),
            settings: &self.settings,
            starters: away
                .zip(home)
                .filter(|_| has_begun)
                .map(|(away, home)| BySide { away, home }),
            plays: fair_copy(rows.into_iter().take_while(|row| row.play_number < self.play_number)),
            substitutions: &self.substitutions,
            board: &self.board,
            lines: &self.lines,
            reason,
            winner,
        }
    }

    pub(super) fn starting_lineups(&self, options: &Options) -> BySide<Option<Lineup>> {
        BySide::from_fn(|side| self.lineups_sent[side].or(options.lineups[side]))
    }
}
