//! For managers with charts of their own: rolling any dice, and reporting any play.

use super::reasons::BallgameTurnReason as Reason;
use super::{Baseball, Question, Step, announce};
use crate::games::baseball::rules::plays::{Roller, reported};
use crate::games::baseball::rules::refusals::ProposalReason;
use crate::games::baseball::rules::terms::{Position, Side};
use crate::games::baseball::rules::wire::{DiceKind, Event, FreeRoll, Proposal, Report};
use crate::rules::Refusal;

/// For each manager, between two plays.
const MOST_ROLLS: usize = 30;

impl Baseball {
    pub(super) fn roll_freely(
        &mut self,
        side: Side,
        dice: DiceKind,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        self.wait()?;
        if !self.is_manual_between_people() {
            return Err(Reason::NotOnPaper.into());
        }
        if self.rolls.iter().filter(|roll| roll.side == side).count() >= MOST_ROLLS {
            return Err(Reason::TooManyRolls { most: MOST_ROLLS }.into());
        }
        let (count, sides) = match dice {
            DiceKind::D20 => (1, 20),
            DiceKind::D6 => (1, 6),
            DiceKind::TwoD6 => (2, 6),
            DiceKind::ThreeD6 => (3, 6),
        };
        let faces = (0..count).map(|_| step.dice.roll(sides) as u8).collect();
        let roll = FreeRoll { side, dice, faces };
        announce(step, || Event::Rolled(roll.clone()));
        self.rolls.push(roll);
        Ok(())
    }

    pub(super) fn report_play(
        &mut self,
        by: Side,
        report: &Report,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        let question = &self.wait()?.question;
        if !self.is_manual_between_people() || self.settings.reads_cards_for(self.board.batting()) {
            return Err(Reason::NotOnPaper.into());
        }
        if !matches!(question, Question::Defense | Question::Roll | Question::Outcome { .. }) {
            return Err(ProposalReason::ReportOutOfTurn.into());
        }
        reported::resolve(self.diamond(step.kit), report, |_| Position::Shortstop)?;
        self.put_to_the_other_side(by, Proposal::Play(report.clone()), step)
    }

    /// `interrupted` is the question that the report has answered.
    pub(super) fn record_report(
        &mut self,
        report: &Report,
        interrupted: &Question,
        step: &mut Step,
    ) {
        let diamond = self.diamond(step.kit);
        let mut draft =
            reported::resolve(diamond, report, |spray| Roller::new(step.dice).fielder(spray))
                .expect("nothing has moved since the report was checked");
        if let Question::Outcome { roll, .. } = interrupted {
            draft.roll = Some(*roll);
        }
        self.record(draft, step);
    }
}
