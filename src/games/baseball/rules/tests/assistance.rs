//! What the managers are told of their choices, during the game and after it.

use super::*;
use crate::games::baseball::rules::setup::Assistance;
use crate::rules::BotLevel;

fn game(assistance: Assistance) -> Sandlot {
    Sandlot::with(Settings { assistance, decision_seconds: Some(30.0), ..Settings::default() })
}

/// The fields of every option at a roll, a defense, an advance and a throw.
fn fields_on_offer(assistance: Assistance) -> Vec<String> {
    let mut game = game(assistance).on("12-", 0);
    let mut fields = Vec::new();
    let mut look = |game: &Sandlot| {
        let options = game.snapshot()["awaiting"]["options"].take();
        fields.extend(
            options
                .as_array()
                .unwrap()
                .iter()
                .flat_map(|offer| offer.as_object().unwrap().keys().cloned()),
        );
    };
    look(&game);
    game.send(Home, json!({"event": "call_time"}));
    look(&game);
    look(game.reads("single_uncapped CF", &[]));
    look(game.decides("go", &[]));
    fields.sort();
    fields.dedup();
    fields
}

#[test]
fn odds_shows_no_chance_of_winning_and_none_shows_no_chance_at_all() {
    let (full, odds) = (fields_on_offer(Assistance::Full), fields_on_offer(Assistance::Odds));
    assert_eq!(full, [odds, vec!["win".to_owned()]].concat());
    assert!(full.contains(&"safe".to_owned()));
    assert_eq!(fields_on_offer(Assistance::None), ["choice", "from_base", "runner_id", "to_base"]);
}

#[test]
fn without_full_assistance_the_best_bot_cannot_be_asked_nor_waited_for() {
    for assistance in [Assistance::Odds, Assistance::None] {
        let mut game = game(assistance);
        game.refuses(
            Away,
            json!({"event": "decide", "choice": "auto"}),
            Code::NotAllowed,
            "without the coach",
        );
        game.apply(crate::rules::Input::Timeout).unwrap();
        assert_eq!(game.table.game.bot_turn(&game.table.kit).unwrap().view.level, BotLevel::Normal);
    }
}

#[test]
fn a_choice_is_weighed_against_the_coachs() {
    let mut game = game(Assistance::None).inning(Half::Bottom, 9, (3, 3)).on("-2-", 2);
    game.reads("single_uncapped CF", &[]);
    let review = |side: Side, choice| {
        let command = serde_json::from_value(json!({"event": "decide", "choice": choice})).unwrap();
        json!(game.table.game.review(&game.table.kit, side.seat(), &command))
    };
    let held = review(Home, "hold");
    assert_eq!(
        (&held["coach"]["command"]["choice"], &held["coach"]["win"]),
        (&json!("go"), &json!(0.875))
    );
    let lost = 0.875 - held["made"]["win"].as_f64().unwrap();
    assert!(lost > 0.1 && (held["cost"].as_f64().unwrap() - lost).abs() < 1e-9, "{held}");
    assert_eq!(review(Home, "go")["cost"], 0.0);
    assert!(review(Home, "auto").is_null() && review(Away, "go").is_null());
}
