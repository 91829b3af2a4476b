//! What every handler is given.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use super::blocking::LongReads;
use super::downloads::Downloads;
use super::origins::Origin;
use super::request_reasons::RequestReason;
#[cfg(feature = "sheets")]
use super::uploads::{UploadSettings, Uploads};
use crate::cluster::{Matchmaker, Node, Rooms};
use crate::limiter::{self, AddressLimiter};
use crate::rules::pseudo::Moderation;
use crate::rules::{GameType, Refusal};
use crate::session::socketio::Connections;
use crate::session::{Limits, Register};
use crate::store::{Store, Token};

pub struct Settings {
    pub threads: NonZeroUsize,
    pub public_url: Option<String>,
    /// With none, the operator's routes are off.
    pub admin_token: Option<Token>,

    pub moderation: Arc<Moderation>,
    pub body_bytes: usize,
    #[cfg(feature = "sheets")]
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
    #[cfg(feature = "sheets")]
    pub uploads: Uploads,
    pub downloads: Downloads,
    pub long_reads: LongReads,
    pub matchmaker: Matchmaker,
    pub socket_io: Connections,

    pub settings: Settings,
}

impl App {
    pub fn new(node: Node, settings: Settings) -> Self {
        let rooms = node.rooms().clone();
        Self {
            store: rooms.store().clone(),
            matchmaker: Matchmaker::new(rooms.clone()),
            node,
            rooms,
            sessions: Register::default(),
            downloads: Downloads::default(),
            long_reads: LongReads::default(),
            limiter: AddressLimiter::new(&settings.limiter),
            #[cfg(feature = "sheets")]
            uploads: Uploads::new(settings.uploads),
            socket_io: Connections::default(),
            settings,
        }
    }

    /// Checks a `game_type` that a request names.
    pub fn game_type(&self, name: &str) -> Result<GameType, Refusal> {
        let mut known = self.rooms.listed_kinds().map(|kind| kind.game_type);
        known.find(|known| *known == name).ok_or_else(|| self.no_such_game_type())
    }

    pub fn no_such_game_type(&self) -> Refusal {
        let known = Vec::from_iter(self.rooms.listed_kinds().map(|kind| kind.game_type));
        RequestReason::NoSuchGameType { known: known.join(", ") }.into()
    }
}
