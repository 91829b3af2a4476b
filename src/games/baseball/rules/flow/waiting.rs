//! Who is asked what before each play, and the standing orders that bear on it.

use super::reasons::BallgameTurnReason as Reason;
use super::{Answerer, Baseball, Question, Stage, Step, Wait, announce};
use crate::games::baseball::rules::diamond::Diamond;
use crate::games::baseball::rules::setup::{Assistance, Kit};
use crate::games::baseball::rules::terms::{Base, Outs, Position, Side};
use crate::games::baseball::rules::wire::{AskDefense, Decision, Event};
use crate::rules::{BotLevel, Game, Refusal, To};

impl Question {
    pub fn decision(&self) -> Decision {
        match self {
            Self::Lineup => Decision::Lineup,
            Self::Defense => Decision::Defense,
            Self::Roll => Decision::Roll,
            Self::Outcome { .. } => Decision::Outcome,
            Self::Advance(_) => Decision::Advance,
            Self::Throw(_) => Decision::Throw,
            Self::Ending(_) | Self::Consent { .. } => Decision::Proposal,
        }
    }

    /// A bot never makes up an outcome.
    pub(super) fn suits_a_bot(&self) -> bool {
        !matches!(self, Self::Outcome { .. })
    }

    pub(super) fn is_between_plays(&self) -> bool {
        matches!(self, Self::Lineup | Self::Defense | Self::Roll)
    }
}

impl Baseball {
    pub(super) fn wait(&self) -> Result<&Wait, Refusal> {
        match &self.stage {
            Stage::Playing(wait) => Ok(wait),
            _ => Err(Reason::BallgameNotStarted.into()),
        }
    }

    pub(super) fn asked(&self, question: &Question) -> Side {
        match question {
            Question::Roll | Question::Outcome { .. } | Question::Advance(_) => {
                self.board.batting()
            }
            Question::Consent { by, .. } => by.other(),
            _ => self.board.fielding(),
        }
    }

    pub(super) fn awaits_person(&self, wait: &Wait) -> bool {
        wait.answerer == Answerer::Manager && self.has_person(self.asked(&wait.question))
    }

    /// The open question, if it is this one and is put to this side.
    pub(super) fn question(&self, side: Side, decision: Decision) -> Result<&Question, Refusal> {
        let question = &self.wait()?.question;
        let (asked, open) = (self.asked(question), question.decision());
        let owner = match decision {
            Decision::Roll | Decision::Outcome | Decision::Advance => self.board.batting(),
            Decision::Defense | Decision::Throw | Decision::Lineup => self.board.fielding(),
            Decision::Proposal if open == decision => asked,
            Decision::Proposal => side,
        };
        if side != owner {
            Err(Reason::OtherSidesDecision { decision, side: owner }.into())
        } else if open == decision {
            Ok(question)
        } else if (decision, open) == (Decision::Roll, Decision::Outcome) {
            Err(Reason::AlreadyRolled.into())
        } else {
            Err(Reason::OtherDecisionFirst { decision: open, side: asked }.into())
        }
    }

    pub(super) fn ask(&mut self, question: Question, step: &mut Step) {
        self.ask_of(Answerer::Manager, question, step);
    }

    pub(super) fn ask_of(&mut self, answerer: Answerer, question: Question, step: &mut Step) {
        self.begin_wait(answerer, question, step.context.now_ms);
        self.announce_wait(step);
    }

    pub(super) fn announce_wait(&self, step: &mut Step) {
        if let Stage::Playing(wait) = &self.stage
            && wait.answerer == Answerer::Manager
        {
            let (kit, countdown) = (step.kit, step.countdown(self.clock()));
            let forfeit_at_ms = self.forfeit_at_ms(wait, &step.context.outages);
            announce(step, || Event::Awaiting(self.awaiting(kit, wait, countdown, forfeit_at_ms)));
        }
    }

    /// Sets the field for the next play, and opens its first question without announcing it.
    pub(super) fn prepare(&mut self, step: &Step) {
        let (answerer, question) = self.first_question(step.kit);
        self.begin_wait(answerer, question, step.context.now_ms);
    }

    fn first_question(&mut self, kit: &Kit) -> (Answerer, Question) {
        let side = self.board.fielding();
        self.board.field = self.diamond(kit).usual_field();
        if self.board.lineup(side).order.iter().any(|slot| slot.position.is_pinch()) {
            return (Answerer::Manager, Question::Lineup);
        }
        let diamond = self.diamond(kit);
        let occupied = self.board.occupied();
        let is_coachs = self.is_left_to_coach(side);
        let Some(manager) = self.managers[side].as_ref().filter(|_| !is_coachs) else {
            let level = if is_coachs { BotLevel::Hard } else { self.settings.bot_level[side] };
            let question =
                if bot_is_asked(diamond, level) { Question::Defense } else { Question::Roll };
            return (Answerer::Manager, question);
        };
        let is_ordered = match manager.ask_defense {
            AskDefense::Always => true,
            AskDefense::RunnersOn => !occupied.is_empty(),
            AskDefense::RunnerOnThird => occupied.contains(Base::Third),
            AskDefense::Never => false,
        };
        // A bot rolls at once, which would leave a person no moment to go to the bullpen.
        let has_just_tired = diamond.pitcher_is_tired() && !self.board.stint().manager_warned;
        let needs_a_moment =
            !self.has_person(side.other()) && (self.board.is_leadoff || has_just_tired);
        if is_ordered || manager.wants_time || needs_a_moment {
            self.board.dugouts[side].stint.manager_warned |= has_just_tired;
            (Answerer::Manager, Question::Defense)
        } else if infield_may_come_in(diamond) {
            (Answerer::FieldCoach, Question::Defense)
        } else {
            (Answerer::Manager, Question::Roll)
        }
    }

    pub(super) fn set_orders(
        &mut self,
        side: Side,
        ask_defense: AskDefense,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        self.manager_mut(side)?.ask_defense = ask_defense;
        step.tell(To::Seat(side.seat()), |_| Event::OrdersSet { side, ask_defense });
        Ok(())
    }

    pub(super) fn call_time(&mut self, side: Side, step: &mut Step) -> Result<(), Refusal> {
        let wait = self.wait()?;
        let interrupts = match wait.question {
            Question::Roll => true,
            Question::Defense => wait.answerer != Answerer::Manager,
            _ => false,
        };
        // Once the dice are rolled, the call is for the play after.
        let play_number = self.play_number + u32::from(!wait.question.is_between_plays());
        if side != self.board.fielding() {
            return Err(Reason::TimeCalledAtBat.into());
        }
        let manager = self.manager_mut(side)?;
        if manager.called_time_on == play_number {
            return Err(Reason::TimeAlreadyCalled.into());
        }
        (manager.wants_time, manager.called_time_on) = (true, play_number);
        announce(step, || Event::TimeCalled { side });
        if interrupts {
            self.interrupt_wait(step.context.now_ms);
            self.ask(Question::Defense, step);
        }
        Ok(())
    }

    pub(super) fn leave_to_coach(&mut self, side: Side) -> Result<(), Refusal> {
        if self.settings.assistance != Assistance::Full {
            return Err(Reason::NoCoach.into());
        }
        let wait = self.wait()?;
        self.question(side, wait.question.decision())?;
        if !wait.question.suits_a_bot() {
            return Err(Reason::CoachHasNoCard.into());
        }
        if !self.awaits_person(wait) {
            return Err(Reason::CoachAlreadyDeciding.into());
        }
        self.hand_to_coach();
        Ok(())
    }
}

fn infield_may_come_in(diamond: Diamond) -> bool {
    diamond.board.runner(Base::Third).is_some() && diamond.board.outs < Outs::TWO
}

/// Every answer is a commit, so a bot sets its defense only where a manager might do something.
/// This is a rule, and not the bot's choice: a record replays the same however the bots change.
fn bot_is_asked(diamond: Diamond, level: BotLevel) -> bool {
    let board = diamond.board;
    let batters_left = diamond.patience_left(board.fielding()).unwrap_or_default();
    let is_late = diamond.innings_left() <= 1;
    let has_base_open = !board.occupied().is_empty() && board.runner(Base::First).is_none();
    let pitcher_is_on_deck =
        || board.lineup(board.batting()).at(Position::Pitcher) == Some(board.batter_after(1));
    let is_hard = level == BotLevel::Hard;
    batters_left <= 0
        || (is_hard && (!board.occupied().is_empty() || diamond.innings_left() <= 2))
        || (board.is_leadoff && (is_late || batters_left <= 2))
        || infield_may_come_in(diamond)
        || (has_base_open && (is_late || pitcher_is_on_deck()))
}
