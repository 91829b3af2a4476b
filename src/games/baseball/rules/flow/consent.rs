//! What two people may agree on: an undo, a correction, a reported play, and an outcome that ends the game.

use std::sync::Arc;

use super::{Baseball, Question, Step, announce};
use crate::games::baseball::rules::board::{Board, Runner};
use crate::games::baseball::rules::plays::UnscoredPlay;
use crate::games::baseball::rules::refusals::ProposalReason;
use crate::games::baseball::rules::scoring;
use crate::games::baseball::rules::team::AtBatRoll;
use crate::games::baseball::rules::terms::{Base, Outcome, Side};
use crate::games::baseball::rules::wire::{
    Correction, Decision, Event, Line, Play, Proposal, RunnerOnBase,
};
use crate::rules::{Code, Refusal};

const HIGHEST_SCORE: u16 = 999;

impl Baseball {
    pub(super) fn propose(
        &mut self,
        by: Side,
        undo: bool,
        correction: Option<&Correction>,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        let interrupted = &self.wait()?.question;
        if !self.is_manual_between_people() {
            return Err(ProposalReason::NobodyToAgree.into());
        }
        if !interrupted.is_between_plays() {
            return Err(ProposalReason::ProposalMidPlay.into());
        }
        let proposal = match (undo, correction) {
            (true, None) if self.before_last_play.is_some() => Proposal::Undo,
            (true, None) => return Err(ProposalReason::NothingToUndo.into()),
            (false, Some(correction)) => {
                check(&self.board, correction)?;
                Proposal::Correction(correction.clone())
            }
            _ => return Err(Code::IllegalMove.because("Propose either an undo or a correction.")),
        };
        self.put_to_the_other_side(by, proposal, step)
    }

    pub(super) fn is_manual_between_people(&self) -> bool {
        let is_manual = Side::BOTH.into_iter().any(|side| !self.settings.reads_cards_for(side));
        is_manual && self.is_between_people()
    }

    pub(super) fn put_to_the_other_side(
        &mut self,
        by: Side,
        proposal: Proposal,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        let interrupted = self.wait()?.question.clone();
        self.count_proposal(by)?;
        self.interrupt_wait(step.context.now_ms);
        announce(step, || Event::Proposed { side: by, proposal: proposal.clone() });
        self.ask(Question::Consent { by, proposal, interrupted: Box::new(interrupted) }, step);
        Ok(())
    }

    /// The end publishes the seed, so it cannot be undone: the other side is asked first.
    pub(super) fn propose_ending(&mut self, draft: UnscoredPlay, step: &mut Step) {
        let question = Question::Ending(Box::new(draft));
        if let Some(proposal) = question.proposal() {
            let side = self.board.batting();
            announce(step, || Event::Proposed { side, proposal: proposal.clone() });
        }
        self.ask(question, step);
    }

    pub(super) fn answer(
        &mut self,
        side: Side,
        accept: bool,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        let question = self.question(side, Decision::Proposal)?.clone();
        let asks_for_undo = question.proposal() == Some(Proposal::Undo);
        if asks_for_undo {
            self.manager_mut(side.other())?.was_overruled = !accept;
        }
        let is_undo = accept && asks_for_undo;
        let struck = if is_undo { self.strike_last_play(step) } else { None };
        let kit = step.kit;
        announce(step, || Event::Answered {
            side,
            accept,
            struck_play_number: struck.as_ref().map(|play| play.play_number),
            state: self.situation(kit),
        });
        match (question, struck) {
            (_, Some(play)) => match play.roll() {
                Some(roll) => self.await_outcome(roll, step),
                None => {
                    self.prepare(step);
                    self.announce_wait(step);
                }
            },
            (Question::Consent { proposal: Proposal::Play(report), interrupted, .. }, _)
                if accept =>
            {
                self.record_report(&report, &interrupted, step);
            }
            (Question::Ending(draft), _) if accept => self.record(*draft, step),
            (Question::Ending(draft), _) => {
                let roll = draft.roll.expect("a typed play has its dice");
                self.dispute_ending(Question::Outcome { roll, disputed: Some(draft) }, step);
            }
            (Question::Consent { proposal: Proposal::Correction(correction), .. }, _) if accept => {
                self.correct(&correction, step);
            }
            (Question::Consent { interrupted, .. }, _) => self.ask(*interrupted, step),
            _ => unreachable!("only those questions are proposals"),
        }
        Ok(())
    }

    pub(super) fn await_outcome(&mut self, roll: AtBatRoll, step: &mut Step) {
        let kit = step.kit;
        announce(step, || {
            let message = self.where_to_read(kit, roll);
            Event::DiceRolled { play_number: self.play_number, roll, message }
        });
        self.ask(Question::Outcome { roll, disputed: None }, step);
    }

    /// Goes back to the moment of the last roll. Substitutions made since are taken back too.
    fn strike_last_play(&mut self, step: &mut Step) -> Option<Arc<Play>> {
        let (board, lines) = *self.before_last_play.take()?;
        let after = std::mem::replace(&mut self.board, board);
        self.lines = lines;
        let play = self.last_play.as_mut()?;
        Arc::make_mut(play).struck = true;
        let play = play.clone();
        self.substitutions = play.substitutions.clone();
        step.record_play(play.play_number, play.clone());
        for side in Side::BOTH {
            if after.lineup(side) != self.board.lineup(side) {
                self.announce_lineup(side, &[], step);
            }
        }
        Some(play)
    }

    fn correct(&mut self, correction: &Correction, step: &mut Step) {
        let draft = UnscoredPlay::new(self.diamond(step.kit), Outcome::Correction);
        let mut play = scoring::row(&self.board, draft, self.play_number);
        let board = &mut self.board;
        if let Some(runners) = &correction.runners {
            let before = std::mem::take(&mut board.runners);
            for &RunnerOnBase { base, lineup_id: id } in runners {
                let known = before.into_iter().flatten().find(|runner| runner.id == id);
                let charge = known.and_then(|runner| runner.charge);
                let is_deserving = known.is_none_or(|runner| runner.deserves.is_some());
                board.place(base, Runner { id, charge, deserves: is_deserving.then_some(base) });
            }
        }
        board.outs = correction.outs.unwrap_or(board.outs);
        for (side, score) in
            [(Side::Away, correction.away_score), (Side::Home, correction.home_score)]
        {
            board.score[side] = score.unwrap_or(board.score[side]);
            self.lines[side].total_to(board.score[side]);
        }

        let now_on = |id: Option<_>| {
            Base::BAGS.into_iter().find(|&base| id.is_some() && board.runner_id(base) == id)
        };
        play.on_first_final = now_on(play.on_first_id);
        play.on_second_final = now_on(play.on_second_id);
        play.on_third_final = now_on(play.on_third_id);
        play.outs_recorded = board.outs.0.saturating_sub(play.outs_before.0);
        (play.away_score, play.home_score) = (board.score.away, board.score.home);
        play.commentary = format!(
            "The managers agree on a correction: {} out, {} on base, visitors {}, home {}.",
            board.outs.0,
            board.occupied().iter().count(),
            board.score.away,
            board.score.home,
        );
        self.before_last_play = None;
        self.publish(play, step);
    }
}

impl Question {
    pub(super) fn proposal(&self) -> Option<Proposal> {
        match self {
            Self::Consent { proposal, .. } => Some(proposal.clone()),
            Self::Ending(draft) => draft.typed.map(|typed| Proposal::Outcome {
                outcome: typed.outcome,
                hit_location: typed.location,
            }),
            _ => None,
        }
    }
}

impl Line {
    /// Adds runs to the latest inning, or takes them from the latest that have any.
    fn total_to(&mut self, score: u16) {
        let mut left = score;
        for runs in &mut self.innings {
            *runs = left.min(*runs);
            left -= *runs;
        }
        match self.innings.last_mut() {
            Some(latest) => *latest += left,
            None => self.innings.extend((left > 0).then_some(left)),
        }
    }
}

fn check(board: &Board, correction: &Correction) -> Result<(), Refusal> {
    let runners = correction.runners.as_deref().unwrap_or_default();
    let order = &board.lineup(board.batting()).order;
    let is_repeat = |(place, runner): (usize, &RunnerOnBase)| {
        runners[..place]
            .iter()
            .any(|other| other.base == runner.base || other.lineup_id == runner.lineup_id)
    };
    let may_run = |id| id != board.batter() && order.iter().any(|slot| slot.lineup_id == id);
    let illegal = |why| Err(Code::IllegalMove.because(why));
    if *correction == Correction::default() {
        illegal("A correction needs outs, runners or a score.")
    } else if board.lineup(board.fielding()).vacancies().next().is_some() {
        Err(ProposalReason::CorrectionWithVacancy.into())
    } else if correction.outs.is_some_and(|outs| outs.0 > 3) {
        illegal("A half-inning has 0 to 3 outs.")
    } else if correction.away_score.max(correction.home_score) > Some(HIGHEST_SCORE) {
        Err(ProposalReason::ScoreTooHigh { most: HIGHEST_SCORE }.into())
    } else if runners.iter().any(|runner| !Base::BAGS.contains(&runner.base)) {
        illegal("A runner stands on base 1, 2 or 3.")
    } else if runners.iter().enumerate().any(is_repeat) {
        illegal("Each base holds one runner, and each runner one base.")
    } else if !runners.iter().all(|runner| may_run(runner.lineup_id)) {
        Err(ProposalReason::RunnerNotInOrder.into())
    } else {
        Ok(())
    }
}
