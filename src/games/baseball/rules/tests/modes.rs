//! Manual, auto, mixed and AI games: how each starts, who is asked what, and who is placed.

use std::sync::Arc;
use std::time::Duration;

use super::*;
use crate::games::baseball::rules::refusals::AUTO_MODE_NOT_SUPPORTED;
use crate::games::baseball::rules::set_up;
use crate::rules::{Input, Person, PlayerId};

const HOME_ONLY: BySide<bool> = BySide { away: false, home: true };
const AWAY_ONLY: BySide<bool> = BySide { away: true, home: false };

fn unstarted(settings: Settings) -> Sandlot {
    Sandlot::open(teams::game(teams::kit(), settings))
}

fn auto() -> Settings {
    Settings { auto_mode: true, ..Settings::default() }
}

#[test]
fn sba_refuses_auto_mixed_and_ai_games() {
    let sba = Settings { league_id: Ruleset::Sba, ..Settings::default() };
    for settings in [
        Settings { auto_mode: true, ..sba },
        Settings { auto: HOME_ONLY, ..sba },
        Settings { is_ai: AWAY_ONLY, ..sba },
    ] {
        let refusal = set_up(teams::kit(), settings, BySide::default()).unwrap_err();
        says(refusal, AUTO_MODE_NOT_SUPPORTED, "physical cards");
    }
}

#[test]
fn auto_mode_needs_a_card_for_every_player() {
    let mut kit = teams::kit();
    Arc::make_mut(&mut kit.teams.home.roster[2]).batting_card = None;
    says(set_up(kit, auto(), BySide::default()).unwrap_err(), AUTO_MODE_NOT_SUPPORTED, "Home 3");
}

#[test]
fn settings_out_of_range_are_refused_by_name() {
    let usual = Settings::default();
    for (settings, name) in [
        (Settings { innings: 0, ..usual }, "innings"),
        (Settings { decision_seconds: Some(-1.0), ..usual }, "decision_seconds"),
        (Settings { decision_seconds: Some(1e300), ..usual }, "decision_seconds"),
        (Settings { forfeit_minutes: 0.0, ..usual }, "forfeit_minutes"),
    ] {
        says(
            set_up(teams::kit(), settings, BySide::default()).unwrap_err(),
            Code::InvalidRequest,
            name,
        );
    }
}

#[test]
fn a_manual_game_starts_when_both_managers_are_ready() {
    let mut game = unstarted(Settings::default());
    game.join(Away).unwrap();
    says(game.join(Away).unwrap_err(), Code::NotAllowed, "already has a manager");
    game.send(Away, json!({"event": "start_game"}));
    game.refuses(Away, json!({"event": "roll_dice"}), Code::WrongPhase, "not started");
    game.join(Home).unwrap();
    assert!(!game.table.game.awaits_audience());
    game.send(Home, json!({"event": "start_game"}));
    assert_eq!(game.event_names(), ["manager_changed", "game_state", "awaiting"]);
    let state = game.state();
    assert_eq!([&state["batter_id"], &state["pitcher_id"], &state["catcher_id"]], [1, 110, 101]);
}

#[test]
fn an_auto_game_plays_itself_once_somebody_listens() {
    let mut game = unstarted(auto());
    assert!(game.table.game.clock().is_none());
    game.apply(Input::Audience).unwrap();
    game.run_bots();
    assert_eq!(game.event("game_ended")["reason"], "completed");
}

#[test]
fn an_auto_game_waits_for_a_claimed_seat_and_if_told_for_both() {
    for (wait_for_managers, status) in [(false, Status::Active), (true, Status::Waiting)] {
        let mut game = unstarted(Settings { wait_for_managers, ..auto() });
        game.join(Home).unwrap();
        assert!(game.apply(Input::Audience).is_err());
        game.send(Home, json!({"event": "start_game"}));
        assert_eq!(game.table.game.status(), status);
    }
}

#[test]
fn an_invite_takes_over_from_the_bot_in_an_auto_game() {
    let mut game = unstarted(auto());
    game.apply(Input::Audience).unwrap();
    game.join(Away).unwrap();
    game.run_bots();
    assert_eq!((game.asks(), game.plays.len()), ((Away, Decision::Roll), 0));
}

#[test]
fn two_ai_teams_start_at_once_unwatched() {
    let mut game = unstarted(Settings { is_ai: BySide::from_fn(|_| true), ..Settings::default() });
    says(game.join(Home).unwrap_err(), Code::NotAllowed, "already has a manager");
    assert_eq!(game.table.game.clock().unwrap().length, Duration::ZERO);
    game.apply(Input::Timeout).unwrap();
    assert!(game.table.game.runs_unattended() && game.table.game.status() == Status::Active);
}

#[test]
fn a_manual_roll_is_announced_and_waits_for_its_outcome() {
    let mut game = Sandlot::new();
    game.refuses(Home, json!({"event": "roll_dice"}), Code::NotAllowed, "the away side's");
    let walk = json!({"event": "submit_manual_outcome", "outcome": "walk"});
    game.refuses(Away, walk.clone(), Code::WrongPhase, "roll decision");
    game.tries("swing", &[4, 2, 6, 15]);
    assert_eq!(game.event_names(), ["dice_rolled", "awaiting"]);
    assert!(game.heard[0]["message"].as_str().unwrap().starts_with("Read Home 10's card"));
    game.refuses(Away, json!({"event": "roll_dice"}), Code::AlreadyActed, "submit the outcome");
    game.refuses(Home, walk, Code::NotAllowed, "the away side's");
    game.refuses(
        Away,
        json!({"event": "decide", "choice": "auto"}),
        Code::IllegalMove,
        "your card",
    );
    let dice = json!({"d6_one": 4, "d6_two_total": 8, "chaos_d20": 15});
    assert_eq!(game.copy().snapshot()["pending_roll"], dice);
}

#[test]
fn in_a_mixed_game_only_one_side_reads_its_cards() {
    let mut game = Sandlot::with(Settings { auto: HOME_ONLY, ..Settings::default() });
    game.plays(&["strikeout"; 3]);
    assert_eq!(game.tries("swing", &[1, 2, 3]).last().outcome, Outcome::Homerun);
    assert_eq!(game.asks(), (Home, Decision::Roll));
}

#[test]
fn a_weak_hitters_home_run_off_the_pitchers_card_is_a_single() {
    let mut game = Sandlot::with(auto()).rate(away(1), |batter| batter.ratings.weak_hitter = true);
    assert_eq!(game.copy().tries("swing", &[1, 2, 3]).last().outcome, Outcome::Homerun);
    assert_eq!(game.tries("swing", &[6, 1, 1]).last().outcome, Outcome::Single2);
}

#[test]
fn against_a_bot_a_person_is_asked_before_the_first_batter_and_once_his_pitcher_tires() {
    let mut game = Sandlot::with(Settings { is_ai: AWAY_ONLY, ..Settings::default() });
    assert_eq!(game.asks(), (Home, Decision::Defense));
    game.table.game.board.dugouts.home.stint.batters_faced = 25;
    let homer_then = |game: &mut Sandlot| game.tries("swing", &[1, 2, 3]).asks().1;
    let asked = [homer_then(&mut game), homer_then(&mut game), homer_then(&mut game)];
    assert_eq!(asked, [Decision::Roll, Decision::Defense, Decision::Roll]);
}

#[test]
fn the_bot_answers_for_a_late_manager_but_makes_up_no_outcome() {
    assert!(Sandlot::new().table.game.clock().is_none());
    let mut game = Sandlot::with(Settings { decision_seconds: Some(2.5), ..Settings::default() });
    assert_eq!(game.event("awaiting")["remaining_ms"], 2500);
    game.apply(Input::Timeout).unwrap();
    game.run_bots();
    assert_eq!(game.asks(), (Away, Decision::Outcome));
    assert!(game.table.game.clock().is_none());
}

#[test]
fn a_concession_ends_the_game_and_places_both_people() {
    let mut game = Sandlot::new();
    game.plays(&["homerun", "strikeout", "strikeout", "strikeout", "strikeout"]);
    game.send(Away, json!({"event": "concede"}));
    let ended = game.event("game_ended");
    assert_eq!([&ended["reason"], &ended["winner"]], ["conceded", "home"]);
    assert_eq!(ended["seed"], game.table.dice.seed().to_hex());
    let placings = game.table.game.placings();
    let placings: Vec<_> =
        placings.iter().map(|one| (one.player_id.0, one.score, one.rank)).collect();
    assert_eq!(placings, [(1, 1, 2), (2, 0, 1)]);
    game.refuses(Home, json!({"event": "concede"}), Code::WrongPhase, "over");
}

#[test]
fn typing_outcomes_against_a_bot_earns_no_placing() {
    for (auto_mode, placed) in [(false, 0), (true, 1)] {
        let mut game =
            Sandlot::with(Settings { is_ai: HOME_ONLY, auto_mode, ..Settings::default() });
        game.run_bots();
        game.send(Away, json!({"event": "roll_dice"}));
        game.send(Away, json!({"event": "concede"}));
        assert_eq!(game.table.game.placings().len(), placed);
    }
}

#[test]
fn a_manager_whose_name_looks_like_the_others_gets_a_number() {
    let mut game = unstarted(Settings::default());
    for (side, pseudo) in [(Side::Home, "Alice"), (Side::Away, "AIice")] {
        let person = Person { player_id: PlayerId(side as i64 + 1), pseudo: pseudo.into() };
        game.apply(Input::Join { person: Some(person), invited_to: Some(side.seat()) }).unwrap();
    }
    assert!(game.heard.iter().any(|event| event.to_string().contains(r#""AIice (2)""#)));
}
