//! A benchmark: how long rooms pause when a node is killed, and over a rolling restart.
//!
//! ```sh
//! cargo build --release
//! RUMPUS_BIN=$PWD/target/release/rumpus cargo test --test integration failover_pauses -- --ignored --nocapture
//! ```

use std::time::Duration;

use tokio::time::Instant;

use crate::support::{Cluster, Crowd, Player, Sign, Tempo};

/// These undo what a test's server changes, but for the rate limits: one address opens every room.
const DEFAULTS: [&str; 8] =
    ["--pace", "1", "--event-time", "15", "--select-time", "30", "--reconnect-time", "60"];
const TEMPO: Tempo = Tempo { clock: None, thinking_time: Duration::from_secs(2) };

#[test]
#[ignore = "a benchmark"]
fn after_a_kill_and_over_a_rolling_restart() {
    let mut cluster = Cluster::without_wires(3, &DEFAULTS);
    let mut crowd = Crowd::new(&[TEMPO]);
    let killed = pauses(&mut cluster, &mut crowd, 0, "KILL");
    let restarted =
        (0..3).flat_map(|node| pauses(&mut cluster, &mut crowd, node, "TERM")).collect();
    crowd.finish(&cluster.nodes[0]);
    report("kill -9 (target: 10 s)", killed);
    report("rolling restart (target: 2 s)", restarted);
}

/// Stops a node, and gives the pause of each room that it owned: that of its unluckiest player.
fn pauses(cluster: &mut Cluster, crowd: &mut Crowd, node: usize, signal: &str) -> Vec<Duration> {
    crowd.gather_for(&format!("SIG{signal} of node {node}"), &cluster.nodes);
    crowd.plays_on();
    let owners = cluster.owners();
    let struck: Vec<_> = crowd.live().filter(|game| owners.get(&game.id) == Some(&node)).collect();
    crowd.avoid(node);
    let start = Instant::now();
    cluster.nodes[node].signal(signal);
    cluster.nodes[node].wait_for_exit();
    crowd.until("its rooms are back", |game| {
        owners.get(&game.id) != Some(&node)
            || game.players().all(|p| p.regular.is_done() || p.has_seen(Sign::Snapshot, start))
    });
    crowd.plays_on();
    let pauses =
        struck.iter().filter_map(|game| game.players().filter_map(|p| pause(&p, start)).max());
    let pauses = pauses.collect();
    cluster.nodes[node].revive();
    pauses
}

/// From the signal to a snapshot, and from any later pause or lost socket to the next snapshot.
fn pause(player: &Player, signalled: Instant) -> Option<Duration> {
    let (mut total, mut lost_at) = (None, Some(signalled));
    for (at, sign) in player.signs_since(signalled) {
        match sign {
            Sign::Snapshot => *total.get_or_insert_default() += at - lost_at.take().unwrap_or(at),
            Sign::Paused | Sign::Closed { .. } => lost_at = lost_at.or(Some(at)),
        }
    }
    total
}

fn report(fault: &str, mut pauses: Vec<Duration>) {
    pauses.sort();
    let (rooms, longest) = (pauses.len(), pauses.last().unwrap());
    println!(
        "{fault}: {rooms} rooms, longest pause {longest:.2?}, median {:.2?}",
        pauses[rooms / 2]
    );
}
