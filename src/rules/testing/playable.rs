//! How a game joins the playout suite.

use std::fmt::Debug;
use std::sync::Arc;

use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::rules::playout::{self, Chance, RandomPlay};
use crate::rules::{Departure, Dice, Game, Input, Person, PlayerId, Seat, Seats, Status};

/// Plays `games` random games from their opening to their end. They are the same on every run.
///
/// People join, send commands and leave, bots move, and clocks and deadlines run out. The rooms
/// that the game asks for are made or refused, and end with any ranks or none. It checks that:
///
/// - the game never hangs, always ends, and can be [ended](Game::end) at any time;
/// - the state is saved and loaded at every step with nothing lost, and the record replays;
/// - a refusal changes nothing, and no bot is refused;
/// - no snapshot, event or bot's view gives away a secret;
/// - commands and events are tagged by `event`, and use no [reserved name](Game#reserved-names);
/// - no seat is given twice, and a clock or a deadline is another once it has run out.
///
/// ```
/// # mod game { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/rules/doc/race.rs")); }
/// # use game::{Command, Race};
/// use rumpus::testing::{Playable, playout};
/// use rumpus::{Dice, Seat};
///
/// impl Playable for Race {
///     fn any_command(&self, _: &(), _: Seat, dice: &mut Dice) -> Command {
///         Command::Add { number: dice.roll(4) }
///     }
///
///     fn scramble_secrets(&mut self, _: &(), _: Option<Seat>, _: &mut Dice) {}
/// }
///
/// playout::<Race>(20);
/// ```
///
/// # Panics
/// At the first fault, with what to mend, the game's number and its last steps.
pub fn playout<G: Playable>(games: u64) {
    playout::check::<G>(games);
}

/// What [`playout`] needs to know of a game. The dice that it lends are not the game's own.
pub trait Playable: Game<Kit: Default, BotView: Debug> {
    /// Something that the person at `seat` might send. Give every kind of command, and illegal ones
    /// too, so long as enough are legal for the game to end.
    fn any_command(&self, kit: &Self::Kit, seat: Seat, dice: &mut Dice) -> Self::Command;

    /// Changes at random all that `viewer` may not know, such as the others' hands and the order of
    /// the pile. If what they are shown changes too, a secret has leaked. A spectator has no seat.
    ///
    /// It is empty in a game that has no secrets.
    fn scramble_secrets(&mut self, kit: &Self::Kit, viewer: Option<Seat>, dice: &mut Dice);

    /// Any options that a room could have. By default, those of a request that gives none.
    fn any_options(_dice: &mut Dice) -> Self::Options {
        serde_json::from_str("null").or_else(|_| serde_json::from_str("{}")).unwrap_or_else(
            |error| {
                panic!(
                    "`Options` have no default ({error}). Add #[serde(default)], or `any_options`."
                )
            },
        )
    }

    /// Whether the step from this state to `after` may tell `viewer` a secret, as showing the hands
    /// does. Only a game that [tells](crate::Step::tell) events needs it.
    fn uncovers(&self, _after: &Self, _viewer: Option<Seat>) -> bool {
        false
    }
}

impl<G: Playable> RandomPlay for G {
    fn any_setup(chance: &mut Chance) -> (Arc<G::Kit>, G::Options) {
        (Arc::default(), G::any_options(&mut dice_of(chance)))
    }

    fn any_input(&self, kit: &G::Kit, people: Seats, chance: &mut Chance) -> Input<G::Command> {
        let awaited = self.awaited().among(people).iter().choose(chance);
        let seat = awaited.filter(|_| chance.random_bool(0.7)).or(people.iter().choose(chance));
        let joins = if self.status() == Status::Waiting { 0.6 } else { 0.05 };
        let Some(seat) = seat.filter(|_| !chance.random_bool(joins)) else {
            let id = chance.random_range(1..1 << 48);
            let person = Person { player_id: PlayerId(id), pseudo: format!("Player {id}") };
            let free = (0..*G::PLAYERS.start()).map(Seat).filter(|&seat| !people.contains(seat));
            let invited_to = free.choose(chance).filter(|_| chance.random_bool(0.2));
            return Input::Join { person: Some(person), invited_to };
        };
        match chance.random_range(0..200) {
            0 => Input::Departure(seat, Departure::Dropped),
            1 => Input::Departure(seat, Departure::Unseen),
            2 => Input::Departure(seat, Departure::Forgotten),
            _ => {
                Input::Command { seat, command: self.any_command(kit, seat, &mut dice_of(chance)) }
            }
        }
    }

    fn scramble_secrets(&mut self, kit: &G::Kit, viewer: Option<Seat>, chance: &mut Chance) {
        Playable::scramble_secrets(self, kit, viewer, &mut dice_of(chance));
    }

    fn uncovers(&self, _: &Input<G::Command>, after: &Self, viewer: Option<Seat>) -> bool {
        Playable::uncovers(self, after, viewer)
    }
}

fn dice_of(chance: &mut Chance) -> Dice {
    Dice::from_number(chance.random())
}
