use std::fs::{self, OpenOptions};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::sync::LazyLock;

use diesel::connection::SimpleConnection;
use serde_json::{Value, json};
use tempfile::TempDir;
use ureq::http::Request;

use super::{PATIENCE, PgDatabase, Program, Socket, Sql, eventually};

/// For servers on PostgreSQL, which make none of their own.
const ADMIN_TOKEN: &str = "operator";

impl PgDatabase {
    /// As a server leaves it after its first start, with two seasons made.
    pub fn ready() -> Self {
        static FIRST_START: LazyLock<PgDatabase> = LazyLock::new(|| {
            let database = PgDatabase::empty();
            Server::on(&database, &[]).make_the_usual_seasons();
            let mut db = database.connect();
            let others = "SELECT count(*) FROM pg_stat_activity
                WHERE datname = current_database() AND application_name = 'rumpus'";
            eventually("its connections close", || (db.number(others) == 0).then_some(()));
            db.batch_execute("DELETE FROM nodes").unwrap();
            database
        });
        FIRST_START.copy()
    }
}

/// A server on a free port.
pub struct Server {
    pub address: String,
    process: Child,
    program: Program,
    flags: Vec<String>,
    folder: TempDir,
    /// With none, it is on `rumpus.db` in its folder.
    postgres: Option<PgDatabase>,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    /// A body that is not JSON is a string.
    pub body: Value,
}

impl Reply {
    #[track_caller]
    pub fn ok(self) -> Value {
        assert_eq!(self.status, 200, "{}", self.body);
        self.body
    }

    /// Checks the status and the code of a refusal, and gives its message.
    #[track_caller]
    pub fn refused(self, status: u16, code: &str) -> String {
        assert_eq!((self.status, &self.body["code"]), (status, &json!(code)), "{}", self.body);
        self.body["message"].as_str().unwrap().to_owned()
    }
}

impl Server {
    pub fn start() -> Self {
        Self::with(&[])
    }

    /// Unless `flags` say otherwise: no pauses, no rate limits, and clocks too long to run out.
    /// It has a database of its own, of the kind that `RUMPUS_TEST_DATABASE` names.
    pub fn with(flags: &[&str]) -> Self {
        Self::of(Program::Rumpus, flags)
    }

    pub fn of(program: Program, flags: &[&str]) -> Self {
        match std::env::var("RUMPUS_TEST_DATABASE").as_deref() {
            Ok("postgres") => Self::node_of(program, &PgDatabase::ready(), flags),
            Ok("sqlite") | Err(_) => Self::on_sqlite_file(program, flags),
            Ok(other) => panic!("RUMPUS_TEST_DATABASE is {other}, not sqlite or postgres"),
        }
    }

    /// One of any number of nodes.
    pub fn on(database: &PgDatabase, flags: &[&str]) -> Self {
        Self::node_of(Program::Rumpus, database, flags)
    }

    pub fn node_of(program: Program, database: &PgDatabase, flags: &[&str]) -> Self {
        Self::in_folder(program, TempDir::new().unwrap(), Some(database.clone()), flags)
    }

    pub fn on_sqlite(flags: &[&str]) -> Self {
        Self::on_sqlite_file(Program::Rumpus, flags)
    }

    fn on_sqlite_file(program: Program, flags: &[&str]) -> Self {
        // Migrations and the seasons' cards take seconds, so tests copy their result.
        static FIRST_START: LazyLock<Vec<u8>> = LazyLock::new(|| {
            let server = Server::for_the_first_time();
            server.make_the_usual_seasons();
            let copy = server.file("copy");
            server.database().batch_execute("DELETE FROM nodes").unwrap();
            server.database().batch_execute(&format!("VACUUM INTO '{}'", copy.display())).unwrap();
            fs::read(copy).unwrap()
        });
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("rumpus.db"), &*FIRST_START).unwrap();
        Self::in_folder(program, folder, None, flags)
    }

    /// On a SQLite file that it has to make.
    pub fn for_the_first_time() -> Self {
        Self::in_folder(Program::Rumpus, TempDir::new().unwrap(), None, &[])
    }

    fn make_the_usual_seasons(&self) {
        for year in [1927, 2025] {
            self.get(&format!("/baseball/teams?season={year}")).ok();
        }
    }

    fn in_folder(
        program: Program,
        folder: TempDir,
        postgres: Option<PgDatabase>,
        flags: &[&str],
    ) -> Self {
        let flags: Vec<_> = flags.iter().map(ToString::to_string).collect();
        let (process, address) =
            launch(command_on(program, folder.path(), postgres.as_ref()), &flags);
        Self { address, process, program, flags, folder, postgres }
    }

    /// `kill -9`.
    pub fn kill(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }

    /// Starts a killed server again, on the same database and a new port.
    pub fn revive(&mut self) {
        let command = command_on(self.program, self.folder.path(), self.postgres.as_ref());
        (self.process, self.address) = launch(command, &self.flags);
    }

    /// Likewise, as another program or with other flags.
    pub fn revive_as(&mut self, program: Program, flags: &[&str]) {
        (self.program, self.flags) = (program, flags.iter().map(ToString::to_string).collect());
        self.revive();
    }

    /// Kills it, and starts it again from a shell that has run `ulimit` with these arguments.
    pub fn restart_under(&mut self, ulimit: &str) {
        self.kill();
        let rumpus = command_on(self.program, self.folder.path(), self.postgres.as_ref());
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", &format!(r#"ulimit {ulimit} && exec "$0" "$@""#)]);
        shell.arg(rumpus.get_program()).current_dir(self.folder.path()).env_clear();
        shell.envs(rumpus.get_envs().filter_map(|(name, value)| Some((name, value?))));
        (self.process, self.address) = launch(shell, &self.flags);
    }

    pub fn pid(&self) -> u32 {
        self.process.id()
    }

    /// Sends it a signal, such as `TERM` or `STOP`.
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.pid());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    pub fn wait_for_exit(&mut self) -> std::process::ExitStatus {
        self.process.wait().unwrap()
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.file("log")).unwrap()
    }

    /// A connection of the test's own to the server's database.
    pub fn database(&self) -> Sql {
        self.postgres
            .as_ref()
            .map_or_else(|| Sql::sqlite(&self.file("rumpus.db")), PgDatabase::connect)
    }

    /// Runs a command where the server runs, as its operator would.
    pub fn cli(&self, arguments: &[&str]) -> Output {
        let mut command = command_on(self.program, self.folder.path(), self.postgres.as_ref());
        if self.postgres.is_some() {
            command.env("RUMPUS_URL", format!("http://{}", self.address));
        }
        command.args(arguments).output().unwrap()
    }

    pub fn get(&self, path: &str) -> Reply {
        self.request("GET", path, &[], "")
    }

    pub fn post(&self, path: &str, body: Value) -> Reply {
        self.request("POST", path, &[], &body.to_string())
    }

    pub fn admin(&self, method: &str, path: &str) -> Reply {
        let token = match self.postgres {
            Some(_) => ADMIN_TOKEN.into(),
            None => fs::read_to_string(self.file("rumpus.db.admin-token")).unwrap(),
        };
        self.request(method, path, &[("Authorization", &format!("Bearer {}", token.trim()))], "")
    }

    pub fn as_bearer(&self, token: &str, method: &str, path: &str, body: &str) -> Reply {
        self.request(method, path, &[("Authorization", &format!("Bearer {token}"))], body)
    }

    pub fn request(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &str) -> Reply {
        self.send(method, path, headers, body.as_bytes())
    }

    pub fn send(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &[u8]) -> Reply {
        let request =
            Request::builder().method(method).uri(format!("http://{}{path}", self.address));
        let request = headers.iter().fold(request, |request, (k, v)| request.header(*k, *v));
        let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None);
        let client = config.timeout_global(Some(PATIENCE)).build().new_agent();
        let response = match method {
            "GET" => client.run(request.body(()).unwrap()),
            _ => client.run(request.body(body).unwrap()),
        };
        let mut response = response.unwrap();
        let text = response.body_mut().read_to_string().unwrap();
        let body = serde_json::from_str(&text).unwrap_or(Value::String(text));
        Reply { status: response.status().as_u16(), body }
    }

    /// The value of one series of `/metrics`, named with its labels.
    #[track_caller]
    pub fn metric(&self, series: &str) -> f64 {
        let text = self.get("/metrics").ok();
        let value = |line: &str| line.strip_prefix(series)?.strip_prefix(' ')?.parse().ok();
        text.as_str().unwrap().lines().find_map(value).expect(series)
    }

    #[track_caller]
    pub fn until_metric(&self, series: &str, wanted: f64) {
        eventually(&format!("{series} is {wanted}"), || {
            (self.metric(series) == wanted).then_some(())
        });
    }

    /// Stores a player, and gives `{player_id, pseudo, token}`.
    pub fn player(&self, pseudo: &str) -> Value {
        self.post("/players", json!({"pseudo": pseudo})).ok()
    }

    pub fn socket(&self, path: &str) -> Socket {
        Socket::open(&self.address, path).unwrap()
    }

    /// Socket.IO over a WebSocket, connected with `auth`.
    pub fn socket_io(&self, auth: Value) -> Socket {
        Socket::open_socket_io(&self.address, auth).unwrap()
    }
}

fn command_on(program: Program, folder: &Path, postgres: Option<&PgDatabase>) -> Command {
    let mut command = program.command(folder);
    if let Some(database) = postgres {
        command.env("DATABASE_URL", database.url()).env("RUMPUS_ADMIN_TOKEN", ADMIN_TOKEN);
    }
    command
}

fn launch(mut command: Command, flags: &[String]) -> (Child, String) {
    let folder = command.get_current_dir().unwrap().to_owned();
    let log = OpenOptions::new().create(true).append(true).open(folder.join("log")).unwrap();
    let mut process = command
        .env("RUMPUS_LISTEN", "127.0.0.1:0")
        .env("RUMPUS_NODE_NAME", folder.file_name().unwrap())
        .env("RUMPUS_PACE", "0")
        .env("RUMPUS_RATE_LIMITS", "off")
        .env("RUMPUS_RECONNECT_SECONDS", "3600")
        .env("SUPER_STRATEGIC_EVENT_TIME_SECONDS", "3600")
        .env("STRATEGIC_SELECT_TIME_SECONDS", "3600")
        .args(flags)
        .stdout(Stdio::piped())
        .stderr(log)
        .spawn()
        .unwrap();
    let mut greeting = String::new();
    BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut greeting).unwrap();
    match greeting.trim().split_once("http://") {
        Some((_, address)) => (process, address.to_owned()),
        None => {
            let status = process.wait().unwrap();
            panic!("no server ({status}): {}", fs::read_to_string(folder.join("log")).unwrap());
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
        if std::thread::panicking() {
            eprintln!("--- the server's log ---\n{}", self.log());
        }
    }
}
