//! No address can exhaust the server, and a school behind one can still play.

mod codes;
#[cfg(unix)]
mod connections;
mod stalls;
mod storage;

use serde_json::{Value, json};

use crate::support::{Reply, Server};

/// With the limits that it has by default, and `flags`.
fn limited(flags: &[&str]) -> Server {
    Server::with(&[&["--rate-limits=on", "--trusted-proxies=127.0.0.0/8"], flags].concat())
}

/// A request from another address than the test's own.
fn from_elsewhere(server: &Server, method: &str, path: &str, body: &str) -> Reply {
    let headers = [("X-Forwarded-For", "192.0.2.1"), ("Accept", "application/json")];
    server.request(method, path, &headers, body)
}

#[track_caller]
fn assert_reason(refusal: &Value, code: &str, reason: &str) {
    assert_eq!([&refusal["code"], &refusal["reason"]], [&json!(code), &json!(reason)], "{refusal}");
}
