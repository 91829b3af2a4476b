//! A simulation's results for a program to read, summed over its replays.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Simulation;
use super::base_running::Rate;
use super::tally::{Line, Mishaps, Share, Standing, Tally, Workload};

#[derive(Serialize)]
pub struct Report<'a> {
    games: u64,
    seed: u64,
    totals: Totals,
    teams: Vec<Team<'a>>,
    batters: Vec<Player<'a>>,
    pitchers: Vec<Player<'a>>,
    /// Runs to the end of the inning, by outs and then by `on_base_code`. Null if it never came up.
    run_expectancy: [[Option<f64>; 8]; 3],
    base_running: BTreeMap<Rate, Option<f64>>,
}

#[derive(Serialize)]
struct Totals {
    #[serde(flatten)]
    line: Line,
    #[serde(flatten)]
    mishaps: Mishaps,
}

#[derive(Serialize)]
struct Team<'a> {
    code: &'a str,
    season: u16,
    #[serde(flatten)]
    standing: Standing,
}

#[derive(Serialize)]
struct Player<'a> {
    lahman_id: &'a str,
    name: String,
    #[serde(flatten)]
    line: Line,
    #[serde(flatten)]
    workload: Option<Workload>,
}

impl<'a> Report<'a> {
    pub fn new(simulation: &'a Simulation, tally: &Tally, seed: u64) -> Self {
        let teams = simulation.entrants.iter().zip(&tally.teams);
        let players = |lines: &[Line], workloads: &[Workload]| {
            let lines = lines.iter().enumerate().filter(|&(_, line)| *line != Line::default());
            Vec::from_iter(lines.map(|(id, &line)| {
                let player = &simulation.players[id];
                let workload = workloads.get(id).copied();
                Player { lahman_id: &player.lahman_id, name: player.name(), line, workload }
            }))
        };
        Self {
            games: tally.games,
            seed,
            totals: Totals { line: tally.totals(), mishaps: tally.mishaps },
            teams: teams
                .map(|(team, &standing)| Team {
                    code: &team.real.code,
                    season: team.year,
                    standing,
                })
                .collect(),
            batters: players(&tally.batting, &[]),
            pitchers: players(&tally.allowed, &tally.workloads),
            base_running: Rate::ALL.into_iter().zip(tally.base_running.map(Share::rate)).collect(),
            run_expectancy: tally.expectancy.map(|by_bases| {
                by_bases
                    .map(|state| (state.times > 0).then(|| state.runs as f64 / state.times as f64))
            }),
        }
    }
}
