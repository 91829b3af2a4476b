use super::*;

fn block(source: Seat, target: Option<Seat>, blocked: Option<EventCard>) -> Value {
    json!({
        "event": "block", "source_id": id(source), "target_id": target.map(id), "blocked_type": blocked
    })
}

#[test]
fn a_double_down_two_steals_and_a_wildcard_block() {
    let mut game = Trial::with_events(4);
    game.play(A, DoubleDown);
    game.play(B, at(Steal, A));
    game.play(C, at(Steal, B));
    game.play(D, Block);
    assert_eq!(game.actions("type"), ["block", "steal", "steal", "double_down"]);
    assert_eq!(game.actions("cancelled"), [false, true, false, false]);
    assert_eq!(game.actions("target_id")[0], Value::Null);
    assert_eq!(game.event("block"), block(D, Some(B), Some(Steal)));
    game.pick(&[40, 30, 20, 10]);
    assert_eq!(game.plays("base_points"), [30, 20, 10, 0]);
    assert_eq!(game.plays("adjusted_points"), [60, 20, 10, 0]);
    assert_eq!(game.plays("points"), [60, 0, 30, 0]);
}

#[test]
fn a_block_cancels_its_targets_action_alone() {
    let mut game = Trial::with_events(3);
    game.play(A, Change);
    game.play(B, on(Swap, 30));
    game.play(C, at(Block, B));
    assert_eq!(game.actions("cancelled"), [false, false, true]);
    assert_eq!(game.actions("blocked_by")[2], 3);
    assert_eq!(game.hand(B)[0], 30);
}

#[test]
fn a_block_cannot_be_blocked() {
    let mut game = Trial::with_events(3);
    game.play(A, at(Block, B));
    game.play(B, at(Block, C));
    game.play(C, DoubleDown);
    assert_eq!(game.heard(A)[2..], [block(A, Some(B), None), block(B, Some(C), Some(DoubleDown))]);
}

#[test]
fn wildcard_blocks_take_one_action_each_until_none_is_left() {
    let mut game = Trial::with_events(3);
    game.play(A, Streak);
    game.play(C, Block);
    game.play(B, Block);
    assert_eq!(game.heard(A)[2..], [block(C, Some(A), Some(Streak)), block(B, None, None)]);
}

#[test]
fn a_change_makes_the_second_indicator_current_by_default() {
    let mut game = Trial::with_events(2);
    game.play(A, Change);
    game.pick(&[47, 30]);
    assert_eq!(game.plays("value"), [4.0, 3.0]);
}

#[test]
fn of_several_changes_the_last_stands_with_its_own_direction() {
    let mut game = Trial::with_events(2);
    game.play(B, Change);
    game.play(A, EventPlay { indicator_id: Some(LOW_UNITS.indicator), ..Change.into() });
    game.pick(&[47, 30]);
    assert_eq!(game.plays("points"), [0, 10]);
}

#[test]
fn a_steal_takes_adjusted_points_and_leaves_the_streak() {
    let mut game = Trial::with_events(2);
    game.play(A, DoubleDown);
    game.play(B, Steal);
    game.pick(&[40, 30]);
    assert_eq!(game.plays("points"), [0, 20]);
    assert_eq!(game.plays("streak"), [1, 0]);
}

#[test]
fn stolen_points_are_not_stolen_again() {
    let mut game = Trial::with_events(3);
    game.play(B, at(Steal, A));
    game.play(C, at(Steal, B));
    game.pick(&[40, 30, 20]);
    assert_eq!(game.plays("points"), [0, 20, 10]);
}

#[test]
fn two_who_rob_each_other_exchange() {
    let mut game = Trial::with_events(3);
    game.play(A, at(Steal, B));
    game.play(B, at(Steal, A));
    game.pick(&[40, 30, 20]);
    assert_eq!(game.plays("points"), [10, 20, 0]);
}

#[test]
fn of_two_thieves_the_earlier_gets_the_points() {
    let mut game = Trial::with_events(3);
    game.play(C, at(Steal, A));
    game.play(B, at(Steal, A));
    game.pick(&[40, 30, 20]);
    assert_eq!(game.plays("points"), [0, 10, 20]);
    assert_eq!(game.plays("stolen_by")[0], 3);
}

#[test]
fn a_swap_draws_a_card_into_the_same_place() {
    let mut game = Trial::with_events(2);
    game.play(A, on(Swap, 42));
    game.resolve();
    assert_eq!(game.hand(A), [40, 41, 49, 43, 44, 45, 46, 47]);
    assert_eq!(game.event("hand_updated")["hand"][2]["name"], "49");
}

#[test]
fn a_trade_puts_each_card_in_the_others_place_and_the_one_given_cannot_be_picked() {
    let mut game = Trial::with_events(2);
    game.play(A, on(Trade, 41));
    game.table.dice.load([4]);
    game.pick(&[]);
    assert_eq!(game.hand(A), [40, 33, 42, 43, 44, 45, 46, 47]);
    assert_eq!(game.hand(B), [30, 31, 32, 41, 34, 35, 36, 37]);
    assert_eq!(game.try_pick(A, 41), Err(Code::IllegalMove));
    assert_eq!(game.try_pick(B, 33), Err(Code::IllegalMove));
    assert_eq!(game.try_pick(B, 41), Ok(()));
}

#[test]
fn an_action_on_a_card_that_was_traded_away_falls_on_the_one_in_its_place() {
    let mut game = Trial::with_events(3);
    game.table.dice.load([1, 1]);
    game.play(A, on(Reveal, 40));
    game.play(C, on(at(Trade, B), 25));
    game.play(B, on(at(Trade, A), 30));
    assert_eq!([game.hand(A)[0], game.hand(B)[0], game.hand(C)[5]], [25, 40, 30]);
    assert_eq!(game.event("reveal_indicator")["card_id"], 25);
}

#[test]
fn a_reveal_ranks_the_card_by_the_indicator_as_changed_and_ties_share() {
    let mut game = Trial::with_events(2);
    game.play(A, on(Reveal, 42));
    game.play(B, EventPlay { indicator_id: Some(LOW_UNITS.indicator), ..Change.into() });
    let revealed = json!({"card_id": 42, "indicator_id": 3, "value": 2.0, "rank": 11});
    assert_eq!(game.snapshot(A)["revealed"], revealed);
    assert_eq!(game.event("reveal_indicator")["rank"], 11);
    assert_eq!(game.snapshot(B)["revealed"], Value::Null);
}

#[test]
fn a_streak_card_multiplies_a_win_by_the_streak_before_it_plus_one() {
    let mut game = Trial::with_events(3);
    game.table.game.players_mut().for_each(|player| player.streak = 2);
    game.play(A, Streak);
    game.play(B, Streak);
    game.pick(&[40, 30, 20]);
    assert_eq!(game.plays("points"), [60, 10, 0]);
}

#[test]
fn modifiers_last_one_round() {
    let mut game = Trial::with_events(2);
    game.play(A, DoubleDown);
    game.play(B, Steal);
    game.pick(&[40, 30]);
    game.next_round(SIZE);
    game.pick(&[41, 31]);
    assert_eq!(game.plays("points"), [10, 0]);
}

#[test]
fn an_action_by_or_against_a_leaver_does_nothing_and_uses_up_no_block() {
    let mut game = Trial::with_events(4);
    game.play(D, Change);
    game.play(A, on(at(Trade, D), 40));
    game.leave(D);
    game.play(B, DoubleDown);
    game.play(C, Block);
    assert_eq!(game.heard(A)[2..], [block(C, Some(B), Some(DoubleDown))]);
    assert_eq!((game.hand(A)[0], game.table.game.round().current), (40, SIZE));
}

#[test]
fn a_thief_who_leaves_before_the_scoring_gets_nothing() {
    let mut game = Trial::with_events(3);
    game.play(C, at(Steal, A));
    game.play(B, at(Steal, A));
    game.resolve();
    game.leave(C);
    game.pick(&[40, 30]);
    assert_eq!(game.plays("points"), [0, 10]);
}
