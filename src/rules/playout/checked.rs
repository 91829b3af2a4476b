//! A table that checks, at every step, what a room relies on.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::value::{RawValue, to_raw_value};

use super::wire::{self, json_of};
use crate::rules::{
    Effects, Entry, Game, Input, Language, PlayerId, Record, Refusal, Seat, Seats, Seed,
    SnapshotContext, Status, StepContext, Table, pack, unpack,
};

const MS_BETWEEN_STEPS: u64 = 60_000;
const ABOUT_STATE: &str = "It is stored as MessagePack arrays, so no field may have `skip` or \
    `skip_serializing_if`, and `Some(None)` is read back as `None`. Use `BTreeMap` and `BTreeSet`, \
    whose order is fixed, in place of `HashMap` and `HashSet`.";
const ABOUT_CHANCE: &str = "Take chance only from `step.dice`, and the time only from \
    `step.now_ms()`, and change nothing inside the closure that is given to `step.tell`.";

pub struct CheckedTable<G: Game> {
    pub table: Table<G>,
    pub options: G::Options,
    pub people: Seats,
    pub steps: Vec<Entry<Box<RawValue>>>,
    /// Who was last given each seat.
    players: BTreeMap<Seat, Option<PlayerId>>,
    now_ms: u64,
    plays: BTreeMap<u32, Box<RawValue>>,
    /// As it was when the game finished, which is when a room stores it.
    result: Option<String>,
}

/// A step that the rules accepted.
pub struct Made<G: Game> {
    /// The saved state that it began from.
    pub before: Vec<u8>,
    pub context: StepContext,
    pub effects: Effects<G>,
}

impl<G: Game> CheckedTable<G> {
    pub fn open(kit: Arc<G::Kit>, options: G::Options, number: u64) -> Self {
        let options = wire::check_options(&options);
        if let Err(refusal) = G::check_set_up(&kit, &options) {
            let options = json_of("`Options`", &options);
            panic!("`check_set_up` refuses the test's options, {options}: {refusal}");
        }
        let table = Table::open(kit, &options, Seed::from_number(number));
        let (people, steps, players, plays) = Default::default();
        Self { table, options, people, steps, players, now_ms: 0, plays, result: None }
    }

    /// Applies `input` to the table, and to a copy that was saved and loaded: the two must agree.
    pub fn apply(&mut self, input: &Input<G::Command>) -> Result<Made<G>, Refusal> {
        let (clock, deadline) = (self.table.game.clock(), self.table.game.deadline());
        match input {
            Input::Command { command, .. } => wire::check_command(command),
            Input::Deadline => self.now_ms = self.now_ms.max(deadline.unwrap_or(0)),
            _ => {}
        }
        let (context, before) = (self.context(), self.save());
        let mut loaded = self.load(&before, self.table.dice.seed());
        let effects = self.table.apply(input, context.clone()).inspect_err(|refusal| {
            assert!(!refusal.message.is_empty(), "{input:?} was refused with no message.");
            assert!(
                self.save() == before,
                "{input:?} was refused (\"{refusal}\"), and yet changed the state or rolled a \
                 die. Check everything first, and change things only then."
            );
        })?;

        let again = loaded.apply(input, context.clone()).ok();
        let is_alike = again.is_some_and(|again| {
            loaded.save().is_ok_and(|saved| saved == self.save())
                && self
                    .viewers()
                    .all(|viewer| heard::<G>(&effects, viewer) == heard::<G>(&again, viewer))
        });
        assert!(
            is_alike,
            "{input:?} came out otherwise in a copy of the state that was saved and loaded. \
             {ABOUT_STATE} {ABOUT_CHANCE}"
        );
        self.seat(input, &effects);
        let game = &self.table.game;
        let is_going = game.status() != Status::Finished;
        match *input {
            Input::Timeout => assert!(
                game.clock() != clock,
                "`clock` is the same after `timeout`, which a room takes for a fault. `timeout` \
                 must move the game on, and each wait needs an id of its own, such as the turn's."
            ),
            Input::Deadline => assert!(
                !is_going || game.deadline() != deadline,
                "`deadline` is the same after `deadline_passed`. Move it on, or give none."
            ),
            Input::Departure(seat, _) => assert!(
                !(self.people.contains(seat) && game.is_playing(seat) && game.can_lose_seat(seat)),
                "After `depart`, {seat:?} can still lose its seat, so it would depart for ever. \
                 Call `step.unseat`, or make `is_playing` false."
            ),
            _ => {}
        }
        effects
            .events
            .iter()
            .for_each(|told| wire::check_event(&json_of("An `Event`", &told.event)));
        if !is_going && self.result.is_none() {
            self.result = Some(Record::result_of(&self.table, "room").expect("a result is JSON"));
        }
        self.note(input, &effects);
        Ok(Made { before, context, effects })
    }

    fn seat(&mut self, input: &Input<G::Command>, effects: &Effects<G>) {
        if let (Input::Join { person, .. }, Some(seat)) = (input, effects.seated) {
            let player = person.as_ref().map(|person| person.player_id);
            let is_their_own = self.players.insert(seat, player) == Some(player);
            assert!(seat.0 < Seats::MOST, "`join` gave {seat:?}, and the last is Seat(15).");
            assert!(
                is_their_own || !self.people.contains(seat),
                "`join` gave {seat:?} twice. Give a free seat or refuse, and call `step.unseat` \
                 when one is given up."
            );
            self.people = self.people.with(seat);
        }
        self.people = self.people.without(effects.unseated);
    }

    fn note(&mut self, input: &Input<G::Command>, effects: &Effects<G>) {
        for (number, play) in &effects.plays {
            let read = pack(play).ok().and_then(|it| unpack::<G::Play>(&it).ok());
            let read = read.unwrap_or_else(|| panic!("A `Play` does not load. {ABOUT_STATE}"));
            self.plays.insert(*number, to_raw_value(&read).expect("a `Play` can be JSON"));
        }
        self.steps.push(Entry {
            at_ms: self.now_ms,
            absent: Seats::default(),
            input: to_raw_value(input).expect("an input is JSON"),
            rolls: effects.rolls.clone(),
        });
        self.now_ms = self.now_ms.saturating_add(MS_BETWEEN_STEPS);
    }

    /// The snapshot must be the same after a restart.
    pub fn check_view_survives(&self, viewer: Option<Seat>) {
        let loaded = self.load(&self.save(), self.table.dice.seed());
        let (seen, seen_again) = (view(&self.table, viewer), view(&loaded, viewer));
        assert!(
            seen == seen_again,
            "The state shows otherwise once it is saved and loaded. {ABOUT_STATE}\n\
             before: {seen}\n after: {seen_again}"
        );
    }

    pub fn check_record(&self) {
        if let Err(mismatch) = self.record().verify::<G>() {
            panic!(
                "The game's record does not replay: {mismatch}. {ABOUT_CHANCE} Once the game is \
                 finished, nothing may change what a spectator sees."
            );
        }
    }

    /// Of a finished game.
    pub fn record(&self) -> Record {
        let Table { kit, dice, .. } = &self.table;
        let result = self.result.clone().or_else(|| Record::result_of(&self.table, "room").ok());
        Record {
            room_id: "room".into(),
            game_type: G::NAME.into(),
            rules_version: G::RULES_VERSION,
            seed: dice.seed().to_hex(),
            seed_hash: dice.seed().hash(),
            options: to_raw_value(&self.options).expect("the options were checked"),
            kit: to_raw_value(&**kit).expect("a `Kit` can be JSON"),
            steps: self.steps.clone(),
            steps_hash: Record::hash_of(&self.steps).expect("the steps are JSON"),
            plays: self.plays.values().cloned().collect(),
            result: Some(result.and_then(|it| RawValue::from_string(it).ok()).expect("it is JSON")),
        }
    }

    /// Every person, the bot whose turn it is, and a spectator.
    pub fn viewers(&self) -> impl Iterator<Item = Option<Seat>> + use<G> {
        let bot = self.table.game.bot_turn(&self.table.kit).map(|bot| bot.seat);
        self.people.iter().chain(bot).map(Some).chain([None])
    }

    pub fn context(&self) -> StepContext {
        StepContext {
            now_ms: self.now_ms,
            connected: self.people,
            languages: [Language::En].into_iter().collect(),
            ..StepContext::default()
        }
    }

    pub fn save(&self) -> Vec<u8> {
        let saved = self.table.save();
        saved.unwrap_or_else(|error| panic!("The state does not save: {error}. {ABOUT_STATE}"))
    }

    pub fn load(&self, saved: &[u8], seed: Seed) -> Table<G> {
        Table::load(self.table.kit.clone(), seed, saved)
            .unwrap_or_else(|error| panic!("The state does not load: {error}. {ABOUT_STATE}"))
    }
}

pub fn heard<G: Game>(effects: &Effects<G>, viewer: Option<Seat>) -> Vec<String> {
    let events = effects.events.iter().filter(|told| told.to.includes(viewer));
    events.map(|told| json_of("An `Event`", &told.event)).collect()
}

pub fn view<G: Game>(Table { game, kit, .. }: &Table<G>, viewer: Option<Seat>) -> String {
    json_of("A snapshot", &game.snapshot(kit, viewer, &SnapshotContext::default()))
}
