//! The suite that every game passes: random inputs, legal or not, from opening to end.

use std::collections::BTreeMap;
use std::sync::Arc;

use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use serde_json::value::{RawValue, to_raw_value};

use super::*;

const MOST_INPUTS: usize = 50_000;

pub type Chance = ChaCha8Rng;

/// What a game adds in order to join the suite, which is then one call to [`check`].
pub trait Playable: Game {
    /// Any kit and options that a room could have.
    fn any_setup(chance: &mut Chance) -> (Arc<Self::Kit>, Self::Options);

    /// A join or a command. It need not be legal, but must often enough be for the game to end.
    fn any_input(&self, kit: &Self::Kit, chance: &mut Chance) -> Input<Self::Command>;

    /// Changes everything in the state that `viewer` has no right to know.
    fn scramble_secrets(&mut self, kit: &Self::Kit, viewer: Option<Seat>, chance: &mut Chance);

    /// The seats for which `input` may uncover a secret, as turning the cards over does for all.
    /// Its events are not compared for them; `None` is a spectator.
    fn uncovers(&self, _input: &Input<Self::Command>, _viewer: Option<Seat>) -> bool {
        false
    }
}

/// Plays `games` seeded games, and checks at every step what a room relies on.
pub fn check<G: Playable>(games: u64)
where
    G::BotView: std::fmt::Debug,
{
    for number in 0..games {
        Playout::<G>::new(number).run(|_, _| {});
    }
}

pub(super) struct Playout<G: Game> {
    number: u64,
    chance: Chance,
    options: G::Options,
    pub table: Table<G>,
    people: Seats,
    steps: Vec<Entry<Box<RawValue>>>,
    plays: BTreeMap<u32, Box<RawValue>>,
}

impl<G: Playable> Playout<G>
where
    G::BotView: std::fmt::Debug,
{
    pub fn new(number: u64) -> Self {
        let mut chance = Chance::seed_from_u64(number);
        let (kit, options) = G::any_setup(&mut chance);
        let table = Table::open(kit, &options, Seed::from_number(number));
        Self {
            number,
            chance,
            options,
            table,
            people: Seats::default(),
            steps: Vec::new(),
            plays: BTreeMap::new(),
        }
    }

    /// `meddle` sees each input first, and may apply others. If one is accepted, it takes its place.
    pub fn run(&mut self, mut meddle: impl FnMut(&mut Self, &Input<G::Command>)) {
        for _ in 0..MOST_INPUTS {
            if self.table.game.status() == Status::Finished {
                return self.check_the_end();
            }
            self.check_something_is_due();
            let (input, must_be_legal) = self.next_input();
            let steps = self.steps.len();
            meddle(self, &input);
            if self.steps.len() == steps
                && let Err(refusal) = self.apply(&input)
            {
                assert!(!must_be_legal, "game {}: {input:?} was refused: {refusal}", self.number);
            }
        }
        panic!("game {} did not end", self.number);
    }

    fn next_input(&mut self) -> (Input<G::Command>, bool) {
        let Table { game, kit, .. } = &self.table;
        let chance = &mut self.chance;
        let leaver = self.people.iter().filter(|&seat| game.can_lose_seat(seat)).choose(chance);
        let input = match (chance.random_range(0..10_000), game.bot_turn(kit), leaver) {
            (0, ..) if self.number % 8 == 7 => Input::End(Ending::Closed),
            (1..14, _, Some(seat)) => Input::Departure(seat, Departure::Dropped),
            (14..17, _, Some(seat)) => Input::Departure(seat, Departure::Unseen),
            (17..20, _, Some(seat)) => Input::Departure(seat, Departure::Forgotten),
            (20..1_000, ..) if game.clock().is_some() => Input::Timeout,
            (1_000..2_000, ..) if game.awaits_audience() => Input::Audience,
            (2_000..7_000, Some(bot), _) => Input::Command {
                seat: bot.seat,
                command: G::think(kit, &bot.view, chance.random()),
            },
            _ => return (game.any_input(kit, chance), false),
        };
        (input, true)
    }

    /// Applies `input` to the table, and to a copy that was saved and loaded: the two must agree.
    pub fn apply(&mut self, input: &Input<G::Command>) -> Result<(), Refusal> {
        let context = self.context();
        let before = self.table.save().unwrap();
        let clock_before = self.table.game.clock();
        let mut loaded = self.load(&before, self.table.dice.seed());
        let effects = self.table.apply(input, context.clone()).inspect_err(|refusal| {
            assert!(!refusal.message.is_empty());
            assert_eq!(self.table.save().unwrap(), before, "refusing {input:?} changed the game");
        })?;

        let again =
            loaded.apply(input, context.clone()).expect("a loaded game accepts the same input");
        assert_eq!(loaded.save().unwrap(), self.table.save().unwrap(), "after {input:?}");
        if let (Input::Timeout, Some(clock)) = (input, self.table.game.clock()) {
            assert_ne!(Some(clock), clock_before, "a clock that ran out would never run again");
        }
        for viewer in self.viewers() {
            assert_eq!(heard::<G>(&effects, viewer), heard::<G>(&again, viewer));
            self.check_events_keep_secrets(&before, input, viewer, &effects);
            self.check_views_keep_secrets(viewer);
        }

        let people = self.people.iter().chain(effects.seated);
        self.people = people.filter(|&seat| !effects.unseated.contains(seat)).collect();
        self.plays.extend(effects.plays.iter().map(|(n, play)| (*n, to_raw_value(play).unwrap())));
        let input = to_raw_value(input).unwrap();
        self.steps.push(Entry {
            at_ms: context.now_ms,
            absent: context.absent,
            input,
            rolls: effects.rolls,
        });
        Ok(())
    }

    /// A game that waits for nobody, or for somebody who is not there, would hang.
    fn check_something_is_due(&self) {
        let Table { game, kit, .. } = &self.table;
        let has_bot = game.bot_turn(kit).is_some();
        let is_present = |seat| self.people.contains(seat) && game.is_playing(seat);
        if game.status() == Status::Active && !has_bot {
            let (number, phase) = (self.number, game.phase());
            assert!(game.awaited().iter().all(is_present), "game {number}: {phase} awaits nobody");
            assert!(game.clock().is_some() || !game.awaited().is_empty(), "game {number} hangs");
        }
    }

    fn check_events_keep_secrets(
        &mut self,
        before: &[u8],
        input: &Input<G::Command>,
        viewer: Option<Seat>,
        effects: &Effects<G>,
    ) {
        let mut other = self.load(before, self.table.dice.seed());
        if other.game.uncovers(input, viewer) {
            return;
        }
        other.game.scramble_secrets(&other.kit, viewer, &mut self.chance);
        // Another seat's command may name a secret that has just been scrambled away.
        if let Ok(other_effects) = other.apply(input, self.context()) {
            assert_eq!(
                heard::<G>(effects, viewer),
                heard::<G>(&other_effects, viewer),
                "after {input:?}"
            );
        }
    }

    fn check_views_keep_secrets(&mut self, viewer: Option<Seat>) {
        let mut other = self.load(&self.table.save().unwrap(), Seed::from_number(u64::MAX));
        other.game.scramble_secrets(&other.kit, viewer, &mut self.chance);
        let views = |Table { game, kit, .. }: &Table<G>| {
            let snapshot =
                serde_json::to_string(&game.snapshot(kit, viewer, &SnapshotContext::default()));
            let bot = game.bot_turn(kit).filter(|bot| Some(bot.seat) == viewer);
            (snapshot.unwrap(), bot.map(|bot| format!("{:?}", bot.view)))
        };
        assert_eq!(views(&self.table), views(&other), "{viewer:?} sees another's secret");
    }

    fn check_the_end(&mut self) {
        let Table { game, kit, .. } = &self.table;
        assert!(game.clock().is_none() && game.bot_turn(kit).is_none());
        assert!(game.awaited().is_empty());
        let late = game.any_input(kit, &mut self.chance);
        assert_eq!(self.record().verify::<G>().unwrap(), Verdict::Replayed);
        if self.apply(&late).is_ok() {
            assert_eq!(self.table.game.status(), Status::Finished, "{late:?} reopened the game");
        }
    }

    pub fn record(&self) -> Record {
        let Table { kit, dice, .. } = &self.table;
        let result = Record::result_of(&self.table, "room").unwrap();
        Record {
            room_id: "room".into(),
            game_type: "ANY".into(),
            rules_version: G::RULES_VERSION,
            seed: dice.seed().to_hex(),
            seed_hash: dice.seed().hash(),
            options: to_raw_value(&self.options).unwrap(),
            kit: to_raw_value(&**kit).unwrap(),
            steps: self.steps.clone(),
            steps_hash: Record::hash_of(&self.steps).unwrap(),
            plays: self.plays.values().cloned().collect(),
            result: Some(RawValue::from_string(result).unwrap()),
        }
    }

    fn viewers(&self) -> Vec<Option<Seat>> {
        let bot = self.table.game.bot_turn(&self.table.kit).map(|bot| bot.seat);
        self.people.iter().chain(bot).map(Some).chain([None]).collect()
    }

    fn context(&self) -> StepContext {
        StepContext {
            now_ms: 60_000 * self.steps.len() as u64,
            connected: self.people,
            languages: [Language::En].into_iter().collect(),
            ..StepContext::default()
        }
    }

    fn load(&self, saved: &[u8], seed: Seed) -> Table<G> {
        Table::load(self.table.kit.clone(), seed, saved).unwrap()
    }
}

fn heard<G: Game>(effects: &Effects<G>, viewer: Option<Seat>) -> Vec<String> {
    let events = effects.events.iter().filter(|told| told.to.includes(viewer));
    events.map(|told| serde_json::to_string(&told.event).unwrap()).collect()
}
