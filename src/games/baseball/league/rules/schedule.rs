//! Who plays whom, where and in what order.

use std::collections::BTreeMap;

use super::state::{GameNumber, League, TeamNumber};
use crate::games::baseball::rules::terms::{BySide, Side};

#[derive(Clone, Copy, Debug)]
pub struct Fixture {
    pub number: GameNumber,
    pub week: u16,
    /// In its series, from 0.
    pub game: u16,
    pub teams: BySide<TeamNumber>,
}

impl Fixture {
    pub fn side_of(&self, team: TeamNumber) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.teams[side] == team)
    }
}

/// Each week's series. Every team meets all the others before it meets any again, and has as many
/// series at home as away, to within one.
pub fn draw_up(teams: TeamNumber, weeks: u16) -> Vec<Vec<BySide<TeamNumber>>> {
    // One team stays put while the others go round it. With an odd number, that place is the rest.
    let circle = u16::from(teams) | 1;
    let circle = if teams.is_multiple_of(2) { circle - 2 } else { circle };
    let series_of = |week: u16| {
        let turn = week % circle;
        let across = (1..=circle / 2)
            .map(|step| ((turn + step) % circle, (turn + circle - step) % circle, step));
        let with_the_last = teams.is_multiple_of(2).then_some((turn, circle, turn));
        let pair = |(one, other, parity): (u16, u16, u16)| {
            let (away, home) = if (parity + week / circle).is_multiple_of(2) {
                (one, other)
            } else {
                (other, one)
            };
            BySide { away: away as TeamNumber, home: home as TeamNumber }
        };
        Vec::from_iter(with_the_last.into_iter().chain(across).map(pair))
    };
    let mut pairings = Vec::from_iter((0..weeks).map(series_of));
    balance_homes(&mut pairings);
    pairings
}

/// Two meetings of a pair cancel out. The rest are walked as paths, each team visiting the next.
fn balance_homes(pairings: &mut [Vec<BySide<TeamNumber>>]) {
    let mut unanswered = BTreeMap::new();
    for series in pairings.iter_mut().flatten() {
        let pair = (series.away.min(series.home), series.away.max(series.home));
        if unanswered.remove(&pair).is_none() {
            unanswered.insert(pair, series);
        }
    }
    let mut left = Vec::from_iter(unanswered.into_values());
    while let Some(any) = left.first().map(|series| series.away) {
        let has = |series: &BySide<TeamNumber>, team| series.away == team || series.home == team;
        let is_odd =
            |&team: &TeamNumber| left.iter().filter(|series| has(series, team)).count() % 2 == 1;
        let mut visitor =
            left.iter().flat_map(|series| [series.away, series.home]).find(is_odd).unwrap_or(any);
        while let Some(next) = left.iter().position(|series| has(series, visitor)) {
            let series = left.remove(next);
            let host = series.away + series.home - visitor;
            (*series, visitor) = (BySide { away: visitor, home: host }, host);
        }
    }
}

impl League {
    pub(super) fn regular_games(&self) -> GameNumber {
        self.teams.len() as u16 / 2 * self.terms.weeks * self.terms.games_per_series
    }

    pub(super) fn is_regular(&self, number: GameNumber) -> bool {
        number <= self.regular_games()
    }

    pub(super) fn regular_fixtures(&self) -> impl Iterator<Item = Fixture> {
        let games = self.terms.games_per_series;
        let in_order = (1..).zip(&self.pairings).flat_map(move |(week, series)| {
            (0..games).flat_map(move |game| series.iter().map(move |&teams| (week, game, teams)))
        });
        (1..).zip(in_order).map(|(number, (week, game, teams))| Fixture {
            number,
            week,
            game,
            teams,
        })
    }

    /// A team's games in the regular season.
    pub(super) fn games_of(&self, team: TeamNumber) -> u16 {
        let its_series = self
            .pairings
            .iter()
            .flatten()
            .filter(|series| series.away == team || series.home == team);
        its_series.count() as u16 * self.terms.games_per_series
    }
}
