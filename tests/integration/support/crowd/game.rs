//! One of a crowd's games.

use std::fmt::{self, Display, Formatter};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use serde_json::{Value, json};

use super::Player;
use crate::support::{Server, Table};

/// How long a game's players have for a move, and how long they take unless they are rushed.
#[derive(Clone, Copy)]
pub struct Tempo {
    /// Every thinking clock. With none, they are the server's.
    pub clock: Option<Duration>,
    pub thinking_time: Duration,
}

pub struct Game {
    pub id: String,
    pub tempo: Tempo,
    pub is_baseball: bool,
    pub(super) players: Vec<Arc<Mutex<Player>>>,
    /// What befell it, for a failure to tell.
    pub(super) story: Vec<String>,
}

/// Even kinds are card games, and odd ones are ballgames of one inning.
pub fn lay_table(server: &Server, kind: usize, tempo: Tempo) -> Table {
    let seconds = tempo.clock.map(|clock| clock.as_secs());
    let cards = |variant, people| {
        let clocks = json!({"event_time_seconds": seconds, "select_time_seconds": seconds});
        Table::of_cards(server, variant, people, clocks)
    };
    let baseball = |mut options: Value| {
        (options["innings"], options["decision_seconds"]) = (json!(1), json!(seconds));
        Table::of_baseball(server, options)
    };
    match kind % 8 {
        0 | 4 => cards("super_strategic", 2),
        2 => cards("strategic", 3),
        6 => cards("super_strategic", 1),
        1 | 5 => baseball(json!({})),
        3 => baseball(json!({"auto_mode": true, "wait_for_managers": true})),
        _ => baseball(json!({"home_team_is_ai": true, "bot_level": "easy"})),
    }
}

impl Game {
    pub fn players(&self) -> impl Iterator<Item = MutexGuard<'_, Player>> {
        let failed = |_| panic!("that was a player of game {}: {:?}", self.id, self.story);
        self.players.iter().map(move |player| player.lock().unwrap_or_else(failed))
    }

    pub fn is_live(&self) -> bool {
        self.players().any(|player| !player.regular.is_done())
    }

    /// The latest step that any of its players has seen.
    pub fn seq(&self) -> u64 {
        self.players().map(|player| player.regular.seq).max().unwrap()
    }

    /// No ballgame ends in the top of an inning that began level, nor a card game before round 7.
    pub fn has_far_to_go(&self) -> bool {
        let is_live = self.is_live();
        let player = self.players().next().unwrap();
        let is_early = player.regular.heard.iter().rev().find_map(|event| match self.is_baseball {
            true => event["state"]["half"].as_str().map(|half| half == "top"),
            false => event["round"].as_u64().map(|round| round < 7),
        });
        is_live && is_early.unwrap_or(true)
    }

    pub(super) fn into_table(self) -> Table {
        let people = self.players().map(|player| player.regular.clone()).collect();
        Table { id: self.id, people, story: self.story }
    }
}

impl Display for Game {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        writeln!(out, "{} {:?}", self.id, self.story)?;
        self.players().try_for_each(|player| writeln!(out, "{player}"))
    }
}
