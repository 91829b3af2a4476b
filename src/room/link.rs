//! A handle on a room. The room stays awake while any is held.

use std::sync::Arc;
use std::time::Duration;

use actix::Recipient;
use tokio::sync::oneshot;

use super::live::RoomKey;
use super::notice::Frame;
use super::request::{Command, Join, LiveReport, Reply, Request, SessionId};
use crate::games::{Code, GameType, Language, Refusal};

/// How long an HTTP request waits for a room.
const PATIENCE: Duration = Duration::from_secs(15);

pub struct RoomLink {
    pub(super) key: RoomKey,
    pub(super) room: Recipient<Request>,
}

impl RoomLink {
    pub fn id(&self) -> &Arc<str> {
        &self.key.id
    }

    pub fn game_type(&self) -> GameType {
        self.key.game_type
    }

    pub fn join(&self, join: Join) {
        self.room.do_send(Request::Join(Box::new(join)));
    }

    pub fn command(&self, command: Command) {
        self.room.do_send(Request::Command(command));
    }

    pub fn leave(&self, session: SessionId) {
        self.room.do_send(Request::Leave(session));
    }

    /// What a spectator would be shown.
    pub async fn look(&self, language: Language) -> Result<Frame, Refusal> {
        self.ask(|reply| Request::Look(language, reply)).await
    }

    /// Nothing if the room is not running.
    pub async fn inspect(&self) -> Result<Option<LiveReport>, Refusal> {
        self.ask(Request::Inspect).await
    }

    /// Rebuilds the room from its last commit, and answers when it is back.
    pub async fn restart(&self) -> Result<(), Refusal> {
        self.ask(Request::Restart).await
    }

    pub async fn close(&self) -> Result<(), Refusal> {
        self.ask(Request::Close).await
    }

    /// Tells everyone here to go to another room, unless the game has begun.
    pub fn redirect(&self, room_id: String) {
        self.room.do_send(Request::Redirect(room_id));
    }

    pub(super) fn expire_if_due(&self) {
        self.room.do_send(Request::ExpireIfDue);
    }

    async fn ask<T>(&self, request: impl FnOnce(Reply<T>) -> Request) -> Result<T, Refusal> {
        let (reply, answer) = oneshot::channel();
        self.room.do_send(request(reply));
        match tokio::time::timeout(PATIENCE, answer).await {
            Ok(Ok(answer)) => answer,
            _ => Err(Code::Unavailable.because("The room is not answering. Try again shortly.")),
        }
    }
}

impl Drop for RoomLink {
    fn drop(&mut self) {
        self.room.do_send(Request::Release);
    }
}
