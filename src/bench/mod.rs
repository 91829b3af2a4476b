//! A load generator that plays real games over real sockets, and measures the server meanwhile.
//!
//! It knows the games only as a client does, by their routes and messages.

mod audience;
mod client;
mod nodes;
mod room_factory;
mod room_pool;
mod runs;
mod seat;
mod socket;
mod storage;
mod table;
mod tally;
mod target;
mod usage;
mod wire;

use std::time::Duration;

pub use nodes::{DatabaseUrl, Launch};
pub use room_factory::{Game, Games};
pub use runs::{Idle, Play, Report, Run, Soak, StartUp};
pub use target::{Servers, Target};

/// Whatever takes longer than this has failed.
const PATIENCE: Duration = Duration::from_secs(60);

/// How many rooms, or spectators, are on their way in at once.
const AT_ONCE: usize = 32;
