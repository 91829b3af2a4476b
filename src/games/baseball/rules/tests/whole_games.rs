//! Many seeded games, between bots and between managers who try anything.

use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use super::*;
use crate::games::baseball::rules::Baseball;
use crate::games::baseball::rules::board::Board;
use crate::games::baseball::rules::options::Options;
use crate::games::baseball::rules::pace::EndOf;
use crate::games::baseball::rules::plays::playbook::Playbook;
use crate::games::baseball::rules::setup::{Assistance, Kit};
use crate::games::baseball::rules::terms::{Action, Infield, Outs};
use crate::games::baseball::rules::wire::{
    AskDefense, Call, Change, Correction, DiceKind, Fate, Report, RunnerOnBase, RunnerReport,
};
use crate::rules::playout::{self, Chance, RandomPlay};
use crate::rules::{Input, Person, PlayerId, Seat, Seats, Seed, StepContext, Table};

fn pick<T: Copy>(choices: &[T], chance: &mut Chance) -> T {
    *choices.choose(chance).unwrap()
}

fn any_id(side: Side, chance: &mut Chance) -> LineupId {
    LineupId::new(side, chance.random_range(0..18))
}

/// Something that a manager might try on the field, legal or not.
fn any_move(side: Side, chance: &mut Chance) -> Command {
    use Action::*;
    match chance.random_range(0..10) {
        0..4 => Command::RollDice {
            action: Some(pick(&[Swing, Swing, Bunt, Squeeze, HitAndRun, Steal], chance)),
            from_base: Some(pick(&Base::BAGS, chance)),
        },
        4..6 => Command::SetDefense {
            infield: Some(pick(&[Infield::Normal, Infield::In, Infield::CornersIn], chance)),
            hold_runners: chance.random_bool(0.5).then(|| vec![pick(&Base::BAGS, chance)]),
            intentional_walk: Some(chance.random_bool(0.1)),
        },
        6..8 => Command::Decide {
            choice: pick(&[Call::Go, Call::Hold, Call::Throw, Call::CutOff], chance),
        },
        _ => {
            let change = |chance: &mut Chance| Change {
                bats: None,
                throws: None,
                out_id: any_id(side, chance),
                in_id: chance.random_bool(0.7).then(|| any_id(side, chance)),
                name: chance
                    .random_bool(0.1)
                    .then(|| format!("Rookie {}", chance.random_range(0..5))),
                position: chance.random_bool(0.6).then(|| pick(Position::ALL, chance)),
                ratings: None,
            };
            Command::Substitute {
                changes: (0..chance.random_range(1..3)).map(|_| change(chance)).collect(),
            }
        }
    }
}

/// Something that a manager might say has happened, possible or not.
fn any_report(board: &Board, chance: &mut Chance) -> Report {
    let fate = |from: Base, chance: &mut Chance| match chance.random_range(0..5) {
        0 => Fate::Out,
        _ => Fate::Safe(from.plus(pick(&[0, 1, 1, 1, 2, 2, 3], chance))),
    };
    let listed = Vec::from_iter(board.occupied().iter().filter(|_| chance.random_bool(0.7)));
    let fielders = (0..chance.random_range(0..5)).map(|_| pick(Position::FIELD, chance)).collect();
    Report {
        outcome: pick(Outcome::ALL, chance),
        batter_to: chance.random_bool(0.4).then(|| fate(Base::Plate, chance)),
        runners: listed
            .into_iter()
            .map(|from| RunnerReport { from, to: fate(from, chance) })
            .collect(),
        error_by: chance.random_bool(0.2).then(|| pick(Position::FIELD, chance)),
        fielders: Some(fielders),
    }
}

/// A whole game between two people with paper cards, who report a third of its plays.
fn play_on_paper(kit: &Arc<Kit>, options: &Options, number: u64) -> Vec<Arc<Play>> {
    let chance = &mut Chance::seed_from_u64(number);
    let mut table = Table::<Baseball>::open(kit.clone(), options, Seed::from_number(number));
    for side in Side::BOTH {
        let join = Input::Join { person: None, invited_to: Some(side.seat()) };
        let ready = Input::Command { seat: side.seat(), command: Command::StartGame };
        [join, ready]
            .iter()
            .for_each(|input| drop(table.apply(input, StepContext::default()).unwrap()));
    }
    let mut plays = Vec::new();
    while table.game.status() != Status::Finished {
        let seat = table.game.awaited().iter().next().unwrap();
        let is_reported = table.game.phase() == "roll" && chance.random_bool(0.33);
        let mut any_command = || match (table.game.bot_turn(kit), table.game.phase()) {
            (Some(turn), _) => Baseball::think(kit, &turn.view, chance.random()),
            _ if is_reported => Command::ReportPlay(any_report(&table.game.board, chance)),
            (_, "proposal") => Command::Answer { accept: true },
            (_, "outcome") => {
                let outcome = pick(
                    &[Outcome::Strikeout, Outcome::XCheck, Outcome::FlyoutB, Outcome::Walk],
                    chance,
                );
                Command::SubmitManualOutcome {
                    outcome,
                    hit_location: outcome.locations().choose(chance).copied(),
                }
            }
            _ => Command::Decide { choice: Call::Auto },
        };
        let tries = Vec::from_iter((0..if is_reported { 8 } else { 1 }).map(|_| any_command()));
        let apply =
            |command| table.apply(&Input::Command { seat, command }, StepContext::default()).ok();
        plays.extend(
            tries.into_iter().find_map(apply).into_iter().flat_map(|effects| effects.plays),
        );
    }
    plays.into_iter().map(|(_, play)| play).collect()
}

/// A whole game between AI sides, whose bots are overruled at random this often.
pub fn play(kit: &Arc<Kit>, options: &Options, number: u64, meddling: f64) -> Vec<Arc<Play>> {
    watch(kit, options, number, meddling, |_| ())
}

/// The same, with a look at the game before each move.
fn watch(
    kit: &Arc<Kit>,
    options: &Options,
    number: u64,
    meddling: f64,
    look: impl Fn(&Baseball),
) -> Vec<Arc<Play>> {
    let chance = &mut Chance::seed_from_u64(number);
    let mut table = Table::<Baseball>::open(kit.clone(), options, Seed::from_number(number));
    let mut plays = Vec::new();
    table.apply(&Input::Timeout, StepContext::default()).unwrap();
    while let Some(turn) = table.game.bot_turn(kit) {
        look(&table.game);
        let is_meddling = chance.random_bool(meddling);
        let command = match Side::of_seat(turn.seat).filter(|_| is_meddling) {
            Some(side) => any_move(side, chance),
            None => Baseball::think(kit, &turn.view, chance.random()),
        };
        match table.apply(&Input::Command { seat: turn.seat, command }, StepContext::default()) {
            Ok(effects) => plays.extend(effects.plays.into_iter().map(|(_, play)| play)),
            Err(refusal) => assert!(is_meddling, "game {number}: the bot was refused: {refusal}"),
        }
    }
    plays
}

pub fn ai_game(
    kit: Kit,
    designated_hitter: bool,
    extra_inning_runner: bool,
) -> (Arc<Kit>, Options) {
    let is_ai = BySide::from_fn(|_| true);
    teams::game(
        kit,
        Settings { is_ai, designated_hitter, extra_inning_runner, ..Settings::default() },
    )
}

#[test]
fn seeded_games_pass_the_audit() {
    audit_games(2000);
}

#[test]
#[ignore = "takes minutes in an unoptimised build"]
fn long_run_of_seeded_games_passes_the_audit() {
    audit_games(100_000);
}

fn audit_games(games: u64) {
    let setups = [(true, true), (false, false), (false, true)]
        .map(|(dh, runner)| ai_game(teams::kit(), dh, runner));
    let on_paper = [true, false].map(|designated_hitter| {
        teams::game(
            teams::kit(),
            Settings { designated_hitter, extra_inning_runner: true, ..Settings::default() },
        )
    });
    (0..games).into_par_iter().for_each(|number: u64| {
        let (kit, options) = match number % 4 {
            0 => &on_paper[number as usize / 4 % 2],
            _ => &setups[number as usize % 3],
        };
        let plays = match number % 4 {
            0 => play_on_paper(kit, options, number),
            1 => play(kit, options, number, 0.0),
            _ => play(kit, options, number, 0.5),
        };
        if let Err(fault) = audit::check_game(options, &plays) {
            panic!("game {number}: {fault}");
        }
    });
}

#[test]
fn the_audit_notices_a_lost_play_and_a_lost_runner() {
    let (kit, options) = ai_game(teams::kit(), true, false);
    let plays = play(&kit, &options, 0, 0.0);
    for lost in 0..plays.len() {
        let mut plays = plays.clone();
        plays.remove(lost);
        assert!(audit::check_game(&options, &plays).is_err(), "without play {lost}");
    }
    let mut walk = (*Sandlot::new().on("1--", 0).plays(&["walk"])).clone();
    walk.on_first_final = None;
    assert!(audit::check_play(&walk).unwrap_err().starts_with("a man vanished"));
}

#[test]
fn the_playbook_of_a_situation_holds_whoever_is_in_it() {
    let settings = Settings { is_ai: BySide::from_fn(|_| true), innings: 2, ..Settings::default() };
    let (kit, options) = teams::game(teams::kit(), settings);
    for number in 0..200 {
        watch(&kit, &options, number, 0.5, |game| {
            if game.phase() == "roll" {
                let diamond = game.diamond(&kit);
                assert_eq!(*Playbook::of(diamond), Playbook::work_out(diamond), "game {number}");
            }
        });
    }
}

#[test]
fn a_team_with_no_bench_and_no_bullpen_finishes_its_games() {
    let mut kit = teams::kit();
    Side::BOTH.into_iter().for_each(|side| kit.teams[side].roster.truncate(STARTER.into()));
    let (kit, options) = ai_game(kit, false, false);
    for number in 0..50 {
        audit::check_game(&options, &play(&kit, &options, number, 0.3)).unwrap();
    }
}

#[test]
fn a_bot_goes_to_its_bullpen_and_bench_and_never_walks_in_a_run() {
    let (kit, options) = ai_game(teams::kit(), false, false);
    let plays: Vec<_> = (0..100).flat_map(|number| play(&kit, &options, number, 0.0)).collect();
    let changes = |position| {
        plays
            .iter()
            .flat_map(|play| &play.substitutions)
            .filter(move |one| one.position == position)
    };
    assert!(changes(Pitcher).count() > 200 && changes(PinchHitter).count() > 50);
    let mut walks = plays.iter().filter(|play| play.outcome == Outcome::IntentionalWalk).peekable();
    assert!(walks.peek().is_some() && walks.all(|walk| walk.on_first_id.is_none()));
}

impl RandomPlay for Baseball {
    fn any_setup(chance: &mut Chance) -> (Arc<Kit>, Options) {
        let is_pd = chance.random_bool(0.7);
        let mut sometimes = || is_pd && chance.random_bool(0.25);
        let (auto, is_ai) = (BySide::from_fn(|_| sometimes()), BySide::from_fn(|_| sometimes()));
        let settings = Settings {
            league_id: if is_pd { Ruleset::Pd } else { Ruleset::Sba },
            auto_mode: sometimes(),
            wait_for_managers: sometimes(),
            auto,
            is_ai,
            innings: chance.random_range(1..=2),
            designated_hitter: chance.random(),
            extra_inning_runner: chance.random(),
            decision_seconds: chance.random_bool(0.5).then_some(30.0),
            assistance: pick(&[Assistance::Full, Assistance::Odds, Assistance::None], chance),
            ..Settings::default()
        };
        teams::game(teams::kit(), settings)
    }

    fn any_input(&self, _: &Kit, _: Seats, chance: &mut Chance) -> Input<Command> {
        let awaited = self.awaited().iter().next().and_then(Side::of_seat);
        let side = awaited.filter(|_| chance.random_bool(0.8)).unwrap_or(pick(&Side::BOTH, chance));
        let command = match chance.random_range(0..1000) {
            0 if chance.random_bool(0.2) => Command::Concede,
            1..5 => Command::ClaimForfeit,
            5..15 => Command::SetOrders {
                ask_defense: pick(&[AskDefense::Always, AskDefense::Never], chance),
            },
            15..25 => Command::SetLineup {
                lineup: teams::lineup(chance.random()),
                bench: None,
                team_name: None,
            },
            25..40 => Command::CallTime,
            40..60 => Command::Propose { undo: Some(true), correction: None },
            60..70 => {
                let runner = RunnerOnBase {
                    base: pick(&Base::BAGS, chance),
                    lineup_id: any_id(side, chance),
                };
                let correction = Correction {
                    outs: chance.random_bool(0.5).then(|| Outs(chance.random_range(0..5))),
                    runners: chance.random_bool(0.5).then(|| vec![runner]),
                    home_score: chance.random_bool(0.3).then(|| chance.random_range(0..5)),
                    away_score: None,
                };
                Command::Propose { undo: None, correction: Some(correction) }
            }
            70..170 => Command::Answer { accept: chance.random_bool(0.7) },
            170..220 => Command::Decide { choice: Call::Auto },
            220..270 => Command::StartGame,
            270..320 => {
                let person =
                    Person { player_id: PlayerId(side as i64 + 1), pseudo: side.to_string() };
                return Input::Join { person: Some(person), invited_to: Some(side.seat()) };
            }
            320..600 => {
                let outcome = pick(Outcome::ALL, chance);
                Command::SubmitManualOutcome {
                    outcome,
                    hit_location: outcome.locations().choose(chance).copied(),
                }
            }
            600..680 => Command::ReportPlay(any_report(&self.board, chance)),
            680..690 => Command::Roll { dice: pick(DiceKind::ALL, chance) },
            690..695 => {
                Command::LeaveToCoach { until: pick(&[None, Some(EndOf::HalfInning)], chance) }
            }
            _ => any_move(side, chance),
        };
        Input::Command { seat: side.seat(), command }
    }

    /// The dice are the only secret, and the suite changes those itself.
    fn scramble_secrets(&mut self, _: &Kit, _: Option<Seat>, _: &mut Chance) {}
}

#[test]
fn baseball_passes_the_playout_suite() {
    playout::check::<Baseball>(24);
}
