//! The regular season's table, and who it sends to the playoffs.

use std::cmp::Reverse;

use schemars::JsonSchema;
use serde::Serialize;

use super::kit::LeagueKit;
use super::numbers::TeamNumber;
use super::state::League;
use crate::games::baseball::rules::terms::Side;

#[derive(Clone, Copy, Default, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WinsAndLosses {
    pub wins: u16,
    pub losses: u16,
}

#[derive(Clone, Default, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Standing {
    pub team: TeamNumber,
    pub name: String,
    pub division: Option<String>,
    #[serde(flatten)]
    pub record: WinsAndLosses,
    /// The leader of its division.
    pub games_behind: f64,
    pub runs: u32,
    pub runs_allowed: u32,
    pub home: WinsAndLosses,
    pub road: WinsAndLosses,
    /// Negative for losses.
    pub streak: i16,
    /// By team.
    #[serde(skip)]
    #[cfg_attr(test, ts(skip))]
    against: Vec<WinsAndLosses>,
}

impl WinsAndLosses {
    fn count(&mut self, has_won: bool) {
        *if has_won { &mut self.wins } else { &mut self.losses } += 1;
    }

    /// In millionths, and a half with no games.
    fn share(self) -> u32 {
        (u32::from(self.wins) * 1_000_000)
            .checked_div((self.wins + self.losses).into())
            .unwrap_or(500_000)
    }

    fn margin(self) -> f64 {
        f64::from(self.wins) - f64::from(self.losses)
    }
}

impl Standing {
    fn share_against(&self, teams: impl Iterator<Item = TeamNumber>) -> u32 {
        let records = teams.map(|team| self.against[usize::from(team)]);
        let add = |sum: WinsAndLosses, one: WinsAndLosses| WinsAndLosses {
            wins: sum.wins + one.wins,
            losses: sum.losses + one.losses,
        };
        records.fold(WinsAndLosses::default(), add).share()
    }
}

impl League {
    /// The best first. Ties go by head to head, division record, run difference, and then the draw.
    pub fn standings(&self, kit: &LeagueKit) -> Vec<Standing> {
        let table = self.records(kit);
        let those = |is_it: &dyn Fn(&Standing) -> bool| {
            Vec::from_iter(table.iter().filter(|other| is_it(other)).map(|other| other.team))
        };
        let mut ranked = table.clone();
        ranked.sort_by_cached_key(|own| {
            let tied = those(&|other| other.record.share() == own.record.share());
            let division = those(&|other| other.division == own.division);
            let shares = [
                own.record.share(),
                own.share_against(tied.into_iter()),
                own.share_against(division.into_iter()),
            ];
            let difference = i64::from(own.runs) - i64::from(own.runs_allowed);
            (Reverse((shares, difference)), self.tie_draw.iter().position(|&team| team == own.team))
        });
        for own in &mut ranked {
            let rivals = table.iter().filter(|other| other.division == own.division);
            let best = rivals.map(|other| other.record.margin()).fold(f64::MIN, f64::max);
            own.games_behind = (best - own.record.margin()) / 2.0;
        }
        ranked
    }

    /// By team.
    fn records(&self, kit: &LeagueKit) -> Vec<Standing> {
        let mut table =
            Vec::from_iter(self.team_numbers().zip(&kit.clubs).map(|(team, club)| Standing {
                team,
                name: club.name.clone(),
                division: club.division.clone(),
                against: vec![WinsAndLosses::default(); self.teams.len()],
                ..Standing::default()
            }));
        for fixture in self.regular_fixtures() {
            let Some(result) = self.results.get(&fixture.number) else { continue };
            for side in Side::BOTH {
                let (own, has_won) =
                    (&mut table[usize::from(fixture.teams[side])], result.winner == side);
                own.record.count(has_won);
                own.against[usize::from(fixture.teams[side.other()])].count(has_won);
                if side == Side::Home { &mut own.home } else { &mut own.road }.count(has_won);
                own.runs += u32::from(result.score[side]);
                own.runs_allowed += u32::from(result.score[side.other()]);
                own.streak = if has_won { own.streak.max(0) + 1 } else { own.streak.min(0) - 1 };
            }
        }
        table
    }

    /// Division winners and then wild cards get in, and all are seeded by record.
    pub(super) fn playoff_teams(&self, kit: &LeagueKit) -> Vec<TeamNumber> {
        let standings = self.standings(kit);
        let is_wild_card = |&place: &usize| {
            standings[..place].iter().any(|better| better.division == standings[place].division)
        };
        let mut places = Vec::from_iter(0..standings.len());
        places.sort_by_key(is_wild_card);
        places.truncate(1 << self.terms.playoffs.len());
        places.sort();
        places.into_iter().map(|place| standings[place].team).collect()
    }
}
