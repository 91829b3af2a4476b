//! Compares what the players of finished games saw and sent with what was stored.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use rayon::prelude::*;
use serde_json::{Value, json};

use super::{Regular, Server};

const ROUNDS: usize = 7;

/// Events that a step makes at most once, and that are the same for every seat.
const PUBLIC: [&str; 9] = [
    "event_card_played",
    "event_time_skipped",
    "event_time_end",
    "card_selected",
    "round_result",
    "game_finish",
    "dice_rolled",
    "play_resolved",
    "game_ended",
];
/// The parts of a snapshot that only a step can change.
const STATE: [&str; 9] = [
    "phase",
    "round",
    "indicator",
    "waiting_for",
    "history",
    "status",
    "state",
    "pending_roll",
    "last_play",
];

pub struct Table {
    pub id: String,
    pub people: Vec<Regular>,
    /// What befell it, for a failure to tell.
    pub story: Vec<String>,
}

impl Table {
    /// One person plays against a bot.
    pub fn of_cards(server: &Server, variant: &str, people: usize, mut options: Value) -> Self {
        let mode = if people == 1 { "solo" } else { "private" };
        (options["mode"], options["max_players"]) = (json!(mode), json!(people.max(2)));
        let (id, people) = Regular::card_table(server, variant, options, people);
        Self { id, people, story: Vec::new() }
    }

    pub fn of_baseball(server: &Server, options: Value) -> Self {
        let (id, people) = Regular::ballgame(server, options);
        Self { id, people, story: Vec::new() }
    }

    pub fn is_done(&self) -> bool {
        self.people.iter().all(Regular::is_done)
    }
}

/// `tables` are all the games that have been played on this database.
pub fn audit(server: &Server, tables: &[Table]) {
    let game_types: Vec<_> = (tables.par_iter())
        .map(|table| {
            catch_unwind(AssertUnwindSafe(|| check(server, table)))
                .unwrap_or_else(|_| panic!("that was game {}: {:?}", table.id, table.story))
        })
        .collect();
    for game_type in ["STRATEGIC", "SUPER_STRATEGIC"] {
        let played = tables.iter().zip(&game_types).filter(|(_, of)| **of == game_type);
        let people: usize = played.map(|(table, _)| table.people.len()).sum();
        let page = |offset| {
            let path = format!("/leaderboard?game_type={game_type}&limit=100&offset={offset}");
            server.get(&path).ok()["entries"].as_array().unwrap().clone()
        };
        let entries = (0..=people).step_by(100).flat_map(page);
        let games: Vec<_> = entries.map(|mut entry| entry["games"].take()).collect();
        assert_eq!(games, vec![1; people], "each person is entered once for their one game");
    }
}

/// Gives the game's type.
fn check(server: &Server, table: &Table) -> Value {
    assert!(table.is_done(), "it did not finish");
    let record = server.get(&format!("/rooms/{}/record", table.id)).ok();
    let steps = record["steps"].as_array().unwrap();
    check_that_no_step_has_two_contents(table);
    check_that_nobody_lost_a_turn_or_a_seat(table, &record);
    for person in &table.people {
        check_commands(person, steps);
        assert_eq!(person.seq, steps.len() as u64);
        for event in person.heard.iter().filter(|event| !event["seed_hash"].is_null()) {
            assert_eq!(event["seed_hash"], record["seed_hash"]);
        }
    }
    match record["game_type"].as_str().unwrap() {
        "BASEBALL" => check_plays(server, table),
        _ => check_rounds(table, &record["result"]),
    }
    let file = format!("{}.json", table.id);
    std::fs::write(server.file(&file), record.to_string()).unwrap();
    let verified = server.cli(&["verify", &file]);
    assert!(String::from_utf8_lossy(&verified.stdout).contains("the result agree"), "{verified:?}");
    record["game_type"].clone()
}

fn check_that_no_step_has_two_contents(table: &Table) {
    let seq = |event: &Value| event["seq"].as_u64();
    let mut contents = BTreeMap::new();
    let mut compare = |event, name, content: &Value| {
        let mut content = content.clone();
        // A review is of each player's own hand.
        if let Some(fields) = content.as_object_mut() {
            fields.remove("review");
        }
        let first = contents.entry((seq(event), name)).or_insert_with(|| content.clone());
        assert_eq!(*first, content, "step {} has two versions of {name}", event["seq"]);
    };
    for person in &table.people {
        for name in PUBLIC {
            assert!(named(person, name).map(seq).is_sorted_by(|a, b| a < b), "{name} came twice");
            named(person, name).for_each(|event| compare(event, name, event));
        }
        for snapshot in named(person, "game_context").chain(named(person, "game_state")) {
            STATE.into_iter().for_each(|field| compare(snapshot, field, &snapshot[field]));
        }
    }
}

fn check_that_nobody_lost_a_turn_or_a_seat(table: &Table, record: &Value) {
    let inputs = || record["steps"].as_array().unwrap().iter().map(|step| &step["input"]);
    assert!(inputs().all(|input| input["departure"].is_null()), "somebody lost their seat");
    assert_eq!(record["result"]["reason"], "completed");
    // A card game's pauses end in timeouts too: before the deal, and after events and results.
    let commands = table.people.iter().flat_map(|person| person.acked.values());
    let event_phases = (1..=ROUNDS).filter(|&round| {
        commands.clone().any(|sent| sent["round"] == round && sent["event"] != "selected_card")
    });
    let pauses =
        if record["game_type"] == "BASEBALL" { 0 } else { 1 + event_phases.count() + ROUNDS };
    assert_eq!(inputs().filter(|&input| input == "timeout").count(), pauses, "a clock ran out");
}

/// The record holds a seat's commands at the steps that were acknowledged, and no others.
fn check_commands(person: &Regular, steps: &[Value]) {
    let step = |seq: u64| &steps[seq as usize - 1]["input"]["command"];
    let Some(seat) = person.acked.keys().next().map(|&seq| &step(seq)["seat"]) else { return };
    for (&seq, sent) in &person.acked {
        assert_eq!(step(seq)["seat"], *seat, "{sent} became {}", step(seq));
        for (field, value) in step(seq)["command"].as_object().unwrap() {
            assert!(value.is_null() || sent[field] == *value, "{sent} became {}", step(seq));
        }
    }
    let unasked = (1..=steps.len() as u64).filter(|seq| !person.acked.contains_key(seq));
    for command in unasked.map(step).filter(|s| s["seat"] == *seat).map(|s| &s["command"]) {
        let is_the_coachs = match command["event"].as_str().unwrap() {
            "set_defense" | "substitute" => true,
            "decide" => command["choice"] != "auto",
            _ => false,
        };
        assert!(is_the_coachs, "{command} was recorded twice");
    }
}

fn check_rounds(table: &Table, result: &Value) {
    let history = result["history"].as_array().unwrap();
    assert_eq!(history.len(), ROUNDS);
    let round_of = |message: &Value| &history[message["round"].as_u64().unwrap() as usize - 1];
    for person in &table.people {
        let player_id = &person.heard[0]["player_id"];
        let picks = person.acked.values().filter(|command| command["event"] == "selected_card");
        assert_eq!(picks.clone().count(), ROUNDS);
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
        for seen in named(person, "game_context") {
            assert!(history.starts_with(seen["history"].as_array().unwrap()), "{seen} was undone");
        }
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
