//! Rules of thumb that look no further than the present round.

use rand::{Rng, RngExt};

use super::belief::{Belief, Knack};
use super::{BotView, best};
use crate::games::strategic::rules::command::EventPlay;
use crate::games::strategic::rules::deck::{Card, Contest, Deck};
use crate::games::strategic::rules::event_card::EventCard;

/// How much of a card's promise a thrifty bot weighs against its strength, for each later round.
const THRIFT: f64 = 0.03;
/// The appeal that an event card needs for each round in which it could be played instead.
const PATIENCE: f64 = 0.13;

pub struct Tactics<'a> {
    view: &'a BotView,
    belief: Belief<'a>,
}

impl<'a> Tactics<'a> {
    pub fn new(deck: &'a Deck, view: &'a BotView, knack: Knack) -> Self {
        Self { view, belief: Belief { knack, deck, view } }
    }

    pub fn pick(&self) -> Card {
        let strength = |card| self.belief.strength(card, self.view.current);
        let thrift = THRIFT * f64::from(self.view.rounds_left - 1);
        match self.belief.knack {
            Knack::Gentle => self.card_with_most(|card| -(strength(card) - 0.6).abs()),
            Knack::Easy => self.card_with_most(strength),
            Knack::Normal => {
                self.card_with_most(|card| strength(card) - thrift * self.belief.promise(card))
            }
        }
    }

    /// The most appealing event card, unless all are better kept.
    pub fn event_play(&self, bot_seed: &mut impl Rng) -> Option<EventPlay> {
        let caprice = match self.belief.knack {
            Knack::Gentle | Knack::Easy => 0.6,
            Knack::Normal => 0.25,
        };
        let plays = (self.view.event_cards.iter())
            .map(|card| self.consider(card))
            .map(|(play, appeal)| (play, appeal + bot_seed.random_range(-caprice..caprice)));
        let (play, appeal) = best(plays)?;
        let spare_rounds = self.view.rounds_left.saturating_sub(self.view.event_cards.len());
        (spare_rounds == 0 || appeal > 0.2 + PATIENCE * f64::from(spare_rounds)).then_some(play)
    }

    /// The best use of an event card, and its appeal now: about 0 to 1.
    fn consider(&self, card: EventCard) -> (EventPlay, f64) {
        let BotView { current, contests: [_, second, third], rivals, .. } = self.view;
        let leader = Some(self.view.leader().id);
        let dud = || {
            let worth =
                |card| self.belief.promise(card) + self.belief.strength(card, *current) / 2.0;
            Some(self.card_with_most(|card| -worth(card)).id)
        };
        let odds = self.odds(*current);
        let plain = EventPlay::from(card);
        match card {
            EventCard::Block => (plain, if rivals.iter().any(|r| r.has_acted) { 0.9 } else { 0.2 }),
            EventCard::Change => {
                let best = if self.odds(*third) > self.odds(*second) { third } else { second };
                let play = EventPlay { indicator_id: Some(best.indicator), ..plain };
                (play, 2.0 * (self.odds(*best) - odds))
            }
            EventCard::Steal => (EventPlay { target_id: leader, ..plain }, 1.1 - odds),
            EventCard::Swap => (EventPlay { card_id: dud(), ..plain }, 1.0 - odds),
            EventCard::Trade => (EventPlay { card_id: dud(), target_id: leader, ..plain }, 0.7),
            EventCard::Reveal => (EventPlay { card_id: Some(self.pick().id), ..plain }, 0.4),
            EventCard::DoubleDown => (plain, odds),
            EventCard::Streak => (plain, odds * f64::from(self.view.me.streak)),
        }
    }

    /// The chance that the bot's best card beats the best of an unknown hand as large.
    fn odds(&self, contest: Contest) -> f64 {
        let strengths = self.view.hand.iter().map(|&card| self.belief.strength(card, contest));
        strengths.fold(0.0, f64::max).min(1.0).powi(self.view.hand.len() as i32)
    }

    fn card_with_most(&self, measure: impl Fn(Card) -> f64) -> Card {
        let measured = self.view.hand.iter().map(|&card| (card, measure(card)));
        best(measured).expect("a hand outlasts the rounds").0
    }
}
