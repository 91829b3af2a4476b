//! One step of a game: what the rules may use while they make it, and what comes out.

use std::time::Duration;

use super::children::ChildRoom;
use super::clock::{Clock, ClockKind, Countdown};
use super::dice::{Dice, Roll};

use super::language::{Language, Languages};
use super::outages::Outages;
use super::seat::{Seat, Seats};

/// The world outside the rules as a step is made. Only `now_ms` and `absent` are in a game's
/// record, so the rest may shape events and refusals but never the state. The default has nobody
/// listening, builds no event, and adds no refusal.
#[derive(Clone, Debug, Default)]
pub struct StepContext {
    /// Milliseconds since the Unix epoch.
    pub now_ms: u64,
    /// Until the game starts, its people who are not connected.
    pub absent: Seats,
    pub connected: Seats,
    pub languages: Languages,
    /// There is no spectator, so nothing need be built for them alone.
    pub unwatched: bool,
    pub clock_held: bool,
    /// What is left of each thinking clock that has begun in this turn, by its id.
    pub time_left: Vec<(u32, Duration)>,
    pub outages: Outages,
}

/// Who hears an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum To {
    Everyone,
    Seat(Seat),
    Spectators,
}

impl To {
    pub fn includes(self, viewer: Option<Seat>) -> bool {
        match self {
            Self::Everyone => true,
            Self::Seat(seat) => viewer == Some(seat),
            Self::Spectators => viewer.is_none(),
        }
    }
}

pub struct Told<E> {
    pub to: To,
    pub language: Language,
    pub event: E,
}

/// All that a step did, besides changing the state.
pub struct Effects<E, P> {
    pub events: Vec<Told<E>>,
    pub plays: Vec<(u32, P)>,
    pub rolls: Vec<Roll>,
    pub seated: Option<Seat>,
    pub unseated: Seats,
    pub rematch_offer: Option<Seat>,
    pub children: Vec<ChildRoom>,
}

pub struct Step<'a, K, E, P> {
    pub kit: &'a K,
    pub dice: &'a mut Dice,
    pub context: StepContext,
    pub(super) effects: Effects<E, P>,
}

impl<'a, K, E, P> Step<'a, K, E, P> {
    pub fn new(kit: &'a K, dice: &'a mut Dice, context: StepContext) -> Self {
        let effects = Effects {
            events: Vec::new(),
            plays: Vec::new(),
            rolls: Vec::new(),
            seated: None,
            unseated: Seats::default(),
            rematch_offer: None,
            children: Vec::new(),
        };
        Self { kit, dice, context, effects }
    }

    /// Sends an event, built once for each language that somebody is listening in.
    pub fn tell(&mut self, to: To, build: impl Fn(Language) -> E) {
        if to == To::Spectators && self.context.unwatched {
            return;
        }
        let told = |language| Told { to, language, event: build(language) };
        self.effects.events.extend(self.context.languages.iter().map(told));
    }

    /// Stores a play's row with this step, in place of any earlier row of that number.
    pub fn record_play(&mut self, number: u32, play: P) {
        self.effects.plays.push((number, play));
    }

    /// Frees a seat for somebody else. Its occupant hears this step and then no more.
    pub fn unseat(&mut self, seat: Seat) {
        self.effects.unseated = self.effects.unseated.with(seat);
    }

    /// The room keeps the offers, and refuses a second from one seat, so change no state with this.
    pub fn offer_rematch(&mut self, seat: Seat) {
        self.effects.rematch_offer = Some(seat);
    }

    /// Asks for another room, which is made once this step is stored, unless this game has finished
    /// by then. The game then [hears of it](crate::Game::hear_of_child).
    pub fn open_room(&mut self, room: ChildRoom) {
        self.effects.children.push(room);
    }

    /// How to show a clock that starts, or goes on, with this step.
    pub fn countdown(&self, clock: Option<Clock>) -> Countdown {
        match clock {
            Some(Clock { id, kind: ClockKind::Thinking, length }) => {
                let begun = self.context.time_left.iter().find(|begun| begun.0 == id);
                let left = begun.map_or(length, |begun| begun.1);
                Countdown::new(left, self.context.now_ms, self.context.clock_held)
            }
            _ => Countdown::default(),
        }
    }

    /// The seed in hex, for the final event alone.
    pub fn reveal_seed(&self) -> String {
        self.dice.seed().to_hex()
    }

    pub fn finish(mut self) -> Effects<E, P> {
        self.effects.rolls = self.dice.take_rolls();
        self.effects
    }
}
