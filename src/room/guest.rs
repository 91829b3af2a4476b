//! A session, as a room knows it.

use super::dialect::{Addressed, Dialect};
use super::notice::Frame;
use super::request::{Deliveries, LastHeard, SessionId, Ticket};
use crate::rules::{PlayerId, Seat, To};
use crate::store::Token;

pub struct Guest {
    pub session: SessionId,
    pub deliveries: Deliveries,
    pub last_heard: LastHeard,
    pub dialect: Dialect,
    /// A spectator has none.
    pub seat: Option<Seat>,
    /// In a game that is joined by members, who have no seats.
    pub member: Option<PlayerId>,
    pub since_ms: u64,
}

/// A guest on their way in.
pub struct Arrival {
    pub guest: Guest,
    pub new_token: Option<Token>,
}

/// Somebody who is owed an answer.
pub struct Asker {
    pub deliveries: Deliveries,
    pub ticket: Ticket,
}

impl Guest {
    /// All who see the game as they do.
    pub fn viewer(&self) -> To {
        self.seat.map(To::Seat).or(self.member.map(To::Member)).unwrap_or(To::Spectators)
    }

    pub fn is_among(&self, to: To) -> bool {
        to == To::Everyone || to == self.viewer()
    }

    /// Those of a step's events that are theirs.
    pub fn share_of(&self, events: &[Addressed]) -> impl Iterator<Item = Frame> {
        let is_theirs = |event: &&Addressed| {
            event.dialect.is_none_or(|dialect| dialect == self.dialect) && self.is_among(event.to)
        };
        events.iter().filter(is_theirs).map(|event| event.frame.clone())
    }
}
