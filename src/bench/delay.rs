//! A distant database, made of a near one and a proxy on loopback.

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::thread;
use std::time::Duration;

use anyhow::Context;

const BYTES_AT_ONCE: usize = 1 << 18;

/// Gives a URL by which each round trip takes that much longer, for as long as this process runs.
/// It uses threads, since tokio's timers are no finer than a millisecond.
pub fn put_before(url: &str, round_trip: Duration) -> anyhow::Result<String> {
    let host_at = url.find('@').map_or(url.find("//").map_or(0, |at| at + 2), |at| at + 1);
    let (before, rest) = url.split_at(host_at);
    let (host, after) = rest.split_at(rest.find(['/', '?']).unwrap_or(rest.len()));
    let database = TcpStream::connect(host).and_then(|probe| probe.peer_addr());
    let database = database.context("--database-delay needs a --database with one HOST:PORT")?;
    let listener = TcpListener::bind("127.0.0.1:0")?;
    let delayed = format!("{before}{}{after}", listener.local_addr()?);
    let connect = move |server: TcpStream| {
        let database = TcpStream::connect(database)?;
        for (from, to) in [(server.try_clone()?, database.try_clone()?), (database, server)] {
            to.set_nodelay(true)?;
            thread::spawn(move || {
                carry(&from, &to, round_trip / 2).ok();
                to.shutdown(Shutdown::Both).ok();
            });
        }
        io::Result::Ok(())
    };
    thread::spawn(move || listener.incoming().for_each(|server| drop(server.and_then(connect))));
    Ok(delayed)
}

fn carry(mut from: &TcpStream, mut to: &TcpStream, delay: Duration) -> io::Result<()> {
    let mut buffer = vec![0; BYTES_AT_ONCE];
    while let length @ 1.. = from.read(&mut buffer)? {
        thread::sleep(delay);
        to.write_all(&buffer[..length])?;
    }
    Ok(())
}
