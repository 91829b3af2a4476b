use schemars::JsonSchema;
use serde::Serialize;

use super::{Call, Proposal, Substitution};
use crate::games::baseball::rules::team::LineupId;
use crate::games::baseball::rules::terms::{
    Action, Base, Infield, Outcome, Position, Side, spelled,
};
use crate::rules::Countdown;

spelled! {
    "a decision", Decision {
        Defense = "defense",
        Roll = "roll",
        Outcome = "outcome",
        Advance = "advance",
        Throw = "throw",
        Lineup = "lineup",
        Proposal = "proposal",
    }
}

/// What the game is waiting for.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Awaiting {
    pub side: Side,
    pub decision: Decision,
    pub play_number: u32,
    pub options: Vec<Offer>,
    /// The question in words.
    pub prompt: String,
    pub proposal: Option<Proposal>,
    /// The substitutions that a proposed undo would take back with the play.
    pub taken_back: Vec<Substitution>,
    /// The ball on which a runner may try for a base, at an `advance` or a `throw`.
    pub ball_in_play: Option<BallInPlay>,
    /// When the other side may claim a forfeit, in milliseconds since the Unix epoch.
    pub forfeit_at_ms: Option<u64>,
    #[serde(flatten)]
    pub countdown: Countdown,
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BallInPlay {
    pub outcome: Outcome,
    pub hit_location: Option<Position>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "BaseballChoice", rename_all = "snake_case")]
pub enum Choice {
    HoldRunner,
    IntentionalWalk,
    Accept,
    Reject,
    #[serde(untagged)]
    Infield(Infield),
    #[serde(untagged)]
    Action(Action),
    #[serde(untagged)]
    Outcome(Outcome),
    #[serde(untagged)]
    Call(Call),
    /// A position to fill.
    #[serde(untagged)]
    Position(Position),
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Offer {
    pub choice: Choice,
    /// The runner that this is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub runner_id: Option<LineupId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from_base: Option<Base>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to_base: Option<Base>,
    /// Those that suit an outcome.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hit_locations: Option<Vec<Position>>,
    #[serde(flatten)]
    pub odds: Odds,
}

impl Offer {
    pub fn new(choice: Choice, odds: Odds) -> Self {
        Self { choice, runner_id: None, from_base: None, to_base: None, hit_locations: None, odds }
    }
}

/// Chances from 0 to 1. A choice has those that bear on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Odds {
    /// The runner is safe, if he goes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub safe: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub jump: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pickoff: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hit: Option<f64>,
    /// The batter reaches base, by any means but another's out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub on_base: Option<f64>,
    /// The lead runner gains a base.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub advance: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub double_play: Option<f64>,
    /// At least one run scores on the play.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub run: Option<f64>,
    /// The side that is asked wins the game, if it makes this choice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win: Option<f64>,
}
