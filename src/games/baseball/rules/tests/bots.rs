//! The bot levels and the coach in set positions, and the chances of winning that people are shown.

use super::*;
use crate::games::baseball::rules::Baseball;
use crate::games::baseball::rules::team::{Ballplayer, Card, D20Number, Grade, Range, Running};
use crate::games::baseball::rules::terms::{Action, Infield};
use crate::games::baseball::rules::wire::Call;
use crate::rules::BotLevel::{self, Easy, Hard, Normal};

const NO_DH: bool = false;

/// Between two people, whose questions the bot can be asked in their place.
fn game(designated_hitter: bool) -> Sandlot {
    Sandlot::with(Settings { auto_mode: true, designated_hitter, ..Settings::default() })
}

fn ninth(score: (u16, u16)) -> Sandlot {
    game(true).inning(Half::Bottom, 9, score)
}

/// What a level answers to the open question, on a hundred whims.
fn answers(game: &Sandlot, level: BotLevel) -> Vec<Command> {
    let mut game = game.copy();
    game.decides("auto", &[]);
    let mut view = game.table.game.bot_turn(&game.table.kit).unwrap().view;
    view.level = level;
    let whims = if level == Hard { 0..1 } else { 0..100 };
    whims.map(|bot_seed| Baseball::think(&game.table.kit, &view, bot_seed)).collect()
}

fn hard(game: &Sandlot) -> Command {
    answers(game, Hard).remove(0)
}

fn any_level(game: &Sandlot) -> impl Iterator<Item = Command> {
    [Easy, Normal, Hard].into_iter().flat_map(|level| answers(game, level))
}

fn in_the_field(mut game: Sandlot) -> Sandlot {
    game.send(game.fielding(), json!({"event": "call_time"}));
    game
}

/// Who comes in for whom, and where.
fn changes(command: Command) -> Vec<(LineupId, LineupId, Position)> {
    let Command::Substitute { changes } = command else { return Vec::new() };
    changes.iter().map(|one| (one.in_id.unwrap(), one.out_id, one.position.unwrap())).collect()
}

fn action(command: Command) -> Option<Action> {
    let Command::RollDice { action, .. } = command else { return None };
    action
}

fn card_of(reading: &str) -> Option<Card> {
    Some(Card::written([&[reading; 11].join("|"); 3].map(String::as_str)))
}

fn slugger(player: &mut Ballplayer) {
    player.batting_card = card_of("homerun 1-8, strikeout 9-20");
}

fn hopeless_bunter(player: &mut Ballplayer) {
    player.batting_card = card_of("groundball_a");
    (player.ratings.bunting, player.ratings.bunts) = (Grade::A, 900);
}

fn unhittable(player: &mut Ballplayer) {
    player.pitching_card = card_of("strikeout");
}

fn after_facing(mut game: Sandlot, batters: u16) -> Sandlot {
    let side = game.fielding();
    let stint = &mut game.table.game.board.dugouts[side].stint;
    (stint.batters_faced, stint.runs) = (batters, 2);
    in_the_field(game)
}

fn is_walk(command: Command) -> bool {
    matches!(command, Command::SetDefense { intentional_walk: Some(true), .. })
}

#[test]
fn a_slugger_is_walked_with_a_base_open_but_never_to_force_in_the_winning_run() {
    let facing_him =
        |bases, outs| in_the_field(ninth((3, 3)).on(bases, outs).rate(home(1), slugger));
    assert!(is_walk(hard(&facing_him("-2-", 2))));
    assert!(!is_walk(hard(&in_the_field(ninth((3, 3)).on("-2-", 2).rate(home(2), slugger)))));
    for outs in 0..3 {
        assert!(!any_level(&facing_him("123", outs)).any(is_walk));
    }
}

#[test]
fn a_weak_hitter_bunts_the_winning_run_over_but_never_with_two_out_or_far_behind() {
    let bunts = |command| matches!(action(command), Some(Action::Bunt | Action::Squeeze));
    let up = |score, bases, outs| ninth(score).on(bases, outs).rate(home(1), hopeless_bunter);
    let no_bench = |game| {
        BENCH.into_iter().fold(game, |game: Sandlot, man| game.rate(home(man), hopeless_bunter))
    };
    assert!(bunts(hard(&no_bench(up((3, 3), "-2-", 0)))));
    for bases in ["1--", "-2-", "12-", "--3"] {
        assert!(!any_level(&no_bench(up((3, 3), bases, 2))).any(bunts));
        assert!(!any_level(&no_bench(up((6, 3), bases, 0))).any(bunts));
    }
}

#[test]
fn hard_steals_with_a_good_thief_in_a_close_game_only() {
    let steals = |safe, score| {
        let game = game(true).inning(Half::Top, 6, score).on("1--", 1);
        let game = game.rate(away(9), |man| man.ratings.stealing.safe = D20Number::clamped(safe));
        action(hard(&game)) == Some(Action::Steal)
    };
    assert_eq!([steals(19, (2, 2)), steals(11, (2, 2)), steals(19, (12, 2))], [true, false, false]);
}

#[test]
fn hard_brings_the_infield_in_for_the_winning_run_and_not_with_a_long_lead() {
    let infield = |score| match hard(&in_the_field(ninth(score).on("1-3", 0))) {
        Command::SetDefense { infield, .. } => infield,
        other => panic!("{other:?}"),
    };
    assert_eq!([infield((3, 3)), infield((6, 3))], [Some(Infield::In), Some(Infield::Normal)]);
}

#[test]
fn hard_sends_the_winning_run_but_holds_one_that_means_nothing() {
    let call = |score| {
        let mut game = Sandlot::new().inning(Half::Bottom, 9, score).on("-2-", 2);
        hard(game.reads("single_uncapped CF", &[]))
    };
    assert_eq!(call((3, 3)), Command::Decide { choice: Call::Go });
    assert_eq!(call((6, 3)), Command::Decide { choice: Call::Hold });
}

#[test]
fn no_level_lets_the_winning_run_score_without_a_throw() {
    let mut game = Sandlot::new().inning(Half::Bottom, 9, (3, 3)).on("-2-", 2);
    game.reads("single_uncapped CF", &[]).decides("go", &[]);
    assert!(any_level(&game).all(|answer| answer == Command::Decide { choice: Call::Throw }));
}

#[test]
fn hard_bats_for_its_catcher_only_while_somebody_else_can_catch() {
    let eighth = || game(true).inning(Half::Top, 8, (2, 3)).on("-2-", 1).rate(away(15), slugger);
    assert_eq!(changes(hard(&eighth())), [(away(15), away(1), PinchHitter)]);
    let no_catchers = BENCH.into_iter().fold(eighth(), |game, man| {
        game.rate(away(man), |man| man.ratings.fielding.retain(|&at, _| at != Catcher))
    });
    assert!(any_level(&no_catchers).all(|answer| changes(answer).is_empty()));
}

#[test]
fn hard_runs_for_a_slow_tying_run_late() {
    let runs = |speed| move |man: &mut Ballplayer| man.ratings.running = Running::clamped(speed);
    let at = |inning| {
        let game = game(true).inning(Half::Top, inning, (2, 3)).on("-2-", 0);
        changes(hard(&game.rate(away(8), runs(9)).rate(away(16), runs(17))))
    };
    assert_eq!((at(9), at(4)), (vec![(away(16), away(8), PinchRunner)], vec![]));
}

#[test]
fn hard_keeps_its_closer_for_the_save() {
    let reliever = |inning, score| {
        let game = game(true).inning(Half::Top, inning, score).rate(home(BULLPEN[2]), unhittable);
        changes(hard(&after_facing(game, 30)))[0].0
    };
    assert_eq!(reliever(9, (2, 3)), home(BULLPEN[2]));
    assert_ne!(reliever(6, (2, 3)), home(BULLPEN[2]));
    assert_ne!(reliever(9, (2, 12)), home(BULLPEN[2]));
}

#[test]
fn hard_picks_the_reliever_whose_card_suits_the_batters() {
    for (suited, other) in [(11, 12), (12, 11)] {
        let good_against = |is_right: bool| {
            move |man: &mut Ballplayer| {
                let card = man.pitching_card.as_mut().unwrap();
                let grid = if is_right { &mut card.vs_right } else { &mut card.vs_left };
                *grid = card_of("strikeout").unwrap().vs_left;
            }
        };
        let game = game(true).inning(Half::Top, 8, (3, 3));
        let game =
            game.rate(home(suited), good_against(true)).rate(home(other), good_against(false));
        assert_eq!(
            changes(hard(&after_facing(game, 30))),
            [(home(suited), home(STARTER), Pitcher)]
        );
    }
}

#[test]
fn hard_leaves_a_fresh_starter_in_whatever_the_bullpen_holds() {
    let game = game(true).inning(Half::Top, 3, (2, 2)).on("12-", 0).rate(home(11), unhittable);
    assert_eq!(changes(hard(&after_facing(game, 12))), []);
}

#[test]
fn hard_makes_a_double_switch_when_the_pitcher_is_due_up() {
    let mut game = game(NO_DH).inning(Half::Top, 7, (3, 3)).on("---", 2);
    game.table.game.board.dugouts.home.due_up = 8;
    let mut game = after_facing(game, 32);
    game.decides("auto", &[]).run_bots();
    let order = game.table.game.board.lineup(Home).order;
    assert!(order[8].lineup_id != home(STARTER) && order[8].position != Pitcher, "{order:?}");
    assert!(order[5..8].iter().any(|slot| slot.position == Pitcher), "{order:?}");
}

#[test]
fn hard_puts_in_a_better_glove_to_hold_a_late_lead() {
    let range = |range| {
        move |man: &mut Ballplayer| {
            man.ratings.fielding.get_mut(&Shortstop).unwrap().range = Range::clamped(range);
        }
    };
    let at = |score| {
        let game = game(true).inning(Half::Top, 9, score);
        changes(hard(&in_the_field(game.rate(home(5), range(5)).rate(home(14), range(1)))))
    };
    assert_eq!((at((2, 3)), at((3, 2))), (vec![(home(14), home(5), Shortstop)], vec![]));
}

#[test]
fn the_coach_is_the_best_level_whatever_the_opponent_is() {
    let bot_level = BySide::from_fn(|_| Easy);
    let mut game = Sandlot::with(Settings { auto_mode: true, bot_level, ..Settings::default() });
    game.decides("auto", &[]);
    assert_eq!(game.table.game.bot_turn(&game.table.kit).unwrap().view.level, Hard);
}

#[test]
fn a_play_shows_the_home_sides_chance_after_it() {
    let mut game = Sandlot::new();
    let after_a_homer = game.plays(&["homerun"]).home_win_probability;
    assert!((0.37..0.43).contains(&after_a_homer), "{after_a_homer}");
    assert_eq!(game.event("play_resolved")["home_win_probability"], after_a_homer);
    let ends = |score, outs, reading| {
        let mut game = Sandlot::new().inning(Half::Bottom, 9, score).on("---", outs);
        game.plays(&[reading]).home_win_probability
    };
    assert_eq!(ends((3, 3), 0, "homerun"), 1.0);
    assert_eq!(ends((4, 3), 2, "strikeout"), 0.0);
    assert_eq!(ends((3, 3), 2, "strikeout"), 0.5);
    assert_eq!(ends((40, 3), 1, "strikeout"), 0.0001);
}

#[test]
fn each_choice_shows_the_chance_of_the_side_that_is_asked() {
    let win = |game: &Sandlot, choice| game.offer(choice)["win"].as_f64().unwrap();
    let loaded = in_the_field(ninth((3, 3)).on("123", 2));
    assert_eq!(win(&loaded, "intentional_walk"), 0.0);
    assert!((0.25..0.4).contains(&win(&loaded, "normal")));

    // A runner who is safe on 15 in 20 wins the game, and if he is out it goes on even.
    let mut game = Sandlot::new().inning(Half::Bottom, 9, (3, 3)).on("-2-", 2);
    game.reads("single_uncapped CF", &[]);
    assert_eq!(win(&game, "go"), 0.875);
    game.decides("go", &[]);
    assert_eq!((win(&game, "throw"), win(&game, "cut_off")), (0.125, 0.0));
}
