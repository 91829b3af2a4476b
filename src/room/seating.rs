//! Who may act for each seat. The rules never see a token.

use serde::{Deserialize, Serialize};

use super::reasons::RoomReason;
use crate::rules::{Person, PlayerId, Seat, Seats};
use crate::store::{Token, codes};

/// Each rematch in a series adds one.
const MOST_TOKENS_A_SEAT: usize = 8;
/// How long a rematch keeps its seats from strangers.
const SEATS_KEPT_MS: u64 = 10 * 60 * 1000;

/// What a newcomer shows at the door.
#[derive(Clone, Serialize, Deserialize)]
pub enum Credential {
    /// Their seat, or a new one. `new_token` is shown to them if they have only just been stored.
    Player {
        person: Person,
        #[serde(serialize_with = "Token::relay_if_any")]
        new_token: Option<Token>,
    },
    /// Claims a seat, once, for a seat token. The room's short code will do for the last open seat.
    Invite {
        #[serde(serialize_with = "Token::relay")]
        invite: Token,
        person: Option<Person>,
        /// Stands in for the join's id if it has none, so that the server can repeat the claim.
        attempt: u64,
    },
    SeatToken(#[serde(serialize_with = "Token::relay")] Token),
    /// Their seat if they have one, or else a spectator's place.
    Visitor(Option<PlayerId>),
    /// The place that they had before the room moved. Only the server can show this.
    Resumed(Place),
}

/// Where a guest was let in. A spectator has no seat.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Place {
    pub seat: Option<Seat>,
    pub player: Option<PlayerId>,
}

pub enum Admission {
    Spectator,
    Returning {
        seat: Seat,
        new_token: Option<Token>,
    },
    /// The rules must agree to this one.
    Newcomer {
        claim: Claim,
        new_token: Option<Token>,
    },
}

pub struct Claim {
    pub person: Option<Person>,
    pub invited_to: Option<Seat>,
    token_hashes: Vec<String>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Seating {
    invites: Vec<Invite>,
    holders: Vec<Holder>,
    /// In a rematch, those of the last game who have not come yet.
    expected: Vec<Holder>,
    #[serde(default)]
    expected_until_ms: u64,
    rematch_room_id: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Invite {
    seat: Seat,
    hash: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Holder {
    pub seat: Seat,
    pub person: Option<Person>,
    /// The newest first.
    token_hashes: Vec<String>,
    offers_rematch: bool,
}

impl Seating {
    pub fn invite(&mut self, seat: Seat) -> Token {
        let invite = Token::random();
        self.invites.push(Invite { seat, hash: invite.hash() });
        invite
    }

    pub fn holders(&self) -> impl Iterator<Item = &Holder> {
        self.holders.iter()
    }

    /// Those for whom a seat is being kept.
    pub fn expected(&self, now_ms: u64) -> impl Iterator<Item = &Holder> {
        self.expected.iter().filter(move |_| now_ms < self.expected_until_ms)
    }

    pub fn player_at(&self, seat: Seat) -> Option<PlayerId> {
        self.holder_of(seat)?.player_id()
    }

    fn holder_of(&self, seat: Seat) -> Option<&Holder> {
        self.holders().find(|holder| holder.seat == seat)
    }

    /// `request_id` is the `id` of the join, by which a repeated claim is known.
    pub fn admit(
        &self,
        credential: Credential,
        request_id: Option<&str>,
        code: Option<&str>,
    ) -> Result<Admission, RoomReason> {
        match credential {
            Credential::Player { person, new_token } => {
                let known = self.recognize(|holder| holder.player_id() == Some(person.player_id));
                let claim = Claim { person: Some(person), invited_to: None, token_hashes: vec![] };
                Ok(match known {
                    Some(Admission::Returning { seat, .. }) => {
                        Admission::Returning { seat, new_token }
                    }
                    Some(expected) => expected,
                    None => Admission::Newcomer { claim, new_token },
                })
            }
            Credential::Invite { invite, person, attempt } => {
                self.redeem(invite, person, request_id.unwrap_or(&attempt.to_string()), code)
            }
            Credential::SeatToken(token) => {
                self.recognize(|holder| holder.has(&token)).ok_or(RoomReason::SeatTokenUnknown)
            }
            Credential::Visitor(player) => Ok(self
                .recognize(|holder| player.is_some() && holder.player_id() == player)
                .unwrap_or(Admission::Spectator)),
            Credential::Resumed(Place { seat: None, .. }) => Ok(Admission::Spectator),
            Credential::Resumed(Place { seat: Some(seat), player }) => self
                .holder_of(seat)
                .filter(|holder| holder.player_id() == player)
                .map(|_| Admission::Returning { seat, new_token: None })
                .ok_or(RoomReason::SeatLost),
        }
    }

    fn recognize(&self, is_them: impl Fn(&&Holder) -> bool) -> Option<Admission> {
        if let Some(holder) = self.holders().find(&is_them) {
            return Some(Admission::Returning { seat: holder.seat, new_token: None });
        }
        let Holder { seat, person, token_hashes, .. } = self.expected.iter().find(is_them)?.clone();
        let claim = Claim { person, invited_to: Some(seat), token_hashes };
        Some(Admission::Newcomer { claim, new_token: None })
    }

    fn redeem(
        &self,
        invite: Token,
        person: Option<Person>,
        request_id: &str,
        code: Option<&str>,
    ) -> Result<Admission, RoomReason> {
        // Derived, so that a claim whose answer was lost gets the same token though none is stored.
        let token = invite.derive(request_id);
        if let Some(holder) = self.holders().find(|holder| holder.has(&token)) {
            return Ok(Admission::Returning { seat: holder.seat, new_token: Some(token) });
        }
        let hash = invite.hash();
        let is_code = code == Some(&codes::normalize(&invite.expose()));
        let invited = self.invites.iter().filter(|known| is_code || known.hash == hash);
        let (taken, open): (Vec<_>, Vec<_>) =
            invited.map(|known| known.seat).partition(|&seat| self.holder_of(seat).is_some());
        let player = person.as_ref().map(|person| person.player_id);
        let own = taken.iter().find(|&&seat| player.is_some() && self.player_at(seat) == player);
        match (own, &open[..]) {
            (Some(&seat), _) => Ok(Admission::Returning { seat, new_token: None }),
            (None, &[seat]) => {
                let claim =
                    Claim { person, invited_to: Some(seat), token_hashes: vec![token.hash()] };
                Ok(Admission::Newcomer { claim, new_token: Some(token) })
            }
            (None, []) if taken.is_empty() => Err(RoomReason::InviteUnknown),
            (None, []) => Err(RoomReason::InviteUsed),
            (None, _) => Err(RoomReason::MakerNotSeated),
        }
    }

    pub fn seat(&mut self, seat: Seat, claim: &Claim) {
        self.expected.retain(|holder| Some(holder.seat) != claim.invited_to);
        let (person, token_hashes) = (claim.person.clone(), claim.token_hashes.clone());
        self.holders.push(Holder { seat, person, token_hashes, offers_rematch: false });
    }

    pub fn free(&mut self, seats: Seats) {
        self.holders.retain(|holder| !seats.contains(holder.seat));
    }

    pub fn offer_rematch(&mut self, seat: Seat) -> Result<(), RoomReason> {
        let holder = self.holders.iter_mut().find(|holder| holder.seat == seat);
        match holder.filter(|holder| !holder.offers_rematch) {
            _ if self.rematch_room_id.is_some() => Err(RoomReason::RematchBegun),
            None => Err(RoomReason::RematchAlreadyOffered),
            Some(holder) => {
                holder.offers_rematch = true;
                Ok(())
            }
        }
    }

    pub fn rematch_offers(&self) -> Seats {
        self.holders().filter(|holder| holder.offers_rematch).map(|holder| holder.seat).collect()
    }

    pub fn rematch_room_id(&self) -> Option<&str> {
        self.rematch_room_id.as_deref()
    }

    pub fn move_to(&mut self, room_id: String) {
        self.rematch_room_id = Some(room_id);
    }

    /// The seating of a rematch, and a new token for each seat that has one. The tokens of this
    /// game are good there too, since the message with the new one can be lost.
    pub fn for_rematch(&self, staying: Seats, now_ms: u64) -> (Self, Vec<(Seat, Token)>) {
        let (mut expected, mut tokens) = (self.holders.clone(), Vec::new());
        expected.retain(|holder| staying.contains(holder.seat));
        for holder in expected.iter_mut().filter(|holder| !holder.token_hashes.is_empty()) {
            let token = Token::random();
            holder.token_hashes.insert(0, token.hash());
            holder.token_hashes.truncate(MOST_TOKENS_A_SEAT);
            tokens.push((holder.seat, token));
        }
        (Self { expected, expected_until_ms: now_ms + SEATS_KEPT_MS, ..Self::default() }, tokens)
    }
}

/// Whether a room with this stored seating would let the token's holder take a seat.
pub fn is_seat_token(seating: &str, token: Token) -> bool {
    let seating = serde_json::from_str::<Seating>(seating);
    seating.is_ok_and(|seating| seating.recognize(|holder| holder.has(&token)).is_some())
}

impl Holder {
    pub fn player_id(&self) -> Option<PlayerId> {
        self.person.as_ref().map(|person| person.player_id)
    }

    pub fn pseudo(&self) -> Option<String> {
        self.person.as_ref().map(|person| person.pseudo.clone())
    }

    fn has(&self, token: &Token) -> bool {
        self.token_hashes.contains(&token.hash())
    }
}
