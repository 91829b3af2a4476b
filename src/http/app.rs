//! What every handler is given.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use super::clubhouse::Clubhouse;
use super::creations::Creations;
use super::downloads::Downloads;
use super::matching::Matchmaker;
use super::uploads::{UploadSettings, Uploads};
use crate::cluster::{Node, Rooms};
use crate::games::pseudo::Moderation;
use crate::games::{Code, GameType, Refusal};
use crate::session::socketio::Connections;
use crate::session::{Limits, Rate, Register};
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
    /// New rooms and players from one address. None when rate limits are off.
    pub creations: Option<Rate>,
    pub trusted_proxies: Vec<ipnet::IpNet>,
}

pub struct App {
    pub store: Store,
    pub node: Node,
    pub rooms: Rooms,
    pub sessions: Register,
    pub creations: Creations,
    pub uploads: Uploads,
    pub downloads: Downloads,
    pub matchmaker: Matchmaker,
    pub socket_io: Connections,
    pub clubhouse: Clubhouse,
    pub settings: Settings,
}

impl App {
    pub fn new(node: Node, clubhouse: Clubhouse, settings: Settings) -> Self {
        let rooms = node.rooms().clone();
        Self {
            store: rooms.store().clone(),
            matchmaker: Matchmaker::new(rooms.clone()),
            node,
            rooms,
            sessions: Register::default(),
            creations: Creations::new(settings.creations, settings.trusted_proxies.clone()),
            downloads: Downloads::default(),
            uploads: Uploads::new(settings.uploads),
            socket_io: Connections::default(),
            clubhouse,
            settings,
        }
    }

    /// Checks a `game_type` that a request names.
    pub fn game_type(&self, name: &str) -> Result<GameType, Refusal> {
        self.rooms.kind(name).map(|kind| kind.game_type).ok_or_else(|| {
            let known: Vec<_> = self.rooms.kinds().iter().map(|kind| kind.game_type).collect();
            Code::InvalidRequest.because(format!("game_type must be one of {}.", known.join(", ")))
        })
    }
}
