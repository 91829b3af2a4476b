//! How the rest of the server makes rooms and finds them.

use std::sync::Arc;

use actix::{Actor, Addr, Arbiter, MailboxError};
use sha2::{Digest, Sha256};

use super::faults::Fault;
use super::kind::{GameKind, Services, Settings};
use super::kits::Kits;
use super::link::RoomLink;
use super::live::{RoomKey, to_json};
use super::opening::Opening;
use super::seating::Seating;
use super::supervisor::{AreAwake, Find, Supervisor, Wake};
use crate::games::{Code, Game, GameType, Refusal, Seat};
use crate::store::rooms::{self, RoomSummary};
use crate::store::{Store, Token, now_ms};

#[derive(Clone)]
pub struct Rooms {
    services: Arc<Services>,
    supervisor: Addr<Supervisor>,
    kinds: &'static [GameKind],
}

pub struct NewGame<'a, G: Game> {
    pub game_type: GameType,
    pub kit: Arc<G::Kit>,
    pub options: G::Options,
    /// The seats that are claimed by invite.
    pub invited: &'a [Seat],
    /// Whether it may be shown in the list of games to watch.
    pub watchable: bool,
}

pub struct Created {
    pub id: String,
    pub code: String,
    /// One for each of the invited seats.
    pub invites: Vec<Token>,
}

impl Rooms {
    pub fn start(store: Store, settings: Settings, kinds: &'static [GameKind]) -> Self {
        let services = Arc::new(Services { store, kits: Kits::default(), settings });
        let rooms = Self { supervisor: Supervisor::new(services.clone()).start(), services, kinds };
        actix::spawn(rooms.clone().sweep_for_ever());
        rooms
    }

    pub fn store(&self) -> &Store {
        &self.services.store
    }

    pub fn kinds(&self) -> &'static [GameKind] {
        self.kinds
    }

    pub fn kind(&self, game_type: &str) -> Option<&'static GameKind> {
        self.kinds.iter().find(|kind| kind.game_type == game_type)
    }

    /// Stores a new room. It sleeps until somebody comes, unless it plays by itself.
    pub async fn create<G: Game>(&self, game: NewGame<'_, G>) -> Result<Created, Refusal> {
        let NewGame { game_type, kit, options, invited, watchable } = game;
        let mut seating = Seating::default();
        let invites = invited.iter().map(|&seat| seating.invite(seat)).collect();
        let kit_json = to_json(&kit)?;
        let kit_hash = hex::encode(Sha256::digest(&kit_json));
        let (options, seating) = (&options, &seating);
        let (room, head) =
            Opening::<G> { game_type, kit, kit_hash, options, seating, watchable }.rows()?;
        let (id, runs_unattended) = (room.id.clone(), head.runs_unattended);
        let code = self.store().write(async move |db| {
            rooms::keep_kit(db, &room.kit_hash, &kit_json).await?;
            rooms::create(db, &room, &head).await
        });
        let code = code.await?;
        if runs_unattended {
            self.find(&id).await?;
        }
        Ok(Created { id, code, invites })
    }

    /// Finds a room of any game, and wakes it if it sleeps.
    pub async fn find(&self, id: &str) -> Result<RoomLink, Refusal> {
        if let Some(link) = self.supervisor.send(Find(id.into())).await.map_err(stopping)? {
            return Ok(link);
        }
        let stored = self.stored(id).await?;
        let kind = self.kind(&stored.game_type).ok_or_else(no_such_room)?;
        let key = RoomKey { number: stored.number, id: id.into(), game_type: kind.game_type };
        let wake = Wake { key, kind, thread: Arbiter::current() };
        self.supervisor.send(wake).await.map_err(stopping)
    }

    /// Finds a room of one game: another game's is as good as missing.
    pub async fn find_of(&self, game_type: GameType, id: &str) -> Result<RoomLink, Refusal> {
        Some(self.find(id).await?)
            .filter(|room| room.game_type() == game_type)
            .ok_or_else(no_such_room)
    }

    /// A room's row, without waking it.
    pub async fn stored(&self, id: &str) -> Result<RoomSummary, Refusal> {
        self.store().read(async |db| rooms::find(db, id).await).await?.ok_or_else(no_such_room)
    }

    pub async fn are_awake(&self, ids: Vec<String>) -> Result<Vec<bool>, Refusal> {
        self.supervisor.send(AreAwake(ids)).await.map_err(stopping)
    }

    /// Wakes the rooms that play by themselves, and those whose time is up.
    async fn sweep_for_ever(self) {
        // The first sweep expires nothing: after a long outage, players need time to come back.
        let mut expired_by_ms = 0;
        loop {
            if let Err(error) = self.sweep(expired_by_ms).await {
                tracing::warn!(%error, "could not look for expired rooms");
            }
            tokio::time::sleep(self.services.settings.sweep_interval).await;
            expired_by_ms = now_ms();
        }
    }

    async fn sweep(&self, expired_by_ms: u64) -> Result<(), Refusal> {
        let due = self.services.store.read(async |db| rooms::due(db, expired_by_ms).await).await?;
        for id in due {
            if let Ok(room) = self.find(&id).await {
                room.expire_if_due();
                // One at a time, so that a backlog does not crowd out live games.
                room.inspect().await.ok();
            }
        }
        Ok(())
    }
}

pub fn no_such_room() -> Refusal {
    Code::RoomNotFound.because("There is no such room. Check the link or the id.")
}

fn stopping(_: MailboxError) -> Refusal {
    Code::Unavailable.because("The server is stopping.")
}

impl From<Fault> for Refusal {
    fn from(Fault(fault): Fault) -> Self {
        tracing::error!(fault, "could not make a room");
        Code::Unavailable.because("The server could not make that room.")
    }
}
