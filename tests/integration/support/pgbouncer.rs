//! A PgBouncer that pools by transaction, in front of a test's PostgreSQL.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::{fs, thread};

use super::postgres::{PASSWORD, unprivileged_user};

pub struct PgBouncer {
    pub port: u16,
    process: Child,
}

impl PgBouncer {
    /// `settings` are lines of its configuration.
    pub fn to(postgres: u16, settings: &str) -> Self {
        let ports = std::iter::repeat_with(|| rand::random_range(10_000..30_000));
        let started = ports.take(20).find_map(|port| Self::try_start(port, postgres, settings));
        started.expect("pgbouncer did not start")
    }

    fn try_start(port: u16, postgres: u16, settings: &str) -> Option<Self> {
        let file = tempfile::NamedTempFile::new().unwrap();
        let configuration = format!(
            "[databases]\n* = host=127.0.0.1 port={postgres} user=rumpus password={PASSWORD}\n\
             [pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n\
             auth_type = any\npool_mode = transaction\n{settings}\n"
        );
        fs::write(&file, configuration).unwrap();
        let built = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("pgbouncer");
        let mut process = Command::new(if built.exists() { built } else { "pgbouncer".into() })
            .args(unprivileged_user().map(|_| "--user=nobody"))
            .arg(file.path())
            .stdin(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .expect("this test needs PgBouncer: run scripts/test-tools");
        let mut log = BufReader::new(process.stderr.take().unwrap()).lines().map_while(Result::ok);
        if !log.any(|line| line.contains("process up")) {
            process.wait().unwrap();
            return None;
        }
        thread::spawn(|| log.count());
        Some(Self { port, process })
    }
}

impl Drop for PgBouncer {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}
