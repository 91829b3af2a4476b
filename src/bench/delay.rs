//! A distant database, made of a near one and a proxy on loopback.

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::thread;
use std::time::Duration;

use anyhow::Context;

const BYTES_AT_ONCE: usize = 1 << 18;

pub struct Delay {
    /// The database's, by way of the proxy.
    pub url: String,
    round_trips: Arc<AtomicU64>,
}

impl Delay {
    /// It lasts for as long as this process runs. It uses threads, since tokio's timers are no finer
    /// than a millisecond.
    pub fn before(url: &str, round_trip: Duration) -> anyhow::Result<Self> {
        let host_at = url.find('@').map_or(url.find("//").map_or(0, |at| at + 2), |at| at + 1);
        let (before, rest) = url.split_at(host_at);
        let (host, after) = rest.split_at(rest.find(['/', '?']).unwrap_or(rest.len()));
        let database = TcpStream::connect(host).and_then(|probe| probe.peer_addr());
        let database =
            database.context("--database-delay needs a --database with one HOST:PORT")?;
        let listener = TcpListener::bind("127.0.0.1:0")?;
        let url = format!("{before}{}{after}", listener.local_addr()?);
        let round_trips = Arc::new(AtomicU64::new(0));
        let counted = round_trips.clone();
        let connect = move |server: TcpStream| {
            let database = TcpStream::connect(database)?;
            let (counted, has_asked) = (counted.clone(), Arc::new(AtomicBool::new(false)));
            let was_asked = has_asked.clone();
            let note_query = move || has_asked.store(true, Ordering::Relaxed);
            let note_answer = move || {
                counted
                    .fetch_add(was_asked.swap(false, Ordering::Relaxed).into(), Ordering::Relaxed);
            };
            carry(server.try_clone()?, database.try_clone()?, round_trip / 2, note_query)?;
            carry(database, server, round_trip / 2, note_answer)
        };
        thread::spawn(move || {
            listener.incoming().for_each(|server| drop(server.and_then(&connect)))
        });
        Ok(Self { url, round_trips })
    }

    /// How often the database has begun to answer.
    pub fn round_trips(&self) -> u64 {
        self.round_trips.load(Ordering::Relaxed)
    }
}

fn carry(
    mut from: TcpStream,
    mut to: TcpStream,
    delay: Duration,
    note: impl Fn() + Send + 'static,
) -> io::Result<()> {
    to.set_nodelay(true)?;
    thread::spawn(move || {
        let mut buffer = vec![0; BYTES_AT_ONCE];
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            note();
            thread::sleep(delay);
            if to.write_all(&buffer[..length]).is_err() {
                break;
            }
        }
        to.shutdown(Shutdown::Both).ok();
    });
    Ok(())
}
