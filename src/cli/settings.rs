//! The server's flags and environment variables.

use std::fs;
use std::net::IpAddr;
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use actix_web::http::Uri;
use anyhow::Context;
use clap::builder::BoolishValueParser;
use clap::{ArgAction, Args};
use ipnet::IpNet;

use super::logs::LogSettings;
use crate::limiter::{self, AddressLimits, Rate};
use crate::rules::pseudo::{Moderation, NameList};
use crate::session::Limits;
use crate::store::{Database, Token};
use crate::{cluster, http, room};

const LONGEST_SECONDS: f64 = 86_400.0;
/// actix starts no more.
const MOST_THREADS: usize = 512;
const CREATIONS_A_MINUTE: NonZeroU32 = NonZeroU32::new(120).unwrap();
/// For six classes that begin together: each pupil signs up, makes or finds a room, and uploads.
const CREATIONS_AT_ONCE: NonZeroU32 = NonZeroU32::new(1200).unwrap();
/// Open files that are kept from clients: for the database and Redis, and for each thread.
const OWN_FILES: usize = 96;
const FILES_A_THREAD: usize = 6;

#[derive(Args)]
pub struct DatabaseSetting {
    /// A SQLite file, as a path or sqlite://PATH, or postgres://USER:PASSWORD@HOST/DATABASE
    #[arg(long, env = "DATABASE_URL", default_value = "rumpus.db", hide_env_values = true)]
    pub database: Database,
}

#[cfg(feature = "sheets")]
#[derive(Args)]
pub struct FileLimitSettings {
    /// The largest file that is uploaded or imported
    #[arg(long, env = "RUMPUS_MAX_UPLOAD_BYTES", default_value = "4194304", value_name = "BYTES")]
    max_upload_bytes: NonZeroUsize,

    /// The most rows in it
    #[arg(long, env = "RUMPUS_MAX_UPLOAD_ROWS", default_value = "20000", value_name = "COUNT")]
    max_upload_rows: NonZeroUsize,

    /// The most rows times columns in it
    #[arg(long, env = "RUMPUS_MAX_UPLOAD_CELLS", default_value = "200000", value_name = "COUNT")]
    max_upload_cells: NonZeroUsize,
}

#[cfg(feature = "sheets")]
impl FileLimitSettings {
    pub fn get(&self) -> crate::sheets::table::Limits {
        crate::sheets::table::Limits {
            bytes: self.max_upload_bytes.get(),
            rows: self.max_upload_rows.get(),
            cells: self.max_upload_cells.get(),
        }
    }
}

#[derive(Args)]
pub struct ServerSettings {
    /// The address and port to serve on; 0.0.0.0:8080 lets other devices in
    #[arg(long, env = "RUMPUS_LISTEN", default_value = "127.0.0.1:8080", value_name = "ADDRESS")]
    pub listen: String,

    /// The base of invite links [default: the address that the page was opened at]
    #[arg(long, env = "RUMPUS_PUBLIC_URL", value_name = "URL", value_parser = public_url)]
    pub public_url: Option<String>,

    /// Addresses or networks whose X-Forwarded-For counts for rate limits, with commas between
    #[arg(long, env = "RUMPUS_TRUSTED_PROXIES", value_name = "NETWORKS")]
    #[arg(value_delimiter = ',', value_parser = network)]
    trusted_proxies: Vec<IpNet>,

    /// Other sites whose pages may call the API and poll, with commas between, or * for any
    #[arg(long, env = "RUMPUS_ALLOW_ORIGINS", value_name = "ORIGINS", value_delimiter = ',')]
    allow_origins: Vec<http::Origin>,

    #[command(flatten)]
    pub store: DatabaseSetting,

    /// A Redis for the relay between nodes and for games' caches, as redis://HOST:PORT
    #[arg(long, env = "REDIS_URL", value_name = "URL", hide_env_values = true)]
    redis: Option<String>,

    /// A file of names to let through, though the bundled lists or --deny-names would refuse them
    #[arg(long, env = "RUMPUS_ALLOW_NAMES", value_name = "FILE")]
    allow_names: Option<PathBuf>,

    /// A file of words to refuse in players' names, besides the bundled ones
    #[arg(long, env = "RUMPUS_DENY_NAMES", value_name = "FILE")]
    deny_names: Option<PathBuf>,

    /// The operator's token [default: one kept beside a SQLite file; none on PostgreSQL]
    #[arg(long, env = "RUMPUS_ADMIN_TOKEN", value_name = "TOKEN", hide_env_values = true)]
    #[arg(value_parser = admin_token)]
    pub admin_token: Option<Token>,

    /// Scales the pauses that are there to be watched; 0 for none
    #[arg(long, env = "RUMPUS_PACE", default_value = "1", value_parser = pace)]
    #[arg(allow_negative_numbers = true)]
    pace: f64,

    /// How long a game waits for a dropped player
    #[arg(long, env = "RUMPUS_RECONNECT_SECONDS", default_value = "60")]
    #[arg(value_name = "SECONDS", value_parser = seconds)]
    reconnect_time: Duration,

    /// How often to end expired rooms, archive long games, and delete what is no longer kept
    #[arg(long, env = "RUMPUS_SWEEP_SECONDS", default_value = "600")]
    #[arg(value_name = "SECONDS", value_parser = seconds)]
    pub sweep_interval: Duration,

    /// Delete a game's steps, and so its record, this long after it finished [default: never]
    #[arg(long, env = "RUMPUS_KEEP_STEPS_DAYS", value_name = "DAYS", value_parser = days)]
    pub keep_steps_days: Option<Duration>,

    /// The longest that a drain, or a stop, waits for rooms to move and sockets to close
    #[arg(long, env = "RUMPUS_DRAIN_SECONDS", default_value = "10")]
    #[arg(value_name = "SECONDS", value_parser = seconds)]
    pub drain_time: Duration,

    /// This node's name, which no other on the database may have [default: host name and port]
    #[arg(long, env = "RUMPUS_NODE_NAME", value_name = "NAME", value_parser = node_name)]
    node_name: Option<String>,

    /// On PostgreSQL, how long a silent node keeps its rooms
    #[arg(long, env = "RUMPUS_LEASE_SECONDS", default_value = "6")]
    #[arg(value_name = "SECONDS", value_parser = lease)]
    lease_time: Duration,

    /// Threads for sockets and rooms [default: the cores, less one for the database]
    #[arg(long, env = "RUMPUS_THREADS", value_name = "COUNT", value_parser = threads)]
    threads: Option<NonZeroUsize>,

    #[command(flatten)]
    pub logs: LogSettings,

    #[command(flatten, next_help_heading = "Limits")]
    limits: LimitSettings,
}

#[derive(Args)]
struct LimitSettings {
    /// Turn off for load tests; size limits always hold
    #[arg(long, env = "RUMPUS_RATE_LIMITS", default_value = "on", value_name = "on|off")]
    #[arg(action = ArgAction::Set, value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    rate_limits: bool,

    /// The largest message from a socket
    #[arg(long, env = "RUMPUS_MAX_MESSAGE_BYTES", default_value = "16384", value_name = "BYTES")]
    max_message_bytes: NonZeroUsize,

    /// The largest HTTP body
    #[arg(long, env = "RUMPUS_MAX_BODY_BYTES", default_value = "65536", value_name = "BYTES")]
    max_body_bytes: NonZeroUsize,

    #[cfg(feature = "sheets")]
    #[command(flatten)]
    files: FileLimitSettings,

    /// How many uploaded files are read at once
    #[cfg(feature = "sheets")]
    #[arg(long, env = "RUMPUS_UPLOAD_READERS", default_value = "2", value_name = "COUNT")]
    upload_readers: NonZeroUsize,

    /// The most uploads of each kind that one player keeps
    #[cfg(feature = "sheets")]
    #[arg(long, env = "RUMPUS_MAX_UPLOADS_KEPT", default_value = "50", value_name = "COUNT")]
    max_uploads_kept: usize,

    /// How much a socket may leave unread before it is dropped
    #[arg(long, env = "RUMPUS_MAX_QUEUED_BYTES", default_value = "1048576", value_name = "BYTES")]
    max_queued_bytes: NonZeroUsize,

    /// The most spectators of one room
    #[arg(long, env = "RUMPUS_MAX_SPECTATORS", default_value = "2000", value_name = "COUNT")]
    max_spectators: usize,

    /// Commands a second from one socket
    #[arg(long, env = "RUMPUS_COMMAND_RATE", default_value = "20", value_name = "COUNT")]
    command_rate: NonZeroU32,

    /// Commands at once from one socket
    #[arg(long, env = "RUMPUS_COMMAND_BURST", default_value = "60", value_name = "COUNT")]
    command_burst: NonZeroU32,

    /// New rooms, players, uploads, device links and code look-ups a minute from one address
    /// [default: 120]
    #[arg(long, env = "RUMPUS_CREATION_RATE", value_name = "COUNT")]
    creation_rate: Option<NonZeroU32>,

    /// The same, at once [default: 1200, or else the --creation-rate that is given]
    #[arg(long, env = "RUMPUS_CREATION_BURST", value_name = "COUNT")]
    creation_burst: Option<NonZeroU32>,

    /// What one address may store in a day, in uploads and new rooms
    #[arg(long, env = "RUMPUS_MAX_STORED_BYTES", default_value = "67108864", value_name = "BYTES")]
    max_stored_bytes: NonZeroUsize,

    /// The most connections from one address
    #[arg(long, env = "RUMPUS_MAX_ADDRESS_CONNECTIONS", default_value = "1000")]
    #[arg(value_name = "COUNT")]
    max_address_connections: NonZeroUsize,

    /// How long a Socket.IO client may go without joining its first game
    #[arg(long, env = "RUMPUS_JOIN_SECONDS", default_value = "30")]
    #[arg(value_name = "SECONDS", value_parser = seconds)]
    join_time: Duration,

    /// The longest pause in a request's body
    #[arg(long, env = "RUMPUS_STALL_SECONDS", default_value = "10")]
    #[arg(value_name = "SECONDS", value_parser = seconds)]
    stall_time: Duration,
}

impl LimitSettings {
    fn commands(&self) -> Rate {
        Rate { per_second: self.command_rate.get().into(), burst: self.command_burst.get().into() }
    }

    fn per_address(&self) -> AddressLimits {
        let a_minute = self.creation_rate.unwrap_or(CREATIONS_A_MINUTE).get();
        let at_once = self.creation_burst.or(self.creation_rate).unwrap_or(CREATIONS_AT_ONCE).get();
        let bytes = self.max_stored_bytes.get() as f64;
        AddressLimits {
            connections: self.max_address_connections.get(),
            creations: Rate { per_second: f64::from(a_minute) / 60.0, burst: at_once.into() },
            stored_bytes: Rate { per_second: bytes / 86_400.0, burst: bytes },
        }
    }
}

impl ServerSettings {
    pub fn for_node(
        &self,
        port: u16,
        moderation: Arc<Moderation>,
    ) -> anyhow::Result<cluster::Settings> {
        let by_host = || anyhow::Ok(format!("{}:{port}", whoami::hostname()?));
        Ok(cluster::Settings {
            name: self.node_name.clone().map_or_else(by_host, Ok).context("give a --node-name")?,
            lease: self.store.database.is_shared().then_some(self.lease_time),
            redis: self.redis()?,
            drain_time: self.drain_time,
            sweep_interval: self.sweep_interval,
            rooms: room::Settings {
                pace: self.pace,
                reconnect_time: self.reconnect_time,
                most_spectators: self.limits.max_spectators,
                moderation,
            },
        })
    }

    /// Checked here, since clap would repeat a bad URL with its password.
    pub fn redis(&self) -> anyhow::Result<Option<redis::Client>> {
        let redis = self.redis.as_deref().filter(|url| !url.is_empty()).map(redis::Client::open);
        redis.transpose().context("cannot use --redis (or REDIS_URL)")
    }

    pub fn moderation(&self) -> anyhow::Result<Moderation> {
        let read = |file: &Option<PathBuf>, setting: &str| {
            let Some(file) = file else { return Ok(NameList::default()) };
            let list = || anyhow::Ok(fs::read_to_string(file)?.parse::<NameList>()?);
            list().with_context(|| format!("cannot use {} as {setting}", file.display()))
        };
        Ok(Moderation {
            allowed: read(&self.allow_names, "--allow-names (or RUMPUS_ALLOW_NAMES)")?,
            denied: read(&self.deny_names, "--deny-names (or RUMPUS_DENY_NAMES)")?,
        })
    }

    pub fn for_http(
        &self,
        admin_token: Option<Token>,
        moderation: Arc<Moderation>,
        open_files: usize,
    ) -> http::Settings {
        let limits = &self.limits;
        let threads = self.threads.unwrap_or_else(usual_threads);
        let own_files = OWN_FILES + FILES_A_THREAD * threads.get();
        http::Settings {
            threads,
            public_url: self.public_url.clone(),
            admin_token,

            moderation,
            body_bytes: limits.max_body_bytes.get(),
            #[cfg(feature = "sheets")]
            uploads: http::UploadSettings {
                limits: limits.files.get(),
                most_kept: limits.max_uploads_kept,
            },
            socket_limits: Limits {
                message_bytes: limits.max_message_bytes.get(),
                queued_bytes: limits.max_queued_bytes.get(),
                join_time: limits.join_time,
                commands: limits.rate_limits.then(|| limits.commands()),
            },
            stall_time: limits.stall_time,
            limiter: limiter::Settings {
                per_address: limits.rate_limits.then(|| limits.per_address()),
                connections: open_files - own_files.min(open_files / 2),
                #[cfg(feature = "sheets")]
                uploads: limiter::UploadCapacity {
                    readers: limits.upload_readers.get(),
                    file_bytes: limits.files.get().bytes,
                },
                trusted_proxies: self.trusted_proxies.clone(),
            },
            allowed_origins: self.allow_origins.clone(),
        }
    }
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=LONGEST_SECONDS).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or(format!("give 0.001 to {LONGEST_SECONDS} seconds"))
}

fn lease(text: &str) -> Result<Duration, String> {
    let lease = seconds(text).ok().filter(|lease| *lease >= Duration::from_secs(1));
    lease.ok_or(format!("give 1 to {LONGEST_SECONDS} seconds"))
}

fn node_name(text: &str) -> Result<String, &'static str> {
    let is_plain = (1..=255).contains(&text.len()) && text.bytes().all(|b| b.is_ascii_graphic());
    is_plain
        .then(|| text.into())
        .ok_or("give 1 to 255 characters of printable ASCII, with no spaces")
}

fn days(text: &str) -> Result<Duration, &'static str> {
    let days = text.parse().ok().filter(|&days: &f64| days > 0.0 && days <= 36_500.0);
    days.map(|days| Duration::from_secs_f64(days * 86_400.0))
        .ok_or("give more than 0 days, up to 36500; leave it out to keep steps for ever")
}

fn threads(text: &str) -> Result<NonZeroUsize, String> {
    let count = text.parse().ok().filter(|count: &NonZeroUsize| count.get() <= MOST_THREADS);
    count.ok_or_else(|| format!("give a number from 1 to {MOST_THREADS}"))
}

/// The persistence actor has a thread of its own, and every room waits for it.
fn usual_threads() -> NonZeroUsize {
    let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    NonZeroUsize::new((cores - 1).min(MOST_THREADS)).unwrap_or(NonZeroUsize::MIN)
}

fn pace(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|pace| (0.0..=100.0).contains(pace)).ok_or("give a number, 0 to 100")
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    (text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from)))
        .map_err(|_| "give an address such as 10.0.0.1, or a network such as 10.0.0.0/8")
}

pub fn public_url(text: &str) -> Result<String, &'static str> {
    match text.parse::<Uri>() {
        Ok(uri) if matches!(uri.scheme_str(), Some("http" | "https")) && uri.query().is_none() => {
            Ok(text.trim_end_matches('/').to_owned())
        }
        _ => Err("give a URL such as https://games.example.org"),
    }
}

pub fn admin_token(text: &str) -> Result<Token, &'static str> {
    let fits_a_header = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_graphic());
    fits_a_header.then(|| text.to_owned().into()).ok_or("give printable ASCII with no spaces")
}
