//! Which rooms a connection can be in, and how it joins them.

use std::sync::Arc;

use super::header::Header;
use super::visit::Visit;
use crate::room::GameKind;
use crate::rules::pseudo::Moderation;
use crate::rules::{Code, GameType, Refusal};
use crate::store::Token;

pub enum Scope {
    /// The room of this game that the socket's URL names, joined as soon as it is open.
    JoinedByUrl(GameType, Option<Visit>),
    /// The room with this id, of any game, joined by `join`.
    OneRoom(String, Arc<Moderation>),
    /// Any rooms, by `join_game` and `game_id`, for the player with this token if there is one.
    ManyRooms(Option<Token>),
}

impl Scope {
    pub(super) fn serves(&self, kind: &GameKind) -> bool {
        match self {
            Self::JoinedByUrl(game_type, _) => kind.game_type == *game_type,
            Self::OneRoom(..) => true,
            Self::ManyRooms(_) => kind.messages_carry_game_id,
        }
    }

    /// Such a socket closes when it is refused or sent away.
    pub(super) fn is_one_room(&self) -> bool {
        !matches!(self, Self::ManyRooms(_))
    }

    /// Nothing unless the message is a join.
    pub(super) fn read_join(&self, header: &Header) -> Option<Result<Visit, Refusal>> {
        match (self, &*header.event) {
            (Self::OneRoom(room_id, moderation), "join") => {
                Some(Visit::read_join(room_id.clone(), &header.json, moderation.clone()))
            }
            (Self::ManyRooms(player), "join_game") => {
                let room_id = header.game_id.clone().ok_or_else(no_game_id);
                Some(room_id.and_then(|id| Visit::read_join_game(id, &header.json, player.clone())))
            }
            _ => None,
        }
    }
}

pub(super) fn no_game_id() -> Refusal {
    Code::BadMessage.because("The message has no `game_id`.")
}
