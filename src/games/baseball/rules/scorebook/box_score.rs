use schemars::JsonSchema;
use serde::Serialize;

use super::Scorebook;
use super::decisions::Decisions;
use super::lines::{BatterLine, Batting, FielderLine, Fielding, PitcherLine, Pitching, count};
use crate::games::baseball::rules::team::LineupId;
use crate::games::baseball::rules::terms::{Base, BySide, Position, Side};
use crate::games::baseball::rules::wire::{EndReason, Play, Substitution};

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BoxScore {
    /// Null until the game is over.
    pub reason: Option<EndReason>,
    pub winner: Option<Side>,
    /// Those that the managers agreed on. Their runs are in the line score and in nobody's line.
    pub corrections: u16,
    pub teams: BySide<TeamBox>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TeamBox {
    pub name: String,
    /// Null unless it is a real team.
    pub season: Option<u16>,
    /// The runs of each inning in which the side has come to bat.
    pub innings: Vec<u16>,
    pub runs: u16,
    pub hits: u16,
    pub errors: u16,
    pub left_on_base: u16,
    /// Those that it turned in the field.
    pub double_plays: u16,
    pub triple_plays: u16,
    /// Those that it allowed as a team, which can be fewer than its pitchers' sum.
    pub earned_runs: u16,
    /// In batting order, each substitute under the man he replaced.
    pub batting: Vec<BatterLine>,
    pub batting_totals: Batting,
    /// In the order in which they came in.
    pub pitching: Vec<PitcherLine>,
    /// From the pitcher to right field.
    pub fielding: Vec<FielderLine>,
}

impl Scorebook<'_> {
    pub fn box_score(&self) -> BoxScore {
        let decisions = self.decisions();
        BoxScore {
            reason: self.reason,
            winner: self.winner,
            corrections: count(self.plays.iter().filter(|play| play.is_correction())),
            teams: BySide::from_fn(|side| self.team_box(side, decisions)),
        }
    }

    fn team_box(&self, side: Side, decisions: Option<Decisions>) -> TeamBox {
        let line = &self.lines[side];
        let plays_of = |outs| count(self.fielded_by(side).filter(|p| p.putouts.len() == outs));
        let allowed = self.fielded_by(side).flat_map(|play| &play.runs);
        TeamBox {
            name: self.team_names[side].to_owned(),
            season: self.rosters.kit.teams[side].season,
            innings: line.innings.clone(),
            runs: self.board.score[side],
            hits: line.hits,
            errors: line.errors,
            left_on_base: self.left_on_base(side),
            double_plays: plays_of(2),
            triple_plays: plays_of(3),
            earned_runs: count(allowed.filter(|run| run.team_earned)),
            batting: self.batter_lines(side),
            batting_totals: self.batting(|id| id.side() == side),
            pitching: self.pitcher_lines(side, decisions),
            fielding: self.fielder_lines(side),
        }
    }

    fn batter_lines(&self, side: Side) -> Vec<BatterLine> {
        let mut lines: Vec<BatterLine> = Vec::new();
        for Substitution { in_id, position, batting_order, .. } in self.appearances_for(side) {
            let Some(batting_order) = batting_order else { continue };
            match lines.iter_mut().find(|line| line.lineup_id == in_id) {
                Some(line) => line.positions.push(position),
                None => lines.push(BatterLine {
                    lineup_id: in_id,
                    ballplayer_id: self.rosters.player(in_id).ballplayer_id,
                    name: self.name(in_id),
                    batting_order,
                    started: lines.len() < 9,
                    positions: vec![position],
                    batting: self.batting(|id| id == in_id),
                }),
            }
        }
        lines.sort_by_key(|line| line.batting_order);
        lines
    }

    fn batting(&self, is_his: impl Fn(LineupId) -> bool) -> Batting {
        let mut batting = Batting::default();
        self.plays.iter().for_each(|play| batting.add(play, &is_his));
        batting
    }

    fn pitcher_lines(&self, side: Side, decisions: Option<Decisions>) -> Vec<PitcherLine> {
        let lines = self.players_at(side, Position::Pitcher).into_iter().map(|id| PitcherLine {
            lineup_id: id,
            ballplayer_id: self.rosters.player(id).ballplayer_id,
            name: self.name(id),
            decision: decisions.and_then(|decisions| decisions.of(id)),
            pitching: self.with_holds(id, decisions, self.pitching(id)),
        });
        lines.collect()
    }

    pub(super) fn pitching(&self, pitcher: LineupId) -> Pitching {
        let mut pitching = Pitching::default();
        for plays in self.half_innings() {
            let mut before = None;
            for play in plays {
                pitching.add(pitcher, play, before.replace(&**play));
            }
        }
        pitching
    }

    fn fielder_lines(&self, side: Side) -> Vec<FielderLine> {
        let line = |id, position: Position| {
            let mut fielding = Fielding::default();
            let his = self.plays.iter().filter(|play| play.fielders[position as usize] == id);
            his.for_each(|play| fielding.add(position, play));
            let ballplayer_id = self.rosters.player(id).ballplayer_id;
            FielderLine { lineup_id: id, ballplayer_id, name: self.name(id), position, fielding }
        };
        let at = |&position| {
            self.players_at(side, position).into_iter().map(move |id| line(id, position))
        };
        Position::FIELD.iter().flat_map(at).collect()
    }

    /// The men on base as a half-inning or the game ends are left there.
    fn left_on_base(&self, side: Side) -> u16 {
        let now = (self.board.inning, self.board.half);
        let last_plays = self.half_innings().filter_map(<[_]>::last).filter(|play| {
            play.half.batting() == side && (self.reason.is_some() || play.half_inning() != now)
        });
        let places = last_plays
            .flat_map(|play| play.runners().map(|runner| runner.to).chain([play.batter_final]));
        count(places.flatten().filter(|&base| base != Base::Home))
    }

    /// Each once, in the order in which they first went there.
    pub(super) fn players_at(&self, side: Side, position: Position) -> Vec<LineupId> {
        let mut players = Vec::new();
        for made in self.appearances_for(side).filter(|made| made.position == position) {
            if !players.contains(&made.in_id) {
                players.push(made.in_id);
            }
        }
        players
    }

    fn appearances_for(&self, side: Side) -> impl Iterator<Item = Substitution> {
        self.appearances().filter(move |made| made.in_id.side() == side)
    }

    fn fielded_by(&self, side: Side) -> impl Iterator<Item = &Play> {
        self.plays.iter().map(|play| &**play).filter(move |play| play.half.fielding() == side)
    }

    fn name(&self, id: LineupId) -> String {
        self.rosters.name(id).to_owned()
    }
}
