//! Who may act for each seat. The rules never see a token.

use serde::{Deserialize, Serialize};

use crate::games::{Code, Person, PlayerId, Refusal, Seat, Seats};
use crate::store::Token;

/// What a newcomer shows at the door.
pub enum Credential {
    /// Their seat, or a new one. `new_token` is shown to them if they have only just been stored.
    Player {
        person: Person,
        new_token: Option<Token>,
    },
    /// Claims a seat, once, for a seat token.
    Invite {
        invite: Token,
        person: Option<Person>,
    },
    SeatToken(Token),
    /// Their seat if they have one, or else a spectator's place.
    Visitor(Option<PlayerId>),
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
    token_hash: Option<String>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Seating {
    invites: Vec<Invite>,
    holders: Vec<Holder>,
}

#[derive(Serialize, Deserialize)]
struct Invite {
    seat: Seat,
    hash: String,
}

#[derive(Serialize, Deserialize)]
pub struct Holder {
    pub seat: Seat,
    pub person: Option<Person>,
    token_hash: Option<String>,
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

    pub fn player_at(&self, seat: Seat) -> Option<PlayerId> {
        self.holders().find(|holder| holder.seat == seat)?.player_id()
    }

    /// `request_id` is the `id` of the join, by which a repeated claim is known.
    pub fn admit(
        &self,
        credential: Credential,
        request_id: Option<&str>,
    ) -> Result<Admission, Refusal> {
        let returning =
            |holder: &Holder| Admission::Returning { seat: holder.seat, new_token: None };
        let held_by = |player| self.holders().find(|holder| holder.player_id() == Some(player));
        match credential {
            Credential::Player { person, new_token } => Ok(match held_by(person.player_id) {
                Some(holder) => returning(holder),
                None => {
                    let claim = Claim { person: Some(person), invited_to: None, token_hash: None };
                    Admission::Newcomer { claim, new_token }
                }
            }),
            Credential::Invite { invite, person } => self.redeem(&invite, person, request_id),
            Credential::SeatToken(token) => (self.holders())
                .find(|holder| holder.has(&token))
                .map(returning)
                .ok_or_else(|| Code::BadToken.because("That seat token is not for this game.")),
            Credential::Visitor(player) => {
                Ok(player.and_then(held_by).map_or(Admission::Spectator, returning))
            }
        }
    }

    fn redeem(
        &self,
        invite: &Token,
        person: Option<Person>,
        request_id: Option<&str>,
    ) -> Result<Admission, Refusal> {
        let hash = invite.hash();
        let Some(&Invite { seat, .. }) = self.invites.iter().find(|known| known.hash == hash)
        else {
            return Err(Code::BadToken.because("That invite is not for this game."));
        };
        // Derived, so that a claim whose answer was lost gets the same token though none is stored.
        let token = request_id.map_or_else(Token::random, |id| invite.derive(id));
        match self.holders().find(|holder| holder.seat == seat) {
            None => {
                let claim =
                    Claim { person, invited_to: Some(seat), token_hash: Some(token.hash()) };
                Ok(Admission::Newcomer { claim, new_token: Some(token) })
            }
            Some(holder) if holder.has(&token) => {
                Ok(Admission::Returning { seat, new_token: Some(token) })
            }
            Some(holder) if person.is_some_and(|p| holder.player_id() == Some(p.player_id)) => {
                Ok(Admission::Returning { seat, new_token: None })
            }
            Some(_) => Err(Code::BadToken
                .because("That invite has been used. Rejoin with the seat token that it gave.")),
        }
    }

    pub fn seat(&mut self, seat: Seat, Claim { person, token_hash, .. }: Claim) {
        self.holders.push(Holder { seat, person, token_hash });
    }

    pub fn free(&mut self, seats: Seats) {
        self.holders.retain(|holder| !seats.contains(holder.seat));
    }
}

impl Holder {
    pub fn player_id(&self) -> Option<PlayerId> {
        self.person.as_ref().map(|person| person.player_id)
    }

    fn has(&self, token: &Token) -> bool {
        self.token_hash == Some(token.hash())
    }
}
