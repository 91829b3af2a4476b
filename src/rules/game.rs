//! What a game provides in order to be hosted.

use std::fmt::Debug;
use std::ops::RangeInclusive;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::bot::BotTurn;
use super::children::ChildNews;
use super::clock::Clock;
use super::dice::Dice;
use super::effects::{self, StepContext};
use super::judged::JudgedMove;
use super::language::Language;
use super::listing::Listing;
use super::presence::{Departure, Presence};
use super::refusal::{Code, Refusal};
use super::results::Results;
use super::seat::{Person, PlayerId, Seat, Seats};
use super::snapshot::SnapshotContext;
use super::status::{Ending, Status};

/// The name that a kind of game is stored and ranked under, such as `LIARS_DICE`.
pub type GameType = &'static str;

/// One change to the game `G`. Nobody learns of it until it is stored.
///
/// ```
/// # mod game { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/rules/doc/race.rs"));
/// # impl Race {
/// fn timeout(&mut self, step: &mut Step<Self>) {
///     self.total += step.dice.roll(3);
///     self.turn += 1;
/// }
/// # }}
/// ```
pub struct Step<'a, G: Game> {
    /// The room's kit.
    pub kit: &'a G::Kit,
    /// The only chance that the rules may use. Every roll goes into the record.
    pub dice: &'a mut Dice,
    pub(crate) context: StepContext,
    pub(super) effects: Effects<G>,
    pub(super) is_stand_in: bool,
}

pub(crate) type Effects<G> = effects::Effects<<G as Game>::Event, <G as Game>::Play>;

/// A game's rules, implemented on the part of its state that changes. The [crate's page](crate) has
/// a whole game, from which the examples here are taken.
///
/// A room calls these methods one at a time. A panic harms only that room, which goes back to its
/// last stored step. [`playout`](crate::testing::playout) checks most of what follows.
///
/// - **The rules are pure.** Chance and the time come from the [`Step`], so that a record replays.
/// - **Check, and then change.** A method that returns a [`Refusal`] must have changed nothing, the
///   dice included.
/// - **The state is stored after every step,** as MessagePack arrays. Keep it small, add fields only
///   at the end of a struct and with `#[serde(default)]`, and never skip one. `Some(None)` is read
///   back as `None`. Use `BTreeMap` in place of `HashMap`, whose order changes.
///
/// # Reserved names
///
/// | | Values of `event` | Fields |
/// |---|---|---|
/// | [`Command`](Self::Command) | `join`, `ping`, `react`, `chat`, `read_chat` | `id`, `turn`, `game_id` |
/// | [`Event`](Self::Event) | `ack`, `error`, `pong`, `joined`, `clock`, `room_status`, `room_moved`, `stand_in`, `reaction`, `chat_line`, `chat_log` | `seq`, `game_id` |
///
/// A room also sends `player_status` and `game_closed`. `rumpus.js` reads `seat_token` and the fields
/// of a [`RoomView`](crate::RoomView) in any event.
pub trait Game: Serialize + DeserializeOwned + Unpin + 'static {
    /// Its `game_type`, in capitals, digits and `_`. Rooms and ratings are stored under it.
    const NAME: GameType;
    /// How many may play, bots included. A table has at most 16 seats.
    const PLAYERS: RangeInclusive<u8>;
    /// Raise it whenever the same inputs and dice would give another result. Of a record made under
    /// another version, only the dice are checked.
    const RULES_VERSION: u32 = 1;
    /// Raise it when an older release could not read the state. That release then leaves it alone.
    const FORMAT: u16 = 1;
    /// Whether everyone gets a new snapshot after each step. Turn it off in a game whose events
    /// tell of every change.
    const SENDS_SNAPSHOTS: bool = true;
    /// The game's own word for a command's `turn`.
    #[doc(hidden)]
    const TURN_FIELD: &'static str = "turn";
    /// Whether every message names its room as `game_id`, so that one Socket.IO connection can
    /// follow several.
    #[doc(hidden)]
    const MESSAGES_CARRY_GAME_ID: bool = false;
    /// Whether it is reached only by routes of its own. It is then in no list of games, and has no
    /// short code, and nobody can fetch its record.
    #[doc(hidden)]
    const IS_UNLISTED: bool = false;
    /// Whether a step may take milliseconds. Its rooms then share no thread with other games'.
    #[doc(hidden)]
    const HAS_LONG_STEPS: bool = false;
    /// Whether those who join become [members](Self::members), of whom there can be more than a
    /// table has seats.
    #[doc(hidden)]
    const IS_JOINED_BY_MEMBERS: bool = false;

    /// What is big and fixed, such as a map, or else `()`. Rooms with equal kits share one, in
    /// memory and in the database, where it is JSON.
    type Kit: Serialize + DeserializeOwned + Send + Sync;
    /// What was chosen when the room was made: the `options` of `POST /rooms` and `POST /matches`.
    /// It is `()` or a struct, whose `#[serde(default)]` lets a request leave them out.
    type Options: Serialize + DeserializeOwned;
    /// What a player sends: an enum with `#[serde(tag = "event")]`. A client adds `id` and `turn`, so
    /// it must not deny unknown fields.
    type Command: Serialize + DeserializeOwned + Clone + Debug + Send + Unpin;
    /// What a player is sent, snapshots included: an enum or a struct with `#[serde(tag = "event")]`.
    type Event: Serialize;
    /// A row of the game's play-by-play, or else `()`. It is stored as the state is.
    type Play: Serialize + DeserializeOwned;
    /// All that a bot is told, besides the kit, or else `()`.
    type BotView: Send;

    /// A game that nobody has joined. It has no dice: deal in the step that starts the game.
    ///
    /// ```
    /// # mod game { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/rules/doc/race.rs"));
    /// # impl Race {
    /// fn open(_: &(), _: &()) -> Self {
    ///     Self { people: Vec::new(), total: 0, turn: 0, is_closed: false }
    /// }
    /// # }}
    /// ```
    fn open(kit: &Self::Kit, options: &Self::Options) -> Self;

    /// Gives a newcomer a free seat, or refuses. Somebody who comes back to their seat does not join.
    ///
    /// `kept` is the seat that they had before a rematch, or that a [parent](crate::ChildRoom::keep)
    /// has kept for them. Give them that one if it matters who sits where.
    ///
    /// A random match finds how many places a room has by joining until it is refused, or until the
    /// game is no longer waiting.
    ///
    /// ```
    /// # mod game { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/rules/doc/race.rs"));
    /// # impl Race {
    /// fn join(&mut self, who: &Person, _: Option<Seat>, _: &mut Step<Self>) -> Result<Seat, Refusal> {
    ///     if self.status() != Status::Waiting {
    ///         return Err(Code::RoomFull.because("Both seats are taken."));
    ///     }
    ///     self.people.push(who.clone());
    ///     Ok(Seat(self.people.len() as u8 - 1))
    /// }
    /// # }}
    /// ```
    fn join(
        &mut self,
        person: &Person,
        kept: Option<Seat>,
        step: &mut Step<Self>,
    ) -> Result<Seat, Refusal>;

    /// Carries out what a person or a bot has sent. Any seat may send anything at any time, even once
    /// the game is over.
    ///
    /// ```
    /// # mod game { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/rules/doc/race.rs"));
    /// # impl Race {
    /// fn command(&mut self, seat: Seat, sent: &Command, _: &mut Step<Self>) -> Result<(), Refusal> {
    ///     let &Command::Add { number } = sent;
    ///     if !self.awaited().contains(seat) {
    ///         return Err(Code::WrongPhase.because("It is not your turn."));
    ///     }
    ///     if !(1..=3).contains(&number) {
    ///         return Err(Code::IllegalMove.because("Add 1, 2 or 3."));
    ///     }
    ///     self.total += number;
    ///     self.turn += 1;
    ///     Ok(())
    /// }
    /// # }}
    /// ```
    fn command(
        &mut self,
        seat: Seat,
        command: &Self::Command,
        step: &mut Step<Self>,
    ) -> Result<(), Refusal>;

    /// Finishes an unfinished game from outside, whether or not it has begun. After this it must be
    /// [`Finished`](Status::Finished), and should have no results.
    ///
    /// ```
    /// # mod game { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/rules/doc/race.rs"));
    /// # impl Race {
    /// fn end(&mut self, _: Ending, _: &mut Step<Self>) {
    ///     self.is_closed = true;
    /// }
    /// # }}
    /// ```
    fn end(&mut self, ending: Ending, step: &mut Step<Self>);

    /// Whether it waits for players, is being played, or is over. A finished game awaits nobody, has
    /// no clock and no bot's turn, and never again changes what it shows.
    ///
    /// ```
    /// # mod game { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/rules/doc/race.rs"));
    /// # impl Race {
    /// fn status(&self) -> Status {
    ///     match self.people.len() {
    ///         _ if self.is_closed || self.total >= 21 => Status::Finished,
    ///         2 => Status::Active,
    ///         _ => Status::Waiting,
    ///     }
    /// }
    /// # }}
    /// ```
    fn status(&self) -> Status;

    /// The seats, people's and bots', from which a command is due. A player's list of games says
    /// `your_turn` by it.
    ///
    /// ```
    /// # mod game { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/rules/doc/race.rs"));
    /// # impl Race {
    /// fn awaited(&self) -> Seats {
    ///     let to_move = Seat((self.turn % 2) as u8);
    ///     (self.status() == Status::Active).then_some(to_move).into_iter().collect()
    /// }
    /// # }}
    /// ```
    fn awaited(&self) -> Seats;

    /// All that `viewer` may see, which is enough to draw the screen and make the next move.
    /// A spectator has no seat. Build it from what may be seen: a copy with its secrets blanked leaks
    /// the next one that is added.
    ///
    /// ```
    /// # mod game { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/rules/doc/race.rs"));
    /// # impl Race {
    /// fn snapshot(&self, _: &(), viewer: Option<Seat>, context: &SnapshotContext) -> Event {
    ///     let your_turn = viewer.is_some_and(|seat| self.awaited().contains(seat));
    ///     Event::Board { total: self.total, your_turn, room: context.room() }
    /// }
    /// # }}
    /// ```
    fn snapshot(
        &self,
        kit: &Self::Kit,
        viewer: Option<Seat>,
        context: &SnapshotContext,
    ) -> Self::Event;

    /// An event as it is sent to a connection that has asked for `?compact=true`.
    #[doc(hidden)]
    fn compact(event: &Self::Event) -> impl Serialize {
        event
    }

    /// Nothing unless the game has been won, on terms that let it count for the leaderboard.
    ///
    /// ```
    /// # mod game { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/rules/doc/race.rs"));
    /// # impl Race {
    /// fn results(&self) -> Option<Results> {
    ///     let finisher = |(seat, person): (u32, &Person)| Finisher {
    ///         player_id: Some(person.player_id),
    ///         took_part: true,
    ///         score: 0,
    ///         rank: if seat == self.turn % 2 { 2 } else { 1 },
    ///     };
    ///     let finishers = (0..).zip(&self.people).map(finisher).collect();
    ///     (self.total >= 21).then_some(Results { was_given_up: false, was_assisted: false, finishers })
    /// }
    /// # }}
    /// ```
    fn results(&self) -> Option<Results>;

    // Setting up.

    /// Refuses a kit or options that no room may be opened with, whether from a request or from an
    /// edited record. The other methods may panic on those.
    fn check_set_up(_kit: &Self::Kit, _options: &Self::Options) -> Result<(), Refusal> {
        Ok(())
    }

    /// As [`check_set_up`](Self::check_set_up), for a record, whose options may have been chosen for
    /// an earlier kit.
    #[doc(hidden)]
    fn check_recorded_set_up(kit: &Self::Kit, options: &Self::Options) -> Result<(), Refusal> {
        Self::check_set_up(kit, options)
    }

    /// How long the game may lie untouched before it expires. By default, a day.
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
    /// though nobody is in it. A game does not expire while it has one.
    ///
    /// One that falls in an outage, or just after, is put off until the server has been back for as
    /// long as it was down: at least `--reconnect-time`, and otherwise at most an hour.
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

    /// A bot's move, which the rules must accept. [`Dice::from_number`] turns `bot_seed` into its
    /// chance.
    ///
    /// # Panics
    /// By default, since a game that has no [`bot_turn`](Self::bot_turn) is never asked.
    fn think(_kit: &Self::Kit, _view: &Self::BotView, _bot_seed: u64) -> Self::Command {
        panic!("{} gives a bot a turn, and has no `think`", Self::NAME)
    }

    /// A bot's turn in place of the person at an [awaited](Self::awaited) seat, who is away or idle at
    /// a party's table. With none, their clock is run out at once.
    fn stand_in(&self, _kit: &Self::Kit, _seat: Seat) -> Option<BotTurn<Self::BotView>> {
        None
    }

    // Coming and going.

    /// Seats somebody who has an invite and no name. Only a bundled game can give out invites.
    #[doc(hidden)]
    fn join_unnamed(&mut self, _kept: Option<Seat>, _: &mut Step<Self>) -> Result<Seat, Refusal> {
        Err(Code::PseudoInvalid.because("A player needs a pseudo."))
    }

    /// Whether staying away for the reconnect time would cost this person their seat.
    fn can_lose_seat(&self, _seat: Seat) -> bool {
        false
    }

    /// Whether that time runs only while another player is there, and kept waiting. By default it
    /// does once the game has begun.
    fn keeps_seat_while_deserted(&self, _seat: Seat) -> bool {
        self.status() != Status::Waiting
    }

    /// A person has gone from a seat that [can be lost](Self::can_lose_seat), or has been forgotten,
    /// which can happen at any seat. [Free the seat](Step::unseat), or mark them as no longer
    /// [playing](Self::is_playing).
    fn depart(&mut self, _seat: Seat, _how: Departure, _step: &mut Step<Self>) {}

    /// Whether this seat's person has not left, so that a rematch waits for them, as clocks do after
    /// an outage.
    fn is_playing(&self, _seat: Seat) -> bool {
        true
    }

    /// Whether the game would go on if only somebody were listening.
    #[doc(hidden)]
    fn awaits_audience(&self) -> bool {
        false
    }

    /// Somebody is listening to a game that [awaits an audience](Self::awaits_audience), and none
    /// of its people is absent.
    #[doc(hidden)]
    fn audience_arrived(&mut self, _step: &mut Step<Self>) {}

    /// Those who belong to the room without a seat in it.
    #[doc(hidden)]
    fn members(&self) -> Vec<PlayerId> {
        Vec::new()
    }

    /// In place of [`join`](Self::join), for somebody who is no member yet.
    #[doc(hidden)]
    fn join_as_member(&mut self, _: &Person, _: &mut Step<Self>) -> Result<(), Refusal> {
        Err(Code::NotAllowed.because("This game has no members."))
    }

    /// In place of [`command`](Self::command). Its sender may be a member no longer.
    #[doc(hidden)]
    fn member_command(
        &mut self,
        _: PlayerId,
        _: &Self::Command,
        _: &mut Step<Self>,
    ) -> Result<(), Refusal> {
        Err(Code::NotAllowed.because("This game has no members."))
    }

    /// The server's command that takes out a [member](Self::members) who is being forgotten.
    #[doc(hidden)]
    fn forget(&self, _member: PlayerId) -> Option<Self::Command> {
        None
    }

    // Rematches.

    /// Whether the people who are `staying`, with this game's bots, are enough for another.
    fn can_rematch(&self, _staying: Seats) -> bool {
        true
    }

    /// The options of a rematch between the people who are `staying` and this game's bots. A party
    /// asks it of a game that nobody has joined, to get a table of that size.
    fn rematch(&self, options: Self::Options, _staying: Seats) -> Self::Options {
        options
    }

    // Games of games.

    /// News of a room that this game [asked for](Step::open_room). Each piece comes once,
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

    /// Whether somebody with no seat may watch, if they have the room's id.
    fn admits_spectators(&self) -> bool {
        true
    }

    /// How lists show it. By default, by its people and their [`results`](Self::results).
    fn listing(&self, _kit: &Self::Kit) -> Option<Listing> {
        None
    }

    /// Each move that a person chose in a finished game, for a party's report.
    #[doc(hidden)]
    fn judge_moves(&self, _kit: &Self::Kit, _language: Language) -> Vec<JudgedMove> {
        Vec::new()
    }

    /// What a record keeps of the end, beside the kit.
    #[doc(hidden)]
    fn result(&self, kit: &Self::Kit, context: &SnapshotContext) -> Self::Event {
        self.snapshot(kit, None, context)
    }

    /// The game's own event for somebody's coming or going, in place of `player_status`.
    #[doc(hidden)]
    fn presence(&self, _seat: Seat, _presence: Presence) -> Option<Self::Event> {
        None
    }

    /// The game's own final event, in place of `game_closed`, for when an operator has closed it
    /// because its state would not load.
    #[doc(hidden)]
    fn closed_without_state(_seed: String) -> Option<Self::Event> {
        None
    }
}
