//! Requests for a WebSocket, as bytes.

use std::io::{Read, Write};
use std::net::TcpStream;

use crate::support::{PATIENCE, Server};

const HANDSHAKE: &str = "Connection: Upgrade\r\nUpgrade: websocket\r\n\
    Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n";
const SOCKET_IO: &str = "/socket.io/?EIO=4&transport=websocket";

fn get(path: &str, headers: &str) -> Vec<u8> {
    format!("GET {path} HTTP/1.1\r\nHost: rumpus\r\n{headers}\r\n").into()
}

/// Sends all of this at once, and gives all that comes before the server closes the connection.
fn exchange(server: &Server, parts: &[&[u8]]) -> String {
    let mut connection = TcpStream::connect(&server.address).unwrap();
    connection.set_read_timeout(Some(PATIENCE)).unwrap();
    connection.write_all(&parts.concat()).unwrap();
    let mut answer = Vec::new();
    connection.read_to_end(&mut answer).unwrap();
    String::from_utf8_lossy(&answer).into()
}

#[test]
fn what_comes_just_before_and_just_after_a_handshake_is_served_in_order() {
    let server = Server::start();
    let (ping, close) = (b"\x89\x85\0\0\0\0early", b"\x88\x80\0\0\0\0");
    let answer =
        exchange(&server, &[&get("/healthz", ""), &get(SOCKET_IO, HANDSHAKE), ping, close]);
    let places = ["HTTP/1.1 200", "HTTP/1.1 101", "early"].map(|part| answer.find(part));
    assert!(places[0] == Some(0) && places.is_sorted(), "{answer}");
    server.until_metric("rumpus_sockets{transport=\"websocket\"}", 0.0);
}

#[test]
fn a_handshake_that_is_not_taken_up_gets_a_whole_answer_and_is_closed() {
    let server = Server::start();
    let old_version = HANDSHAKE.replace("13", "1");
    for (path, headers, status, body) in [
        ("/about", HANDSHAKE, "200", "\"public_url\""),
        ("/nowhere", HANDSHAKE, "404", "not_found"),
        ("/strategic/watch/x", &old_version, "400", "This route is a WebSocket"),
    ] {
        let answer = exchange(&server, &[&get(path, headers)]);
        assert!(answer.starts_with(&format!("HTTP/1.1 {status}")), "{answer}");
        assert!(answer.contains(body) && answer.ends_with('}'), "{answer}");
    }
}
