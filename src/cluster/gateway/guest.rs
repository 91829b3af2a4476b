//! The session that has joined through a gateway, and what it is told while its room is away.

use crate::cluster::call::Ask;
use crate::room::{
    Credential, Deliveries, Delivery, Dialect, Frame, Health, News, Notice, Place, RoomKey, Ticket,
    frame,
};

pub(super) struct Guest {
    room: RoomKey,
    messages_carry_game_id: bool,
    deliveries: Deliveries,
    dialect: Dialect,
    pub since_ms: u64,
    /// None until the room has let them in.
    place: Option<Place>,
    seq: u64,
    contact: Contact,
}

#[derive(PartialEq, Eq)]
enum Contact {
    Kept,
    Lost,
    /// Lost for long enough that the guest has been told.
    Paused,
    /// The room has been found, and has said why it does not take them back.
    Explained(Vec<Frame>),
}

impl Guest {
    pub fn new(
        room: RoomKey,
        messages_carry_game_id: bool,
        deliveries: Deliveries,
        dialect: Dialect,
    ) -> Self {
        let (place, contact) = (None, Contact::Kept);
        Self {
            room,
            messages_carry_game_id,
            deliveries,
            dialect,
            since_ms: 0,
            place,
            seq: 0,
            contact,
        }
    }

    pub fn has_place(&self) -> bool {
        self.place.is_some()
    }

    pub fn is_paused(&self) -> bool {
        matches!(self.contact, Contact::Paused | Contact::Explained(_))
    }

    /// The join that takes their place again.
    pub fn resumption(&self) -> Option<impl FnOnce(u64) -> Ask + use<>> {
        let (credential, dialect, since_ms) =
            (Credential::Resumed(self.place?), self.dialect, self.since_ms);
        Some(move |number| {
            let ticket = Ticket { id: None, callback: Some(number), is_join: true };
            Ask::Join { dialect, credential, since_ms, is_repeat: true, ticket }
        })
    }

    /// False if there was none to lose.
    pub fn lose_contact(&mut self) -> bool {
        let had_contact = self.has_place() && self.contact == Contact::Kept;
        if had_contact {
            self.contact = Contact::Lost;
        }
        had_contact
    }

    pub fn pause_if_still_lost(&mut self) {
        if self.contact == Contact::Lost {
            self.contact = Contact::Paused;
            self.announce(Health::Paused);
        }
    }

    /// A step may have no event but its `ack`, and a repeated `ack` is an old one.
    pub fn note_ack(&mut self, seq: u64) {
        self.seq = self.seq.max(seq);
    }

    pub fn hear(&mut self, news: News) {
        match &news {
            &News::Welcome(place, seq, _) => {
                (self.place, self.seq) = (Some(place), seq);
                // Even if we never said that it was paused, the room may have before it moved.
                if std::mem::replace(&mut self.contact, Contact::Kept) != Contact::Kept {
                    self.announce(Health::Running);
                }
            }
            &News::Events(seq, _) if self.contact == Contact::Kept => self.seq = seq,
            News::Events(_, frames) => {
                let explained = Contact::Explained(frames.clone());
                if std::mem::replace(&mut self.contact, explained) == self.contact {
                    return;
                }
            }
            News::Dismissed(_) => (self.place, self.contact) = (None, Contact::Kept),
            News::Answer(..) => {}
        }
        self.deliver(news);
    }

    fn announce(&self, status: Health) {
        let game_id = self.messages_carry_game_id.then_some(&*self.room.id);
        let notice = frame(&Notice::RoomStatus { status }, Some(self.seq), game_id);
        self.deliver(News::Events(self.seq, vec![notice]));
    }

    fn deliver(&self, news: News) {
        self.deliveries.do_send(Delivery { room_id: self.room.id.clone(), news });
    }
}
