//! What every handler is given.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use super::downloads::Downloads;
use super::matching::Matchmaker;
use super::origins::Origin;
use super::request_reasons::RequestReason;
use super::uploads::{UploadSettings, Uploads};
use crate::cluster::{Node, Rooms};
use crate::games::baseball::services::BaseballServices;
use crate::limiter::{self, AddressLimiter, Client};
use crate::room::{Created, NewGame};
use crate::rules::pseudo::Moderation;
use crate::rules::{Game, GameType, Refusal};
use crate::session::socketio::Connections;
use crate::session::{Limits, Register};
use crate::store::{Store, Token};

pub struct Settings {
    pub threads: NonZeroUsize,
    pub public_url: Option<String>,
    /// With none, the operator's routes are off.
    pub admin_token: Option<Token>,
    pub event_time: Duration,
    pub select_time: Duration,
    pub moderation: Arc<Moderation>,
    pub body_bytes: usize,
    pub uploads: UploadSettings,
    pub socket_limits: Limits,
    /// The longest pause in a request's body.
    pub stall_time: Duration,
    pub limiter: limiter::Settings,
    pub allowed_origins: Vec<Origin>,
}

pub struct App {
    pub store: Store,
    pub node: Node,
    pub rooms: Rooms,
    pub sessions: Register,
    pub limiter: AddressLimiter,
    pub uploads: Uploads,
    pub downloads: Downloads,
    pub matchmaker: Matchmaker,
    pub socket_io: Connections,
    pub baseball: BaseballServices,
    pub settings: Settings,
}

impl App {
    pub fn new(node: Node, baseball: BaseballServices, settings: Settings) -> Self {
        let rooms = node.rooms().clone();
        Self {
            store: rooms.store().clone(),
            matchmaker: Matchmaker::new(rooms.clone()),
            node,
            rooms,
            sessions: Register::default(),
            downloads: Downloads::default(),
            limiter: AddressLimiter::new(&settings.limiter),
            uploads: Uploads::new(settings.uploads),
            socket_io: Connections::default(),
            baseball,
            settings,
        }
    }

    /// Stores a room, and counts it against its maker's quota.
    pub async fn create_room<G: Game>(
        &self,
        maker: &Client,
        game: NewGame<'_, G>,
    ) -> Result<Created, Refusal> {
        let created = self.rooms.create(game).await?;
        maker.count_stored(created.stored_bytes);
        Ok(created)
    }

    /// Checks a `game_type` that a request names.
    pub fn game_type(&self, name: &str) -> Result<GameType, Refusal> {
        self.rooms.kind(name).map(|kind| kind.game_type).ok_or_else(|| {
            let known: Vec<_> = self.rooms.kinds().iter().map(|kind| kind.game_type).collect();
            RequestReason::NoSuchGameType { known: known.join(", ") }.into()
        })
    }
}
