//! A crowd of 200 live games goes through each fault, and plays on. At the end every game is
//! finished, and what its players saw and sent is compared with its record.

mod full_disk;
mod nodes;
mod seeded;
mod services;

use std::thread;
use std::time::Duration;

use tokio::time::Instant;

use crate::support::{Cluster, Crowd, Server, Sign, Tempo};

/// The reconnect time, and the clocks of one game in five. The long outages last longer than this.
const CLOCK: Duration = Duration::from_secs(30);
const FLAGS: [&str; 2] = ["--reconnect-time", "30"];
/// The rest of a clock is the allowance for a slow machine.
const BRISK: Tempo = Tempo { clock: Some(CLOCK), thinking_time: Duration::from_secs(6) };
/// These move only when they are rushed, so that they last from one fault to the next.
const SLOW: Tempo =
    Tempo { clock: Some(Duration::from_hours(1)), thinking_time: Duration::from_hours(1) };
const TEMPOS: &[Tempo] = &[BRISK, SLOW, SLOW, SLOW, SLOW];

#[test]
#[ignore = "needs PostgreSQL and Redis"]
fn two_hundred_games_on_three_nodes_lose_nothing_to_any_fault() {
    let mut cluster = Cluster::with(3, &FLAGS);
    let mut crowd = Crowd::new(TEMPOS);
    for fault in [
        services::redis_is_flushed_killed_and_restarted,
        nodes::a_room_is_restarted_through_a_node_that_does_not_own_it,
        services::the_answer_to_a_commit_is_lost,
        nodes::a_node_is_frozen_past_its_lease,
        nodes::a_node_is_killed,
        nodes::every_node_is_restarted_in_turn,
        services::postgresql_is_cut_off,
    ] {
        fault(&mut cluster, &mut crowd);
    }
    crowd.finish(&cluster.nodes[0]);
    assert_no_room_faulted(&cluster.nodes);
}

/// Lets an outage last until any clock that ran through it has run out.
fn outlast_every_clock(outage_began: Instant) {
    thread::sleep((CLOCK + Duration::from_secs(1)).saturating_sub(outage_began.elapsed()));
}

/// What follows every fault once it is over. Only the node that was `stopped` may close sockets.
#[track_caller]
fn assert_recovery(crowd: &Crowd, server: &Server, start: Instant, stopped: Option<usize>) {
    crowd.plays_on();
    let seen = crowd.steps();
    for room in
        server.admin("GET", "/admin/rooms?all=true&limit=10000").ok()["rooms"].as_array().unwrap()
    {
        let seen = seen[room["room_id"].as_str().unwrap()];
        assert!(room["seq"].as_u64() >= Some(seen), "step {seen} was seen of {room}");
    }
    for game in &crowd.games {
        let lost_socket = game.players().any(|player| {
            let mut closed_by = player.signs_since(start).filter_map(|(_, sign)| match sign {
                Sign::Closed { node, .. } => Some(node),
                _ => None,
            });
            closed_by.next().is_some_and(|node| Some(node) != stopped)
        });
        assert!(!lost_socket, "a running node closed a socket of {game}");
    }
    println!("over after {:.1?}", start.elapsed());
}

fn assert_no_room_faulted(nodes: &[Server]) {
    let list = nodes[0].admin("GET", "/admin/rooms?all=true&limit=10000").ok();
    for room in list["rooms"].as_array().unwrap() {
        assert!(room["status"] == "finished" && room["last_fault"].is_null(), "{room}");
    }
    assert!(nodes.iter().all(|node| !node.log().contains("a panic")));
}

/// Waits out an outage of the database in which some players keep sending.
#[track_caller]
fn assert_all_is_paused_in_flat_memory(crowd: &Crowd, nodes: &[Server], start: Instant) {
    crowd.until_all("everyone is told of the pause", |player| player.is_paused);
    for node in nodes {
        node.get("/readyz").refused(503, "unavailable");
        node.get("/healthz").ok();
    }
    let before: Vec<_> = nodes.iter().map(resident_kib).collect();
    outlast_every_clock(start);
    for (node, before) in nodes.iter().zip(before) {
        let after = resident_kib(node);
        println!("resident memory went from {before} to {after} KiB");
        assert!(after < before + before / 10, "memory grew from {before} to {after} KiB");
    }
}

fn resident_kib(server: &Server) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.pid())).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
    line.trim_end_matches("kB").trim().parse().unwrap()
}
