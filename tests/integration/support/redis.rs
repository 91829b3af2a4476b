use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread;

/// A Redis of the test's own, which keeps nothing on disk.
pub struct Redis {
    port: u16,
    process: Child,
}

impl Redis {
    pub fn start() -> Self {
        // These are below the ports that the system hands out, so none is taken during a restart.
        let ports = std::iter::repeat_with(|| rand::random_range(10_000..30_000));
        let started = ports.take(20).find_map(|port| Some(Self { port, process: launch(port)? }));
        started.expect("redis-server did not start")
    }

    pub fn url(&self) -> String {
        format!("redis://127.0.0.1:{}", self.port)
    }

    pub fn flush(&self) {
        let mut connection = redis::Client::open(self.url()).unwrap().get_connection().unwrap();
        redis::cmd("FLUSHALL").exec(&mut connection).unwrap();
    }

    /// `kill -9`.
    pub fn kill(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }

    /// Starts a killed Redis again, empty and on the same port.
    pub fn revive(&mut self) {
        self.process = launch(self.port).expect("redis-server did not start again");
    }
}

/// Nothing if the port is taken.
fn launch(port: u16) -> Option<Child> {
    let mut process = Command::new("redis-server")
        .args(["--bind", "127.0.0.1", "--port", &port.to_string(), "--save", ""])
        .current_dir(std::env::temp_dir())
        .args(["--dbfilename", &format!("rumpus-{port}-is-never-saved.rdb")])
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .spawn()
        .expect("this test needs redis-server on the PATH");
    let mut log = BufReader::new(process.stdout.take().unwrap()).lines().map_while(Result::ok);
    if !log.any(|line| line.contains("Ready to accept connections")) {
        process.wait().unwrap();
        return None;
    }
    thread::spawn(|| log.count());
    Some(process)
}

impl Drop for Redis {
    fn drop(&mut self) {
        self.kill();
    }
}
