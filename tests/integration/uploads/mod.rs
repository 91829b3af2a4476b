//! Decks and teams from files, by upload and by command.

mod decks;
mod ordinary_files;
mod replacing;
pub mod teams;
mod workbooks;

use serde_json::Value;

use crate::support::{Reply, Server};

/// Somebody who sends their token with every request.
struct Owner<'a> {
    server: &'a Server,
    token: String,
}

impl<'a> Owner<'a> {
    fn new(server: &'a Server, pseudo: &str) -> Self {
        Self { server, token: server.player(pseudo)["token"].as_str().unwrap().into() }
    }

    fn send(&self, method: &str, path: &str, body: impl AsRef<[u8]>) -> Reply {
        let bearer = format!("Bearer {}", self.token);
        self.server.send(method, path, &[("Authorization", &bearer)], body.as_ref())
    }

    fn get(&self, path: &str) -> Reply {
        self.send("GET", path, "")
    }

    fn post(&self, path: &str, body: Value) -> Reply {
        self.send("POST", path, body.to_string())
    }
}

/// A deck's file, whose cards are `NAME 1` to `NAME cards`.
pub fn deck_file(name: &str, cards: u32) -> String {
    let rows = (1..=cards).map(|n| format!("{name} {n},{n}.125,{n}000,{n}\n"));
    format!("Name,Height (m),Mass,Share (%)\n{}", String::from_iter(rows))
}

/// Runs `rumpus import` on a file beside the server's database, and gives its output or complaint.
fn import(
    server: &Server,
    kind: &str,
    file: impl AsRef<[u8]>,
    flags: &[&str],
) -> Result<String, String> {
    std::fs::write(server.file("upload.csv"), file).unwrap();
    let output = server.cli(&[&["import", kind, "upload.csv"], flags].concat());
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn column(list: &Value, field: &str) -> Vec<Value> {
    list.as_array().unwrap().iter().map(|one| one[field].clone()).collect()
}

/// Of a list of decks, all but the bundled ones.
fn stored_decks(list: &Value) -> Value {
    let decks = list["decks"].as_array().unwrap().iter();
    decks.filter(|deck| deck["deck_id"].as_u64() > Some(100)).cloned().collect()
}
