//! A handle on a room. The room stays awake while any is held.

use std::sync::Arc;
use std::time::Duration;

use actix::{Actor, Context, Handler, Recipient, WeakRecipient};
use serde::Serialize;
use tokio::sync::oneshot;
use uuid::Uuid;

use super::live::RoomKey;
use super::notice::Frame;
use super::outages::OutageReason;
use super::request::{
    Command, Delivery, Join, LiveReport, Moved, News, Reply, Request, SessionId, Ticket,
};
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

    /// Gives the game a command from the server, and answers once its step is stored.
    pub async fn submit(&self, command: &impl Serialize) -> Result<(), Refusal> {
        let json = serde_json::to_string(command).expect("a command is plain data").into();
        // With an id, it takes effect once though the room moves.
        let ticket = Ticket { id: Some(Uuid::new_v4().to_string()), ..Ticket::default() };
        let request = |reply| {
            let deliveries = Arc::new(Submitter(Some(reply)).start().recipient());
            Request::Command(Command {
                session: SessionId::unique(),
                deliveries,
                json,
                turn: None,
                ticket,
                is_servers: true,
            })
        };
        self.ask(request).await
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

/// Takes a session's place for one command.
struct Submitter(Option<Reply<()>>);

impl Actor for Submitter {
    type Context = Context<Self>;
}

impl Handler<Delivery> for Submitter {
    type Result = ();

    fn handle(&mut self, delivery: Delivery, _: &mut Context<Self>) {
        if let (News::Answer(_, answer), Some(reply)) = (delivery.news, self.0.take()) {
            reply.send(answer.map(drop)).ok();
        }
    }
}
