//! From what a client says of itself to a room and a credential for it.

use std::rc::Rc;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;

use super::header::malformed;
use super::reasons::SessionReason;
use crate::cluster::Rooms;
use crate::room::{Credential, RoomLink};
use crate::rules::pseudo::{self, Moderation};
use crate::rules::{GameType, Person, Refusal};
use crate::store::{Store, Token, players};

pub struct Visit {
    pub room_id: String,
    pub pass: Pass,
}

pub enum Pass {
    /// A stored player, to sit down or to return.
    Player(Token),
    /// Somebody with only a pseudo, who becomes a player.
    Newcomer(String, Arc<Moderation>),
    Invite {
        invite: Token,
        player: Option<Token>,
    },
    SeatToken(Token),
    /// To their own seat if they have one, or else to watch.
    Visitor(Option<Token>),
}

impl Pass {
    /// As much of it as finds a seat that its holder has already, and takes no new one.
    pub(super) fn only_to_return(self) -> Option<Self> {
        match self {
            Self::SeatToken(_) => Some(self),
            Self::Player(token) => Some(Self::Visitor(Some(token))),
            Self::Invite { player, .. } | Self::Visitor(player) => {
                player.is_some().then_some(Self::Visitor(player))
            }
            Self::Newcomer(..) => None,
        }
    }
}

#[derive(Deserialize, JsonSchema)]
pub struct JoinGame {
    invite: Option<Token>,
    seat_token: Option<Token>,
}

impl Visit {
    /// Reads a `join_game`. `player` is the token that the connection was opened with.
    pub(super) fn read(
        room_id: String,
        json: &str,
        player: Option<Token>,
    ) -> Result<Self, Refusal> {
        let pass = match serde_json::from_str(json).map_err(malformed)? {
            JoinGame { seat_token: Some(token), .. } => Pass::SeatToken(token),
            JoinGame { invite: Some(invite), .. } => Pass::Invite { invite, player },
            _ => Pass::Visitor(player),
        };
        Ok(Self { room_id, pass })
    }

    /// `link` is the session's own, if it is in that room already.
    pub(super) async fn arrive(
        self,
        rooms: Rooms,
        game_type: GameType,
        link: Option<Rc<RoomLink>>,
    ) -> Result<(Rc<RoomLink>, Credential), Refusal> {
        let room = match link {
            Some(link) => link,
            None => Rc::new(rooms.find_of(game_type, &self.room_id).await?),
        };
        let store = rooms.store();
        let known = async |token: Option<Token>| match token {
            Some(token) => identify(store, &token).await.map(Some),
            None => Ok(None),
        };
        let credential = match self.pass {
            Pass::Player(token) => {
                Credential::Player { person: identify(store, &token).await?, new_token: None }
            }
            Pass::Newcomer(pseudo, moderation) => {
                let pseudo = check_pseudo(pseudo, moderation).await?;
                let (person, token) =
                    store.write(async |db| players::create(db, pseudo).await).await?;
                Credential::Player { person, new_token: Some(token) }
            }
            Pass::Invite { invite, player } => {
                Credential::Invite { invite, person: known(player).await?, attempt: rand::random() }
            }
            Pass::SeatToken(token) => Credential::SeatToken(token),
            Pass::Visitor(player) => Credential::Visitor(known(player).await?.map(|p| p.player_id)),
        };
        Ok((room, credential))
    }
}

/// [`pseudo::check`], on a thread where it holds up no room or socket.
pub async fn check_pseudo(raw: String, moderation: Arc<Moderation>) -> Result<String, Refusal> {
    let checking = tokio::task::spawn_blocking(move || pseudo::check(&raw, &moderation));
    checking.await.map_err(|_| SessionReason::NameNotChecked)?
}

pub async fn identify(store: &Store, token: &Token) -> Result<Person, Refusal> {
    let person = store.read(async |db| players::find(db, token).await).await?;
    person.ok_or_else(|| SessionReason::UnknownPlayerToken.into())
}
