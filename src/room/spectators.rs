//! A room's spectators. They are told a few at a time, so that a crowd holds up no player.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use super::dialect::Addressed;
use super::guest::Guest;
use super::request::{Delivery, News, SessionId};

/// Writing to this many sockets takes about as long as a commit.
const AT_A_TIME: usize = 24;
/// Between one few and the next. Merely yielding would keep the core from the database's thread.
pub const REST: Duration = Duration::from_millis(1);

pub struct Spectators {
    room_id: Arc<str>,
    /// Whoever has heard least is first.
    spectators: VecDeque<Spectator>,
    /// The last of the bulletins, from the first that somebody has not heard. Each new one lets a
    /// few more spectators catch up, so there are never more of them than spectators.
    unheard: VecDeque<Bulletin>,
    bulletins: usize,
}

struct Spectator {
    guest: Guest,
    heard: usize,
}

struct Bulletin {
    seq: u64,
    events: Vec<Addressed>,
}

impl Spectators {
    pub fn new(room_id: Arc<str>) -> Self {
        Self { room_id, spectators: VecDeque::new(), unheard: VecDeque::new(), bulletins: 0 }
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Guest> {
        self.spectators.iter().map(|spectator| &spectator.guest)
    }

    pub fn add(&mut self, guest: Guest) {
        self.spectators.push_back(Spectator { guest, heard: self.bulletins });
    }

    /// They are first told what they have missed, since they may be about to join again.
    pub fn remove(&mut self, session: SessionId) -> Option<Guest> {
        let place = self.iter().position(|guest| guest.session == session)?;
        let spectator = self.spectators.remove(place)?;
        self.catch_up(&spectator);
        Some(spectator.guest)
    }

    pub fn post(&mut self, mut events: Vec<Addressed>, seq: u64) {
        events.retain(|event| event.to.includes(None));
        if !events.is_empty() && !self.spectators.is_empty() {
            self.unheard.push_back(Bulletin { seq, events });
            self.bulletins += 1;
            self.tell_a_few();
        }
    }

    pub fn is_behind(&self) -> bool {
        self.spectators.front().is_some_and(|spectator| spectator.heard < self.bulletins)
    }

    /// Each gets all that they have missed at once, so a game that outruns them costs fewer writes.
    pub fn tell_a_few(&mut self) {
        for _ in 0..AT_A_TIME {
            let is_behind = |spectator: &mut Spectator| spectator.heard < self.bulletins;
            let Some(spectator) = self.spectators.pop_front_if(is_behind) else { break };
            self.catch_up(&spectator);
            self.add(spectator.guest);
        }
        let heard_by_all = self.spectators.front().map_or(self.bulletins, |first| first.heard);
        self.unheard.drain(..self.unheard.len() - (self.bulletins - heard_by_all));
    }

    fn catch_up(&self, Spectator { guest, heard }: &Spectator) {
        let missed = self.unheard.range(self.unheard.len() - (self.bulletins - heard)..);
        let (mut frames, mut last_seq) = (Vec::new(), 0);
        for Bulletin { seq, events } in missed {
            frames.extend(guest.share_of(events));
            last_seq = *seq;
        }
        if !frames.is_empty() {
            let news = News::Events(last_seq, frames);
            guest.deliveries.do_send(Delivery { room_id: self.room_id.clone(), news });
        }
    }
}
