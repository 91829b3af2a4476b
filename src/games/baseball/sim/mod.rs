//! Baseball between bots, with no server or database, on the same rules and cards as a room.

#[cfg(test)]
mod accuracy;
mod dugout;
#[cfg(test)]
mod expectancy;
mod fixtures;
#[cfg(test)]
mod managers;
mod report;
mod retrosheet;
mod schedule;
mod tally;
#[cfg(test)]
mod tests;
mod text;

use std::sync::Arc;

use rand::rngs::ChaCha8Rng;
use rand::{Rng, RngExt, SeedableRng};
use rayon::prelude::*;

pub use fixtures::{Fixture, Ground, Simulation};
pub use report::Report;
pub use tally::Tally;
pub use text::write_text;

use crate::games::baseball::rules::Baseball;
use crate::games::baseball::rules::wire::Play;
use crate::rules::{Game, Input, Seed, Status, StepContext, Table};

/// A finished game.
pub struct Played<'a> {
    pub fixture: &'a Fixture,
    pub game: Baseball,
    pub plays: Vec<Arc<Play>>,
}

impl Simulation {
    /// Plays `games` games on all cores, going round the fixtures, and calls `on_game` after each.
    /// The result depends on `seed` alone.
    pub fn run(&self, games: u64, seed: u64, on_game: impl Fn() + Sync) -> Tally {
        let blank = || Tally::new(self.entrants.len(), self.players.len());
        let add = |mut tally: Tally, game| {
            tally.add(&self.play(game as u64, seed));
            on_game();
            tally
        };
        (0..games as usize)
            .into_par_iter()
            .with_min_len(64)
            .fold(blank, add)
            .reduce(blank, Tally::merge)
    }

    /// Plays one game, as [`run`](Self::run) does the game of that number.
    pub fn play(&self, game: u64, seed: u64) -> Played<'_> {
        let fixture = &self.fixtures[game as usize % self.fixtures.len()];
        let mut chance = ChaCha8Rng::seed_from_u64(seed);
        chance.set_stream(game);
        let mut table =
            Table::<Baseball>::open(fixture.kit.clone(), &fixture.options, Seed(chance.random()));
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
        Played { fixture, game: table.game, plays }
    }
}
