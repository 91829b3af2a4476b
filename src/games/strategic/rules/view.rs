//! The parts that events are made of, each in one language.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Serialize;

use super::deck::{Card, CardId, Contest, Deck, DeckId, Direction, IndicatorId, Thing};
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
    #[serde(flatten)]
    pub face: Face,
}

/// A value, with what its source says of it.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Fact {
    pub value: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub year: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<Arc<str>>,
}

/// Every card with all its values, to learn from.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WholeDeck {
    #[serde(flatten)]
    summary: DeckSummary,
    cards: Vec<WholeCard>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct WholeCard {
    #[serde(flatten)]
    face: Face,
    /// One for each indicator.
    facts: Vec<Fact>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "CardFace")]
pub struct Face {
    pub name: Arc<str>,
    /// An emoji, such as a flag, or a chemical symbol.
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
    #[serde(flatten)]
    pub fact: Fact,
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
    /// They settle equal scores.
    pub rounds_won: u8,
    pub rank: u8,
}

impl Thing {
    pub(super) fn show_face(&self, language: Language) -> Face {
        Face { name: self.name.get(language), symbol: self.symbol.clone() }
    }

    pub(super) fn show_fact(&self, indicator: IndicatorId, language: Language) -> Fact {
        let note = self.notes.get(&indicator).map(|note| note.get(language));
        Fact { value: self.value(indicator), year: self.year(indicator), note }
    }
}

impl Deck {
    pub fn show_whole(&self, language: Language) -> WholeDeck {
        let show = |thing: &Thing| WholeCard {
            face: thing.show_face(language),
            facts: self.indicator_ids().map(|id| thing.show_fact(id, language)).collect(),
        };
        WholeDeck { summary: self.summary(language), cards: self.cards.iter().map(show).collect() }
    }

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
        CardView { card_id: card.id, face: self.thing(card).show_face(language) }
    }

    pub(super) fn reveal(&self, card: Card, contest: Contest) -> Revealed {
        Revealed {
            card_id: card.id,
            indicator_id: contest.indicator,
            value: self.value(card, contest.indicator),
            rank: self.rank_of(card, contest),
        }
    }
}
