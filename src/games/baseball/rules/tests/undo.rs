//! Taking an outcome back: what goes with it, and the dice that stay.

use super::*;

fn undo(game: &mut Sandlot) -> &mut Sandlot {
    game.send(Away, json!({"event": "propose", "undo": true}));
    game.send(Home, json!({"event": "answer", "accept": true}));
    // As after a crash, so that the dice are seen to be stored.
    *game = game.copy();
    game
}

fn reject(game: &mut Sandlot) -> &mut Sandlot {
    game.send(game.fielding(), json!({"event": "answer", "accept": false}));
    game
}

#[test]
fn an_x_check_keeps_its_dice_whatever_is_submitted_in_between() {
    let dice = |game: &mut Sandlot, reading| {
        let details = game.plays(&[reading]).x_check_details.clone().unwrap();
        (details.d20_roll, details.d6_roll)
    };
    let mut game = Sandlot::new();
    let first = dice(&mut game, "x_check SS");
    assert_eq!(dice(undo(&mut game), "x_check SS"), first);
    undo(&mut game).plays(&["strikeout"]);
    assert_eq!(dice(undo(&mut game), "x_check SS"), first);
    assert_eq!(dice(undo(&mut game), "x_check CF"), first);
    assert_ne!(dice(&mut game, "x_check CF"), first, "the next batter has dice of his own");
}

#[test]
fn no_outcome_rolls_again_after_an_undo() {
    for outcome in Outcome::ALL.iter().filter(|outcome| outcome.is_on_cards()) {
        let at = if *outcome == Outcome::XCheck { " C" } else { "" };
        let submit = |game: &mut Sandlot| {
            game.reads(&format!("{outcome}{at}"), &[]);
            for (decision, call) in [("advance", "go"), ("throw", "throw")] {
                if game.table.game.phase() == decision {
                    game.decides(call, &[]);
                }
            }
            let play = Play { play_number: 0, ..Play::clone(&game.last()) };
            (json!(play), game.table.dice.position())
        };
        let mut game = Sandlot::new().on("1-3", 0);
        game.tries("swing", &[]);
        let first = submit(&mut game);
        assert_eq!(submit(undo(&mut game)), first, "{outcome}");
    }
}

#[test]
fn a_rare_play_is_not_drawn_again() {
    let mut game = Sandlot::new();
    let first = game.errs(Shortstop, 20, "RP").last().rare_play;
    let drawn = game.table.dice.position();
    assert_eq!(undo(&mut game).plays(&["x_check SS"]).rare_play, first);
    assert!(first.is_some() && game.table.dice.position() == drawn);
}

#[test]
fn naming_another_fielder_wins_no_second_ballpark_roll() {
    let mut game = Sandlot::new();
    game.reads("ballpark_homerun LF", &[20]);
    assert_eq!(undo(&mut game).reads("ballpark_homerun RF", &[1]).last().outcome, Outcome::FlyoutB);
}

#[test]
fn an_ending_keeps_its_dice_though_another_was_rejected_since() {
    let mut game = Sandlot::new().inning(Half::Bottom, 9, (0, 0));
    reject(game.reads("ballpark_homerun LF", &[1]));
    reject(game.reads("homerun LF", &[]));
    assert_eq!(game.load(&[20]).plays(&["ballpark_homerun LF"]).outcome, Outcome::Homerun);
}

#[test]
fn the_question_names_the_substitutions_that_an_undo_takes_back() {
    let mut game = Sandlot::new();
    game.substitutes(Away, json!([{"out_id": 1, "in_id": 14}])).plays(&["walk"]);
    game.substitutes(Home, json!([{"out_id": 110, "in_id": 111}]));
    game.send(Away, json!({"event": "propose", "undo": true}));
    let asked = game.event("awaiting");
    assert_eq!(
        asked["prompt"],
        "Undo the last play? That also takes back: Home 11 comes in to pitch, replacing Home 10."
    );
    assert_eq!(
        asked["taken_back"],
        json!([{"out_id": 110, "in_id": 111, "position": "P", "batting_order": null}])
    );
}
