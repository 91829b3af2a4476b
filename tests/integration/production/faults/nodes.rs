//! A room or a whole node stops, and its games go on from their last commit.

use std::collections::BTreeSet;
use std::time::{SystemTime, UNIX_EPOCH};

use serde_json::Value;

use super::*;
use crate::support::{Game, Trap, eventually};

pub fn a_room_is_restarted_through_a_node_that_does_not_own_it(
    cluster: &mut Cluster,
    crowd: &mut Crowd,
) {
    crowd.gather_for("a room restarted through another node", &cluster.nodes);
    let (owners, start) = (cluster.owners(), Instant::now());
    let is_spread = |game: &Game| game.players().any(|p| Some(&p.node) != owners.get(&game.id));
    let mut restarted = BTreeSet::new();
    for is_baseball in [false, true] {
        let mut games = crowd.live().filter(|game| game.has_far_to_go() && is_spread(game));
        let id = &games.find(|game| game.is_baseball == is_baseball).unwrap().id;
        let stranger = &cluster.nodes[(owners[id] + 1) % cluster.nodes.len()];
        crowd.rush();
        let room = stranger.admin("POST", &format!("/admin/rooms/{id}/restart")).ok();
        assert!(room["live"].is_object(), "{room}");
        restarted.insert(id.as_str());
    }
    crowd.until("its players have a new snapshot", |game| {
        !restarted.contains(&*game.id) || game.players().all(|p| p.has_seen(Sign::Snapshot, start))
    });
    let list = cluster.nodes[0].admin("GET", "/admin/rooms?all=true&limit=10000").ok();
    for room in list["rooms"].as_array().unwrap() {
        let restarts = u64::from(restarted.contains(room["room_id"].as_str().unwrap()));
        assert_eq!(room["restarts"], restarts, "{room}");
    }
    assert_recovery(crowd, &cluster.nodes[0], start, None);
}

/// It freezes with a commit on the wire, which arrives late. Its players stay, and send more.
pub fn a_node_is_frozen_past_its_lease(cluster: &mut Cluster, crowd: &mut Crowd) {
    crowd.gather_for("a node frozen past its lease", &cluster.nodes);
    let victim = Victim::new(cluster, crowd, cluster.busiest());
    // Nobody elsewhere will send these moves again, so only the epoch can keep their steps out.
    let is_all_on_it = |game: &&Game| game.players().all(|player| player.node == victim.node);
    let players =
        crowd.live().filter(|game| victim.owned(game)).filter(is_all_on_it).flat_map(Game::players);
    cluster.wires[victim.node]
        .catch_a_step(Trap::BeforeCommit, || players.for_each(|mut p| p.rush()));
    crowd.rush();
    cluster.nodes[victim.node].signal("STOP");
    let (frozen_ms, steps) = (now_ms(), crowd.steps());

    victim.until_its_players_elsewhere_have_new_snapshots(crowd);
    // Those with nobody elsewhere may be left asleep, so an operator looks in.
    for id in &victim.rooms {
        let room = || victim.survivor(cluster).admin("GET", &format!("/admin/rooms/{id}")).body;
        eventually("another node has the room", || room()["live"].is_object().then_some(()));
    }
    let steps_made_in_time = victim.steps_made_by(frozen_ms, cluster);
    cluster.wires[victim.node].mend();

    // The frozen node will wake with its own idea of these games' next step.
    crowd.rush_all();
    let has_moved_on = |game: &&Game| victim.owned(game) && game.seq() > steps[&*game.id];
    eventually("its games go on without it", || crowd.games.iter().find(has_moved_on));

    cluster.nodes[victim.node].signal("CONT");
    cluster.until_ready();
    assert_recovery(crowd, &cluster.nodes[victim.node], victim.start, Some(victim.node));
    assert_eq!(
        victim.steps_made_by(frozen_ms, cluster),
        steps_made_in_time,
        "a late commit landed"
    );
    victim.assert_that_its_clocks_started_again(crowd, frozen_ms);
}

/// It dies with a step committed that nobody has heard of.
pub fn a_node_is_killed(cluster: &mut Cluster, crowd: &mut Crowd) {
    crowd.gather_for("kill -9", &cluster.nodes);
    let victim = Victim::new(cluster, crowd, cluster.busiest());
    cluster.wires[victim.node].catch_a_step(Trap::BeforeAnswer, || drop(crowd.rush()));
    cluster.nodes[victim.node].kill();
    let killed_ms = now_ms();
    cluster.wires[victim.node].mend();

    victim.until_its_players_elsewhere_have_new_snapshots(crowd);
    assert_recovery(crowd, victim.survivor(cluster), victim.start, Some(victim.node));
    victim.assert_that_its_clocks_started_again(crowd, killed_ms);
    cluster.nodes[victim.node].revive();
}

pub fn every_node_is_restarted_in_turn(cluster: &mut Cluster, crowd: &mut Crowd) {
    for node in 0..cluster.nodes.len() {
        crowd.gather_for(&format!("SIGTERM of node {node}"), &cluster.nodes);
        let victim = Victim::new(cluster, crowd, node);
        crowd.rush();
        cluster.nodes[node].signal("TERM");
        assert!(cluster.nodes[node].wait_for_exit().success());

        assert_recovery(crowd, victim.survivor(cluster), victim.start, Some(node));
        let told_to_go = Sign::Closed { node, code: Some(1012) };
        let was_told = |game: &Game| game.players().any(|p| p.has_seen(told_to_go, victim.start));
        assert!(crowd.games.iter().any(was_told));
        cluster.nodes[node].revive();
    }
}

/// A node that is about to be struck.
struct Victim {
    node: usize,
    rooms: BTreeSet<String>,
    start: Instant,
    start_ms: u64,
}

impl Victim {
    fn new(cluster: &Cluster, crowd: &mut Crowd, node: usize) -> Self {
        crowd.open_games_on(node, &cluster.nodes[node]);
        let (start, start_ms) = (Instant::now(), now_ms());
        let owned = cluster.owners().into_iter().filter(|&(_, owner)| owner == node);
        let victim = Self { node, rooms: owned.map(|(id, _)| id).collect(), start, start_ms };
        let (baseball, cards): (Vec<_>, Vec<_>) =
            crowd.live().filter(|game| victim.owned(game)).partition(|game| game.is_baseball);
        println!("node {node} has {} ballgames and {} card games", baseball.len(), cards.len());
        assert!(!baseball.is_empty() && !cards.is_empty(), "the fault would miss");
        crowd.avoid(node);
        victim
    }

    fn owned(&self, game: &Game) -> bool {
        self.rooms.contains(&game.id)
    }

    fn survivor<'a>(&self, cluster: &'a Cluster) -> &'a Server {
        &cluster.nodes[(self.node + 1) % cluster.nodes.len()]
    }

    /// How many stored steps of its rooms were made by this time.
    fn steps_made_by(&self, time_ms: u64, cluster: &Cluster) -> i64 {
        let rooms = Vec::from_iter(self.rooms.iter().map(|id| format!("'{id}'"))).join(", ");
        self.survivor(cluster).database().number(&format!(
            "SELECT count(*) FROM steps JOIN rooms ON rooms.number = steps.room
            WHERE rooms.id IN ({rooms}) AND (entry::json ->> 'at_ms')::bigint <= {time_ms}"
        ))
    }

    #[track_caller]
    fn until_its_players_elsewhere_have_new_snapshots(&self, crowd: &Crowd) {
        crowd.until("its rooms are taken over", |game| {
            let mut elsewhere = game.players().filter(|player| player.node != self.node);
            !self.owned(game)
                || elsewhere.all(|p| p.regular.is_done() || p.has_seen(Sign::Snapshot, self.start))
        });
    }

    /// This outage is shorter than a clock, so no turn would be lost even to one that ran on.
    fn assert_that_its_clocks_started_again(&self, crowd: &Crowd, struck_ms: u64) {
        let countdown = |event: &Value| {
            let clock = if event["event"] == "game_state" { &event["awaiting"] } else { event };
            clock["deadline_ms"].as_u64().zip(clock["remaining_ms"].as_u64())
        };
        let mut starts = Vec::new();
        for game in crowd.games.iter().filter(|game| self.owned(game)) {
            let length = game.tempo.clock.unwrap().as_millis() as u64;
            for player in game.players() {
                let shown = player.regular.heard.iter().filter_map(countdown);
                let later = shown.filter(|(deadline, left)| deadline - left > struck_ms);
                starts.extend(later.map(|(deadline, _)| (deadline - length, &game.id)));
            }
        }
        let (earliest, id) = starts.into_iter().min().expect("no clock was shown");
        assert!(earliest >= self.start_ms, "{id} lost thinking time");
    }
}

fn now_ms() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_millis() as u64
}
