//! From what a client says of itself to a room and a credential for it.

use std::rc::Rc;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;

use super::header::malformed;
use super::reasons::SessionReason;
use crate::cluster::Rooms;
use crate::room::{Credential, RoomLink, no_such_room};
use crate::rules::pseudo::{self, Moderation};
use crate::rules::{GameType, Person, PlayerId, Refusal};
use crate::store::{Store, Token, players};
use crate::tasks;

pub struct Visit {
    pub room_id: String,
    pub pass: Pass,
}

pub enum Pass {
    /// A stored player, to sit down or to return.
    Player(Token),
    /// Somebody with only a pseudo, who becomes a player.
    Newcomer(String, Arc<Moderation>),
    InvitedNewcomer {
        invite: Token,
        pseudo: String,
        moderation: Arc<Moderation>,
    },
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
            Self::Newcomer(..) | Self::InvitedNewcomer { .. } => None,
        }
    }
}

#[derive(Deserialize, JsonSchema)]
pub struct JoinGame {
    invite: Option<Token>,
    seat_token: Option<Token>,
}

/// With none of these, a spectator.
#[derive(Deserialize, JsonSchema)]
pub struct JoinRoom {
    /// A player's.
    token: Option<Token>,
    /// To become a player, without a `token`.
    pseudo: Option<String>,
    invite: Option<Token>,
    seat_token: Option<Token>,
}

pub(super) struct Arrival {
    pub room: Rc<RoomLink>,
    pub credential: Credential,
    /// One who was stored for this visit alone.
    pub new_player: Option<(PlayerId, Token)>,
}

impl Visit {
    /// Reads a `join_game`. `player` is the token that the connection was opened with.
    pub(super) fn read_join_game(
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

    pub(super) fn read_join(
        room_id: String,
        json: &str,
        moderation: Arc<Moderation>,
    ) -> Result<Self, Refusal> {
        let JoinRoom { token, pseudo, invite, seat_token } =
            serde_json::from_str(json).map_err(malformed)?;
        let pass = match (seat_token, invite, token, pseudo) {
            (Some(token), ..) => Pass::SeatToken(token),
            (_, Some(invite), None, Some(pseudo)) => {
                Pass::InvitedNewcomer { invite, pseudo, moderation }
            }
            (_, Some(invite), player, _) => Pass::Invite { invite, player },
            (_, _, Some(token), _) => Pass::Player(token),
            (_, _, _, Some(pseudo)) => Pass::Newcomer(pseudo, moderation),
            _ => Pass::Visitor(None),
        };
        Ok(Self { room_id, pass })
    }

    /// `link` is the session's own, if it is in that room already. A room of a game that is not
    /// `served` is as good as missing.
    pub(super) async fn arrive(
        self,
        rooms: Rooms,
        served: Vec<GameType>,
        link: Option<Rc<RoomLink>>,
    ) -> Result<Arrival, Refusal> {
        let room = match link {
            Some(link) => link,
            None => Rc::new(rooms.find(&self.room_id).await?),
        };
        if !served.contains(&room.game_type()) {
            return Err(no_such_room());
        }
        let (store, mut new_player) = (rooms.store(), None);
        let known = async |token: Option<Token>| match token {
            Some(token) => identify(store, &token).await.map(Some),
            None => Ok(None),
        };
        let mut sign_up = async |pseudo, moderation| {
            let pseudo = check_pseudo(pseudo, moderation).await?;
            let (person, token) = store.sign_up(pseudo).await?;
            new_player = Some((person.player_id, token.clone()));
            Ok::<_, Refusal>((person, token))
        };
        let invited =
            |invite, person| Credential::Invite { invite, person, attempt: rand::random() };
        let credential = match self.pass {
            Pass::Player(token) => {
                Credential::Player { person: identify(store, &token).await?, new_token: None }
            }
            Pass::Newcomer(pseudo, moderation) => {
                let (person, token) = sign_up(pseudo, moderation).await?;
                Credential::Player { person, new_token: Some(token) }
            }
            Pass::InvitedNewcomer { invite, pseudo, moderation } => {
                invited(invite, Some(sign_up(pseudo, moderation).await?.0))
            }
            Pass::Invite { invite, player } => invited(invite, known(player).await?),
            Pass::SeatToken(token) => Credential::SeatToken(token),
            Pass::Visitor(player) => Credential::Visitor(known(player).await?.map(|p| p.player_id)),
        };
        Ok(Arrival { room, credential, new_player })
    }
}

/// [`pseudo::check`], on a thread where it holds up no room or socket.
pub async fn check_pseudo(raw: String, moderation: Arc<Moderation>) -> Result<String, Refusal> {
    let checking = tasks::spawn_blocking(move || pseudo::check(&raw, &moderation));
    checking.await.map_err(|_| SessionReason::NameNotChecked)?
}

pub async fn identify(store: &Store, token: &Token) -> Result<Person, Refusal> {
    let person = store.read(async |db| players::find(db, token).await).await?;
    person.ok_or_else(|| SessionReason::UnknownPlayerToken.into())
}
