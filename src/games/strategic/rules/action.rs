//! The event phase: playing an event card, or skipping.

use super::command::EventPlay;
use super::deck::{Contest, IndicatorId};
use super::effect::{Action, Effect};
use super::event::{Event, Phase};
use super::event_card::EventCard;
use super::move_reasons::CardMoveReason;
use super::state::Strategic;
use crate::rules::{Code, Game, PlayerId, Refusal, Seat, Status, Step, To};

impl Strategic {
    pub(super) fn play_event_card(
        &mut self,
        seat: Seat,
        play: EventPlay,
        step: &mut Step<Self>,
    ) -> Result<(), Refusal> {
        self.check_may_answer(seat)?;
        if !self.player(seat).event_cards.contains(play.card) {
            return Err(CardMoveReason::EventCardNotHeld.into());
        }
        let effect = self.effect_of(seat, play)?;
        self.player_mut(seat).event_cards.spend(play.card);
        self.round_mut().actions.push(Action { seat, effect, cancelled: false, blocked_by: None });
        self.answer(seat, Event::EventCardPlayed { player_id: self.id(seat) }, step);
        Ok(())
    }

    pub(super) fn skip_event(&mut self, seat: Seat, step: &mut Step<Self>) -> Result<(), Refusal> {
        // The phase does not wait for such a player, so their skip may well arrive after it.
        let player = self.player(seat);
        let had_nothing_to_play = player.event_cards.is_empty() && !player.turn.answered;
        if had_nothing_to_play && self.options.has_event_cards() && self.status() == Status::Active
        {
            return Ok(());
        }
        self.check_may_answer(seat)?;
        self.answer(seat, Event::EventTimeSkipped { player_id: self.id(seat) }, step);
        Ok(())
    }

    fn answer(&mut self, seat: Seat, news: Event, step: &mut Step<Self>) {
        self.player_mut(seat).turn.answered = true;
        step.tell(To::Everyone, |_| news.clone());
        self.end_phase_if_all_are_done(step);
    }

    fn check_may_answer(&self, seat: Seat) -> Result<(), Refusal> {
        if !self.options.has_event_cards() {
            return Err(Code::WrongPhase.because("Strategic has no event phase."));
        }
        self.expect_phase(Phase::EventTime)?;
        if self.player(seat).turn.answered {
            return Err(CardMoveReason::EventAlreadyAnswered.into());
        }
        Ok(())
    }

    fn effect_of(&self, seat: Seat, play: EventPlay) -> Result<Effect, Refusal> {
        let card = || match play.card_id {
            Some(id) => self.player(seat).held(id),
            None => {
                Err(Code::IllegalMove.because("That event card needs a card_id from your hand."))
            }
        };
        let target = || self.target(seat, play.target_id);
        Ok(match play.card {
            EventCard::Block => Effect::Block(play.target_id.map(|_| target()).transpose()?),
            EventCard::Change => Effect::Change(self.other_contest(play.indicator_id)?),
            EventCard::Steal => Effect::Steal(target()?),
            EventCard::Swap => Effect::Swap(card()?),
            EventCard::Trade => Effect::Trade(card()?, target()?),
            EventCard::Reveal => Effect::Reveal(card()?),
            EventCard::DoubleDown => Effect::DoubleDown,
            EventCard::Streak => Effect::Streak,
        })
    }

    /// The opponent who is named, or else the only one.
    fn target(&self, by: Seat, named: Option<PlayerId>) -> Result<Seat, Refusal> {
        let mut candidates = self
            .active()
            .filter(|&(seat, player)| seat != by && named.is_none_or(|id| id == player.id));
        match (candidates.next(), candidates.next()) {
            (Some((seat, _)), None) => Ok(seat),
            (None, _) => Err(CardMoveReason::TargetNotPlaying.into()),
            _ => Err(Code::IllegalMove
                .because("With several opponents, that event card needs a target_id.")),
        }
    }

    fn other_contest(&self, named: Option<IndicatorId>) -> Result<Contest, Refusal> {
        let mut others = self.round().contests.into_iter().skip(1);
        let found = others.find(|contest| named.is_none_or(|id| id == contest.indicator));
        Ok(found.ok_or(CardMoveReason::IndicatorNotOffered)?)
    }
}
