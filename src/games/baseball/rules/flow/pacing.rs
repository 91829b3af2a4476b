//! The speed of a game against a bot or between bots, and leaving the rest to the coach.

use super::reasons::BallgameTurnReason as Reason;
use super::{Answerer, Baseball, Stage, Step, announce};
use crate::games::baseball::rules::pace::{EndOf, Pace, Speed};
use crate::games::baseball::rules::setup::Assistance;
use crate::games::baseball::rules::terms::Side;
use crate::games::baseball::rules::wire::Event;
use crate::rules::{Refusal, Seat};

impl Baseball {
    pub(super) fn sets_pace(&self, seat: Seat) -> bool {
        Side::of_seat(seat).is_none_or(|side| {
            let rival = side.other();
            self.settings.is_ai[rival] || (self.has_begun() && !self.has_person(rival))
        })
    }

    pub(super) fn set_speed(
        &mut self,
        seat: Seat,
        speed: Speed,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        if !self.sets_pace(seat) {
            return Err(Reason::PaceBetweenPeople.into());
        }
        self.change_pace(Pace { speed, ..self.pace }, step);
        Ok(())
    }

    pub(super) fn leave_to_coach_until(
        &mut self,
        seat: Seat,
        coach_until: Option<EndOf>,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        let wait = self.wait()?;
        if !self.sets_pace(seat) {
            return Err(Reason::PaceBetweenPeople.into());
        }
        if seat != Self::HOST && self.settings.assistance != Assistance::Full {
            return Err(Reason::NoCoach.into());
        }
        if !wait.question.suits_a_bot() {
            return Err(Reason::CoachHasNoCard.into());
        }
        let question = wait.question.clone();
        let is_a_persons = self.has_person(self.asked(&question));
        self.change_pace(Pace { coach_until, ..self.pace }, step);
        if is_a_persons {
            self.interrupt_wait(step.context.now_ms);
            self.ask(question, step);
        }
        Ok(())
    }

    pub(super) fn change_pace(&mut self, pace: Pace, step: &mut Step) {
        self.pace = pace;
        announce(step, || Event::PaceSet(pace));
    }

    /// For when the sides change, and the coach may have done all that was asked.
    pub(super) fn end_the_coachs_half_inning(&mut self, step: &mut Step) {
        if self.pace.coach_until == Some(EndOf::HalfInning) {
            self.change_pace(Pace { coach_until: None, ..self.pace }, step);
        }
    }

    pub(super) fn is_left_to_coach(&self, side: Side) -> bool {
        self.handed_over[side] || (self.pace.coach_until.is_some() && self.has_person(side))
    }

    pub(super) fn hand_to_coach(&mut self) {
        if let Stage::Playing(wait) = &mut self.stage {
            wait.answerer = Answerer::Coach;
        }
    }
}
