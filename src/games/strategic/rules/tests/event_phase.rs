use super::*;

#[test]
fn each_player_is_told_three_different_event_cards() {
    let mut game = Trial::waiting(private(Variant::SuperStrategic, 2), 2);
    game.timeout();
    assert_eq!(game.names_heard(A), ["game_start", "round_start", "event_time_start"]);
    assert_eq!(game.event("game_start")["event_cards"].as_array().unwrap().len(), 3);
    assert_eq!(game.heard(None)[0]["event_cards"], json!([]));
}

#[test]
fn strategic_has_no_event_phase() {
    let mut game = Trial::plain(2);
    assert_eq!(game.names_heard(A), ["game_start", "round_start"]);
    assert_eq!(game.event("round_start")["remaining_ms"], 30_000);
    assert_eq!(game.send(A, Command::EventSkip), Err(Code::WrongPhase));
    assert_eq!(game.try_play(A, DoubleDown), Err(Code::WrongPhase));
}

#[test]
fn each_phase_starts_its_own_clock() {
    let mut game = Trial::with_events(2);
    assert_eq!(game.event("round_start")["remaining_ms"], Value::Null);
    assert_eq!(game.event("event_time_start")["remaining_ms"], 15_000);
    game.timeout();
    assert_eq!(game.table.game.clock().unwrap().kind, ClockKind::Pause);
    game.timeout();
    assert_eq!(game.event("selection_start")["remaining_ms"], 30_000);
    assert_eq!(game.table.game.clock().unwrap().length.as_secs(), 30);
}

#[test]
fn the_phase_does_not_open_for_bots_or_leavers_alone() {
    let mut game = Trial::with_events(3);
    game.table.game.player_mut(B).bot = Some(BotLevel::Easy);
    game.hold(A, &[]);
    game.leave(C);
    game.pick(&[40, 30]);
    game.timeout();
    assert_eq!(game.names_heard(A), ["round_start"]);
    assert_eq!(game.event("round_start")["event_phase"], false);
    assert_eq!(game.phase(), Phase::GameTime);
}

#[test]
fn the_phase_ends_once_every_holder_has_played_or_skipped() {
    let mut game = Trial::with_events(3);
    game.hold(C, &[]);
    game.play(A, Streak);
    game.send(B, Command::EventSkip).unwrap();
    assert_eq!(game.names_heard(C), ["event_time_skipped", "event_time_end"]);
}

#[test]
fn a_skip_from_a_player_with_no_event_card_is_harmless_even_when_late() {
    let mut game = Trial::with_events(2);
    game.hold(B, &[]);
    assert_eq!(game.snapshot(B)["event_done"], true);
    for phase in [Phase::EventTime, Phase::EventResolution] {
        game.send(B, Command::EventSkip).unwrap();
        assert_eq!((game.phase(), game.told.len()), (phase, 0));
        game.timeout();
    }
}

#[test]
fn others_learn_that_you_played_and_not_what() {
    let mut game = Trial::with_events(2);
    game.play(A, Steal);
    assert_eq!(game.heard(B), [json!({"event": "event_card_played", "player_id": 1})]);
    assert_eq!(game.snapshot(B)["actions"], json!([]));
    assert_eq!(game.snapshot(A)["my_action"]["target_id"], 2);
}

#[test]
fn a_player_answers_once_a_round() {
    let mut game = Trial::with_events(3);
    game.hold(A, &[DoubleDown]);
    game.play(A, DoubleDown);
    assert_eq!(game.try_play(A, DoubleDown), Err(Code::AlreadyActed));
    assert_eq!(game.send(A, Command::EventSkip), Err(Code::AlreadyActed));
    game.send(B, Command::EventSkip).unwrap();
    assert_eq!(game.try_play(B, Streak), Err(Code::AlreadyActed));
}

#[test]
fn no_card_is_picked_before_the_resolution_ends() {
    let mut game = Trial::with_events(2);
    assert_eq!(game.try_pick(A, 40), Err(Code::WrongPhase));
    game.timeout();
    assert_eq!(game.try_pick(A, 40), Err(Code::WrongPhase));
    assert_eq!(game.try_play(A, Streak), Err(Code::WrongPhase));
}

#[test]
fn an_event_card_with_a_wrong_argument_is_refused() {
    let mut game = Trial::with_events(4);
    game.leave(D);
    let change_to = |id| EventPlay { indicator_id: Some(IndicatorId(id)), ..Change.into() };
    let wrong_targets = [Steal.into(), on(Trade, 40), at(Steal, A), at(Block, A), at(Steal, D)];
    let wrong_cards = [Swap.into(), on(Reveal, 30), on(at(Trade, B), 99)];
    for play in wrong_targets.into_iter().chain(wrong_cards).chain([0, 1, 4].map(change_to)) {
        assert_eq!(game.try_play(A, play), Err(Code::IllegalMove), "{play:?}");
    }
}

#[test]
fn an_event_card_is_spent_even_if_blocked() {
    let mut game = Trial::with_events(2);
    game.play(A, DoubleDown);
    game.play(B, Block);
    game.pick(&[40, 30]);
    game.next_round(SIZE);
    assert_eq!(game.try_play(A, DoubleDown), Err(Code::IllegalMove));
}

#[test]
fn actions_resolve_by_kind_and_then_by_arrival() {
    let mut game = Trial::with_events(4);
    game.play(A, Streak);
    game.play(D, at(Steal, A));
    game.play(B, at(Steal, A));
    game.play(C, Change);
    assert_eq!(game.actions("player_id"), [3, 4, 2, 1]);
}

#[test]
fn effects_are_told_in_order_and_private_ones_to_their_owners_alone() {
    let mut game = Trial::with_events(4);
    game.play(A, on(Reveal, 40));
    game.play(B, on(at(Trade, A), 30));
    game.play(C, at(Steal, A));
    game.play(D, Change);
    let public = ["event_card_played", "event_time_end", "indicator_changed", "steal"];
    assert_eq!(game.names_heard(None), public);
    assert_eq!(game.names_heard(C), public);
    assert_eq!(game.names_heard(B)[4..], ["hand_updated"]);
    assert_eq!(game.names_heard(A)[4..], ["hand_updated", "reveal_indicator"]);
}
