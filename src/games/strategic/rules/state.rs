//! All that changes in a game.

use serde::{Deserialize, Serialize};

use super::deck::{Card, CardId, Contest, IndicatorId};
use super::effect::Action;
use super::event::{FinishReason, Phase};
use super::event_card::EventCards;
use super::move_reasons::CardMoveReason;
use super::options::Options;
use super::packed;
use crate::rules::{BotLevel, Departure, PlayerId, Refusal, Seat, Seats};

pub const ROUNDS: u8 = 7;
pub const EVENT_CARDS_EACH: u8 = 3;

/// What is otherwise left to chance round by round. It is drawn with the hands, since a trade or a
/// timeout rolls the dice too, and would change all that came after.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DrawnAhead {
    /// Of the rounds to come, the last first.
    pub contests: Vec<[Contest; 3]>,
    pub bot_seed: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Strategic {
    pub(super) options: Options,
    /// One entry for each seat. Once the host has taken seats away, there may be more than can be filled.
    pub(super) seats: Vec<Option<Player>>,
    pub(super) host: Option<Seat>,
    #[serde(with = "packed")]
    pub(super) phase: Phase,
    /// The latest; none before the first.
    pub(super) round: Option<Round>,
    pub(super) history: Vec<ScoredRound>,
    /// What `swap` draws from.
    pub(super) stock: Vec<Card>,
    pub(super) finish_reason: Option<FinishReason>,
    /// The last few whom the host has sent away.
    pub(super) kicked: Vec<PlayerId>,
    /// Each round's first indicator.
    #[serde(default)]
    pub(super) opened_on: Vec<IndicatorId>,
    /// False in a game that was begun in format 1, whose ranks must stay as they were.
    #[serde(default)]
    pub(super) breaks_ties: bool,
    #[serde(default)]
    pub(super) drawn_ahead: Option<DrawnAhead>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    pub pseudo: String,
    #[serde(with = "packed")]
    pub bot: Option<BotLevel>,
    /// False once they have left a game that had begun.
    pub active: bool,
    pub score: u16,
    pub streak: u8,
    pub hand: Vec<Card>,
    pub event_cards: EventCards,
    pub turn: Turn,
    /// How they came to be out, unless they said that they were leaving.
    #[serde(default)]
    pub departure: Option<Departure>,
}

/// What a player has done and learnt in this round.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Turn {
    /// They have played an event card or skipped.
    pub answered: bool,
    pub revealed: Option<Card>,
    /// It stays in the hand until the cards are shown.
    pub pick: Option<CardId>,
    /// A bot made the pick in their place.
    #[serde(default)]
    pub by_stand_in: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Round {
    pub number: u8,
    pub contests: [Contest; 3],
    pub current: Contest,
    /// In order of arrival while they are secret, and then in resolving order.
    pub actions: Vec<Action>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ScoredRound {
    pub contest: Contest,
    pub actions: Vec<Action>,
    pub plays: Vec<Play>,
}

/// One player's card in a round, and what came of it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Play {
    pub seat: Seat,
    pub card: Card,
    pub timed_out: bool,
    pub base_points: u16,
    pub adjusted_points: u16,
    pub stolen_by: Option<Seat>,
    /// After this round, so 0 unless it was won.
    pub streak: u8,
    /// The rest of the hand, by their positions in the deck, if an event card then changed it.
    /// Otherwise it follows from the next round's, and the state is written at every step.
    #[serde(default)]
    pub passed_over: Vec<u16>,
    #[serde(default)]
    pub by_stand_in: bool,
}

impl Play {
    /// Neither the clock nor a bot picked it for them.
    pub fn was_chosen(&self) -> bool {
        !self.timed_out && !self.by_stand_in
    }
}

impl Player {
    pub fn new(id: PlayerId, pseudo: String, bot: Option<BotLevel>) -> Self {
        Self {
            id,
            pseudo,
            bot,
            active: true,
            score: 0,
            streak: 0,
            hand: Vec::new(),
            event_cards: EventCards::default(),
            turn: Turn::default(),
            departure: None,
        }
    }

    pub fn is_person(&self) -> bool {
        self.bot.is_none()
    }

    pub fn is_done_with_events(&self) -> bool {
        self.turn.answered || self.event_cards.is_empty()
    }

    pub fn place_of(&self, id: CardId) -> Option<usize> {
        self.hand.iter().position(|card| card.id == id)
    }

    /// `id`, if that card is in the hand.
    pub fn held(&self, id: CardId) -> Result<CardId, Refusal> {
        let absent = || CardMoveReason::CardNotInHand { card_id: id.0 }.into();
        self.place_of(id).map(|_| id).ok_or_else(absent)
    }
}

impl Strategic {
    pub(super) fn players(&self) -> impl Iterator<Item = (Seat, &Player)> {
        let seats = (0..).map(Seat).zip(&self.seats);
        seats.filter_map(|(seat, player)| Some((seat, player.as_ref()?)))
    }

    pub(super) fn players_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        self.seats.iter_mut().flatten()
    }

    pub(super) fn active(&self) -> impl Iterator<Item = (Seat, &Player)> {
        self.players().filter(|(_, player)| player.active)
    }

    pub(super) fn active_where(&self, holds: impl Fn(&Player) -> bool) -> Seats {
        self.active().filter(|(_, player)| holds(player)).map(|(seat, _)| seat).collect()
    }

    pub(super) fn occupant(&self, seat: Seat) -> Option<&Player> {
        self.seats.get(seat.index())?.as_ref()
    }

    pub(super) fn player(&self, seat: Seat) -> &Player {
        self.occupant(seat).expect("the seat is taken")
    }

    pub(super) fn player_mut(&mut self, seat: Seat) -> &mut Player {
        self.seats[seat.index()].as_mut().expect("the seat is taken")
    }

    pub(super) fn id(&self, seat: Seat) -> PlayerId {
        self.player(seat).id
    }

    pub(super) fn seat_of(&self, id: PlayerId) -> Option<Seat> {
        self.players().find(|(_, player)| player.id == id).map(|(seat, _)| seat)
    }

    pub(super) fn round(&self) -> &Round {
        self.round.as_ref().expect("the game has begun")
    }

    pub(super) fn round_mut(&mut self) -> &mut Round {
        self.round.as_mut().expect("the game has begun")
    }

    pub(super) fn round_number(&self) -> u8 {
        self.round.as_ref().map_or(0, |round| round.number)
    }

    /// One of their own choosing, in a round that has been scored.
    pub(super) fn has_played_a_card(&self, seat: Seat) -> bool {
        let mut plays = self.history.iter().flat_map(|round| &round.plays);
        plays.any(|play| play.seat == seat && play.was_chosen())
    }

    pub(super) fn rounds_won(&self, seat: Seat) -> u8 {
        let plays = self.history.iter().flat_map(|round| &round.plays);
        plays.filter(|play| play.seat == seat && play.streak > 0).count() as u8
    }

    /// It has a winner: it was not abandoned, closed or left to expire.
    pub(super) fn was_played_out(&self) -> bool {
        matches!(self.finish_reason, Some(FinishReason::Completed | FinishReason::LastPlayer))
    }

    /// The last round has been scored, so that nothing can change the result.
    pub(super) fn is_decided(&self) -> bool {
        self.history.len() == usize::from(ROUNDS)
    }
}
