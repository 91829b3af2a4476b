//! One server on SQLite, which can write to no file: not to its database, and not to its log.

use std::process::Command;
use std::slice;

use super::*;

#[test]
#[ignore = "needs prlimit, and a minute"]
fn two_hundred_games_on_sqlite_lose_nothing_to_a_full_disk() {
    let server = Server::on_sqlite(&FLAGS);
    let nodes = slice::from_ref(&server);
    let mut crowd = Crowd::new(TEMPOS);
    crowd.gather_for("a full disk", nodes);
    crowd.plays_on();

    let start = Instant::now();
    crowd.rush();
    limit_file_size(&server, "0");
    // A room learns of a full disk when it has something to write.
    crowd.rush_all();
    assert_all_is_paused_in_flat_memory(&crowd, nodes, start);
    limit_file_size(&server, "unlimited");
    assert_recovery(&crowd, &server, start, None);
    server.get("/readyz").ok();

    crowd.finish(&server);
    assert_no_room_faulted(nodes);
}

/// Only the soft limit, which can be raised again without being root.
fn limit_file_size(server: &Server, bytes: &str) {
    let arguments = [format!("--pid={}", server.pid()), format!("--fsize={bytes}:")];
    let status = Command::new("prlimit").args(arguments).status();
    assert!(status.expect("this test needs prlimit, from util-linux").success());
}
