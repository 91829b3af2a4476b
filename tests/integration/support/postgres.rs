//! A throwaway PostgreSQL on a free loopback port.

use std::fs::{self, File};
use std::net::TcpListener;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use diesel::Connection;
use diesel_async::AsyncPgConnection;
use diesel_async::async_connection_wrapper::AsyncConnectionWrapper;

pub type PgConnection = AsyncConnectionWrapper<AsyncPgConnection>;

pub const PASSWORD: &str = "open-sesame";
const SETTINGS: &str = "listen_addresses = '127.0.0.1'\nunix_socket_directories = ''
    max_connections = 800\nshared_buffers = 64MB\nfsync = off\nfull_page_writes = off\n";

/// The shell waits for its input to close, which it does however this process ends.
const KEEPER: &str = r#"folder=$1; shift; "$@" & read _; kill -QUIT $!; wait; rm -rf "$folder""#;

pub struct Postgres {
    pub port: u16,
    keeper: Child,
}

impl Postgres {
    /// `files` go into its data folder, and `settings` are lines of `postgresql.conf`.
    pub fn start(settings: &str, files: &[&Path]) -> Self {
        // Another process may take the port between its choice and its use.
        let started = (0..5).find_map(|_| Self::try_start(settings, files));
        started.expect("PostgreSQL found no free port")
    }

    pub fn url(port: u16, database: &str) -> String {
        format!("postgres://rumpus:{PASSWORD}@127.0.0.1:{port}/{database}")
    }

    pub fn connect(&self, database: &str) -> PgConnection {
        PgConnection::establish(&Self::url(self.port, database)).unwrap()
    }

    fn try_start(settings: &str, files: &[&Path]) -> Option<Self> {
        let (programs, user) = (programs(), unprivileged_user());
        let folder = tempfile::Builder::new().prefix("rumpus-postgres-").tempdir().unwrap().keep();
        let (data, log) = (folder.join("data"), folder.join("log"));
        let hand_over = |path: &Path| std::os::unix::fs::chown(path, user, user).unwrap();
        let command = |program: &Path| {
            let mut command = Command::new(program);
            command.current_dir(&folder).env_clear().env("PATH", "/usr/bin:/bin");
            if let Some(id) = user {
                command.uid(id).gid(id);
            }
            command
        };
        fs::write(folder.join("password"), PASSWORD).unwrap();
        hand_over(&folder);
        hand_over(&folder.join("password"));
        // SCRAM is slow in an unoptimised build, and would be paid for by every connection.
        let options = "--no-sync -U rumpus -A password --pwfile password -E UTF8 --locale C data";
        let made = command(&programs.join("initdb")).args(options.split(' ')).output().unwrap();
        assert!(made.status.success(), "initdb: {}", String::from_utf8_lossy(&made.stderr));
        for file in files {
            let copy = data.join(file.file_name().unwrap());
            fs::copy(file, &copy).unwrap();
            hand_over(&copy);
        }

        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        fs::write(data.join("postgresql.conf"), format!("port = {port}\n{SETTINGS}{settings}"))
            .unwrap();
        let keeper = command(Path::new("/bin/sh"))
            .args(["-c", KEEPER, "keeper"])
            .args([&folder, &programs.join("postgres"), Path::new("-D"), &data])
            // Out of reach of Ctrl-C, so that it lives to clean up.
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(File::create(&log).unwrap())
            .spawn()
            .unwrap();
        let (postgres, start) = (Self { port, keeper }, Instant::now());
        loop {
            let log = fs::read_to_string(&log).unwrap();
            if log.contains("ready to accept connections") {
                return Some(postgres);
            } else if log.contains("could not bind") {
                return None;
            }
            assert!(!log.contains("FATAL") && start.elapsed().as_secs() < 120, "PostgreSQL: {log}");
            std::thread::sleep(Duration::from_millis(10));
        }
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        // Waiting closes its input first.
        self.keeper.wait().ok();
    }
}

/// The folder of `initdb` and `postgres`, which Debian keeps off the PATH.
fn programs() -> PathBuf {
    let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let path = std::env::var_os("PATH").unwrap_or_default();
    std::env::split_paths(&path)
        .chain(versions.map(|version| version.path().join("bin")))
        .find(|folder| folder.join("initdb").exists() && folder.join("postgres").exists())
        .expect("this test needs PostgreSQL: install it, or run scripts/test")
}

/// PostgreSQL refuses to run as root, so root runs it as `nobody`.
pub fn unprivileged_user() -> Option<u32> {
    let id = |user: &[&str]| -> u32 {
        let output = Command::new("id").arg("-u").args(user).output().unwrap();
        String::from_utf8(output.stdout).unwrap().trim().parse().unwrap()
    };
    (id(&[]) == 0).then(|| id(&["nobody"]))
}
