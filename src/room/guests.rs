//! The sessions in a room. They outlive its restarts, which is why sockets stay open.

use std::sync::Arc;
use std::time::Instant;

use serde::Serialize;

use super::dialect::{Addressed, Dialect};
use super::guest::{Asker, Guest};
use super::notice::{Frame, frame};
use super::request::{Deliveries, Delivery, News, Request, SessionId};
use super::spectators::Spectators;
use crate::rules::{Code, Game, Languages, Refusal, Seat, Seats, To, Told};

pub struct Guests {
    room_id: Arc<str>,
    messages_carry_game_id: bool,
    players: Vec<Guest>,
    pub spectators: Spectators,
    /// Players who are away through a fault of ours.
    cut_off: Vec<(SessionId, Seat)>,
    /// The last step that they have been told of.
    pub seq: u64,
    /// Whose join or command is being served. It is kept here so that a panic still answers it.
    asker: Option<Asker>,
}

impl Guests {
    pub fn new(room_id: Arc<str>, messages_carry_game_id: bool) -> Self {
        let spectators = Spectators::new(room_id.clone());
        Self {
            room_id,
            messages_carry_game_id,
            players: Vec::new(),
            spectators,
            cut_off: Vec::new(),
            seq: 0,
            asker: None,
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Guest> {
        self.players.iter().chain(self.spectators.iter())
    }

    pub fn is_empty(&self) -> bool {
        self.iter().next().is_none() && self.cut_off.is_empty()
    }

    pub fn find(&self, session: SessionId) -> Option<&Guest> {
        self.iter().find(|guest| guest.session == session)
    }

    pub fn at(&self, seat: Seat) -> Option<&Guest> {
        self.players.iter().find(|guest| guest.seat == Some(seat))
    }

    pub fn connected(&self) -> Seats {
        self.players.iter().filter_map(|guest| guest.seat).collect()
    }

    /// Whether any of these seats is on a node that has been silent since then.
    pub fn is_any_silent(&self, seats: Seats, since: Instant) -> bool {
        let mut last_heard = seats.iter().filter_map(|seat| self.at(seat)?.last_heard.as_ref());
        last_heard.any(|at| *at.borrow() < since)
    }

    pub fn spectators(&self) -> usize {
        self.spectators.iter().len()
    }

    pub fn languages(&self) -> Languages {
        self.iter().map(|guest| guest.dialect.language).collect()
    }

    pub fn add(&mut self, guest: Guest) {
        self.cut_off.retain(|&(_, seat)| Some(seat) != guest.seat);
        match guest.seat {
            Some(_) => self.players.push(guest),
            None => self.spectators.add(guest),
        }
    }

    pub fn remove(&mut self, session: SessionId) -> Option<Guest> {
        self.cut_off.retain(|cut_off| cut_off.0 != session);
        let player = self.players.extract_if(.., |guest| guest.session == session).next();
        player.or_else(|| self.spectators.remove(session))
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
        if let Some(place) = self.players.iter().position(|guest| guest.seat == Some(seat)) {
            let guest = self.players.remove(place);
            self.send(&guest.deliveries, News::Dismissed(why));
        }
    }

    pub fn dismiss_spectators(&mut self, why: &Refusal) {
        for session in Vec::from_iter(self.spectators.iter().map(|guest| guest.session)) {
            if let Some(guest) = self.spectators.remove(session) {
                self.send(&guest.deliveries, News::Dismissed(why.clone()));
            }
        }
    }

    pub fn frame(&self, event: &impl Serialize, seq: u64) -> Frame {
        frame(event, Some(seq), self.messages_carry_game_id.then_some(&self.room_id))
    }

    pub fn frame_in<G: Game>(&self, dialect: Dialect, event: &G::Event, seq: u64) -> Frame {
        match dialect.is_compact {
            true => frame(&G::compact(event), Some(seq), None),
            false => self.frame(event, seq),
        }
    }

    /// Serializes a step's events, each in the forms that somebody reads.
    pub fn address<G: Game>(&self, events: Vec<Told<G::Event>>, seq: u64) -> Vec<Addressed> {
        let mut addressed = Vec::with_capacity(events.len());
        let read = [false, true].map(|is_compact| {
            let alike = self.iter().filter(|guest| guest.dialect.is_compact == is_compact);
            (is_compact, Languages::from_iter(alike.map(|guest| guest.dialect.language)))
        });
        for Told { to, language, event } in events {
            for (is_compact, _) in read.into_iter().filter(|(_, read)| read.contains(language)) {
                let dialect = Dialect { language, is_compact };
                let frame = self.frame_in::<G>(dialect, &event, seq);
                addressed.push(Addressed { to, dialect: Some(dialect), frame });
            }
        }
        addressed
    }

    /// Sends each guest, in one delivery, those of a step's events that are theirs.
    pub fn tell(&mut self, events: Vec<Addressed>) {
        let seq = self.seq;
        for player in &self.players {
            let frames = Vec::from_iter(player.share_of(&events));
            if !frames.is_empty() {
                self.send(&player.deliveries, News::Events(seq, frames));
            }
        }
        self.spectators.post(events, seq);
    }

    pub fn in_any_dialect(&self, to: To, event: &impl Serialize, seq: u64) -> Addressed {
        Addressed { to, dialect: None, frame: self.frame(event, seq) }
    }

    /// Gives the event as it was sent.
    pub fn announce(&mut self, event: &impl Serialize) -> Frame {
        let event = self.in_any_dialect(To::Everyone, event, self.seq);
        let frame = event.frame.clone();
        self.tell(vec![event]);
        frame
    }

    pub fn owe(&mut self, asker: Asker) {
        self.asker = Some(asker);
    }

    /// For a command that will be answered later, while others are served.
    pub fn take_asker(&mut self) -> Asker {
        self.asker.take().expect("a command is being served")
    }

    pub fn owes_an_answer(&self) -> bool {
        self.asker.is_some()
    }

    /// Answers the join or the command that is being served, if there is one.
    pub fn answer(&mut self, answer: Result<u64, Refusal>) {
        if let Some(asker) = self.asker.take() {
            self.reply(asker, answer);
        }
    }

    pub fn reply(&self, asker: Asker, answer: Result<u64, Refusal>) {
        self.send(&asker.deliveries, News::Answer(asker.ticket, answer));
    }

    /// Turns down a request that has not been served, if its sender awaits an answer.
    pub fn refuse(&self, request: Request, refusal: Refusal) {
        let (deliveries, ticket) = match request {
            Request::Join(join) => (join.deliveries, join.ticket),
            Request::Command(command) => (command.deliveries, command.ticket),
            Request::Look(_, reply) => return drop(reply.send(Err(refusal))),
            Request::Inspect(reply) => return drop(reply.send(Err(refusal))),
            Request::Restart(reply) | Request::Close(reply) => {
                return drop(reply.send(Err(refusal)));
            }
            Request::Leave(_)
            | Request::CutOff(_)
            | Request::Follow(_)
            | Request::Review
            | Request::Redirect(_)
            | Request::Withdraw(_)
            | Request::ExpireIfDue
            | Request::ReadNews
            | Request::Release
            | Request::Retire => return,
        };
        self.reply(Asker { deliveries, ticket }, Err(refusal));
    }

    pub fn send(&self, to: &Deliveries, news: News) {
        to.do_send(Delivery { room_id: self.room_id.clone(), news });
    }
}

pub fn replaced() -> Refusal {
    Code::Replaced.because("This seat was opened on another connection.")
}
