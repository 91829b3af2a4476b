//! What a game provides in order to be hosted.

use std::fmt::Debug;
use std::ops::RangeInclusive;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::bot::BotTurn;
use super::children::ChildNews;
use super::clock::Clock;
use super::listing::Listing;
use super::presence::{Departure, Presence};
use super::refusal::Refusal;
use super::results::Results;
use super::seat::{Person, Seat, Seats};
use super::snapshot::SnapshotContext;
use super::status::{Ending, Status};
use super::step;

/// The name that a kind of game is stored and ranked under, such as `LIARS_DICE`.
pub type GameType = &'static str;

/// One step of the game `G`: its kit and its dice, and where its events go.
pub type Step<'a, G> = step::Step<'a, <G as Game>::Kit, <G as Game>::Event, <G as Game>::Play>;
pub(crate) type Effects<G> = step::Effects<<G as Game>::Event, <G as Game>::Play>;

/// A game's rules, implemented on the part of its state that changes.
///
/// The state is stored after every step as MessagePack arrays, so keep it small, add fields only at
/// the end of a struct and with `#[serde(default)]`, and never skip or flatten one.
///
/// A method that returns a [`Refusal`] must have changed nothing, the dice included: validate, then
/// change.
pub trait Game: Serialize + DeserializeOwned + Unpin + 'static {
    /// Its `game_type`, in capitals, digits and `_`. Rooms and ratings are stored under it.
    const NAME: GameType;
    /// How many may play, bots included. A table has at most 16 seats.
    const PLAYERS: RangeInclusive<u8>;
    /// Raise it whenever the same inputs and dice would give another result.
    const RULES_VERSION: u32 = 1;
    /// Raise it when an older release could not read the state. That release then leaves it alone.
    const FORMAT: u16 = 1;
    /// Whether everyone gets a new snapshot after each step. Turn it off in a game whose events
    /// tell of every change.
    const SENDS_SNAPSHOTS: bool = true;
    /// The game's own word for a command's `turn`.
    const TURN_FIELD: &'static str = "turn";
    /// Whether every message names its room as `game_id`, so that one Socket.IO connection can
    /// follow several.
    const MESSAGES_CARRY_GAME_ID: bool = false;

    /// What is big and fixed, such as a deck, or else `()`. Rooms with equal kits share one, in
    /// memory and in the database, where it is JSON.
    type Kit: Serialize + DeserializeOwned + Send + Sync;
    /// What was chosen when the room was made.
    type Options: Serialize + DeserializeOwned;
    /// An enum tagged by `event`.
    type Command: Serialize + DeserializeOwned + Clone + Debug + Send + Unpin;
    /// An enum tagged by `event`.
    type Event: Serialize;
    /// A row of the game's play-by-play, or else `()`. It is stored as the state is.
    type Play: Serialize + DeserializeOwned;
    /// All that a bot is told, besides the kit, or else `()`.
    type BotView: Send;

    /// A game that nobody has joined.
    fn open(kit: &Self::Kit, options: &Self::Options) -> Self;

    /// Seats a newcomer: at `kept` if a seat is kept for them, or else where there is room.
    /// `person` is missing only in a game whose seats are claimed by invite.
    fn join(
        &mut self,
        person: Option<&Person>,
        kept: Option<Seat>,
        step: &mut Step<Self>,
    ) -> Result<Seat, Refusal>;

    /// Carries out what a person or a bot has sent.
    fn command(
        &mut self,
        seat: Seat,
        command: &Self::Command,
        step: &mut Step<Self>,
    ) -> Result<(), Refusal>;

    /// Finishes an unfinished game from outside. Nobody is placed.
    fn end(&mut self, ending: Ending, step: &mut Step<Self>);

    /// Whether it waits for players, is being played, or is over.
    fn status(&self) -> Status;

    /// The seats, people's and bots', from which a command is due.
    fn awaited(&self) -> Seats;

    /// All that `viewer` may see, which is enough to draw the screen and make the next move.
    /// A spectator has no seat.
    fn snapshot(
        &self,
        kit: &Self::Kit,
        viewer: Option<Seat>,
        context: &SnapshotContext,
    ) -> Self::Event;

    /// Nothing unless the game has been won, on terms that let it count for the leaderboard.
    fn results(&self) -> Option<Results>;

    // Setting up.

    /// Refuses a kit or options that no room may be opened with, whether from a request or from an
    /// edited record. The other methods may panic on those.
    fn check_set_up(_kit: &Self::Kit, _options: &Self::Options) -> Result<(), Refusal> {
        Ok(())
    }

    /// How long the game may lie untouched before it expires.
    fn lifetime(&self) -> Duration {
        Duration::from_hours(24)
    }

    // Time.

    /// The turn in progress, which a command may name so as not to land on a later one.
    fn turn(&self) -> u32 {
        0
    }

    /// The clock that should be running. It follows from the state, so none can be forgotten.
    /// While the game waits, it is held until all who have joined are connected.
    fn clock(&self) -> Option<Clock> {
        None
    }

    /// The current [`clock`](Self::clock) has run out. After this it must be another, or none.
    fn timeout(&mut self, _step: &mut Step<Self>) {}

    /// A time by the calendar, in milliseconds since the Unix epoch, at which the room is woken
    /// though nobody is in it. One that falls in or just after an outage is put off.
    fn deadline(&self) -> Option<u64> {
        None
    }

    /// The [`deadline`](Self::deadline) has come. After this it must be another, or none.
    fn deadline_passed(&mut self, _step: &mut Step<Self>) {}

    /// Whether clocks and bots go on while no player is connected.
    fn runs_unattended(&self) -> bool {
        false
    }

    // Bots.

    /// The next bot that has something to do.
    fn bot_turn(&self, _kit: &Self::Kit) -> Option<BotTurn<Self::BotView>> {
        None
    }

    /// A bot's move, which the rules must accept. `bot_seed` is its only source of chance.
    ///
    /// # Panics
    /// By default, since a game that has no [`bot_turn`](Self::bot_turn) is never asked.
    fn think(_kit: &Self::Kit, _view: &Self::BotView, _bot_seed: u64) -> Self::Command {
        panic!("{} gives a bot a turn, and has no `think`", Self::NAME)
    }

    // Coming and going.

    /// Whether staying away for the reconnect time would cost this person their seat.
    fn can_lose_seat(&self, _seat: Seat) -> bool {
        false
    }

    /// Whether that time runs only while another player is there, and kept waiting.
    fn keeps_seat_while_deserted(&self, _seat: Seat) -> bool {
        self.status() != Status::Waiting
    }

    /// A person has gone from a seat that [can be lost](Self::can_lose_seat), or has been forgotten.
    fn depart(&mut self, _seat: Seat, _how: Departure, _step: &mut Step<Self>) {}

    /// Whether this seat's person is still playing, so that clocks wait for them after an outage.
    fn is_playing(&self, _seat: Seat) -> bool {
        true
    }

    /// Whether the game would go on if only somebody were listening.
    fn awaits_audience(&self) -> bool {
        false
    }

    /// Somebody is listening to a game that [awaits an audience](Self::awaits_audience), and none
    /// of its people is absent.
    fn audience_arrived(&mut self, _step: &mut Step<Self>) {}

    // Rematches.

    /// Whether the people who are `staying`, with this game's bots, are enough for another.
    fn can_rematch(&self, _staying: Seats) -> bool {
        true
    }

    /// The options of a rematch between the people who are `staying` and this game's bots.
    fn rematch(&self, options: Self::Options, _staying: Seats) -> Self::Options {
        options
    }

    // Games of games.

    /// News of a room that this game [asked for](step::Step::open_room). Each piece comes once,
    /// and in order, whatever crashes.
    fn hear_of_child(&mut self, _news: &ChildNews, _step: &mut Step<Self>) {}

    // Describing the game.

    /// What the game is waiting for, in a word or two for an operator.
    fn phase(&self) -> &'static str {
        self.status().name()
    }

    /// Whether it may be in the public list of games to watch, with its players' names.
    fn is_public(&self) -> bool {
        false
    }

    /// How lists show it. By default, by its people and their [`results`](Self::results).
    fn listing(&self, _kit: &Self::Kit) -> Option<Listing> {
        None
    }

    /// What a record keeps of the end, beside the kit.
    fn result(&self, kit: &Self::Kit, context: &SnapshotContext) -> Self::Event {
        self.snapshot(kit, None, context)
    }

    /// The game's own event for somebody's coming or going, in place of `player_status`.
    fn presence(&self, _seat: Seat, _presence: Presence) -> Option<Self::Event> {
        None
    }

    /// The game's own final event, in place of `game_closed`, for when an operator has closed it
    /// because its state would not load.
    fn closed_without_state(_seed: String) -> Option<Self::Event> {
        None
    }
}
