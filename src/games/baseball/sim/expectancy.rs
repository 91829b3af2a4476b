//! Writes the table that win expectancy rests on, and holds it to what the rules really give.

use std::fmt::Write;
use std::sync::Arc;

use super::{Ground, Simulation};
use crate::games::baseball::import::lahman::{SAMPLE_SEASONS, Source, read_season};
use crate::games::baseball::rules::charts::Charts;
use crate::games::baseball::rules::expectancy::RunCounts;
use crate::games::baseball::rules::wire::Play;
use crate::rules::BotLevel;

const TABLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/data/runs_to_end_of_inning.csv");
const REGENERATE: &str =
    "UPDATE_EXPECTANCY=1 cargo test --release --lib long_run_the_table -- --ignored";
/// The table is written with one seed and checked with another.
const SEEDS: (u64, u64) = (1, 2);
/// The share of its runs by which a state may drift, besides what chance explains.
const DRIFT: f64 = 0.02;

/// Plays that many replays of each season, and reads each game into some `T`s.
fn survey<T: Send>(
    seasons: &[u16],
    replays: f64,
    seed: u64,
    read: impl Fn(&[Arc<Play>]) -> Vec<T> + Sync,
) -> Vec<T> {
    let ground = Ground { charts: Charts::bundled(), bot_level: BotLevel::Normal };
    let of_season = |&year: &u16| {
        let season =
            Simulation::of_season(read_season(&Source::Bundled, year).unwrap(), &ground).unwrap();
        season.read_games((replays * season.fixtures.len() as f64) as u64, seed, |game| {
            read(&game.plays)
        })
    };
    seasons.iter().flat_map(of_season).flatten().collect()
}

fn count_runs(seasons: &[u16], replays: f64, seed: u64) -> RunCounts {
    let states = survey(seasons, replays, seed, |plays| {
        // Later innings can end early, and are managed for one run.
        let halves = plays.chunk_by(|a, b| a.half == b.half).take_while(|half| half[0].inning < 9);
        let states = halves.flat_map(|half| {
            half.iter().rev().scan(0, |runs, play| {
                *runs += play.runs_scored;
                Some([play.outs_before.0, play.on_base_code.0, *runs])
            })
        });
        states.collect()
    });
    let mut counts = RunCounts::default();
    for [outs, bases, runs] in states.into_iter().map(|state| state.map(usize::from)) {
        let by_runs = &mut counts.0[outs][bases];
        by_runs[runs.min(by_runs.len() - 1)] += 1;
    }
    counts
}

fn to_csv(counts: &RunCounts) -> String {
    let runs = (0..counts.0[0][0].len()).map(|runs| format!(",{runs}"));
    let mut text = format!("outs,on_base_code{}\n", String::from_iter(runs));
    for (state, by_runs) in counts.0.as_flattened().iter().enumerate() {
        let by_runs = by_runs.map(|count| count.to_string()).join(",");
        writeln!(text, "{},{},{by_runs}", state / 8, state % 8).unwrap();
    }
    text
}

/// The mean of the runs, counting no more than `most`, and the square of its standard error.
fn mean_runs(by_runs: &[u32], most: u32) -> (f64, f64) {
    let sum = |power| -> f64 {
        let terms = (0..).zip(by_runs).map(|(runs, count)| most.min(runs).pow(power) * count);
        terms.map(f64::from).sum()
    };
    let mean = sum(1) / sum(0);
    (mean, (sum(2) / sum(0) - mean * mean) / sum(0))
}

fn assert_agrees_with_the_table(played: &RunCounts) {
    let table = RunCounts::bundled();
    let states = table.0.as_flattened().iter().zip(played.0.as_flattened());
    for (state, (table, played)) in states.enumerate() {
        for (what, most) in [("chance of a run", 1), ("mean of the runs", u32::MAX)] {
            let [(expected, its_error), (found, error)] =
                [table, played].map(|by_runs| mean_runs(by_runs, most));
            assert!(
                (found - expected).abs() <= DRIFT * expected + 4.0 * (error + its_error).sqrt(),
                "With {} out and on_base_code {}, the {what} is {found:.3}, and the table has \
                 {expected:.3}. If the rules or cards have changed, run: {REGENERATE}",
                state / 8,
                state % 8,
            );
        }
    }
}

#[test]
fn the_table_of_runs_is_near_what_a_few_games_give() {
    assert_agrees_with_the_table(&count_runs(&[2023], 0.25, SEEDS.1));
}

#[test]
#[ignore = "plays 100,000 games"]
fn long_run_the_table_of_runs_is_what_the_rules_give() {
    if std::env::var_os("UPDATE_EXPECTANCY").is_some() {
        let counts = count_runs(&SAMPLE_SEASONS, 20.0, SEEDS.0);
        return std::fs::write(TABLE, to_csv(&counts)).unwrap();
    }
    assert_agrees_with_the_table(&count_runs(&SAMPLE_SEASONS, 10.0, SEEDS.1));
}

#[test]
#[ignore = "plays 20,000 games"]
fn long_run_the_home_side_wins_as_often_as_the_rows_say() {
    let forecasts = survey(&SAMPLE_SEASONS, 2.0, SEEDS.1, |plays| {
        let (last, earlier) = plays.split_last().unwrap();
        let won = f64::from(last.home_score > last.away_score);
        assert_eq!(last.home_win_probability, won);
        earlier.iter().map(|play| (play.home_win_probability, won)).collect()
    });
    let mut tenths = [(0.0, 0.0, 0.0); 10];
    for (forecast, won) in forecasts {
        let (plays, said, wins) = &mut tenths[(forecast * 10.0) as usize];
        (*plays, *said, *wins) = (*plays + 1.0, *said + forecast, *wins + won);
    }
    for (said, won) in tenths.map(|(plays, said, wins)| (said / plays, wins / plays)) {
        println!("said {said:.3}, won {won:.3}");
        assert!((said - won).abs() < 0.03, "the rows said {said:.3}, and it won {won:.3}");
    }
}
