//! Starting and stopping, and settings that cannot be used.

use diesel::connection::SimpleConnection;
use serde_json::json;
use tempfile::TempDir;

use crate::support::{Server, rumpus};

#[track_caller]
pub fn failure(output: std::process::Output) -> String {
    assert!(!output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_new_server_is_alive_and_ready() {
    let server = Server::with(&["--public-url", "https://games.example.org/"]);
    server.get("/healthz").ok();
    server.get("/readyz").ok();
    assert_eq!(server.get("/about").ok()["public_url"], "https://games.example.org");
    server.get("/nowhere").refused(404, "not_found");
}

#[test]
fn an_unusable_setting_stops_it_and_is_named() {
    let folder = TempDir::new().unwrap();
    for (variable, value, named) in [
        ("RUMPUS_PACE", "-1", "RUMPUS_PACE"),
        ("RUMPUS_PACE", "NaN", "--pace"),
        ("SUPER_STRATEGIC_EVENT_TIME_SECONDS", "soon", "SUPER_STRATEGIC_EVENT_TIME_SECONDS"),
        ("RUMPUS_THREADS", "0", "--threads"),
        ("RUMPUS_RATE_LIMITS", "maybe", "--rate-limits"),
        ("RUMPUS_TRUSTED_PROXIES", "10.0.0.0/99", "--trusted-proxies"),
        ("RUMPUS_ALLOW_ORIGINS", "example.org", "--allow-origins"),
        ("RUMPUS_ALLOW_ORIGINS", "https://example.org/games", "--allow-origins"),
        ("RUMPUS_PUBLIC_URL", "example.org", "--public-url"),
        ("RUMPUS_LISTEN", "127.0.0.1", "--listen"),
        ("RUMPUS_KEEP_STEPS_DAYS", "0", "--keep-steps-days"),
        ("DATABASE_URL", "mysql://localhost/games", "--database"),
        ("DATABASE_URL", "no/such/folder/rumpus.db", "--database"),
    ] {
        let message = failure(rumpus(folder.path()).env(variable, value).output().unwrap());
        assert!(message.contains(named), "{variable}={value}: {message}");
    }
}

#[test]
fn a_server_that_was_stopped_leaves_everything_in_the_one_file() {
    let mut server = Server::on_sqlite(&[]);
    server.player("Ann");
    let log_bytes =
        |server: &Server| server.file("rumpus.db-wal").metadata().map_or(0, |m| m.len());
    assert!(log_bytes(&server) > 0);
    server.signal("TERM");
    assert!(server.wait_for_exit().success());
    assert_eq!(log_bytes(&server), 0);
}

#[test]
fn a_second_server_on_one_file_is_refused() {
    let server = Server::on_sqlite(&[]);
    let message = failure(server.cli(&["--listen", "127.0.0.1:0"]));
    assert!(message.contains("another Rumpus server"), "{message}");
    server.get("/readyz").ok();
}

#[test]
fn a_server_that_finds_its_port_taken_leaves_no_file_behind() {
    let (folder, other) = (TempDir::new().unwrap(), Server::on_sqlite(&[]));
    let on_its_port = ["--listen", &other.address];
    let message = failure(rumpus(folder.path()).args(on_its_port).output().unwrap());
    assert!(message.contains("--listen"), "{message}");
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    assert!(failure(other.cli(&on_its_port)).contains("another Rumpus server"));
}

#[test]
fn a_database_from_a_newer_release_is_refused_unless_its_migrations_only_add() {
    let mut server = Server::start();
    server.kill();
    let newer = "INSERT INTO __diesel_schema_migrations (version) VALUES ('9999')";
    server.database().batch_execute(newer).unwrap();
    let message = failure(server.cli(&["--listen", "127.0.0.1:0"]));
    assert!(message.contains("newer Rumpus"), "{message}");

    server.database().batch_execute("INSERT INTO additive_migrations VALUES ('9999')").unwrap();
    server.revive();
    server.player("Ada");
}

#[cfg(unix)]
#[test]
fn secrets_are_private_and_tokens_are_stored_as_hashes() {
    use std::os::unix::fs::PermissionsExt;

    let server = Server::for_the_first_time();
    let token = server.player("Ada")["token"].as_str().unwrap().to_owned();
    for name in ["rumpus.db", "rumpus.db-wal", "rumpus.db.admin-token"] {
        let file = server.file(name);
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o077, 0, "{name}");
        assert!(!String::from_utf8_lossy(&std::fs::read(file).unwrap()).contains(&token));
    }
}

#[cfg(unix)]
#[test]
fn sigterm_stops_it_cleanly() {
    let mut server = Server::start();
    server.post("/players", json!({"pseudo": "Ada"})).ok();
    server.signal("TERM");
    assert!(server.wait_for_exit().success());
}
