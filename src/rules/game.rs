//! What a game provides in order to be hosted.

use std::fmt::Debug;
use std::time::Duration;

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::clock::{Clock, Countdown};
use super::language::Language;
use super::listing::Listing;
use super::outages::Outages;
use super::presence::{Departure, Presence};
use super::refusal::Refusal;
use super::results::{Placing, Results};
use super::seat::{Person, Seat, Seats};
use super::step::Step;

/// A game's rules, implemented on the part of its state that changes.
///
/// The state is stored after every step as MessagePack arrays, so keep it small, add fields only at
/// the end of a struct and with `#[serde(default)]`, and never skip or flatten one.
///
/// A method that returns a [`Refusal`] must have changed nothing, the dice included: validate, then
/// change.
pub trait Game: Serialize + DeserializeOwned + Unpin + 'static {
    /// Raised whenever the same inputs and dice would give another result.
    const RULES_VERSION: u32;
    /// Whether every message names its room as `game_id`, for sockets that follow several.
    const MESSAGES_CARRY_GAME_ID: bool = false;

    /// What is big and fixed: a deck, two rosters. Rooms with equal kits share one, in memory and
    /// in the database, where it is JSON.
    type Kit: Serialize + DeserializeOwned + Send + Sync;
    /// What was chosen when the room was made.
    type Options: Serialize + DeserializeOwned;
    /// An enum tagged by `event`.
    type Command: Serialize + DeserializeOwned + Clone + Debug + Send + Unpin;
    /// An enum tagged by `event`.
    type Event: Serialize;
    /// A row of the game's play-by-play. It is stored as the state is, under the same rules.
    type Play: Serialize + DeserializeOwned;
    /// All that a bot is told, besides the kit.
    type BotView: Send;

    /// Refuses a kit or options that no room is opened with, as an edited record may hold. The other
    /// methods may panic on those.
    fn check_set_up(_kit: &Self::Kit, _options: &Self::Options) -> Result<(), Refusal> {
        Ok(())
    }

    /// A game that nobody has joined. One that starts by itself does so on a pause of no length,
    /// which the room holds until all of its people are there.
    fn open(kit: &Self::Kit, options: &Self::Options) -> Self;

    /// Seats a newcomer: where their invite or a rematch says, or else where there is room.
    fn join(
        &mut self,
        person: Option<&Person>,
        invited_to: Option<Seat>,
        step: &mut Step<Self>,
    ) -> Result<Seat, Refusal>;

    fn command(
        &mut self,
        seat: Seat,
        command: &Self::Command,
        step: &mut Step<Self>,
    ) -> Result<(), Refusal>;

    /// The current [`clock`](Self::clock) has run out.
    fn timeout(&mut self, step: &mut Step<Self>);

    /// A person has gone from a seat that [can be lost](Self::can_lose_seat), or has been forgotten.
    fn depart(&mut self, _seat: Seat, _how: Departure, _step: &mut Step<Self>) {}

    /// Somebody is listening to a game that [awaits an audience](Self::awaits_audience), and none
    /// of its people is absent.
    fn audience_arrived(&mut self, _step: &mut Step<Self>) {}

    /// Finishes an unfinished game from outside. Nobody is placed.
    fn end(&mut self, ending: Ending, step: &mut Step<Self>);

    fn status(&self) -> Status;

    /// The round or play in progress, which a command may name so as not to land on a later one.
    fn turn(&self) -> u32;

    /// The clock that should be running. It follows from the state, so none can be forgotten.
    fn clock(&self) -> Option<Clock>;

    /// The seats, people's and bots', from which a command is due.
    fn awaited(&self) -> Seats;

    /// What the game is waiting for, in a word or two for an operator.
    fn phase(&self) -> &'static str;

    /// Whether staying away for the reconnect time would cost this person their seat.
    fn can_lose_seat(&self, _seat: Seat) -> bool {
        false
    }

    /// Whether that time runs only while another player is there, and kept waiting.
    fn keeps_seat_while_deserted(&self, _seat: Seat) -> bool {
        self.status() != Status::Waiting
    }

    /// Whether this seat's person is still playing, so that clocks wait for them after an outage.
    fn is_playing(&self, _seat: Seat) -> bool {
        true
    }

    fn awaits_audience(&self) -> bool {
        false
    }

    /// Whether clocks and bots go on while no player is connected.
    fn runs_unattended(&self) -> bool {
        false
    }

    /// How long the game may lie untouched before it expires.
    fn lifetime(&self) -> Duration;

    /// Nothing unless the game has been won, on terms that let it count.
    fn results(&self) -> Option<Results>;

    /// The people to enter in the leaderboard.
    fn placings(&self) -> Vec<Placing> {
        self.results().map(|results| results.placings()).unwrap_or_default()
    }

    /// Whether it may be in the public list of games to watch, with its players' names.
    fn is_public(&self) -> bool {
        false
    }

    fn listing(&self, kit: &Self::Kit) -> Listing;

    /// Whether the people who are `staying`, with this game's bots, are enough for another.
    fn can_rematch(&self, _staying: Seats) -> bool {
        true
    }

    /// The options of a rematch between the people who are `staying` and this game's bots.
    fn rematch(&self, options: Self::Options, _staying: Seats) -> Self::Options {
        options
    }

    /// All that `viewer` may see, which is enough to draw the screen and make the next move.
    /// A spectator has no seat.
    fn snapshot(
        &self,
        kit: &Self::Kit,
        viewer: Option<Seat>,
        context: &SnapshotContext,
    ) -> Self::Event;

    /// What a record keeps of the end, beside the kit.
    fn result(&self, kit: &Self::Kit, context: &SnapshotContext) -> Self::Event {
        self.snapshot(kit, None, context)
    }

    /// The `player_status` event for a seat.
    fn presence(&self, seat: Seat, presence: Presence) -> Self::Event;

    /// The final event of a game that an operator closed because its state would not load.
    fn closed_without_state(seed: String) -> Self::Event;

    /// The next bot that has something to do.
    fn bot_turn(&self, kit: &Self::Kit) -> Option<BotTurn<Self>>;

    /// A bot's move, which the rules must accept. `bot_seed` is its only source of chance.
    fn think(kit: &Self::Kit, view: &Self::BotView, bot_seed: u64) -> Self::Command;
}

pub struct BotTurn<G: Game> {
    pub seat: Seat,
    pub view: G::BotView,
    /// How long the bot seems to think, at the normal pace.
    pub delay: Duration,
    /// Set if thinking can take a millisecond or more, to keep it off the room's thread.
    pub slow: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum BotLevel {
    Easy,
    #[default]
    Normal,
    Hard,
}

/// What the room knows, and the rules do not, that belongs in a snapshot.
#[derive(Clone, Debug, Default)]
pub struct SnapshotContext {
    pub room_id: String,
    pub language: Language,
    pub connected: Seats,
    /// The people who are no longer waited for.
    pub gone: Seats,
    /// How long a person may be away before they are gone.
    pub reconnect_time: Duration,
    /// In a rematch, the names of those who have yet to come.
    pub expected: Vec<String>,
    pub countdown: Countdown,
    pub outages: Outages,
    pub seed_hash: String,
    /// Only once the game is over.
    pub seed: Option<String>,
    /// A token that was just made for this viewer, who sees it this once.
    pub new_token: Option<String>,
    /// The room's short code, while it waits, for a viewer with a seat.
    pub code: Option<String>,
    pub rematch_offers: Seats,
    /// Once a rematch is agreed.
    pub rematch_room_id: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Waiting,
    Active,
    Finished,
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Self::Waiting => "waiting",
            Self::Active => "active",
            Self::Finished => "finished",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Closed,
    Expired,
}

/// The name that a kind of game is stored and ranked under, such as `SUPER_STRATEGIC`.
pub type GameType = &'static str;
