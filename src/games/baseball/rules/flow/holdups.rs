//! What holds up a play: interruptions, proposals and disputes. None of them buys time, or a win.

use serde::{Deserialize, Serialize};

use super::reasons::BallgameTurnReason as Reason;
use super::{Answerer, Baseball, Question, Stage, Step, Wait};
use crate::games::baseball::rules::terms::{BySide, Side};
use crate::games::baseball::rules::wire::{EndReason, Proposal};
use crate::rules::{Outages, Refusal};

const MOST_PROPOSALS_OUT_OF_TURN: u8 = 3;
/// At this many, the managers plainly cannot agree.
const MOST_REJECTED_ENDINGS: u8 = 3;

/// Since the last play.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Holdups {
    interrupted: BySide<Option<Interrupted>>,
    proposals_out_of_turn: BySide<u8>,
    rejected_endings: u8,
}

/// The timing of a wait that its side will come back to.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Interrupted {
    since_ms: u64,
    paused_ms: u64,
    clock_id: u32,
    at_ms: u64,
}

impl Baseball {
    /// A side that is asked again before the same play goes on with the time that it had left.
    pub(super) fn begin_wait(&mut self, answerer: Answerer, question: Question, now_ms: u64) {
        self.waits += 1;
        let side = self.asked(&question);
        let answerer = if self.is_left_to_coach(side) { Answerer::Coach } else { answerer };
        let was_reported_on = self
            .wait()
            .is_ok_and(|wait| matches!(wait.question.proposal(), Some(Proposal::Play(_))));
        let resumed = self.holdups.interrupted[side]
            .take_if(|_| question.is_between_plays() || was_reported_on);
        let afresh =
            Interrupted { since_ms: now_ms, paused_ms: 0, clock_id: self.waits, at_ms: now_ms };
        let Interrupted { since_ms, paused_ms, clock_id, at_ms } = resumed.unwrap_or(afresh);
        let paused_ms = paused_ms.saturating_add(now_ms.saturating_sub(at_ms));
        self.stage = Stage::Playing(Wait { question, answerer, since_ms, paused_ms, clock_id });
    }

    /// For whatever replaces the open question without answering it.
    pub(super) fn interrupt_wait(&mut self, at_ms: u64) {
        if let Stage::Playing(wait @ Wait { since_ms, paused_ms, clock_id, .. }) = &self.stage {
            let (since_ms, paused_ms, clock_id) = (*since_ms, *paused_ms, *clock_id);
            let side = self.asked(&wait.question);
            self.holdups.interrupted[side] =
                Some(Interrupted { since_ms, paused_ms, clock_id, at_ms });
        }
    }

    /// A manager's own clock limits those that he makes in his turn.
    pub(super) fn count_proposal(&mut self, by: Side) -> Result<(), Refusal> {
        if self.asked(&self.wait()?.question) != by {
            if self.holdups.proposals_out_of_turn[by] >= MOST_PROPOSALS_OUT_OF_TURN {
                return Err(Reason::TooManyProposals { most: MOST_PROPOSALS_OUT_OF_TURN }.into());
            }
            self.holdups.proposals_out_of_turn[by] += 1;
        }
        Ok(())
    }

    /// Goes back to `outcome`, or else ends the game with no winner.
    pub(super) fn dispute_ending(&mut self, outcome: Question, step: &mut Step) {
        self.holdups.rejected_endings += 1;
        match self.holdups.rejected_endings {
            MOST_REJECTED_ENDINGS.. => self.finish(EndReason::Disputed, None, step),
            _ => self.ask(outcome, step),
        }
    }

    pub(super) fn forfeit_at_ms(&self, wait: &Wait, outages: &Outages) -> Option<u64> {
        let allowance_ms = self.settings.forfeit_time().as_millis() as u64;
        (self.is_between_people() && self.awaits_person(wait))
            .then(|| outages.deadline(wait.since_ms, allowance_ms.saturating_add(wait.paused_ms)))
    }

    pub(super) fn claim_forfeit(&mut self, side: Side, step: &mut Step) -> Result<(), Refusal> {
        let wait = self.wait()?;
        let due_ms = self.forfeit_at_ms(wait, &step.context.outages);
        let due_ms = due_ms
            .filter(|_| self.asked(&wait.question) != side)
            .ok_or(Reason::NothingToForfeit)?;
        if step.context.now_ms < due_ms {
            let minutes = (due_ms - step.context.now_ms).div_ceil(60_000);
            return Err(Reason::ForfeitTooSoon { minutes }.into());
        }
        // Whoever walks away from an argument may well have been in the right.
        let is_disputed = self.holdups.rejected_endings > 0
            || matches!(wait.question, Question::Outcome { disputed: Some(_), .. });
        match is_disputed {
            true => self.finish(EndReason::Disputed, None, step),
            false => self.finish(EndReason::Forfeit, Some(side), step),
        }
        Ok(())
    }
}
