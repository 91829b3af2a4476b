//! 200 short games of both kinds, or `RUMPUS_TEST_GAMES`, on sockets spread over the nodes.

mod game;
mod player;

use std::cell::Cell;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use rayon::prelude::*;
use tokio::runtime::{Builder, Handle};
use tokio::sync::oneshot;
use tokio::time::Instant;

use super::regular::Door;
use super::{PATIENCE, Server, Table, audit};
use game::lay_table;
pub use game::{Game, Tempo};
use player::Addresses;
pub use player::{Player, Sign};

pub struct Crowd {
    pub games: Vec<Game>,
    /// The game that is now in each place. Its place sets a game's kind, tempo and nodes.
    places: Vec<Option<usize>>,
    tempos: &'static [Tempo],
    /// What it is going through, for a failure to tell.
    ordeal: String,
    rushes: Cell<usize>,
    addresses: Addresses,
    runtime: Handle,
    _runs_until_dropped: oneshot::Sender<()>,
}

impl Crowd {
    /// Its games take these tempos in turn.
    pub fn new(tempos: &'static [Tempo]) -> Self {
        let size = std::env::var("RUMPUS_TEST_GAMES").map_or(200, |games| games.parse().unwrap());
        Self::of(size, tempos)
    }

    pub fn of(size: usize, tempos: &'static [Tempo]) -> Self {
        let runtime = Builder::new_current_thread().enable_all().build().unwrap();
        let (runs_until_dropped, dropped) = oneshot::channel();
        let crowd = Self {
            games: Vec::new(),
            places: vec![None; size],
            tempos,
            ordeal: String::new(),
            rushes: Cell::new(0),
            addresses: Addresses::default(),
            runtime: runtime.handle().clone(),
            _runs_until_dropped: runs_until_dropped,
        };
        thread::spawn(move || runtime.block_on(dropped));
        crowd
    }

    /// Opens a game for each that is over or nearly so, and waits until everyone is seated.
    pub fn gather_for(&mut self, ordeal: &str, nodes: &[Server]) {
        let (start, tempos) = (Instant::now(), self.tempos);
        self.ordeal = ordeal.into();
        self.look_up(nodes);
        let is_taken =
            |place: usize| self.places[place].is_some_and(|game| self.games[game].has_far_to_go());
        let vacant = Vec::from_iter((0..self.places.len()).filter(|&place| !is_taken(place)));
        let tempo = |place: usize| tempos[place % tempos.len()];
        let lay = |&place: &usize| lay_table(&nodes[place % nodes.len()], place, tempo(place));
        let tables: Vec<_> = vacant.par_iter().map(lay).collect();
        for (place, table) in vacant.into_iter().zip(tables) {
            self.places[place] = Some(self.games.len());
            self.seat(table, tempo(place), |seat| (place + seat) % nodes.len());
        }
        self.until_all("everyone is seated", |player| player.is_seated);
        for game in self.games.iter_mut().filter(|game| game.is_live()) {
            game.story.push(format!("{ordeal} after step {}", game.seq()));
        }
        let (live, opened) = (self.live().count(), self.games.len());
        println!("{ordeal}: {live} of {opened} games live, after {:.1?}", start.elapsed());
    }

    /// Adds a card game and a ballgame at the first tempo, with every player on this node.
    pub fn open_games_on(&mut self, node: usize, server: &Server) {
        for kind in [0, 1] {
            self.seat(lay_table(server, kind, self.tempos[0]), self.tempos[0], |_| node);
        }
        self.until_all("everyone is seated", |player| player.is_seated);
    }

    fn seat(&mut self, table: Table, tempo: Tempo, node_of: impl Fn(usize) -> usize) {
        let is_baseball = matches!(table.people[0].door, Door::Baseball { .. });
        let is_pushy = self.games.len() % 7 < 3;
        let players = table.people.into_iter().enumerate().map(|(seat, regular)| {
            let player = Player::new(regular, node_of(seat), tempo.thinking_time, is_pushy);
            let player = Arc::new(Mutex::new(player));
            self.runtime.spawn(player::play(player.clone(), self.addresses.clone()));
            player
        });
        let (id, players) = (table.id, players.collect());
        self.games.push(Game { id, tempo, is_baseball, players, story: Vec::new() });
    }

    pub fn look_up(&self, nodes: &[Server]) {
        *self.addresses.lock().unwrap() = nodes.iter().map(|n| Some(n.address.clone())).collect();
    }

    /// No new connection goes to this node until the nodes are next looked up.
    pub fn avoid(&self, node: usize) {
        self.addresses.lock().unwrap()[node] = None;
    }

    /// Everyone makes their next move without thinking.
    pub fn rush_all(&self) {
        self.games.iter().flat_map(Game::players).for_each(|mut player| player.rush());
    }

    /// Rushes a third of the games, another each time, and gives their ids and last steps.
    pub fn rush(&self) -> BTreeMap<&str, u64> {
        let turn = self.rushes.replace(self.rushes.get() + 1);
        // In runs of eight, so that each third has every kind of game on every node.
        let third = self.games.chunks(8).skip(turn % 3).step_by(3).flatten();
        let steps = third.clone().map(|game| (&*game.id, game.seq())).collect();
        third.flat_map(Game::players).for_each(|mut player| player.rush());
        steps
    }

    pub fn live(&self) -> impl Iterator<Item = &Game> {
        self.games.iter().filter(|game| game.is_live())
    }

    /// The latest step that anyone has seen of each game.
    pub fn steps(&self) -> BTreeMap<&str, u64> {
        self.games.iter().map(|game| (&*game.id, game.seq())).collect()
    }

    /// Waits until this has been true of each live game, for as long as some are getting there.
    #[track_caller]
    pub fn until(&self, what: &str, is_so: impl Fn(&Game) -> bool) {
        let mut awaited: Vec<_> = self.games.iter().collect();
        let (mut last_progress, mut last_steps) = (Instant::now(), 0);
        while let Some(&first) = awaited.first() {
            let (count, ordeal) = (awaited.len(), &self.ordeal);
            let is_failing = last_progress.elapsed() > PATIENCE;
            assert!(!is_failing, "{ordeal}: gave up until {what} in {count} games, like {first}");
            awaited.retain(|game| game.is_live() && !is_so(game));
            let steps = awaited.iter().map(|game| game.seq()).sum();
            if awaited.len() < count || steps != last_steps {
                (last_progress, last_steps) = (Instant::now(), steps);
            }
            thread::sleep(Duration::from_millis(50));
        }
    }

    #[track_caller]
    pub fn until_all(&self, what: &str, is_so: impl Fn(&Player) -> bool) {
        self.until(what, |game| game.players().all(|p| p.regular.is_done() || is_so(&p)));
    }

    /// Waits until all are back with their moves answered, and games that are rushed make a step.
    #[track_caller]
    pub fn plays_on(&self) {
        let start = Instant::now();
        self.until_all("everyone is back and answered", |player| {
            let is_answered = player.waiting_since.is_none_or(|since| since > start);
            player.is_seated && !player.is_paused && is_answered
        });
        let rushed = self.rush();
        self.until("play goes on", |game| rushed.get(&*game.id).is_none_or(|&s| game.seq() > s));
    }

    /// Plays every game out, and compares all that was seen with what `server` has stored.
    pub fn finish(mut self, server: &Server) {
        let start = Instant::now();
        self.ordeal = "the end".into();
        self.games.iter().flat_map(Game::players).for_each(|mut player| player.stop_thinking());
        self.until("it is over", |game| !game.is_live());
        let tables: Vec<_> = self.games.drain(..).map(Game::into_table).collect();
        println!("{} games finished after {:.1?}", tables.len(), start.elapsed());
        audit(server, &tables);
        println!("and checked after {:.1?}", start.elapsed());
    }
}
