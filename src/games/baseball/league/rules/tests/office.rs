use super::*;
use crate::games::baseball::rules::terms::Side;
use crate::rules::{Person, PlayerId};

#[test]
fn a_change_of_terms_keeps_every_rule_that_it_leaves_out() {
    let terms =
        json!({"draft": {"season": 1927, "pick_seconds": 3600}, "rules": {"injuries": true}});
    let mut it = Harness::new(2, terms, 1);
    let change = json!({"draft": {"season": 1927, "rounds": 12}, "rules": {"innings": 7}});
    let terms =
        &it.act(COMMISSIONER, json!({"act": "change_terms", "terms": change})).league().terms;
    assert_eq!((terms.rules.injuries, terms.rules.innings), (true, 7));
    assert_eq!(terms.draft.map(|draft| (draft.rounds, draft.pick_seconds)), Some((12, 3600.0)));
}

#[test]
fn the_commissioner_has_the_bot_play_for_a_manager_who_does_not_come() {
    let mut it = Harness::new(2, json!({}), 1);
    (0..2).for_each(|team| it.join(team));
    let teams = it.start().league().fixture(1).unwrap().teams;
    let hand_over = json!({"act": "hand_side_to_bot", "number": 1, "side": "home"});
    it.refuses(teams.away, hand_over.clone(), "commissioner_only");
    let logged = it.league().log_length;
    it.act(COMMISSIONER, hand_over.clone()).act(COMMISSIONER, hand_over);
    assert_eq!(it.league().log_length, logged + 1);
    it.act(teams.away, json!({"act": "open_game", "number": 1}));
    let Some(Child::Game(game)) = it.children.pop() else { panic!("no game was opened") };
    assert_eq!(Side::BOTH.map(|side| game.settings.is_ai[side]), [false, true]);
}

#[test]
fn a_new_manager_is_not_bound_by_the_games_that_the_last_one_handed_over() {
    let mut it = Harness::new(2, json!({}), 1);
    (0..2).for_each(|team| it.join(team));
    it.start().act(0, json!({"act": "hand_to_bot", "number": 2}));
    it.act(COMMISSIONER, json!({"act": "new_invite", "team": 0}));
    let by = Person { player_id: PlayerId(7), pseudo: "Heir".into() };
    it.send(Command::Join { by, invite_hash: "new".into() }).unwrap();
    assert!(it.league().handed_over.is_empty());
}

#[test]
fn a_week_in_which_the_only_manager_rests_is_played_without_being_asked_for() {
    let mut it = Harness::new(3, json!({"weeks": 3, "games_per_series": 1, "playoffs": []}), 1);
    it.join(0);
    it.start();
    for _ in 0..2 {
        let (number, _) =
            it.league().unplayed().find_map(|it| Some((it.number, it.side_of(0)?))).unwrap();
        it.act(0, json!({"act": "hand_to_bot", "number": number})).settle();
    }
    assert_eq!((it.league().status, it.games().len()), (LeagueStatus::Finished, 3));
}

#[test]
fn each_next_season_has_the_next_number() {
    for (name, next) in [("Sunday", "Sunday 2"), ("Class of 2026", "Class of 2027")] {
        let mut it = Harness::new(2, json!({"weeks": 0, "playoffs": [1]}), 1);
        it.act(COMMISSIONER, json!({"act": "change_terms", "terms": {"name": name}}));
        it.start().advance("season").act(COMMISSIONER, json!({"act": "next_season"}));
        let Some(Child::NextSeason(options)) = it.children.pop() else {
            panic!("none was asked for")
        };
        assert_eq!(options.terms.name, next);
    }
}
