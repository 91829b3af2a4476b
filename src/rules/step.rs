//! What the rules may do while they make a step.

use super::children::ChildRoom;
use super::clock::{Clock, ClockKind, Countdown};
use super::dice::Dice;
use super::effects::{Effects, Errand, StepContext, To, Told};
use super::game::{Game, Step};
use super::language::Language;
use super::seat::{Seat, Seats};

impl<'a, G: Game> Step<'a, G> {
    pub(crate) fn new(kit: &'a G::Kit, dice: &'a mut Dice, context: StepContext) -> Self {
        let effects = Effects {
            events: Vec::new(),
            plays: Vec::new(),
            rolls: Vec::new(),
            seated: None,
            unseated: Seats::default(),
            rematch_offer: None,
            children: Vec::new(),
            errands: Vec::new(),
            refreshed: Vec::new(),
            new_kit_hash: None,
        };
        Self { kit, dice, context, effects, is_stand_in: false }
    }

    /// The time, in milliseconds since the Unix epoch. A replay is given the same.
    pub fn now_ms(&self) -> u64 {
        self.context.now_ms
    }

    /// Until the game starts, its people who are not connected. After that, nobody.
    pub fn absent(&self) -> Seats {
        self.context.absent
    }

    /// The seats that a parent room keeps for named players, whether or not they have come. It is
    /// not in the record, so use it only to refuse, as when a host would give one to a bot.
    pub fn kept(&self) -> Seats {
        self.context.kept
    }

    /// Whether a bot has chosen this command, [in place of](Game::stand_in) its seat's person.
    pub fn is_stand_in(&self) -> bool {
        self.is_stand_in
    }

    /// Sends an event once this step is stored. It is built once for each language that somebody is
    /// listening in, and so perhaps never.
    ///
    /// A game that [sends snapshots](Game::SENDS_SNAPSHOTS) needs no events. Whoever is away misses
    /// them, so the snapshot must still show all that matters.
    pub fn tell(&mut self, to: To, build: impl Fn(Language) -> G::Event) {
        if to == To::Spectators && self.context.unwatched {
            return;
        }
        let told = |language| Told { to, language, event: build(language) };
        self.effects.events.extend(self.context.languages.iter().map(told));
    }

    /// Sends a new snapshot once this step is stored, in a game that does not send everyone one.
    pub(crate) fn refresh(&mut self, to: To) {
        self.effects.refreshed.push(to);
    }

    /// Gives a waiting room a kit that is stored already, and everyone a new snapshot. The record has
    /// only the last kit, so no step before the start may depend on it.
    pub(crate) fn change_kit(&mut self, hash: String) {
        self.effects.new_kit_hash = Some(hash);
    }

    /// Stores a row of the game's record with this step, in place of any earlier row of that number.
    pub fn record_play(&mut self, number: u32, play: G::Play) {
        self.effects.plays.push((number, play));
    }

    /// Frees a seat for somebody else. Its occupant hears this step and then no more.
    pub fn unseat(&mut self, seat: Seat) {
        self.effects.unseated = self.effects.unseated.with(seat);
    }

    /// Call it in a finished game, and change no state: the room keeps the offers, and refuses a
    /// second from one seat. Once all who have stayed have offered, it opens the
    /// [rematch](Game::rematch) and sends them there.
    pub fn offer_rematch(&mut self, seat: Seat) {
        self.effects.rematch_offer = Some(seat);
    }

    /// Asks for another room, which is made once this step is stored, unless this game has finished
    /// by then. The game then [hears of it](Game::hear_of_child).
    pub fn open_room(&mut self, room: ChildRoom) {
        self.effects.children.push(room);
    }

    /// It is done at least once, whatever crashes, and may be answered by a command from the server.
    pub(crate) fn ask_for_errand(&mut self, lane: u8, errand: &impl serde::Serialize) {
        let body = serde_json::to_string(errand).expect("an errand is plain data");
        self.effects.errands.push(Errand { lane, body });
    }

    /// How to show, in an event, a clock that starts or goes on with this step.
    pub fn countdown(&self, clock: Option<Clock>) -> Countdown {
        match clock {
            Some(Clock { id, kind: ClockKind::Thinking, length }) => {
                let begun = self.context.time_left.iter().find(|begun| begun.0 == id);
                let left = begun.map_or(length, |begun| begun.1);
                Countdown::new(left, self.context.now_ms, self.context.clock_held)
            }
            _ => Countdown::default(),
        }
    }

    /// The seed in hex, for the final event alone.
    pub fn reveal_seed(&self) -> String {
        self.dice.seed().to_hex()
    }

    pub(crate) fn finish(mut self) -> Effects<G::Event, G::Play> {
        self.effects.rolls = self.dice.take_rolls();
        self.effects
    }
}
