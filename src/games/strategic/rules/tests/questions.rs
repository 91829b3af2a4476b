use std::collections::HashSet;

use super::*;

/// Each round's three contests, in a duel that nobody plays.
fn asked(deck: &Arc<Deck>, seed: u64) -> Vec<[Contest; 3]> {
    let options = private(Variant::Strategic, 2);
    let mut game = Trial::at(Table::open(deck.clone(), &options, Seed::from_number(seed)), 2);
    let next_round = |_| {
        game.timeout();
        let contests = game.table.game.round().contests;
        game.timeout();
        contests
    };
    (0..7).map(next_round).collect()
}

#[test]
fn no_round_opens_on_an_earlier_ones_indicator_and_every_fair_question_is_asked_in_some_game() {
    let (deck, mut seen) = (countries(), Vec::new());
    for seed in 0..50 {
        let rounds = asked(&deck, seed);
        let opened_on = HashSet::<_>::from_iter(rounds.iter().map(|round| round[0].indicator.0));
        assert_eq!(opened_on.len(), 7);
        seen.extend(rounds.into_iter().flatten());
    }
    let never = Vec::from_iter(deck.contests().filter(|contest| !seen.contains(contest)));
    assert_eq!(never, [Contest { indicator: IndicatorId(6), direction: Direction::Low }]);
    assert_eq!(&*deck.indicator(IndicatorId(6)).name.en, "Coastline");
}

#[test]
fn a_question_is_unfair_once_over_a_tenth_of_the_cards_share_its_best_value() {
    let deck = numbers();
    let fair = Vec::from_iter(deck.contests().map(|contest| deck.is_fair(contest)));
    // Of 50 cards, the best size is one's, the tens 10's, the units 5's, and the sevens 7's or 8's.
    assert_eq!(fair, [true, true, false, false, true, true, false, false]);
}

#[test]
fn a_deck_with_few_fair_questions_asks_each_before_any_again() {
    let opened_on = Vec::from_iter(asked(&numbers(), 1).into_iter().map(|round| round[0]));
    assert!(opened_on.iter().all(|&contest| numbers().is_fair(contest)));
    assert!((1..4).all(|round| !opened_on[..round].contains(&opened_on[round])), "{opened_on:?}");
}

#[test]
fn a_deck_needs_only_what_its_table_deals() {
    let check = |cards, variant, seats| {
        let mut deck = Deck::clone(&numbers());
        deck.cards.truncate(cards);
        Strategic::check_set_up(&deck, &private(variant, seats)).map_err(|why| why.message)
    };
    assert_eq!(check(16, Variant::Strategic, 2), Ok(()));
    assert_eq!(check(27, Variant::SuperStrategic, 3), Ok(()));
    let refused = check(27, Variant::SuperStrategic, 4).unwrap_err();
    assert_eq!(refused, "This deck has 27 cards, and a table of 4 needs 36.");
}
