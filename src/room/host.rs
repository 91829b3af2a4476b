//! The rooms of this node, and the making of new ones.

use std::sync::{Arc, PoisonError};

use actix::{Actor, Addr, Arbiter, MailboxError};

use super::faults::Fault;
use super::kind::GameKind;
use super::kits::Kits;
use super::lease_state::{LeaseState, Ownership};
use super::link::RoomLink;
use super::live::{RoomKey, to_json};
use super::opening::Opening;
use super::outages::OutageReason;
use super::seating::Seating;
use super::services::{Services, Settings};
use super::supervisor::{Find, Review, Supervisor, Wake};
use super::uptime::Uptime;
use crate::rules::{Game, GameType, PlayerId, Refusal, Seat};
use crate::store::kits::{self, NewKit};
use crate::store::rooms::{self, Head, NewRoom};
use crate::store::{Store, Token};

#[derive(Clone)]
pub struct Host {
    services: Arc<Services>,
    supervisor: Addr<Supervisor>,
    kinds: &'static [GameKind],
}

pub struct NewGame<'a, G: Game> {
    pub game_type: GameType,
    pub kit: Arc<G::Kit>,
    /// Whose own deck or team is in the kit, which is then private.
    pub kit_owner: Option<PlayerId>,
    pub options: G::Options,
    /// The seats that are claimed by invite.
    pub invited: &'a [Seat],
}

pub struct Created {
    pub id: String,
    pub code: String,
    /// One for each of the invited seats.
    pub invites: Vec<Token>,
    /// It plays by itself, once it is woken.
    pub runs_unattended: bool,
    /// About how much the database grew by. A kit counts only for the room that first stores it.
    pub stored_bytes: usize,
}

impl Host {
    pub fn start(
        store: Store,
        settings: Settings,
        lease_state: LeaseState,
        uptime: Uptime,
        kinds: &'static [GameKind],
    ) -> Self {
        let (kits, lease_state) = (Kits::default(), lease_state.into());
        let services = Arc::new(Services { store, kits, settings, lease_state, uptime });
        Self { supervisor: Supervisor::new(services.clone()).start(), services, kinds }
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

    /// Stores a new room, asleep.
    pub async fn create<G: Game>(&self, game: NewGame<'_, G>) -> Result<Created, Refusal> {
        let NewGame { game_type, kit, kit_owner, options, invited } = game;
        let mut seating = Seating::default();
        let invites = invited.iter().map(|&seat| seating.invite(seat)).collect();
        let kit_json = to_json(&kit)?;
        let kit_hash = kits::hash(&kit_json, kit_owner);
        let (options, seating) = (&options, &seating);
        let (room, head) = Opening::<G> { game_type, kit, kit_hash, options, seating }.rows()?;
        let (id, runs_unattended) = (room.id.clone(), head.runs_unattended);
        let room_bytes = room.bytes(&head);
        let (code, kit_bytes) =
            self.store_room(Arc::new((room, head)), kit_json, kit_owner).await?;
        Ok(Created { id, code, invites, runs_unattended, stored_bytes: room_bytes + kit_bytes })
    }

    /// Gives the room's code, and the bytes that its kit added. Most kits are stored already, so
    /// one is compressed only once it is found to be missing.
    async fn store_room(
        &self,
        rows: Arc<(NewRoom, Head)>,
        kit_json: String,
        kit_owner: Option<PlayerId>,
    ) -> Result<(String, usize), Refusal> {
        let first_try = rows.clone();
        let code = self.store().write(async move |db| {
            let (room, head) = &*first_try;
            match kits::hold(db, &room.kit_hash).await? {
                true => rooms::create(db, room, head).await.map(Some),
                false => Ok(None),
            }
        });
        if let Some(code) = code.await? {
            return Ok((code, 0));
        }
        let kit = tokio::task::spawn_blocking(move || NewKit::compress(&kit_json, kit_owner));
        let kit = kit.await.map_err(Fault::while_("compressing the kit"))?;
        let stored = self.store().write(async move |db| {
            let (kit_bytes, (room, head)) = (kits::keep(db, &kit).await?, &*rows);
            Ok((rooms::create(db, room, head).await?, kit_bytes))
        });
        Ok(stored.await?)
    }

    /// A link to the room with this id, if it is awake on this node.
    pub async fn awake(&self, id: &str) -> Result<Option<RoomLink>, Refusal> {
        self.supervisor.send(Find(id.into())).await.map_err(stopping)
    }

    /// Starts the room's actor here, unless it runs already. It stays only if it can claim the room.
    pub async fn wake(&self, key: RoomKey) -> Result<RoomLink, Refusal> {
        let kind = self.kind(key.game_type).ok_or_else(no_such_room)?;
        let wake = Wake { key, kind, thread: Arbiter::current() };
        self.supervisor.send(wake).await.map_err(stopping)
    }

    /// Whether other nodes may use the database.
    pub fn is_shared(&self) -> bool {
        self.services.is_shared()
    }

    pub fn lease_state(&self) -> LeaseState {
        self.services.lease_state().clone()
    }

    /// Rooms see a change before their next piece of work, and idle ones are roused to heed it.
    pub fn set_lease_state(&self, lease_state: LeaseState) {
        let is_usual = lease_state.ownership(&self.lease_state().node) == Ownership::Serve;
        *self.services.lease_state.write().unwrap_or_else(PoisonError::into_inner) = lease_state;
        if !is_usual {
            self.supervisor.do_send(Review);
        }
    }
}

pub fn no_such_room() -> Refusal {
    OutageReason::NoSuchRoom.into()
}

fn stopping(_: MailboxError) -> Refusal {
    OutageReason::ServerStopping.into()
}

impl From<Fault> for Refusal {
    fn from(Fault(fault): Fault) -> Self {
        tracing::error!(fault, "could not make a room");
        OutageReason::RoomNotMade.into()
    }
}
