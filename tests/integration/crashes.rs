//! The promise: `kill -9` at any moment loses nothing that anybody has seen, and repeats nothing.

use std::collections::BTreeMap;
use std::sync::mpsc;
use std::thread;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::support::{Regular, Server, eventually};

const KILLS: usize = 100;
const KINDS_OF_TABLE: usize = 6;

struct Table {
    id: String,
    people: Vec<Regular>,
}

impl Table {
    fn new(server: &Server, kind: usize) -> Self {
        let cards = |variant, mode, people: usize| {
            let options = json!({"mode": mode, "max_players": people.max(2)});
            Regular::card_table(server, variant, options, people)
        };
        let (id, people) = match kind {
            0 => cards("super_strategic", "private", 4),
            1 => cards("super_strategic", "private", 2),
            2 => cards("super_strategic", "solo", 1),
            3 => cards("strategic", "private", 3),
            4 => Regular::ballgame(server, json!({})),
            _ => Regular::ballgame(server, json!({"home_team_is_ai": true})),
        };
        Self { id, people }
    }

    fn is_done(&self) -> bool {
        self.people.iter().all(|person| person.is_done)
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
    let mut tables: Vec<_> = (0..KINDS_OF_TABLE).map(|kind| Table::new(&server, kind)).collect();
    let mut finished = Vec::new();
    for _ in 0..KILLS {
        play(&mut server, &mut tables, Some(moments.random_range(1..200)));
        server.revive();
        for (kind, table) in tables.iter_mut().enumerate().filter(|(_, table)| table.is_done()) {
            finished.push(std::mem::replace(table, Table::new(&server, kind)));
        }
    }
    play(&mut server, &mut tables, None);
    finished.extend(tables);

    let mut card_games = BTreeMap::new();
    for table in &mut finished {
        assert!(table.is_done(), "{} did not finish", table.id);
        let record = server.get(&format!("/rooms/{}/record", table.id)).ok();
        check_the_record(&server, table, &record);
        match record["game_type"].as_str().unwrap() {
            "BASEBALL" => check_plays(&server, table),
            game_type => {
                check_rounds(table, &record["result"]);
                *card_games.entry(game_type.to_owned()).or_insert(0) += table.people.len();
            }
        }
    }
    for (game_type, people) in card_games {
        let board = server.get(&format!("/leaderboard?game_type={game_type}&limit=1000")).ok();
        let games: Vec<_> =
            board["entries"].as_array().unwrap().iter().map(|e| &e["games"]).collect();
        assert_eq!(games, vec![1; people], "each person is entered once for their one game");
    }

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

/// The record holds each seat's commands at the steps that were acknowledged, and no others.
fn check_the_record(server: &Server, table: &Table, record: &Value) {
    let steps = record["steps"].as_array().unwrap();
    for person in &table.people {
        let command_at = |seq: u64| &steps[seq as usize - 1]["input"]["command"];
        for (&seq, sent) in &person.acked {
            for (field, value) in command_at(seq)["command"].as_object().unwrap() {
                assert!(
                    value.is_null() || sent[field] == *value,
                    "{sent} became {}",
                    command_at(seq)
                );
            }
        }
        if record["game_type"] != "BASEBALL" {
            let seat = &command_at(*person.acked.keys().next().unwrap())["seat"];
            let recorded = (1..=steps.len() as u64).filter(|&seq| command_at(seq)["seat"] == *seat);
            assert!(recorded.eq(person.acked.keys().copied()), "a command was recorded twice");
        }
        for event in person.heard.iter().filter(|event| !event["seed_hash"].is_null()) {
            assert_eq!(event["seed_hash"], record["seed_hash"]);
        }
    }
    std::fs::write(server.file("record.json"), record.to_string()).unwrap();
    let verified = server.cli(&["verify", "record.json"]);
    assert!(String::from_utf8_lossy(&verified.stdout).contains("the result agree"), "{verified:?}");
}

fn check_rounds(table: &Table, result: &Value) {
    let history = result["history"].as_array().unwrap();
    assert_eq!(history.len(), 7);
    let round_of = |message: &Value| &history[message["round"].as_u64().unwrap() as usize - 1];
    for person in &table.people {
        let player_id = &person.heard[0]["player_id"];
        let picks = person.acked.values().filter(|command| command["event"] == "selected_card");
        assert_eq!(picks.clone().count(), 7);
        for pick in picks {
            let plays = round_of(pick)["plays"].as_array().unwrap();
            let own = plays.iter().find(|play| play["player_id"] == *player_id).unwrap();
            assert_eq!(own["card"]["card_id"], pick["card_id"]);
        }
        let mut results = named(person, "round_result").map(|seen| {
            assert_eq!(seen["plays"], round_of(seen)["plays"]);
            seen["round"].as_u64()
        });
        assert!(results.by_ref().is_sorted_by(|a, b| a < b), "a round was played twice");
        for seen in named(person, "selection_start") {
            assert_eq!(seen["indicator"], round_of(seen)["indicator"]);
        }
    }
}

fn check_plays(server: &Server, table: &Table) {
    let plays = server.get(&format!("/baseball/games/{}/plays", table.id)).ok()["plays"].take();
    let plays = plays.as_array().unwrap();
    assert!(plays.iter().zip(1..).all(|(play, number)| play["play_number"] == number));
    let row = |number: &Value| &plays[number.as_u64().unwrap() as usize - 1];
    for person in &table.people {
        let numbers = named(person, "play_resolved").map(|seen| seen["play_number"].as_u64());
        assert!(numbers.is_sorted_by(|a, b| a < b), "a play happened twice");
        for seen in named(person, "play_resolved") {
            for (field, value) in row(&seen["play_number"]).as_object().unwrap() {
                assert_eq!(seen[field], *value, "{field} of play {}", seen["play_number"]);
            }
        }
        // No crash lets anybody roll again: dice that were seen are the dice of that play.
        let rolls = named(person, "dice_rolled").map(|seen| (seen, &seen["play_number"]));
        let pending = named(person, "game_state").filter(|seen| seen["pending_roll"].is_object());
        let pending = pending.map(|seen| (&seen["pending_roll"], &seen["state"]["play_number"]));
        for (dice, number) in rolls.chain(pending) {
            for die in ["d6_one", "d6_two_total", "chaos_d20"] {
                assert_eq!(dice[die], row(number)[die], "{die} of play {number}");
            }
        }
    }
}

fn named<'a>(person: &'a Regular, name: &'a str) -> impl Iterator<Item = &'a Value> {
    person.heard.iter().filter(move |event| event["event"] == name)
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
