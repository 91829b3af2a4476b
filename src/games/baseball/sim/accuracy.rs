//! Seasons of each era come out as they really did. `scripts/accuracy.py` measures all the others.

use super::base_running::Rate;
use super::text::batting;
use super::{Ground, Simulation, Tally};
use crate::games::baseball::cards::statistics::{BattingStats, Stint};
use crate::games::baseball::import::lahman::{SAMPLE_SEASONS, Source, read_season};
use crate::games::baseball::rules::charts::Charts;
use crate::rules::BotLevel;

/// Runs to the end of the inning in 2023, by outs and then by `on_base_code`. The information used
/// here was obtained free of charge from and is copyrighted by Retrosheet. Interested parties may
/// contact Retrosheet at "www.retrosheet.org".
const RUN_EXPECTANCY_2023: [[f64; 8]; 3] = [
    [0.52, 0.92, 1.18, 1.50, 1.45, 1.85, 1.95, 2.29],
    [0.28, 0.55, 0.73, 0.97, 1.00, 1.21, 1.40, 1.64],
    [0.11, 0.24, 0.32, 0.49, 0.37, 0.54, 0.54, 0.81],
];

/// By [`Rate`], from the same source.
const BASE_RUNNING_2023: [f64; 14] =
    [0.30, 0.39, 0.54, 0.90, 0.32, 0.53, 0.78, 0.51, 0.29, 0.19, 0.60, 0.21, 0.80, 0.84];

struct Replayed {
    year: u16,
    replays: f64,
    simulation: Simulation,
    tally: Tally,
}

impl Replayed {
    fn new(year: u16, replays: u32) -> Self {
        let ground = Ground { charts: Charts::bundled(), bot_level: BotLevel::Normal };
        let stats = read_season(&Source::Bundled, year).unwrap();
        let simulation = Simulation::of_season(stats, &ground).unwrap();
        let tally = simulation.run(u64::from(replays) * simulation.fixtures.len() as u64, 1, || ());
        Self { year, replays: replays.into(), simulation, tally }
    }

    fn mean(&self, count: u64) -> f64 {
        count as f64 / self.replays
    }

    #[track_caller]
    fn check(&self, what: &str, miss: f64, most: f64) {
        assert!(miss.abs() <= most, "{}: {what} is off by {miss:+.4}, past {most}", self.year);
    }

    /// The targets from 1955 on, each multiplied by `slack`.
    fn check_league(&self, slack: f64) {
        let ours = batting(&self.tally.totals(), |count| self.mean(count));
        let all = Stint::total(self.simulation.players.iter().flat_map(|player| &player.stints));
        let (real, teams) = (all.batting, &self.simulation.entrants);
        self.check("runs", ours.r / real.r - 1.0, 0.03 * slack);
        self.check("AVG", ours.average() - real.average(), 0.004 * slack);
        self.check("OBP", ours.on_base() - real.on_base(), 0.004 * slack);
        for (what, count, real_count) in
            [("HR", ours.hr, real.hr), ("BB", ours.bb, real.bb), ("SO", ours.so, real.so)]
        {
            self.check(what, (count / ours.pa()) / (real_count / real.pa()) - 1.0, 0.04 * slack);
        }
        let double_plays: f64 = teams.iter().map(|team| team.real.double_plays).sum();
        self.check("E", self.mean(self.tally.mishaps.e) / all.errors() - 1.0, 0.12 * slack);
        self.check("DP", self.mean(self.tally.mishaps.dp) / double_plays - 1.0, 0.12 * slack);
        self.check("SB", ours.sb / real.sb - 1.0, 0.12 * slack);
    }

    /// The mean replay and the real season of each batter with 400 real turns.
    fn regulars(&self) -> impl Iterator<Item = (BattingStats, BattingStats)> {
        let both = self.tally.batting.iter().zip(&self.simulation.players).map(|(line, player)| {
            (batting(line, |count| self.mean(count)), Stint::total(&player.stints).batting)
        });
        both.filter(|(_, real)| real.pa() >= 400.0)
    }

    /// Of the teams' run differences with the real ones. Both add up to 0.
    fn correlation(&self) -> f64 {
        let (mut both, mut ours, mut real) = (0.0, 0.0, 0.0);
        for (standing, team) in self.tally.teams.iter().zip(&self.simulation.entrants) {
            let x = standing.runs as f64 - standing.runs_allowed as f64;
            let y = team.real.runs - team.real.runs_allowed;
            (both, ours, real) = (both + x * y, ours + x * x, real + y * y);
        }
        both / (ours * real).sqrt()
    }
}

fn root_mean_square(misses: impl Iterator<Item = f64>) -> f64 {
    let squares = Vec::from_iter(misses.map(|miss| miss * miss));
    (squares.iter().sum::<f64>() / squares.len() as f64).sqrt()
}

#[test]
fn one_replay_of_1975_is_near_the_real_season_and_regulars_play_their_share() {
    let season = Replayed::new(1975, 1);
    // The dice alone move one replay's runs by 1% and its home runs by 2%.
    season.check_league(1.5);
    let turns = season.regulars().map(|(ours, real)| ours.pa() / real.pa() - 1.0);
    season.check("playing time", root_mean_square(turns), 0.1);
}

#[test]
#[ignore = "210,000 games, which need an optimised build"]
fn long_run_twenty_replays_of_a_season_from_each_era_meet_every_target() {
    for year in SAMPLE_SEASONS {
        let season = Replayed::new(year, 20);
        season.check_league(if year < 1955 { 2.0 } else { 1.0 });
        let real = Stint::total(season.simulation.players.iter().flat_map(|player| &player.stints));
        season.check("runs", season.mean(season.tally.totals().r) / real.batting.r - 1.0, 0.025);
        let complete_games =
            season.mean(season.tally.workloads.iter().map(|work| work.complete_games).sum());
        let real_ones = real.pitching.complete_games;
        season.check("complete games", complete_games - real_ones, (0.12 * real_ones).max(30.0));
        for (work, player) in season.tally.workloads.iter().zip(&season.simulation.players) {
            let saves = Stint::total(&player.stints).pitching.saves;
            season.check(
                &format!("{}'s saves", player.name()),
                season.mean(work.saves) - saves,
                17.0,
            );
        }
        season.check("the teams' correlation", 1.0 - season.correlation(), 0.15);
        let on_base = season.regulars().map(|(ours, real)| ours.on_base() - real.on_base());
        season.check("batters' OBP", root_mean_square(on_base), 0.012);
        if year == 2023 {
            for (rate, real) in Rate::ALL.into_iter().zip(BASE_RUNNING_2023) {
                let ours = season.tally.base_running[rate as usize].rate().unwrap();
                season.check(&format!("{rate:?}"), ours - real, 0.05);
            }
            let cells = season.tally.expectancy.as_flattened().iter();
            let misses = cells.zip(RUN_EXPECTANCY_2023.as_flattened());
            let misses =
                misses.map(|(ours, real)| (ours.runs as f64 / ours.times as f64 - real).abs());
            season.check("a cell of run expectancy", misses.clone().fold(0.0, f64::max), 0.10);
            season.check("mean run expectancy", misses.sum::<f64>() / 24.0, 0.04);
        }
    }
}
