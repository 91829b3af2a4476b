use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    AskDefense, Awaiting, FreeRoll, GameState, ManagerView, Play, Proposal, RosterMember,
    Situation, SlotView, Substitution,
};
use crate::games::baseball::rules::pace::Pace;
use crate::games::baseball::rules::series::Series;
use crate::games::baseball::rules::team::{AtBatRoll, LineupId};
use crate::games::baseball::rules::terms::{Base, Infield, Side};

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "BaseballEvent", tag = "event", rename_all = "snake_case")]
pub enum Event {
    /// On joining, and to everyone as the game starts.
    GameState(Box<GameState>),
    Awaiting(Awaiting),
    DiceRolled {
        play_number: u32,
        #[serde(flatten)]
        roll: AtBatRoll,
        message: String,
    },
    Rolled(FreeRoll),
    PaceSet(Pace),
    PlayResolved(PlayResolved),
    /// A runner who was sent got no jump. He cannot try again while this batter is up.
    NoJump {
        runner_id: LineupId,
        from_base: Base,
        message: String,
    },
    LineupChanged {
        side: Side,
        team_name: String,
        lineup: Vec<SlotView>,
        /// Empty before the game.
        substitutions: Vec<Substitution>,
        roster: Vec<RosterMember>,
        state: Situation,
        message: String,
    },
    DefenseSet {
        side: Side,
        infield: Infield,
        hold_runners: Vec<Base>,
        intentional_walk: bool,
    },
    /// To that side alone.
    OrdersSet {
        side: Side,
        ask_defense: AskDefense,
    },
    TimeCalled {
        side: Side,
    },
    /// A seat was claimed, or its manager is ready.
    ManagerChanged {
        side: Side,
        manager: ManagerView,
    },
    Proposed {
        side: Side,
        proposal: Proposal,
    },
    Answered {
        side: Side,
        accept: bool,
        /// The play that an undo struck out of the game.
        struck_play_number: Option<u32>,
        state: Situation,
    },
    PlayerStatus {
        side: Side,
        connected: bool,
        /// He is no longer waited for.
        gone: bool,
    },
    GameEnded(GameEnded),
    RematchOffered {
        side: Side,
    },
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayResolved {
    #[serde(flatten)]
    pub play: Arc<Play>,
    /// The steps of an X-check, or else the commentary.
    pub description: String,
    /// As it stands for the next play.
    pub state: Situation,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "BaseballEnded")]
pub struct GameEnded {
    pub away_score: u16,
    pub home_score: u16,
    pub winner: Option<Side>,
    pub seed: String,
    pub reason: EndReason,
    /// Whether it was entered in the leaderboard.
    pub rated: bool,
    /// With this game.
    pub series: Series,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "BaseballEndReason", rename_all = "snake_case")]
pub enum EndReason {
    Completed,
    Conceded,
    Forfeit,
    Closed,
    Expired,
    /// The managers could not agree on the last play. Nobody wins.
    Disputed,
    /// By a manager, before it began.
    CalledOff,
}
