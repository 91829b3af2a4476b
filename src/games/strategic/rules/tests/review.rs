use std::collections::BTreeSet;

use super::*;

fn ranked_hands(game: &Trial, seat: Seat) -> Value {
    json!(game.table.game.ranked_hands(id(seat), &game.table.kit, Language::En))["rounds"].take()
}

#[test]
fn at_the_end_each_player_alone_sees_their_hand_against_each_question() {
    let mut game = Trial::plain(2);
    game.pick(&[47, 30]);
    game.next_round(LOW_UNITS);
    game.pick(&[42, 31]);
    assert_eq!([&game.snapshot(A)["review"], &ranked_hands(&game, A)], [&Value::Null; 2]);
    game.apply(Input::End(Ending::Closed)).unwrap();

    let rounds = json!([
        {"round": 1, "played": "47", "better": null, "was_chosen": true},
        {"round": 2, "played": "42", "better": "40", "was_chosen": true},
    ]);
    let review = json!({"best_cards": 1, "rounds": rounds});
    assert_eq!([&game.event("game_finish")["review"], &game.snapshot(A)["review"]], [&review; 2]);
    let second = &ranked_hands(&game, A)[1];
    assert_eq!(second["round"], 2);
    assert_eq!(second["hand"][0], json!({"name": "40", "value": 0.0, "rank": 1, "played": false}));
    assert_eq!(second["hand"][2], json!({"name": "42", "value": 2.0, "rank": 11, "played": true}));
    assert_eq!(second["hand"].as_array().unwrap().len(), 7);

    assert_eq!(game.heard(B)[0]["review"]["rounds"][0]["better"], "37");
    assert_eq!(ranked_hands(&game, B)[0]["hand"][0]["name"], "37");
    assert_eq!([&game.heard(None)[0]["review"], &game.snapshot(None)["review"]], [&Value::Null; 2]);
    assert_eq!(ranked_hands(&game, C), Value::Null);
}

#[test]
fn the_review_has_a_hand_as_event_cards_left_it_and_gives_no_credit_for_the_clocks_pick() {
    let mut game = Trial::with_events(2);
    game.play(A, on(Swap, 40));
    game.pick(&[]);
    game.table.dice.load([1, 1]);
    game.timeout();
    game.apply(Input::End(Ending::Closed)).unwrap();
    let best = json!({"name": "49", "value": 49.0, "rank": 1, "played": true});
    assert_eq!(ranked_hands(&game, A)[0]["hand"][0], best);
    let round = json!({"round": 1, "played": "49", "better": null, "was_chosen": false});
    assert_eq!(game.snapshot(A)["review"], json!({"best_cards": 0, "rounds": [round]}));
}

#[test]
fn a_swap_or_a_trade_leaves_earlier_rounds_hands_as_they_were() {
    let mut game = Trial::with_events(2);
    let hands = |game: &Trial| {
        let things = |seat| game.table.game.player(seat).hand.iter().map(|it| it.thing.to_string());
        [A, B].map(|seat| BTreeSet::from_iter(things(seat)))
    };
    let mut held = Vec::new();
    for play in [DoubleDown.into(), on(Swap, 42), Streak.into(), on(at(Trade, B), 46)] {
        game.play(A, play);
        game.pick(&[]);
        held.push(hands(&game));
        game.pick(&[A, B].map(|seat| game.table.game.player(seat).hand[0].id.0));
        game.timeout();
    }
    game.apply(Input::End(Ending::Closed)).unwrap();
    for (round, held) in held.iter().enumerate() {
        let reviewed = [A, B].map(|seat| {
            let hand = ranked_hands(&game, seat)[round]["hand"].take();
            let names = hand.as_array().unwrap().iter().map(|card| card["name"].as_str().unwrap());
            BTreeSet::from_iter(names.map(String::from))
        });
        assert_eq!(reviewed, *held, "round {}", round + 1);
    }
}

#[test]
fn a_report_is_told_of_the_better_card_behind_each_pick_that_a_person_made() {
    let mut deck = Deck::clone(&numbers());
    deck.cards[47].values[0] = 1234567.5;
    let mut game = Trial::plain(3);
    game.pick(&[40, 37]);
    game.apply(Input::StandIn { seat: C, command: Command::SelectedCard { card_id: CardId(20) } })
        .unwrap();
    let judged = |language| {
        let moves = game.table.game.judge_moves(&deck, language).into_iter();
        Vec::from_iter(
            moves.map(|it| (it.player_id, it.overlooked.map(|it| [it.question, it.answer]))),
        )
    };
    let lesson = |words: [&str; 2]| Some(words.map(String::from));
    assert_eq!(
        judged(Language::En),
        [(id(A), lesson(["size (highest)", "47, 1,234,567.5"])), (id(B), None)]
    );
    assert_eq!(
        judged(Language::Fr)[0].1,
        lesson(["size (le plus haut)", "47, 1\u{202f}234\u{202f}567,5"])
    );
}
