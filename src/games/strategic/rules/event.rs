//! What the server sends. Where a spectator has no right to a list, theirs is empty.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::command::EventPlay;
use super::deck::CardId;
use super::event_card::EventCard;
use super::options::{Mode, Variant};
use super::packed::Listed;
use super::review::Review;
use super::tally::TallyView;
use super::view::{
    ActionView, CardView, ContestView, DeckSummary, PlayerView, Revealed, RoundResult, Standing,
};
use crate::rules::{Countdown, PlayerId};

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "CardEvent", tag = "event", rename_all = "snake_case")]
#[expect(clippy::enum_variant_names, reason = "the variants are the names on the wire")]
pub enum Event {
    GameContext(Box<GameContext>),
    PlayerJoin {
        player: PlayerView,
        host_id: Option<PlayerId>,
    },
    /// From a waiting room the player is gone; in a game they stay listed, no longer active.
    PlayerLeave {
        player: PlayerView,
        host_id: Option<PlayerId>,
    },
    PlayerStatus {
        player_id: Option<PlayerId>,
        connected: bool,
        /// They are no longer waited for.
        gone: bool,
    },
    GameStart {
        players: Vec<PlayerView>,
        total_rounds: u8,
        event_cards: Vec<EventCard>,
    },
    RoundStart {
        round: u8,
        indicator: ContestView,
        round_indicators: Vec<ContestView>,
        hand: Vec<CardView>,
        event_phase: bool,
        /// For picking, in a round with no event phase.
        #[serde(flatten)]
        clock: Countdown,
    },
    EventTimeStart {
        round: u8,
        event_cards: Vec<EventCard>,
        #[serde(flatten)]
        clock: Countdown,
    },
    EventCardPlayed {
        player_id: PlayerId,
    },
    EventTimeSkipped {
        player_id: PlayerId,
    },
    EventTimeEnd {
        actions: Vec<ActionView>,
    },
    Block {
        source_id: PlayerId,
        target_id: Option<PlayerId>,
        blocked_type: Option<EventCard>,
    },
    IndicatorChanged {
        player_id: PlayerId,
        indicator: ContestView,
    },
    Steal {
        source_id: PlayerId,
        target_id: PlayerId,
    },
    HandUpdated {
        hand: Vec<CardView>,
    },
    RevealIndicator(Revealed),
    SelectionStart {
        round: u8,
        indicator: ContestView,
        #[serde(flatten)]
        clock: Countdown,
    },
    CardSelected {
        player_id: PlayerId,
    },
    RoundResult(RoundResult),
    GameFinish {
        reason: FinishReason,
        ranking: Vec<Standing>,
        /// Your own pick in each round.
        review: Option<Review>,
        /// Whether it was entered in the leaderboard.
        rated: bool,
        tally: TallyView,
        seed: String,
    },
    RematchOffered {
        player_id: PlayerId,
    },
}

/// All that one viewer may see.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameContext {
    pub room_id: String,
    /// For a player, while the room waits.
    pub code: Option<String>,
    pub variant: Variant,
    pub mode: Mode,
    pub max_players: u8,
    pub deck: DeckSummary,
    /// The clocks' full lengths; null where the game has no such clock.
    pub event_time_seconds: Option<f64>,
    pub select_time_seconds: Option<f64>,
    /// How long a dropped player is waited for.
    pub reconnect_seconds: f64,
    /// Whether it can count for the leaderboard or, once it is over, whether it did.
    pub rated: bool,
    /// Whether it is in the public list of games.
    pub listed: bool,
    /// Whether anyone may watch.
    pub spectators: bool,
    pub tally: TallyView,
    /// A daily deal's, counted from 1 January 1970.
    pub day: Option<u32>,
    /// In a challenge, what its sender scored.
    pub score_to_beat: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub player_id: Option<PlayerId>,
    pub host_id: Option<PlayerId>,
    pub players: Vec<PlayerView>,
    /// Those who are still in the game, but are no longer waited for.
    pub gone: Vec<PlayerId>,
    /// In a rematch, the names of those whose seats are being kept.
    pub expected: Vec<String>,
    pub phase: Phase,
    /// 0 before the first.
    pub round: u8,
    pub total_rounds: u8,
    pub indicator: Option<ContestView>,
    pub round_indicators: Vec<ContestView>,
    pub hand: Vec<CardView>,
    pub event_cards: Vec<EventCard>,
    /// You have played or skipped, or had nothing to play.
    pub event_done: bool,
    pub my_action: Option<EventPlay>,
    pub revealed: Option<Revealed>,
    /// This round's, once they have resolved.
    pub actions: Vec<ActionView>,
    pub selected_card_id: Option<CardId>,
    pub waiting_for: Vec<PlayerId>,
    #[serde(flatten)]
    pub clock: Countdown,
    pub history: Vec<RoundResult>,
    pub seed_hash: String,
    /// With `ranking` and `seed`, null until the game has finished.
    pub reason: Option<FinishReason>,
    pub ranking: Option<Vec<Standing>>,
    pub seed: Option<String>,
    /// For a player, once the game has finished.
    pub review: Option<Review>,
    pub rematch_offers: Vec<PlayerId>,
    /// Once a rematch is agreed.
    pub rematch_room_id: Option<String>,
    /// Sent once, to a player who joined without one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub token: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "CardPhase", rename_all = "snake_case")]
pub enum Phase {
    Waiting,
    EventTime,
    EventResolution,
    GameTime,
    RoundResult,
    Finished,
}

impl Listed for Phase {
    const ALL: &[Self] = &[
        Self::Waiting,
        Self::EventTime,
        Self::EventResolution,
        Self::GameTime,
        Self::RoundResult,
        Self::Finished,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "CardFinishReason", rename_all = "snake_case")]
pub enum FinishReason {
    Completed,
    LastPlayer,
    Closed,
    Expired,
    /// Everyone dropped, and only some came back. Nobody wins.
    Abandoned,
}
