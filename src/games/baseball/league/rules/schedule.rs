//! Who plays whom, where and in what order.

use std::collections::BTreeMap;

use super::numbers::{GameNumber, TeamNumber};
use super::state::League;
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
/// series at home as away: to within three on the way, and to within one at the end.
pub fn draw_up(teams: TeamNumber, weeks: u16) -> Vec<Vec<BySide<TeamNumber>>> {
    // One team stays put while the others go round it. With an odd number, that place is the rest.
    let circle = u16::from(teams) | 1;
    let circle = if teams.is_multiple_of(2) { circle - 2 } else { circle };
    let series_of = |turn: u16| {
        let across =
            (1..=circle / 2).map(|step| ((turn + step) % circle, (turn + circle - step) % circle));
        let with_the_last = teams.is_multiple_of(2).then_some((turn, circle));
        let pair = |(away, home)| BySide { away: away as TeamNumber, home: home as TeamNumber };
        Vec::from_iter(with_the_last.into_iter().chain(across).map(pair))
    };
    // Each time round changes the hosts, so of these two parts one cancels itself out.
    let mut once_round = Vec::from_iter((0..circle).map(series_of));
    let (played_more, played_less) = once_round.split_at_mut(usize::from(weeks % circle));
    alternate_homes(played_more);
    alternate_homes(played_less);
    let week = |week: u16| {
        let series = once_round[usize::from(week % circle)].iter();
        series
            .map(|&it| if (week / circle).is_multiple_of(2) { it } else { reversed(it) })
            .collect()
    };
    (0..weeks).map(week).collect()
}

fn reversed(series: BySide<TeamNumber>) -> BySide<TeamNumber> {
    BySide { away: series.home, home: series.away }
}

/// Of a team's first two series one is at home, and so on by twos. That ties each series to at most
/// one other for each of its teams, so the ties make chains, and one choice settles a whole chain.
fn alternate_homes(weeks: &mut [Vec<BySide<TeamNumber>>]) {
    let mut all = Vec::from_iter(weeks.iter_mut().flatten());
    let (mut untied, mut ties) = (BTreeMap::<_, usize>::new(), vec![Vec::new(); all.len()]);
    for (place, series) in all.iter().enumerate() {
        for team in [series.away, series.home] {
            if let Some(earlier) = untied.remove(&team) {
                ties[place].push((earlier, team));
                ties[earlier].push((place, team));
            } else {
                untied.insert(team, place);
            }
        }
    }
    let mut to_settle = Vec::from_iter(0..all.len());
    while let Some(place) = to_settle.pop() {
        for (other, team) in std::mem::take(&mut ties[place]) {
            if (all[place].home == team) == (all[other].home == team) {
                *all[other] = reversed(*all[other]);
            }
            to_settle.push(other);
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
