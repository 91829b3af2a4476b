//! The host's commands.

use super::Step;
use super::reasons::PartyReason;
use super::state::{Party, Stage};
use super::wire::Command;
use crate::rules::{PlayerId, Refusal, To};

impl Party {
    pub(super) fn obey(
        &mut self,
        by: PlayerId,
        command: &Command,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        self.check_host(by)?;
        if self.is_over() {
            return Err(PartyReason::PartyOver.into());
        }
        match *command {
            Command::StartParty => self.start(step)?,
            Command::PauseParty { paused } => {
                self.is_paused = paused;
                step.refresh(To::Everyone);
            }
            Command::EndParty => self.break_off(step),
            Command::RemoveMember { player_id } => self.remove(player_id, step)?,
            Command::RenameMember { player_id, ref pseudo } => {
                self.rename(player_id, pseudo, step)?
            }
            Command::GiveOutNames { is_on } => self.give_out_names(is_on, step),
            Command::HostPlays { is_on: true } => self.admit(&self.options.host.clone(), step)?,
            Command::HostPlays { is_on: false } => self.take_out(by, step),
            Command::Forget { .. } => return Err(PartyReason::PartyHostOnly.into()),
        }
        Ok(())
    }

    fn start(&mut self, step: &mut Step) -> Result<(), PartyReason> {
        if self.stage != Stage::Waiting {
            return Err(PartyReason::PartyBegun);
        }
        if !self.could_fill_a_table() {
            return Err(PartyReason::PartyTooSmall { fewest: self.options.table_sizes.0 });
        }
        self.is_paused = false;
        self.begin_game(step);
        Ok(())
    }
}
