use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{AskDefense, Awaiting, EndReason, FreeRoll, Play};
use crate::games::baseball::rules::pace::Pace;
use crate::games::baseball::rules::series::Series;
use crate::games::baseball::rules::setup::{Assistance, Ruleset};
use crate::games::baseball::rules::team::{
    AtBatRoll, Ballpark, BallplayerId, Bats, Hand, LineupId, Ratings,
};
use crate::games::baseball::rules::terms::{
    Base, BaseSet, BySide, Half, Infield, Outs, Position, Side,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "BaseballStatus", rename_all = "snake_case")]
pub enum GameStatus {
    Pending,
    Active,
    Finished,
}

/// The snapshot.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameState {
    pub status: GameStatus,
    pub league_id: Ruleset,
    pub auto_mode: bool,
    pub innings: u8,
    pub designated_hitter: bool,
    pub extra_inning_runner: bool,
    pub decision_seconds: Option<f64>,
    pub forfeit_minutes: f64,
    pub assistance: Assistance,
    /// The id of the league that it is a game of.
    pub league: Option<String>,
    pub pace: Pace,
    /// Whether the viewer may change the pace: the one person in a game, or the host of one between bots.
    pub sets_pace: bool,
    /// This game and the rematches that led to it. It counts once it is over.
    pub series: Series,
    /// Whether it can count for the leaderboard or, once it is over, whether it did.
    pub rated: bool,
    /// Whether it is in the public list of games.
    pub listed: bool,
    /// The viewer's; null for a spectator.
    pub side: Option<Side>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub seat_token: Option<String>,
    /// The viewer's standing order.
    pub ask_defense: Option<AskDefense>,
    pub teams: BySide<TeamView>,
    pub park: Ballpark,
    pub away_lineup: Vec<SlotView>,
    pub home_lineup: Vec<SlotView>,
    pub state: Situation,
    pub awaiting: Option<Awaiting>,
    pub pending_roll: Option<AtBatRoll>,
    /// The managers' own since the last play.
    pub rolls: Vec<FreeRoll>,
    pub last_play: Option<Arc<Play>>,
    pub seed_hash: String,
    /// These are null until the game is over.
    pub seed: Option<String>,
    pub reason: Option<EndReason>,
    pub winner: Option<Side>,
    pub away_score: Option<u16>,
    pub home_score: Option<u16>,
    /// The managers who are no longer waited for.
    pub gone: Vec<Side>,
    pub rematch_offers: Vec<Side>,
    /// Once a rematch is agreed. A manager's seat token is good there too.
    pub rematch_room_id: Option<String>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TeamView {
    pub team_id: Option<i64>,
    pub name: String,
    pub code: Option<String>,
    pub season: Option<u16>,
    /// The server reads the cards when this side bats.
    pub auto: bool,
    pub manager: ManagerView,
    pub roster: Vec<RosterMember>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ManagerView {
    /// An AI side, or a seat of an auto game that began with nobody in it.
    pub is_bot: bool,
    pub claimed: bool,
    /// He has sent `start_game`.
    pub ready: bool,
    pub connected: bool,
    pub pseudo: Option<String>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RosterMember {
    pub lineup_id: LineupId,
    pub ballplayer_id: Option<BallplayerId>,
    pub name: String,
    pub bats: Bats,
    pub throws: Hand,
    pub ratings: Ratings,
    pub has_card: bool,
    /// He has left the game, and cannot come back.
    pub used: bool,
}

/// A line of a lineup. They come in batting order, with the pitcher tenth if he does not bat.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SlotView {
    pub lineup_id: LineupId,
    pub ballplayer_id: Option<BallplayerId>,
    pub name: String,
    pub position: Position,
}

/// One side's half of the line score.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "LineScore")]
pub struct Line {
    /// The runs of each inning in which the side has come to bat.
    pub innings: Vec<u16>,
    pub hits: u16,
    pub errors: u16,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Situation {
    /// The number that the next play will have.
    pub play_number: u32,
    pub inning: u16,
    pub half: Half,
    pub outs: Outs,
    pub away_score: u16,
    pub home_score: u16,
    pub on_base_code: BaseSet,
    pub batting_order: u8,
    /// Null before the game, and while a position is empty.
    pub batter_id: Option<LineupId>,
    pub pitcher_id: Option<LineupId>,
    pub catcher_id: Option<LineupId>,
    pub on_first_id: Option<LineupId>,
    pub on_second_id: Option<LineupId>,
    pub on_third_id: Option<LineupId>,
    pub infield: Infield,
    pub hold_runners: Vec<Base>,
    pub batters_faced: u16,
    /// The batters that the pitcher can still face before he tires.
    pub batters_left: u16,
    pub pitcher_tired: bool,
    pub line_score: BySide<Line>,
}
