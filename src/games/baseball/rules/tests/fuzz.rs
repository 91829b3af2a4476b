use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::Value;

use super::whole_games::{ai_game, play};
use super::*;
use crate::fuzz;
use crate::games::baseball::rules::Baseball;
use crate::games::baseball::rules::charts::Charts;
use crate::games::baseball::rules::scorebook::retrosheet::Occasion;
use crate::games::baseball::rules::setup::Kit;
use crate::games::baseball::rules::team::{Cell, ErrorRating, Grade, Range};
use crate::rules::{self as games, Record, Table};

#[test]
fn spoilt_commands_are_refused_or_leave_a_game_that_can_be_scored() {
    let ratings = json!({"range": 1, "error": 9, "arm": -2, "running": 17, "jump": 20, "steal": 20,
        "bunting": "A", "endurance": 1, "hold": 6, "wild_pitch": 20, "balk": 20, "passed_ball": 20});
    let typed =
        |at: &Position| json!({"name": format!("A {at}"), "position": at, "ratings": ratings});
    let runners = json!([{"base": 1, "lineup_id": 3}, {"base": 3, "lineup_id": 5}]);
    let correct = |correction| json!({"event": "propose", "correction": correction});
    let rare = [
        json!({"event": "set_lineup", "lineup": Value::from_iter(Position::FIELD.iter().map(typed))}),
        json!({"event": "substitute", "changes": [{"out_id": 2, "name": "Al", "bats": "B", "ratings": ratings}]}),
        json!({"event": "substitute", "changes": [{"out_id": 110, "in_id": 111, "position": "P"}]}),
        correct(json!({"outs": 2, "runners": runners})),
        correct(json!({"home_score": 1, "away_score": 1})),
        json!({"event": "report_play", "outcome": "error", "batter_to": 2, "error_by": "SS", "fielders": ["SS", "1B"],
            "runners": [{"from": 1, "to": "out"}, {"from": 3, "to": 4}]}),
        json!({"event": "roll", "dice": "3d6"}),
        json!({"event": "set_defense", "infield": "in", "hold_runners": [1, 2]}),
    ];
    games::fuzz::commands::<Baseball>(1, &rare, score);
}

fn score(Table { game, kit, .. }: &Table<Baseball>, record: &Record) {
    let options = serde_json::from_str(record.options.get()).unwrap();
    let plays = record.plays.iter().map(|play| serde_json::from_str(play.get()).unwrap());
    let book = game.scorebook(kit, &options, plays);
    serde_json::to_string(&book.box_score()).unwrap();
    let occasion = Occasion { date: time::Date::MAX, teams: book.team_ids() };
    let text = book.event_file(&occasion).map(|file| file.text).unwrap_or_default();
    assert!(text.lines().all(|line| line.matches('"').count() % 2 == 0), "{text}");
}

#[test]
fn a_record_that_has_been_changed_does_not_verify() {
    games::fuzz::records::<Baseball>(40);
}

#[test]
fn a_record_of_what_no_room_could_have_is_refused_with_the_cause() {
    games::fuzz::check_edits_are_refused::<Baseball>(&[
        ("/kit/teams/home/roster", json!([]), "101 is not on the home roster"),
        ("/options/lineups/away/order/0/lineup_id", json!(101), "101 is not on the away roster"),
        ("/options/lineups/away/order/0/position", json!("SS"), "nobody plays C"),
        ("/options/settings/decision_seconds", json!(-1), "decision_seconds"),
    ]);
}

#[test]
fn charts_that_are_accepted_answer_every_roll_and_make_a_game_that_passes_the_audit() {
    let bundled: BTreeMap<String, String> =
        serde_json::from_value(json!(Charts::bundled())).unwrap();
    let (files, kit) = (Vec::from_iter(bundled), teams::kit());
    fuzz::run(60, |case| {
        let (name, sound) = case.pick(&files);
        let words = sound.lines().map(|line| Vec::from_iter(line.split_whitespace()).join(" "));
        let text = match case.one_in(4) {
            true => case.spoil_text(sound),
            false => case.spoil_table(&Vec::from_iter(words).join("\n"), " "),
        };
        let read = || {
            let files = BTreeMap::from([(name.clone(), text.clone())]);
            Charts::try_from(files).inspect_err(|error| {
                assert!(error.file == *name && error.line <= Some(text.lines().count()), "{error}");
            })
        };
        let Some(charts) = case.attempt(&text, read) else { return };
        for (&position, d20) in Position::FIELD.iter().zip((1..=20).rev()) {
            charts.range_result(position, Range::clamped(5), d20);
            charts.bunt(d20 % 2 == 0, Grade::D, d20);
            let chances = charts.error_chances(position, ErrorRating::clamped(120));
            assert!((chances.iter().sum::<f64>() - 1.0).abs() < 1e-9);
        }
        let (kit, options) = ai_game(Kit { charts: Arc::new(charts), ..kit.clone() }, true, false);
        audit::check_game(&options, &play(&kit, &options, case.seed, 0.3)).unwrap();
    });
}

#[test]
fn a_row_of_a_card_that_is_accepted_is_written_so_that_it_reads_back() {
    let rows = ["walk", "x_check SS", "homerun 1-8, flyout_b LF 9-19, triple 20"];
    fuzz::run(3000, |case| {
        let sound = case.pick(&rows);
        let text = case.spoil_text(sound);
        if let Some(cell) = case.attempt(&text, || Cell::try_from(text.clone())) {
            assert_eq!(Cell::try_from(String::from(cell.clone())), Ok(cell));
        }
    });
}
