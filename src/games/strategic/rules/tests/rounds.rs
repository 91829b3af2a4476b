use std::collections::{BTreeSet, HashSet};

use super::*;

#[test]
fn everyone_is_dealt_eight_cards_that_nobody_else_has() {
    let mut game = Trial::waiting(private(Variant::SuperStrategic, 4), 4);
    game.timeout();
    let cards = || game.table.game.players().flat_map(|(_, player)| &player.hand);
    assert_eq!([A, B, C, D].map(|seat| game.hand(seat).len()), [8; 4]);
    assert_eq!(cards().map(|card| card.thing).collect::<HashSet<_>>().len(), 32);
    assert_eq!(cards().map(|card| card.id.0).collect::<HashSet<_>>().len(), 32);
}

#[test]
fn everyone_is_dealt_the_same_three_event_cards() {
    let deal = |seed| {
        let options = private(Variant::SuperStrategic, 4);
        let mut game = Trial::at(Table::open(numbers(), &options, Seed::from_number(seed)), 4);
        game.timeout();
        let held = [A, B, C, D].map(|seat| game.table.game.player(seat).event_cards);
        assert_eq!((held, held[0].len()), ([held[0]; 4], 3));
        held[0].iter()
    };
    assert_eq!(BTreeSet::from_iter((0..20).flat_map(deal)), EventCard::ALL.into());
}

#[test]
fn a_card_shows_its_name_and_no_value() {
    assert_eq!(Trial::plain(2).snapshot(A)["hand"][0], json!({"card_id": 40, "name": "40"}));
}

#[test]
fn a_round_draws_three_different_indicators_and_the_first_is_current() {
    let mut game = Trial::plain(2);
    let mut directions = HashSet::new();
    for _ in 2..=7 {
        game.timeout();
        game.timeout();
        let start = game.event("round_start");
        let ids = game.column("round_start", "round_indicators", "indicator_id");
        assert_eq!(ids.iter().collect::<HashSet<_>>().len(), 3);
        assert_eq!(start["indicator"], start["round_indicators"][0]);
        directions.extend(game.column("round_start", "round_indicators", "direction"));
    }
    assert_eq!(directions, [json!("high"), json!("low")].into());
}

#[test]
fn each_card_beaten_is_worth_ten() {
    let mut game = Trial::plain(4);
    game.pick(&[40, 30, 20, 10]);
    assert_eq!(game.plays("points"), [30, 20, 10, 0]);
    assert_eq!(game.plays("won"), [true, false, false, false]);
}

#[test]
fn each_card_tied_is_worth_five_and_all_the_unbeaten_win() {
    let mut game = Trial::plain(4);
    game.set_contests([LOW_UNITS, SIZE, TENS]);
    game.pick(&[45, 31, 21, 15]);
    assert_eq!(game.plays("points"), [5, 25, 25, 5]);
    assert_eq!(game.plays("won"), [false, true, true, false]);
}

#[test]
fn a_streak_counts_rounds_won_in_a_row() {
    let mut game = Trial::plain(2);
    game.pick(&[40, 30]);
    game.next_round(SIZE);
    game.pick(&[41, 31]);
    assert_eq!(game.plays("streak"), [2, 0]);
    game.next_round(LOW_UNITS);
    game.pick(&[47, 32]);
    assert_eq!(game.plays("streak"), [0, 1]);
    assert_eq!(game.plays("score"), [20, 10]);
}

#[test]
fn a_pick_is_secret_and_final() {
    let mut game = Trial::plain(2);
    game.pick(&[40]);
    assert_eq!(game.heard(B), [json!({"event": "card_selected", "player_id": 1})]);
    assert_eq!(game.try_pick(A, 40), Err(Code::AlreadyActed));
    assert_eq!(game.try_pick(A, 41), Err(Code::AlreadyActed));
    assert_eq!(game.snapshot(A)["selected_card_id"], 40);
    assert_eq!(game.snapshot(B)["waiting_for"], json!([2]));
}

#[test]
fn a_spent_card_or_anothers_cannot_be_picked() {
    let mut game = Trial::plain(2);
    game.pick(&[40, 30]);
    assert_eq!(game.try_pick(A, 41), Err(Code::WrongPhase));
    game.next_round(SIZE);
    assert_eq!(game.try_pick(A, 40), Err(Code::IllegalMove));
    assert_eq!(game.try_pick(A, 31), Err(Code::IllegalMove));
}

#[test]
fn when_the_clock_runs_out_the_late_get_a_random_card() {
    let mut game = Trial::plain(2);
    game.pick(&[40]);
    game.table.dice.load([3]);
    game.timeout();
    assert_eq!(game.plays("value"), [40.0, 32.0]);
    assert_eq!(game.plays("timed_out"), [false, true]);
    assert_eq!(game.hand(B), [30, 31, 33, 34, 35, 36, 37]);
}

#[test]
fn a_game_in_which_nobody_plays_ends_after_seven_rounds() {
    let mut game = Trial::with_events(3);
    game.run_out_every_clock();
    assert_eq!(game.event("game_finish")["reason"], "completed");
    assert_eq!(game.snapshot(None)["history"].as_array().unwrap().len(), 7);
    assert_eq!(game.hand(A).len(), 1);
}

#[test]
fn equal_totals_go_by_rounds_won_unless_the_game_was_begun_without_that_rule() {
    for (breaks_ties, ranks) in [(true, [1, 2]), (false, [1, 1])] {
        let mut game = Trial::with_events(2);
        assert!(std::mem::replace(&mut game.table.game.breaks_ties, breaks_ties));
        game.pick(&[40, 30]);
        game.next_round(SIZE);
        game.pick(&[41, 31]);
        game.next_round(LOW_UNITS);
        game.play(B, DoubleDown);
        game.pick(&[47, 32]);
        game.apply(Input::End(Ending::Closed)).unwrap();
        assert_eq!([game.ranking("score"), game.ranking("rounds_won")], [[20, 20], [2, 1]]);
        assert_eq!(game.ranking("rank"), ranks);
    }
}

#[test]
fn equal_totals_with_as_many_rounds_won_share_a_rank() {
    let mut game = Trial::plain(4);
    for (player, score) in game.table.game.players_mut().zip([20, 50, 50, 10]) {
        player.score = score;
    }
    game.apply(Input::End(Ending::Closed)).unwrap();
    assert_eq!(game.ranking("player_id"), [2, 3, 1, 4]);
    assert_eq!(game.ranking("rank"), [1, 1, 3, 4]);
}

#[test]
fn a_finished_snapshot_holds_the_ranking_and_every_result_as_it_was_told() {
    let mut game = Trial::with_events(2);
    game.play(A, DoubleDown);
    game.pick(&[40, 30]);
    let mut first_result = game.event("round_result");
    first_result.as_object_mut().unwrap().remove("event");
    game.run_out_every_clock();
    let snapshot = game.snapshot(B);
    assert_eq!(snapshot["history"][0], first_result);
    assert_eq!(snapshot["ranking"], game.event("game_finish")["ranking"]);
    assert_eq!(snapshot["reason"], "completed");
}

#[test]
fn only_a_rated_game_that_was_played_out_is_placed_and_bots_never_are() {
    let placed = |options, ending: Option<Ending>| {
        let mut game = Trial::started(options, 1);
        game.pick(&[40, 30]);
        match ending {
            Some(ending) => game.apply(Input::End(ending)).unwrap(),
            None => game.leave(A),
        }
        game.table.game.placings()
    };
    let solo = Options {
        mode: Mode::Solo,
        bots: [Some(BotLevel::Easy), None, None],
        ..private(Variant::Strategic, 2)
    };
    assert_eq!(
        placed(solo, None),
        [Placing { player_id: id(A), score: 10, rank: 2, was_assisted: false }]
    );
    assert_eq!(placed(Options { rated: false, ..solo }, None), []);
    assert_eq!(placed(Options { mode: Mode::Tutorial, ..solo }, None), []);
    assert_eq!(placed(solo, Some(Ending::Closed)), []);
    assert_eq!(placed(solo, Some(Ending::Expired)), []);
}

#[test]
fn a_tutorial_has_no_clock_for_thinking() {
    let solo = private(Variant::SuperStrategic, 2);
    let mut game = Trial::started(
        Options { mode: Mode::Tutorial, bots: [Some(BotLevel::Easy), None, None], ..solo },
        1,
    );
    assert_eq!(game.table.game.clock(), None);
    game.send(A, Command::EventSkip).unwrap();
    game.send(B, Command::EventSkip).unwrap();
    game.timeout();
    assert_eq!(game.event("selection_start")["remaining_ms"], Value::Null);
    assert_eq!(game.table.game.clock(), None);
}

#[test]
fn a_whole_game_of_two_is_stored_in_under_half_a_kibibyte() {
    let mut game = Trial::with_events(2);
    game.run_out_every_clock();
    let bytes = game.table.save().unwrap().len();
    assert!(bytes < 512, "{bytes} bytes");
}
