mod audit;
mod cluster;
mod crowd;
mod database;
mod pgbouncer;
mod postgres;
mod program;
mod proxy;
mod redis;
mod regular;
mod server;
mod site;
mod socket;
mod wire;

use std::time::Duration;

pub use audit::{Table, audit};
pub use cluster::Cluster;
pub use crowd::{Crowd, Game, Player, Sign, Tempo};
pub use database::{PgDatabase, Sql};
pub use pgbouncer::PgBouncer;
pub use postgres::{PgConnection, Postgres};
pub use program::{Program, rumpus};
pub use proxy::{Proxy, Trap};
pub use redis::Redis;
pub use regular::{Door, Regular, first_round, pick};
pub use server::{Reply, Server};
pub use site::{Fault, Plan, Site};
pub use socket::Socket;
pub use wire::Wire;

/// Only a failing test ever waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Asks until there is an answer, for what no event announces.
#[track_caller]
pub fn eventually<T>(what: &str, mut ask: impl FnMut() -> Option<T>) -> T {
    let start = std::time::Instant::now();
    loop {
        if let Some(answer) = ask() {
            return answer;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}
