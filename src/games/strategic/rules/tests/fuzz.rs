use super::*;
use crate::rules::fuzz;

#[test]
fn spoilt_commands_are_refused_or_leave_a_sound_game() {
    let rare = [
        json!({"event": "add_bot", "level": "hard"}),
        json!({"event": "event_card", "type": "reveal", "card_id": 1, "indicator_id": 2, "target_id": -2}),
        json!({"event": "rematch"}),
    ];
    fuzz::commands::<Strategic>(8, &rare, |_, _| {});
}

#[test]
fn a_record_that_has_been_changed_does_not_verify() {
    fuzz::records::<Strategic>(150);
}

#[test]
fn a_record_of_what_no_room_could_have_is_refused_with_the_cause() {
    fuzz::check_edits_are_refused::<Strategic>(&[
        ("/kit/cards", json!([]), "This deck has 0 cards"),
        ("/kit/indicators", json!([]), "three indicators"),
        ("/kit/cards/7/values", json!([1]), "one value for each"),
        ("/options/max_players", json!(200), "2 to 4 seats"),
        ("/steps/0/input", json!({"departure": [200, "dropped"]}), "step 1 is against the rules"),
    ]);
}
