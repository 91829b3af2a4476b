//! A finished game as its league keeps it: the box score's figures, and no names.

use serde::{Deserialize, Serialize};

use super::counts::Counts;
use super::numbers::{GameNumber, TeamNumber};
use crate::games::baseball::rules::scorebook::{
    Batting, BoxScore, Pitching, PitchingDecision, TeamBox,
};
use crate::games::baseball::rules::team::BallplayerId;
use crate::games::baseball::rules::terms::{BySide, Position, Side};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GameReport {
    pub number: GameNumber,
    pub serial: u32,
    pub game_id: String,
    pub score: BySide<u16>,
    /// None if it ended with no winner. It is then to be played again.
    pub winner: Option<Side>,
    pub lines: BySide<TeamLines>,
}

/// It counts while its game's result has its serial.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GameRow {
    pub number: GameNumber,
    pub serial: u32,
    pub game_id: String,
    pub teams: BySide<TeamNumber>,
    pub lines: BySide<TeamLines>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct TeamLines {
    pub(super) batting: Vec<(BallplayerId, Counts)>,
    /// The starter first.
    pub(super) pitching: Vec<(BallplayerId, Option<PitchingDecision>, Counts)>,
    pub(super) fielding: Vec<(BallplayerId, Position, Counts)>,
    /// The team's own, in each of which several fielders took part.
    pub(super) double_plays: u16,
    pub(super) triple_plays: u16,
}

impl GameReport {
    /// With no box score, the game had no winner.
    pub fn new(number: GameNumber, serial: u32, game_id: String, score: Option<&BoxScore>) -> Self {
        Self {
            number,
            serial,
            game_id,
            score: BySide::from_fn(|side| score.map_or(0, |score| score.teams[side].runs)),
            winner: score.and_then(|score| score.winner),
            lines: BySide::from_fn(|side| {
                score.map(|score| TeamLines::of(&score.teams[side])).unwrap_or_default()
            }),
        }
    }
}

impl TeamLines {
    fn of(team: &TeamBox) -> Self {
        Self {
            batting: team
                .batting
                .iter()
                .filter_map(|it| Some((it.ballplayer_id?, Counts::of(it.batting.by_name()))))
                .collect(),
            pitching: team
                .pitching
                .iter()
                .filter_map(|it| {
                    Some((it.ballplayer_id?, it.decision, Counts::of(it.pitching.by_name())))
                })
                .collect(),
            fielding: team
                .fielding
                .iter()
                .filter_map(|it| {
                    Some((it.ballplayer_id?, it.position, Counts::of(it.fielding.by_name())))
                })
                .collect(),
            double_plays: team.double_plays,
            triple_plays: team.triple_plays,
        }
    }

    pub(super) fn batters(&self) -> impl Iterator<Item = (BallplayerId, Batting)> {
        self.batting.iter().map(|(id, counts)| (*id, Batting::from_counts(counts)))
    }

    pub(super) fn pitchers(&self) -> impl Iterator<Item = (BallplayerId, Pitching)> {
        self.pitching.iter().map(|(id, _, counts)| (*id, Pitching::from_counts(counts)))
    }

    /// Everyone who played, once.
    pub(super) fn players(&self) -> impl Iterator<Item = BallplayerId> {
        let batters = self.batting.iter().map(|line| line.0);
        let pitchers = self.pitching.iter().map(|line| line.0);
        batters.chain(pitchers.filter(|id| self.batting.iter().all(|line| line.0 != *id)))
    }
}
