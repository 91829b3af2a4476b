//! Players' and teams' statistics, added up from the games' rows whenever they are asked for.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::counts::Counts;
use super::kit::LeagueKit;
use super::numbers::{GameNumber, TeamNumber};
use super::report::{GameRow, TeamLines};
use super::state::League;
use crate::games::baseball::cards::RealLine;
use crate::games::baseball::rules::scorebook::{Batting, Fielding, Pitching, PitchingDecision};
use crate::games::baseball::rules::team::BallplayerId;
use crate::games::baseball::rules::terms::{Position, Side};

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "LeagueStage", rename_all = "snake_case")]
pub enum Stage {
    #[default]
    Regular,
    Playoff,
}

/// A traded player has a line for each of his teams.
#[derive(Default, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LeagueStatistics {
    pub batters: Vec<BatterTotals>,
    pub pitchers: Vec<PitcherTotals>,
    pub fielders: Vec<FielderTotals>,
    pub teams: Vec<TeamTotals>,
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TeamTotals {
    pub team: TeamNumber,
    /// Those that have a box score.
    pub games: u16,
    pub batting: Batting,
    pub pitching: Pitching,
    pub fielding: Fielding,
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Whose {
    pub ballplayer_id: BallplayerId,
    pub name: String,
    pub team: TeamNumber,
    pub games: u16,
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BatterTotals {
    #[serde(flatten)]
    pub whose: Whose,
    #[serde(flatten)]
    pub batting: Batting,
    pub real: Option<RealLine>,
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PitcherTotals {
    #[serde(flatten)]
    pub whose: Whose,
    pub starts: u16,
    pub wins: u16,
    pub losses: u16,
    pub saves: u16,
    #[serde(flatten)]
    pub pitching: Pitching,
    pub real: Option<RealLine>,
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FielderTotals {
    #[serde(flatten)]
    pub whose: Whose,
    pub position: Position,
    #[serde(flatten)]
    pub fielding: Fielding,
}

/// One of a player's games.
#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameLogLine {
    number: GameNumber,
    stage: Stage,
    game_id: String,
    team: TeamNumber,
    opponent: TeamNumber,
    side: Side,
    batting: Option<Batting>,
    pitching: Option<Pitching>,
    decision: Option<PitchingDecision>,
}

#[derive(Default)]
struct Sum {
    games: u16,
    starts: u16,
    /// By [`PitchingDecision`].
    decisions: [u16; 3],
    counts: [u16; Counts::MOST],
}

impl Sum {
    fn add(&mut self, counts: &[u16]) -> &mut Self {
        self.games += 1;
        self.counts
            .iter_mut()
            .zip(counts)
            .for_each(|(sum, count)| *sum = sum.saturating_add(*count));
        self
    }

    fn of_all<K>(sums: &BTreeMap<K, Self>) -> [u16; Counts::MOST] {
        sums.values().fold(&mut Self::default(), |all, his| all.add(&his.counts)).counts
    }
}

#[derive(Default)]
struct TeamSums {
    games: u16,
    double_plays: u16,
    triple_plays: u16,
    batting: BTreeMap<BallplayerId, Sum>,
    pitching: BTreeMap<BallplayerId, Sum>,
    fielding: BTreeMap<(BallplayerId, Position), Sum>,
}

impl TeamSums {
    fn add(&mut self, lines: &TeamLines) {
        self.games += 1;
        self.double_plays += lines.double_plays;
        self.triple_plays += lines.triple_plays;
        for (id, counts) in &lines.batting {
            self.batting.entry(*id).or_default().add(counts);
        }
        for (place, (id, decision, counts)) in lines.pitching.iter().enumerate() {
            let sum = self.pitching.entry(*id).or_default().add(counts);
            sum.starts += u16::from(place == 0);
            decision.iter().for_each(|&decision| sum.decisions[decision as usize] += 1);
        }
        for (id, position, counts) in &lines.fielding {
            self.fielding.entry((*id, *position)).or_default().add(counts);
        }
    }
}

impl LeagueStatistics {
    fn add_team(&mut self, team: TeamNumber, sums: TeamSums, kit: &LeagueKit) {
        let pitching = Pitching::from_counts(&Sum::of_all(&sums.pitching));
        self.teams.push(TeamTotals {
            team,
            games: sums.games,
            batting: Batting::from_counts(&Sum::of_all(&sums.batting)),
            pitching,
            fielding: Fielding {
                outs: pitching.outs,
                dp: sums.double_plays,
                tp: sums.triple_plays,
                ..Fielding::from_counts(&Sum::of_all(&sums.fielding))
            },
        });
        let whose = |ballplayer_id, sum: &Sum| Whose {
            ballplayer_id,
            name: kit.name(ballplayer_id),
            team,
            games: sum.games,
        };
        let real = |id| kit.player(id).profile.real;
        self.batters.extend(sums.batting.into_iter().map(|(id, sum)| BatterTotals {
            whose: whose(id, &sum),
            batting: Batting::from_counts(&sum.counts),
            real: real(id),
        }));
        self.pitchers.extend(sums.pitching.into_iter().map(|(id, sum)| {
            let [wins, losses, saves] = sum.decisions;
            PitcherTotals {
                whose: whose(id, &sum),
                starts: sum.starts,
                wins,
                losses,
                saves,
                pitching: Pitching::from_counts(&sum.counts),
                real: real(id),
            }
        }));
        self.fielders.extend(sums.fielding.into_iter().map(|((id, position), sum)| {
            FielderTotals {
                whose: whose(id, &sum),
                position,
                fielding: Fielding::from_counts(&sum.counts),
            }
        }));
    }
}

impl League {
    pub(super) fn stage_of(&self, number: GameNumber) -> Stage {
        if self.is_regular(number) { Stage::Regular } else { Stage::Playoff }
    }

    /// Whether its game's result has been neither amended nor voided.
    pub fn counts(&self, row: &GameRow) -> bool {
        self.results.get(&row.number).is_some_and(|result| result.serial == row.serial)
    }

    /// `rows` are those that count.
    pub fn statistics(
        &self,
        rows: impl Iterator<Item = GameRow>,
        stage: Stage,
        kit: &LeagueKit,
    ) -> LeagueStatistics {
        let mut teams = BTreeMap::<_, TeamSums>::new();
        for row in rows.filter(|row| self.stage_of(row.number) == stage) {
            for side in Side::BOTH {
                teams.entry(row.teams[side]).or_default().add(&row.lines[side]);
            }
        }
        let mut statistics = LeagueStatistics::default();
        teams.into_iter().for_each(|(team, sums)| statistics.add_team(team, sums, kit));
        statistics
    }

    pub(super) fn game_log(
        &self,
        rows: impl Iterator<Item = GameRow>,
        id: BallplayerId,
    ) -> Vec<GameLogLine> {
        let line = |row: &GameRow, side: Side| {
            let lines = &row.lines[side];
            let batting = lines.batters().find(|line| line.0 == id).map(|line| line.1);
            let pitching = lines.pitching.iter().find(|line| line.0 == id);
            (batting.is_some() || pitching.is_some()).then(|| GameLogLine {
                number: row.number,
                stage: self.stage_of(row.number),
                game_id: row.game_id.clone(),
                team: row.teams[side],
                opponent: row.teams[side.other()],
                side,
                batting,
                pitching: pitching.map(|line| Pitching::from_counts(&line.2)),
                decision: pitching.and_then(|line| line.1),
            })
        };
        rows.flat_map(|row| Side::BOTH.map(|side| line(&row, side))).flatten().collect()
    }
}
