//! What an operator sees from outside: the metrics and the log.

use diesel::connection::SimpleConnection;
use serde_json::{Value, json};

use crate::support::{Server, first_round, pick, rumpus};

fn json_lines(server: &Server) -> Vec<Value> {
    let log = server.log();
    let whole_lines = log.split_inclusive('\n').filter(|line| line.ends_with('\n'));
    whole_lines.map(|line| serde_json::from_str(line).expect(line)).collect()
}

/// Spoils the only room's state, and waits for its quarantine.
fn quarantine(server: &Server, id: &str) {
    server.database().batch_execute("UPDATE room_heads SET state = substr(state, 1, 1)").unwrap();
    server.admin("POST", &format!("/admin/rooms/{id}/restart")).refused(503, "unavailable");
    server.until_metric("rumpus_rooms_quarantined", 1.0);
}

#[test]
fn rooms_sockets_and_steps_are_counted_and_the_gauges_fall_back_to_nothing() {
    let server = Server::start();
    let (_, _, mut ann, bob) = first_round(&server);
    let step = ann.ask(pick(&ann))["seq"].as_f64().unwrap();
    assert_eq!(server.metric("rumpus_steps_total"), step);
    assert!(server.metric("rumpus_commit_batch_writes_sum") > step);
    assert!(server.metric("rumpus_commit_duration_seconds_sum") > 0.0);
    assert_eq!(server.metric("rumpus_rooms_awake"), 1.0);
    assert_eq!(server.metric(r#"rumpus_sockets{transport="websocket"}"#), 2.0);

    drop((ann, bob));
    for gauge in [r#"sockets{transport="websocket"}"#, "rooms_awake", "writes_waiting"] {
        server.until_metric(&format!("rumpus_{gauge}"), 0.0);
    }
}

#[test]
fn what_a_polling_client_has_not_read_is_counted_until_it_reads_or_goes() {
    let server = Server::start();
    let door = "/socket.io/?EIO=4&transport=polling";
    let opening = server.get(door).ok();
    let opening: Value = serde_json::from_str(&opening.as_str().unwrap()[1..]).unwrap();
    let path = format!("{door}&sid={}", opening["sid"].as_str().unwrap());
    server.request("POST", &path, &[], "40").ok();
    let unread = server.metric("rumpus_socket_queued_bytes");
    assert_eq!(server.metric(r#"rumpus_sockets{transport="polling"}"#), 1.0);
    assert_eq!(server.get(&path).ok().as_str().unwrap().len() as f64, unread);
    assert_eq!(server.metric("rumpus_socket_queued_bytes"), 0.0);

    server.request("POST", &path, &[], "40/elsewhere,\u{1e}1").ok();
    server.until_metric(r#"rumpus_sockets{transport="polling"}"#, 0.0);
    server.until_metric("rumpus_socket_queued_bytes", 0.0);
}

#[test]
fn refusals_are_counted_by_code_over_http_and_sockets() {
    let server = Server::start();
    let (_, _, mut ann, _bob) = first_round(&server);
    ann.refused(json!({"event": "juggle"}), "unknown_event");
    for _ in 0..2 {
        server.get("/nowhere").refused(404, "not_found");
    }
    let count = |code| server.metric(&format!("rumpus_refusals_total{{code=\"{code}\"}}"));
    assert_eq!(["unknown_event", "not_found", "unavailable"].map(count), [1.0, 2.0, 0.0]);
}

#[test]
fn a_quarantined_room_is_counted_until_it_is_closed_even_across_a_restart() {
    let mut server = Server::start();
    let (id, _, _ann, _bob) = first_round(&server);
    quarantine(&server, &id);
    let restarts =
        |cause| server.metric(&format!("rumpus_room_restarts_total{{cause=\"{cause}\"}}"));
    assert_eq!(["operator", "fault"].map(restarts), [1.0, 5.0]);

    server.kill();
    server.revive();
    server.until_metric("rumpus_rooms_quarantined", 1.0);
    server.admin("POST", &format!("/admin/rooms/{id}/close")).ok();
    server.until_metric("rumpus_rooms_quarantined", 0.0);
}

#[cfg(target_os = "linux")]
#[test]
fn the_process_reports_its_own_figures() {
    let server = Server::start();
    let _sockets: Vec<_> = (0..200).map(|_| server.socket_io(json!({}))).collect();
    let open = server.metric("process_open_fds");
    assert!(200.0 < open && open < server.metric("process_max_fds"), "{open}");
    assert!((1e6..1e10).contains(&server.metric("process_resident_memory_bytes")));
    assert!(server.metric("process_cpu_seconds_total") > 0.0);
    let version = format!("rumpus_build_info{{version=\"{}\"}}", env!("CARGO_PKG_VERSION"));
    assert_eq!(server.metric(&version), 1.0);
}

#[test]
fn each_json_line_names_its_node_and_each_about_a_room_names_the_room() {
    let server = Server::with(&["--log-format", "json", "--node-name", "north"]);
    let (id, _, _ann, _bob) = first_round(&server);
    quarantine(&server, &id);
    let lines = json_lines(&server);
    for line in &lines {
        assert!(line["node"] == "north" && line["timestamp"].is_string(), "{line}");
        let is_about_a_room = line["message"].as_str().unwrap().contains("a room");
        assert_eq!(line["room_id"] == id, is_about_a_room, "{line}");
    }
    let fault = lines.iter().find(|line| line["level"] == "ERROR").unwrap();
    assert!(fault["fault"].as_str().unwrap().contains("reading the state"), "{fault}");
}

#[test]
fn the_level_keeps_lesser_lines_out() {
    let logged_at = |level| {
        let server = Server::with(&["--log-level", level]);
        let (id, _, _ann, _bob) = first_round(&server);
        server.admin("POST", &format!("/admin/rooms/{id}/restart")).ok();
        server.log().contains(&format!("an operator restarted a room room_id=\"{id}\" node="))
    };
    assert_eq!(["info", "warn"].map(logged_at), [true, false]);
}

#[test]
fn a_start_that_fails_says_so_in_json_and_without_the_password() {
    let folder = tempfile::tempdir().unwrap();
    let url = format!("postgres://rumpus:hunter2@/rumpus?host={}", folder.path().display());
    let flags = ["--listen", "127.0.0.1:0", "--log-format", "json", "--database", &url];
    let output = rumpus(folder.path()).args(flags).output().unwrap();
    let text = String::from_utf8(output.stderr).unwrap();
    let line: Value = serde_json::from_str(&text).expect(&text);
    assert!(!output.status.success() && line["level"] == "ERROR", "{line}");
    assert!(text.contains("--database") && !text.contains("hunter2"), "{text}");
}
