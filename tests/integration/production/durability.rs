//! What the store relies on holds whatever PostgreSQL's settings, and behind a pooler.

use std::process::Command;
use std::thread;

use diesel::Connection;
use diesel::connection::SimpleConnection;
use serde_json::json;
use tempfile::TempDir;

use crate::startup::failure;
use crate::support::{
    PgBouncer, PgConnection, PgDatabase, Postgres, Regular, Server, Sql, eventually, rumpus,
};

/// Every transaction gets a session that has had no `SET`.
const FORGETFUL: &str = "max_prepared_statements = 200\nserver_lifetime = 0";

const NOTE_SETTINGS: &str = "
    CREATE TABLE settings (seen TEXT);
    CREATE FUNCTION note() RETURNS TRIGGER LANGUAGE plpgsql AS $$ BEGIN
        INSERT INTO settings SELECT concat_ws(' ', current_setting('synchronous_commit'),
            current_setting('idle_in_transaction_session_timeout'),
            current_setting('lock_timeout'), current_setting('statement_timeout'));
        RETURN NULL;
    END $$;
    CREATE TRIGGER note AFTER INSERT ON steps FOR EACH ROW EXECUTE FUNCTION note();";

/// One node that connects straight to PostgreSQL, and one through PgBouncer.
struct Site {
    nodes: [Server; 2],
    db: Sql,
    _pooler: PgBouncer,
    postgres: Postgres,
}

impl Site {
    fn start() -> Self {
        // So that a commit which is not flushed stays in memory.
        let postgres = Postgres::start("wal_writer_delay = 10s", &[]);
        let pooler = PgBouncer::to(postgres.port, FORGETFUL);
        let nodes = [postgres.port, pooler.port]
            .map(|port| Server::on_sqlite(&["--database", &Postgres::url(port, "postgres")]));
        let db = Sql::Postgres(Box::new(postgres.connect("postgres")));
        Self { nodes, db, _pooler: pooler, postgres }
    }

    fn reconfigure(&mut self, name: &str, value: &str) {
        self.db.batch_execute(&format!("ALTER SYSTEM SET {name} = '{value}'")).unwrap();
        self.db.batch_execute("SELECT pg_reload_conf()").unwrap();
        let is_set = format!("(current_setting('{name}') = '{value}')::INTEGER");
        eventually("it is reloaded", || (self.db.number(&is_set) == 1).then_some(()));
    }

    /// PostgreSQL throws its memory away when one of its processes is killed.
    fn crash(&mut self) {
        self.nodes.iter_mut().for_each(Server::kill);
        let started = "(extract(epoch FROM backend_start) * 1000) FROM pg_stat_activity
            WHERE backend_type = 'checkpointer'";
        let started = format!("coalesce((SELECT {started}), 0)");
        let before = self.db.number(&started);
        let kill = format!("kill -9 {}", self.db.number("pg_backend_pid()"));
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        let url = Postgres::url(self.postgres.port, "postgres");
        let is_new = format!("SELECT 1 / ({started} > {before} + 1)::INTEGER");
        self.db = eventually("PostgreSQL has recovered", || {
            let mut db = PgConnection::establish(&url).ok()?;
            db.batch_execute(&is_new).ok().map(|()| Sql::Postgres(Box::new(db)))
        });
    }
}

#[test]
#[ignore = "needs PostgreSQL and PgBouncer"]
fn no_seen_step_is_lost_though_synchronous_commit_is_turned_off_under_the_nodes() {
    let mut site = Site::start();
    site.db.batch_execute(NOTE_SETTINGS).unwrap();
    let mut games = site.nodes.each_ref().map(|node| {
        let (id, mut people) = Regular::card_table(node, "strategic", json!({"mode": "solo"}), 1);
        let mut socket = people[0].connect(&node.address).unwrap();
        people[0].play(&mut socket, |event| event["round"] != 2);
        (id, people.remove(0), socket)
    });
    site.reconfigure("synchronous_commit", "off");
    for (_, person, socket) in &mut games {
        person.play(socket, |event| event["round"] != 5);
    }
    site.crash();

    for (id, person, _) in &games {
        let stored =
            format!("SELECT seq FROM rooms JOIN room_heads ON room = number WHERE id = '{id}'");
        assert!(site.db.number(&stored) >= person.seq as i64);
    }
    let as_they_should_be =
        site.db.number("SELECT count(*) FROM settings WHERE seen = 'on 3s 4s 5s'");
    assert_eq!(as_they_should_be, site.db.number("SELECT count(*) FROM steps"));
}

#[test]
#[ignore = "needs PostgreSQL and PgBouncer"]
fn a_commit_that_waits_for_a_missing_standby_is_refused_and_cancelled() {
    let mut site = Site::start();
    let name_session = "
        CREATE FUNCTION name() RETURNS TRIGGER LANGUAGE plpgsql
        AS 'BEGIN SET application_name = making_a_player; RETURN NULL; END';
        CREATE TRIGGER name AFTER INSERT ON players EXECUTE FUNCTION name();";
    site.db.batch_execute(name_session).unwrap();
    site.reconfigure("synchronous_standby_names", "absent");
    let Site { nodes, db, .. } = &mut site;
    let mut until_waiting = |name: &str, is_enough: fn(i64) -> bool| {
        let count = format!(
            "SELECT count(*) FROM pg_stat_activity
            WHERE wait_event = 'SyncRep' AND application_name = '{name}'"
        );
        eventually("so many commits wait", || is_enough(db.number(&count)).then_some(()));
    };
    until_waiting("rumpus", |leases| leases > 0);

    thread::scope(|scope| {
        for node in &*nodes {
            scope.spawn(|| {
                node.post("/players", json!({"pseudo": "Ann"})).refused(503, "unavailable")
            });
        }
        until_waiting("making_a_player", |count| count == 2);
    });
    until_waiting("making_a_player", |count| count == 0);
}

#[test]
#[ignore = "needs PostgreSQL and PgBouncer"]
fn a_pooler_that_would_lose_prepared_statements_is_refused_at_the_start() {
    let (folder, database) = (TempDir::new().unwrap(), PgDatabase::ready());
    for lifetime in [3600, 0] {
        let settings = format!("max_prepared_statements = 0\nserver_lifetime = {lifetime}");
        let pooler = PgBouncer::to(database.port(), &settings);
        let start = ["--listen", "127.0.0.1:0", "--database", &database.url_through(pooler.port)];
        let message = failure(rumpus(folder.path()).args(start).output().unwrap());
        assert!(message.contains("max_prepared_statements"), "{message}");
    }
}
