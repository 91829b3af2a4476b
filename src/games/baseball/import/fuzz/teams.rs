use std::sync::Arc;

use serde_json::{Value, json};

use crate::fuzz;
use crate::games::baseball::import::team::{self, EnteredTeam, Found, TeamOptions};
use crate::games::baseball::rules::charts::Charts;
use crate::games::baseball::rules::setup::{Kit, Settings};
use crate::games::baseball::rules::team::{BallplayerId, LineupEntry, Team};
use crate::games::baseball::rules::terms::BySide;
use crate::games::baseball::rules::{Baseball, set_up};
use crate::rules::fuzz::play_out;
use crate::rules::{BotLevel, has_hidden_characters};
use crate::sheets::fuzz::*;
use crate::sheets::table::FileOptions;

const POSITIONS: [&str; 12] =
    ["CF", "SS/2B", "1B", "DH", "LF", "OF", "3B", "2B", "C", "SP", "RP", "C/1B"];

fn as_a_table() -> String {
    let rows = POSITIONS
        .iter()
        .zip(1..)
        .map(|(at, n)| format!("Owl {n},{at},{n},L,R,2,9,-1,14,20,4.5,20,10,5,40,45,33.5\n"));
    let header = "Name,Position,Order,Bats,Throws,Range,Error,Arm,Running,Endurance,homerun,\
        single_1,walk vs left,walk vs right,strikeout vs left,strikeout vs right,flyout_c";
    format!("{header}\n{}", String::from_iter(rows))
}

fn as_json() -> Value {
    let grid =
        json!({"homerun": 4.5, "single_uncapped": 20, "strikeout": 50, "groundball_a": 33.5});
    let players = POSITIONS.iter().zip(1..).map(|(at, n)| {
        let mut player = json!({"name": format!("Owl {n}"), "position": at, "order": n, "bats": "B",
            "weak_hitter": false, "ratings": {"range": 2, "error": 9, "jump": 9, "endurance": 9}});
        match at.ends_with('P') {
            true => player["pitching_card"] = json!({"vs_left": grid, "vs_right": grid}),
            false => player["batting_card"] = grid.clone(),
        }
        player
    });
    let park = json!({"name": "The Barn", "homerun": 10, "single": 10});
    json!({"name": "Owls", "park": park, "designated_hitter": true, "players": Value::from_iter(players)})
}

#[test]
fn a_team_that_is_accepted_can_take_the_field_and_finish_a_game() {
    let (csv, json, charts) = (as_a_table(), as_json(), Charts::bundled());
    fuzz::run(80, |case| {
        let (file, name) = match case.one_in(3) {
            true => (case.spoil_json(&json, &[]).into(), None),
            false => (spoil_file(case, &csv), Some("Owls".into())),
        };
        let reading = any_options(case);
        let average_cards = case.one_in(2);
        let read = || {
            let draft = team::read(&file, &reading, &TeamOptions { name, average_cards }, LIMITS);
            draft
                .and_then(|draft| draft.settle(&Found::new(), &charts))
                .inspect_err(check_complaint)
        };
        let Some(team) = case.attempt(&file, read) else { return };
        let report = team.report();
        assert!(report.players.iter().all(|player| !has_hidden_characters(&player.name)));
        play_itself(&team, report.plays_auto, case.seed);
    });
}

#[test]
fn a_game_ends_even_if_its_cards_allow_no_run_or_no_out() {
    for result in ["strikeout", "homerun"] {
        let rows = POSITIONS.iter().zip(1..).map(|(at, n)| format!("Owl {n},{at},108\n"));
        let file = format!("Name,Position,{result}\n{}", String::from_iter(rows));
        let options = TeamOptions { name: Some("Owls".into()), ..TeamOptions::default() };
        let draft = team::read(file.as_bytes(), &FileOptions::default(), &options, LIMITS).unwrap();
        play_itself(&draft.settle(&Found::new(), &Charts::bundled()).unwrap(), true, 0);
    }
}

fn play_itself(team: &EnteredTeam, has_cards: bool, seed: u64) {
    let id = |member: usize| BallplayerId(member as i64);
    let roster = team.members.iter().enumerate();
    let roster =
        roster.map(|(at, member)| Arc::new(member.profile.clone().into_ballplayer(id(at))));
    let side = Team { roster: roster.collect(), ..Team::default() };
    let teams = BySide::from_fn(|_| side.clone());
    let kit = Kit { teams, park: team.park.clone(), charts: Charts::bundled() };

    let designated_hitter = seed.is_multiple_of(2);
    let starts = if designated_hitter { &team.lineups.with_dh } else { &team.lineups.without_dh };
    let lineup = Vec::from_iter(starts.iter().map(|&(one, at)| LineupEntry::stored(id(one), at)));
    let settings = Settings {
        is_ai: BySide::from_fn(|_| has_cards),
        bot_level: BySide { away: BotLevel::Normal, home: BotLevel::Hard },
        innings: 1,
        designated_hitter,
        ..Settings::default()
    };
    let (kit, options) = set_up(kit, settings, BySide::from_fn(|_| (&lineup).into())).unwrap();
    if has_cards {
        play_out::<Baseball>(seed, Arc::new(kit), &options, &[]);
    }
}
