//! Bots. They see what a player sees, and know the deck as well as their level allows.

mod belief;
mod tactics;

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::command::Command;
use super::deck::{Card, Contest, Deck};
use super::event::Phase;
use super::event_card::EventCards;
use super::options::Mode;
use super::state::{ROUNDS, Strategic};
use crate::games::{BotLevel, BotTurn, PlayerId, Seat};

/// Past this many values in a deck, weighing a hand takes too long for a room's thread.
const MANY_VALUES: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Skill {
    /// The tutorial's: it holds back, and plays nothing against the learner.
    Gentle,
    Level(BotLevel),
}

#[derive(Debug)]
pub struct BotView {
    skill: Skill,
    phase: Phase,
    /// Counting this one.
    rounds_left: u8,
    current: Contest,
    contests: [Contest; 3],
    hand: Vec<Card>,
    event_cards: EventCards,
    revealed: Option<Card>,
    streak: u8,
    rivals: Vec<Rival>,
}

#[derive(Debug)]
struct Rival {
    id: PlayerId,
    score: u16,
    /// Has played an event card in this round.
    has_acted: bool,
}

impl Strategic {
    /// The turn of an awaited seat, if a bot sits there.
    pub(super) fn turn_of_bot(&self, seat: Seat, deck: &Deck) -> Option<BotTurn<Self>> {
        let (me, round) = (self.player(seat), self.round());
        let skill = match (me.bot?, self.options.mode) {
            (_, Mode::Tutorial) => Skill::Gentle,
            (level, _) => Skill::Level(level),
        };
        let rivals =
            self.active().filter(|&(other, _)| other != seat).map(|(other, player)| Rival {
                id: player.id,
                score: player.score,
                has_acted: round.actions.iter().any(|action| action.seat == other),
            });
        let view = BotView {
            skill,
            phase: self.phase,
            rounds_left: ROUNDS + 1 - round.number,
            current: round.current,
            contests: round.contests,
            hand: me.hand.clone(),
            event_cards: me.event_cards,
            revealed: me.turn.revealed,
            streak: me.streak,
            rivals: rivals.collect(),
        };
        let slow = deck.cards.len() * deck.indicators.len() > MANY_VALUES;
        Some(BotTurn { seat, view, delay: self.time_to_think(seat), slow })
    }

    /// Uneven, as a person's is, and short enough for three bots in turn to beat a fast clock.
    fn time_to_think(&self, seat: Seat) -> Duration {
        let beats = u64::from((self.round_number() * 3 + seat.0) % 5);
        let clocks = [self.options.event_time(), self.options.select_time()].into_iter().flatten();
        clocks.map(|clock| clock / 5).fold(Duration::from_millis(700 + 200 * beats), Duration::min)
    }
}

pub fn think(deck: &Deck, view: &BotView, whim: u64) -> Command {
    let tactics = tactics::Tactics::new(deck, view);
    match view.phase {
        Phase::EventTime => {
            let play = tactics.event_play(&mut ChaCha8Rng::seed_from_u64(whim));
            play.map_or(Command::EventSkip, Command::EventCard)
        }
        _ => Command::SelectedCard { card_id: tactics.pick().id },
    }
}
