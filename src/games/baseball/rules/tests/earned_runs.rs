//! Which runs are earned, and who is charged with them.

use super::*;

/// The runs and the earned runs of a half-inning.
#[track_caller]
fn check(readings: &[&str], expected: (usize, usize)) {
    let mut game = Sandlot::new();
    game.plays(readings);
    let runs = || game.plays.iter().flat_map(|play| &play.runs);
    let later = game.plays.iter().flat_map(|play| &play.earned_after_all);
    assert_eq!((runs().count(), runs().chain(later).filter(|run| run.earned).count()), expected);
}

fn relieve(game: &mut Sandlot) {
    game.substitutes(Home, json!([{"out_id": home(STARTER), "in_id": home(BULLPEN[0])}]));
}

fn charged(play: &Play) -> Vec<LineupId> {
    play.runs.iter().map(|run| run.pitcher_id).collect()
}

#[test]
fn a_man_who_reached_on_an_error_scores_unearned() {
    check(&["E6", "homerun"], (2, 1));
}

#[test]
fn so_does_the_man_who_forces_him() {
    check(&["E6", "groundball_b SS", "homerun"], (2, 1));
}

#[test]
fn nothing_is_earned_after_what_should_have_been_the_third_out() {
    check(&["strikeout", "walk", "strikeout", "E6", "homerun", "homerun"], (4, 0));
    check(&["E6", "strikeout", "strikeout", "homerun"], (2, 0));
}

#[test]
fn nor_on_the_out_that_should_have_been_the_third() {
    check(&["E6", "strikeout", "triple", "flyout_b"], (2, 0));
}

#[test]
fn a_wild_pitch_is_the_pitchers_fault_and_a_passed_ball_is_not() {
    check(&["triple", "wild_pitch", "popout", "popout", "popout"], (1, 1));
    check(&["triple", "passed_ball", "popout", "popout", "popout"], (1, 0));
}

#[test]
fn a_run_that_would_have_scored_anyway_becomes_earned() {
    check(&["triple", "passed_ball", "popout", "single_1"], (1, 1));
    check(&["triple", "passed_ball", "walk", "walk"], (1, 0));
    check(&["double_2", "passed_ball", "single_1", "popout", "popout", "popout"], (1, 0));
    check(&["double_2", "passed_ball", "single_1", "homerun"], (3, 3));
}

#[test]
fn a_man_who_holds_third_on_a_bunt_single_has_not_yet_earned_his_run() {
    let mut game = Sandlot::new().on("--3", 0);
    assert!(!game.tries("bunt", &[1]).plays(&["passed_ball"]).runs[0].earned);
}

#[test]
fn the_extra_inning_runner_is_unearned_and_costs_no_out() {
    let mut game =
        Sandlot::with(Settings { innings: 1, extra_inning_runner: true, ..Settings::default() });
    game.plays(&["strikeout"; 8]);
    let earned: Vec<_> = game.plays(&["homerun"]).runs.iter().map(|run| run.earned).collect();
    assert_eq!(earned, [false, true]);
}

#[test]
fn an_inherited_runner_is_charged_to_the_pitcher_who_put_him_on() {
    let mut game = Sandlot::new();
    game.plays(&["walk"]);
    relieve(&mut game);
    assert_eq!(charged(&game.plays(&["homerun"])), [home(STARTER), home(BULLPEN[0])]);
}

#[test]
fn that_charge_passes_to_a_batter_who_forces_him() {
    let mut game = Sandlot::new();
    game.plays(&["walk"]);
    relieve(&mut game);
    assert_eq!(
        charged(&game.plays(&["groundball_b SS", "homerun"])),
        [home(STARTER), home(BULLPEN[0])]
    );
}

#[test]
fn it_passes_to_the_next_runner_when_the_lead_man_is_thrown_out_at_home() {
    let mut game = Sandlot::new();
    game.plays(&["triple"]);
    relieve(&mut game);
    game.plays(&["walk"]);
    let play = game.defends(json!({"infield": "in"})).plays(&["groundball_b SS", "double_2"]);
    assert_eq!((play.runs[0].runner_id, charged(&play)), (away(2), vec![home(STARTER)]));
}

#[test]
fn it_lapses_when_he_is_caught_stealing() {
    let mut game = Sandlot::new();
    game.plays(&["double_2"]);
    relieve(&mut game);
    game.plays(&["walk"]);
    game.rolls(json!({"action": "steal", "from_base": 2}), &[1, 20]);
    assert_eq!(charged(&game.plays(&["homerun"])), [home(BULLPEN[0]); 2]);
}

#[test]
fn a_reliever_gets_no_benefit_of_an_earlier_error_though_his_team_does() {
    let mut game = Sandlot::new();
    game.plays(&["strikeout", "strikeout", "E6"]);
    relieve(&mut game);
    let play = game.plays(&["homerun"]);
    let earned: Vec<_> = play.runs.iter().map(|run| (run.earned, run.team_earned)).collect();
    assert_eq!(earned, [(false, false), (true, false)]);
}
