//! Hundreds of short games of both kinds that play by themselves, on sockets spread over the nodes.

mod player;

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};
use tokio::runtime::{Builder, Handle};
use tokio::sync::{oneshot, watch};
use tokio::time::Instant;

use super::{PATIENCE, Server, Table, audit};
use player::Addresses;
pub use player::{Player, Sign};

const KINDS_OF_GAME: usize = 8;

pub struct Crowd {
    pub games: Vec<Game>,
    size: usize,
    /// What it is going through, for a failure to tell.
    ordeal: String,
    decision_time: Duration,
    thinking_time: watch::Sender<Duration>,
    addresses: Addresses,
    runtime: Handle,
    _runs_until_dropped: oneshot::Sender<()>,
}

pub struct Game {
    pub id: String,
    kind: usize,
    players: Vec<Arc<Mutex<Player>>>,
    story: Vec<String>,
}

impl Crowd {
    /// Players take `thinking_time` over each move, and baseball allows them `decision_time`.
    pub fn new(thinking_time: Duration, decision_time: Duration) -> Self {
        let runtime = Builder::new_current_thread().enable_all().build().unwrap();
        let (runs_until_dropped, dropped) = oneshot::channel();
        let crowd = Self {
            games: Vec::new(),
            size: std::env::var("RUMPUS_TEST_GAMES").map_or(200, |games| games.parse().unwrap()),
            ordeal: String::new(),
            decision_time,
            thinking_time: watch::Sender::new(thinking_time),
            addresses: Addresses::default(),
            runtime: runtime.handle().clone(),
            _runs_until_dropped: runs_until_dropped,
        };
        thread::spawn(move || runtime.block_on(dropped));
        crowd
    }

    /// Opens a game for each that is over or nearly so, and waits until everyone is playing.
    pub fn gather_for(&mut self, ordeal: &str, nodes: &[Server]) {
        let start = Instant::now();
        self.ordeal = ordeal.into();
        *self.addresses.lock().unwrap() = nodes.iter().map(|n| Some(n.address.clone())).collect();
        let wanted = (0..KINDS_OF_GAME).map(|kind| (kind..self.size).step_by(KINDS_OF_GAME).len());
        let mut missing: Vec<_> = wanted.collect();
        for game in self.games.iter().filter(|game| game.has_far_to_go()) {
            missing[game.kind] = missing[game.kind].saturating_sub(1);
        }
        for nth in 0..self.size {
            for kind in (0..KINDS_OF_GAME).filter(|&kind| nth < missing[kind]) {
                self.open(kind, nodes, |game, seat| game + seat);
            }
        }
        // Whichever node is struck, it has a game of each sort, and one that needs no other node.
        for node in 0..nodes.len() {
            self.open(0, nodes, |_, _| node);
            self.open(1, nodes, |_, _| node);
        }
        self.until_all("everyone is seated", |player| player.is_seated);
        for game in self.games.iter_mut().filter(|game| game.is_live()) {
            game.story.push(format!("{ordeal} after step {}", game.seq()));
        }
        println!(
            "{ordeal}: {} live games, gathered in {:.1?}",
            self.live().count(),
            start.elapsed()
        );
    }

    fn open(&mut self, kind: usize, nodes: &[Server], node_of: impl Fn(usize, usize) -> usize) {
        let number = self.games.len();
        let server = &nodes[number % nodes.len()];
        let baseball = |mut options: Value| {
            options["innings"] = json!(1);
            options["decision_seconds"] = json!(self.decision_time.as_secs_f64());
            Table::of_baseball(server, options)
        };
        let table = match kind {
            0 | 4 => Table::of_cards(server, "super_strategic", 2),
            2 => Table::of_cards(server, "strategic", 3),
            6 => Table::of_cards(server, "super_strategic", 1),
            1 | 5 => baseball(json!({})),
            3 => baseball(json!({"auto_mode": true, "wait_for_managers": true})),
            _ => baseball(json!({"home_team_is_ai": true, "bot_level": "easy"})),
        };
        let seat = |(seat, regular)| {
            let node = node_of(number, seat) % nodes.len();
            let player = Arc::new(Mutex::new(Player::new(regular, node, number % 7 < 3)));
            let thinking_time = self.thinking_time.subscribe();
            self.runtime.spawn(player::play(player.clone(), self.addresses.clone(), thinking_time));
            player
        };
        let players = table.people.into_iter().enumerate().map(seat).collect();
        self.games.push(Game { id: table.id, kind, players, story: Vec::new() });
    }

    /// No new connection goes to this node until the crowd next gathers.
    pub fn avoid(&self, node: usize) {
        self.addresses.lock().unwrap()[node] = None;
    }

    /// Everyone who is thinking moves now, so that a fault finds commands on their way.
    pub fn rush(&self) {
        self.thinking_time.send_modify(|_| {});
    }

    pub fn live(&self) -> impl Iterator<Item = &Game> {
        self.games.iter().filter(|game| game.is_live())
    }

    /// Waits until this has been true of each live game. It gives up only if none gets there for long.
    #[track_caller]
    pub fn until(&self, what: &str, is_so: impl Fn(&Game) -> bool) {
        let mut awaited: Vec<_> = self.games.iter().collect();
        let mut last_progress = Instant::now();
        while let Some(&first) = awaited.first() {
            let (count, ordeal) = (awaited.len(), &self.ordeal);
            let is_failing = last_progress.elapsed() > PATIENCE;
            assert!(!is_failing, "{ordeal}: gave up until {what} in {count} games, like {first}");
            awaited.retain(|game| game.is_live() && !is_so(game));
            if awaited.len() < count {
                last_progress = Instant::now();
            } else {
                thread::sleep(Duration::from_millis(50));
            }
        }
    }

    #[track_caller]
    pub fn until_all(&self, what: &str, is_so: impl Fn(&Player) -> bool) {
        self.until(what, |game| game.players().all(|p| p.regular.is_done() || is_so(&p)));
    }

    /// Waits until all are back, with their moves answered, and every game has made a new step.
    #[track_caller]
    pub fn plays_on(&self) {
        let start = Instant::now();
        self.until_all("everyone is back and answered", |player| {
            let is_answered = player.waiting_since.is_none_or(|since| since > start);
            player.is_seated && !player.is_paused && is_answered
        });
        let steps = self.steps();
        self.rush();
        self.until("play goes on", |game| game.seq() > steps[&game.id]);
    }

    /// The latest step that anyone has seen of each game.
    pub fn steps(&self) -> BTreeMap<String, u64> {
        self.games.iter().map(|game| (game.id.clone(), game.seq())).collect()
    }

    /// Plays every game out, and compares all that was seen with what `server` has stored.
    pub fn finish(mut self, server: &Server) {
        let start = Instant::now();
        self.ordeal = "the end".into();
        self.thinking_time.send_replace(Duration::ZERO);
        self.until("it is over", |game| !game.is_live());
        let tables: Vec<_> = self.games.drain(..).map(Game::into_table).collect();
        println!("played out in {:.1?}", start.elapsed());
        audit(server, &tables);
        println!("{} games finished and checked in {:.1?}", tables.len(), start.elapsed());
    }
}

impl Game {
    pub fn players(&self) -> impl Iterator<Item = MutexGuard<'_, Player>> {
        let failed = |_| panic!("that was a player of game {}: {:?}", self.id, self.story);
        self.players.iter().map(move |player| player.lock().unwrap_or_else(failed))
    }

    pub fn is_baseball(&self) -> bool {
        self.kind % 2 == 1
    }

    pub fn is_live(&self) -> bool {
        self.players().any(|player| !player.regular.is_done())
    }

    pub fn seq(&self) -> u64 {
        self.players().map(|player| player.regular.seq).max().unwrap()
    }

    /// No ballgame ends in the top of an inning that began level, nor a card game by round 5.
    pub fn has_far_to_go(&self) -> bool {
        let is_live = self.is_live();
        let player = self.players().next().unwrap();
        let mut latest = player.regular.heard.iter().rev();
        let is_early = latest.find_map(|event| match self.is_baseball() {
            true => event["state"]["half"].as_str().map(|half| half == "top"),
            false => event["round"].as_u64().map(|round| round <= 5),
        });
        is_live && is_early.unwrap_or(true)
    }

    fn into_table(self) -> Table {
        let leave = |player: Arc<Mutex<Player>>| player.lock().unwrap().regular.clone();
        let people = self.players.into_iter().map(leave).collect();
        Table { id: self.id, people, story: self.story }
    }
}

impl Display for Game {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        writeln!(out, "{} {:?}", self.id, self.story)?;
        self.players().try_for_each(|player| writeln!(out, "{player}"))
    }
}
