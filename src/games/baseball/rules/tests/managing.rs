//! The running game, small ball, the drawn-in infield and fatigue.

use super::*;
use crate::games::baseball::rules::team::{Arm, Running};
use crate::games::baseball::rules::wire::Call;
use crate::rules::Input;

fn steals(game: &mut Sandlot, from_base: u8, faces: &[u32]) {
    game.rolls(json!({"action": "steal", "from_base": from_base}), faces);
}

fn auto() -> Sandlot {
    Sandlot::with(Settings { auto_mode: true, ..Settings::default() })
}

#[test]
fn an_extra_base_is_running_plus_arm_and_two_more_with_two_out_within_1_to_19() {
    for (running, arm, outs, safe) in
        [(13, 0, 0, 0.65), (13, -2, 2, 0.65), (17, 5, 0, 0.95), (8, -6, 1, 0.1)]
    {
        let mut game = Sandlot::new()
            .on("-2-", outs)
            .rate(away(8), |runner| runner.ratings.running = Running::clamped(running))
            .rate(home(8), |man| {
                man.ratings.fielding.get_mut(&RightField).unwrap().arm = Arm::clamped(arm)
            });
        assert_eq!(game.reads("single_uncapped RF", &[]).offer("go")["safe"], safe);
    }
}

#[test]
fn a_runner_holds_takes_the_base_on_a_cut_off_or_faces_the_throw() {
    let mut game = Sandlot::new().on("12-", 0);
    game.reads("single_uncapped CF", &[]);
    assert_eq!((game.asks(), game.event_names()), ((Away, Decision::Advance), vec!["awaiting"]));
    let ball = json!({"outcome": "single_uncapped", "hit_location": "CF"});
    assert_eq!(game.event("awaiting")["ball_in_play"], ball);
    assert_eq!(finals(&game.copy().decides("hold", &[]).last()), "123-");
    assert_eq!(game.decides("go", &[]).asks(), (Home, Decision::Throw));
    assert_eq!(finals(&game.copy().decides("cut_off", &[]).last()), "124-");
    assert_eq!(finals(&game.copy().decides("throw", &[13]).last()), "234-");
    assert_eq!(finals(&game.copy().decides("throw", &[14]).last()), "23x-");
}

#[test]
fn the_man_on_first_may_try_to_score_on_an_uncapped_double() {
    let mut game = Sandlot::new().on("1--", 0);
    let play =
        game.reads("double_uncapped LF", &[]).decides("go", &[]).decides("cut_off", &[]).last();
    assert_eq!((finals(&play).as_str(), play.rbi), ("24--", 1));
}

#[test]
fn a_lone_runner_who_tags_up_always_draws_the_throw() {
    for (d20, expected, credit) in [(13, "x--4", Credit::SacrificeFly), (14, "x--x", Credit::Out)] {
        let play =
            Sandlot::new().on("--3", 1).reads("flyout_bq LF", &[]).decides("go", &[d20]).last();
        assert_eq!((finals(&play).as_str(), play.credit), (expected, Some(credit)));
    }
}

#[test]
fn a_steal_takes_a_jump_and_then_beats_the_throw_or_not() {
    for (faces, outcome, expected) in [
        ([8, 18], Outcome::StolenBase, "-2--"),
        ([8, 19], Outcome::CaughtStealing, "-x--"),
        ([20, 3], Outcome::Pickoff, "-x--"),
        ([20, 4], Outcome::Balk, "-2--"),
    ] {
        let mut game = Sandlot::new().on("1--", 0);
        steals(&mut game, 1, &faces);
        assert_eq!((game.last().outcome, finals(&game.last()).as_str()), (outcome, expected));
        assert_eq!(game.event_names(), ["play_resolved", "awaiting"]);
    }
}

#[test]
fn a_runner_who_gets_no_jump_stays_until_the_next_batter() {
    let mut game = Sandlot::new().on("1--", 0);
    steals(&mut game, 1, &[9]);
    assert_eq!(game.event_names(), ["no_jump", "awaiting"]);
    game.refuses(
        Away,
        json!({"event": "roll_dice", "action": "steal"}),
        Code::IllegalMove,
        "next batter",
    );
    game.plays(&["strikeout"]);
    assert_eq!(game.offer("steal")["from_base"], 1);
}

#[test]
fn holding_a_runner_lowers_his_chance_and_is_the_usual_field() {
    let mut game = Sandlot::new();
    game.plays(&["walk"]);
    assert_eq!(
        (&game.state()["hold_runners"], &game.offer("steal")["safe"]),
        (&json!([1]), &json!(0.8))
    );
    assert_eq!(game.defends(json!({"hold_runners": []})).offer("steal")["safe"], 0.9);
}

#[test]
fn an_action_that_the_bases_do_not_allow_is_refused_with_the_reason() {
    for (bases, outs, order, words) in [
        ("---", 0, json!({"action": "steal"}), "nobody on base"),
        ("1-3", 0, json!({"action": "steal"}), "from_base"),
        ("12-", 0, json!({"action": "steal", "from_base": 1}), "occupied"),
        ("1--", 0, json!({"action": "steal", "from_base": 4}), "no runner"),
        ("12-", 0, json!({"action": "squeeze"}), "man on third"),
        ("--3", 2, json!({"action": "squeeze"}), "fewer than two out"),
        ("123", 0, json!({"action": "bunt"}), "is a squeeze"),
        ("-2-", 0, json!({"action": "hit_and_run"}), "man on first"),
    ] {
        let mut order = order;
        order["event"] = json!("roll_dice");
        Sandlot::new().on(bases, outs).refuses(Away, order, Code::IllegalMove, words);
    }
}

#[test]
fn bunts_and_squeezes_are_read_on_the_chart() {
    for (bases, action, d20, outcome, expected) in [
        ("12-", "bunt", 1, Outcome::BuntSingle, "123-"),
        ("12-", "bunt", 10, Outcome::SacrificeBunt, "x23-"),
        ("1-3", "bunt", 10, Outcome::SacrificeBunt, "x2-3"),
        ("---", "bunt", 10, Outcome::GroundballC, "x---"),
        ("12-", "bunt", 17, Outcome::FieldersChoice, "12x-"),
        ("1--", "bunt", 19, Outcome::Popout, "x1--"),
        ("1--", "bunt", 20, Outcome::Strikeout, "x1--"),
        ("1-3", "squeeze", 10, Outcome::SacrificeBunt, "x2-4"),
        ("--3", "squeeze", 13, Outcome::FieldersChoice, "1--x"),
        ("--3", "squeeze", 20, Outcome::Popout, "x--x"),
    ] {
        let play = Sandlot::new().on(bases, 0).tries(action, &[d20]).last();
        assert_eq!((play.outcome, finals(&play).as_str()), (outcome, expected), "{action} {d20}");
    }
}

#[test]
fn an_average_bunter_sacrifices_six_times_in_ten_and_less_against_the_corners() {
    let mut game = Sandlot::new().on("1--", 0);
    let odds =
        |game: &Sandlot| ["hit", "advance"].map(|odds| game.offer("bunt")[odds].as_f64().unwrap());
    assert_eq!(odds(&game), [0.2, 0.8]);
    assert_eq!(odds(game.defends(json!({"infield": "corners_in"}))), [0.1, 0.65]);
}

#[test]
fn on_a_hit_and_run_the_runner_is_going() {
    for (faces, expected) in [
        (&[2][..], "13--"),
        (&[6], "x2--"),
        (&[16], "xx--"),
        (&[20, 15], "x2--"),
        (&[20, 16], "xx--"),
    ] {
        assert_eq!(
            finals(&Sandlot::new().on("1--", 0).tries("hit_and_run", faces).last()),
            expected
        );
    }
}

#[test]
fn with_the_infield_in_the_man_on_third_holds_or_is_thrown_out() {
    for (bases, infield, reading, expected) in [
        ("--3", "in", "groundball_c SS", "x--3"),
        ("--3", "in", "groundball_b SS", "1--x"),
        ("1-3", "in", "groundball_a 2B", "x2-3"),
        ("123", "in", "groundball_a SS", "x23x"),
        ("123", "in", "groundball_a 3B", "x23x"),
        ("--3", "corners_in", "groundball_c 1B", "x--3"),
        ("--3", "corners_in", "groundball_c SS", "x--4"),
    ] {
        let play =
            Sandlot::new().on(bases, 0).defends(json!({"infield": infield})).plays(&[reading]);
        assert_eq!(finals(&play), expected, "{bases} {infield} {reading}");
    }
}

#[test]
fn drawing_the_infield_in_gives_up_hits_and_double_plays() {
    let mut game = auto().on("1-3", 1);
    game.send(Home, json!({"event": "call_time"}));
    let odds = |choice, of: &str| game.offer(choice)[of].as_f64().unwrap();
    assert!(odds("in", "hit") > odds("normal", "hit"));
    assert!(odds("in", "double_play") < odds("normal", "double_play"));
}

#[test]
fn an_intentional_walk_needs_no_roll() {
    let mut game = Sandlot::new().on("-2-", 0);
    let play = game.defends(json!({"intentional_walk": true})).last();
    assert_eq!(
        (play.outcome, finals(&play).as_str(), play.d6_one),
        (Outcome::IntentionalWalk, "1-2-", None)
    );
}

#[test]
fn the_first_d20_checks_for_a_wild_pitch_a_balk_or_a_passed_ball() {
    for (faces, outcome) in [
        ([1, 8], Some(Outcome::WildPitch)),
        ([1, 9], None),
        ([2, 1], Some(Outcome::Balk)),
        ([2, 2], Some(Outcome::PassedBall)),
        ([2, 3], None),
    ] {
        let mut game = Sandlot::new().on("1-3", 0);
        let play = game.rolls(json!({}), &faces).plays.last();
        assert_eq!(
            play.map(|play| (play.outcome, finals(play))),
            outcome.map(|one| (one, "-2-4".into()))
        );
    }
}

#[test]
fn a_tired_pitchers_outs_can_become_singles_but_not_in_manual_mode() {
    let tire = |mut game: Sandlot| {
        game.table.game.board.dugouts.home.stint.batters_faced = 27;
        game
    };
    let strikeout_then = |d20| [4, 3, 3, 1, d20];
    assert_eq!(auto().tries("swing", &strikeout_then(4)).last().outcome, Outcome::Strikeout);
    assert_eq!(tire(auto()).tries("swing", &strikeout_then(4)).last().outcome, Outcome::Single2);
    assert_eq!(tire(auto()).tries("swing", &strikeout_then(5)).last().outcome, Outcome::Strikeout);
    let mut manual = tire(Sandlot::new());
    assert_eq!(manual.state()["pitcher_tired"], true);
    assert_eq!(
        manual.tries("swing", &strikeout_then(4)).plays(&["strikeout"]).outcome,
        Outcome::Strikeout
    );
}

#[test]
fn a_pitcher_who_is_hit_hard_tires_early() {
    let mut game = Sandlot::new();
    game.plays(&["homerun"; 8]);
    assert_eq!(game.state()["pitcher_tired"], false);
    game.plays(&["homerun"]);
    assert_eq!(game.state()["pitcher_tired"], true);
}

#[test]
fn the_odds_on_offer_are_what_the_dice_give() {
    const TRIALS: u32 = 4000;
    let mut game = auto().on("1-3", 1);
    game.table.game.board.dugouts.home.stint.batters_faced = 30;
    game.defends(json!({"infield": "corners_in", "hold_runners": [1]}));
    for action in ["swing", "bunt", "squeeze", "hit_and_run"] {
        let (offer, start) = (game.offer(action), game.table.game.clone());
        let mut seen = [0; 3];
        for _ in 0..TRIALS {
            game.table.dice.load([sandlot::NO_WILD_PITCH]);
            let roll =
                serde_json::from_value(json!({"event": "roll_dice", "action": action})).unwrap();
            let mut commands = [roll, Command::Decide { choice: Call::Hold }].into_iter();
            let play = commands.find_map(|command| {
                let input = Input::Command { seat: Away.seat(), command };
                game.table.apply(&input, Default::default()).unwrap().plays.pop()
            });
            let (_, play) = play.unwrap();
            let happened =
                [play.credit.unwrap().is_hit(), play.runs_scored > 0, play.outs_recorded > 1];
            seen.iter_mut().zip(happened).for_each(|(count, did)| *count += u32::from(did));
            game.table.game = start.clone();
        }
        for (name, count) in ["hit", "run", "double_play"].into_iter().zip(seen) {
            let (offered, share) =
                (offer[name].as_f64().unwrap(), f64::from(count) / f64::from(TRIALS));
            let three_sigma = 3.0 * (offered * (1.0 - offered) / f64::from(TRIALS)).sqrt();
            assert!(
                (offered - share).abs() <= three_sigma,
                "{action} {name}: {offered} against {share}"
            );
        }
    }
}
