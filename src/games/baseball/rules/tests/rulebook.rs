//! Finer rules that any fan expects.

use super::*;

fn relief(number: u8) -> serde_json::Value {
    json!([{"out_id": home(number - 1), "in_id": home(number)}])
}

#[test]
fn a_pitcher_faces_a_batter_or_ends_the_inning_before_he_is_replaced() {
    let too_soon = |game: &mut Sandlot, number| {
        game.refuses(
            Home,
            json!({"event": "substitute", "changes": relief(number)}),
            Code::IllegalMove,
            "must face a batter",
        );
    };
    let mut game = Sandlot::new().on("---", 2);
    too_soon(&mut game, 11);
    game.plays(&["walk"]);
    game.substitutes(Home, relief(11));
    too_soon(&mut game, 12);
    game.rolls(json!({"action": "steal"}), &[1, 20]);
    assert_eq!(game.last().outcome, Outcome::CaughtStealing);
    game.substitutes(Home, relief(12));
}

#[test]
fn first_to_third_is_harder_on_a_ball_to_left_than_to_right() {
    let safe = |bases, at| {
        Sandlot::new().on(bases, 0).reads(&format!("single_uncapped {at}"), &[]).offer("go")["safe"]
            .take()
    };
    assert_eq!(["LF", "CF", "RF"].map(|at| safe("1--", at)), [0.55, 0.65, 0.75]);
    assert_eq!(safe("-2-", "LF"), safe("-2-", "RF"));
}

#[test]
fn a_man_on_second_may_tag_on_a_fly_to_right_and_a_run_beats_the_tag() {
    let asks =
        |reading| Sandlot::new().on("-2-", 0).reads(reading, &[]).asks().1 == Decision::Advance;
    assert_eq!(
        ["flyout_b RF", "flyout_bq RF", "flyout_b CF", "flyout_c RF"].map(asks),
        [true, true, false, false]
    );
    let play = Sandlot::new().on("-23", 1).reads("flyout_b RF", &[]).decides("go", &[20]).last();
    assert_eq!(
        (finals(&play).as_str(), play.credit, play.runs[0].earned),
        ("x-x4", Some(Credit::SacrificeFly), true)
    );
}

#[test]
fn with_the_bases_full_and_the_infield_in_ground_ball_a_is_two_by_way_of_home() {
    for at in Position::INFIELD {
        let mut game = Sandlot::new().on("123", 0);
        let play = game.defends(json!({"infield": "in"})).plays(&[&format!("groundball_a {at}")]);
        assert_eq!((finals(&play).as_str(), play.putouts[0].at_base), ("x23x", Base::Home), "{at}");
    }
}

#[test]
fn a_hit_and_run_sends_the_men_on_first_and_second() {
    let after = |faces: &[u32]| {
        let play = Sandlot::new().on("12-", 0).tries("hit_and_run", faces).last();
        (finals(&play), play.stolen_from.0)
    };
    assert_eq!(after(&[2]), ("134-".into(), 0));
    assert_eq!(after(&[20, 1]), ("x23-".into(), 3));
    assert_eq!(after(&[20, 20]), ("x2x-".into(), 0));
    Sandlot::new().on("123", 0).defends(json!({})).refuses(
        Away,
        json!({"event": "roll_dice", "action": "hit_and_run"}),
        Code::IllegalMove,
        "open",
    );
}

#[test]
fn a_reliever_who_keeps_a_slim_lead_has_a_hold_and_one_who_loses_it_a_blown_save() {
    let mut game = Sandlot::with(Settings { innings: 2, ..Settings::default() });
    game.plays(&[
        "strikeout",
        "strikeout",
        "strikeout",
        "homerun",
        "strikeout",
        "strikeout",
        "strikeout",
    ]);
    game.substitutes(Home, relief(11)).plays(&["strikeout"]);
    game.substitutes(Home, relief(12)).plays(&["homerun"]);
    let lines = game.read_scorebook(|book| book.box_score().teams.home.pitching);
    let figures = lines.iter().map(|line| {
        (line.ballplayer_id.unwrap().0, line.pitching.holds, line.pitching.blown_saves)
    });
    assert_eq!(Vec::from_iter(figures), [(10, 0, 0), (11, 1, 0), (12, 0, 1)]);
}
