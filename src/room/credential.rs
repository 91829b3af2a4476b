//! What somebody shows in order to be let in, and the place that they get.

use serde::{Deserialize, Serialize};

use crate::rules::{Person, PlayerId, Seat};
use crate::store::Token;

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

impl Credential {
    /// The stored player whom it shows its bearer to be.
    pub(super) fn player(&self) -> Option<PlayerId> {
        match self {
            Self::Player { person, .. } => Some(person.player_id),
            Self::Invite { person, .. } => person.as_ref().map(|person| person.player_id),
            Self::Visitor(player) | Self::Resumed(Place { player, .. }) => *player,
            Self::SeatToken(_) => None,
        }
    }
}
