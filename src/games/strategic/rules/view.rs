//! The parts that events are made of, each in one language.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Serialize;

use super::deck::{Card, CardId, Contest, Deck, DeckId, Direction, IndicatorId};
use super::event_card::EventCard;
use crate::rules::{BotLevel, Language, PlayerId};

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DeckSummary {
    pub deck_id: DeckId,
    pub slug: String,
    pub name: Arc<str>,
    pub card_count: u32,
    pub indicators: Vec<IndicatorView>,
    pub credit: Arc<str>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct IndicatorView {
    pub indicator_id: IndicatorId,
    pub name: Arc<str>,
    /// Empty for a plain count.
    pub unit: Arc<str>,
    /// Its values are written with no thousands separator.
    pub is_year: bool,
}

/// An indicator, and the end of it that wins.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ContestView {
    #[serde(flatten)]
    pub indicator: IndicatorView,
    pub direction: Direction,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CardView {
    pub card_id: CardId,
    pub name: Arc<str>,
    /// A flag emoji or a chemical symbol.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub symbol: Option<Arc<str>>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "CardPlayer")]
pub struct PlayerView {
    pub player_id: PlayerId,
    pub pseudo: String,
    pub is_bot: bool,
    pub bot_level: Option<BotLevel>,
    pub active: bool,
    /// They are out because they stayed away, and not because they said so.
    pub dropped: bool,
    pub connected: bool,
    pub score: u16,
    pub streak: u8,
    pub event_card_count: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ActionView {
    pub player_id: PlayerId,
    #[serde(rename = "type")]
    pub card: EventCard,
    pub target_id: Option<PlayerId>,
    pub cancelled: bool,
    /// Null for a cancelled action whose player or target had left.
    pub blocked_by: Option<PlayerId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Revealed {
    pub card_id: CardId,
    pub indicator_id: IndicatorId,
    pub value: f64,
    pub rank: u32,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoundResult {
    pub round: u8,
    pub indicator: ContestView,
    pub plays: Vec<PlayView>,
    pub actions: Vec<ActionView>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "CardPlay")]
pub struct PlayView {
    pub player_id: PlayerId,
    pub card: CardView,
    pub value: f64,
    pub won: bool,
    pub base_points: u16,
    pub adjusted_points: u16,
    pub points: u16,
    pub score: u16,
    pub streak: u8,
    /// Who got this player's adjusted points.
    pub stolen_by: Option<PlayerId>,
    /// The clock ran out, and the card was picked at random.
    pub timed_out: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "CardStanding")]
pub struct Standing {
    pub player_id: PlayerId,
    pub score: u16,
    pub rank: u8,
}

impl Deck {
    pub fn summary(&self, language: Language) -> DeckSummary {
        DeckSummary {
            deck_id: self.deck_id,
            slug: self.slug.clone(),
            name: self.name.get(language),
            card_count: self.cards.len() as u32,
            indicators: self.indicator_ids().map(|id| self.show_indicator(id, language)).collect(),
            credit: self.credit.get(language),
        }
    }

    fn show_indicator(&self, indicator_id: IndicatorId, language: Language) -> IndicatorView {
        let indicator = self.indicator(indicator_id);
        IndicatorView {
            indicator_id,
            name: indicator.name.get(language),
            unit: indicator.unit.get(language),
            is_year: indicator.is_year,
        }
    }

    pub(super) fn show_contest(&self, contest: Contest, language: Language) -> ContestView {
        let indicator = self.show_indicator(contest.indicator, language);
        ContestView { indicator, direction: contest.direction }
    }

    pub(super) fn show_card(&self, card: Card, language: Language) -> CardView {
        let thing = self.thing(card);
        CardView { card_id: card.id, name: thing.name.get(language), symbol: thing.symbol.clone() }
    }

    pub(super) fn reveal(&self, card: Card, contest: Contest) -> Revealed {
        Revealed {
            card_id: card.id,
            indicator_id: contest.indicator,
            value: self.value(card, contest.indicator),
            rank: self.rank(card, contest),
        }
    }
}
