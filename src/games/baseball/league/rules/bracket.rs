//! The playoffs, which follow from the seeds and the results.

use schemars::JsonSchema;
use serde::Serialize;

use super::numbers::{GameNumber, TeamNumber};
use super::reasons::LeagueReason;
use super::schedule::Fixture;
use super::state::{League, LeagueStatus};
use crate::games::baseball::rules::terms::BySide;

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayoffSeries {
    /// From 1.
    pub round: u16,
    pub length: u16,
    /// The better seed first.
    pub teams: [TeamNumber; 2],
    /// From 1.
    pub seeds: [usize; 2],
    pub wins: [u16; 2],
    pub winner: Option<TeamNumber>,
    /// Those that are played, and the next.
    #[serde(skip)]
    #[cfg_attr(test, ts(skip))]
    pub fixtures: Vec<Fixture>,
}

/// Two games, three away and two; two, two and one; or turn about.
pub fn is_at_the_better_seeds(game: u16, length: u16) -> bool {
    match length {
        7 | 9 => !(2..5).contains(&game) && game != 7,
        5 => !(2..4).contains(&game),
        _ => game != 1,
    }
}

impl League {
    /// Round by round, as far as the series are known. A game that is not needed leaves its number unused.
    pub(super) fn bracket(&self) -> Vec<PlayoffSeries> {
        // So that the best two seeds can meet only in the final.
        let mut alive = vec![0];
        while alive.len() < self.seeds.len() {
            let last = 2 * alive.len() - 1;
            alive = alive.into_iter().flat_map(|seed| [seed, last - seed]).collect();
        }
        let (mut bracket, mut first) = (Vec::<PlayoffSeries>::new(), self.regular_games() + 1);
        for (round, &length) in
            (1..).zip(&self.terms.playoffs).take_while(|_| !self.seeds.is_empty())
        {
            let at_once = alive.len() as u16 / 2;
            let series = (first..).zip(alive.chunks(2)).map(|(first, seeds)| {
                let seeds = [seeds[0].min(seeds[1]), seeds[0].max(seeds[1])];
                self.playoff_series(round, length, seeds, |game| first + game * at_once)
            });
            let series = Vec::from_iter(series);
            let winners = series
                .iter()
                .map(|series| self.seeds.iter().position(|&team| Some(team) == series.winner));
            let winners: Option<Vec<_>> = winners.collect();
            bracket.extend(series);
            let Some(winners) = winners else { break };
            (alive, first) = (winners, first + length * at_once);
        }
        bracket
    }

    fn playoff_series(
        &self,
        round: u16,
        length: u16,
        seeds: [usize; 2],
        number_of: impl Fn(u16) -> GameNumber,
    ) -> PlayoffSeries {
        let teams @ [better, other] = seeds.map(|seed| self.seeds[seed]);
        let seeds = seeds.map(|seed| seed + 1);
        let mut series = PlayoffSeries {
            round,
            length,
            teams,
            seeds,
            wins: [0; 2],
            winner: None,
            fixtures: Vec::new(),
        };
        for game in 0..length {
            let (away, home) = if is_at_the_better_seeds(game, length) {
                (other, better)
            } else {
                (better, other)
            };
            let fixture = Fixture {
                number: number_of(game),
                week: self.terms.weeks + round,
                game,
                teams: BySide { away, home },
            };
            series.fixtures.push(fixture);
            let Some(result) = self.results.get(&fixture.number) else { break };
            let winner = fixture.teams[result.winner];
            let wins = &mut series.wins[usize::from(winner == other)];
            *wins += 1;
            if *wins > length / 2 {
                series.winner = Some(winner);
                break;
            }
        }
        series
    }

    /// All that are known, in the order of play.
    pub(super) fn fixtures(&self) -> impl Iterator<Item = Fixture> {
        let mut playoffs =
            Vec::from_iter(self.bracket().into_iter().flat_map(|series| series.fixtures));
        playoffs.sort_by_key(|fixture| fixture.number);
        self.regular_fixtures().chain(playoffs)
    }

    pub(super) fn fixture(&self, number: GameNumber) -> Result<Fixture, LeagueReason> {
        if matches!(self.status, LeagueStatus::Forming | LeagueStatus::Drafting) {
            return Err(LeagueReason::LeagueNotInSeason);
        }
        self.fixtures()
            .find(|fixture| fixture.number == number)
            .ok_or(LeagueReason::NoSuchGameNumber { number })
    }
}
