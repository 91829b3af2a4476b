//! The docs' own commands, run as they are written.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::{env, fs};

use serde_json::json;
use tempfile::TempDir;

use super::tls::{complaint, postgres_with_tls};
use crate::support::{PgDatabase, Postgres, Redis, Regular, Server, eventually};

/// The one line of a page that starts like this.
fn line(page: &str, start: &str) -> String {
    let text = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(page)).unwrap();
    let mut lines = text.lines().map(str::trim).filter(|line| line.starts_with(start));
    lines.next().unwrap_or_else(|| panic!("{page} has no `{start}`")).into()
}

/// With no terminal, so that a password is read from `input`.
fn shell(folder: &Path, script: &str, variables: &[(&str, &str)], input: &str) -> Output {
    let mut shell = Command::new("setsid")
        .args(["--wait", "sh", "-c", script])
        .current_dir(folder)
        .env_clear()
        .envs([("PATH", env::var_os("PATH").unwrap()), ("HOME", folder.into())])
        .envs(variables.iter().copied())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    shell.stdin.take().unwrap().write_all(input.as_bytes()).ok();
    shell.wait_with_output().unwrap()
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_database_is_made_backed_up_and_restored_with_the_url_that_the_docs_recommend() {
    let folder = TempDir::new().unwrap();
    let folder = folder.path();
    let postgres = postgres_with_tls(folder, "hostssl all all 127.0.0.1/32 password", "");
    let (port, authority) = (postgres.port.to_string(), folder.join("authority.crt"));
    let administrator = [("PGHOST", "127.0.0.1"), ("PGPORT", &port), ("PGUSER", "chief")];
    let administrator = [&administrator[..], &[("PGPASSWORD", "chief")]].concat();
    let run = |script: &str, variables: &[(&str, &str)], input: &str| {
        let output = shell(folder, script, variables, input);
        assert!(output.status.success(), "{script}: {output:?}");
    };
    // The docs' name for the role is taken by the server's first one.
    let first = Postgres::url(postgres.port, "postgres");
    run(&format!("psql {first} -c \"CREATE USER chief SUPERUSER PASSWORD 'chief'\""), &[], "");
    run("psql postgres -c 'ALTER ROLE rumpus RENAME TO founder'", &administrator, "");

    run(&line("docs/databases.md", "createuser"), &administrator, "PASSWORD\nPASSWORD\n");
    run(&line("docs/databases.md", "createdb"), &administrator, "");
    let url = line("docs/databases.md", "DATABASE_URL=").split('\'').nth(1).unwrap().to_owned();
    let url = url
        .replace("db.example.org", &format!("127.0.0.1:{port}"))
        .replace("/etc/ssl/certs/ca-certificates.crt", authority.to_str().unwrap());
    assert!(url.contains("sslmode=verify-full"));
    assert_eq!(complaint(folder, &url, &[]), None);

    let backup = line("docs/operations.md", "(umask 077; pg_dump");
    let failed = shell(folder, &backup, &[("DATABASE_URL", &url.replace("PASSWORD", "wrong"))], "");
    assert!(!failed.status.success() && !folder.join("backup.dump").exists());
    run(&backup, &[("DATABASE_URL", &url)], "");

    let restored = url.replace("/rumpus?", "/restored?");
    run(&line("docs/operations.md", "createdb"), &administrator, "");
    run(&line("docs/operations.md", "pg_restore"), &[("RESTORED_URL", &restored)], "");
    let decks =
        shell(folder, r#"psql "$URL" -Atc 'SELECT slug FROM decks'"#, &[("URL", &restored)], "");
    assert_eq!(decks.stdout, b"trees\n");
}

#[test]
#[ignore = "needs PostgreSQL and Redis"]
fn the_redis_user_of_the_docs_can_relay_and_cache() {
    let (folder, redis, database) = (TempDir::new().unwrap(), Redis::start(), PgDatabase::ready());
    let ask = |command: &str| {
        let script = command.replace("redis-cli", &format!("redis-cli -u {}", redis.url()));
        String::from_utf8(shell(folder.path(), &script, &[], "").stdout).unwrap()
    };
    assert_eq!(ask(&line("docs/cluster.md", "redis-cli ACL")), "OK\n");
    let url = redis.url().replace("://", "://rumpus:PASSWORD@");
    let nodes = [(); 2].map(|()| Server::on(&database, &["--redis", &url]));
    nodes.iter().for_each(|node| node.until_metric("rumpus_relay_up", 1.0));

    let (_, mut managers) = Regular::ballgame(&nodes[0], json!({}));
    let sockets = [0, 1].map(|seat| managers[seat].connect(&nodes[seat].address));
    assert!(sockets.iter().all(Option::is_some));
    eventually("ratings are cached", || (ask("redis-cli DBSIZE") != "0\n").then_some(()));
    assert_eq!(ask("redis-cli ACL LOG").trim(), "");
}
