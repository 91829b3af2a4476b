//! A handle on a room. The room stays awake while any is held.

use std::sync::Arc;
use std::time::Duration;

use actix::{Recipient, WeakRecipient};
use tokio::sync::oneshot;

use super::live::RoomKey;
use super::notice::Frame;
use super::outages::OutageReason;
use super::request::{Command, Join, LiveReport, Moved, Reply, Request, SessionId};
use crate::rules::{GameType, Language, PlayerId, Refusal};

/// How long an HTTP request waits for a room.
const PATIENCE: Duration = Duration::from_secs(15);

pub struct RoomLink {
    key: RoomKey,
    room: Recipient<Request>,
}

impl RoomLink {
    /// `room` is the room's actor, or one that stands in for it.
    pub fn new(key: RoomKey, room: Recipient<Request>) -> Self {
        Self { key, room }
    }

    pub fn key(&self) -> &RoomKey {
        &self.key
    }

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

    pub fn cut_off(&self, session: SessionId) {
        self.room.do_send(Request::CutOff(session));
    }

    pub fn follow(&self, follower: WeakRecipient<Moved>) {
        self.room.do_send(Request::Follow(follower));
    }

    /// What a spectator would be shown.
    pub fn look(&self, language: Language) -> impl Future<Output = Result<Frame, Refusal>> + use<> {
        self.ask(move |reply| Request::Look(language, reply))
    }

    /// Nothing if the room is not running.
    pub fn inspect(&self) -> impl Future<Output = Result<Option<LiveReport>, Refusal>> + use<> {
        self.ask(Request::Inspect)
    }

    /// Rebuilds the room from its last commit, and answers when it is back.
    pub fn restart(&self) -> impl Future<Output = Result<(), Refusal>> + use<> {
        self.ask(Request::Restart)
    }

    pub fn close(&self) -> impl Future<Output = Result<(), Refusal>> + use<> {
        self.ask(Request::Close)
    }

    /// Tells everyone here to go to another room, unless the game has begun.
    pub fn redirect(&self, room_id: String) {
        self.room.do_send(Request::Redirect(room_id));
    }

    /// Takes a player who is being forgotten out of the game.
    pub fn withdraw(&self, player: PlayerId) {
        self.room.do_send(Request::Withdraw(player));
    }

    pub fn read_news(&self) {
        self.room.do_send(Request::ReadNews);
    }

    pub fn expire_if_due(&self) {
        self.room.do_send(Request::ExpireIfDue);
    }

    /// The request is sent at once, in order with those before it.
    fn ask<T, R>(&self, request: R) -> impl Future<Output = Result<T, Refusal>> + use<T, R>
    where
        R: FnOnce(Reply<T>) -> Request,
    {
        let (reply, answer) = oneshot::channel();
        self.room.do_send(request(reply));
        async {
            match tokio::time::timeout(PATIENCE, answer).await {
                Ok(Ok(answer)) => answer,
                _ => Err(OutageReason::RoomNotAnswering.into()),
            }
        }
    }
}

impl Drop for RoomLink {
    fn drop(&mut self) {
        self.room.do_send(Request::Release);
    }
}
