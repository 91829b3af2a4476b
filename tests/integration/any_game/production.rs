//! Games of games on several nodes, and nodes that host different games.

use std::time::{Duration, Instant};

use super::kills::{check_families, start_family, until_commits};
use super::*;
use crate::support::{PgDatabase, Redis};

struct Site {
    database: PgDatabase,
    redis: Redis,
}

impl Site {
    fn new() -> Self {
        Self { database: PgDatabase::ready(), redis: Redis::start() }
    }

    fn node(&self, name: &str, toys: &'static str, lease_seconds: &str) -> Server {
        let own = ["--node-name", name, "--lease-time", lease_seconds];
        let shared = ["--redis", &self.redis.url(), "--reconnect-time", "0.05"];
        Server::node_of(Program::Toys(toys), &self.database, &[own, shared].concat())
    }
}

#[test]
#[ignore = "needs PostgreSQL and Redis"]
fn two_nodes_share_the_outbox_and_one_finishes_it_when_the_other_is_killed() {
    let site = Site::new();
    let mut nodes =
        [("a", "2"), ("b", "30")].map(|(name, lease)| site.node(name, "organiser race", lease));
    let (watched, mut olga) = organiser(&nodes[0]);
    let child = olga.open(wanted("final", "ORGANISER", json!({}), &[]));
    let mut onlooker = Guest::watch(&nodes[1], &watched);
    assert_eq!(listed(&nodes[1], &watched)["node"], "a");

    let mut parents = Vec::from_iter((0..20).map(|n| start_family(&nodes[n % 2])));
    let mut db = nodes[1].database();
    until_commits(&mut db, 100);
    parents.push(start_family(&nodes[0]));
    eventually("rows are pending", || (db.number("SELECT count(*) FROM outbox") > 0).then_some(()));
    nodes[0].kill();

    operate(&nodes[1], &child, "close").ok();
    assert_eq!(onlooker.hears("ended", "final")["room_id"], child);
    check_families(&nodes[1], &parents);
    assert_eq!(news_of(&nodes[1], &watched), ["opened final", "ended final"]);
}

#[test]
#[ignore = "needs PostgreSQL and Redis"]
fn a_child_is_made_by_a_node_that_hosts_its_game() {
    let site = Site::new();
    let (both, one) =
        (site.node("both", "organiser race", "30"), site.node("one", "organiser", "30"));
    let (_, mut olga) = organiser(&one);
    let child = olga.open(race("final", json!({"players": 1, "laps": 1})));
    let error = turned_away(&one, &child, json!({"pseudo": "Ann"}), "unavailable");
    assert_eq!(error["reason"], "game_on_other_nodes");
    Guest::named(&both, &child, "Ann").run();
    assert_eq!(ranks(&olga.hears("ended", "final")), json!([["Ann", 1]]));
}

#[test]
#[ignore = "needs PostgreSQL and Redis"]
fn a_drain_and_a_failover_go_only_to_a_node_that_can_take_the_room() {
    let site = Site::new();
    let first = site.node("first", "newer-race", "30");
    let (older, _other) = (site.node("older", "race", "6"), site.node("other", "organiser", "30"));
    let nodes = older.admin("GET", "/admin/nodes").ok();
    let games: Value = list(&nodes["nodes"]).iter().map(|node| node["games"].clone()).collect();
    assert_eq!(
        games,
        json!([{"PARTY": 1, "RACE": 2}, {"PARTY": 1, "RACE": 1}, {"ORGANISER": 1, "PARTY": 1}])
    );

    // Several, since a room's number chooses among the nodes that could take it.
    let mut races = [(); 3].map(|()| {
        let id = create(&first, "RACE", json!({"players": 1, "laps": 100}));
        let runner = Guest::named(&older, &id, "Ann");
        (id, runner)
    });
    let mut play_on = |node: &str| {
        for (id, runner) in &mut races {
            eventually("it moves", || (listed(&older, id)["node"] == node).then_some(()));
            let lap = json!({"event": "run", "id": format!("{}", runner.socket.heard.len())});
            eventually("it plays", || {
                (runner.socket.ask(lap.clone())["event"] == "ack").then_some(())
            });
            assert_eq!(listed(&older, id)["restarts"], 0);
        }
    };
    play_on("first");
    assert_eq!(first.admin("POST", "/admin/drain").ok()["rooms"], 3);
    play_on("first");

    let mut second = site.node("second", "newer-race organiser", "2");
    assert_eq!(first.admin("POST", "/admin/drain").ok()["rooms"], 0);
    play_on("second");

    first.admin("DELETE", "/admin/drain").ok();
    second.kill();
    play_on("first");
    for (_, runner) in &mut races {
        runner.sees(|race| race["lap"] == 4);
    }
}

#[test]
#[ignore = "needs PostgreSQL and Redis"]
fn a_match_on_a_frozen_node_holds_up_no_other_caller_and_is_offered_again_when_it_thaws() {
    let site = Site::new();
    let [frozen, node] = ["frozen", "node"].map(|name| site.node(name, "race", "60"));
    let call = |laps: u32| find_match(&node, "RACE", json!({"laps": laps}));
    let waiting = find_match(&frozen, "RACE", json!({"laps": 1}));
    let _ann = Guest::named(&frozen, &waiting, "Ann");
    // A node that is frozen in a transaction would keep its locks, which is another matter.
    let mut db = node.database();
    let busy = "SELECT count(*) FROM pg_stat_activity
        WHERE datname = current_database() AND state = 'idle in transaction'";
    eventually("it is frozen between writes", || {
        frozen.signal("CONT");
        frozen.signal("STOP");
        (db.number(busy) == 0).then_some(())
    });

    let start = Instant::now();
    let ids = std::thread::scope(|scope| {
        [1, 1, 1, 1, 2, 2].map(|laps| scope.spawn(move || call(laps))).map(|id| id.join().unwrap())
    });
    // The frozen room is given a second. An HTTP request would wait fifteen for it.
    assert!(start.elapsed() < Duration::from_secs(5), "{:?}", start.elapsed());
    for id in &ids {
        assert_eq!(ids.iter().filter(|&other| other == id).count(), 2);
        assert_ne!(*id, waiting);
    }

    frozen.signal("CONT");
    eventually("a caller is sent to Ann", || (call(1) == waiting).then_some(()));
}
