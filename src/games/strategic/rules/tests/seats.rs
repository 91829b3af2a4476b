use super::*;

const ADD_BOT: Command = Command::AddBot { level: None };

fn room_for(seats: u8, people: u8) -> Trial {
    Trial::waiting(private(Variant::Strategic, seats), people)
}

#[test]
fn a_full_room_is_seen_waiting_and_then_starts_at_once() {
    let mut room = room_for(2, 1);
    assert_eq!(room.table.game.clock(), None);
    room.apply(person(id(B), "Ben")).unwrap();
    assert_eq!(room.snapshot(B)["phase"], "waiting");
    assert!(room.table.game.clock().unwrap().length.is_zero());
}

#[test]
fn nobody_joins_a_room_that_is_full_or_has_started() {
    assert_eq!(room_for(2, 2).apply(person(id(C), "Cat")), Err(Code::RoomFull));
    let mut room = room_for(3, 2);
    room.send(A, Command::StartNow).unwrap();
    assert_eq!(room.apply(person(id(C), "Cat")), Err(Code::RoomFull));
}

#[test]
fn joining_again_does_not_seat_one_person_twice() {
    let mut room = room_for(3, 1);
    room.apply(person(id(A), "Ann")).unwrap();
    assert_eq!((room.table.game.players().count(), room.told.len()), (1, 0));
}

#[test]
fn pseudos_are_unique_regardless_of_case_but_not_of_spaces() {
    let mut room = room_for(4, 1);
    assert_eq!(room.apply(person(id(B), "ANN")), Err(Code::PseudoTaken));
    assert_eq!(room.apply(person(id(B), "Ann Lee")), Ok(()));
    assert_eq!(room.apply(person(id(C), "AnnLee")), Ok(()));
}

#[test]
fn a_solo_room_brings_a_bot_whose_name_is_not_the_players() {
    let solo = private(Variant::Strategic, 2);
    let mut room = Trial::waiting(Options { bots: [Some(BotLevel::Hard), None, None], ..solo }, 0);
    room.apply(person(id(A), "gizmo")).unwrap();
    let bot = &room.snapshot(A)["players"][1];
    assert_eq!((&bot["pseudo"], &bot["bot_level"]), (&json!("Pixel"), &json!("hard")));
    assert!(bot["player_id"].as_i64().unwrap() < 0);
}

#[test]
fn only_the_host_adds_bots_kicks_and_starts_and_only_while_waiting() {
    for command in [ADD_BOT, Command::Kick { player_id: id(C) }, Command::StartNow] {
        assert_eq!(room_for(4, 3).send(B, command.clone()), Err(Code::NotAllowed));
        assert_eq!(room_for(4, 3).send(A, command.clone()), Ok(()));
        assert_eq!(Trial::plain(3).send(A, command), Err(Code::WrongPhase));
    }
}

#[test]
fn a_host_alone_cannot_start_or_kick_themselves() {
    let mut room = room_for(3, 1);
    assert_eq!(room.send(A, Command::StartNow), Err(Code::IllegalMove));
    assert_eq!(room.send(A, Command::Kick { player_id: id(A) }), Err(Code::IllegalMove));
}

#[test]
fn a_kicked_players_seat_and_pseudo_are_free_again() {
    let mut room = room_for(3, 2);
    room.send(A, Command::Kick { player_id: id(B) }).unwrap();
    assert_eq!(room.names_heard(B), ["player_leave"]);
    assert_eq!(room.apply(person(id(B), "Ben")), Err(Code::NotAllowed));
    room.apply(person(id(C), "Ben")).unwrap();
    assert_eq!(room.table.game.seat_of(id(C)), Some(B));
}

#[test]
fn strangers_of_one_name_are_told_apart_and_not_refused() {
    let random = Options { mode: Mode::Random, ..private(Variant::Strategic, 2) };
    let mut room = Trial::waiting(random, 0);
    room.apply(person(id(A), "Sam")).unwrap();
    room.apply(person(id(B), "sam")).unwrap();
    assert_eq!(room.table.game.player(B).pseudo, "sam (2)");
}

#[test]
fn the_host_keeps_a_waiting_seat_in_an_empty_room_except_in_a_random_match() {
    let game = room_for(3, 2).table.game;
    assert_eq!([A, B].map(|seat| game.keeps_seat_while_deserted(seat)), [true, false]);
    let random = Options { mode: Mode::Random, ..private(Variant::Strategic, 2) };
    let game = Trial::waiting(random, 1).table.game;
    assert!(game.can_lose_seat(A) && !game.keeps_seat_while_deserted(A));
}

#[test]
fn when_the_host_leaves_the_next_person_is_host() {
    let mut room = room_for(4, 1);
    room.send(A, ADD_BOT).unwrap();
    room.apply(person(id(C), "Cat")).unwrap();
    room.leave(A);
    assert_eq!(room.event("player_leave")["host_id"], 3);
    assert_eq!(room.send(C, Command::StartNow), Ok(()));
}

#[test]
fn no_phase_waits_for_someone_who_left() {
    let mut game = Trial::with_events(4);
    for seat in [A, B, C] {
        game.send(seat, Command::EventSkip).unwrap();
    }
    game.leave(D);
    assert_eq!(game.names_heard(A), ["player_leave", "event_time_end"]);
    game.pick(&[40, 30]);
    game.apply(Input::Departure(C, crate::rules::Departure::Dropped)).unwrap();
    assert_eq!(game.names_heard(A), ["player_leave", "round_result"]);
}

#[test]
fn a_leavers_pick_is_not_scored_and_they_act_no_more() {
    let mut game = Trial::plain(3);
    game.pick(&[40]);
    game.leave(A);
    game.pick(&[30, 20]);
    assert_eq!(game.plays("points"), [10, 0]);
    game.next_round(SIZE);
    assert_eq!(game.try_pick(A, 41), Err(Code::NotAllowed));
}

#[test]
fn the_last_player_wins_above_those_who_left_with_more_points() {
    let mut game = Trial::plain(3);
    game.pick(&[40, 30, 20]);
    game.leave(B);
    game.leave(A);
    assert_eq!(game.event("game_finish")["reason"], "last_player");
    assert_eq!(game.ranking("player_id"), [3, 1, 2]);
    assert_eq!(game.ranking("score"), [0, 20, 10]);
}

#[test]
fn bots_do_not_play_on_alone_and_wait_for_the_only_person() {
    let mut game = room_for(3, 1);
    for command in [ADD_BOT, ADD_BOT, Command::StartNow] {
        game.send(A, command).unwrap();
    }
    assert!(!game.table.game.can_lose_seat(A));
    game.leave(A);
    assert_eq!(game.event("game_finish")["reason"], "last_player");
}

#[test]
fn leaving_once_the_last_round_is_scored_costs_nothing() {
    let mut game = Trial::plain(2);
    for round in 0..7 {
        if round > 0 {
            game.next_round(SIZE);
        }
        game.pick(&[40 + round, 30 + round]);
    }
    game.leave(A);
    assert_eq!(game.event("game_finish")["reason"], "completed");
    assert_eq!(game.ranking("player_id"), [1, 2]);
}

#[test]
fn a_room_that_expires_before_it_starts_ranks_nobody() {
    let mut room = room_for(3, 2);
    room.apply(Input::End(Ending::Expired)).unwrap();
    assert_eq!(room.event("game_finish")["reason"], "expired");
    assert_eq!(room.event("game_finish")["ranking"], json!([]));
}
