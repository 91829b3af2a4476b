//! Which command does what, and which of them are a manager's own moves.

use super::reasons::BallgameTurnReason;
use super::{Answerer, Baseball, Step};
use crate::games::baseball::rules::terms::Side;
use crate::games::baseball::rules::wire::{Call, Command};
use crate::rules::Refusal;

impl Baseball {
    pub(super) fn carry_out(
        &mut self,
        side: Side,
        command: &Command,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        match command {
            Command::SetLineup { lineup, bench, team_name } => {
                let bench = bench.as_deref().unwrap_or_default();
                self.set_lineup(side, lineup, bench, team_name.as_deref(), step)
            }
            Command::CallOff => self.call_off(step),
            Command::StartGame => self.declare_ready(side, step),
            Command::SetOrders { ask_defense } => self.set_orders(side, *ask_defense, step),
            Command::CallTime => self.call_time(side, step),
            Command::SetDefense { infield, hold_runners, intentional_walk } => {
                let held = hold_runners.as_deref().unwrap_or_default();
                let is_walk = intentional_walk.unwrap_or_default();
                self.set_defense(side, infield.unwrap_or_default(), held, is_walk, step)
            }
            Command::RollDice { action, from_base } => {
                self.roll_dice(side, action.unwrap_or_default(), *from_base, step)
            }
            Command::SubmitManualOutcome { outcome, hit_location } => {
                self.submit_outcome(side, *outcome, *hit_location, step)
            }
            Command::Decide { choice: Call::Auto } => self.leave_to_coach(side),
            Command::Decide { choice } => self.decide(side, *choice, step),
            Command::Substitute { changes } => self.substitute(side, changes, step),
            Command::Propose { undo, correction } => {
                self.propose(side, undo.unwrap_or_default(), correction.as_ref(), step)
            }
            Command::Roll { dice } => self.roll_freely(side, *dice, step),
            Command::ReportPlay(report) => self.report_play(side, report, step),
            Command::SetSpeed { speed } => self.set_speed(side.seat(), *speed, step),
            Command::LeaveToCoach { until } => self.leave_to_coach_until(side.seat(), *until, step),
            Command::Answer { accept } => self.answer(side, *accept, step),
            Command::HandToBot { side: meant } => self.hand_own_side_to_bot(side, *meant, step),
            Command::Concede => self.concede(side, step),
            Command::ClaimForfeit => self.claim_forfeit(side, step),
            Command::Rematch => self.offer_rematch(side, step),
        }
    }

    pub(super) fn carry_out_for_host(
        &mut self,
        command: &Command,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        match command {
            Command::SetSpeed { speed } => self.set_speed(Self::HOST, *speed, step),
            Command::LeaveToCoach { until } => self.leave_to_coach_until(Self::HOST, *until, step),
            _ => Err(BallgameTurnReason::HostOnlySetsPace.into()),
        }
    }

    /// The coach's commands come from the manager's seat too.
    pub(super) fn is_own_move(&self, side: Side, command: &Command) -> bool {
        let is_coachs = self.wait().is_ok_and(|wait| {
            wait.answerer != Answerer::Manager && self.asked(&wait.question) == side
        });
        !is_coachs
            && matches!(
                command,
                Command::SetDefense { .. }
                    | Command::RollDice { .. }
                    | Command::SubmitManualOutcome { .. }
                    | Command::Decide { .. }
                    | Command::Substitute { .. }
                    | Command::ReportPlay(_)
                    | Command::Answer { .. }
            )
    }

    /// Gives what it was.
    pub(super) fn set_yet_to_move(&mut self, side: Side, is_yet_to_move: bool) -> bool {
        let manager = self.managers[side].as_mut();
        manager
            .is_some_and(|manager| std::mem::replace(&mut manager.is_yet_to_move, is_yet_to_move))
    }
}
