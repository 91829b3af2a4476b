//! A load generator that plays real games over real sockets, and measures the server meanwhile.
//!
//! It knows no game: each brings a [`BenchGame`] that plays it as a client would.

mod audience;
mod client;
mod command;
mod delay;
mod game;
mod nodes;
mod readers;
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

use std::time::Duration;

pub use command::Command;
pub use game::{
    BenchGame, BenchJob, Event, JobDone, NewRoom, Player, Progress, RoomMaker, RoomRequest, Visitor,
};
pub use nodes::{DatabaseUrl, Launch, Stop};
pub use room_factory::Games;
pub use runs::{Failover, Idle, Job, Party, Play, Report, Run, Soak, StartUp};
pub use target::{Endpoint, Servers, Target};

/// Whatever takes longer than this has failed.
const PATIENCE: Duration = Duration::from_secs(60);

/// How many rooms, or spectators, are on their way in at once.
const AT_ONCE: usize = 32;
