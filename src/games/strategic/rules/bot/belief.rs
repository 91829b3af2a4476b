//! What a bot with a person's patchy knowledge takes its cards to be worth.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::BotView;
use crate::games::strategic::rules::deck::{Card, Contest, Deck, Direction, IndicatorId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knack {
    /// The tutorial's: it holds back.
    Gentle,
    Easy,
    Normal,
}

pub struct Belief<'a> {
    pub knack: Knack,
    pub deck: &'a Deck,
    pub view: &'a BotView,
}

impl Belief<'_> {
    /// The share of the deck that the bot thinks a card beats: about 0 to 1.
    pub fn strength(&self, card: Card, contest: Contest) -> f64 {
        let height = self.height(card, contest.indicator);
        match contest.direction {
            Direction::High => height,
            Direction::Low => 1.0 - height,
        }
    }

    /// How useful a card promises to be in later rounds, from 0 to about 1. Either end of an
    /// indicator may win, so extremes are worth keeping and middling cards are not.
    pub fn promise(&self, card: Card) -> f64 {
        let extremes =
            self.deck.indicator_ids().map(|id| (2.0 * self.height(card, id) - 1.0).abs());
        extremes.sum::<f64>() / self.deck.indicators.len() as f64
    }

    fn height(&self, card: Card, indicator: IndicatorId) -> f64 {
        let rank = |direction| f64::from(self.deck.rank_of(card, Contest { indicator, direction }));
        let lead = rank(Direction::Low) - rank(Direction::High);
        0.5 + lead / (2.0 * self.deck.cards.len() as f64) + self.error(card, indicator)
    }

    /// Like a person, a bot is wrong about a card in the same way all game long. Card ids are drawn
    /// afresh, so it is wrong in another way in the next game.
    fn error(&self, card: Card, indicator: IndicatorId) -> f64 {
        if self.view.revealed == Some(card) && self.view.current.indicator == indicator {
            return 0.0;
        }
        let greatest = match self.knack {
            Knack::Gentle | Knack::Easy => 1.0,
            Knack::Normal => 0.5,
        };
        let key = u64::from(card.id.0) << 48 | u64::from(card.thing) << 32 | u64::from(indicator.0);
        let mut chance = Xoshiro256PlusPlus::seed_from_u64(key);
        // The difference of two even draws is more often small than great.
        greatest * (chance.random::<f64>() - chance.random::<f64>())
    }
}
