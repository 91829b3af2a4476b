//! The promise: `kill -9` at any moment loses nothing that anybody has seen, and repeats nothing.

use std::sync::mpsc;
use std::thread;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::support::{Regular, Server, Table, audit, eventually};

const KILLS: usize = 100;
const KINDS_OF_TABLE: usize = 6;

fn table(server: &Server, kind: usize) -> Table {
    match kind {
        0 => Table::of_cards(server, "super_strategic", 4, json!({})),
        1 => Table::of_cards(server, "super_strategic", 2, json!({})),
        2 => Table::of_cards(server, "super_strategic", 1, json!({})),
        3 => Table::of_cards(server, "strategic", 3, json!({})),
        4 => Table::of_baseball(server, json!({})),
        _ => Table::of_baseball(server, json!({"home_team_is_ai": true})),
    }
}

/// Plays every table at once, and kills the server as soon as `events` have been received in all.
fn play(server: &mut Server, tables: &mut [Table], kill_after_events: Option<usize>) {
    let address = &server.address.clone();
    let (heard, hearing) = mpsc::channel();
    thread::scope(|scope| {
        for person in tables.iter_mut().flat_map(|table| &mut table.people) {
            let heard = heard.clone();
            scope.spawn(move || {
                if let Some(mut socket) = person.connect(address) {
                    person.play(&mut socket, |_| heard.send(()).is_ok());
                }
            });
        }
        drop(heard);
        if let Some(events) = kill_after_events {
            hearing.iter().take(events).count();
            server.kill();
        }
    });
}

#[test]
fn a_hundred_kills_under_play_lose_nothing_and_repeat_nothing() {
    let mut moments = ChaCha8Rng::seed_from_u64(2025);
    let mut server = Server::start();
    let mut tables: Vec<_> = (0..KINDS_OF_TABLE).map(|kind| table(&server, kind)).collect();
    let mut finished = Vec::new();
    for _ in 0..KILLS {
        play(&mut server, &mut tables, Some(moments.random_range(1..200)));
        server.revive();
        for (kind, done) in tables.iter_mut().enumerate().filter(|(_, table)| table.is_done()) {
            finished.push(std::mem::replace(done, table(&server, kind)));
        }
    }
    play(&mut server, &mut tables, None);
    finished.extend(tables);

    audit(&server, &finished);

    let events =
        || finished.iter().flat_map(|table| &table.people).flat_map(|person| &person.heard);
    let in_event_phase =
        events().filter(|e| e["phase"] == "event_time" && !e["my_action"].is_null());
    let with_roll = events().filter(|event| event["pending_roll"].is_object());
    let (in_event_phase, with_roll) = (in_event_phase.count(), with_roll.count());
    assert!(in_event_phase > 0 && with_roll > 0, "the kills missed the moments that matter most");
    println!(
        "{} games, {} events; {in_event_phase} rejoins with an event card played and {with_roll} \
         with a roll pending",
        finished.len(),
        events().count()
    );
    assert!(!server.log().contains("fault"));
}

#[test]
fn two_ai_teams_play_on_after_a_kill_with_nobody_watching() {
    let mut server = Server::with(&["--pace", "0.005"]);
    let (id, _) =
        Regular::ballgame(&server, json!({"home_team_is_ai": true, "away_team_is_ai": true}));
    // The list is the one view of a room that does not wake it.
    let room =
        |server: &Server| server.admin("GET", "/admin/rooms?all=true").ok()["rooms"][0].take();
    eventually("it starts", || (room(&server)["seq"].as_u64() > Some(3)).then_some(()));
    server.kill();
    server.revive();
    eventually("it finishes", || (room(&server)["status"] == "finished").then_some(()));
    assert_eq!(server.get(&format!("/baseball/games/{id}")).ok()["status"], "finished");
    assert_eq!(room(&server)["room_id"], id, "a rematch was made that nobody asked for");
}

#[test]
fn after_a_kill_the_clock_waits_for_the_last_player_and_then_runs_in_full() {
    let mut server = Server::start();
    let (_, mut people) = Regular::card_table(&server, "strategic", json!({"mode": "private"}), 2);
    let mut sockets: Vec<_> =
        people.iter_mut().map(|p| p.connect(&server.address).unwrap()).collect();
    sockets[0].until("round_start");
    server.kill();
    server.revive();

    let mut ann = people[0].connect(&server.address).unwrap();
    let snapshot = &ann.heard[0];
    assert_eq!(
        (&snapshot["clock_held"], &snapshot["remaining_ms"]),
        (&json!(true), &json!(3_600_000))
    );
    let card_id = snapshot["hand"][0]["card_id"].clone();
    ann.play(json!({"event": "selected_card", "card_id": card_id}));

    let bob = people[1].connect(&server.address).unwrap();
    assert_eq!(bob.heard[0]["clock_held"], false);
    assert_eq!(ann.until("player_status")["connected"], true);
    assert_eq!(ann.next()["event"], "clock");
}
