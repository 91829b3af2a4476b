//! A play: set the field, roll, read, run, record, change sides, and prepare the next.

use std::sync::Arc;

use super::{Baseball, Question, Step, announce};
use crate::games::baseball::rules::board::Field;
use crate::games::baseball::rules::diamond::Diamond;
use crate::games::baseball::rules::expectancy;
use crate::games::baseball::rules::plays::outcome::plain;
use crate::games::baseball::rules::plays::steal::Steal;
use crate::games::baseball::rules::plays::{
    HeldDice, Roller, UnscoredPlay, at_bat, small_ball, wild_pitch,
};
use crate::games::baseball::rules::scoring;
use crate::games::baseball::rules::team::Reading;
use crate::games::baseball::rules::terms::{Action, Base, Infield, Outcome, Position, Side};
use crate::games::baseball::rules::wire::{
    Call, Credit, Decision, EndReason, Event, Play, PlayResolved, XCheckDetails,
};
use crate::rules::{Code, Refusal};

/// Entered cards can make a run, or an out, impossible, and bots would play such a game for ever.
const MOST_PLAYS: u32 = 1000;

impl Baseball {
    pub(super) fn set_defense(
        &mut self,
        side: Side,
        infield: Infield,
        held: &[Base],
        intentional_walk: bool,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        self.question(side, Decision::Defense)?;
        if let Some(base) = held.iter().find(|&&base| self.board.runner(base).is_none()) {
            let message = format!("There is no runner to hold at {}.", base.name());
            return Err(Code::IllegalMove.because(message));
        }
        self.board.field = Field { infield, held: held.iter().copied().collect() };
        if let Some(manager) = &mut self.managers[side] {
            manager.wants_time = false;
        }
        announce(step, || {
            let hold_runners = self.held_bases();
            Event::DefenseSet { side, infield, hold_runners, intentional_walk }
        });
        if intentional_walk {
            let draft = plain(self.diamond(step.kit), Outcome::IntentionalWalk, None);
            self.record(draft, step);
        } else {
            self.ask(Question::Roll, step);
        }
        Ok(())
    }

    pub(super) fn roll_dice(
        &mut self,
        side: Side,
        action: Action,
        from_base: Option<Base>,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        self.question(side, Decision::Roll)?;
        let illegal = |why| Code::IllegalMove.because(why);
        if action == Action::Steal {
            let steal = ordered_steal(self.diamond(step.kit), from_base).map_err(illegal)?;
            self.try_steal(steal, step);
            return Ok(());
        }
        small_ball::check(self.diamond(step.kit), action).map_err(illegal)?;

        self.held_dice = HeldDice::default();
        let diamond = self.diamond(step.kit);
        let mut roller = Roller::new(step.dice);
        let mut draft = match (wild_pitch::roll(diamond, &mut roller), action) {
            (Some(interruption), _) => interruption,
            (None, Action::Bunt) => small_ball::roll_bunt(diamond, false, &mut roller),
            (None, Action::Squeeze) => small_ball::roll_bunt(diamond, true, &mut roller),
            (None, Action::HitAndRun) => small_ball::roll_hit_and_run(diamond, &mut roller),
            (None, Action::Swing | Action::Steal) => {
                let roll = roller.at_bat();
                if !self.settings.reads_cards_for(side) && !self.is_left_to_coach(side) {
                    self.before_last_play = None;
                    self.await_outcome(roll, step);
                    return Ok(());
                }
                let reading = at_bat::read_cards(diamond, roll, &mut roller);
                let mut draft = at_bat::resolve(diamond, reading, &mut roller);
                draft.roll = Some(roll);
                draft
            }
        };
        draft.action = Some(action);
        let draft = roller.sign(draft);
        self.proceed(draft, step);
        Ok(())
    }

    fn try_steal(&mut self, steal: Steal, step: &mut Step) {
        let (kit, from_base) = (step.kit, steal.from);
        let mut roller = Roller::new(step.dice);
        if let Some(mut draft) = steal.roll(self.diamond(kit), &mut roller) {
            draft.action = Some(Action::Steal);
            let draft = roller.sign(draft);
            return self.record(draft, step);
        }
        self.board.no_jump = true;
        self.before_last_play = None;
        if let Some(runner_id) = self.board.runner_id(from_base) {
            announce(step, || {
                let name = self.rosters(kit).name(runner_id);
                let message = format!("{name} gets no jump, and stays at {}.", from_base.name());
                Event::NoJump { runner_id, from_base, message }
            });
        }
        self.ask(Question::Roll, step);
    }

    pub(super) fn submit_outcome(
        &mut self,
        side: Side,
        outcome: Outcome,
        hit_location: Option<Position>,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        let Question::Outcome { roll, disputed } = self.question(side, Decision::Outcome)? else {
            unreachable!("only this question has that decision")
        };
        let reading = Reading::new(outcome, hit_location)
            .map_err(|why| Code::IllegalMove.because(format!("{why}. The roll stands.")))?;
        let draft = match disputed {
            Some(draft) if draft.typed == Some(reading) => (**draft).clone(),
            _ => {
                let mut held = self.held_dice.clone();
                let mut roller = Roller::holding(step.dice, &mut held);
                let mut draft = at_bat::resolve(self.diamond(step.kit), reading, &mut roller);
                (draft.action, draft.roll, draft.typed) =
                    (Some(Action::Swing), Some(*roll), Some(reading));
                let draft = roller.sign(draft);
                self.held_dice = held;
                draft
            }
        };
        self.proceed(draft, step);
        Ok(())
    }

    pub(super) fn decide(
        &mut self,
        side: Side,
        call: Call,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        let is_runners = matches!(call, Call::Go | Call::Hold);
        let decision = if is_runners { Decision::Advance } else { Decision::Throw };
        let (Question::Advance(draft) | Question::Throw(draft)) = self.question(side, decision)?
        else {
            unreachable!("only these questions have those decisions")
        };
        let mut draft = draft.clone();
        let attempt = draft.attempt.expect("a runner's question is about an attempt");
        let mut roller = Roller::holding(step.dice, &mut self.held_dice);
        match call {
            Call::Go if attempt.can_be_cut_off(&draft) => {
                self.ask(Question::Throw(draft), step);
                return Ok(());
            }
            Call::Go | Call::Throw => attempt.throw(&mut draft, &mut roller),
            Call::CutOff => attempt.cut_off(&mut draft),
            Call::Hold | Call::Auto => {}
        }
        draft.attempt = None;
        let draft = roller.sign(*draft);
        self.proceed(draft, step);
        Ok(())
    }

    /// Records the play, unless a manager has yet to be heard on it.
    pub(super) fn proceed(&mut self, draft: UnscoredPlay, step: &mut Step) {
        if draft.attempt.is_some() {
            self.before_last_play = None;
            self.ask(Question::Advance(Box::new(draft)), step);
        } else if self.is_open_to_dispute(&draft) && self.would_end_the_game(&draft, step) {
            self.propose_ending(draft, step);
        } else {
            self.record(draft, step);
        }
    }

    fn is_open_to_dispute(&self, draft: &UnscoredPlay) -> bool {
        (draft.typed.is_some() || draft.reported) && self.is_between_people()
    }

    fn would_end_the_game(&self, draft: &UnscoredPlay, step: &Step) -> bool {
        let mut board = self.board.clone();
        scoring::score(&mut board, draft.clone().settled(), self.play_number);
        Diamond { board: &board, ..self.diamond(step.kit) }.winner().is_some()
    }

    pub(super) fn record(&mut self, draft: UnscoredPlay, step: &mut Step) {
        let before = || Box::new((self.board.clone(), self.lines.clone()));
        self.before_last_play = self.is_open_to_dispute(&draft).then(before);
        let mut play = scoring::score(&mut self.board, draft.settled(), self.play_number);
        if !self.is_silent {
            play.commentary = scoring::commentary(&play, self.rosters(step.kit));
        }

        let line = &mut self.lines[play.half.batting()];
        line.innings[usize::from(play.inning - 1)] += u16::from(play.runs_scored);
        line.hits += u16::from(play.credit.is_some_and(Credit::is_hit));
        self.lines[play.half.fielding()].errors += u16::from(play.error_by.is_some());
        self.publish(play, step);
    }

    /// Stores and announces a play that the board already shows, and goes on to what follows it.
    pub(super) fn publish(&mut self, mut play: Play, step: &mut Step) {
        play.substitutions = std::mem::take(&mut self.substitutions);
        play.rolls = std::mem::take(&mut self.rolls);
        play.home_win_probability = expectancy::home_win_probability(self.diamond(step.kit));
        let play = Arc::new(play);
        step.record_play(play.play_number, play.clone());
        self.play_number += 1;
        self.holdups = Default::default();

        let kit = step.kit;
        let winner = self.diamond(kit).winner();
        if winner.is_none() {
            if self.board.outs.retire_the_side() {
                self.board.change_sides();
                self.end_the_coachs_half_inning(step);
                self.open_half_inning();
            }
            self.prepare(step);
        } else {
            self.board.field = Field::default();
        }
        announce(step, || {
            let description =
                play.x_check_details.as_ref().map_or_else(|| play.commentary.clone(), steps);
            Event::PlayResolved(PlayResolved {
                play: play.clone(),
                description,
                state: self.situation(kit),
            })
        });
        self.last_play = Some(play);
        match winner {
            Some(_) => self.finish(EndReason::Completed, winner, step),
            None if self.play_number > MOST_PLAYS => self.finish(EndReason::Expired, None, step),
            None => self.announce_wait(step),
        }
    }

    pub(in crate::games::baseball::rules) fn open_half_inning(&mut self) {
        self.lines[self.board.batting()].innings.resize(self.board.inning.into(), 0);
        if self.settings.extra_inning_runner && self.board.inning > self.settings.innings.into() {
            self.board.place_extra_runner();
        }
    }
}

/// `from_base` may be left out when only one man could go.
fn ordered_steal(diamond: Diamond, from_base: Option<Base>) -> Result<Steal, &'static str> {
    if diamond.board.no_jump {
        return Err("After a runner fails to get a jump, nobody can steal until the next batter.");
    }
    let mut on_offer = Steal::on_offer(diamond);
    match (from_base, on_offer.next(), on_offer.next()) {
        (Some(from), ..) => Steal::from(diamond, from),
        (None, Some(steal), None) => Ok(steal),
        (None, None, _) => Err("There is nobody on base to steal."),
        (None, ..) => Err("Say which runner steals, with from_base."),
    }
}

fn steps(check: &XCheckDetails) -> String {
    let XCheckDetails {
        position, base_result, converted_result, error_result, final_outcome, ..
    } = check;
    format!(
        "X-Check {position}: {base_result} → {converted_result} + {error_result} = {final_outcome}"
    )
}
