//! One game on two nodes, through each thing that can happen between them.

use diesel::connection::SimpleConnection;
use serde_json::{Value, json};

use crate::support::{
    Cluster, PgDatabase, Redis, Regular, Server, Socket, eventually, first_round, pick,
};

/// Ann is on the room's own node, the first, and Bob on the other.
struct Apart {
    id: String,
    people: Vec<Regular>,
    ann: Socket,
    bob: Socket,
}

fn two_nodes() -> Cluster {
    // Long enough that no slow machine loses a lease.
    Cluster::with(2, &["--lease-time", "30", "--drain-time", "60"])
}

fn apart(cluster: &Cluster) -> Apart {
    let private = json!({"mode": "private", "listed": true});
    let (id, mut people) = Regular::card_table(&cluster.nodes[1], "strategic", private, 2);
    let [mut ann, mut bob] = [0, 1].map(|n| people[n].connect(&cluster.nodes[n].address).unwrap());
    ann.until("round_start");
    bob.until("round_start");
    assert_eq!(cluster.owners()[&id], 0);
    Apart { id, people, ann, bob }
}

fn finish_round(ann: &mut Socket, bob: &mut Socket) {
    ann.play(pick(ann));
    bob.play(pick(bob));
    ann.until_one(|event| event["round"] == 2);
}

#[track_caller]
fn operate(server: &Server, arguments: &[&str]) -> Value {
    let output = server.cli(&[arguments, &["--json"]].concat());
    assert!(output.status.success(), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
#[ignore = "needs PostgreSQL and Redis"]
fn a_drain_moves_every_room_and_closes_no_socket() {
    let cluster = Cluster::with(2, &["--lease-time", "30", "--drain-time", "60", "--pace", "100"]);
    let [first, second] = &cluster.nodes[..] else { unreachable!() };
    let Apart { id, mut ann, mut bob, .. } = apart(&cluster);
    let (unattended, _) =
        Regular::ballgame(first, json!({"home_team_is_ai": true, "away_team_is_ai": true}));
    eventually("the bots' game wakes", || {
        (cluster.owners().get(&unattended) == Some(&0)).then_some(())
    });

    let drained = operate(second, &["drain", "--node", "node-0"]);
    assert_eq!((&drained["draining"], &drained["rooms"]), (&json!(true), &json!(0)));
    first.get("/readyz").refused(503, "unavailable");
    assert_eq!(ann.until("game_context")["round"], 1);
    assert_eq!(bob.until("game_context")["round"], 1);
    ann.play(pick(&ann));
    assert_eq!((cluster.owners()[&id], cluster.owners()[&unattended]), (1, 1));

    let (new, mut people) = Regular::card_table(first, "strategic", json!({"mode": "private"}), 1);
    let _host = people[0].connect(&first.address).unwrap();
    assert_eq!(cluster.owners()[&new], 1);

    assert_eq!(operate(first, &["drain", "--undo"])["draining"], false);
    first.get("/readyz").ok();
    first.admin("POST", "/admin/drain?node=nobody").refused(404, "not_found");
}

#[test]
#[ignore = "needs PostgreSQL and Redis"]
fn a_node_whose_drain_runs_out_exits_with_a_failure_and_its_game_goes_on() {
    let mut cluster = Cluster::with(2, &["--lease-time", "30", "--drain-time", "1"]);
    let Apart { mut people, mut bob, .. } = apart(&cluster);
    let mut db = cluster.nodes[1].database();
    db.batch_execute("BEGIN; SELECT FROM room_heads FOR UPDATE").unwrap();
    let stopping = &mut cluster.nodes[0];
    stopping.signal("TERM");
    eventually("the drain runs out", || {
        stopping.log().contains("could not hand over").then_some(())
    });
    db.batch_execute("ROLLBACK").unwrap();
    assert_eq!(stopping.wait_for_exit().code(), Some(1));

    bob.until("game_context");
    let mut ann = people[0].connect(&cluster.nodes[1].address).unwrap();
    finish_round(&mut ann, &mut bob);
}

#[test]
#[ignore = "needs PostgreSQL and Redis"]
fn a_room_whose_row_somebody_has_locked_pauses_alone() {
    let cluster = Cluster::with(1, &[]);
    let node = &cluster.nodes[0];
    let (locked, _, mut ann, _bob) = first_round(node);
    let mut db = node.database();
    let its_rows = format!("rooms JOIN room_heads ON room = number WHERE id = '{locked}'");
    db.batch_execute(&format!("BEGIN; SELECT FROM {its_rows} FOR UPDATE")).unwrap();
    ann.send(pick(&ann));
    ann.until_one(|event| event["status"] == "paused");

    for _ in 0..4 {
        let (_, mut people) = Regular::card_table(node, "strategic", json!({"mode": "solo"}), 1);
        let mut socket = people[0].connect(&node.address).unwrap();
        people[0].play(&mut socket, |event| event["event"] != "room_status");
        assert!(people[0].is_done(), "{:?}", socket.heard.last());
        node.get("/readyz").ok();
    }
    db.batch_execute("ROLLBACK").unwrap();
    ann.until("card_selected");
}

#[test]
#[ignore = "needs PostgreSQL and Redis"]
fn rooms_that_fall_asleep_belong_to_no_node() {
    let cluster = Cluster::with(1, &[]);
    let node = &cluster.nodes[0];
    for _ in 0..20 {
        let (id, _) = Regular::card_table(node, "strategic", json!({"mode": "private"}), 0);
        assert_eq!(node.admin("GET", &format!("/admin/rooms/{id}")).ok()["node"], "node-0");
    }
    eventually("all are given up", || cluster.owners().is_empty().then_some(()));
}

#[test]
#[ignore = "needs PostgreSQL and Redis"]
fn a_quarantined_room_that_moves_says_so_again_and_comes_back_when_it_is_mended() {
    let cluster = two_nodes();
    let Apart { id, mut ann, mut bob, .. } = apart(&cluster);
    let (node, restart) = (&cluster.nodes[1], format!("/admin/rooms/{id}/restart"));
    let mut db = node.database();
    db.batch_execute(
        "CREATE TABLE kept AS SELECT state FROM room_heads; UPDATE room_heads SET state = ''",
    )
    .unwrap();
    node.admin("POST", &restart).refused(503, "unavailable");
    ann.until_one(|event| event["status"] == "quarantined");

    node.admin("POST", "/admin/drain?node=node-0").ok();
    ann.until_one(|event| event["status"] == "quarantined");
    db.batch_execute("UPDATE room_heads SET state = (SELECT state FROM kept)").unwrap();
    node.admin("POST", &restart).ok();
    ann.until("game_context");
    bob.until("game_context");
    finish_round(&mut ann, &mut bob);
}

#[test]
#[ignore = "needs PostgreSQL and Redis"]
fn a_node_on_another_redis_says_so_and_refuses_the_join() {
    let (database, redises) = (PgDatabase::ready(), [Redis::start(), Redis::start()]);
    // The stray's short lease makes it give up sooner; the owner's must not lapse meanwhile.
    let owner = Server::on(&database, &["--redis", &redises[0].url(), "--lease-time", "600"]);
    let stray = Server::on(&database, &["--redis", &redises[1].url(), "--lease-time", "2"]);
    let (id, _, _ann, _bob) = first_round(&owner);
    eventually("the stray names the cause", || {
        let refusal = stray.socket(&format!("/strategic/watch/{id}")).next();
        assert_eq!(refusal["code"], "unavailable");
        stray.log().contains("another Redis").then_some(())
    });
}

#[test]
#[ignore = "needs PostgreSQL and Redis"]
fn a_node_that_alone_loses_the_database_gives_up_its_players_and_the_games_that_play_themselves() {
    let cluster = Cluster::with(2, &["--pace", "100"]);
    let (healthy, isolated) = (&cluster.nodes[0], &cluster.nodes[1]);
    let (_, mut people) = Regular::card_table(healthy, "strategic", json!({"mode": "private"}), 2);
    let [mut ann, mut bob] = [0, 1].map(|n| people[n].connect(&cluster.nodes[n].address).unwrap());
    ann.until("round_start");
    let bots = json!({"home_team_is_ai": true, "away_team_is_ai": true});
    let (unattended, _) = Regular::ballgame(isolated, bots);
    eventually("the bots' game wakes", || cluster.owners().get(&unattended).copied());

    cluster.wires[1].cut();
    assert_eq!(bob.until_closed(), Some(1012));
    isolated.get("/socket.io/?EIO=4&transport=polling").refused(503, "unavailable");
    let mut bob = people[1].connect(&healthy.address).unwrap();
    bob.play(pick(&bob));
    eventually("the bots play on", || {
        (cluster.owners().get(&unattended) == Some(&0)).then_some(())
    });

    cluster.wires[1].mend();
    cluster.until_ready();
    assert!(people[1].connect(&isolated.address).is_some());
}

#[test]
#[ignore = "needs PostgreSQL and Redis"]
fn sigterm_sends_its_own_clients_elsewhere_and_the_others_only_get_a_snapshot() {
    let mut cluster = two_nodes();
    let Apart { mut people, mut ann, mut bob, .. } = apart(&cluster);
    cluster.nodes[0].signal("TERM");
    assert_eq!(ann.until_closed(), Some(1012));
    assert!(cluster.nodes[0].wait_for_exit().success());
    bob.until("game_context");
    finish_round(&mut people[0].connect(&cluster.nodes[1].address).unwrap(), &mut bob);
    let nodes = operate(&cluster.nodes[1], &["nodes"]);
    let survivor = json!({
        "name": "node-1", "this": true, "alive": true, "draining": false, "rooms": 1,
        "games": {"BASEBALL": 2, "BASEBALL_LEAGUE": 1, "PARTY": 1, "STRATEGIC": 2, "SUPER_STRATEGIC": 2},
    });
    assert_eq!(nodes["nodes"], json!([survivor]));
}

#[test]
#[ignore = "needs PostgreSQL and Redis"]
fn without_redis_the_clock_waits_for_a_player_who_is_out_of_reach() {
    let mut cluster = two_nodes();
    let Apart { mut ann, mut bob, .. } = apart(&cluster);
    cluster.redis.kill();
    ann.until_one(|event| event["event"] == "clock" && event["clock_held"] == true);
    ann.play(pick(&ann));
    bob.until_one(|event| event["status"] == "paused");
    bob.refused(pick(&bob), "unavailable");
    let drain = |method| cluster.nodes[0].admin(method, "/admin/drain");
    assert!(drain("POST").refused(503, "unavailable").contains("without Redis"));
    drain("DELETE").ok();

    cluster.redis.revive();
    bob.until_one(|event| event["status"] == "running");
    assert_eq!(bob.next()["event"], "game_context");
    ann.until_one(|event| event["event"] == "clock" && event["clock_held"] == false);
    bob.play(pick(&bob));
    ann.until_one(|event| event["round"] == 2);
}

#[test]
#[ignore = "needs PostgreSQL and Redis"]
fn a_clock_runs_out_on_a_player_of_another_node_only_once_that_node_has_been_heard_from() {
    // A round is shorter than the half a lease after which a node is known to be silent.
    let cluster = Cluster::with(2, &["--lease-time", "12", "--select-time", "3"]);
    let Apart { mut ann, bob: _bob, .. } = apart(&cluster);
    ann.until_one(|event| event["event"] == "round_start" && event["round"] == 2);

    cluster.nodes[1].signal("STOP");
    let is_held = |event: &Value| event["event"] == "clock" && event["clock_held"] == true;
    let next = ann.until_one(|event| is_held(event) || event["round"] == 3);
    cluster.nodes[1].signal("CONT");
    assert!(is_held(&next), "{next}");
}

#[test]
#[ignore = "needs PostgreSQL and Redis"]
fn a_dead_node_loses_its_rooms_before_its_lease_ends_and_a_frozen_one_does_not() {
    // A quarter of the long lease leaves even a slow machine time to spare.
    for (signal, lease, is_early) in [("KILL", "16", true), ("STOP", "6", false)] {
        let cluster = Cluster::with(2, &["--lease-time", lease]);
        let Apart { mut bob, ann: _ann, .. } = apart(&cluster);
        let mut db = cluster.nodes[1].database();
        let lease_end = db.number("SELECT lease_until_ms FROM nodes WHERE name = 'node-0'");
        cluster.nodes[0].signal(signal);
        bob.until("game_context");
        assert_eq!(db.number("SELECT clock_ms()") < lease_end, is_early, "after SIG{signal}");
    }
}

#[test]
#[ignore = "needs PostgreSQL and Redis"]
fn a_node_that_has_lost_redis_and_the_database_stops_showing_its_rooms_as_soon_as_it_could_be_evicted()
 {
    let mut cluster = Cluster::with(2, &["--lease-time", "16"]);
    let Apart { mut ann, .. } = apart(&cluster);
    let mut db = cluster.nodes[1].database();
    let lease_end = db.number("SELECT lease_until_ms FROM nodes WHERE name = 'node-0'");
    cluster.wires[0].cut();
    cluster.redis.kill();
    ann.until_one(|event| event["status"] == "paused");
    assert!(db.number("SELECT clock_ms()") < lease_end);
}

#[test]
#[ignore = "needs PostgreSQL and Redis"]
fn a_socket_that_was_cut_off_does_not_take_the_seat_back_from_a_newer_one() {
    let mut cluster = two_nodes();
    let Apart { mut people, mut ann, bob: mut given_up, .. } = apart(&cluster);
    cluster.redis.kill();
    given_up.until_one(|event| event["status"] == "paused");
    let mut bob = people[1].connect(&cluster.nodes[0].address).unwrap();
    cluster.redis.revive();
    assert_eq!(given_up.until("error")["code"], "replaced");
    finish_round(&mut ann, &mut bob);
}

#[test]
#[ignore = "needs PostgreSQL and Redis"]
fn callers_on_different_nodes_are_paired_exactly_and_any_node_lists_their_game() {
    let cluster = two_nodes();
    let call = |node: &Server| {
        let room = node.post("/strategic/create_room", json!({"mode": "random"})).ok();
        room["room_id"].as_str().unwrap().to_owned()
    };
    let mut rooms: Vec<_> = std::thread::scope(|scope| {
        let nodes = cluster.nodes.iter().cycle().take(12);
        let calls: Vec<_> = nodes.map(|node| scope.spawn(|| call(node))).collect();
        calls.into_iter().map(|call| call.join().unwrap()).collect()
    });
    rooms.sort();
    assert!(rooms.chunk_by(|a, b| a == b).all(|callers| callers.len() == 2), "{rooms:?}");

    let Apart { id, ann: _ann, .. } = apart(&cluster);
    assert_eq!(cluster.nodes[1].get("/games").ok()["games"][0]["room_id"], id);
}

#[test]
#[ignore = "needs PostgreSQL and Redis"]
fn a_room_in_a_newer_format_is_left_alone() {
    let cluster = Cluster::with(1, &[]);
    let node = &cluster.nodes[0];
    let (id, _) = Regular::card_table(node, "strategic", json!({"mode": "private"}), 0);
    node.database().batch_execute("UPDATE room_heads SET format = format + 1").unwrap();
    let refusal = node.socket(&format!("/strategic/ws/{id}/Ann")).next();
    assert!(refusal["message"].as_str().unwrap().contains("newer Rumpus"), "{refusal}");
    assert_eq!(node.database().number("SELECT epoch FROM room_heads"), 0);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn of_two_nodes_with_one_name_the_older_stops_and_says_why() {
    let database = PgDatabase::ready();
    let mut older = Server::on(&database, &["--node-name", "twin"]);
    let newer = Server::on(&database, &["--node-name", "twin"]);
    assert!(!older.wait_for_exit().success());
    assert!(older.log().contains("--node-name"), "{}", older.log());
    assert_eq!(operate(&newer, &["nodes"])["nodes"][0]["this"], true);
}
