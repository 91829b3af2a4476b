//! What goes into a step of a game, and what comes out.

use std::time::Duration;

use super::children::ChildRoom;
use super::dice::Roll;
use super::language::{Language, Languages};
use super::outages::Outages;
use super::seat::{PlayerId, Seat, Seats};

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
    /// The seats that a parent room keeps for named players, whether or not they have come.
    pub kept: Seats,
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
    /// Players and spectators.
    Everyone,
    /// The person at one seat.
    Seat(Seat),
    /// Those who have no seat.
    Spectators,
    #[doc(hidden)]
    Member(PlayerId),
}

impl To {
    pub(crate) fn includes(self, viewer: Option<Seat>) -> bool {
        match self {
            Self::Everyone => true,
            Self::Seat(seat) => viewer == Some(seat),
            Self::Spectators | Self::Member(_) => viewer.is_none(),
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
    pub errands: Vec<Errand>,
    /// Those who are to get a new snapshot.
    pub refreshed: Vec<To>,
    pub new_kit_hash: Option<String>,
}

/// Work outside the rules, for the game's own services to do once the step is stored.
#[derive(Clone, Debug)]
pub struct Errand {
    /// A room's errands in one lane are done in order. One lane does not wait for another.
    pub lane: u8,
    /// JSON.
    pub body: String,
}
