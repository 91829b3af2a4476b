use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{DiceKind, Report};
use crate::games::baseball::rules::pace::{EndOf, Speed};
use crate::games::baseball::rules::team::{Bats, EnteredRatings, Hand, LineupEntry, LineupId};
use crate::games::baseball::rules::terms::{Action, Base, Infield, Outcome, Outs, Position, Side};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "BaseballCommand", tag = "event", rename_all = "snake_case")]
pub enum Command {
    SetLineup {
        lineup: Vec<LineupEntry>,
        /// The substitutes. Somebody who is listed again plays that position too.
        #[cfg_attr(test, ts(optional))]
        bench: Option<Vec<LineupEntry>>,
        /// For a side that has no stored team.
        #[cfg_attr(test, ts(optional))]
        team_name: Option<String>,
    },
    CallOff,
    StartGame,
    /// Left out, the infield is back and nobody is held.
    SetDefense {
        #[cfg_attr(test, ts(optional))]
        infield: Option<Infield>,
        #[cfg_attr(test, ts(optional))]
        hold_runners: Option<Vec<Base>>,
        #[cfg_attr(test, ts(optional))]
        intentional_walk: Option<bool>,
    },
    SetOrders {
        ask_defense: AskDefense,
    },
    CallTime,
    RollDice {
        #[cfg_attr(test, ts(optional))]
        action: Option<Action>,
        #[cfg_attr(test, ts(optional))]
        from_base: Option<Base>,
    },
    SubmitManualOutcome {
        outcome: Outcome,
        #[cfg_attr(test, ts(optional))]
        hit_location: Option<Position>,
    },
    Decide {
        choice: Call,
    },
    Substitute {
        changes: Vec<Change>,
    },
    Propose {
        #[cfg_attr(test, ts(optional))]
        undo: Option<bool>,
        #[cfg_attr(test, ts(optional))]
        correction: Option<Correction>,
    },
    Roll {
        dice: DiceKind,
    },
    ReportPlay(Report),
    Answer {
        accept: bool,
    },
    SetSpeed {
        speed: Speed,
    },
    /// With no `until`, the person takes the game back.
    LeaveToCoach {
        #[cfg_attr(test, ts(optional))]
        until: Option<EndOf>,
    },
    /// In a league: the bot manages that side, by default the sender's, for the rest of the game.
    HandToBot {
        #[cfg_attr(test, ts(optional))]
        side: Option<Side>,
    },
    Concede,
    ClaimForfeit,
    Rematch,
}

/// When a manager wants to be asked to set the field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum AskDefense {
    Always,
    RunnersOn,
    #[default]
    RunnerOnThird,
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Call {
    Go,
    Hold,
    Throw,
    CutOff,
    /// Leaves the decision to the bot.
    Auto,
}

/// `in_id` takes the place of `out_id` in the batting order. With neither `in_id` nor `name`, or
/// with `in_id` the same as `out_id`, he stays in the game and moves to `position`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct Change {
    pub out_id: LineupId,
    pub in_id: Option<LineupId>,
    pub name: Option<String>,
    /// Left out, he is a pinch hitter or runner if he comes in as one, and else takes over the
    /// position too.
    pub position: Option<Position>,
    pub ratings: Option<EnteredRatings>,
    /// With `throws`, for an `sba` player. Both are right-handed unless given.
    pub bats: Option<Bats>,
    pub throws: Option<Hand>,
}

/// What is left out stays as it stands.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(deny_unknown_fields)]
pub struct Correction {
    pub outs: Option<Outs>,
    /// Everyone who is to be on base.
    pub runners: Option<Vec<RunnerOnBase>>,
    pub home_score: Option<u16>,
    pub away_score: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RunnerOnBase {
    pub base: Base,
    pub lineup_id: LineupId,
}

/// What one manager has asked the other to agree to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Proposal {
    Undo,
    Correction(Correction),
    Play(Report),
    /// A typed outcome that can end the game.
    Outcome {
        outcome: Outcome,
        hit_location: Option<Position>,
    },
}
