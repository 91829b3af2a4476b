//! The suite that every game passes: random inputs, legal or not, from opening to end.

mod checked;
mod children;
mod random_play;
mod wire;

use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

pub use self::checked::CheckedTable;
use self::checked::{Made, heard, view};
use self::children::Children;
pub use self::random_play::{Chance, RandomPlay};
use super::{Departure, Ending, Game, Input, Refusal, Seat, Seats, Seed, Status, Table};

const MOST_INPUTS: usize = 50_000;
/// A copy of the game is ended from outside once in this many steps.
const STEPS_BETWEEN_ENDINGS: usize = 8;
const INPUTS_AFTER_THE_END: usize = 8;

/// Plays `games` seeded games, and checks at every step what a room relies on.
pub fn check<G: RandomPlay>(games: u64) {
    for number in 0..games {
        Playout::<G>::new(number).run(|_, _| {});
    }
}

pub struct Playout<G: Game> {
    number: u64,
    chance: Chance,
    pub checked: CheckedTable<G>,
    children: Children,
}

impl<G: RandomPlay> Playout<G> {
    pub fn new(number: u64) -> Self {
        let mut chance = Chance::seed_from_u64(number);
        let (kit, options) = G::any_setup(&mut chance);
        let checked = CheckedTable::open(kit, options, number);
        Self { number, chance, checked, children: Children::default() }
    }

    /// `meddle` sees each input first, and may apply others. If one is accepted, it takes its place.
    pub fn run(&mut self, mut meddle: impl FnMut(&mut Self, &Input<G::Command>)) {
        let mut last_refusal = String::from("none");
        for _ in 0..MOST_INPUTS {
            if self.checked.table.game.status() == Status::Finished {
                return self.check_the_end();
            }
            self.check_something_is_due();
            let (input, must_be_legal) = self.next_input();
            let steps = self.checked.steps.len();
            meddle(self, &input);
            if self.checked.steps.len() == steps
                && let Err(refusal) = self.apply(&input)
            {
                assert!(!must_be_legal, "The rules refuse the bot's {input:?}: {refusal}");
                last_refusal = format!("{input:?}: {refusal}");
            }
        }
        panic!(
            "The game is still `{}` after {MOST_INPUTS} inputs. Either it can go on for ever, or \
             `any_command` seldom gives a move that it accepts. The last refusal was {last_refusal}",
            self.checked.table.game.phase()
        );
    }

    fn next_input(&mut self) -> (Input<G::Command>, bool) {
        let CheckedTable { table: Table { game, kit, .. }, people, .. } = &self.checked;
        let chance = &mut self.chance;
        let leaver = people.iter().filter(|&seat| game.can_lose_seat(seat)).choose(chance);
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
            (7_000..7_500, ..) if game.deadline().is_some() => Input::Deadline,
            (7_500..9_000, ..) if self.children.has_news() => {
                Input::Child(self.children.any_news(chance).expect("there is news"))
            }
            _ => return (game.any_input(kit, *people, chance), false),
        };
        (input, true)
    }

    /// With the checks of [`CheckedTable::apply`], and those of secrets.
    pub fn apply(&mut self, input: &Input<G::Command>) -> Result<(), Refusal> {
        let made = self.checked.apply(input)?;
        for viewer in self.checked.viewers() {
            self.check_views_keep_secrets(viewer);
            self.check_events_keep_secrets(&made, input, viewer);
        }
        made.effects.children.into_iter().for_each(|room| self.children.ask(room));
        if self.checked.steps.len() % STEPS_BETWEEN_ENDINGS == 1 {
            self.check_it_can_be_ended();
        }
        Ok(())
    }

    /// A game that waits for nobody, or for somebody who is not there, would hang.
    fn check_something_is_due(&self) {
        let CheckedTable { table: Table { game, kit, .. }, people, .. } = &self.checked;
        if game.status() != Status::Active || game.bot_turn(kit).is_some() {
            return;
        }
        let is_missing = |&seat: &Seat| !(people.contains(seat) && game.is_playing(seat));
        if let Some(seat) = game.awaited().iter().find(is_missing) {
            panic!("`awaited` has {seat:?}, where nobody is playing, and no bot has a turn.");
        }
        let is_timed = game.clock().is_some() || game.deadline().is_some();
        assert!(
            is_timed || !game.awaited().is_empty() || self.children.has_news(),
            "The game hangs while `{}`: nobody is `awaited`, and it has no clock, deadline, bot's \
             turn or unfinished child.",
            game.phase()
        );
    }

    fn check_events_keep_secrets(
        &mut self,
        made: &Made<G>,
        input: &Input<G::Command>,
        viewer: Option<Seat>,
    ) {
        let mut other = self.checked.load(&made.before, self.checked.table.dice.seed());
        if other.game.uncovers(input, &self.checked.table.game, viewer) {
            return;
        }
        other.game.scramble_secrets(&other.kit, viewer, &mut self.chance);
        // Another seat's command may name a secret that has just been scrambled away.
        if let Ok(effects) = other.apply(input, made.context.clone()) {
            let (told, told_otherwise) =
                (heard::<G>(&made.effects, viewer), heard::<G>(&effects, viewer));
            assert!(
                told == told_otherwise,
                "The events of {input:?} tell {} a secret: they change with `scramble_secrets`. \
                 If this step is meant to show it, say so in `uncovers`.\n\
                 as it is: {told:?}\nscrambled: {told_otherwise:?}",
                who(viewer)
            );
        }
    }

    fn check_views_keep_secrets(&mut self, viewer: Option<Seat>) {
        let mut other = self.checked.load(&self.checked.save(), Seed::from_number(u64::MAX));
        other.game.scramble_secrets(&other.kit, viewer, &mut self.chance);
        let views = |table: &Table<G>| {
            let bot = table.game.bot_turn(&table.kit).filter(|bot| Some(bot.seat) == viewer);
            [view(table, viewer), bot.map(|bot| format!("{:?}", bot.view)).unwrap_or_default()]
        };
        let (seen, seen_otherwise) = (views(&self.checked.table), views(&other));
        wire::check_event(&seen[0]);
        if seen != seen_otherwise {
            self.checked.check_view_survives(viewer);
            let part = usize::from(seen[0] == seen_otherwise[0]);
            panic!(
                "`{}` shows {} a secret: it changes with `scramble_secrets`.\n\
                 as it is: {}\nscrambled: {}",
                ["snapshot", "bot_turn"][part],
                who(viewer),
                seen[part],
                seen_otherwise[part]
            );
        }
    }

    fn check_it_can_be_ended(&self) {
        let mut other = self.checked.load(&self.checked.save(), self.checked.table.dice.seed());
        if other.apply(&Input::End(Ending::Expired), self.checked.context()).is_ok() {
            assert!(
                other.game.status() == Status::Finished,
                "After `end`, `status` must be `Finished`."
            );
            check_is_at_rest(&other);
        }
    }

    fn check_the_end(&mut self) {
        check_is_at_rest(&self.checked.table);
        self.check_rematch();
        for _ in 0..INPUTS_AFTER_THE_END {
            let CheckedTable { table: Table { game, kit, .. }, people, .. } = &self.checked;
            let late = game.any_input(kit, *people, &mut self.chance);
            self.apply(&late).ok();
            let status = self.checked.table.game.status();
            assert!(status == Status::Finished, "{late:?} reopened a finished game. Refuse it.");
        }
        self.checked.check_record();
    }

    fn check_rematch(&self) {
        let CheckedTable { table: Table { game, kit, .. }, options, people, .. } = &self.checked;
        let staying: Seats = people.iter().filter(|&seat| game.is_playing(seat)).collect();
        if !staying.is_empty() && game.can_rematch(staying) {
            let options = game.rematch(wire::check_options(options), staying);
            if let Err(refusal) = G::check_set_up(kit, &options) {
                panic!("`check_set_up` refuses the options that `rematch` gives: {refusal}");
            }
        }
    }
}

/// Says where a check failed, or the game itself panicked.
impl<G: Game> Drop for Playout<G> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let CheckedTable { options, steps, .. } = &self.checked;
            let options = serde_json::to_string(options).unwrap_or_default();
            eprintln!("That was game {} of {}, with the options {options}.", self.number, G::NAME);
            for (number, step) in (1..).zip(steps).skip(steps.len().saturating_sub(5)) {
                eprintln!("  step {number}: {}", step.input);
            }
        }
    }
}

fn check_is_at_rest<G: Game>(Table { game, kit, .. }: &Table<G>) {
    assert!(game.clock().is_none(), "A finished game must have no `clock`.");
    assert!(game.bot_turn(kit).is_none(), "A finished game must have no `bot_turn`.");
    assert!(game.awaited().is_empty(), "In a finished game, nobody may be `awaited`.");
    let finishers = game.results().map(|results| results.finishers).unwrap_or_default();
    assert!(finishers.iter().all(|it| it.rank >= 1), "In `results`, the best `rank` is 1, not 0.");
}

fn who(viewer: Option<Seat>) -> String {
    viewer.map_or("a spectator".into(), |seat| format!("{seat:?}"))
}
