//! Players' statistics, added up from the games' rows whenever they are asked for.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::kit::LeagueKit;
use super::report::{Counts, GameRow};
use super::state::{GameNumber, League, TeamNumber};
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
#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LeagueStatistics {
    pub batters: Vec<BatterTotals>,
    pub pitchers: Vec<PitcherTotals>,
    pub fielders: Vec<FielderTotals>,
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
    counts: [u16; 24],
}

impl Sum {
    fn add(&mut self, counts: &Counts) -> &mut Self {
        self.games += 1;
        self.counts
            .iter_mut()
            .zip(counts)
            .for_each(|(sum, count)| *sum = sum.saturating_add(*count));
        self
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
    pub fn statistics(&self, rows: &[GameRow], stage: Stage, kit: &LeagueKit) -> LeagueStatistics {
        let (mut batting, mut pitching) = (BTreeMap::<_, Sum>::new(), BTreeMap::<_, Sum>::new());
        let mut fielding = BTreeMap::<_, Sum>::new();
        let of_stage = rows.iter().filter(|row| self.stage_of(row.number) == stage);
        for (team, lines) in
            of_stage.flat_map(|row| Side::BOTH.map(|side| (row.teams[side], &row.lines[side])))
        {
            for (id, counts) in &lines.batting {
                batting.entry((team, *id)).or_default().add(counts);
            }
            for (place, (id, decision, counts)) in lines.pitching.iter().enumerate() {
                let sum = pitching.entry((team, *id)).or_default().add(counts);
                sum.starts += u16::from(place == 0);
                decision.iter().for_each(|&decision| sum.decisions[decision as usize] += 1);
            }
            for (id, position, counts) in &lines.fielding {
                fielding.entry((team, *id, *position)).or_default().add(counts);
            }
        }
        let whose = |team, ballplayer_id, sum: &Sum| Whose {
            ballplayer_id,
            name: kit.name(ballplayer_id),
            team,
            games: sum.games,
        };
        let real = |id| kit.player(id).profile.real;
        let batters = batting.into_iter().map(|((team, id), sum)| BatterTotals {
            whose: whose(team, id, &sum),
            batting: Batting::from_counts(&sum.counts),
            real: real(id),
        });
        let pitchers = pitching.into_iter().map(|((team, id), sum)| {
            let ([wins, losses, saves], pitching) =
                (sum.decisions, Pitching::from_counts(&sum.counts));
            PitcherTotals {
                whose: whose(team, id, &sum),
                starts: sum.starts,
                wins,
                losses,
                saves,
                pitching,
                real: real(id),
            }
        });
        let fielders = fielding.into_iter().map(|((team, id, position), sum)| FielderTotals {
            whose: whose(team, id, &sum),
            position,
            fielding: Fielding::from_counts(&sum.counts),
        });
        LeagueStatistics {
            batters: batters.collect(),
            pitchers: pitchers.collect(),
            fielders: fielders.collect(),
        }
    }

    pub(super) fn game_log(&self, rows: &[GameRow], id: BallplayerId) -> Vec<GameLogLine> {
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
        rows.iter().flat_map(|row| Side::BOTH.map(|side| line(row, side))).flatten().collect()
    }
}
