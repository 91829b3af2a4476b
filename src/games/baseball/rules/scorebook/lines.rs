//! A player's lines in the box score, and what one play adds to each.

use schemars::JsonSchema;
use serde::Serialize;

use crate::games::baseball::rules::team::LineupId;
use crate::games::baseball::rules::terms::{Outcome, Position};
use crate::games::baseball::rules::wire::{Credit, Play};

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BatterLine {
    pub lineup_id: LineupId,
    pub name: String,
    /// 0 to 8.
    pub batting_order: u8,
    pub started: bool,
    /// In the order in which he took them.
    pub positions: Vec<Position>,
    #[serde(flatten)]
    pub batting: Batting,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "BattingFigures")]
pub struct Batting {
    pub pa: u16,
    pub ab: u16,
    pub r: u16,
    pub h: u16,
    pub double: u16,
    pub triple: u16,
    pub hr: u16,
    pub rbi: u16,
    /// With the intentional ones.
    pub bb: u16,
    pub ibb: u16,
    pub hbp: u16,
    pub so: u16,
    pub sf: u16,
    pub sh: u16,
    pub gidp: u16,
    pub sb: u16,
    pub cs: u16,
}

impl Batting {
    /// Adds what was done in a play by those for whom `is_his` holds.
    pub(super) fn add(&mut self, play: &Play, is_his: impl Fn(LineupId) -> bool) {
        if let Some(credit) = play.credit.filter(|_| is_his(play.batter_id)) {
            self.add_turn(credit);
            self.rbi += u16::from(play.rbi);
        }
        self.r += count(play.runs.iter().filter(|run| is_his(run.runner_id)));
        for runner in play.runners().filter(|runner| is_his(runner.id)) {
            self.sb += u16::from(play.stolen_from.contains(runner.from));
            self.cs += u16::from(runner.to.is_none() && play.is_steal_attempt());
        }
    }

    fn add_turn(&mut self, credit: Credit) {
        use Credit::*;
        let once_if = |credits: &[Credit]| u16::from(credits.contains(&credit));
        let not_at_bats =
            [Walk, IntentionalWalk, HitByPitch, Interference, SacrificeBunt, SacrificeFly];
        self.pa += 1;
        self.ab += 1 - once_if(&not_at_bats);
        self.h += u16::from(credit.is_hit());
        self.double += once_if(&[Double]);
        self.triple += once_if(&[Triple]);
        self.hr += once_if(&[HomeRun]);
        self.bb += once_if(&[Walk, IntentionalWalk]);
        self.ibb += once_if(&[IntentionalWalk]);
        self.hbp += once_if(&[HitByPitch]);
        self.so += once_if(&[Strikeout]);
        self.sf += once_if(&[SacrificeFly]);
        self.sh += once_if(&[SacrificeBunt]);
        self.gidp += once_if(&[GroundedIntoDoublePlay]);
    }
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PitcherLine {
    pub lineup_id: LineupId,
    pub name: String,
    pub decision: Option<PitchingDecision>,
    #[serde(flatten)]
    pub pitching: Pitching,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum PitchingDecision {
    Win,
    Loss,
    Save,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "PitchingFigures")]
pub struct Pitching {
    /// Thirds of an inning.
    pub outs: u16,
    pub batters_faced: u16,
    pub h: u16,
    pub r: u16,
    pub er: u16,
    pub hr: u16,
    pub bb: u16,
    pub ibb: u16,
    pub hbp: u16,
    pub so: u16,
    pub wp: u16,
    pub bk: u16,
    /// The men on base when he relieved in the middle of an inning.
    pub inherited: u16,
    /// The runs that scored off him and were charged to an earlier pitcher.
    pub inherited_scored: u16,
}

impl Pitching {
    /// `before` is the previous play of the same half-inning.
    pub(super) fn add(&mut self, pitcher: LineupId, play: &Play, before: Option<&Play>) {
        let charged = || play.runs.iter().filter(|run| run.pitcher_id == pitcher);
        self.r += count(charged());
        self.er += count(charged().filter(|run| run.earned));
        if play.pitcher_id != pitcher {
            return;
        }
        let mut allowed = Batting::default();
        allowed.add(play, |_| true);
        self.outs += u16::from(play.outs_recorded);
        self.batters_faced += allowed.pa;
        self.h += allowed.h;
        self.hr += allowed.hr;
        self.bb += allowed.bb;
        self.ibb += allowed.ibb;
        self.hbp += allowed.hbp;
        self.so += allowed.so;
        self.wp += u16::from(play.outcome == Outcome::WildPitch);
        self.bk += u16::from(play.outcome == Outcome::Balk);
        self.inherited_scored += allowed.r - count(charged());
        if before.is_some_and(|before| before.pitcher_id != pitcher) {
            self.inherited += count(play.runners());
        }
    }
}

/// One player's work at one position.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FielderLine {
    pub lineup_id: LineupId,
    pub name: String,
    pub position: Position,
    #[serde(flatten)]
    pub fielding: Fielding,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "FieldingFigures")]
pub struct Fielding {
    /// Those made while he stood there.
    pub outs: u16,
    pub po: u16,
    pub a: u16,
    pub e: u16,
    pub dp: u16,
    pub tp: u16,
    pub pb: u16,
}

impl Fielding {
    pub(super) fn add(&mut self, position: Position, play: &Play) {
        let throws = || play.putouts.iter().filter_map(|out| out.fielders.split_last());
        let putouts = count(throws().filter(|&(&taker, _)| taker == position));
        // One assist an out, however often he handled the ball. Rule 9.10(a)(1).
        let assists = count(throws().filter(|(_, throwers)| throwers.contains(&position)));
        let took_part_in = |outs| u16::from(putouts + assists > 0 && play.putouts.len() == outs);
        self.outs += u16::from(play.outs_recorded);
        self.po += putouts;
        self.a += assists;
        self.e += u16::from(play.error_by == Some(position));
        self.dp += took_part_in(2);
        self.tp += took_part_in(3);
        self.pb += u16::from(position == Position::Catcher && play.outcome == Outcome::PassedBall);
    }
}

impl Play {
    /// Whether a runner who is put out on it is caught stealing. A pickoff is not.
    fn is_steal_attempt(&self) -> bool {
        matches!(self.outcome, Outcome::CaughtStealing | Outcome::Strikeout)
    }
}

pub(super) fn count(things: impl Iterator) -> u16 {
    things.count() as u16
}
