//! Seeded fuzzing: the runner, and ways of spoiling a sound input. `docs/testing.md` has its use.
//!
//! The targets are in the files named `fuzz.rs`, beside what they try. This module knows none.

mod awkward;
mod bytes;
mod cells;
mod json;
mod watch;

use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};
use std::{env, thread};

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use self::watch::Current;

/// A campaign goes on past a failure, so that one fault does not hide the others.
const MOST_FAILURES: usize = 40;

/// One seed's run of a target. It is the only source of chance, so the seed repeats it.
pub struct Case<'a> {
    pub seed: u64,
    chance: ChaCha8Rng,
    current: &'a Current,
    tally: &'a mut Tally,
}

#[derive(Default)]
struct Tally {
    accepted: u64,
    refused: u64,
}

/// Runs `target` on the seeds from 0 to `cases`, unless the environment asks for others.
pub fn run(cases: u64, target: impl Fn(&mut Case)) {
    let setting = |name| env::var(name).ok().map(|text| text.parse::<u64>().expect(name));
    let (first, seconds) = (setting("FUZZ_SEED"), setting("FUZZ_SECONDS"));
    let count = setting("FUZZ_CASES").or(seconds.map(|_| u64::MAX));
    let seeds = first.unwrap_or(0)..first.unwrap_or(0).saturating_add(count.unwrap_or(cases));
    let name = thread::current().name().unwrap_or_default().to_owned();

    let (start, mut slowest, mut done) = (Instant::now(), (Duration::ZERO, 0), 0);
    let (mut tally, mut failures) = (Tally::default(), Vec::new());
    watch::over(&name, |current| {
        for seed in seeds {
            let began = Instant::now();
            current.begin(seed);
            let chance = ChaCha8Rng::seed_from_u64(seed);
            let mut case = Case { seed, chance, current, tally: &mut tally };
            if catch_unwind(AssertUnwindSafe(|| target(&mut case))).is_err() {
                eprintln!("{}", current.report(&name, "failed"));
                failures.push(seed);
            }
            (slowest, done) = (slowest.max((began.elapsed(), seed)), done + 1);
            let is_time_up = seconds.is_some_and(|seconds| start.elapsed().as_secs() >= seconds);
            if is_time_up || failures.len() == MOST_FAILURES {
                break;
            }
        }
    });
    let (Tally { accepted, refused }, (longest, its_seed)) = (tally, slowest);
    println!(
        "{name}: {done} cases in {:.1?}, {accepted} inputs accepted and {refused} refused; \
         the slowest took {longest:.1?} (seed {its_seed})",
        start.elapsed()
    );
    assert!(failures.is_empty(), "these seeds failed: {failures:?}");
    assert!(done < cases || accepted.min(refused) > 0, "the inputs must fall on both sides");
}

impl Case<'_> {
    /// Hands `input` to a reader. A failure from here on shows it, and a refusal must say why.
    pub fn attempt<I: AsRef<[u8]> + ?Sized, T, E: Display>(
        &mut self,
        input: &I,
        read: impl FnOnce() -> Result<T, E>,
    ) -> Option<T> {
        self.current.show(input.as_ref());
        match read() {
            Ok(accepted) => {
                self.tally.accepted += 1;
                Some(accepted)
            }
            Err(why) => {
                self.tally.refused += 1;
                assert!(why.to_string().trim().contains(' '), "`{why}` names no cause");
                None
            }
        }
    }

    pub fn below(&mut self, end: usize) -> usize {
        self.chance.random_range(0..end)
    }

    pub fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> &'a T {
        &choices[self.below(choices.len())]
    }

    /// Mostly one, since an input with many faults is refused for its first.
    fn changes(&mut self) -> usize {
        *self.pick(&[1, 1, 1, 1, 2, 2, 3, 6])
    }

    /// Drops, repeats or moves some of a list's members.
    fn rearrange<T: Clone>(&mut self, list: &mut Vec<T>) {
        if list.is_empty() {
            return;
        }
        let (one, other) = (self.below(list.len()), self.below(list.len()));
        match self.below(8) {
            0 | 1 => drop(list.remove(one)),
            2 | 3 => list.insert(other, list[one].clone()),
            4 | 5 => list.swap(one, other),
            6 => list.truncate(one),
            _ => drop(list.splice(one..one, vec![list[one].clone(); *self.pick(&[3, 17, 300])])),
        }
    }
}
