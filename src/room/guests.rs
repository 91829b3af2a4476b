//! The sessions in a room. They outlive its restarts, which is why sockets stay open.

use std::sync::Arc;

use actix::Recipient;
use serde::Serialize;

use super::notice::{Frame, frame};
use super::request::{Delivery, News, SessionId, Ticket};
use crate::games::{Code, Language, Languages, Refusal, Seat, Seats, To, Told};

pub struct Guest {
    pub session: SessionId,
    pub deliveries: Recipient<Delivery>,
    pub language: Language,
    /// A spectator has none.
    pub seat: Option<Seat>,
    pub since_ms: u64,
}

/// Somebody who is owed an answer.
pub struct Asker {
    pub deliveries: Recipient<Delivery>,
    pub ticket: Ticket,
}

pub struct Guests {
    room_id: Arc<str>,
    messages_carry_game_id: bool,
    /// Players first, so that a crowd of spectators does not delay them.
    all: Vec<Guest>,
    /// Players who are away through a fault of ours.
    cut_off: Vec<(SessionId, Seat)>,
}

impl Guests {
    pub fn new(room_id: Arc<str>, messages_carry_game_id: bool) -> Self {
        Self { room_id, messages_carry_game_id, all: Vec::new(), cut_off: Vec::new() }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Guest> {
        self.all.iter()
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty() && self.cut_off.is_empty()
    }

    pub fn find(&self, session: SessionId) -> Option<&Guest> {
        self.all.iter().find(|guest| guest.session == session)
    }

    pub fn at(&self, seat: Seat) -> Option<&Guest> {
        self.all.iter().find(|guest| guest.seat == Some(seat))
    }

    pub fn connected(&self) -> Seats {
        self.all.iter().map_while(|guest| guest.seat).collect()
    }

    pub fn spectators(&self) -> usize {
        self.all.len() - self.connected().iter().count()
    }

    pub fn languages(&self) -> Languages {
        self.all.iter().map(|guest| guest.language).collect()
    }

    pub fn add(&mut self, guest: Guest) {
        self.cut_off.retain(|&(_, seat)| Some(seat) != guest.seat);
        let place = if guest.seat.is_some() { 0 } else { self.all.len() };
        self.all.insert(place, guest);
    }

    pub fn remove(&mut self, session: SessionId) -> Option<Guest> {
        self.cut_off.retain(|cut_off| cut_off.0 != session);
        let place = self.all.iter().position(|guest| guest.session == session)?;
        Some(self.all.remove(place))
    }

    /// Removes a guest, and gives their seat, which is remembered until they leave or it is taken.
    pub fn cut_off(&mut self, session: SessionId) -> Option<Seat> {
        let seat = self.remove(session)?.seat?;
        self.cut_off.push((session, seat));
        Some(seat)
    }

    pub fn cut_off_seats(&self) -> Seats {
        self.cut_off.iter().map(|&(_, seat)| seat).collect()
    }

    /// Sends away whoever is connected to `seat`.
    pub fn dismiss(&mut self, seat: Seat, why: Refusal) {
        if let Some(place) = self.all.iter().position(|guest| guest.seat == Some(seat)) {
            let guest = self.all.remove(place);
            self.send(&guest.deliveries, News::Dismissed(why));
        }
    }

    pub fn frame(&self, event: &impl Serialize, seq: u64) -> Frame {
        frame(event, Some(seq), self.messages_carry_game_id.then_some(&self.room_id))
    }

    /// Sends each guest, in one delivery, those of a step's events that are theirs.
    pub fn tell(&self, events: &[Told<Frame>], seq: u64) {
        for guest in &self.all {
            let is_theirs =
                |told: &&Told<_>| told.language == guest.language && told.to.includes(guest.seat);
            let frames: Vec<_> = events.iter().filter(is_theirs).map(|t| t.event.clone()).collect();
            if !frames.is_empty() {
                self.send(&guest.deliveries, News::Events(seq, frames));
            }
        }
    }

    /// An event that reads the same in every language.
    pub fn in_any_language(&self, to: To, event: &impl Serialize, seq: u64) -> [Told<Frame>; 2] {
        let event = self.frame(event, seq);
        Language::ALL.map(|language| Told { to, language, event: event.clone() })
    }

    pub fn announce(&self, event: &impl Serialize, seq: u64) {
        self.tell(&self.in_any_language(To::Everyone, event, seq), seq);
    }

    pub fn answer(&self, asker: Asker, answer: Result<u64, Refusal>) {
        self.send(&asker.deliveries, News::Answer(asker.ticket, answer));
    }

    pub fn send(&self, to: &Recipient<Delivery>, news: News) {
        to.do_send(Delivery { room_id: self.room_id.clone(), news });
    }
}

pub fn replaced() -> Refusal {
    Code::Replaced.because("This seat was opened on another connection.")
}
