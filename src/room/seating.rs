//! Who may act for each seat. The rules never see a token.

use serde::{Deserialize, Serialize};

use super::credential::{Credential, Place};
use super::reasons::RoomReason;
use crate::rules::{Person, PlayerId, Seat, Seats};
use crate::store::competitions::Competition;
use crate::store::{Token, codes};

/// Each rematch in a series adds one.
const MOST_TOKENS_A_SEAT: usize = 8;
/// How long a rematch keeps its seats from strangers.
const SEATS_KEPT_MS: u64 = 10 * 60 * 1000;

/// A parent room's seats are kept for good.
const FOR_GOOD: u64 = u64::MAX;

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
    /// Those for whom a seat is kept, by a rematch or a parent room, and who have not come yet.
    expected: Vec<Holder>,
    #[serde(default)]
    expected_until_ms: u64,
    rematch_room_id: Option<String>,
    /// How many people the game seats. It is counted only where seats are kept or matched.
    #[serde(default)]
    pub places: u8,
    /// Seats that are usually claimed by invite, and that go here to whoever comes.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    uninvited: Vec<Seat>,
    /// In a random match, names those who may be matched here.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub match_pool: Option<String>,
    /// It waits on nobody, and has no code, no rematch and no place on any public list.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_party_table: bool,
    /// Its people met in a random match, in an earlier game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    met_as_strangers: bool,
    /// The room's short code, which is given up at the end, and which a rematch takes again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub competition: Option<Competition>,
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
    /// A parent room has named them, so the seat is never anyone else's.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_reserved: bool,
}

impl Seating {
    pub fn for_match(pool: String, places: u8, uninvited: Vec<Seat>) -> Self {
        Self { match_pool: Some(pool), places, uninvited, ..Self::default() }
    }

    pub fn for_child(kept: &[(Seat, Person)], places: u8, uninvited: Vec<Seat>) -> Self {
        let holder = |(seat, person): &(Seat, Person)| Holder {
            seat: *seat,
            person: Some(person.clone()),
            token_hashes: Vec::new(),
            offers_rematch: false,
            is_reserved: true,
        };
        let expected = kept.iter().map(holder).collect();
        Self { expected, expected_until_ms: FOR_GOOD, places, uninvited, ..Self::default() }
    }

    /// Those whom a parent room has named, and who have not come yet.
    pub fn reserved(&self) -> impl Iterator<Item = &Holder> {
        self.expected.iter().filter(|holder| holder.is_reserved)
    }

    /// What one of them, at any of these seats, would claim on coming.
    pub fn claim_of_one(&self, seats: Seats) -> Option<Claim> {
        let Holder { seat, person, .. } = self.reserved().find(|it| seats.contains(it.seat))?;
        Some(Claim { person: person.clone(), invited_to: Some(*seat), token_hashes: Vec::new() })
    }

    /// The seats of all whom a parent room has named.
    pub fn reserved_seats(&self) -> Seats {
        let named = self.holders().filter(|holder| holder.is_reserved).chain(self.reserved());
        named.map(|holder| holder.seat).collect()
    }

    /// Those who find the room among their games.
    pub fn players(&self) -> Vec<PlayerId> {
        self.holders().chain(self.reserved()).filter_map(Holder::player_id).collect()
    }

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

    pub fn pseudo_at(&self, seat: Seat) -> Option<String> {
        self.holder_of(seat)?.pseudo()
    }

    /// Whether its people chose each other.
    pub fn is_among_friends(&self) -> bool {
        self.match_pool.is_none() && !self.met_as_strangers && !self.is_party_table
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
        now_ms: u64,
    ) -> Result<Admission, RoomReason> {
        let is_code = |invite: &Token| code == Some(&codes::normalize(&invite.clone().expose()));
        match credential {
            // A link made from the short code carries it as an invite, whatever the game.
            Credential::Invite { invite, person: Some(person), .. }
                if self.invites.is_empty() && is_code(&invite) =>
            {
                self.admit(Credential::Player { person, new_token: None }, request_id, code, now_ms)
            }
            Credential::Player { person, new_token } => {
                let known = self.recognize(|holder| holder.player_id() == Some(person.player_id));

                Ok(match known {
                    Some(Admission::Returning { seat, .. }) => {
                        Admission::Returning { seat, new_token }
                    }
                    Some(expected) => expected,
                    None => Admission::Newcomer {
                        claim: self.claim_for_stranger(person, now_ms)?,
                        new_token,
                    },
                })
            }
            Credential::Invite { invite, person, attempt } => {
                let is_code = is_code(&invite);
                self.redeem(invite, person, request_id.unwrap_or(&attempt.to_string()), is_code)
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

    fn claim_for_stranger(&self, person: Person, now_ms: u64) -> Result<Claim, RoomReason> {
        let kept = self.expected(now_ms).count();
        if kept > 0 && self.holders.len() + kept >= usize::from(self.places) {
            let is_child = self.reserved().next().is_some();
            return Err(if is_child { RoomReason::SeatsReserved } else { RoomReason::SeatsKept });
        }
        let is_free =
            |&seat: &Seat| self.holders().chain(self.reserved()).all(|it| it.seat != seat);
        let invited_to = match self.uninvited.iter().copied().find(is_free) {
            None if !self.uninvited.is_empty() => return Err(RoomReason::NoSeatLeft),
            // The rules would not know to pass over a seat that is kept.
            None if self.reserved().next().is_some() => (0..Seats::MOST).map(Seat).find(is_free),
            seat => seat,
        };
        Ok(Claim { person: Some(person), invited_to, token_hashes: Vec::new() })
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
        is_code: bool,
    ) -> Result<Admission, RoomReason> {
        // Derived, so that a claim whose answer was lost gets the same token though none is stored.
        let token = invite.derive(request_id);
        if let Some(holder) = self.holders().find(|holder| holder.has(&token)) {
            return Ok(Admission::Returning { seat: holder.seat, new_token: Some(token) });
        }
        let hash = invite.hash();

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
        let is_reserved = self.reserved().any(|holder| Some(holder.seat) == claim.invited_to);
        self.expected.retain(|holder| Some(holder.seat) != claim.invited_to);
        let (person, token_hashes) = (claim.person.clone(), claim.token_hashes.clone());
        self.holders.push(Holder {
            seat,
            person,
            token_hashes,
            offers_rematch: false,
            is_reserved,
        });
    }

    pub fn free(&mut self, seats: Seats) {
        let freed = self.holders.extract_if(.., |holder| seats.contains(holder.seat));
        self.expected.extend(freed.filter(|holder| holder.is_reserved));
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
    pub fn for_rematch(
        &self,
        staying: Seats,
        places: u8,
        now_ms: u64,
    ) -> (Self, Vec<(Seat, Token)>) {
        let (mut expected, mut tokens) = (self.holders.clone(), Vec::new());
        expected.retain(|holder| staying.contains(holder.seat));
        expected.iter_mut().for_each(|holder| holder.is_reserved = false);
        for holder in expected.iter_mut().filter(|holder| !holder.token_hashes.is_empty()) {
            let token = Token::random();
            holder.token_hashes.insert(0, token.hash());
            holder.token_hashes.truncate(MOST_TOKENS_A_SEAT);
            tokens.push((holder.seat, token));
        }
        let expected_until_ms = now_ms + SEATS_KEPT_MS;
        let (met_as_strangers, code) = (!self.is_among_friends(), self.code.clone());
        let usual = Self::default();
        (Self { expected, expected_until_ms, places, met_as_strangers, code, ..usual }, tokens)
    }
}

/// Whether a room with this stored seating would let the token's holder take a seat.
pub fn is_seat_token(seating: &str, token: Token) -> bool {
    let seating = serde_json::from_str::<Seating>(seating);
    seating.is_ok_and(|seating| seating.recognize(|holder| holder.has(&token)).is_some())
}

/// Of a room with this stored seating.
pub fn is_party_table(seating: &str) -> bool {
    serde_json::from_str::<Seating>(seating).is_ok_and(|seating| seating.is_party_table)
}

/// Whether a room with this stored seating, and these seats awaited, waits for the player.
pub fn is_turn_of(player: PlayerId, seating: &str, awaited: Seats) -> bool {
    serde_json::from_str::<Seating>(seating).is_ok_and(|seating| {
        let mut people = seating.holders().chain(seating.reserved());
        people.any(|holder| holder.player_id() == Some(player) && awaited.contains(holder.seat))
    })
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
