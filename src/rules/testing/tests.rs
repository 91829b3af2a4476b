//! The suite against a game that can be given one mistake at a time.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::panic::catch_unwind;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Playable, Trial, playout};
use crate::rules::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    UntaggedCommand,
    ReservedCommand,
    ReservedField,
    UntaggedEvent,
    ReservedEvent,
    SkippedField,
    FieldSkippedIfEmpty,
    SeatGivenTwice,
    SameClock,
    SameDeadline,
    EndlessDeparture,
    RollBeforeRefusing,
    ChanceFromElsewhere,
    SecretInSnapshot,
    SecretInEvent,
    IgnoresEnd,
    IgnoresRefusedChild,
    ChangesOnceOver,
    NeverEnds,
}
use Mistake::*;

thread_local! {
    static MISTAKE: Cell<Option<Mistake>> = const { Cell::new(None) };
    static HEARD: RefCell<BTreeSet<&'static str>> = const { RefCell::new(BTreeSet::new()) };
}

fn has(mistake: Mistake) -> bool {
    MISTAKE.get() == Some(mistake)
}

fn note(what: &'static str) {
    HEARD.with_borrow_mut(|heard| heard.insert(what));
}

/// Two people roll in secret until a deadline, and then play a final in another room.
#[derive(Default, Serialize, Deserialize)]
struct Toy {
    #[serde(skip_serializing_if = "is_skipped")]
    people: Vec<Person>,
    secret: u32,
    rolls: u32,
    #[serde(skip)]
    unsaved: u32,
    clock_id: u32,
    is_in_final: bool,
    is_over: bool,
}

fn is_skipped(people: &[Person]) -> bool {
    has(FieldSkippedIfEmpty) && people.is_empty()
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Command {
    Roll,
    Ping,
    Pick {
        id: u8,
    },
    #[serde(untagged)]
    Bare {
        number: u8,
    },
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Event {
    Shown {
        number: u32,
    },
    Error,
    #[serde(untagged)]
    Bare {
        number: u8,
    },
}

const DEADLINE_MS: u64 = 1 << 40;

impl Toy {
    fn ask_for_final(&self, step: &mut Step<Self>) {
        let keep =
            |room: ChildRoom, (seat, person): (u8, &Person)| room.keep(Seat(seat), person.clone());
        step.open_room((0..).zip(&self.people).fold(ChildRoom::new("final", "TOY", &()), keep));
    }
}

impl Game for Toy {
    const NAME: GameType = "TOY";
    const PLAYERS: RangeInclusive<u8> = 2..=2;
    type Kit = ();
    type Options = ();
    type Command = Command;
    type Event = Event;
    type Play = ();
    type BotView = ();

    fn open(_: &(), _: &()) -> Self {
        Self::default()
    }

    fn join(&mut self, who: &Person, _: Option<Seat>, _: &mut Step<Self>) -> Result<Seat, Refusal> {
        if self.status() != Status::Waiting || has(NeverEnds) {
            return Err(Code::RoomFull.because("It is full."));
        }
        self.people.push(who.clone());
        Ok(Seat(if has(SeatGivenTwice) { 0 } else { self.people.len() as u8 - 1 }))
    }

    fn command(&mut self, _: Seat, _: &Command, step: &mut Step<Self>) -> Result<(), Refusal> {
        if self.awaited().is_empty() && !(self.is_over && has(ChangesOnceOver)) {
            has(RollBeforeRefusing).then(|| step.dice.d6());
            return Err(Code::WrongPhase.because("Not now."));
        }
        let number = if has(SecretInEvent) { self.secret } else { 0 };
        step.tell(To::Everyone, |_| match MISTAKE.get() {
            Some(UntaggedEvent) => Event::Bare { number: 0 },
            Some(ReservedEvent) => Event::Error,
            _ => Event::Shown { number },
        });
        self.secret = if has(ChanceFromElsewhere) { rand::random() } else { step.dice.roll(1000) };
        self.rolls += 1;
        self.unsaved += u32::from(has(SkippedField));
        Ok(())
    }

    fn end(&mut self, _: Ending, _: &mut Step<Self>) {
        self.is_over = !has(IgnoresEnd);
    }

    fn status(&self) -> Status {
        match self.people.len() {
            _ if self.is_over => Status::Finished,
            2 => Status::Active,
            _ => Status::Waiting,
        }
    }

    fn awaited(&self) -> Seats {
        self.deadline().map(|_| Seat(0)).into_iter().collect()
    }

    fn snapshot(&self, _: &(), _: Option<Seat>, _: &SnapshotContext) -> Event {
        let number = if has(SecretInSnapshot) { self.secret } else { self.rolls + self.unsaved };
        Event::Shown { number }
    }

    fn results(&self) -> Option<Results> {
        None
    }

    fn clock(&self) -> Option<Clock> {
        self.deadline().map(|_| Clock::thinking(self.clock_id, Duration::from_secs(30)))
    }

    fn timeout(&mut self, _: &mut Step<Self>) {
        self.clock_id += u32::from(!has(SameClock));
    }

    fn deadline(&self) -> Option<u64> {
        let is_rolling = self.status() == Status::Active && !self.is_in_final;
        is_rolling.then_some(DEADLINE_MS)
    }

    fn deadline_passed(&mut self, step: &mut Step<Self>) {
        assert!(step.now_ms() >= DEADLINE_MS);
        self.is_in_final = !has(SameDeadline);
        self.ask_for_final(step);
    }

    fn hear_of_child(&mut self, news: &ChildNews, step: &mut Step<Self>) {
        match news {
            ChildNews::Opened { .. } => note("opened"),
            ChildNews::Refused { .. } if has(IgnoresRefusedChild) => {}
            ChildNews::Refused { .. } => {
                note("refused");
                self.ask_for_final(step);
            }
            ChildNews::Ended { entrants, .. } => {
                note(match (entrants[0].rank, entrants[1].rank) {
                    (None, None) => "unranked",
                    (Some(1), Some(1)) => "drawn",
                    _ => "won",
                });
                self.is_over = true;
            }
        }
    }

    fn can_lose_seat(&self, _: Seat) -> bool {
        has(EndlessDeparture)
    }
}

impl Playable for Toy {
    fn any_command(&self, _: &(), _: Seat, _: &mut Dice) -> Command {
        match MISTAKE.get() {
            Some(UntaggedCommand) => Command::Bare { number: 1 },
            Some(ReservedCommand) => Command::Ping,
            Some(ReservedField) => Command::Pick { id: 1 },
            _ => Command::Roll,
        }
    }

    fn scramble_secrets(&mut self, _: &(), _: Option<Seat>, dice: &mut Dice) {
        self.secret = dice.roll(1000);
    }
}

#[test]
fn a_sound_game_passes_and_hears_every_kind_of_news() {
    playout::<Toy>(60);
    let every_kind = BTreeSet::from(["opened", "refused", "won", "drawn", "unranked"]);
    assert_eq!(HEARD.take(), every_kind);
}

#[test]
fn each_mistake_is_found_and_named() {
    for (mistake, advice) in [
        (UntaggedCommand, "on your `Command`"),
        (ReservedCommand, "`ping` is Rumpus's own"),
        (ReservedField, "`id` is Rumpus's own"),
        (UntaggedEvent, "on your `Event`"),
        (ReservedEvent, "`error` is Rumpus's own"),
        (SkippedField, "shows otherwise once it is saved"),
        (FieldSkippedIfEmpty, "The state does not load"),
        (SeatGivenTwice, "gave Seat(0) twice"),
        (SameClock, "`clock` is the same"),
        (SameDeadline, "`deadline` is the same"),
        (EndlessDeparture, "depart for ever"),
        (RollBeforeRefusing, "Check everything first"),
        (ChanceFromElsewhere, "only from `step.dice`"),
        (SecretInSnapshot, "`snapshot` shows Seat(0) a secret"),
        (SecretInEvent, "tell Seat(0) a secret"),
        (IgnoresEnd, "After `end`"),
        (IgnoresRefusedChild, "The game hangs"),
        (ChangesOnceOver, "nothing may change what a spectator sees"),
        (NeverEnds, "still `waiting`"),
    ] {
        MISTAKE.set(Some(mistake));
        let failure = catch_unwind(|| playout::<Toy>(60)).expect_err(advice);
        let message = failure.downcast_ref::<String>().map(String::as_str);
        let message = message.or(failure.downcast_ref::<&str>().copied()).unwrap();
        assert!(message.contains(advice), "{mistake:?}: {message}");
    }
}

#[test]
fn a_trial_reaches_a_deadline_and_tells_of_children() {
    let mut trial = Trial::<Toy>::new((), 0);
    assert_eq!([trial.join("Ann"), trial.join("Ben")], [Ok(Seat(0)), Ok(Seat(1))]);
    trial.pass_deadline();
    assert_eq!(trial.child_keys(), ["final"]);
    let refusal = Code::InvalidRequest.because("No.");
    trial.hear(ChildNews::Refused { key: "final".into(), refusal });
    assert_eq!(trial.child_keys(), ["final", "final"]);
}
