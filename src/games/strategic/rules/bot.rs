//! Bots. They see what a player sees, and know the deck as well as their level allows.
//!
//! `easy` and `normal` act on a [`belief`] by the [`tactics`] of the moment. `hard` reckons the
//! [`odds`] against each rival, makes a [`plan`] for its hand, and finds its event cards' [`timing`].

mod belief;
mod odds;
mod plan;
mod tactics;
mod timing;

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use self::belief::Knack;
use self::plan::Plan;
use self::tactics::Tactics;
use super::command::{Command, EventPlay};
use super::deck::{Card, Contest, Deck, IndicatorId};
use super::effect::Effect;
use super::event::Phase;
use super::event_card::{EventCard, EventCards};
use super::options::Mode;
use super::state::{Player, ROUNDS, Strategic};
use super::tutorial;
use crate::rules::{BotLevel, BotTurn, PlayerId, Seat};

/// Past this many values in a deck, weighing a hand takes too long for a room's thread.
const MANY_VALUES: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Skill {
    Casual(Knack),
    Expert,
}

#[derive(Debug)]
pub struct BotView {
    skill: Skill,
    phase: Phase,
    /// Counting this one.
    rounds_left: u8,
    current: Contest,
    contests: [Contest; 3],
    /// The first indicators of this round and of those before it.
    opened_on: Vec<IndicatorId>,
    hand: Vec<Card>,
    event_cards: EventCards,
    revealed: Option<Card>,
    /// Every card that has been turned over.
    shown: Vec<Card>,
    is_robbed: bool,
    me: Contender,
    rivals: Vec<Contender>,
    /// In a deal that can be repeated, in place of the room's chance.
    own_seed: Option<u64>,
}

/// What the whole table knows of a player.
#[derive(Debug)]
struct Contender {
    id: PlayerId,
    score: u16,
    streak: u8,
    event_card_count: u8,
    /// Has played an event card or skipped in this round.
    has_answered: bool,
    has_acted: bool,
    /// This round's event card, once it has resolved unblocked.
    in_force: Option<EventCard>,
    /// The cards that they chose in earlier rounds, and what for.
    choices: Vec<(Contest, Card)>,
}

impl BotView {
    fn leader(&self) -> &Contender {
        self.rivals.iter().max_by_key(|rival| rival.score).expect("a game needs two players")
    }
}

impl Strategic {
    /// At an awaited seat.
    pub(super) fn turn_of_bot(&self, seat: Seat, level: BotLevel, deck: &Deck) -> BotTurn<BotView> {
        let view = self.bot_view(seat, level);
        let slow =
            view.skill == Skill::Expert || deck.cards.len() * deck.indicators.len() > MANY_VALUES;
        BotTurn { seat, view, delay: self.time_to_think(seat), slow }
    }

    pub(super) fn bot_view(&self, seat: Seat, level: BotLevel) -> BotView {
        let (me, round) = (self.player(seat), self.round());
        let rivals = self.active().filter(|&(other, _)| other != seat);
        BotView {
            skill: match (level, self.options.mode) {
                (_, Mode::Tutorial) => Skill::Casual(Knack::Gentle),
                (BotLevel::Easy, _) => Skill::Casual(Knack::Easy),
                (BotLevel::Normal, _) => Skill::Casual(Knack::Normal),
                (BotLevel::Hard, _) => Skill::Expert,
            },
            phase: self.phase,
            rounds_left: ROUNDS + 1 - round.number,
            current: round.current,
            contests: round.contests,
            opened_on: self.opened_on.clone(),
            hand: me.hand.clone(),
            event_cards: me.event_cards,
            revealed: me.turn.revealed,
            shown: self.history.iter().flat_map(|past| &past.plays).map(|play| play.card).collect(),
            is_robbed: self.active().any(|(by, _)| self.in_force(by) == Some(Effect::Steal(seat))),
            own_seed: self
                .drawn_ahead
                .as_ref()
                .map(|it| u64::from(it.bot_seed) + u64::from(round.number)),
            me: self.contender(seat, me),
            rivals: rivals.map(|(seat, player)| self.contender(seat, player)).collect(),
        }
    }

    fn contender(&self, seat: Seat, player: &Player) -> Contender {
        let choices = self.history.iter().filter_map(|past| {
            let play = past.plays.iter().find(|play| play.seat == seat && !play.timed_out)?;
            Some((past.contest, play.card))
        });
        // The same moves meet the same bot, however quickly they are made.
        let is_seen = self.drawn_ahead.is_none();
        Contender {
            id: player.id,
            score: player.score,
            streak: player.streak,
            event_card_count: player.event_cards.len(),
            has_answered: is_seen && player.turn.answered,
            has_acted: is_seen && self.round().actions.iter().any(|action| action.seat == seat),
            in_force: self.in_force(seat).map(Effect::event_card),
            choices: choices.collect(),
        }
    }

    /// Nothing while the event phase keeps actions secret.
    fn in_force(&self, seat: Seat) -> Option<Effect> {
        let action = self.round().actions.iter().find(|action| action.seat == seat)?;
        (self.phase != Phase::EventTime && !action.cancelled).then_some(action.effect)
    }

    /// Uneven, as a person's is, and short enough for three bots in turn to beat a fast clock.
    fn time_to_think(&self, seat: Seat) -> Duration {
        let beats = u64::from((self.round_number() * 3 + seat.0) % 5);
        let clocks = [self.options.event_time(), self.options.select_time()].into_iter().flatten();
        clocks.map(|clock| clock / 5).fold(Duration::from_millis(700 + 200 * beats), Duration::min)
    }
}

pub fn think(deck: &Deck, view: &BotView, bot_seed: u64) -> Command {
    if view.phase == Phase::EventTime {
        let bot_seed = view.own_seed.unwrap_or(bot_seed);
        let play = match view.skill {
            Skill::Casual(Knack::Gentle) => tutorial::bots_card(ROUNDS + 1 - view.rounds_left)
                .filter(|&card| view.event_cards.contains(card))
                .map(EventPlay::from),
            Skill::Casual(knack) => {
                Tactics::new(deck, view, knack).event_play(&mut ChaCha8Rng::seed_from_u64(bot_seed))
            }
            Skill::Expert => timing::event_play(view, &Plan::new(deck, view)),
        };
        return play.map_or(Command::EventSkip, Command::EventCard);
    }
    let card = match view.skill {
        Skill::Casual(knack) => Tactics::new(deck, view, knack).pick(),
        Skill::Expert => Plan::new(deck, view).pick(),
    };
    Command::SelectedCard { card_id: card.id }
}

/// The choice of the greatest worth.
fn best<T>(choices: impl Iterator<Item = (T, f64)>) -> Option<(T, f64)> {
    choices.max_by(|(_, one), (_, other)| one.total_cmp(other))
}
