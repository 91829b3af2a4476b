//! Baseball between bots, with no server or database, on the same rules and cards as a room.

#[cfg(test)]
mod accuracy;
mod base_running;
mod bullpens;
mod dugout;
#[cfg(test)]
mod expectancy;
mod fixtures;
#[cfg(test)]
mod managers;
mod playing_shares;
mod report;
mod retrosheet;
mod schedule;
mod tally;
#[cfg(test)]
mod tests;
mod text;

use std::sync::{Arc, Mutex};

use rand::rngs::ChaCha8Rng;
use rand::{Rng, RngExt, SeedableRng};
use rayon::prelude::*;

pub use fixtures::{Fixture, Ground, Simulation};
pub use report::Report;
pub use tally::Tally;
pub use text::write_text;

use self::bullpens::{Bullpens, workday};
use crate::games::baseball::rules::Baseball;
use crate::games::baseball::rules::options::Options;
use crate::games::baseball::rules::scorebook::Scorebook;
use crate::games::baseball::rules::wire::Play;
use crate::rules::{Game, Input, Seed, Status, StepContext, Table};

/// A finished game.
pub struct Played<'a> {
    pub number: u64,
    pub fixture: &'a Fixture,
    pub game: Baseball,
    pub plays: Vec<Arc<Play>>,
}

impl Played<'_> {
    pub fn scorebook(&self) -> Scorebook<'_> {
        self.game.scorebook(&self.fixture.kit, &self.fixture.options, self.plays.iter().cloned())
    }
}

impl Simulation {
    /// Plays `games` games on all cores, going round the fixtures, and calls `on_game` after each.
    /// The result depends on `seed` alone.
    pub fn run(&self, games: u64, seed: u64, on_game: impl Fn() + Sync) -> Tally {
        let blank = || Tally::new(self.entrants.len(), self.players.len());
        let by_thread =
            Vec::from_iter((0..rayon::current_num_threads()).map(|_| Mutex::new(blank())));
        self.each_game(games, seed, &|game| {
            let tally = &by_thread[rayon::current_thread_index().unwrap_or(0)];
            tally.lock().expect("a panic ends the run").add(&game);
            on_game();
        });
        by_thread.into_iter().flat_map(Mutex::into_inner).fold(blank(), Tally::merge)
    }

    /// The same games as [`run`](Self::run) plays, each made into a `T`, in order.
    pub fn read_games<T: Send>(
        &self,
        games: u64,
        seed: u64,
        read: impl Fn(Played) -> T + Sync,
    ) -> Vec<T> {
        let found = Mutex::new(Vec::from_iter((0..games).map(|_| None)));
        self.each_game(games, seed, &|game| {
            let (number, read) = (game.number as usize, read(game));
            found.lock().expect("a panic ends the run")[number] = Some(read);
        });
        found.into_inner().into_iter().flatten().flatten().collect()
    }

    /// A bullpen's rest depends on the days before, so a replay's days are played in turn. One day's
    /// games are played side by side, and so are the replays.
    fn each_game(&self, games: u64, seed: u64, take: &(dyn Fn(Played) + Sync)) {
        let a_replay = self.fixtures.len() as u64;
        (0..games.div_ceil(a_replay)).into_par_iter().for_each(|replay| {
            let numbers = Vec::from_iter(replay * a_replay..games.min((replay + 1) * a_replay));
            let mut bullpens = Bullpens::new(self.players.len());
            for day in
                numbers.chunk_by(|&one, &next| self.fixture(one).day == self.fixture(next).day)
            {
                let play = |&number: &u64| {
                    let game = self.play(number, seed, &bullpens);
                    let workday = workday(&game);
                    take(game);
                    workday
                };
                let workdays: Vec<_> = day.par_iter().map(play).collect();
                workdays.into_iter().for_each(|workday| bullpens.record(workday));
            }
        });
    }

    fn fixture(&self, game: u64) -> &Fixture {
        &self.fixtures[game as usize % self.fixtures.len()]
    }

    fn play(&self, game: u64, seed: u64, bullpens: &Bullpens) -> Played<'_> {
        let fixture = self.fixture(game);
        let options = Options { unrested: bullpens.unrested(fixture), ..fixture.options.clone() };
        let mut chance = ChaCha8Rng::seed_from_u64(seed);
        chance.set_stream(game);
        let mut table =
            Table::<Baseball>::open(fixture.kit.clone(), &options, Seed(chance.random()));
        (table.game.is_silent, table.dice.keeps_rolls) = (true, false);
        let mut plays = Vec::with_capacity(100);
        while table.game.status() != Status::Finished {
            let input = match table.game.bot_turn(&table.kit) {
                Some(turn) => {
                    let command = Baseball::think(&table.kit, &turn.view, chance.next_u64());
                    Input::Command { seat: turn.seat, command }
                }
                None => Input::Timeout,
            };
            let effects = table.apply(&input, StepContext::default()).unwrap_or_else(|refusal| {
                panic!("in game {game} of seed {seed}, the rules refused {input:?}: {refusal}")
            });
            plays.extend(effects.plays.into_iter().map(|(_, play)| play));
        }
        Played { number: game, fixture, game: table.game, plays }
    }
}
