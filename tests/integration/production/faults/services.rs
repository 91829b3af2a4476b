//! Redis or PostgreSQL fails, and every node lives.

use super::*;
use crate::support::{Game, Player, Trap, eventually};

pub fn redis_is_flushed_killed_and_restarted(cluster: &mut Cluster, crowd: &mut Crowd) {
    crowd.gather_for("Redis flushed, killed and restarted", &cluster.nodes);
    crowd.open_games_on(0, &cluster.nodes[0]);
    let start = Instant::now();
    cluster.redis.flush();
    crowd.plays_on();

    let owners = cluster.owners();
    let is_local = |game: &Game| game.players().all(|p| Some(&p.node) == owners.get(&game.id));
    assert!(crowd.live().any(is_local) && !crowd.live().all(is_local));
    crowd.rush();
    cluster.redis.kill();
    let (killed, steps) = (Instant::now(), crowd.steps());
    crowd.rush_all();
    crowd.until("those who are cut off from their room are told", |game| {
        let is_told = |p: &Player| p.is_paused || p.regular.is_done();
        game.players().all(|p| Some(&p.node) == owners.get(&game.id) || is_told(&p))
    });
    crowd.until("games on one node play on", |game| {
        !is_local(game) || game.seq() > steps[&*game.id]
    });
    outlast_every_clock(killed);

    cluster.redis.revive();
    assert_recovery(crowd, &cluster.nodes[0], start, None);
}

pub fn the_answer_to_a_commit_is_lost(cluster: &mut Cluster, crowd: &mut Crowd) {
    crowd.gather_for("PostgreSQL cut between a commit and its answer", &cluster.nodes);
    let node = cluster.busiest();
    crowd.open_games_on(node, &cluster.nodes[node]);
    let start = Instant::now();
    let wire = &cluster.wires[node];
    wire.catch_a_step(Trap::BeforeAnswer, || drop(crowd.rush()));
    wire.cut();
    let is_told = |game: &Game| game.players().any(|p| p.has_seen(Sign::Paused, start));
    eventually("a room says that it is paused", || crowd.games.iter().find(|game| is_told(game)));
    cluster.nodes[node].get("/readyz").refused(503, "unavailable");

    wire.mend();
    cluster.until_ready();
    assert_recovery(crowd, &cluster.nodes[node], start, None);
}

/// One node is refused at once, and the others hear nothing at all.
pub fn postgresql_is_cut_off(cluster: &mut Cluster, crowd: &mut Crowd) {
    crowd.gather_for("PostgreSQL cut off", &cluster.nodes);
    crowd.open_games_on(0, &cluster.nodes[0]);
    let start = Instant::now();
    cluster.wires[0].catch_a_step(Trap::BeforeCommit, || crowd.rush_all());
    cluster.wires[0].cut();
    cluster.wires[1..].iter().for_each(|wire| wire.black_hole());
    assert_all_is_paused_in_flat_memory(crowd, &cluster.nodes, Instant::now());

    cluster.wires.iter().for_each(|wire| wire.mend());
    cluster.until_ready();
    assert_recovery(crowd, &cluster.nodes[0], start, None);
}
