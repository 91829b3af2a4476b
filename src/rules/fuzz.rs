//! The fuzzing that every game of the playout suite can join.

use std::sync::Arc;

use serde_json::{Value, to_value};

use super::playout::{Playout, RandomPlay};
use super::record::is_same;
use super::*;
use crate::fuzz;

/// A game that is still going after this many steps of bots and clocks is taken to be endless.
const MOST_STEPS: usize = 10_000;

/// Plays games of the playout suite, with spoilt commands before most of their steps. The suite
/// makes its checks of each: see [`Playout::apply`]. `rare` are commands that it does not make.
pub fn commands<G: RandomPlay>(
    games: u64,
    rare: &[Value],
    check_the_end: impl Fn(&Table<G>, &Record),
) {
    fuzz::run(games, |case| {
        let (mut playout, mut seen) = (Playout::<G>::new(case.seed), rare.to_vec());
        playout.run(|playout, next| {
            let Input::Command { seat, command } = next else { return };
            seen.push(to_value(command).unwrap());
            let sound = if case.one_in(3) { case.pick(rare) } else { &seen[seen.len() - 1] };
            // Most texts are no command at all, and those cost little.
            for _ in 0..8 {
                let is_left_sound = case.one_in(16);
                let text =
                    if is_left_sound { sound.to_string() } else { case.spoil_json(sound, &seen) };
                if let Some(command) = case.attempt(&text, || serde_json::from_str(&text)) {
                    playout.apply(&Input::Command { seat: *seat, command }).ok();
                    return;
                }
            }
        });
        check_the_end(&playout.checked.table, &playout.checked.record());
    });
}

/// A record that is said to agree has the seed, the steps, the plays and the result that it had.
pub fn records<G: RandomPlay>(cases: u64) {
    let records = [0, 1, 2].map(record_of::<G>);
    fuzz::run(cases, |case| {
        let sound = case.pick(&records);
        let mut spoilt = sound.clone();
        let part = *case.pick(&["steps", "steps", "steps", "options", "kit", "result", ""]);
        let text = match part {
            "" => case.spoil_json(sound, &records),
            _ => {
                let donor = [case.pick(&records)[part].clone()];
                spoilt[part] = "PART".into();
                spoilt.to_string().replace(r#""PART""#, &case.spoil_json(&sound[part], &donor))
            }
        };
        let read = case.attempt(&text, || {
            let record: Record = serde_json::from_str(&text)?;
            Ok::<_, Mismatch>((record.verify::<G>()?, record))
        });
        // It may have been given another's seed, or have become another altogether.
        let sound = |record: &Record| {
            records.iter().find(|sound| sound["seed_hash"] == record.seed_hash).unwrap()
        };
        match read {
            Some((Verdict::Replayed, record)) => {
                let sound = sound(&record);
                let record =
                    Record { seed: record.seed.to_lowercase(), kit: <_>::default(), ..record };
                let record = to_value(record).unwrap();
                for part in ["seed", "seed_hash", "steps", "plays", "result"] {
                    assert!(is_same(&record[part], &sound[part]), "its {part} can be changed");
                }
            }
            Some((Verdict::DiceOnly, record)) => {
                assert!(record.result.is_none() || record.rules_version != G::RULES_VERSION);
                assert_eq!(record.seed.to_lowercase(), sound(&record)["seed"]);
            }
            None => {}
        }
    });
}

/// Each edit sets the field at a JSON pointer, and must be refused with a message that has `cause`.
pub fn check_edits_are_refused<G: RandomPlay>(edits: &[(&str, Value, &str)]) {
    let sound = record_of::<G>(0);
    for (pointer, value, cause) in edits {
        let mut record = sound.clone();
        *record.pointer_mut(pointer).expect(pointer) = value.clone();
        let record: Record = serde_json::from_str(&record.to_string()).unwrap();
        let message = record.verify::<G>().unwrap_err().to_string();
        assert!(message.contains(cause), "{pointer}: {message}");
    }
}

fn record_of<G: RandomPlay>(number: u64) -> Value {
    let mut playout = Playout::<G>::new(number);
    playout.run(|_, _| {});
    to_value(playout.checked.record()).unwrap()
}

/// Leaves a game to its bots and its clocks, after these people have joined. It must end.
pub fn play_out<G: Game>(seed: u64, kit: Arc<G::Kit>, options: &G::Options, people: &[Person]) {
    let mut table = Table::<G>::open(kit, options, Seed::from_number(seed));
    let mut joins =
        people.iter().map(|person| Input::Join { person: Some(person.clone()), invited_to: None });
    for step in 0..MOST_STEPS {
        let Table { game, kit, .. } = &table;
        if game.status() == Status::Finished {
            Record::result_of(&table, "room").unwrap();
            return;
        }
        let input = joins.next().unwrap_or_else(|| match game.bot_turn(kit) {
            Some(BotTurn { seat, view, .. }) => {
                Input::Command { seat, command: G::think(kit, &view, step as u64) }
            }
            None => Input::Timeout,
        });
        // Events are slow to build, so only some steps have a listener.
        let languages = (step % 8 == 0).then_some(Language::En).into_iter().collect();
        table.apply(&input, StepContext { languages, ..StepContext::default() }).unwrap();
    }
    panic!("the game does not end");
}
