//! Starting on PostgreSQL, losing it, and requests that race on two nodes.

use std::thread;

use diesel::connection::SimpleConnection;
use serde_json::json;
use tempfile::TempDir;

use crate::databases::upload;
use crate::startup::failure;
use crate::support::{PgDatabase, Postgres, Proxy, Reply, Server, eventually, rumpus};
use crate::uploads::{deck_file, teams::team_file};

#[test]
#[ignore = "needs PostgreSQL"]
fn nodes_that_start_together_migrate_and_load_the_seasons_once() {
    let database = PgDatabase::empty();
    let nodes = thread::scope(|scope| {
        [(); 3]
            .map(|()| scope.spawn(|| Server::on(&database, &[])))
            .map(|node| node.join().unwrap())
    });
    thread::scope(|scope| {
        for node in &nodes {
            node.get("/readyz").ok();
            scope.spawn(|| {
                let team = &node.get("/baseball/teams?season=1998").ok()["teams"][0]["team_id"];
                node.get(&format!("/baseball/teams/{team}")).ok()
            });
        }
    });
    // Listing a season again, or making its cards again, would have drawn more ids.
    let mut db = database.connect();
    let drawn = db.number("SELECT last_value FROM ballplayers_id_seq");
    assert_eq!(db.number("SELECT count(*) FROM ballplayers"), drawn);
    assert!(drawn > 1000);
    assert_eq!(db.number("SELECT max(id) - count(*) FROM teams"), 0);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_database_that_cannot_be_used_is_named_without_its_password_and_no_file_is_made() {
    let (folder, database) = (TempDir::new().unwrap(), PgDatabase::empty());
    let url = database.url();
    for (url, cause) in [
        (url.replace("open-", "shut-"), "password authentication failed"),
        (format!("{url}_missing"), "does not exist"),
        (format!("{url}?sslmode=maybe"), "sslmode"),
        (url.replace("postgres:", "postgress:"), "postgres://"),
    ] {
        let start = ["--listen", "127.0.0.1:0", "--database", &url];
        let message = failure(rumpus(folder.path()).args(start).output().unwrap());
        assert!(message.contains(cause) && !message.contains("sesame"), "{message}");
    }
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn with_no_token_the_operators_routes_are_off_and_nothing_is_kept_in_files() {
    let database = PgDatabase::ready();
    // This one is given no token, as a server on SQLite needs none.
    let server = Server::on_sqlite(&["--database", &database.url()]);
    let refusal = server.request("GET", "/admin/rooms", &[("Authorization", "Bearer ")], "");
    assert!(refusal.refused(401, "unauthorized").contains("are off"));
    for extension in ["lock", "admin-token", "url"] {
        assert!(!server.file(&format!("rumpus.db.{extension}")).exists());
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_silent_database_fails_every_waiting_request_and_is_found_again() {
    let database = PgDatabase::ready();
    let wire = Proxy::to(database.port());
    let server = Server::on(&database, &["--database", &database.url_through(wire.port)]);
    let read = || server.get("/leaderboard?game_type=STRATEGIC");
    let write = || server.post("/players", json!({"pseudo": "Ann"}));
    read().ok();
    write().ok();

    wire.black_hole();
    // Were each to wait out a timeout in turn, the client would give up first.
    thread::scope(|scope| {
        for _ in 0..20 {
            scope.spawn(|| write().refused(503, "unavailable"));
            scope.spawn(|| read().refused(503, "unavailable"));
        }
    });
    wire.mend();
    eventually("it is back", || (read().status == 200 && write().status == 200).then_some(()));
}

/// Sends one request to each node at once, and gives how many succeeded.
#[track_caller]
fn race(nodes: &[Server; 2], send: impl Fn(usize, &Server) -> Reply + Sync) -> usize {
    let (send, start) = (&send, &std::sync::Barrier::new(2));
    let replies = thread::scope(|scope| {
        let run = |index: usize| {
            scope.spawn(move || {
                start.wait();
                send(index, &nodes[index])
            })
        };
        [0, 1].map(run).map(|thread| thread.join().unwrap())
    });
    assert!(replies.iter().all(|reply| reply.status < 500), "{replies:?}");
    replies.iter().filter(|reply| reply.status == 200).count()
}

#[test]
#[ignore = "needs PostgreSQL"]
fn quotas_links_and_names_hold_when_two_nodes_are_asked_at_once() {
    let database = PgDatabase::ready();
    let nodes = [(); 2].map(|()| Server::on(&database, &["--max-uploads-kept", "2"]));
    // Each write lingers before its commit, so that the other node's arrives meanwhile.
    let linger = ["decks", "teams", "player_tokens", "kits"].map(|table| {
        format!(
            "CREATE TRIGGER linger AFTER INSERT ON {table} FOR EACH ROW EXECUTE FUNCTION linger();"
        )
    });
    let function = "CREATE FUNCTION linger() RETURNS TRIGGER LANGUAGE plpgsql
        AS 'BEGIN PERFORM pg_sleep(0.15); RETURN NULL; END';";
    database.connect().batch_execute(&(function.to_owned() + &linger.concat())).unwrap();

    let ann = nodes[0].player("Ann");
    for (route, file) in [("/decks", deck_file("Oak", 40)), ("/baseball/teams", team_file("Owl"))] {
        let named =
            |node: &Server, name| upload(node, &ann, &format!("{route}?name={name}"), &file);
        assert_eq!(race(&nodes, |_, node| named(node, "Same")), 2, "one replaces the other");
        assert_eq!(race(&nodes, |index, node| named(node, ["Left", "Right"][index])), 1);
    }
    let link = upload(&nodes[0], &ann, "/players/me/link", "").ok()["link_token"].take();
    assert_eq!(race(&nodes, |_, node| node.post("/players/link", json!({"link_token": link}))), 1);
    let room = json!({"mode": "private"});
    assert_eq!(race(&nodes, |_, node| node.post("/strategic/create_room", room.clone())), 2);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_host_that_hangs_is_passed_over_and_the_last_good_one_is_tried_first() {
    let database = PgDatabase::ready();
    let silent = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let wire = Proxy::to(database.port());
    let read_only = Postgres::start("default_transaction_read_only = on", &[]);
    let name = database.url().rsplit('/').next().unwrap().to_owned();
    let mut other = read_only.connect("postgres");
    other.batch_execute("SET default_transaction_read_only = off").unwrap();
    other.batch_execute(&format!("CREATE DATABASE {name}")).unwrap();
    let before = [silent.local_addr().unwrap().port(), wire.port, read_only.port];
    let before = String::from_iter(before.map(|port| format!("127.0.0.1:{port},")));
    let url = database.url().replace('@', &format!("@{before}")) + "?connect_timeout=1";
    let server = Server::on(&database, &["--database", &url]);
    let read = || server.get("/leaderboard?game_type=STRATEGIC");
    let write = || server.post("/players", json!({"pseudo": "Ann"}));
    read().ok();
    write().ok();

    wire.black_hole();
    thread::scope(|scope| {
        scope.spawn(|| eventually("it reads again", || (read().status == 200).then_some(())));
        eventually("it writes again", || (write().status == 200).then_some(()));
    });
    silent.set_nonblocking(true).unwrap();
    assert_eq!(silent.incoming().map_while(Result::ok).count(), 1);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn the_options_that_providers_put_in_urls_are_taken() {
    let (folder, database) = (TempDir::new().unwrap(), PgDatabase::empty());
    let options = "target_session_attrs=primary&gssencmode=disable&keepalives=1&keepalives_count=5\
        &keepalives_idle=20&pgbouncer=true&connection_limit=1&supa=base-pooler.x&schema=public\
        &sslcompression=0&client_encoding=utf8&options=-cwork_mem%3D8MB&host=localhost";
    let url = format!("{}?{options}&port={}", database.url_through(1), database.port());
    assert_eq!(super::tls::complaint(folder.path(), &url, &[]), None);
}
