//! Seeded joins, drops, returns, leaves, restarts and rematches at tables of both games.
//!
//! The server's clocks run too, so a seed fixes what is tried and not all that comes of it. What is
//! checked must hold either way.

use std::collections::HashSet;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::support::eventually;

const SEEDS: u64 = 4;
const ACTS_A_SEED: usize = 400;
const OUTAGE_MS: u64 = 300;
const CLOCK_MS: u64 = 600_000;

struct Table {
    room: Room,
    sitters: Vec<Option<Sitter>>,
}

struct Evening {
    server: Server,
    players: [Value; 3],
    tables: Vec<Table>,
    /// The room and the player of every move that was taken.
    moves: HashSet<(String, usize)>,
}

/// So that the test cannot pass for want of cases.
#[derive(Debug, Default)]
struct Seen {
    rated: usize,
    finished_without_moving: usize,
    rematches: usize,
    clocks_over_an_outage: usize,
    allowances_over_an_outage: usize,
}

impl Table {
    fn new(server: &Server, kind: Kind, seats: usize) -> Self {
        let options = match kind {
            Kind::Cards => json!({"max_players": seats, "select_time_seconds": CLOCK_MS / 1000}),
            Kind::Baseball => json!({"decision_seconds": CLOCK_MS / 1000}),
        };
        Self { room: Room::new(server, kind, options), sitters: (0..seats).map(|_| None).collect() }
    }
}

/// Whatever the snapshot asks of its viewer, and whether that is a move in the game.
fn due_command(view: &Value, chance: &mut ChaCha8Rng) -> Option<(Value, bool)> {
    let outcome = if chance.random_bool(0.4) { "homerun" } else { "strikeout" };
    let awaiting = &view["awaiting"];
    Some(match awaiting["decision"].as_str().filter(|_| awaiting["side"] == view["side"]) {
        _ if view["seed"].is_string() => (rematch(), false),
        _ if view["status"] == "pending" => (json!({"event": "start_game"}), false),
        _ if view["phase"] == "game_time" => {
            (json!({"event": "selected_card", "card_id": view["hand"][0]["card_id"]}), true)
        }
        Some("roll") => (json!({"event": "roll_dice"}), true),
        Some("outcome") => (json!({"event": "submit_manual_outcome", "outcome": outcome}), true),
        Some("proposal") => (json!({"event": "answer", "accept": chance.random_bool(0.7)}), true),
        _ => return None,
    })
}

impl Evening {
    fn new() -> Self {
        let server = Server::with(&SHORT_RECONNECT);
        let tables = [(Kind::Cards, 2), (Kind::Cards, 3), (Kind::Baseball, 2)];
        let tables = tables.map(|(kind, seats)| Table::new(&server, kind, seats)).into();
        Self { players: players(&server), server, tables, moves: HashSet::new() }
    }

    fn act(&mut self, chance: &mut ChaCha8Rng, seen: &mut Seen) {
        let table = chance.random_range(0..self.tables.len());
        let table = &mut self.tables[table];
        let who = chance.random_range(0..table.sitters.len());
        let what = chance.random_range(0..100);
        if what < 10 {
            return table.sitters[who] = None;
        }
        let mut sitter = table.room.knock(&self.server, &self.players[who], who);
        let view = sitter.view.clone();
        if view["rematch_room_id"].is_string() {
            seen.rematches += 1;
            table.room = table.room.rematch(&view["rematch_room_id"]);
            return table.sitters.fill_with(|| None);
        }
        let is_over = view["seed"].is_string() || view["event"] == "error";
        if is_over && what < 30 {
            return *table = Table::new(&self.server, table.room.kind, table.sitters.len());
        }
        if view["event"] == "error" {
            return;
        }
        let has_begun = view["phase"] != "waiting";
        if what < 17 && has_begun {
            let name = if table.room.kind == Kind::Cards { "leave" } else { "concede" };
            sitter.ask(json!({"event": name}));
        } else if let Some((command, is_move)) = due_command(&view, chance)
            && sitter.ask(command)["event"] == "ack"
            && is_move
        {
            self.moves.insert((table.room.id.clone(), who));
        }
        table.sitters[who] = Some(sitter);
    }

    fn outage(&mut self, seen: &mut Seen) {
        let look = |table: &Table, server: &Server| table.room.watch(server).view;
        let before = Vec::from_iter(self.tables.iter().map(|table| look(table, &self.server)));
        self.server.kill();
        let killed_ms = now_ms();
        let is_long_enough = || Some(now_ms()).filter(|now| now - killed_ms >= OUTAGE_MS);
        let revived_ms = eventually("the outage is over", is_long_enough);
        self.server.revive();
        for (table, before) in self.tables.iter_mut().zip(before) {
            table.sitters.fill_with(|| None);
            let after = look(table, &self.server);
            let clock = if after["awaiting"].is_object() { &after["awaiting"] } else { &after };
            if let Some(remaining_ms) = clock["remaining_ms"].as_u64() {
                assert_eq!((remaining_ms, &clock["clock_held"]), (CLOCK_MS, &json!(true)));
                seen.clocks_over_an_outage += 1;
            }
            let due_ms = |view: &Value| view["awaiting"]["forfeit_at_ms"].as_u64();
            if let Some((before, after)) = due_ms(&before).zip(due_ms(&after)) {
                assert!(after - revived_ms >= before - killed_ms, "the outage was charged");
                seen.allowances_over_an_outage += 1;
            }
        }
    }

    fn check_ratings(&self, seen: &mut Seen) {
        for (who, player) in self.players.iter().enumerate() {
            for game in as_player(&self.server, player, "GET")["past_games"].as_array().unwrap() {
                let id = game["room_id"].as_str().unwrap().to_owned();
                let (has_moved, is_rated) =
                    (self.moves.contains(&(id, who)), game["rating"].is_i64());
                assert!(has_moved || !is_rated, "{player} never moved in {game}");
                seen.rated += usize::from(is_rated);
                seen.finished_without_moving += usize::from(!has_moved);
            }
        }
    }
}

#[test]
fn nobody_is_rated_without_moving_and_nobodys_clock_pays_for_an_outage() {
    let mut seen = Seen::default();
    for seed in 0..SEEDS {
        println!("seed {seed}");
        let (mut evening, mut chance) = (Evening::new(), ChaCha8Rng::seed_from_u64(seed));
        for _ in 0..ACTS_A_SEED {
            match chance.random_range(0..80) {
                0 => evening.outage(&mut seen),
                _ => evening.act(&mut chance, &mut seen),
            }
        }
        evening.check_ratings(&mut seen);
    }
    println!("{seen:?}");
    let Seen {
        rated,
        finished_without_moving,
        rematches,
        clocks_over_an_outage,
        allowances_over_an_outage,
    } = seen;
    let counts = [
        rated,
        finished_without_moving,
        rematches,
        clocks_over_an_outage,
        allowances_over_an_outage,
    ];
    assert!(counts.iter().all(|&count| count > 0), "{counts:?}");
}
