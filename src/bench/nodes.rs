//! Servers of the benchmark's own: this same program, on loopback. Dropped, they leave nothing.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::str::FromStr;
use std::time::Duration;

use anyhow::Context;
use serde::Serialize;
use tempfile::TempDir;
use tokio::time::timeout;

use super::PATIENCE;
use super::delay::Delay;
use crate::store::Database;
use crate::tasks::spawn_blocking;

const LOG_LINES_SHOWN: usize = 5;

#[derive(Clone)]
pub struct DatabaseUrl {
    /// With its password, for the servers.
    text: String,
    pub database: Database,
}

impl FromStr for DatabaseUrl {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Ok(Self { text: text.into(), database: text.parse()? })
    }
}

pub struct Launch {
    pub count: usize,
    /// With none, a temporary SQLite file.
    pub database: Option<DatabaseUrl>,
    pub redis: Option<String>,
    pub spectators: usize,
    /// Added to each round trip from a server to PostgreSQL.
    pub database_delay: Option<Duration>,
}

/// What is done to a server.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Stop {
    /// SIGTERM, as in a deploy
    Term,
    /// SIGKILL
    Kill,
    /// SIGSTOP
    Freeze,
}

pub struct Nodes {
    // Fields are dropped in order: the servers go before their folder.
    processes: Vec<Process>,
    folder: TempDir,
    pub database: DatabaseUrl,
    pub launch: Launch,
    pub delay: Option<Delay>,
}

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

impl Nodes {
    pub fn new(launch: Launch) -> anyhow::Result<Self> {
        let folder = TempDir::with_prefix("rumpus-bench-").context("cannot make a folder")?;
        let temporary = || folder.path().join("rumpus.db").to_string_lossy().parse();
        let database = launch.database.clone().map_or_else(temporary, Ok);
        let database = database.map_err(anyhow::Error::msg)?;
        let delay = launch.database_delay.map(|delay| Delay::before(&database.text, delay));
        Ok(Self { processes: Vec::new(), folder, database, launch, delay: delay.transpose()? })
    }

    /// Starts them one after another, and gives their URLs.
    pub async fn start(&mut self) -> anyhow::Result<Vec<String>> {
        let mut urls = Vec::new();
        for number in 0..self.launch.count {
            let mut child = self.command(number)?.spawn().context("cannot run a server")?;
            let output = child.stdout.take().expect("its output is piped");
            self.processes.push(Process(child));
            let greeting = spawn_blocking(|| BufReader::new(output).lines().next()?.ok());
            let greeting = timeout(PATIENCE, greeting).await.ok().transpose()?.flatten();
            let url = greeting.and_then(|line| Some(line[line.find("http://")?..].to_owned()));
            urls.push(url.context("the server did not start")?);
        }
        Ok(urls)
    }

    pub fn kill(&mut self) {
        self.processes.clear();
    }

    #[cfg(target_os = "linux")]
    pub fn stop_the_first(&self, how: Stop) -> anyhow::Result<()> {
        use rustix::process::{Pid, Signal, kill_process};
        let signal = match how {
            Stop::Term => Signal::TERM,
            Stop::Kill => Signal::KILL,
            Stop::Freeze => Signal::STOP,
        };
        Ok(kill_process(Pid::from_child(&self.processes[0].0), signal)?)
    }

    #[cfg(not(target_os = "linux"))]
    pub fn stop_the_first(&self, _: Stop) -> anyhow::Result<()> {
        anyhow::bail!("a failover can be measured only on Linux")
    }

    pub fn pids(&self) -> impl Iterator<Item = u32> {
        self.processes.iter().map(|process| process.0.id())
    }

    /// Which have stopped, and the ends of their logs, each on a new line.
    pub fn last_words(&mut self) -> String {
        let mut words = String::new();
        for number in 0..self.processes.len() {
            if let Ok(Some(status)) = self.processes[number].0.try_wait() {
                words += &format!("\nserver {number} has stopped ({status})");
            }
            let log = fs::read_to_string(self.log(number)).unwrap_or_default();
            let lines = Vec::from_iter(log.lines().filter(|line| !line.contains(" INFO ")));
            for line in &lines[lines.len().saturating_sub(LOG_LINES_SHOWN)..] {
                words += &format!("\nserver {number}: {line}");
            }
        }
        words
    }

    /// Any other setting is inherited from the environment.
    fn command(&self, number: usize) -> anyhow::Result<Command> {
        let mut command = Command::new(std::env::current_exe()?);
        command
            .args(["serve", "--listen", "127.0.0.1:0", "--pace", "0", "--rate-limits", "off"])
            .args(["--node-name", &format!("bench-{number}"), "--log-format", "text"])
            .args(["--max-spectators", &self.launch.spectators.to_string()])
            // Passwords stay off the command line.
            .env(
                "DATABASE_URL",
                self.delay.as_ref().map_or(&self.database.text, |delay| &delay.url),
            )
            .env("REDIS_URL", self.launch.redis.as_deref().unwrap_or_default())
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(File::create(self.log(number))?);
        Ok(command)
    }

    fn log(&self, number: usize) -> PathBuf {
        self.folder.path().join(format!("{number}.log"))
    }
}
