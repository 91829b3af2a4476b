use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use super::FreeRoll;
use crate::games::baseball::rules::charts::{ErrorResult, RangeResult};
use crate::games::baseball::rules::team::{AtBatRoll, ErrorRating, LineupId, Range};
use crate::games::baseball::rules::terms::{Action, Base, BaseSet, Half, Outcome, Outs, Position};

/// Enough for a long rundown.
pub const MOST_FIELDERS: usize = 6;

/// A play's row: the situation before it, what happened, and how it is scored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "BaseballPlay")]
pub struct Play {
    pub play_number: u32,
    pub inning: u16,
    pub half: Half,
    pub outs_before: Outs,
    pub outs_recorded: u8,
    pub runs_scored: u8,
    pub is_plate_appearance: bool,
    /// 0 to 8.
    pub batting_order: u8,
    pub batter_id: LineupId,
    pub pitcher_id: LineupId,
    pub catcher_id: LineupId,
    pub on_base_code: BaseSet,
    pub on_first_id: Option<LineupId>,
    pub on_second_id: Option<LineupId>,
    pub on_third_id: Option<LineupId>,
    /// Where each man ended: 1 to 3 is his base, 4 is a run, and null is out or absent.
    pub on_first_final: Option<Base>,
    pub on_second_final: Option<Base>,
    pub on_third_final: Option<Base>,
    pub batter_final: Option<Base>,
    pub outcome: Outcome,
    pub hit_location: Option<Position>,
    pub trajectory: Option<Trajectory>,
    /// None when the batting side had no say, as on an intentional walk.
    pub action: Option<Action>,
    pub d6_one: Option<u8>,
    pub d6_two_total: Option<u8>,
    pub chaos_d20: Option<u8>,
    pub x_check_details: Option<XCheckDetails>,
    pub rare_play: Option<RarePlay>,
    /// The play's other d20s.
    pub checks: Vec<Check>,
    /// The score after the play.
    pub away_score: u16,
    pub home_score: u16,
    /// The batter's line in the box score; None if he is still at bat.
    pub credit: Option<Credit>,
    pub rbi: u8,
    pub runs: Vec<Run>,
    /// Runs of this half-inning that were unearned when they scored, and that this play shows
    /// would have scored anyway. Each replaces that runner's latest run.
    pub earned_after_all: Vec<Run>,
    /// In the order in which they were made.
    pub putouts: Vec<Putout>,
    /// The fielder charged with an error.
    pub error_by: Option<Position>,
    /// The bases that runners stole, by where each began.
    pub stolen_from: BaseSet,
    /// Who stood at P, C, 1B, 2B, 3B, SS, LF, CF and RF.
    pub fielders: [LineupId; 9],
    /// Those made since the last play.
    pub substitutions: Vec<Substitution>,
    /// The play-by-play, in English.
    pub commentary: String,
    /// The managers agreed to undo this play, and it counts for nothing.
    pub struck: bool,
    /// After the play, between average teams. It is 0 or 1 only once the game is over.
    #[serde(default)]
    pub home_win_probability: f64,
    /// One manager said what happened, and the other agreed.
    #[serde(default)]
    pub reported: bool,
    /// The managers' own since the last play.
    #[serde(default)]
    pub rolls: Vec<FreeRoll>,
}

impl Play {
    /// The at-bat's dice, if the cards were read.
    pub fn roll(&self) -> Option<AtBatRoll> {
        let (d6_one, d6_two_total, chaos_d20) = (self.d6_one?, self.d6_two_total?, self.chaos_d20?);
        Some(AtBatRoll { d6_one, d6_two_total, chaos_d20 })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Trajectory {
    Ground,
    Line,
    Fly,
    Pop,
    Bunt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum RarePlay {
    BadHop,
    Deflection,
    CatchersInterference,
    LostInTheSky,
    CatchAtTheWall,
    DivingCatch,
    PopFallsIn,
    JuggledPop,
    OutStretchingSingle,
    HustleDouble,
    OffTheUmpire,
    GroundRuleDouble,
    OutStretchingDouble,
    InsideThePark,
}

/// How the scorer enters a plate appearance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Credit {
    Single,
    Double,
    Triple,
    HomeRun,
    Walk,
    IntentionalWalk,
    HitByPitch,
    /// By the catcher, who is charged with an error.
    Interference,
    SacrificeBunt,
    SacrificeFly,
    Strikeout,
    Out,
    GroundedIntoDoublePlay,
    FieldersChoice,
    ReachedOnError,
}

impl Credit {
    /// # Panics
    /// Unless `bases` is from 1 to 4.
    pub fn hit_of(bases: u8) -> Self {
        [Self::Single, Self::Double, Self::Triple, Self::HomeRun][usize::from(bases - 1)]
    }

    /// The bases of a hit; 0 for anything else.
    pub fn total_bases(self) -> u8 {
        match self {
            Self::Single => 1,
            Self::Double => 2,
            Self::Triple => 3,
            Self::HomeRun => 4,
            _ => 0,
        }
    }

    pub fn is_hit(self) -> bool {
        self.total_bases() > 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Run {
    pub runner_id: LineupId,
    pub from_base: Base,
    /// The pitcher charged. If he is not the play's pitcher, the runner was inherited.
    pub pitcher_id: LineupId,
    /// Against that pitcher.
    pub earned: bool,
    /// Against the team. A reliever gets no benefit of errors made before he came in.
    pub team_earned: bool,
    pub rbi: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Putout {
    pub runner_id: LineupId,
    /// 0 for the batter.
    pub from_base: Base,
    /// Where he was put out: 0 for a batter who struck out or whose ball was caught, and
    /// `from_base` for a runner doubled off or picked off.
    pub at_base: Base,
    /// A force, or the batter before he reached first.
    pub forced: bool,
    /// Those who handled the ball: the last has the putout, and the others have assists.
    #[cfg_attr(test, ts(as = "Vec<Position>"))]
    #[schemars(with = "Vec<Position>")]
    pub fielders: ArrayVec<[Position; MOST_FIELDERS]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Substitution {
    /// The same as `in_id` when a player only changes position.
    pub out_id: LineupId,
    pub in_id: LineupId,
    pub position: Position,
    /// 0 to 8; null for a pitcher who does not bat.
    pub batting_order: Option<u8>,
}

/// A d20 that succeeds at `needed` or under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Check {
    pub kind: CheckKind,
    pub d20: u8,
    /// None where the die is read on a chart.
    pub needed: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum CheckKind {
    WildPitch,
    PassedBall,
    Balk,
    Ballpark,
    Fatigue,
    DrawnIn,
    Speed,
    ExtraBase,
    Jump,
    Pickoff,
    Steal,
    Chart,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct XCheckDetails {
    pub position: Position,
    pub defender_id: LineupId,
    pub defender_name: String,
    pub defender_range: Range,
    pub defender_error_rating: ErrorRating,
    pub d20_roll: u8,
    /// The total of 3d6.
    pub d6_roll: u8,
    pub base_result: RangeResult,
    pub converted_result: RangeResult,
    pub error_result: ErrorResult,
    pub final_outcome: Outcome,
}
