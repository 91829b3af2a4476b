//! The rulebook as tests, and the table that they are played on.

mod bots;
mod event_cards;
mod event_phase;
mod fuzz;
mod playout;
mod questions;
mod repeating;
mod review;
mod rounds;
mod seats;
mod tournament;

use std::sync::Arc;

use serde_json::{Value, json};

use super::command::{Command, EventPlay};
use super::deck::*;
use super::event::Phase;
use super::event_card::EventCard::{self, *};
use super::*;
use crate::rules::*;

const A: Seat = Seat(0);
const B: Seat = Seat(1);
const C: Seat = Seat(2);
const D: Seat = Seat(3);

const SIZE: Contest = Contest { indicator: IndicatorId(1), direction: Direction::High };
const TENS: Contest = Contest { indicator: IndicatorId(2), direction: Direction::High };
const LOW_UNITS: Contest = Contest { indicator: IndicatorId(3), direction: Direction::Low };

/// The numbers 0 to 49, compared by size, by tens, by units and by what is left over from sevens.
fn numbers() -> Arc<Deck> {
    let text = |en: &str| Text { en: en.into(), fr: None };
    let indicator = |name| Indicator { name: text(name), unit: text(""), is_year: false };
    let thing = |n: u8| {
        Thing::new(text(&n.to_string()), None, [n, n / 10, n % 10, n % 7].map(f64::from).into())
    };
    Arc::new(Deck {
        sorted_values: Default::default(),
        deck_id: DeckId(1),
        slug: "numbers".into(),
        name: text("Numbers"),
        credit: text(""),
        indicators: ["size", "tens", "units", "sevens"].map(indicator).into(),
        cards: (0..50).map(thing).collect(),
    })
}

fn countries() -> Arc<Deck> {
    serde_json::from_str(include_str!("../../../../../data/decks/countries.json")).unwrap()
}

fn private(variant: Variant, max_players: u8) -> Options {
    Options {
        variant,
        mode: Mode::Private,
        max_players,
        bots: [None; 3],
        event_time_ms: 15_000,
        select_time_ms: 30_000,
        rated: true,
        public: false,
        bars_spectators: false,
        tally: Default::default(),
        day: None,
        score_to_beat: None,
    }
}

fn id(seat: Seat) -> PlayerId {
    PlayerId(i64::from(seat.0) + 1)
}

fn person(player_id: PlayerId, pseudo: &str) -> Input<Command> {
    Input::Join { person: Some(Person { player_id, pseudo: pseudo.into() }), invited_to: None }
}

/// The card of that number, in a game whose hands have been [set](Trial::set_hands).
fn card(number: u16) -> Card {
    Card { id: CardId(number.into()), thing: number }
}

fn at(card: EventCard, target: Seat) -> EventPlay {
    EventPlay { target_id: Some(id(target)), ..card.into() }
}

fn on(play: impl Into<EventPlay>, number: u32) -> EventPlay {
    EventPlay { card_id: Some(CardId(number)), ..play.into() }
}

struct Trial {
    table: Table<Strategic>,
    /// The events of the last step.
    told: Vec<Told<Event>>,
}

impl Trial {
    /// A room that `people` have joined.
    fn waiting(options: Options, people: u8) -> Self {
        Self::at(Table::open(numbers(), &options, Seed::from_number(1)), people)
    }

    fn at(table: Table<Strategic>, people: u8) -> Self {
        let mut trial = Self { table, told: Vec::new() };
        for seat in (0..people).map(Seat) {
            trial.apply(person(id(seat), ["Ann", "Ben", "Cat", "Dan"][seat.index()])).unwrap();
        }
        trial
    }

    /// Strategic, as the first cards are to be picked.
    fn plain(people: u8) -> Self {
        Self::started(private(Variant::Strategic, people), people)
    }

    /// Super Strategic, in its first event phase, with all eight event cards in every hand.
    fn with_events(people: u8) -> Self {
        let mut trial = Self::started(private(Variant::SuperStrategic, people), people);
        (0..people).for_each(|seat| trial.hold(Seat(seat), &EventCard::ALL));
        trial
    }

    fn started(options: Options, people: u8) -> Self {
        let mut trial = Self::waiting(options, people);
        trial.timeout();
        trial.set_hands();
        trial.set_contests([SIZE, TENS, LOW_UNITS]);
        trial
    }

    /// A holds 40 to 47, B 30 to 37, C 20 to 27 and D 10 to 17. A swap draws 49, then 48.
    fn set_hands(&mut self) {
        for (player, first) in self.table.game.players_mut().zip([40, 30, 20, 10]) {
            player.hand = (first..first + 8).map(card).collect();
        }
        self.table.game.stock = vec![card(48), card(49)];
    }

    fn set_contests(&mut self, contests: [Contest; 3]) {
        let round = self.table.game.round_mut();
        (round.contests, round.current) = (contests, contests[0]);
        *self.table.game.opened_on.last_mut().unwrap() = contests[0].indicator;
    }

    fn hold(&mut self, seat: Seat, cards: &[EventCard]) {
        self.table.game.player_mut(seat).event_cards = cards.iter().copied().collect();
    }

    fn apply(&mut self, input: Input<Command>) -> Result<(), Code> {
        let before = self.table.save().unwrap();
        let context = StepContext {
            languages: [Language::En].into_iter().collect(),
            ..StepContext::default()
        };
        let effects = self.table.apply(&input, context).map_err(|refusal| {
            assert_eq!(self.table.save().unwrap(), before, "a refusal changed the game");
            refusal.code
        })?;
        self.told = effects.events;
        Ok(())
    }

    fn send(&mut self, seat: Seat, command: Command) -> Result<(), Code> {
        self.apply(Input::Command { seat, command })
    }

    fn try_pick(&mut self, seat: Seat, number: u32) -> Result<(), Code> {
        self.send(seat, Command::SelectedCard { card_id: CardId(number) })
    }

    fn try_play(&mut self, seat: Seat, play: impl Into<EventPlay>) -> Result<(), Code> {
        self.send(seat, Command::EventCard(play.into()))
    }

    #[track_caller]
    fn play(&mut self, seat: Seat, play: impl Into<EventPlay>) {
        self.try_play(seat, play).unwrap();
    }

    #[track_caller]
    fn leave(&mut self, seat: Seat) {
        self.send(seat, Command::Leave).unwrap();
    }

    #[track_caller]
    fn timeout(&mut self) {
        self.apply(Input::Timeout).unwrap();
    }

    /// Ends the event phase, if it is still open.
    fn resolve(&mut self) {
        if self.phase() == Phase::EventTime {
            self.timeout();
        }
    }

    /// Goes on to picking, where those who are awaited pick these cards, in seat order.
    #[track_caller]
    fn pick(&mut self, numbers: &[u32]) {
        while self.phase() != Phase::GameTime {
            self.timeout();
        }
        for (seat, &number) in self.table.game.awaited().iter().zip(numbers) {
            self.try_pick(seat, number).unwrap();
        }
    }

    fn next_round(&mut self, contest: Contest) {
        self.timeout();
        self.set_contests([contest, TENS, LOW_UNITS]);
    }

    fn run_out_every_clock(&mut self) {
        while self.phase() != Phase::Finished {
            self.timeout();
        }
    }

    fn phase(&self) -> Phase {
        self.table.game.phase
    }

    fn hand(&self, seat: Seat) -> Vec<u16> {
        self.table.game.player(seat).hand.iter().map(|card| card.thing).collect()
    }

    fn heard(&self, viewer: impl Into<Option<Seat>>) -> Vec<Value> {
        let viewer = viewer.into();
        self.told.iter().filter(|told| told.to.includes(viewer)).map(|t| json!(t.event)).collect()
    }

    fn names_heard(&self, viewer: impl Into<Option<Seat>>) -> Vec<Value> {
        self.heard(viewer).iter().map(|event| event["event"].clone()).collect()
    }

    /// The first event of this name that A heard in the last step.
    #[track_caller]
    fn event(&self, name: &str) -> Value {
        self.heard(A).into_iter().find(|event| event["event"] == name).expect(name)
    }

    /// One field of each item of a list in an event.
    #[track_caller]
    fn column(&self, event: &str, list: &str, field: &str) -> Vec<Value> {
        self.event(event)[list].as_array().unwrap().iter().map(|item| item[field].clone()).collect()
    }

    #[track_caller]
    fn plays(&self, field: &str) -> Vec<Value> {
        self.column("round_result", "plays", field)
    }

    #[track_caller]
    fn actions(&self, field: &str) -> Vec<Value> {
        self.column("event_time_end", "actions", field)
    }

    #[track_caller]
    fn ranking(&self, field: &str) -> Vec<Value> {
        self.column("game_finish", "ranking", field)
    }

    fn snapshot(&self, viewer: impl Into<Option<Seat>>) -> Value {
        json!(self.table.game.snapshot(&self.table.kit, viewer.into(), &SnapshotContext::default()))
    }
}
